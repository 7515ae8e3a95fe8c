fruit = Fruit
fruit-rules = Two fruit alike that touch become the next size. The game ends when the pile stays over the line.

fruit-mode-orchard = Orchard
fruit-mode-orchard-help = Merge your way up to a watermelon
fruit-mode-rush = Rush
fruit-mode-rush-help = Against the clock, with chains that multiply
fruit-mode-versus = Versus
fruit-mode-versus-help = Send stones and outlast your rival
fruit-mode-versus-rules = Big merges and chains send stones. Merge beside a stone to crack it, and again to break it. The first jar to overflow loses.
fruit-mode-puzzles = Puzzles
fruit-mode-puzzles-help = Twenty jars, each with a goal
fruit-mode-classic = Classic
fruit-mode-classic-help = Six fruit on simple springs

fruit-option-minutes = Minutes
fruit-option-rival = Rival
fruit-option-rival-bot = Bot
fruit-option-rival-person = Person
fruit-option-strength = Bot’s level
fruit-option-rounds = First to
fruit-option-puzzle = Puzzle

fruit-control-left = Aim left
fruit-control-right = Aim right
fruit-control-drop = Drop
fruit-mouse = Mouse: point to aim, click to drop.
fruit-aim = Aim

fruit-danger = Danger
fruit-biggest = Biggest
fruit-growth = Growth chain
fruit-drops = Drops
fruit-merges = Merges
fruit-multiplier = Chain
fruit-times = ×{ $times }

fruit-name-1 = Cherry
fruit-name-2 = Strawberry
fruit-name-3 = Grapes
fruit-name-4 = Mandarin
fruit-name-5 = Orange
fruit-name-6 = Apple
fruit-name-7 = Pear
fruit-name-8 = Peach
fruit-name-9 = Pineapple
fruit-name-10 = Melon
fruit-name-11 = Watermelon

fruit-end-full = The jar is full!
fruit-end-time = Time’s up!

## Versus

fruit-you = You
fruit-incoming = Incoming stones
fruit-stones-none = None
fruit-stones-in-drops = { $count ->
    [one] In 1 drop
   *[other] In { $count } drops
}
fruit-stones-in-seconds = In { $count } s
fruit-stones-now = Now!
fruit-sent = Stones sent
fruit-sends = Sent { $count }
fruit-cancels = Blocked { $count }

## Puzzles

fruit-all-puzzles = All puzzles
fruit-chapter-pairs = Pairs
fruit-chapter-chains = Chains
fruit-chapter-stones = Stones
fruit-chapter-harvest = Harvest
fruit-goal = Goal
fruit-goal-make = Make: { $fruit }
fruit-goal-leave = { $count ->
    [0] Leave no fruit
    [one] Leave just 1 fruit
   *[other] Leave at most { $count } fruit
}
fruit-goal-chain = Set off a chain of { $count }
fruit-goal-break = { $count ->
    [one] Break a stone
   *[other] Break { $count } stones
}
fruit-star-drops = { $count ->
    [one] In 1 drop
   *[other] Within { $count } drops
}
fruit-queue = To drop
fruit-in-jar = Fruit
fruit-broken = Broken
fruit-stars = Stars
fruit-control-hint = Hint
fruit-no-hint = Retry to follow the hint from the start
fruit-end-solved = Solved!
fruit-end-out-of-fruit = Out of fruit

