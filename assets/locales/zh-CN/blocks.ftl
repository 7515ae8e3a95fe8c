# Model-translated from en/blocks.ftl.

blocks = 方块
blocks-rules = 填满一行即可消除。一次消四行、T旋和连续消除得分最高。方块堆到顶部则游戏结束。

blocks-mode-marathon = 马拉松
blocks-mode-marathon-help = 速度越来越快，消除150行
blocks-mode-sprint = 竞速
blocks-mode-sprint-help = 以最快速度消除40行
blocks-mode-ultra = 限时
blocks-mode-ultra-help = 两分钟内挑战最高分
blocks-mode-dig = 挖掘
blocks-mode-dig-help = 一路向下，挖穿垃圾行
blocks-mode-versus = 对战
blocks-mode-versus-help = 发送垃圾行，比对手坚持更久
blocks-mode-master = 大师
blocks-mode-master-help = 瞬间落底，冲向999级并获得段位
blocks-mode-zen = 悠闲
blocks-mode-zen-help = 没有终点，不会失败，想玩多久都行
blocks-mode-practice = 练习
blocks-mode-practice-help = 轻松练习：随时撤销，还有提示
blocks-mode-classic = 经典
blocks-mode-classic-help = 一个预览，无暂存，无踢墙

blocks-option-start_level = 起始等级
blocks-option-goal_lines = 行数
blocks-option-goal_lines-endless = 无尽
blocks-option-dig_rows = 行数
blocks-option-rival = 对手
blocks-option-rival-bot = 电脑
blocks-option-rival-person = 玩家
blocks-option-strength = 电脑等级
blocks-option-gravity = 重力
blocks-option-gravity-off = 关
blocks-option-gravity-on = 开
blocks-option-rounds = 获胜局数
blocks-option-attack = 攻击
blocks-option-attack-standard = 标准
blocks-option-attack-competitive = 竞技
blocks-option-garbage_messiness = 垃圾行混乱度（%）
blocks-option-previews = 预览数
blocks-option-hold = 暂存
blocks-option-hold-on = 开
blocks-option-hold-off = 关
blocks-option-spins = 旋转消除
blocks-option-spins-t = 仅T
blocks-option-spins-all = 全部
blocks-option-spins-all-mini = 全部算迷你
blocks-option-kicks = 踢墙
blocks-option-kicks-srs = SRS
blocks-option-kicks-srs-plus = SRS+
blocks-option-randomizer = 出块顺序
blocks-option-randomizer-bag-7 = 7个一包
blocks-option-randomizer-bag-14 = 14个一包
blocks-option-randomizer-history = 少重复
blocks-option-randomizer-reroll = 复古
blocks-option-randomizer-uniform = 完全随机
blocks-option-randomizer-pairs = 两种一组
blocks-option-stack = 已堆方块
blocks-option-stack-visible = 可见
blocks-option-stack-fading = 渐隐
blocks-option-stack-invisible = 隐形

blocks-control-left = 左移
blocks-control-right = 右移
blocks-control-soft-drop = 软降
blocks-control-hard-drop = 硬降
blocks-control-rotate-ccw = 左转
blocks-control-rotate-cw = 右转
blocks-control-rotate-180 = 旋转180°
blocks-control-hold = 暂存
blocks-control-undo = 撤销
blocks-control-redo = 重做
blocks-control-hint = 提示
blocks-control-copy = 复制fumen
blocks-control-paste = 粘贴fumen
blocks-move = 移动
blocks-rotate = 旋转
blocks-drop = 落下
blocks-undo-redo = 撤销/重做
blocks-undo-with = 堆满了！按 { $key } 撤销
blocks-undo-to-go-on = 堆满了！撤销后可继续

blocks-tuning-das_ms = 连移延迟 (DAS)
blocks-tuning-das_ms-value = { $value } ms
blocks-tuning-arr_ms = 连移间隔 (ARR)
blocks-tuning-arr_ms-value = { $value ->
        [0] 瞬间
       *[other] { $value } ms
    }
blocks-tuning-soft_drop_factor = 软降速度
blocks-tuning-soft_drop_factor-value = { $value ->
        [0] 瞬间
       *[other] { $value }×
    }
