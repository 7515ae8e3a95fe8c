pentacade = Pentacade

## Buttons and labels

play = Play
resume = Resume
paused = Paused
menu = Menu
settings = Settings
reset = Reset
undo = Undo
replay = Replay
replays = Replays
continue = Continue
new-run = New run
open-file = Open a file
saved-run = Saved run
watch-bot = Watch the bot
game-and-mode = { $game } · { $mode }
place-of-count = { $number } of { $count }
watch-replay = Watch replay
on = On
off = Off
ok = OK
cancel = Cancel
less = Less
more = More
mode = Mode
game = Game
best = Best
score = Score
time = Time
level = Level
next = Next
points = +{ $points }
percent = { $value }%
player-number = Player { $number }
bot = Bot
rounds = Rounds
round-number = Round { $number }
round-won = ROUND WON!
round-lost = Round lost
countdown-ready = Ready!
countdown-waiting = Steer to start
course-step = { $number }: { $name }, { $stars } of 3 stars
more-rules = { $changed ->
        [0] More rules
       *[other] More rules · { $changed }
    }
fewer-rules = Fewer rules

## Hints

hint-choose = Choose
hint-change = Change
hint-options = Options
hint-back = Back
hint-play-game = Play { $game }

## The first run, and the pause screen

rules = Rules
touch-swipe = Swipe to steer
touch-aim = Drag to aim, lift to drop
touch-stick = Drag anywhere to move
touch-buttons = Use the buttons under your thumbs
touch-alone = A second person needs a keyboard or a gamepad. By touch, you play the bot.
lesson-more = Pause shows every control

## Bests and results

best-none = Not played yet
best-none-short = –
best-unranked = Not scored
best-other-options = None with these options
best-no-win = No win yet
best-no-best = No best yet
best-daily = Daily best
best-known = Seeded best
best-wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    }
results-new-best = NEW BEST!
results-best = Best { $best }
results-previous-best = Previous best { $best }
results-best-known = Best on known seeds { $best }
results-best-daily = Best daily { $best }
results-top-known = Your best on a known seed
results-top-daily = Your best daily
results-daily = Daily { $date } · { $streak }-day streak
results-race-won = You won the race, against { $rival }
results-race-lost = The rival won the race, with { $rival }
results-race-tied = A dead heat, at { $rival }
results-so-far = { $best } so far
results-assisted = Taken over from a replay, so it sets no best
results-outside-bot = Against an outside bot, so it sets no best
results-slowed = Played at a slower speed, so it sets no best
results-rewind = Rewind 5 seconds
results-next-level = Next level
results-bot-wins = The bot wins!
results-bot-beaten = You beat the bot!
results-player-wins = Player { $number } wins!
results-draw = A draw

## The replay viewer

watch-speed = { $speed }×
watch-step = Step
watch-take-over = Take over here
watch-keys = Keys
watch-over = The run is over here. Go back a little to take it over.
watch-keep = Keep
watch-kept = Added to your replays
watch-timeline = Timeline
watch-back = Back 5 seconds
watch-forward = Forward 5 seconds

## Races, records and the daily run

race = Race
race-best = Race your best
race-rival = Rival
race-ahead = You are ahead
race-behind = You are behind
race-level = Neck and neck

records = Records
records-seeds = Seeds
records-fresh = Fresh
records-known = Known
records-progress = Progress
records-none = No finished runs with these options yet

daily = Daily
daily-help = The same run for everyone today
daily-date = Today, UTC
daily-result = Result
daily-streak = Streak
daily-first-help = Your first attempt is the one that counts. You can leave it and continue later.
daily-unfinished-help = Today’s attempt is under way. Continue it to finish.
daily-assisted = { $result }, assisted
daily-played-help = Today’s attempt is in. You can play its seed again, ranked with known seeds.
daily-again = Play again
daily-share = Copy result
daily-copied = Copied: { $line }
daily-line = Pentacade { $game }, daily { $date }: { $result } ({ $streak }-day streak)

## The library

library-run = Run
library-result = Result
library-empty = No runs here yet
library-page = Page
library-watch = Watch
library-show = Show
library-sort = Sort
library-all = All
library-starred = Starred
library-finished = Finished
library-unfinished = Unfinished
library-bots = By the bot
library-deleted = Deleted
library-damaged = Unreadable
library-newest = Newest first
library-oldest = Oldest first
library-best = Best first
library-longest = Longest first
library-won = Won
library-assisted = Assisted
library-imported = Imported
library-star = Star
library-unstar = Unstar
library-rename = Rename
library-export = Export
library-back-up = Back up all
library-delete = Delete
library-undo = Undo delete
library-restore = Restore
library-deleted-help = A deleted run is kept for { $days } days.
library-exported = Saved as { $path }
library-name-question = A name for this run

## Settings