fruit-option-puzzle-1 = Twins
fruit-option-puzzle-1-tip = Drop each fruit on its twin, and see what comes next in the queue.
fruit-option-puzzle-2 = Not yet
fruit-option-puzzle-2-tip = The first fruit is of no use, so put it where it is out of the way.
fruit-option-puzzle-3 = Bring your own
fruit-option-puzzle-3-tip = These grapes have no twin in the jar, so pair them up beside the mandarin.
fruit-option-puzzle-4 = Tidy up
fruit-option-puzzle-4-tip = Each drop adds a fruit and each merge takes one away, so count ahead.
fruit-option-puzzle-5 = Two of a kind
fruit-option-puzzle-5-tip = Only one bunch of grapes is needed, and the other must not get in the way.
fruit-option-puzzle-6 = Staircase
fruit-option-puzzle-6-tip = When each fruit touches the next size, one merge runs all the way down.
fruit-option-puzzle-7 = Missing step
fruit-option-puzzle-7-tip = Put the orange where the staircase lacks a step, and then set it off.
fruit-option-puzzle-8 = From the bottom
fruit-option-puzzle-8-tip = Build from the biggest fruit to the smallest, and keep the last as the spark.
fruit-option-puzzle-9 = Hold your fire
fruit-option-puzzle-9-tip = A merge made too soon is one fewer in the chain.
fruit-option-puzzle-10 = Tall order
fruit-option-puzzle-10-tip = Leave each fruit touching the one before it, with room on top for the next.
fruit-option-puzzle-11 = Crack and break
fruit-option-puzzle-11-tip = A merge beside a stone cracks it, and a second one breaks it.
fruit-option-puzzle-12 = Pull the prop
fruit-option-puzzle-12-tip = Take away what holds the apples apart, and they will meet by themselves.
fruit-option-puzzle-13 = Rockery
fruit-option-puzzle-13-tip = One merge hits every stone that it touches, and so does each of a chain.
fruit-option-puzzle-14 = Cave-in
fruit-option-puzzle-14-tip = Merge under the upper pear, and then give it a push.
fruit-option-puzzle-15 = Quarry
fruit-option-puzzle-15-tip = Big fruit reach more stones, so lay the apple ready before the chain starts.
fruit-option-puzzle-16 = Out of order
fruit-option-puzzle-16-tip = The orange comes between the mandarins, and must not part them.
fruit-option-puzzle-17 = Small change
fruit-option-puzzle-17-tip = Small fruit can grow just enough to bring the apple down.
fruit-option-puzzle-18 = Melon tower
fruit-option-puzzle-18-tip = Stack the staircase upwards, and keep its top under the line.
fruit-option-puzzle-19 = Bridge
fruit-option-puzzle-19-tip = The pear has to join the apple to the peach.
fruit-option-puzzle-20 = Vanishing act
fruit-option-puzzle-20-tip = Two watermelons vanish, so grow one before the other comes.

## Review

fruit-why-lands = It lands without a merge.
fruit-why-merges = It makes a merge.
fruit-why-chain = It sets off a chain of { $count }.
fruit-why-big-merge = It merges two big fruit.
fruit-why-misses-merge = This drop misses a merge.
fruit-why-misses-chain = This drop leaves more merges undone.
fruit-why-buries-fruit = This drop buries smaller fruit.
fruit-why-parts-pair = This drop parts a pair.
fruit-why-falls-in-gap = This fruit ends up under bigger ones.
fruit-why-strands-fruit = This fruit lands far from its own size.
fruit-why-piles-high = This fruit lands high on the pile.
fruit-why-piles-to-line = This drop piles up to the line.
fruit-why-better-merges = There, it makes a merge.
fruit-why-better-chain = There, it sets off a chain of { $count }.
fruit-why-stays-low = There, it stays low.
fruit-why-keeps-open = There, smaller fruit stay in reach.
fruit-why-keeps-pair = There, the pair can still meet.
fruit-why-stays-in-reach = There, it stays in reach.
fruit-why-joins-kin = There, it lies by fruit near its size.

fruit-slip-misses-merge = Missing merges
fruit-slip-misses-chain = Missing chains
fruit-slip-buries-fruit = Burying small fruit
fruit-slip-parts-pair = Parting pairs
fruit-slip-falls-in-gap = Dropping into gaps
fruit-slip-strands-fruit = Stranding fruit
fruit-slip-piles-high = Piling high
fruit-slip-piles-to-line = Reaching the line
