# The causes of errors, a clause at a time. Each is the very English that the code gives, on one
# line, since that is how it is recognised. $what and $why are translated in their turn.

## Places

cause-file-and-line = { $file }, line { $line }
cause-line = line { $line }
cause-level = level { $number }

## Files

cause-no-home = there is no home folder to save in
cause-set-home = set PENTACADE_HOME to one
cause-unreadable = cannot be read
cause-unwritable = cannot be written
cause-cannot-read = cannot read `{ $path }`
cause-no-file = there is no file or built-in called `{ $path }`
cause-os-error = os error { $code }
cause-not-found = No such file or directory
cause-not-found-anywhere = entity not found
cause-not-found-windows = The system cannot find the { $thing } specified.
cause-denied = Permission denied
cause-denied-windows = Access is denied.
cause-disk-full = No space left on device
cause-read-only = Read-only file system
cause-is-folder = is a directory
cause-is-folder-system = Is a directory
cause-not-folder = Not a directory
cause-too-large = is larger than the limit of 1 MB
cause-not-utf8 = is not UTF-8 text
cause-save-utf8 = save it as UTF-8

## TOML

cause-backslash = has a `\` between double quotes, where it starts an escape
cause-use-slash = write a path with `/`
cause-curly-quote = has a curly quote
cause-straight-quote = use a straight one, "
cause-comma = has a comma in a number
cause-write-number = write it as in 0.5 or 1000, or a list as in [1, 2]
cause-expected = { $what }, expected { $why }
cause-expected-alone = expected { $what }
cause-duplicate-key = duplicate key
cause-unquoted-string = string values must be quoted
cause-unexpected-key = unexpected key or value
cause-unexpected = unexpected { $what }
cause-no-value = key with no value
cause-unclosed = unclosed { $what }
cause-missing = missing { $what }
cause-extra = extra { $what }
cause-invalid = invalid { $what }
cause-empty-key = unquoted keys cannot be empty
cause-unknown-field = unknown field `{ $name }`
cause-missing-field = missing field `{ $name }`
cause-duplicate-field = duplicate field `{ $name }`
cause-unknown-variant = unknown variant `{ $name }`
cause-invalid-length = invalid length { $length }
cause-found-string = string "{ $text }"
cause-found-integer = integer `{ $number }`
cause-found-float = floating point `{ $number }`
cause-found-boolean = boolean `{ $value }`

## Keys and values

cause-range = must be from { $least } to { $most }, not { $value }
cause-list-length = the list's length { $what }
cause-out-of-range = `{ $number }` is out of range
cause-one-of = must be one of { $names }
cause-one-of-not = must be one of { $names }, not `{ $value }`
cause-must-be = must be { $what }, not `{ $value }`
cause-speed = must be 25, 50, 75 or 100, not { $percent }
cause-twice = is given twice
cause-unknown-key = unknown key
cause-keys-are = { $game }'s keys are { $keys }
cause-no-handling = { $game } has no such handling
cause-handling-not-taken = is handling that this program does not take
cause-no-game = there is no game `{ $name }`
cause-games-are = the games are { $names }
cause-no-mode = { $game } has no mode `{ $name }`
cause-modes-are = its modes are { $names }
cause-not-whole = `{ $text }` is not a whole number
cause-tick-past = tick { $tick } is past
cause-earliest-tick = the earliest that can be changed is { $tick }

## Replays

cause-the-replay = The replay { $what }
cause-not-replay = is not a Pentacade replay
cause-truncated = is truncated
cause-ends-early = it ends before its last part
cause-altered = is damaged or was altered
cause-checksum = its checksum does not match
cause-damaged = is damaged
cause-newer-format = is from a newer version of Pentacade (format { $found }; this one reads { $known })
cause-newer-rules = is from a newer version of Pentacade (rules revision { $found }; this one has { $known })
cause-past-limit = is past the limit of { $what }
cause-past-budget = is past the work budget of { $budget }
cause-lift-budget = `pentacade-cli verify --max-work unlimited` lifts it
cause-other-game = is of a game that is not here
cause-bad-setup = has a setup that cannot be played
cause-unverified = does not verify
cause-astray = the state differs from the recorded one by tick { $tick }
cause-false-claim = its header gives the wrong { $what }
cause-player-count = it lists the wrong number of players
cause-handling-order = its handling is out of order
cause-handling-player = it has handling for a player who is not there
cause-handling-late = it has handling after its last tick
cause-checkpoints = its checkpoints do not fit it
cause-input-late = it has an input after its last tick
cause-input-player = it has an input from a player who is not there
cause-action = an action is unknown
cause-input-kind = a kind of input is unknown
cause-trailing-bytes = there are bytes after its end
cause-unpacked-size = it does not unpack to its stated size
cause-corrupt = corrupt deflate stream
cause-format-zero = its format version is 0
cause-recording-short = its recording ends too soon
cause-recording-number = a number in its recording is too large

## Blocks

cause-empty-board = gives an empty board
cause-first-page = only its first page's field is used, and all that it shows is in its pieces or later pages
cause-fumen-version = has no `v115@` or `v110@` to start it
cause-fumen-versions = no other version can be read
cause-fumen-digit = character { $place }, `{ $character }`, is not a fumen digit
cause-fumen-short = is cut short after character { $place }, in a page's { $what }
cause-fumen-kind = the run of cells at character { $place } is of no known kind
cause-fumen-overrun = the run of cells at character { $place } goes past the end of the field
cause-rival-undo = `undo` must be false when there is a `rival`
cause-rival-goal = `goal_lines` must be 0 when there is a `rival`
cause-rival-dig = `dig_rows` must be 0 when there is a `rival`
cause-rival-time = `time_limit_ms` must be 0 when there is a `rival`
cause-dig-goal = `goal_lines` must be 0 when there are `dig_rows`
cause-classic-gravity = `gravity` must be on in the classic `style`, where it locks the pieces
cause-queue-length = has { $length } pieces, and the most is { $most }
cause-queue-letter = character { $place }, `{ $letter }`, is not one of I, O, T, L, J, S and Z

## Cubes

cause-floor-outside = row { $row }, column { $column } is outside the { $size } well
cause-set-size = set `size`
cause-floor-character = row { $row }, column { $column } has { $what }
cause-draw-floor = draw with `#` and spaces or `.`, or name one of { $names }
cause-floor-closed = has no open cell
cause-draw-open = draw them with `#`
cause-piece = piece `{ $name }`
cause-piece-slice = piece `{ $name }`, slice { $slice }
cause-piece-cell = piece `{ $name }`, slice { $slice }, row { $row }, column { $column }
cause-piece-of-set = piece `{ $name }` of the set `{ $set }`
cause-long-name = the name is longer than the limit of { $limit } characters
cause-has-tab = has a tab
cause-has-character = has the unknown character `{ $character }` (U+{ $code })
cause-draw-piece = draw with `#`, one `o`, and spaces or `.`
cause-piece-empty = the piece is empty
cause-draw-cubes = draw it with `#` and one `o`
cause-no-pivot = the piece has no pivot
cause-draw-pivot = draw the cube that it turns about as `o`
cause-two-pivots = the piece has two pivots
cause-one-pivot = draw only one cube as `o`
cause-many-cubes = the piece has more than the limit of { $limit } cubes
cause-piece-large = the piece is { $piece }, and fits the { $well } well in no orientation
cause-piece-floor = the piece fits the well's floor in no orientation
cause-open-floor = open more of it, or choose other `pieces`
cause-larger-well = choose others, or a larger `size`, `width`, `depth` or `height`
cause-many-pieces = the set has more than the limit of { $limit } pieces
cause-set-empty = the set is empty
cause-start-piece = start each piece with `[[piece]]`
cause-pieces-named = must hold the pieces, not the name `{ $name }`
cause-built-in-sets = the built-in sets are { $names }
cause-size = must be [width, depth, height]

