# Model-translated from en/terminal.ftl.

## Menus

terminal-quit = 退出
terminal-language = 语言 (Language)
terminal-too-small = 终端大小为 { $columns } × { $rows }。请调整到至少 { $needed-columns } × { $needed-rows }，或按Ctrl-C退出。
terminal-saved-run = 存档：{ $score }分，{ $time }
terminal-saved-assisted = 存档（有辅助）：{ $score }分，{ $time }
terminal-no-releases = 此终端不报告按键松开，因此按键都按点按处理。
terminal-rest-locked = { $choice }（未解锁）

## Online

terminal-at-this-computer = 在这台电脑上
terminal-playing = 对战中
terminal-you-are = 你是{ $seat }

## The replay viewer

terminal-skip = 跳5秒
terminal-speed = 速度
terminal-take-over = 接手

## Reviews and puzzles

terminal-review-moment = 时刻
terminal-review-harm = 受损处
terminal-back-to-review = 返回复盘
terminal-back-to-records = 返回纪录
terminal-no-puzzles = 在复盘中按N保存的时刻会列在这里。

## Keys. Any other is shown as what it types.

terminal-key-space = Space
terminal-key-enter = Enter
terminal-key-tab = Tab
terminal-key-backspace = Backspace
terminal-key-delete = Del

## Games

terminal-blocks-run-pages = 整局转为fumen
terminal-blocks-paste = 粘贴fumen或其链接
terminal-cubes-front = 正面
terminal-cubes-side = 右侧
terminal-cubes-lands = 落入的层
terminal-cubes-gap = 会留下空洞
terminal-sword-wards = 护符
terminal-sword-charge = 蓄力
