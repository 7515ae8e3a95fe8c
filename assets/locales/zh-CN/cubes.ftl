# Model-translated from en/cubes.ftl.

cubes = 立方
cubes-rules = 填满一层即可消除。轮廓表示方块的落点。新方块放不下时游戏结束。

cubes-mode-standard = 标准
cubes-mode-standard-help = 5 × 5的场地，平面方块
cubes-mode-classic = 经典
cubes-mode-classic-help = 五种入门方块，其中一种是大块头
cubes-mode-tight = 狭窄
cubes-mode-tight-help = 3 × 3的场地，七种索玛方块
cubes-mode-wild = 狂野
cubes-mode-wild-help = 五格以内的全部41种形状
cubes-mode-practice = 练习
cubes-mode-practice-help = 没有重力：随时撤销，还有提示
cubes-mode-custom = 自定义
cubes-mode-custom-help = 自选场地、底面和方块

cubes-option-level = 起始等级
cubes-option-size = 大小
cubes-option-height = 高度
cubes-option-floor = 底面
cubes-option-floor-full = 完整
cubes-option-floor-cross = 十字
cubes-option-floor-ring = 环形
cubes-option-pieces = 方块
cubes-option-pieces-starter = 入门
cubes-option-pieces-flat = 平面
cubes-option-pieces-basic = 基础
cubes-option-pieces-extended = 扩展
cubes-option-randomizer = 顺序
cubes-option-randomizer-bag = 轮换
cubes-option-randomizer-uniform = 随机

cubes-control-left = 左移
cubes-control-right = 右移
cubes-control-forward = 移远
cubes-control-back = 移近
cubes-control-soft-drop = 软降
cubes-control-hard-drop = 硬降
cubes-control-rotate-x-back = 向里翻
cubes-control-rotate-x = 向外翻
cubes-control-rotate-z = 向左滚
cubes-control-rotate-z-back = 向右滚
cubes-control-rotate-y-back = 向左转
cubes-control-rotate-y = 向右转
cubes-control-undo = 撤销
cubes-control-redo = 重做
cubes-control-hint = 提示
cubes-control-view-left = 视角左转
cubes-control-view-right = 视角右转
cubes-control-look-down = 切换视图
cubes-pit = 俯视图
cubes-mouse = 用鼠标拖动可转动视角。
cubes-touch = 在画面上拖动可转动视角。
cubes-gamepad = 右摇杆可转动视角。
cubes-move = 移动
cubes-drop = 落下
cubes-view = 转视角
cubes-undo-redo = 撤销/重做
cubes-turn = 旋转
cubes-tip = 前翻
cubes-roll = 侧滚
cubes-spin = 平转

cubes-tuning-das_ms = 连移延迟
cubes-tuning-das_ms-value = { $value } ms
cubes-tuning-arr_ms = 连移间隔
cubes-tuning-arr_ms-value = { $value } ms
cubes-tuning-soft_drop_ms = 软降每层用时
cubes-tuning-soft_drop_ms-value = { $value } ms
cubes-tuning-safe_lock_ms = 防误硬降
cubes-tuning-safe_lock_ms-value = { $value ->
        [0] 关
       *[other] { $value } ms
    }
cubes-tuning-drop_gap_ms = 防连续硬降
cubes-tuning-drop_gap_ms-value = { $value ->
        [0] 关
       *[other] { $value } ms
    }
cubes-tuning-soft_drop_carries = 软降延续到下一块

cubes-layers = 层数
cubes-pieces = 块数
cubes-cubes = 格数
cubes-from-above = 俯视图
cubes-fill = 填充
cubes-fill-help = { $cubes }格消一层
cubes-holes-help = 被盖住的洞
cubes-clear = { $layers ->
        [1] 消层！
        [2] 双消！
        [3] 三消！
       *[other] { $layers }层齐消！
    }
