fruit = Fruit
fruit-rules = Two fruit alike that touch become the next size. The game ends when the pile stays over the line.

fruit-mode-orchard = Orchard
fruit-mode-orchard-help = Merge your way up to a watermelon
fruit-mode-rush = Rush
fruit-mode-rush-help = Against the clock, with chains that multiply
fruit-mode-classic = Classic
fruit-mode-classic-help = Six fruit on simple springs

fruit-option-minutes = Minutes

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
