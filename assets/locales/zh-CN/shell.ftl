# Model-translated from en/shell.ftl.

pentacade = Pentacade

## Buttons and labels

play = 开始
resume = 继续
paused = 已暂停
menu = 菜单
settings = 设置
reset = 重置
undo = 撤销
replay = 回放
replays = 回放
continue = 继续
new-run = 新游戏
open-file = 打开文件
saved-run = 存档
watch-bot = 观看电脑玩
game-and-mode = { $game } · { $mode }
place-of-count = { $number } / { $count }
watch-replay = 观看回放
on = 开
off = 关
ok = 确定
cancel = 取消
less = 减少
more = 增加
mode = 模式
game = 游戏
best = 最佳
score = 得分
time = 时间
level = 等级
next = 下个
points = +{ $points }
percent = { $value }%
player-number = 玩家{ $number }
bot = 电脑
rounds = 回合
round-number = 第 { $number } 回合
round-won = 本回合胜！
round-lost = 本回合负
countdown-ready = 准备！
countdown-waiting = 按方向开始
course-step = { $number }：{ $name }，{ $stars } / 3 星
more-rules = { $changed ->
        [0] 更多规则
       *[other] 更多规则 · { $changed }
    }
fewer-rules = 收起

## Hints

hint-choose = 选择
hint-change = 更改
hint-options = 选项
hint-back = 返回
hint-play-game = 玩{ $game }

## The first run, and the pause screen

rules = 规则
touch-swipe = 滑动来转向
touch-aim = 拖动瞄准，松手投放
touch-stick = 在任意位置拖动来移动
touch-buttons = 使用拇指下方的按钮
touch-alone = 第二位玩家需要键盘或手柄。触屏时将与电脑对战。
lesson-more = 暂停可查看全部操作

## Bests and results

best-none = 尚未游玩
best-none-short = –
best-unranked = 不计成绩
best-other-options = 此选项暂无记录
best-no-win = 尚未获胜
best-no-best = 暂无记录
best-daily = 每日最佳
best-known = 已知种子最佳
best-wins = { $wins }胜
results-new-best = 新纪录！
results-best = 最佳 { $best }
results-previous-best = 此前最佳 { $best }
results-best-known = 已知种子的最佳成绩 { $best }
results-best-daily = 每日挑战的最佳成绩 { $best }
results-top-known = 已知种子中的个人最佳
results-top-daily = 每日挑战中的个人最佳
results-daily = 每日挑战 { $date } · 连续 { $streak } 天
results-race-won = 你赢了比拼（对手 { $rival }）
results-race-lost = 对手赢了比拼（{ $rival }）
results-race-tied = 不分胜负（{ $rival }）
results-so-far = 累计{ $best }
results-assisted = 从回放接手，不计入最佳成绩
results-outside-bot = 对手是外部机器人，不计入最佳成绩
results-slowed = 以慢速游玩，不计入最佳成绩
results-rewind = 倒回5秒
results-next-level = 下一关
results-bot-wins = 电脑获胜！
results-bot-beaten = 你战胜了电脑！
results-player-wins = 玩家{ $number }获胜！
results-draw = 平局

## The replay viewer

watch-speed = { $speed }×
watch-step = 逐帧
watch-take-over = 从这里接手
watch-keys = 按键
watch-over = 本局到此结束。倒回一点即可接手。
watch-keep = 保存
watch-kept = 已加入你的回放
watch-timeline = 时间轴
watch-back = 后退 5 秒
watch-forward = 前进 5 秒

## Races, records and the daily run

race = 比拼
race-best = 挑战最佳
race-rival = 对手
race-ahead = 你领先了
race-behind = 你落后了
race-level = 不相上下

records = 纪录
records-seeds = 种子
records-fresh = 全新
records-known = 已知
records-progress = 进步
records-none = 还没有以这些选项完成的游戏

daily = 每日
daily-help = 今天所有人挑战同一局
daily-date = 今天 (UTC)
daily-result = 成绩
daily-streak = 连续
daily-first-help = 只有第一次挑战计入成绩。可以中途离开，稍后继续。
daily-unfinished-help = 今天的挑战尚未结束，可以继续。
daily-assisted = { $result }（有辅助）
daily-played-help = 今天已挑战过。可以用同一种子再玩，成绩计入已知种子。
daily-again = 再玩一次
daily-share = 复制成绩
daily-copied = 已复制：{ $line }
daily-line = Pentacade { $game } 每日挑战 { $date }：{ $result }（连续{ $streak }天）

## The library

library-run = 对局
library-result = 成绩
library-empty = 这里还没有对局
library-page = 翻页
library-watch = 观看
library-show = 显示
library-sort = 排序
library-all = 全部
library-starred = 已收藏
library-finished = 已完成
library-unfinished = 未完成
library-bots = 电脑玩的
library-deleted = 已删除
library-damaged = 无法读取
library-newest = 最新优先
library-oldest = 最早优先
library-best = 最佳优先
library-longest = 最长优先
library-won = 胜利
library-assisted = 有辅助
library-imported = 已导入
library-star = 收藏
library-unstar = 取消收藏
library-rename = 重命名
library-export = 导出
library-back-up = 备份全部
library-delete = 删除
library-undo = 撤销删除
library-restore = 恢复
library-deleted-help = 已删除的对局会保留 { $days } 天。
library-exported = 已保存为 { $path }
library-name-question = 为这一局命名