tab-controls = Controls
tab-handling = Handling
tab-sound = Sound
tab-display = Display
tab-language = Language
language-system = As the system
language-help = The Japanese and Chinese were translated by a language model.
action = Action
keyboard = Keyboard
second-key = Second key
gamepad = Gamepad
controls-of = Controls of
control-pause = Pause
control-retry = Retry
control-target = Change target
rebind-add = + Add
rebind-key = Press a key…
rebind-button = Press a button…
rebind-key-help = Press a key for “{ $control }”. If it is in use, the two swap. Delete clears a second key; Esc cancels.
rebind-escape-help = Press a key for “{ $control }”, which may be Esc. If it is in use, the two swap.
rebind-button-help = Press a gamepad button for “{ $control }”. If it is in use, the two swap. Any key cancels.
rebind-not-free = The browser keeps that key for itself.
rebind-only-key = That is the only key for “{ $control }”. Give that another first.
rebind-shared-key = When two people play, player { $number } now has no key for “{ $control }”.
rebind-only-button = “{ $control }” now has no gamepad button.
handling-try = Try it
handling-stop = Stop trying
sound-effects = Effects
sound-music = Music
display-fullscreen = Fullscreen
display-vsync = Vertical sync
display-reduced-motion = Reduced motion
display-larger-text = Larger text
display-game-speed = Game speed
display-game-speed-help = A slowed run is marked as assisted, and sets no best.

menus = Menus
menus-control-up = Up
menus-control-down = Down
menus-control-left = Left
menus-control-right = Right
menus-control-confirm = Confirm
menus-control-back = Back
menus-control-previous = Previous tab
menus-control-next = Next tab
menus-control-settings = Settings
menus-control-watch = Watch replay
menus-control-take-over = Take over
menus-control-new-run = New run, race
menus-control-review = Review

## Notices

notice-not-saved = Not saved. { $cause }
notice-no-storage = This browser will not keep your runs and settings: { $cause }. They last until you close the page.
notice-not-persistent = This browser may clear your runs if you stay away. “Back up all”, in Replays, saves them to a file.
notice-wrong-backup = That backup could not be read: { $cause }
notice-no-fullscreen = The browser refused full screen: { $cause }
notice-no-dialog = This system has no file dialog. Drop the file on the window, or give it on the command line.
notice-no-clipboard = The clipboard could not be used: { $cause }
notice-wrong-settings = { $cause }. The default settings are in use; your file will be kept beside the new one if you change any.
notice-unknown-setting = { $place }: there is no such setting. The others are in use.
notice-continued-elsewhere = That run has been played on in another window.
notice-branched = This run has been continued in another window, so here it sets no best.
notice-daily-taken = Today’s attempt was made in another window, so this run is ranked with known seeds.
notice-feat = Feat earned: { $feat }
notice-feat-unlocks = Feat earned: { $feat }. Unlocked: { $what }
notice-locked = { $choice } is locked. { $lock }
locked-until = To unlock: { $how }
notice-forfeited = { $name } has forfeited: { $cause }
notice-last-line = {" "}(last line: { $line })
notice-unread-progress = Some of your progress cannot be read: { $cause }
notice-newer-settings = { $path } is from a newer Pentacade and is left alone. The default settings are in use, and changes will not be saved.
notice-unread-replays = { $count ->
        [one] A replay was skipped.
       *[other] { $count } replays were skipped. The first:
    } { $cause }
notice-unknown-file = { $name } is not a replay, and no game here takes files of its kind.
link-unknown = The link says “{ $name }”, which is not one of { $known }.
link-no-game = The link has a mode or a seed, but names no game.
link-wrong-seed = The link’s seed must be a whole number from 0 to { $most }, not “{ $seed }”.

## Keys, by their place on a US keyboard. Any other is shown by its name in the settings file.

key-Escape = Esc
key-Backspace = Bksp
key-ShiftLeft = Shift
key-ShiftRight = Right Shift
key-ControlLeft = Ctrl
key-ControlRight = Right Ctrl
key-AltLeft = Alt
key-AltRight = Right Alt
key-PageUp = Page Up
key-PageDown = Page Down
key-CapsLock = Caps Lock
key-Comma = ,
key-Period = { "." }
key-Slash = /
key-Backslash = \
key-Semicolon = ;
key-Quote = '
key-Backquote = `
key-BracketLeft = { "[" }
key-BracketRight = ]
key-Minus = -
key-Equal = =

pad-South = Bottom button
pad-East = Right button
pad-West = Left button
pad-North = Top button
pad-DPadUp = D-pad up
pad-DPadDown = D-pad down
pad-DPadLeft = D-pad left
pad-DPadRight = D-pad right
pad-LeftTrigger = LB
pad-RightTrigger = RB
pad-LeftTrigger2 = LT
pad-RightTrigger2 = RT
pad-LeftThumb = Left stick
pad-RightThumb = Right stick
