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
blocks-spin = T旋
blocks-mini-spin = 迷你T旋
blocks-perfect = 全消！
blocks-back-to-back = 背靠背
blocks-combo = { $step }连击
blocks-level-up = 等级{ $level }

blocks-copied = 已将场地以fumen格式复制到剪贴板。

blocks-end-goal = 完成！
blocks-end-time = 时间到！
blocks-end-top = 堆到顶了！
