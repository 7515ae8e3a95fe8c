# Model-translated from en/shell.ftl.

pentacade = Pentacade

## Buttons and labels

play = プレイ
resume = 再開
paused = ポーズ
menu = メニュー
settings = 設定
reset = 初期化
undo = 元に戻す
replay = リプレイ
replays = リプレイ
continue = つづきから
new-run = はじめから
open-file = ファイルを開く
saved-run = 中断データ
watch-bot = CPUのお手本
game-and-mode = { $game } · { $mode }
place-of-count = { $number } / { $count }
watch-replay = リプレイ再生
on = オン
off = オフ
ok = OK
cancel = キャンセル
less = 減らす
more = 増やす
mode = モード
game = ゲーム
best = ベスト
score = スコア
time = タイム
level = レベル
next = つぎ
points = +{ $points }
percent = { $value }%
player-number = { $number }P
bot = CPU
rounds = ラウンド
round-number = ラウンド { $number }
round-won = 勝ち！
round-lost = 負け
countdown-ready = よーい！
countdown-waiting = 動かすとスタート
course-step = { $number }：{ $name }、星 { $stars } / 3
more-rules = { $changed ->
        [0] ほかのルール
       *[other] ほかのルール・{ $changed }
    }
fewer-rules = とじる

## Hints

hint-choose = 選択
hint-change = 変更
hint-options = オプション
hint-back = 戻る
hint-play-game = { $game }で遊ぶ

## The first run, and the pause screen

rules = ルール
touch-swipe = スワイプで曲がる
touch-aim = ドラッグして、はなすと落下
touch-stick = どこでもドラッグで移動
touch-buttons = 親指のところのボタンで操作
touch-alone = 2人目にはキーボードかゲームパッドが必要です。タッチ操作ではCPUと対戦します。
lesson-more = ポーズで全操作を確認できます

## Bests and results

best-none = 未プレイ
best-none-short = –
best-unranked = 記録対象外
best-other-options = この設定では記録なし
best-no-win = まだ勝利なし
best-no-best = まだ記録なし
best-daily = デイリーベスト
best-known = 既知シードのベスト
best-wins = { $wins }勝
results-new-best = 新記録！
results-best = ベスト { $best }
results-previous-best = 前のベスト { $best }
results-best-known = 既知のシードでのベスト { $best }
results-best-daily = デイリーのベスト { $best }
results-top-known = 既知のシードでの自己ベスト
results-top-daily = デイリーの自己ベスト
results-daily = デイリー { $date } · { $streak }日連続
results-race-won = 競争に勝ちました（相手 { $rival }）
results-race-lost = 相手の勝ちです（{ $rival }）
results-race-tied = 同着です（{ $rival }）
results-so-far = 通算{ $best }
results-assisted = リプレイから交代したため、記録対象外です
results-outside-bot = 外部のボットとの対戦のため、記録対象外です
results-slowed = 速度を落としたため、記録対象外です
results-rewind = 5秒巻き戻す
results-next-level = 次の面へ
results-bot-wins = CPUの勝ち！
results-bot-beaten = CPUに勝った！
results-player-wins = { $number }Pの勝ち！
results-draw = 引き分け

## The replay viewer

watch-speed = { $speed }×
watch-step = コマ送り
watch-take-over = ここから交代
watch-keys = キー
watch-over = ここでプレイは終わりです。少し戻すと交代できます。
watch-keep = 保存
watch-kept = リプレイに追加しました
watch-timeline = タイムライン
watch-back = 5秒戻る
watch-forward = 5秒進む

## Races, records and the daily run

race = 競争
race-best = ベストと競争
race-rival = 相手
race-ahead = リード中
race-behind = 追いかけ中
race-level = 互角の勝負

records = 記録
records-seeds = シード
records-fresh = 初見
records-known = 既知
records-progress = 上達の記録
records-none = この設定で終えたプレイはまだありません

daily = デイリー
daily-help = 今日は全員が同じ条件で挑戦
daily-date = 今日 (UTC)
daily-result = 結果
daily-streak = 連続
daily-first-help = 記録に残るのは最初の1回だけ。中断して、あとで続けることもできます。
daily-unfinished-help = 今日の挑戦は途中です。続きからプレイできます。
daily-assisted = { $result }（アシスト）
daily-played-help = 今日は挑戦ずみです。同じシードでまた遊ぶと、既知シードの記録になります。
daily-again = もう一度
daily-share = 結果をコピー
daily-copied = コピーしました：{ $line }
daily-line = Pentacade { $game } デイリー { $date }：{ $result } ({ $streak }日連続)

## The library

library-run = プレイ
library-result = 結果
library-empty = まだ何もありません
library-page = ページ
library-watch = 再生
library-show = 表示
library-sort = 順番
library-all = すべて
library-starred = 星つき
library-finished = 終了
library-unfinished = 中断
library-bots = CPU
library-deleted = 削除済み
library-damaged = 読み込めない
library-newest = 新しい順
library-oldest = 古い順
library-best = 成績順
library-longest = 長い順
library-won = 勝利
library-assisted = アシスト
library-imported = 取り込み
library-star = 星
library-unstar = 星を外す
library-rename = 名前変更
library-export = 書き出し
library-back-up = すべて書き出す
library-delete = 削除
library-undo = 元に戻す
library-restore = 元に戻す
library-deleted-help = 削除したプレイは{ $days }日間残ります。
library-exported = { $path } に保存しました
library-name-question = このプレイの名前

