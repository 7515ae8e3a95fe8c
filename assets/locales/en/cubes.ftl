cubes = Cubes
cubes-rules = Fill a layer to clear it. The outline shows where the piece will land. The game ends when a new piece has no room.

cubes-mode-standard = Standard
cubes-mode-standard-help = Flat pieces in a 5 × 5 well
cubes-mode-classic = Classic
cubes-mode-classic-help = Five starter pieces, one of them a lump
cubes-mode-tight = Tight
cubes-mode-tight-help = The seven Soma pieces in a 3 × 3 well
cubes-mode-wild = Wild
cubes-mode-wild-help = All 41 shapes of up to five cubes
cubes-mode-practice = Practice
cubes-mode-practice-help = No gravity: undo any piece, ask for a hint
cubes-mode-custom = Custom
cubes-mode-custom-help = Your own well, floor and pieces

cubes-option-level = Start level
cubes-option-size = Size
cubes-option-height = Height
cubes-option-floor = Floor
cubes-option-floor-full = Full
cubes-option-floor-cross = Cross
cubes-option-floor-ring = Ring
cubes-option-pieces = Pieces
cubes-option-pieces-starter = Starter
cubes-option-pieces-flat = Flat
cubes-option-pieces-basic = Basic
cubes-option-pieces-extended = Extended
cubes-option-randomizer = Order
cubes-option-randomizer-bag = Bag
cubes-option-randomizer-uniform = Uniform

cubes-control-left = Move left
cubes-control-right = Move right
cubes-control-forward = Move away
cubes-control-back = Move closer
cubes-control-soft-drop = Soft drop
cubes-control-hard-drop = Hard drop
cubes-control-rotate-x-back = Tip away
cubes-control-rotate-x = Tip closer
cubes-control-rotate-z = Roll left
cubes-control-rotate-z-back = Roll right
cubes-control-rotate-y-back = Spin left
cubes-control-rotate-y = Spin right
cubes-control-undo = Undo
cubes-control-redo = Redo
cubes-control-hint = Hint
cubes-control-view-left = View left
cubes-control-view-right = View right
cubes-control-look-down = Look down
cubes-mouse = Drag with the mouse to turn the view.
cubes-touch = Drag over the well to turn the view.
cubes-gamepad = The right stick turns the view.
cubes-move = Move
cubes-drop = Drop
cubes-view = Turn view
cubes-undo-redo = Undo, redo
cubes-turn = Turn
cubes-tip = Tip
cubes-roll = Roll
cubes-spin = Spin

cubes-tuning-das_ms = Repeat delay
cubes-tuning-das_ms-value = { $value } ms
cubes-tuning-arr_ms = Repeat rate
cubes-tuning-arr_ms-value = { $value } ms
cubes-tuning-soft_drop_ms = Soft drop, a layer
cubes-tuning-soft_drop_ms-value = { $value } ms
cubes-tuning-safe_lock_ms = Late drop guard
cubes-tuning-safe_lock_ms-value = { $value ->
        [0] Off
       *[other] { $value } ms
    }
cubes-tuning-drop_gap_ms = Double drop guard
cubes-tuning-drop_gap_ms-value = { $value ->
        [0] Off
       *[other] { $value } ms
    }
cubes-tuning-soft_drop_carries = Soft drop carries over

cubes-layers = Layers
cubes-pieces = Pieces
cubes-cubes = Cubes
cubes-from-above = From above
cubes-fill = Fill
cubes-fill-help = { $cubes } clear a layer
cubes-holes-help = Covered hole
cubes-clear = { $layers ->
        [1] LAYER!
        [2] DOUBLE!
        [3] TRIPLE!
       *[other] { $layers } LAYERS!
    }
cubes-empty = ALL CLEAR!
cubes-level-up = Level { $level }
cubes-end = The well is full!

cubes-viewer = Piece viewer
cubes-viewer-set = Set
cubes-viewer-piece = Piece
cubes-viewer-facts = { $cubes } { $cubes ->
        [one] cube
       *[other] cubes
    }, { $orientations } { $orientations ->
        [one] orientation
       *[other] orientations
    }
cubes-viewer-slices = Slices, from the bottom up
cubes-viewer-help = Drop a set’s file on this window, or put it in your “pieces” folder. It reloads when you save it.
cubes-piece-solid = Solid { $number }
cubes-piece-mirror = { $name }, mirrored
cubes-shape-bar = Bar
cubes-shape-corner = Corner
cubes-shape-cube = Cube
cubes-shape-elbow = Elbow
cubes-shape-ell = Ell
cubes-shape-lump = Lump
cubes-shape-pair = Pair
cubes-shape-rod = Rod
cubes-shape-screw = Screw
cubes-shape-square = Square
cubes-shape-tee = Tee
cubes-shape-tripod = Tripod
cubes-shape-zigzag = Zigzag