cubes-empty = 全消！
cubes-level-up = 等级{ $level }
cubes-end = 场地满了！

cubes-viewer = 方块图鉴
cubes-viewer-set = 组合
cubes-viewer-piece = 方块
cubes-viewer-facts = { $cubes }格，{ $orientations }种朝向
cubes-viewer-slices = 切片（从下到上）
cubes-viewer-help = 把方块组文件拖到此窗口，或放进“pieces”文件夹。保存文件后会自动重新载入。
cubes-piece-solid = 立体 { $number }
cubes-piece-mirror = { $name }（镜像）
cubes-shape-bar = 长条
cubes-shape-corner = 拐角
cubes-shape-cube = 单块
cubes-shape-elbow = 弯头
cubes-shape-ell = L 形
cubes-shape-lump = 团块
cubes-shape-pair = 双块
cubes-shape-rod = 短条
cubes-shape-screw = 螺旋
cubes-shape-square = 方形
cubes-shape-tee = T 形
cubes-shape-tripod = 三叉
cubes-shape-zigzag = 之字形

cubes-why-tops-out = 这一块让下一块无处可放。
cubes-why-covers-hole = 这一块盖住了{ $count }个空格。
cubes-why-misses-clear = 已接近顶部，却没有消层。
cubes-why-shaft = 留下了难填的竖井。
cubes-why-tower = 这一块堆得太高。
cubes-why-piles-on-hole = 这一块压在了空洞上方。
cubes-why-new-layer = 下面还有空位，却放到了上一层。

cubes-slip-tops-out = 堆到顶部
cubes-slip-covers-hole = 盖住空格
cubes-slip-misses-clear = 错过消层
cubes-slip-shaft = 留下竖井
cubes-slip-tower = 堆得太高
cubes-slip-piles-on-hole = 压住空洞
cubes-slip-new-layer = 下层未填满

cubes-why-better-tucks = 塞进这里可以填上空洞。
cubes-why-better-digs = 放这里可以打开空洞。
cubes-why-better-clears = 放这里可以消除{ $count }层。
cubes-why-better-room = 放这里还能继续。
cubes-why-better-no-shaft = 放这里竖井更少。
cubes-why-better-low = 放这里更低。
cubes-why-better-off-hole = 放这里可以避开空洞。
cubes-why-better-clean = 放这里不会留下空洞。
cubes-why-better-fewer = 放这里盖住的空格更少。

cubes-why-empties = 全消！
cubes-why-escapes = 这次消层脱离了危险。
cubes-why-clears-many = 一次消除了{ $count }层！
cubes-why-tucks = 塞进去填上了空洞。
cubes-why-digs = 消层打开了空洞。

cubes-why-no-room = 已经没有地方可放了。
cubes-why-clears = 这一块消除了{ $count }层。
cubes-why-fair-cover = 盖住了{ $count }个空格，但还算合理。
cubes-why-low = 这一块没有增加高度。
cubes-why-clean = 这一块没有留下空洞。
cubes-ceiling = 快到顶了！

cubes-mode-versus = 对战
cubes-mode-versus-help = 消层，让对手的底部升高
cubes-option-rival = 对手
cubes-option-rival-bot = 电脑
cubes-option-rival-person = 玩家
cubes-option-strength = 电脑等级
cubes-option-rounds = 获胜局数
cubes-sent = 已发送
cubes-incoming = 来袭
cubes-sends = 发送 { $layers } 层！
cubes-cancels = 挡下 { $layers } 层！
cubes-surge = 加成
cubes-surged = 消层多发送 { $layers } 层！

cubes-mode-puzzles = 拼图
cubes-mode-puzzles-help = 填满 20 个形状，直到索玛立方体
cubes-mode-puzzles-rules = 把所有方块放进轮廓内。方块不会自动下落，可以更换或撤销。
cubes-option-puzzle = 拼图
cubes-all-puzzles = 全部拼图
cubes-chapter-turning = 转动
cubes-chapter-solids = 立体
cubes-chapter-figures = 图形
cubes-chapter-soma = 索玛
cubes-puzzle-goal = 用 { $pieces } 块填满形状
cubes-star-filled = 填满形状
cubes-star-undos = { $most ->
        [0] 不撤销
       *[other] 最多撤销 { $most } 次
    }
