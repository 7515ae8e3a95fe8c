# Model-translated from en/fruit.ftl.

fruit = 水果
fruit-rules = 两个相同的水果相碰，就会合成更大的一种。水果持续超过警戒线则游戏结束。

fruit-mode-orchard = 果园
fruit-mode-orchard-help = 一路合成，直到西瓜
fruit-mode-rush = 限时
fruit-mode-rush-help = 争分夺秒，连锁让得分翻倍
fruit-mode-classic = 经典
fruit-mode-classic-help = 六种水果，简单的弹簧物理

fruit-option-minutes = 分钟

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