## Settings

tab-controls = 操作
tab-handling = 手感
tab-sound = 声音
tab-display = 显示
tab-language = 语言
language-system = 跟随系统
language-help = 日文和中文由语言模型翻译。
action = 动作
keyboard = 键盘
second-key = 备用键
gamepad = 手柄
controls-of = 设置对象
control-pause = 暂停
control-retry = 重试
control-target = 切换目标
rebind-add = + 添加
rebind-key = 请按键…
rebind-button = 请按按钮…
rebind-key-help = 请按下用于“{ $control }”的键。若已被占用，两者互换。按Delete清除备用键，按Esc取消。
rebind-escape-help = 请按下“{ $control }”的按键，可以是 Esc。如已被占用，两者互换。
rebind-button-help = 请按下用于“{ $control }”的手柄按钮。若已被占用，两者互换。按键盘任意键取消。
rebind-not-free = 该按键由浏览器占用，无法使用。
rebind-only-key = 这是“{ $control }”唯一的按键。请先为它设置其他按键。
rebind-shared-key = 双人游戏时，玩家 { $number } 的“{ $control }”将没有按键。
rebind-only-button = “{ $control }”现在没有手柄按钮了。
handling-try = 试一试
handling-stop = 结束试玩
sound-effects = 音效
sound-music = 音乐
display-fullscreen = 全屏
display-vsync = 垂直同步
display-reduced-motion = 减少动态效果
display-larger-text = 大号文字
display-game-speed = 游戏速度
display-game-speed-help = 慢速对局会标记为有辅助，不计入最佳成绩。

menus = 菜单
menus-control-up = 上
menus-control-down = 下
menus-control-left = 左
menus-control-right = 右
menus-control-confirm = 确认
menus-control-back = 返回
menus-control-previous = 上一标签
menus-control-next = 下一标签
menus-control-settings = 设置
menus-control-watch = 观看回放
menus-control-take-over = 接手
menus-control-new-run = 新游戏/比拼
menus-control-review = 复盘

## Notices

notice-not-saved = 未能保存。{ $cause }
notice-no-storage = 此浏览器无法保存对局和设置：{ $cause }。关闭页面后它们将会丢失。
notice-not-persistent = 长时间不访问，浏览器可能会清除你的对局。可在回放中用“备份全部”保存为文件。
notice-wrong-backup = 无法读取该备份：{ $cause }
notice-no-fullscreen = 浏览器拒绝了全屏：{ $cause }
notice-no-dialog = 此系统没有文件对话框。请把文件拖到窗口上，或在命令行中指定。
notice-no-clipboard = 无法使用剪贴板：{ $cause }
notice-wrong-settings = { $cause }。正在使用默认设置；如果更改设置，原文件会保留在新文件旁边。
notice-unknown-setting = { $place }：没有这项设置。其他设置仍然有效。
notice-continued-elsewhere = 该对局已在另一个窗口中继续。
notice-branched = 此对局已在另一个窗口中继续，因此这里不计入最佳成绩。
notice-daily-taken = 今天的挑战已在另一个窗口中进行，因此本局按已知种子排名。
notice-feat = 达成成就：{ $feat }
notice-feat-unlocks = 达成成就：{ $feat }。已解锁：{ $what }
notice-locked = { $choice }尚未解锁。{ $lock }
locked-until = 解锁条件：{ $how }
notice-forfeited = { $name }已判负：{ $cause }
notice-last-line = （最后一行：{ $line }）
notice-unread-progress = 部分进度无法读取：{ $cause }
notice-newer-settings = { $path } 来自更新版本的Pentacade，不会被改动。正在使用默认设置，更改不会保存。
notice-unread-replays = { $count ->
        [1] 跳过了一个回放。
       *[other] 跳过了{ $count }个回放。第一个：
    }{ $cause }
notice-unknown-file = { $name } 不是回放，也没有游戏使用这类文件。
link-unknown = 链接中的“{ $name }”无效，可用的有：{ $known }。
link-no-game = 链接指定了模式或种子，但没有指定游戏。
link-wrong-seed = 链接的种子必须是 0 到 { $most } 的整数，不能是“{ $seed }”。

## Keys, by their place on a US keyboard. Any other is shown by its name in the settings file.

key-Escape = Esc
key-Backspace = Bksp
key-ShiftLeft = Shift
key-ShiftRight = 右Shift
key-ControlLeft = Ctrl
key-ControlRight = 右Ctrl
key-AltLeft = Alt
key-AltRight = 右Alt
key-PageUp = Page Up
key-PageDown = Page Down
key-CapsLock = Caps Lock
key-Comma = ,
key-Period = { "." }
key-Slash = /
key-Backslash = \
key-Semicolon = ;
key-Quote = '
key-Backquote = `
key-BracketLeft = { "[" }
key-BracketRight = ]
key-Minus = -
key-Equal = =

pad-South = 下方按钮
pad-East = 右侧按钮
pad-West = 左侧按钮
pad-North = 上方按钮
pad-DPadUp = 方向键上
pad-DPadDown = 方向键下
pad-DPadLeft = 方向键左
pad-DPadRight = 方向键右
pad-LeftTrigger = LB
pad-RightTrigger = RB
pad-LeftTrigger2 = LT
pad-RightTrigger2 = RT
pad-LeftThumb = 左摇杆
pad-RightThumb = 右摇杆
