# Model-translated from en/fruit.ftl.

fruit = 水果
fruit-rules = 两个相同的水果相碰，就会合成更大的一种。水果持续超过警戒线则游戏结束。

fruit-mode-orchard = 果园
fruit-mode-orchard-help = 一路合成，直到西瓜
fruit-mode-rush = 限时
fruit-mode-rush-help = 争分夺秒，连锁让得分翻倍
fruit-mode-versus = 对战
fruit-mode-versus-help = 发送石头，比对手坚持更久
fruit-mode-versus-rules = 大合成和连锁会送出石头。在石头旁合成两次即可打碎它。先溢出的一方落败。
fruit-mode-puzzles = 谜题
fruit-mode-puzzles-help = 二十个罐子，各有目标
fruit-mode-classic = 经典
fruit-mode-classic-help = 六种水果，简单的弹簧物理

fruit-option-minutes = 分钟
fruit-option-rival = 对手
fruit-option-rival-bot = 电脑
fruit-option-rival-person = 玩家
fruit-option-strength = 电脑等级
fruit-option-rounds = 获胜局数
fruit-option-puzzle = 谜题

fruit-control-left = 向左瞄准
fruit-control-right = 向右瞄准
fruit-control-drop = 投放
fruit-mouse = 鼠标：指向瞄准，单击放下。
fruit-aim = 瞄准

fruit-danger = 危险
fruit-biggest = 最大
fruit-growth = 合成顺序
fruit-drops = 投放
fruit-merges = 合成
fruit-multiplier = 连锁
fruit-times = ×{ $times }

fruit-name-1 = 樱桃
fruit-name-2 = 草莓
fruit-name-3 = 葡萄
fruit-name-4 = 橘子
fruit-name-5 = 橙子
fruit-name-6 = 苹果
fruit-name-7 = 梨
fruit-name-8 = 桃子
fruit-name-9 = 菠萝
fruit-name-10 = 甜瓜
fruit-name-11 = 西瓜

fruit-end-full = 罐子满了！
fruit-end-time = 时间到！

## Versus

fruit-you = 你
fruit-incoming = 来袭的石头
fruit-stones-none = 无
fruit-stones-in-drops = { $count } 步后
fruit-stones-in-seconds = { $count } 秒后
fruit-stones-now = 来了！
fruit-sent = 发送的石头
fruit-sends = 发送 { $count }
fruit-cancels = 挡下 { $count }

## Puzzles

fruit-all-puzzles = 全部谜题
fruit-chapter-pairs = 配对
fruit-chapter-chains = 连锁
fruit-chapter-stones = 石头
fruit-chapter-harvest = 大果实
fruit-goal = 目标
fruit-goal-make = 合成{ $fruit }
fruit-goal-leave = 最多留下 { $count } 个水果
fruit-goal-chain = 一步完成 { $count } 连锁
fruit-goal-break = 打破 { $count } 块石头
fruit-star-drops = { $count } 步以内
fruit-queue = 投放顺序
fruit-in-jar = 水果
fruit-broken = 已打破
fruit-stars = 星级
fruit-control-hint = 提示
fruit-no-hint = 重来后可从头查看提示
fruit-end-solved = 完成！
fruit-end-out-of-fruit = 水果用完了

