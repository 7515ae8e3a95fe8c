blocks = Blocks
blocks-rules = Fill a row to clear it. Four rows at once, T-spins and clears in a row score most. The game ends when the stack reaches the top.

blocks-mode-marathon = Marathon
blocks-mode-marathon-help = Clear 150 lines as the pace rises
blocks-mode-sprint = Sprint
blocks-mode-sprint-help = Clear 40 lines as fast as you can
blocks-mode-ultra = Ultra
blocks-mode-ultra-help = Score all you can in two minutes
blocks-mode-dig = Dig
blocks-mode-dig-help = Burrow down through rows of garbage
blocks-mode-versus = Versus
blocks-mode-versus-help = Send garbage and outlast your rival
blocks-mode-master = Master
blocks-mode-master-help = Instant gravity: climb to level 999 for a grade
blocks-mode-zen = Zen
blocks-mode-zen-help = No end and no losing: play as long as you like
blocks-mode-practice = Practice
blocks-mode-practice-help = No pressure: undo any move, ask for a hint
blocks-mode-classic = Classic
blocks-mode-classic-help = One preview, no hold, no kicks

blocks-option-start_level = Start level
blocks-option-goal_lines = Lines
blocks-option-goal_lines-endless = Endless
blocks-option-dig_rows = Rows
blocks-option-rival = Rival
blocks-option-rival-bot = Bot
blocks-option-rival-person = Person
blocks-option-strength = Bot’s level
blocks-option-gravity = Gravity
blocks-option-gravity-off = Off
blocks-option-gravity-on = On
blocks-option-rounds = First to
blocks-option-attack = Attack
blocks-option-attack-standard = Standard
blocks-option-attack-competitive = Competitive
blocks-option-garbage_messiness = Messiness
blocks-option-previews = Previews
blocks-option-hold = Hold
blocks-option-hold-on = On
blocks-option-hold-off = Off
blocks-option-spins = Spins
blocks-option-spins-t = T only
blocks-option-spins-all = All
blocks-option-spins-all-mini = All, as minis
blocks-option-kicks = Kicks
blocks-option-kicks-srs = SRS
blocks-option-kicks-srs-plus = SRS+
blocks-option-randomizer = Piece order
blocks-option-randomizer-bag-7 = Bags of 7
blocks-option-randomizer-bag-14 = Bags of 14
blocks-option-randomizer-history = Few repeats
blocks-option-randomizer-reroll = Retro
blocks-option-randomizer-uniform = Random
blocks-option-randomizer-pairs = Pairs
blocks-option-stack = Stack
blocks-option-stack-visible = Visible
blocks-option-stack-fading = Fading
blocks-option-stack-invisible = Invisible

blocks-control-left = Move left
blocks-control-right = Move right
blocks-control-soft-drop = Soft drop
blocks-control-hard-drop = Hard drop
blocks-control-rotate-ccw = Rotate left
blocks-control-rotate-cw = Rotate right
blocks-control-rotate-180 = Rotate 180°
blocks-control-hold = Hold
blocks-control-undo = Undo
blocks-control-redo = Redo
blocks-control-hint = Hint
blocks-control-copy = Copy fumen
blocks-control-paste = Paste fumen
blocks-move = Move
blocks-rotate = Rotate
blocks-drop = Drop
blocks-undo-redo = Undo, redo
blocks-undo-with = Topped out! Press { $key } to undo
blocks-undo-to-go-on = Topped out! Undo to go on

blocks-tuning-das_ms = Repeat delay (DAS)
blocks-tuning-das_ms-value = { $value } ms
blocks-tuning-arr_ms = Repeat rate (ARR)
blocks-tuning-arr_ms-value = { $value ->
        [0] Instant
       *[other] { $value } ms
    }
blocks-tuning-soft_drop_factor = Soft drop speed
blocks-tuning-soft_drop_factor-value = { $value ->
        [0] Instant
       *[other] { $value }×
    }