blocks-tuning-das_cut_ms = DAS打断延迟
blocks-tuning-das_cut_ms-value = { $value } ms
blocks-tuning-initial_rotation = 提前旋转
blocks-tuning-initial_hold = 提前暂存
blocks-tuning-safe_lock_ms = 防误硬降
blocks-tuning-safe_lock_ms-value = { $value ->
        [0] 关
       *[other] { $value } ms
    }
blocks-tuning-drop_gap_ms = 防连续硬降
blocks-tuning-drop_gap_ms-value = { $value ->
        [0] 关
       *[other] { $value } ms
    }
blocks-tuning-soft_drop_carries = 软降延续到下一块
blocks-familiar-colours = 常见的方块配色

blocks-lines = 行数
blocks-left = 剩余
blocks-pieces = 块数
blocks-pps = PPS
blocks-kpp = KPP
blocks-faults = 失误
blocks-attack = 攻击
blocks-incoming = 来袭

blocks-clear = { $lines ->
        [0] { "" }
        [1] 单消
        [2] 双消
        [3] 三消
       *[other] 四消！
    }
blocks-spin = { $shape }旋
blocks-mini-spin = 迷你旋
blocks-perfect = 全消！
blocks-back-to-back = 背靠背
blocks-combo = { $step }连击
blocks-level-up = 等级{ $level }

blocks-copied = 已将场地以fumen格式复制到剪贴板。

blocks-end-goal = 完成！
blocks-end-time = 时间到！
blocks-end-top = 堆到顶了！

blocks-apm = APM
blocks-grade = 段位
blocks-section-end = 目标
blocks-grade-up = 段位 { $grade }
blocks-swept = 重新开始

blocks-pieces-a-second = 每秒块数
blocks-attack-a-minute = 每分钟攻击
blocks-keys-a-piece = 每块按键
blocks-finesse = 极简操作
blocks-kind-plain = { $lines ->
        [1] 单消
        [2] 双消
        [3] 三消
       *[other] 四消
    }
blocks-kind-mini = { $lines ->
        [0] 迷你旋
        [1] 迷你单消
        [2] 迷你双消
        [3] 迷你三消
       *[other] 迷你四消
    }
blocks-kind-spin = { $lines ->
        [0] 旋转
        [1] 旋转单消
        [2] 旋转双消
        [3] 旋转三消
       *[other] 旋转四消
    }
blocks-perfect-clears = 全消
blocks-best-combo = 最高连击
blocks-best-back-to-back = 最高 B2B
blocks-split-lines = { $mark } 行
blocks-split-level = 等级 { $mark }
blocks-copy-run = 复制为 fumen
blocks-copy-run-done = 已复制为 fumen，每块一页。

blocks-control-copy-run = 复制整局
blocks-control-edit = 编辑器
blocks-control-solve = 寻找全消
blocks-editor = 编辑器
blocks-editor-board = 盘面
blocks-editor-page = 页
blocks-editor-brush = 画笔
blocks-editor-garbage = 垃圾块
blocks-editor-eraser = 橡皮
blocks-editor-paint = 涂色
blocks-editor-fill = 填满一行
blocks-editor-mirror = 镜像
blocks-editor-clear = 清空
blocks-editor-queue = 方块序列
blocks-editor-no-queue = 输入方块…
blocks-editor-queue-question = 方块序列，如 TIO 或 [S]TIO
blocks-editor-add = 添加 { $shape }
blocks-editor-pop = 删除最后一块
blocks-editor-copied = 已将各页复制为 fumen。
blocks-editor-play = 从这里开始
blocks-find = 寻找全消
blocks-find-help = 四行以内，可用暂存。
blocks-searching = 搜索中…
blocks-found = 找到了。翻页查看这 { $pieces } 块。
blocks-no-clear = 这些方块无法全消。
blocks-no-clear-high = 堆叠超过了四行。
blocks-no-clear-cells = 空格数与方块不符。
blocks-no-clear-pieces = 需要 { $needed } 块，已知的不够。

blocks-courses = 课程