fruit-option-puzzle-1 = 成双
fruit-option-puzzle-1-tip = 把水果投到相同的水果上，并看看下一个是什么。
fruit-option-puzzle-2 = 先放一边
fruit-option-puzzle-2-tip = 第一个水果用不上，把它放到不挡路的地方。
fruit-option-puzzle-3 = 自己配对
fruit-option-puzzle-3-tip = 罐子里没有葡萄，就在橘子旁边配成一对。
fruit-option-puzzle-4 = 整理
fruit-option-puzzle-4-tip = 每投一次多一个，每合成一次少一个，先算一算。
fruit-option-puzzle-5 = 一个就够
fruit-option-puzzle-5-tip = 只需要一个葡萄，别让另一个挡路。
fruit-option-puzzle-6 = 一级一级
fruit-option-puzzle-6-tip = 每个水果都连着大一级的，一次合成就能连到底。
fruit-option-puzzle-7 = 少了一级
fruit-option-puzzle-7-tip = 先把橙子放到缺少的位置，再开始连锁。
fruit-option-puzzle-8 = 从下往上
fruit-option-puzzle-8-tip = 从大到小放好，用最后一个开始连锁。
fruit-option-puzzle-9 = 先别急
fruit-option-puzzle-9-tip = 合成得太早，连锁就会少一次。
fruit-option-puzzle-10 = 越堆越高
fruit-option-puzzle-10-tip = 让每个水果碰到前一个，并给下一个留出位置。
fruit-option-puzzle-11 = 两次打破
fruit-option-puzzle-11-tip = 在石头旁边合成两次，就能打破它。
fruit-option-puzzle-12 = 去掉中间
fruit-option-puzzle-12-tip = 去掉中间的东西，两个苹果就会自己相碰。
fruit-option-puzzle-13 = 一排石头
fruit-option-puzzle-13-tip = 一次合成会打到旁边所有的石头，连锁的每一次也是。
fruit-option-puzzle-14 = 推一把
fruit-option-puzzle-14-tip = 先在上面那个梨的下方合成，再推它一把。
fruit-option-puzzle-15 = 采石场
fruit-option-puzzle-15-tip = 水果越大，打到的石头越多，所以先把苹果放好。
fruit-option-puzzle-16 = 顺序不对
fruit-option-puzzle-16-tip = 橙子排在两个橘子之间，别让它把它们分开。
fruit-option-puzzle-17 = 以小动大
fruit-option-puzzle-17-tip = 把小水果合成得大一点，就能让苹果落下来。
fruit-option-puzzle-18 = 甜瓜之塔
fruit-option-puzzle-18-tip = 一级一级往上堆，别让顶部超过线。
fruit-option-puzzle-19 = 连起来
fruit-option-puzzle-19-tip = 要用梨把苹果和桃子连起来。
fruit-option-puzzle-20 = 消失的西瓜
fruit-option-puzzle-20-tip = 两个西瓜会一起消失，所以要在另一个到来前合成一个。

## Review

fruit-why-lands = 落下后没有合成。
fruit-why-merges = 完成了一次合成。
fruit-why-chain = 引发{ $count }连锁。
fruit-why-big-merge = 合成了两个大水果。
fruit-why-misses-merge = 这一投错过了合成。
fruit-why-misses-chain = 这一投本可以合成更多。
fruit-why-buries-fruit = 这一投压住了小水果。
fruit-why-parts-pair = 这一投隔开了一对水果。
fruit-why-falls-in-gap = 这个水果掉到了大水果下面。
fruit-why-strands-fruit = 这个水果远离了大小相近的水果。
fruit-why-piles-high = 这个水果堆得太高。
fruit-why-piles-to-line = 这一投堆到了危险线。
fruit-why-better-merges = 放在这里，可以合成。
fruit-why-better-chain = 放在这里，可以引发{ $count }连锁。
fruit-why-stays-low = 放在这里，位置更低。
fruit-why-keeps-open = 放在这里，不会挡住小水果。
fruit-why-keeps-pair = 放在这里，那一对仍能相遇。
fruit-why-stays-in-reach = 放在这里，之后仍能合成。
fruit-why-joins-kin = 放在这里，靠近大小相近的水果。

fruit-slip-misses-merge = 错过合成
fruit-slip-misses-chain = 错过连锁
fruit-slip-buries-fruit = 压住小水果
fruit-slip-parts-pair = 隔开成对水果
fruit-slip-falls-in-gap = 掉进空隙
fruit-slip-strands-fruit = 远离同类
fruit-slip-piles-high = 堆得太高
fruit-slip-piles-to-line = 堆到危险线
