## Menus

terminal-quit = Quit
terminal-language = Language
terminal-too-small = The terminal is { $columns } × { $rows }. Make it at least { $needed-columns } × { $needed-rows } to play, or press Ctrl-C to quit.
terminal-saved-run = Saved run: { $score } points, { $time }
terminal-saved-assisted = Assisted run: { $score } points, { $time }
terminal-no-releases = This terminal reports no key releases, so keys act as taps.

## Online

terminal-at-this-computer = At this computer
terminal-playing = Playing
terminal-you-are = You are { $seat }

## The replay viewer

terminal-skip = Skip
terminal-speed = Speed
terminal-take-over = Take over

## Keys. Any other is shown as what it types.

terminal-key-space = Space
terminal-key-enter = Enter
terminal-key-tab = Tab
terminal-key-backspace = Backspace
terminal-key-delete = Del

## Games

terminal-cubes-front = Front
terminal-cubes-side = Right
terminal-cubes-lands = Layers it lands in
terminal-cubes-gap = Leaves a hole
terminal-sword-wards = Ward
