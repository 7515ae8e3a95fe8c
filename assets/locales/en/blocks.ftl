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
blocks-spin = T-SPIN
blocks-mini-spin = MINI SPIN
blocks-perfect = ALL CLEAR!
blocks-back-to-back = Back-to-back
blocks-combo = Combo { $step }
blocks-level-up = Level { $level }

blocks-copied = The board is on the clipboard as a fumen.

blocks-end-goal = Finished!
blocks-end-time = Time’s up!
blocks-end-top = Topped out!
