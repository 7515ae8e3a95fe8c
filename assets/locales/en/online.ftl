## Choosing a server and a room

online = Online
online-title = Play online
online-server = Server
online-server-question = A server’s address, or a link
online-enter-address = Enter an address
online-no-server = There is no public server. Enter a friend’s link, or a server’s address.
online-not-contacted = Nothing is sent to this server until you choose to.
online-connect = Connect
online-connecting = Connecting…
online-reconnecting = Reconnecting
online-held = Reconnecting · { $time }
online-ping = { $millis } ms
online-make = Make a room
online-make-help = Then send your friends its link
online-with-friends = With friends
online-make-for = Make a { $game } room
online-join = Join
online-join-by-code = Join by code or link
online-code-question = A room’s code, or its link
online-rooms = Open rooms
online-no-rooms = No room is open to everyone just now.
online-seats = { $players }/{ $most }
online-name-question = Your name
online-host = Host from this computer
online-host-stop = Stop hosting
online-hosting = Hosting for your network at { $address }
online-closing = The server is shutting down. A match under way can finish.

## Leaderboards and ranked runs

boards = Leaderboards
boards-rank = Rank
boards-player = Player
boards-period = Period
boards-day = Today
boards-week = Week
boards-all = All time
boards-loading = Loading…
boards-empty = No runs here yet. Yours can be the first.
ranked = Ranked
ranked-play = Play ranked
ranked-pause = Resume within { $seconds } s · pauses left: { $pauses }
ranked-checking = The server is playing your run again…
ranked-unheard = The connection was lost. The board shows whether it counted.
ranked-placed = Ranked: { $places }
ranked-stands = Your best stands: { $places }
ranked-place-day = #{ $rank } today
ranked-place-week = #{ $rank } this week
ranked-place-all = #{ $rank } of all time
ranked-not = Not ranked: { $cause }
ranked-lost = This run goes on as a local one: { $cause }

## Quick matches

quick = Quick match
quick-help = A rival near your rating
quick-find = Find a match
quick-find-for = Find a { $game } match
quick-searching = Finding a rival { $time }
quick-bot = Bot, unrated
quick-bot-offered = No rival yet. The online screen now offers a bot, unrated.
quick-rated = Your rating is now { $rating } ({ $change })

## The player

profile = Profile
profile-rating = Rating
profile-matches = Recent matches
profile-no-matches = Your quick matches will be listed here.
profile-won = Won
profile-lost = Lost
profile-drawn = Drawn
profile-gone = A deleted player
profile-rename = Another name
profile-move = Use on another device
profile-move-help = On the other device, open its profile and enter this code. It works once, for { $minutes } minutes. Show it to nobody else.
profile-claim = Enter a code
profile-claim-question = The code. It replaces this device’s player
profile-moved = This device now plays as your other one does.
profile-export = Export my data
profile-delete = Delete my data
profile-delete-help = The server deletes your name, ranked runs, ratings and matches, for every device. That cannot be undone. The replays on this device stay.
profile-delete-confirm = Delete everything
profile-deleted = The server has deleted all that it kept about you.

## A room

room-title = { $name }’s room
room = Room
room-ping = Ping
room-is-ready = Ready
room-no-handicap = None
room-code = Room code
room-copy-link = Copy link
room-copy-code = Copy code
room-players = Players
room-watching = { $count } watching
room-you = You
room-host = Host
room-watcher = Watching
room-add-bot = Add a bot
room-remove = Remove
room-handicap = Handicap
room-emotes = Emotes
room-first-to = First to
room-kind = Play
room-who-can-join = Who can join
room-by-code = By code
room-anyone = Anyone
room-rules-usual = Usual
room-rules-custom = Custom
room-setup = Setup file
room-needs = This takes { $count } players
room-too-many = This takes only { $count } players
room-ready-count = { $ready } of { $count } ready
room-start = Start match
room-ready = I’m ready
room-unready = Not ready
room-practise = Practise
room-practice-help = Practice, until the match starts
room-just-watch = Just watch
room-take-seat = Take a seat
room-leave = Leave the room
room-leave-short = Leave
room-back = Back to the room

emote-hello = Hello
emote-good-game = Good game
emote-wow = Wow
emote-laugh = Ha ha
emote-cry = Oh no
emote-think = Hmm
emote-fire = On fire
emote-heart = Love it

## A match

match-kind-race = Race
match-kind-battle = Battle
match-kind-shared = Together
match-people = People
match-bots = Bots
match-here-help = Two can share the keyboard. Others need a gamepad each.
match-remaining = { $count } left
match-sent = Sent
match-knock-outs = K.O.
match-target = Target
match-target-random = Random
match-target-attackers = Attackers
match-target-leader = Leader
match-target-weakest = Weakest
match-knocked-out = K.O.
match-out = Out
match-left = Left
match-finished = Finished
match-place-st = { $place }st
match-place-nd = { $place }nd
match-place-rd = { $place }rd
match-place-th = { $place }th
match-seat = Seat
match-watching = Watching { $name }
match-goes-on = The match goes on
match-stop = End the match
match-stop-short = End match
match-you-win = You win!
match-won = { $name } wins!
match-series-won = { $name } takes the series!
match-over = Match over
match-won-together = Won together!
match-lost-together = The party has fallen
match-stopped = The match was ended
match-too-costly = These rules were too much for the server
match-rematch = Rematch
match-rematch-count = { $ready } of { $count } want a rematch
match-next = Next match in { $seconds }
match-placed = { $place } of { $count }

## Generated names

generated-name = { $trait } { $fruit }
trait-bold = Bold
trait-brave = Brave
trait-bright = Bright
trait-calm = Calm
trait-clever = Clever
trait-cool = Cool
trait-eager = Eager
trait-fair = Fair
trait-gentle = Gentle
trait-happy = Happy
trait-jolly = Jolly
trait-keen = Keen
trait-kind = Kind
trait-lucky = Lucky
trait-merry = Merry
trait-mighty = Mighty
trait-nimble = Nimble
trait-proud = Proud
trait-quick = Quick
trait-quiet = Quiet
trait-shy = Shy
trait-sleepy = Sleepy
trait-sunny = Sunny
trait-wise = Wise
