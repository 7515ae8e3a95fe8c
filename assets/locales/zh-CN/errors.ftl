# Model-made. en/errors.ftl says how these are used.

## Places

cause-file-and-line = { $file } 第{ $line }行
cause-line = 第{ $line }行
cause-level = 第{ $number }关

## Files

cause-no-home = 没有可用于保存的主文件夹
cause-set-home = 请用 PENTACADE_HOME 指定一个
cause-unreadable = 无法读取
cause-unwritable = 无法写入
cause-cannot-read = 无法读取 `{ $path }`
cause-no-file = 没有名为 `{ $path }` 的文件或内置内容
cause-os-error = 系统错误 { $code }
cause-not-found = 找不到文件或文件夹
cause-not-found-anywhere = 找不到
cause-not-found-windows = 找不到 ({ $thing })
cause-denied = 没有权限
cause-denied-windows = 没有权限
cause-disk-full = 空间不足
cause-read-only = 文件系统为只读
cause-is-folder = 是一个文件夹
cause-is-folder-system = 是一个文件夹
cause-not-folder = 不是文件夹
cause-too-large = 超过了1 MB的上限
cause-not-utf8 = 不是UTF-8文本
cause-save-utf8 = 请保存为UTF-8

## TOML

cause-backslash = 双引号内的 `\` 会被当作转义
cause-use-slash = 请用 `/` 书写路径
cause-curly-quote = 含有弯引号
cause-straight-quote = 请使用直引号 "
cause-comma = 数字中有逗号
cause-write-number = 数字请写成 0.5 或 1000，列表请写成 [1, 2]
cause-expected = { $what }，应为 { $why }
cause-expected-alone = 应为 { $what }
cause-duplicate-key = 键重复
cause-unquoted-string = 字符串必须加引号
cause-unexpected-key = 有多余的键或值
cause-unexpected = 有多余的内容: { $what }
cause-no-value = 键没有值
cause-unclosed = { $what }没有闭合
cause-missing = 缺少{ $what }
cause-extra = 有多余的内容: { $what }
cause-invalid = { $what }无效
cause-empty-key = 键不能为空
cause-unknown-field = 没有名为 `{ $name }` 的键
cause-missing-field = 缺少键 `{ $name }`
cause-duplicate-field = 键 `{ $name }` 重复
cause-unknown-variant = 没有名为 `{ $name }` 的值
cause-invalid-length = 长度{ $length }无效
cause-found-string = 得到字符串 "{ $text }"
cause-found-integer = 得到整数 `{ $number }`
cause-found-float = 得到小数 `{ $number }`
cause-found-boolean = 得到 `{ $value }`

## Keys and values

cause-range = 必须在{ $least }到{ $most }之间，不能是{ $value }
cause-list-length = 列表的长度{ $what }
cause-out-of-range = `{ $number }` 超出范围
cause-one-of = 必须是 { $names } 之一
cause-one-of-not = 必须是 { $names } 之一，不能是 `{ $value }`
cause-must-be = 必须是{ $what }，不能是 `{ $value }`
cause-speed = 必须是25、50、75或100，不能是{ $percent }
cause-twice = 被指定了两次
cause-unknown-key = 未知的键
cause-keys-are = { $game } 的键有 { $keys }
cause-no-handling = { $game } 没有这项操作设置
cause-handling-not-taken = 此程序不支持这项操作设置
cause-no-game = 没有名为 `{ $name }` 的游戏
cause-games-are = 游戏有 { $names }
cause-no-mode = { $game } 没有 `{ $name }` 模式
cause-modes-are = 模式有 { $names }
cause-not-whole = `{ $text }` 不是整数
cause-tick-past = 第{ $tick }刻已经过去
cause-earliest-tick = 最早只能更改第{ $tick }刻

## Replays

cause-the-replay = 此回放{ $what }
cause-not-replay = 不是Pentacade的回放
cause-truncated = 不完整
cause-ends-early = 缺少最后的部分
cause-altered = 已损坏或被改动
cause-checksum = 校验和不符
cause-damaged = 已损坏
cause-newer-format = 来自更新的Pentacade (格式{ $found }，此版本只支持{ $known })
cause-newer-rules = 来自更新的Pentacade (规则第{ $found }版，此版本为第{ $known }版)
cause-past-limit = 超过了上限 ({ $what })
cause-past-budget = 超过了运算量上限{ $budget }
cause-lift-budget = 可用 `pentacade-cli verify --max-work unlimited` 解除
cause-other-game = 属于这里没有的游戏
cause-bad-setup = 其设定无法游玩
cause-unverified = 未通过验证
cause-astray = 到第{ $tick }刻时状态与记录不符
cause-false-claim = 文件头中的{ $what }有误
cause-player-count = 玩家人数有误
cause-handling-order = 操作设置的顺序有误
cause-handling-player = 含有不存在的玩家的操作设置
cause-handling-late = 含有结束之后的操作设置
cause-checkpoints = 检查点数量不符
cause-input-late = 含有结束之后的输入
cause-input-player = 含有不存在的玩家的输入
cause-action = 含有未知的动作
cause-input-kind = 含有未知类型的输入
cause-trailing-bytes = 末尾有多余的数据
cause-unpacked-size = 解压后的大小不符
cause-corrupt = 压缩数据已损坏
cause-format-zero = 格式版本为0
cause-recording-short = 记录过早结束
cause-recording-number = 记录中的数字过大

## Blocks

cause-empty-board = 得到的是空棋盘
cause-first-page = 只使用第一页的地形，而其内容都在方块或后面的页中
cause-fumen-version = 开头没有 `v115@` 或 `v110@`
cause-fumen-versions = 无法读取其他版本
cause-fumen-digit = 第{ $place }个字符 `{ $character }` 不是fumen字符
cause-fumen-short = 在第{ $place }个字符之后、某页的{ $what }中被截断
cause-fumen-kind = 第{ $place }个字符处的格子类型未知
cause-fumen-overrun = 第{ $place }个字符处的格子超出了地形
cause-rival-undo = 有 `rival` 时 `undo` 必须为 false
cause-rival-goal = 有 `rival` 时 `goal_lines` 必须为0
cause-rival-dig = 有 `rival` 时 `dig_rows` 必须为0
cause-rival-time = 有 `rival` 时 `time_limit_ms` 必须为0
cause-dig-goal = 有 `dig_rows` 时 `goal_lines` 必须为0
cause-classic-gravity = 经典 `style` 靠 `gravity` 锁定方块，必须开启
cause-queue-length = 有{ $length }个方块，上限为{ $most }个
cause-queue-letter = 第{ $place }个字符 `{ $letter }` 不是 I, O, T, L, J, S, Z 之一

## Cubes

cause-floor-outside = 第{ $row }行第{ $column }列在{ $size }的井之外
cause-set-size = 请设置 `size`
cause-floor-character = 第{ $row }行第{ $column }列有{ $what }
cause-draw-floor = 请用 `#` 和空格或 `.` 绘制，或指定 { $names } 之一
cause-floor-closed = 没有开放的格子
cause-draw-open = 请用 `#` 绘制
cause-piece = 方块 `{ $name }`
cause-piece-slice = 方块 `{ $name }` 第{ $slice }层
cause-piece-cell = 方块 `{ $name }` 第{ $slice }层第{ $row }行第{ $column }列
cause-piece-of-set = 方块组 `{ $set }` 中的方块 `{ $name }`
cause-long-name = 名称超过了{ $limit }个字符的上限
cause-has-tab = 含有制表符
cause-has-character = 含有未知字符 `{ $character }` (U+{ $code })
cause-draw-piece = 请用 `#`、一个 `o` 以及空格或 `.` 绘制
cause-piece-empty = 方块是空的
cause-draw-cubes = 请用 `#` 和一个 `o` 绘制
cause-no-pivot = 方块没有旋转中心
cause-draw-pivot = 请把中心的立方体画成 `o`
cause-two-pivots = 方块有两个旋转中心
cause-one-pivot = 只能有一个 `o`
cause-many-cubes = 立方体超过了{ $limit }个的上限
cause-piece-large = 方块为{ $piece }，任何朝向都放不进{ $well }的井
cause-piece-floor = 任何朝向都放不进井底
cause-open-floor = 请扩大井底，或选择其他 `pieces`
cause-larger-well = 请换用其他方块，或加大 `size`、`width`、`depth`、`height`
cause-many-pieces = 方块超过了{ $limit }个的上限
cause-set-empty = 方块组是空的
cause-start-piece = 每个方块请以 `[[piece]]` 开头
cause-pieces-named = 必须是方块本身，而不是名称 `{ $name }`
cause-built-in-sets = 内置方块组有 { $names }
cause-size = 必须是 [宽, 深, 高]