cubes-star-time = { $time } 以内
cubes-stars = 星
cubes-undos = 撤销
cubes-pieces-left = 剩余
cubes-to-fill = 待填
cubes-swap = 换块
cubes-sticks-out = 会超出形状
cubes-take-back = 这样无解，请撤销一块
cubes-swap-to = 请换成{ $piece }
cubes-solved = 完成！
cubes-why-fills-shape = 这一块完成了形状。
cubes-why-keeps-solution = 剩下的方块仍能填满形状。
cubes-why-in-shape = 这一块在形状之内。
cubes-why-dead-end = 放下这一块后就无解了。
cubes-why-already-dead-end = 之前的方块已经导致无解。
cubes-why-better-solves = 放这里仍然有解。
cubes-why-better-other-piece = 换一块放这里仍然有解。
cubes-slip-dead-end = 导致无解

cubes-option-puzzle-1 = 平移
cubes-option-puzzle-1-tip = 把方块移到形状上方，再落下。
cubes-option-puzzle-2 = 平转
cubes-option-puzzle-2-tip = 平转像转盘一样转动，方块仍然平放。
cubes-option-puzzle-3 = 前翻
cubes-option-puzzle-3-tip = 前翻把方块向前或向后翻转。
cubes-option-puzzle-4 = 侧滚
cubes-option-puzzle-4-tip = 侧滚把方块向左或向右转动。
cubes-option-puzzle-5 = 两步
cubes-option-puzzle-5-tip = 有的位置要连着转两次。
cubes-option-puzzle-6 = 拐角
cubes-option-puzzle-6-tip = 先找出三叉中心那一格的位置。
cubes-option-puzzle-7 = 小方块
cubes-option-puzzle-7-tip = 两个同向的螺旋能合成一个方块。
cubes-option-puzzle-8 = 镜像
cubes-option-puzzle-8-tip = 螺旋怎么转也不会变成镜像，先看清各放哪边。
cubes-option-puzzle-9 = 门
cubes-option-puzzle-9-tip = 方块下面不能全空，先换方块把两边立起来。
cubes-option-puzzle-10 = 长方体
cubes-option-puzzle-10-tip = 先放难放的方块，小的留到最后。
cubes-option-puzzle-11 = 三级
cubes-option-puzzle-11-tip = 不要盖住还空着的格子。
cubes-option-puzzle-12 = 高台
cubes-option-puzzle-12-tip = 先决定用哪一块做顶部。
cubes-option-puzzle-13 = 座位
cubes-option-puzzle-13-tip = 两边和后面只有一格宽，要先想好。
cubes-option-puzzle-14 = 井
cubes-option-puzzle-14-tip = 中间不能放，所以螺旋只能放在角上。
cubes-option-puzzle-15 = 平板
cubes-option-puzzle-15-tip = 用六块索玛方块，先放立体的。
cubes-option-puzzle-16 = 三层台
cubes-option-puzzle-16-tip = 从最高的一级开始，那里放得下立体方块。
cubes-option-puzzle-17 = 长座
cubes-option-puzzle-17-tip = 能放在两边的方块不多，先选好它们。
cubes-option-puzzle-18 = 空盒
cubes-option-puzzle-18-tip = 四边只有一格宽，从一个角开始。
cubes-option-puzzle-19 = 高山
cubes-option-puzzle-19-tip = 先选好顶部的方块，再从上往下想。
cubes-option-puzzle-20 = 索玛立方体
cubes-option-puzzle-20-tip = 每种解法里，T 形的长边都在立方体的一条边上。
