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
cubes-control-look-down = Change view
cubes-pit = Pit view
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

# The coach: slips.

cubes-why-tops-out = This piece left no room for the next.
cubes-why-covers-hole = { $count ->
        [one] This piece covered a cell.
       *[other] This piece covered { $count } cells.
    }
cubes-why-misses-clear = So near the top, this cleared nothing.
cubes-why-shaft = This left a shaft that is hard to fill.
cubes-why-tower = This piece built a tower.
cubes-why-piles-on-hole = This piece piled more on a hole.
cubes-why-new-layer = This began a layer with room left below.

cubes-slip-tops-out = Topping out
cubes-slip-covers-hole = Covering holes
cubes-slip-misses-clear = Missing clears
cubes-slip-shaft = Leaving shafts
cubes-slip-tower = Building towers
cubes-slip-piles-on-hole = Piling on holes
cubes-slip-new-layer = Leaving layers unfinished

# The better move, which is shown beside a slip.

cubes-why-better-tucks = Slid in there, it fills a hole.
cubes-why-better-digs = There, it opens a hole.
cubes-why-better-clears = { $count ->
        [one] There, it clears a layer.
       *[other] There, it clears { $count } layers.
    }
cubes-why-better-room = There, it leaves room to play on.
cubes-why-better-no-shaft = There, it leaves fewer shafts.
cubes-why-better-low = There, it lies lower.
cubes-why-better-off-hole = There, it keeps off the hole.
cubes-why-better-clean = There, it covers nothing.
cubes-why-better-fewer = There, it covers fewer cells.

# Praise.

cubes-why-empties = This piece emptied the well.
cubes-why-escapes = This clear got you out of danger.
cubes-why-clears-many = This piece cleared { $count } layers at once.
cubes-why-tucks = This piece slid in and filled a hole.
cubes-why-digs = This clear opened a hole.

# Moves with nothing to remark on.

cubes-why-no-room = There was no room left for this piece.
cubes-why-clears = { $count ->
        [one] This piece cleared a layer.
       *[other] This piece cleared { $count } layers.
    }
cubes-why-fair-cover = { $count ->
        [one] It covered a cell, which was fair here.
       *[other] It covered { $count } cells, which was fair here.
    }
cubes-why-low = This piece fitted into the layers begun.
cubes-why-clean = This piece covered nothing.
cubes-ceiling = Near the ceiling!

# Versus.

cubes-mode-versus = Versus
cubes-mode-versus-help = Clear layers to raise your rival’s floor
cubes-option-rival = Rival
cubes-option-rival-bot = Bot
cubes-option-rival-person = Person
cubes-option-strength = Bot’s level
cubes-option-rounds = First to
cubes-sent = Sent
cubes-incoming = Incoming
cubes-sends = { $layers } sent!
cubes-cancels = { $layers } blocked!
cubes-surge = Surge
cubes-surged = Clears now send +{ $layers }!

# Puzzles.

cubes-mode-puzzles = Puzzles
cubes-mode-puzzles-help = Fill 20 shapes, up to the Soma cube
cubes-mode-puzzles-rules = Drop every piece within the outlined shape. Nothing falls by itself, and you can swap a piece or take it back.
cubes-option-puzzle = Puzzle
cubes-all-puzzles = All puzzles
cubes-chapter-turning = Turning
cubes-chapter-solids = Solids
cubes-chapter-figures = Figures
cubes-chapter-soma = Soma
cubes-puzzle-goal = Fill the shape with { $pieces } pieces
cubes-star-filled = Fill the shape
cubes-star-undos = { $most ->
        [0] No undo
        [one] At most 1 undo
       *[other] At most { $most } undos
    }
cubes-star-time = Within { $time }
cubes-stars = Stars
cubes-undos = Undos
cubes-pieces-left = Pieces left
cubes-to-fill = To fill
cubes-swap = Swap
cubes-sticks-out = It would stick out
cubes-take-back = No way from here: undo a piece
cubes-swap-to = Swap to: { $piece }
cubes-solved = Shape filled!
cubes-why-fills-shape = This piece finished the shape.
cubes-why-keeps-solution = The rest could still fill the shape.
cubes-why-in-shape = This piece lay within the shape.
cubes-why-dead-end = After this, the rest could not fill the shape.
cubes-why-already-dead-end = An earlier piece had left no solution.
cubes-why-better-solves = There, it leaves a solution.
cubes-why-better-other-piece = Another piece there leaves a solution.
cubes-slip-dead-end = Leaving no solution

cubes-option-puzzle-1 = Slide
cubes-option-puzzle-1-tip = Move each piece over its place in the shape, then drop it.
cubes-option-puzzle-2 = Spin
cubes-option-puzzle-2-tip = Spin turns a piece as a record turns, so it stays flat.
cubes-option-puzzle-3 = Tip
cubes-option-puzzle-3-tip = Tip turns a piece towards you or away, like the lid of a box.
cubes-option-puzzle-4 = Roll
cubes-option-puzzle-4-tip = Roll turns a piece to the left or right, like a steering wheel.
cubes-option-puzzle-5 = Boot
cubes-option-puzzle-5-tip = Some places take two turns, one after the other.
cubes-option-puzzle-6 = Corner
cubes-option-puzzle-6-tip = One cube of the tripod touches all its others, so find where that one goes.
cubes-option-puzzle-7 = Dice
cubes-option-puzzle-7-tip = Two screws that twist the same way lock into a cube.
cubes-option-puzzle-8 = Mirror
cubes-option-puzzle-8-tip = No turn makes a screw into its mirror image, so see which goes where.
cubes-option-puzzle-9 = Gate
cubes-option-puzzle-9-tip = A piece needs something under it, so swap pieces to build the posts first.
cubes-option-puzzle-10 = Brick
cubes-option-puzzle-10-tip = Place the awkward piece first, and keep the small one for last.
cubes-option-puzzle-11 = Stairs
cubes-option-puzzle-11-tip = Do not cover a cell that is still empty.
cubes-option-puzzle-12 = Podium
cubes-option-puzzle-12-tip = Few pieces can make the top, so decide on that one early.
cubes-option-puzzle-13 = Armchair
cubes-option-puzzle-13-tip = The arms and the back are thin, so plan them before the seat.
cubes-option-puzzle-14 = Well
cubes-option-puzzle-14-tip = No piece may cross the middle, so the screws must take corners.
cubes-option-puzzle-15 = Slab
cubes-option-puzzle-15-tip = Six of the seven Soma pieces make this, so use up the solid ones early.
cubes-option-puzzle-16 = Steps
cubes-option-puzzle-16-tip = Start with the tallest step, where the solid pieces have room.
cubes-option-puzzle-17 = Sofa
cubes-option-puzzle-17-tip = Few pieces fit the arms, so choose those first.
cubes-option-puzzle-18 = Bathtub
cubes-option-puzzle-18-tip = The rim is one cube thick, so begin at a corner.
cubes-option-puzzle-19 = Crystal
cubes-option-puzzle-19-tip = Choose the piece for the peak first, and work down from it in your head.
cubes-option-puzzle-20 = Soma cube
cubes-option-puzzle-20-tip = In every solution the tee’s three cubes in a row lie along an edge.