## Snake

cause-many-portals = 传送门最多{ $limit }对
cause-is-wall = { $cell } 是墙
cause-is-portal = { $cell } 是传送门
cause-off-board = { $cell } 在{ $size }的棋盘之外
cause-portals-touch = { $cell } 的传送门紧挨着另一个传送门
cause-no-room = 没有放食物的位置
cause-cell-twice = { $cell } 被指定了两次
cause-cell-snake = { $cell } 上有蛇
cause-cell = 格子是 [x, y] 两个数
cause-symbol = `{ $symbol }` 没有含义
cause-symbols = 请用 `.` 地面、`#` 墙、`@` 头、`o` 身体、`*` 食物和 `1` 到 `9` 传送门
cause-row-length = 每行须有{ $least }到{ $most }格，不能是{ $count }格
cause-row-uneven = 此行有{ $count }格，而第一行有{ $width }格
cause-many-rows = 关卡最多{ $most }行
cause-few-rows = 关卡至少需要2行
cause-portal-pair = 传送门{ $digit }必须出现两次
cause-no-head = 没有蛇头 `@`
cause-two-heads = 有第二个蛇头 `@`
cause-forks = 蛇身分叉或碰到了自己
cause-stray-body = 有一个 `o` 没有连在蛇身上
cause-no-body = 蛇头后面需要一个 `o`
cause-level-name = 必须是关卡编号或加引号的文件路径
cause-comment = `#` 表示墙，关卡中的注释以 `;` 开头
cause-key-equals = 值的前面需要 `=`，例如 `goal = 10`
cause-no-goal = 缺少目标长度
cause-add-goal = 请添加一行，例如 `goal = 20`
cause-level-keys = 关卡的键有 goal, edges
cause-needs-rival = 需要 `rival`
cause-start-blocked = { $cell } 是蛇的起点
cause-move-it = 请移开它，或指定 `body`
cause-level-size = 关卡规定此值为{ $size }
cause-own-size = 关卡自带尺寸，只有 `maze` 模式不设尺寸
cause-portal-pairs = 传送门须成对出现，例如 [[2, 2], [9, 9]]
cause-not-next = { $behind } 与 { $cell } 不相邻
cause-short-snake = 蛇需要一个头和至少一格身体

