## Menus

terminal-quit = Quit
terminal-language = Language
terminal-too-small = The terminal is { $columns } × { $rows }. Make it at least { $needed-columns } × { $needed-rows } to play, or press Ctrl-C to quit.
terminal-saved-run = Saved run: { $score } points, { $time }
terminal-saved-assisted = Assisted run: { $score } points, { $time }
terminal-no-releases = This terminal reports no key releases, so keys act as taps.
terminal-rest-locked = { $choice } (locked)

## Online

terminal-at-this-computer = At this computer
terminal-playing = Playing
terminal-you-are = You are { $seat }

## The replay viewer

terminal-skip = Skip
terminal-speed = Speed
terminal-take-over = Take over

## Reviews and puzzles

terminal-review-moment = Moment
terminal-review-harm = Harm
terminal-back-to-review = Back to the review
terminal-back-to-records = Back to the records
terminal-no-puzzles = Keep a moment with N in a review, and it is listed here.

## Keys. Any other is shown as what it types.

terminal-key-space = Space
terminal-key-enter = Enter
terminal-key-tab = Tab
terminal-key-backspace = Backspace
terminal-key-delete = Del

## Games

terminal-blocks-run-pages = Run as fumen
terminal-blocks-paste = Paste a fumen or its link
terminal-cubes-front = Front
terminal-cubes-side = Right
terminal-cubes-lands = Layers it lands in
terminal-cubes-gap = Leaves a hole
terminal-sword-wards = Ward
terminal-sword-charge = Charge
