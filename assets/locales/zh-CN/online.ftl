# Model-translated from en/online.ftl.

## Choosing a server and a room

online = 联机
online-title = 联机游戏
online-server = 服务器
online-server-question = 服务器地址或链接
online-enter-address = 输入地址
online-no-server = 没有公共服务器。请输入朋友的链接或服务器地址。
online-not-contacted = 在你选择之前，不会向此服务器发送任何内容。
online-connect = 连接
online-connecting = 正在连接…
online-reconnecting = 正在重连
online-held = 正在重连 · { $time }
online-ping = { $millis } ms
online-make = 创建房间
online-make-help = 再把链接发给朋友
online-with-friends = 和朋友
online-make-for = 创建{ $game }房间
online-join = 加入
online-join-by-code = 用代码或链接加入
online-code-question = 房间代码或链接
online-rooms = 公开房间
online-no-rooms = 现在没有公开房间。
online-seats = { $players }/{ $most }
online-name-question = 你的名字
online-host = 用这台电脑开服
online-host-stop = 停止开服
online-hosting = 正在 { $address } 为本地网络开服
online-closing = 服务器即将关闭。正在进行的比赛可以打完。

## Leaderboards and ranked runs

boards = 排行榜
boards-rank = 名次
boards-player = 玩家
boards-period = 时段
boards-day = 今天
boards-week = 本周
boards-all = 总榜
boards-loading = 加载中…
boards-empty = 还没有成绩，来拿第一吧。
ranked = 排位
ranked-play = 开始排位
ranked-pause = 请在 { $seconds } 秒内继续 · 还可暂停 { $pauses } 次
ranked-checking = 服务器正在重放这一局…
ranked-unheard = 连接已断开，请在排行榜上查看结果。
ranked-placed = 已上榜：{ $places }
ranked-stands = 最佳成绩不变：{ $places }
ranked-place-day = 今天第 { $rank }
ranked-place-week = 本周第 { $rank }
ranked-place-all = 总榜第 { $rank }
ranked-not = 未上榜：{ $cause }
ranked-lost = 这一局将作为本地对局继续：{ $cause }

## Quick matches

quick = 快速对战
quick-help = 与等级分相近的对手
quick-find = 开始匹配
quick-find-for = 匹配{ $game }对手
quick-searching = 正在匹配 { $time }
quick-bot = 机器人（不计分）
quick-bot-offered = 还没有对手。可以在联机界面与机器人对战（不计分）。
quick-rated = 你的等级分现在是 { $rating }（{ $change }）

## The player

profile = 个人资料
profile-rating = 等级分
profile-matches = 最近对战
profile-no-matches = 快速对战的结果会显示在这里。
profile-won = 胜
profile-lost = 负
profile-drawn = 平
profile-gone = 已删除的玩家
profile-rename = 换个名字
profile-move = 在其他设备上使用
profile-move-help = 在另一台设备的个人资料中输入此代码。{ $minutes } 分钟内有效，只能用一次。请不要给别人看。
profile-claim = 输入代码
profile-claim-question = 代码（将替换此设备上的玩家）
profile-moved = 此设备现在使用同一个玩家。
profile-export = 导出我的数据
profile-delete = 删除我的数据
profile-delete-help = 服务器将删除你在所有设备上的名字、排位成绩、等级分和对战记录，无法恢复。此设备上的回放会保留。
profile-delete-confirm = 全部删除
profile-deleted = 服务器已删除你的全部数据。

## A room

room-title = { $name }的房间
room = 房间
room-ping = 延迟
room-is-ready = 准备
room-no-handicap = 无
room-code = 房间代码
room-copy-link = 复制链接
room-copy-code = 复制代码
room-players = 玩家
room-watching = { $count } 人观看
room-you = 你
room-host = 房主
room-watcher = 观看中
room-add-bot = 添加机器人
room-remove = 移除
room-handicap = 让分
room-emotes = 表情
room-first-to = 先胜局数
room-kind = 玩法
room-who-can-join = 谁能加入
room-by-code = 用代码
room-anyone = 任何人
room-rules-usual = 默认
room-rules-custom = 自定义
room-setup = 设置文件
room-needs = 至少需要 { $count } 人
room-too-many = 最多 { $count } 人
room-ready-count = { $ready }/{ $count } 人已准备
room-start = 开始比赛
room-ready = 准备好了
room-unready = 取消准备
room-practise = 练习
room-practice-help = 比赛开始前先练习
room-just-watch = 只观看
room-take-seat = 参加比赛
room-leave = 离开房间
room-leave-short = 离开
room-back = 返回房间

emote-hello = 你好
emote-good-game = 打得好
emote-wow = 哇
emote-laugh = 哈哈
emote-cry = 不好
emote-think = 想想
emote-fire = 火力全开
emote-heart = 喜欢

## A match

match-kind-race = 竞速
match-kind-battle = 对战
match-kind-shared = 同场
match-people = 人数
match-bots = 机器人
match-here-help = 两人可共用键盘，其他人各需一个手柄。
match-remaining = 剩余 { $count } 人
match-sent = 已发送
match-knock-outs = K.O.
match-target = 目标
match-target-random = 随机
match-target-attackers = 反击
match-target-leader = 第一名
match-target-weakest = 最弱者
match-knocked-out = K.O.
match-out = 出局
match-left = 已离开
match-finished = 完成
match-place-st = 第{ $place }名
match-place-nd = 第{ $place }名
match-place-rd = 第{ $place }名
match-place-th = 第{ $place }名
match-seat = 视角
match-watching = 正在观看{ $name }
match-goes-on = 比赛仍在进行
match-stop = 结束比赛
match-stop-short = 结束比赛
match-you-win = 你赢了！
match-won = { $name }获胜！
match-series-won = { $name }赢得系列赛！
match-over = 比赛结束
match-won-together = 合作获胜！
match-lost-together = 全员倒下
match-stopped = 比赛已中止
match-too-costly = 这些规则超出了服务器的限制
match-rematch = 再来一局
match-rematch-count = { $ready }/{ $count } 人想再来一局
match-next = { $seconds } 秒后开始下一局
match-placed = { $place }，共 { $count } 人

## Generated names

generated-name = { $trait }{ $fruit }
trait-bold = 大胆
trait-brave = 勇敢
trait-bright = 明亮
trait-calm = 平静
trait-clever = 机智
trait-cool = 酷酷
trait-eager = 热心
trait-fair = 公正
trait-gentle = 温和
trait-happy = 快乐
trait-jolly = 开心
trait-keen = 机敏
trait-kind = 好心
trait-lucky = 好运
trait-merry = 欢乐
trait-mighty = 大力
trait-nimble = 灵活
trait-proud = 自信
trait-quick = 飞快
trait-quiet = 安静
trait-shy = 内向
trait-sleepy = 爱睡
trait-sunny = 阳光
trait-wise = 多智
