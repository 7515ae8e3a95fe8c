# Model-translated from en/terminal.ftl.

## Menus

terminal-quit = 終了
terminal-language = 言語 (Language)
terminal-too-small = 端末の大きさは { $columns } × { $rows } です。{ $needed-columns } × { $needed-rows } 以上に広げてください。Ctrl-Cで終了します。
terminal-saved-run = 中断データ：{ $score }点、{ $time }
terminal-saved-assisted = アシストありの中断：{ $score }点、{ $time }
terminal-no-releases = この端末ではキーの押し続けがわからないため、1回ずつの入力になります。
terminal-rest-locked = { $choice }（未解放）

## Online

terminal-at-this-computer = このコンピューターで
terminal-playing = 対戦中
terminal-you-are = あなたは{ $seat }

## The replay viewer

terminal-skip = 5秒移動
terminal-speed = 速度
terminal-take-over = 交代

## Reviews and puzzles

terminal-review-moment = 場面
terminal-review-harm = 悪くした所
terminal-back-to-review = ふりかえりに戻る
terminal-back-to-records = 記録に戻る
terminal-no-puzzles = ふりかえりでNを押して保存した場面が、ここに並びます。

## Keys. Any other is shown as what it types.

terminal-key-space = Space
terminal-key-enter = Enter
terminal-key-tab = Tab
terminal-key-backspace = Backspace
terminal-key-delete = Del

## Games

terminal-blocks-run-pages = プレイを譜面に
terminal-blocks-paste = 譜面またはそのリンクをはりつけ
terminal-cubes-front = 正面
terminal-cubes-side = 右
terminal-cubes-lands = 着地する段
terminal-cubes-gap = 穴ができる
terminal-sword-wards = お守り
terminal-sword-charge = ため