## Snake

cause-many-portals = a board has at most { $limit } pairs of portals
cause-is-wall = { $cell } is a wall
cause-is-portal = { $cell } is a portal
cause-off-board = { $cell } is off the { $size } board
cause-portals-touch = the portal at { $cell } touches another portal
cause-no-room = leaves no room for food
cause-cell-twice = { $cell } is given twice
cause-cell-snake = { $cell } has a snake on it
cause-cell = a cell is two numbers, [x, y]
cause-symbol = `{ $symbol }` means nothing
cause-symbols = use `.` floor, `#` wall, `@` head, `o` body, `*` food and `1` to `9` portals
cause-row-length = a row has from { $least } to { $most } cells, not { $count }
cause-row-uneven = this row has { $count } cells, but the first has { $width }
cause-many-rows = a level has at most { $most } rows
cause-few-rows = a level needs at least 2 rows
cause-portal-pair = portal { $digit } must appear twice
cause-no-head = there is no head, `@`
cause-two-heads = there is a second head, `@`
cause-forks = the snake forks or touches itself
cause-stray-body = an `o` is not joined to the snake
cause-no-body = the head needs an `o` behind it
cause-level-name = must be a level's number, or a file's path in quotes
cause-comment = a comment starts with `;` in a level, since `#` is a wall
cause-key-equals = a key needs `=` before its value, as in `goal = 10`
cause-no-goal = the length to reach is missing
cause-add-goal = add a line such as `goal = 20`
cause-level-keys = a level's keys are goal, edges
cause-needs-rival = needs a `rival`
cause-start-blocked = { $cell } is where a snake starts
cause-move-it = move it or give a `body`
cause-level-size = the level makes this { $size }
cause-own-size = a level brings its own size, and only the mode `maze` sets none
cause-portal-pairs = portals come in pairs, such as [[2, 2], [9, 9]]
cause-not-next = { $behind } is not next to { $cell }
cause-short-snake = a snake needs a head and at least one more cell