blocks-tuning-das_cut_ms = DAS cut delay
blocks-tuning-das_cut_ms-value = { $value } ms
blocks-tuning-initial_rotation = Initial rotation
blocks-tuning-initial_hold = Initial hold
blocks-tuning-safe_lock_ms = Late drop guard
blocks-tuning-safe_lock_ms-value = { $value ->
        [0] Off
       *[other] { $value } ms
    }
blocks-tuning-drop_gap_ms = Double drop guard
blocks-tuning-drop_gap_ms-value = { $value ->
        [0] Off
       *[other] { $value } ms
    }
blocks-tuning-soft_drop_carries = Soft drop carries over
blocks-familiar-colours = Familiar piece colours

blocks-lines = Lines
blocks-left = Left
blocks-pieces = Pieces
blocks-pps = PPS
blocks-kpp = KPP
blocks-faults = Faults
blocks-attack = Attack
blocks-incoming = Incoming

blocks-clear = { $lines ->
        [0] { "" }
        [1] SINGLE
        [2] DOUBLE
        [3] TRIPLE
       *[other] QUAD!
    }
blocks-spin = { $shape }-SPIN
blocks-mini-spin = MINI SPIN
blocks-perfect = ALL CLEAR!
blocks-back-to-back = Back-to-back
blocks-combo = Combo { $step }
blocks-level-up = Level { $level }

blocks-copied = The board is on the clipboard as a fumen.

blocks-end-goal = Finished!
blocks-end-time = Time’s up!
blocks-end-top = Topped out!

blocks-apm = APM
blocks-grade = Grade
blocks-section-end = Goal
blocks-grade-up = Grade { $grade }
blocks-swept = A fresh start

blocks-pieces-a-second = Pieces a second
blocks-attack-a-minute = Attack a minute
blocks-keys-a-piece = Keys a piece
blocks-finesse = Finesse
blocks-kind-plain = { $lines ->
        [1] Singles
        [2] Doubles
        [3] Triples
       *[other] Quads
    }
blocks-kind-mini = { $lines ->
        [0] Mini spins
        [1] Mini singles
        [2] Mini doubles
        [3] Mini triples
       *[other] Mini quads
    }
blocks-kind-spin = { $lines ->
        [0] Spins
        [1] Spin singles
        [2] Spin doubles
        [3] Spin triples
       *[other] Spin quads
    }
blocks-perfect-clears = Perfect clears
blocks-best-combo = Best combo
blocks-best-back-to-back = Best back-to-back
blocks-split-lines = At { $mark } lines
blocks-split-level = At level { $mark }
blocks-copy-run = Copy as fumen
blocks-copy-run-done = The run is on the clipboard as a fumen, a page for each piece.

blocks-control-copy-run = Copy the run
blocks-control-edit = Editor
blocks-control-solve = Perfect clear
blocks-editor = Editor
blocks-editor-board = Board
blocks-editor-page = Page
blocks-editor-brush = Brush
blocks-editor-garbage = Garbage
blocks-editor-eraser = Eraser
blocks-editor-paint = Paint
blocks-editor-fill = Fill row
blocks-editor-mirror = Mirror
blocks-editor-clear = Clear
blocks-editor-queue = Queue
blocks-editor-no-queue = Type the pieces…
blocks-editor-queue-question = The pieces, such as TIO or [S]TIO
blocks-editor-add = Add { $shape }
blocks-editor-pop = Remove the last piece
blocks-editor-copied = The pages are on the clipboard as a fumen.
blocks-editor-play = Play from here
blocks-find = Find a perfect clear
blocks-find-help = In at most four lines, with the hold.
blocks-searching = Searching…
blocks-found = { $pieces ->
        [one] Found, with one piece.
       *[other] Found. Turn the pages to see its { $pieces } pieces.
    }
blocks-no-clear = There is no perfect clear with these pieces.
blocks-no-clear-high = The stack is over four lines high.
blocks-no-clear-cells = No number of pieces fills these gaps.
blocks-no-clear-pieces = It would take { $needed } pieces, and fewer are known.

blocks-courses = Courses