## Fruit

cause-weights = 至少要有一个大于0
cause-springs = 弹簧模型中中心高过罐口即失败，drop_lift 和 danger_depth 必须为0
cause-tier = 没有第{ $number }级
cause-tiers-are = 等级为1到{ $count }
cause-not-number = { $value } 不是数字
cause-outside-jar = { $value } 在罐子之外
cause-tier-fits = 这一级可放在{ $least }到{ $most }之间

## Sword

cause-no-wave = 至少需要一波
cause-enemy-key = 只有敌人才有这个键
cause-has-count = { $what }数量为{ $count }
cause-limit-is = 上限为{ $limit }
cause-clip-empty = 动作片段是空的
cause-needs-frame = 至少需要一帧
cause-dodges = 始终在闪避，永远无法被击中
cause-needs-blade = 连击要用到它，必须指定
cause-harmless = 没有任何一帧会攻击，波次无法结束
cause-pillar-gap = 距墙或其他柱子只有{ $gap }，而最宽的角色需要{ $widest }
cause-name = 名称须为1到{ $limit }个ASCII字母、数字、- 或 _，不能是 `{ $name }`
cause-unknown-name = 没有名为 `{ $name }` 的{ $what }
cause-file-has = 文件中有 { $names }
cause-wave-empty = 这一波没有敌人
cause-wave-large = 算上分裂共{ $total }个敌人，超过了{ $limit }个的上限
cause-splits-many = 产生的敌人超过了{ $limit }个的上限
cause-splits-for-ever = 会无限分裂，波次无法结束
cause-unread = `{ $name }` 尚未读取

## Servers and rooms