## Fruit

cause-weights = at least one must be above 0
cause-springs = with springs a centre above the rim loses, so drop_lift and danger_depth must be 0
cause-tier = unknown tier { $number }
cause-tiers-are = the tiers are 1 to { $count }
cause-not-number = { $value } is not a number
cause-outside-jar = { $value } is outside the jar
cause-tier-fits = this tier fits from { $least } to { $most }

## Sword

cause-no-wave = there must be at least one wave
cause-enemy-key = only an enemy has this key
cause-has-count = has { $count } { $what }
cause-limit-is = the limit is { $limit }
cause-clip-empty = the clip is empty
cause-needs-frame = it needs at least one frame
cause-dodges = always dodges, so can never be hit
cause-needs-blade = must be given, as the combo cuts with it
cause-harmless = no frame hits or shoots, so no wave can end
cause-pillar-gap = is { $gap } from a wall or another pillar, but the widest fighter needs { $widest }
cause-name = a name is 1 to { $limit } ASCII letters, digits, - or _, not `{ $name }`
cause-unknown-name = unknown { $what } `{ $name }`
cause-file-has = the file has { $names }
cause-wave-empty = the wave has no enemies
cause-wave-large = { $total } enemies, counting splits, is more than the limit of { $limit }
cause-splits-many = makes more than the limit of { $limit } enemies
cause-splits-for-ever = splits for ever, so its wave can never end
cause-unread = `{ $name }` has not been read

## Servers and rooms