## Settings

tab-controls = 操作
tab-handling = 操作感
tab-sound = 音
tab-display = 画面
tab-language = 言語
language-system = システム設定
language-help = 日本語と中国語は言語モデルによる翻訳です。
action = 操作
keyboard = キーボード
second-key = サブキー
gamepad = パッド
controls-of = 設定する人
control-pause = ポーズ
control-retry = リトライ
control-target = ターゲット切り替え
rebind-add = + 追加
rebind-key = キーを押す…
rebind-button = ボタンを押す…
rebind-key-help = 「{ $control }」のキーを押してください。使用中なら入れかえます。Deleteでサブキーを消去、Escでキャンセル。
rebind-escape-help = 「{ $control }」のキーを押してください。Esc も使えます。使用中なら入れ替わります。
rebind-button-help = 「{ $control }」のボタンを押してください。使用中なら入れかえます。キーを押すとキャンセル。
rebind-not-free = そのキーはブラウザーが使うため、割り当てられません。
rebind-only-key = それは「{ $control }」のただ1つのキーです。先に別のキーを割り当ててください。
rebind-shared-key = 2人で遊ぶとき、プレイヤー{ $number }の「{ $control }」のキーがなくなります。
rebind-only-button = 「{ $control }」のボタンがなくなりました。
handling-try = ためす
handling-stop = やめる
sound-effects = 効果音
sound-music = 音楽
display-fullscreen = 全画面
display-vsync = 垂直同期
display-reduced-motion = 動きを減らす
display-larger-text = 大きな文字
display-game-speed = ゲーム速度
display-game-speed-help = 速度を落とすとアシストつきになり、記録対象外です。

menus = メニュー
menus-control-up = 上
menus-control-down = 下
menus-control-left = 左
menus-control-right = 右
menus-control-confirm = 決定
menus-control-back = 戻る
menus-control-previous = 前のタブ
menus-control-next = 次のタブ
menus-control-settings = 設定
menus-control-watch = リプレイ再生
menus-control-take-over = 交代
menus-control-new-run = はじめから/競争
menus-control-review = ふりかえり

## Notices

notice-not-saved = 保存できませんでした。{ $cause }
notice-no-storage = このブラウザにはプレイと設定を保存できません：{ $cause }。ページを閉じると消えます。
notice-not-persistent = しばらく開かないと、ブラウザがプレイを消すことがあります。リプレイの「すべて書き出す」でファイルに保存できます。
notice-wrong-backup = バックアップを読み込めませんでした：{ $cause }
notice-no-fullscreen = ブラウザが全画面表示を拒否しました：{ $cause }
notice-no-dialog = ファイルを選ぶ画面がありません。ファイルをウィンドウにドロップするか、コマンドラインで指定してください。
notice-no-clipboard = クリップボードを使えませんでした：{ $cause }
notice-wrong-settings = { $cause }。初期設定を使います。設定を変えると、元のファイルは新しいファイルと同じ場所に残します。
notice-unknown-setting = { $place }：この設定はありません。ほかの設定は使われます。
notice-continued-elsewhere = そのプレイは別のウィンドウで続けられています。
notice-branched = このプレイは別のウィンドウで続けられたため、ここではベストになりません。
notice-daily-taken = 今日の挑戦は別のウィンドウで行われたため、このプレイは既知のシードとして記録されます。
notice-feat = 実績を達成：{ $feat }
notice-feat-unlocks = 実績を達成：{ $feat }。解放：{ $what }
notice-locked = { $choice }はまだ選べません。{ $lock }
locked-until = 解放するには：{ $how }
notice-forfeited = { $name }は失格になりました：{ $cause }
notice-last-line = （最後の行：{ $line }）
notice-unread-progress = 一部の進み具合を読みこめません：{ $cause }
notice-newer-settings = { $path } は新しいPentacadeのものなので、そのままにします。初期設定を使い、変更は保存しません。
notice-unread-replays = { $count ->
        [1] リプレイを1件読み込めませんでした。
       *[other] リプレイを{ $count }件読み込めませんでした。1件目：
    }{ $cause }
notice-unknown-file = { $name } はリプレイではなく、この種類のファイルを使うゲームもありません。
link-unknown = リンクの「{ $name }」は使えません。使えるのは{ $known }です。
link-no-game = リンクにモードかシードはありますが、ゲームの指定がありません。
link-wrong-seed = リンクのシードは0から{ $most }までの整数にしてください（「{ $seed }」は使えません）。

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

pad-South = 下ボタン
pad-East = 右ボタン
pad-West = 左ボタン
pad-North = 上ボタン
pad-DPadUp = 方向キー上
pad-DPadDown = 方向キー下
pad-DPadLeft = 方向キー左
pad-DPadRight = 方向キー右
pad-LeftTrigger = LB
pad-RightTrigger = RB
pad-LeftTrigger2 = LT
pad-RightTrigger2 = RT
pad-LeftThumb = Lスティック
pad-RightThumb = Rスティック