cause-no-server = 尚未选择服务器
cause-give-address = 请输入地址或房间链接
cause-wrong-address = `{ $text }` 不是服务器地址或链接
cause-wrong-code = `{ $text }` 不是房间代码（例如 KQ7M-3XPD）
cause-unreachable = 无法连接服务器
cause-no-answer = 没有响应
cause-page-unanswered = 没有响应，或不允许此页面连接
cause-page-insecure = https 页面只能连接 https 服务器
cause-hung-up = 连接已关闭
cause-not-listening = 该地址上没有服务
cause-no-route = 网络不通
cause-foreign = 那不是 Pentacade 服务器
cause-garbled = 服务器使用的不是 Pentacade 协议
cause-other-protocol = 服务器的 Pentacade 版本不同（协议 { $server }，本机为 { $client }）
cause-other-revision = 服务器的 Pentacade 版本不同（规则 { $server }，本机为 { $client }）
cause-malformed-message = 消息格式有误
cause-large-message = 消息超过了 { $most } 字节的上限
cause-frequent-messages = 消息超过了每秒 { $most } 次的上限
cause-frequent-presses = 按键超过了每秒 { $most } 次的上限
cause-frequent-moves = 操作超过了每秒 { $most } 次的上限
cause-out-of-turn = 消息的顺序不对
cause-future = 收到了未来时刻的输入
cause-unread-data = 未读数据超过了 { $most } 字节的上限
cause-no-such-room = 没有这个代码的房间
cause-wrong-codes = 此地址输错代码超过了每分钟 { $most } 次的上限
cause-many-sockets = 此地址的连接已达 { $most } 个的上限
cause-many-rooms = 此地址的房间已达 { $most } 个的上限
cause-room-full = 房间已满
cause-removed = 房主已将你移出房间
cause-replaced = 你的位置已在另一个窗口中使用
cause-silent = 长时间没有响应，你的位置已取消
cause-closing = 服务器正在关闭
cause-client-astray = 你的游戏与服务器一直不一致
cause-server-fault = 服务器出错
cause-try-again = 请重试
cause-not-host = 只有房主可以这样做
cause-match-on = 比赛正在进行
cause-too-few = 这场比赛至少需要 { $count } 人
cause-too-many-players = 这场比赛最多 { $count } 人
cause-many-bots = 机器人已达 { $most } 个的上限
cause-large-rules = 规则超过了 { $most } 字节的上限
cause-costly-rules = 规则超过了服务器每刻 { $most } 的计算量上限
cause-bad-name = 名字须为 1 到 { $most } 个可见字符
cause-no-typed-names = 此服务器不允许自定义名字
cause-no-show = 对手没有进入
cause-no-database = 服务器的数据库出错，但房间仍可使用
cause-no-such-run = 服务器上已没有这一局
cause-sealed = 玩过今天的每日挑战后才能观看
cause-daily-spent = 今天的机会已经用完
cause-no-such-code = 代码错误、已使用或已过期
cause-behind = 比服务器的时间慢
cause-ahead = 比服务器的时间快
cause-out-of-order = 输入的顺序不对
cause-many-pauses = 暂停超过 { $most } 次
cause-long-pause = 暂停超过 { $most } 秒
cause-long-run = 时长超过 { $most } 秒的上限
cause-large-run = 输入超过 { $most } 字节的上限
cause-costly-run = 检查超过 { $most } 秒的上限
cause-differs = 服务器上的结果不同
cause-not-won = 此模式只记录达成目标的对局
cause-busy = 服务器太忙，无法检查
cause-not-stored = 服务器无法保存
cause-cut = 连接已断开
cause-watched = 结束前打开了回放
cause-run-number = `{ $text }` 不是对局的编号
cause-not-ranked = `{ $name }` 没有排行榜
cause-ranked-modes = 有排行榜的模式是 { $names }
cause-no-ranked-mode = 此游戏没有排行榜
cause-no-quick-match = 此游戏没有快速对战
cause-extra-world = 多了一个世界
cause-stray-attack = 不是对战却含有攻击
cause-empty-attack = 有一次攻击没有强度
cause-wrong-contest = 对局的信息不一致
cause-match-format = 格式 1 不能保存多人对局
cause-no-such-action = { $game } 没有这个操作
cause-cannot-race = { $rules } 不能竞速
cause-race-of-one = 竞速只能使用单人规则
cause-cannot-battle = { $rules } 没有攻击，不能对战
cause-cannot-share = { $rules } 不能让这么多人一起玩

## Terms, which are translated only inside a cause

term-whole = 整数
term-number = 数字
term-boolean = true 或 false
term-string = 字符串
term-list = 列表
term-table = 表
term-struct = 表 ({ $name })
term-found-list = 得到列表
term-found-table = 得到表
term-one-of = { $names } 之一
term-either = `{ $one }` 或 `{ $other }`
term-edges = `walls` 或 `wrap`
term-a-length = 长度
term-pieces-key = 方块组名称、文件路径或方块列表
term-rules-key = 规则文件的名称或规则表
term-type = 类型
term-value = 值
term-array = 列表
term-array-table = 表头
term-header = 表头
term-inline-table = 表
term-basic-string = 字符串
term-literal-string = 字符串
term-long-string = 多行{ $what }
term-key = 键
term-content = 字符
term-zero = 开头的0
term-quote = 开头的引号
term-comma-between = 逗号 ({ $things })
term-comma-in = { $what }中的逗号
term-newline = 换行或 `#`
term-setup-bytes = 回放的设定8 MB
term-setup-values = 回放的设定1,000,000个值
term-inputs = 每刻131,072个输入
term-file-bytes = 回放文件16 MB
term-body-bytes = 解压后的回放32 MB
term-header-bytes = 回放的文件头16 KB
term-hours = 游戏时间24小时
term-revision = 规则版本
term-tick-rate = 刻速率
term-rules = 规则
term-ranking = 排名方式
term-length = 长度
term-status = 结果
term-score = 得分
term-hash = 最终哈希值
term-field = 地形
term-piece = 方块
term-comment = 注释
term-tab = 制表符
term-character = 未知字符 `{ $character }` (U+{ $code })
term-attacks = 攻击
term-blows = 招式
term-characters = 字符
term-frames = 帧
term-pillars = 柱子
term-waves = 波次
term-entries = 条目
term-clip = 动作片段
term-enemy = 敌人
term-match-kind = 对局类型