cause-no-server = no server is chosen
cause-give-address = give its address, or a link to a room
cause-wrong-address = `{ $text }` is not a server's address or a link
cause-wrong-code = `{ $text }` is not a room's code, which looks like KQ7M-3XPD
cause-unreachable = the server cannot be reached
cause-no-answer = it does not answer
cause-page-unanswered = it does not answer, or does not allow this page
cause-page-insecure = a page that came by https can only reach a server by https
cause-hung-up = it closed the connection
cause-not-listening = nothing is listening at that address
cause-no-route = the network has no way to it
cause-foreign = what answers there is not a Pentacade server
cause-garbled = the server does not speak Pentacade's protocol
cause-other-protocol = the server has another version of Pentacade (protocol { $server }; this one has { $client })
cause-other-revision = the server has another version of Pentacade (rules revision { $server }; this one has { $client })
cause-malformed-message = a message was malformed
cause-large-message = a message was past the limit of { $most } bytes
cause-frequent-messages = messages came past the limit of { $most } a second
cause-frequent-presses = presses came past the limit of { $most } a second
cause-frequent-moves = moves came past the limit of { $most } a second
cause-out-of-turn = a message came out of turn
cause-future = inputs came for a tick that is still in the future
cause-unread-data = unread data passed the limit of { $most } bytes
cause-no-such-room = there is no room with that code
cause-wrong-codes = wrong codes from this address passed the limit of { $most } a minute
cause-many-sockets = this address has reached its limit of { $most } sockets
cause-many-rooms = this address has reached its limit of { $most } rooms
cause-room-full = the room is full
cause-removed = the host has removed you from the room
cause-replaced = your seat was taken up in another window
cause-silent = your seat was given up after a long silence
cause-closing = the server is shutting down
cause-client-astray = your game keeps differing from the server's
cause-server-fault = the server has a fault
cause-try-again = try again
cause-not-host = only the host can do that
cause-match-on = a match is being played
cause-too-few = this match takes at least { $count } players
cause-too-many-players = this match takes at most { $count } players
cause-many-bots = the room has reached its limit of { $most } bots
cause-large-rules = the rules are past the limit of { $most } bytes
cause-costly-rules = the rules are past the server's limit of { $most } units of work a tick
cause-bad-name = a name has 1 to { $most } characters, all of which show
cause-no-typed-names = this server gives out its own names
cause-no-show = your rival did not come
cause-no-database = the server's database is out of order, but rooms still work
cause-no-such-run = the server no longer has that run
cause-sealed = today's daily runs open once you have played yours
cause-daily-spent = you have had today's attempt
cause-no-such-code = that code is wrong, used or too old
cause-behind = it fell behind the server's clock
cause-ahead = it ran ahead of the server's clock
cause-out-of-order = its inputs came out of order
cause-many-pauses = it was paused more than { $most } times
cause-long-pause = it was paused for more than { $most } seconds
cause-long-run = it passed the limit of { $most } seconds of play
cause-large-run = its inputs passed the limit of { $most } bytes
cause-costly-run = checking it passed the limit of { $most } seconds
cause-differs = the server's game ended differently
cause-not-won = this mode ranks only runs that reach the goal
cause-busy = the server is too busy to check it
cause-not-stored = the server could not store it
cause-cut = the connection was lost
cause-watched = its replay was opened before it ended
cause-run-number = `{ $text }` is not a run's number
cause-not-ranked = `{ $name }` is not ranked
cause-ranked-modes = the ranked modes are { $names }
cause-no-ranked-mode = this game has no ranked mode
cause-no-quick-match = this game has no quick match
cause-extra-world = it has a world too many
cause-stray-attack = it has an attack outside a battle
cause-empty-attack = an attack has no strength
cause-wrong-contest = what it says of its match does not add up
cause-match-format = it is a match, which format 1 cannot hold
cause-no-such-action = { $game } has no such action
cause-cannot-race = { $rules } cannot be raced
cause-race-of-one = a race is of one-player rules
cause-cannot-battle = { $rules } has no attacks, so it cannot be a battle
cause-cannot-share = { $rules } has no world for that many players to share

## Terms, which are translated only inside a cause

term-whole = a whole number
term-number = a number
term-boolean = a boolean
term-string = a string
term-list = a sequence
term-table = a map
term-struct = struct { $name }
term-found-list = sequence
term-found-table = map
term-one-of = one of { $names }
term-either = `{ $one }` or `{ $other }`
term-edges = `walls` or `wrap`
term-a-length = a length
term-pieces-key = a set's name, a file's path or a list of pieces
term-rules-key = the name of a rules file, or a table of rules
term-type = type
term-value = value
term-array = array
term-array-table = array table
term-header = table
term-inline-table = inline table
term-basic-string = basic string
term-literal-string = literal string
term-long-string = multi-line { $what }
term-key = unquoted key
term-content = content
term-zero = leading zero
term-quote = opening quote
term-comma-between = comma between { $things }
term-comma-in = comma in { $what }
term-newline = newline, `#`
term-setup-bytes = 8 MB for a replay's setup
term-setup-values = 1,000,000 values in a replay's setup
term-inputs = 131,072 inputs in one tick
term-file-bytes = 16 MB for a replay file
term-body-bytes = 32 MB for an unpacked replay
term-header-bytes = 16 KB for a replay's header
term-hours = 24 hours of play
term-revision = revision
term-tick-rate = tick rate
term-rules = rules
term-ranking = ranking
term-length = length
term-status = status
term-score = score
term-hash = final hash
term-field = field
term-piece = piece
term-comment = comment
term-tab = a tab
term-character = the unknown character `{ $character }` (U+{ $code })
term-attacks = attacks
term-blows = blows
term-characters = characters
term-frames = frames
term-pillars = pillars
term-waves = waves
term-entries = entries
term-clip = clip
term-enemy = enemy
term-match-kind = kind of match
