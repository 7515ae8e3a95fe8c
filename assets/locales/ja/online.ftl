# Model-translated from en/online.ftl.

## Choosing a server and a room

online = オンライン
online-title = オンラインで遊ぶ
online-server = サーバー
online-server-question = サーバーのアドレスかリンク
online-enter-address = アドレスを入力
online-no-server = 公開サーバーはありません。友だちのリンクか、サーバーのアドレスを入力してください。
online-not-contacted = 選ぶまで、このサーバーには何も送りません。
online-connect = つなぐ
online-connecting = つないでいます…
online-reconnecting = つなぎ直し中
online-held = つなぎ直し中 · { $time }
online-ping = { $millis } ms
online-make = ルームを作る
online-make-help = リンクを友だちに送ろう
online-with-friends = 友だちと
online-make-for = { $game }のルームを作る
online-join = 入る
online-join-by-code = コードかリンクで入る
online-code-question = ルームのコードかリンク
online-rooms = 公開ルーム
online-no-rooms = 今は公開ルームがありません。
online-seats = { $players }/{ $most }
online-name-question = あなたの名前
online-host = このコンピューターでホスト
online-host-stop = ホストをやめる
online-hosting = { $address } でホスト中
online-closing = サーバーがまもなく止まります。今の試合は最後まで遊べます。

## Leaderboards and ranked runs

boards = ランキング
boards-rank = 順位
boards-player = プレイヤー
boards-period = 期間
boards-day = 今日
boards-week = 今週
boards-all = 全期間
boards-loading = 読み込み中…
boards-empty = まだ記録がありません。一番乗りをめざしましょう。
ranked = ランク戦
ranked-play = ランク戦へ
ranked-pause = あと{ $seconds }秒で再開 · ポーズ残り{ $pauses }回
ranked-checking = サーバーがプレイを確認しています…
ranked-unheard = 接続が切れました。結果はランキングで確認してください。
ranked-placed = ランクイン：{ $places }
ranked-stands = ベストはそのまま：{ $places }
ranked-place-day = 今日{ $rank }位
ranked-place-week = 今週{ $rank }位
ranked-place-all = 全期間{ $rank }位
ranked-not = ランク外：{ $cause }
ranked-lost = このプレイはローカルの記録として続きます：{ $cause }

## Quick matches

quick = クイックマッチ
quick-help = レートの近い相手と
quick-find = 相手をさがす
quick-find-for = { $game }の相手をさがす
quick-searching = さがしています { $time }
quick-bot = ボット（レート外）
quick-bot-offered = まだ相手がいません。オンライン画面でボットと遊べます（レート外）。
quick-rated = レートは{ $rating }になりました（{ $change }）

## The player

profile = プロフィール
profile-rating = レート
profile-matches = 最近の対戦
profile-no-matches = クイックマッチの結果がここに出ます。
profile-won = 勝ち
profile-lost = 負け
profile-drawn = 引き分け
profile-gone = 削除されたプレイヤー
profile-rename = 名前を変える
profile-move = ほかのデバイスで使う
profile-move-help = もう一方のデバイスのプロフィールで、このコードを入力してください。{ $minutes }分のあいだ、1回だけ使えます。人には見せないでください。
profile-claim = コードを入力
profile-claim-question = コード（このデバイスのプレイヤーと入れかわります）
profile-moved = このデバイスでも同じプレイヤーになりました。
profile-export = データを書き出す
profile-delete = データを削除
profile-delete-help = サーバーにある名前、ランク戦の記録、レート、対戦の記録を、すべてのデバイスで削除します。元にはもどせません。このデバイスのリプレイは残ります。
profile-delete-confirm = すべて削除する
profile-deleted = サーバーにあったあなたのデータをすべて削除しました。

## A room

room-title = { $name }のルーム
room = ルーム
room-ping = Ping
room-is-ready = OK
room-no-handicap = なし
room-code = ルームコード
room-copy-link = リンクをコピー
room-copy-code = コードをコピー
room-players = プレイヤー
room-watching = { $count }人が見ています
room-you = あなた
room-host = ホスト
room-watcher = 見ています
room-add-bot = ボットを入れる
room-remove = 外す
room-handicap = ハンデ
room-emotes = エモート
room-first-to = 先取
room-kind = 遊び方
room-who-can-join = 入れる人
room-by-code = コードのみ
room-anyone = だれでも
room-rules-usual = 通常
room-rules-custom = カスタム
room-setup = 設定ファイル
room-needs = { $count }人から遊べます
room-too-many = { $count }人まで遊べます
room-ready-count = { $count }人中{ $ready }人がOK
room-start = 試合スタート
room-ready = じゅんびOK
room-unready = まだ待って
room-practise = 練習
room-practice-help = 試合が始まるまで練習
room-just-watch = 見るだけ
room-take-seat = 参加する
room-leave = ルームを出る
room-leave-short = 退出
room-back = ルームへ

emote-hello = こんにちは
emote-good-game = ナイスゲーム
emote-wow = すごい
emote-laugh = あはは
emote-cry = しまった
emote-think = うーん
emote-fire = ノリノリ
emote-heart = いいね

## A match

match-kind-race = レース
match-kind-battle = バトル
match-kind-shared = いっしょに
match-people = 人数
match-bots = ボット
match-here-help = キーボードは2人まで。ほかの人はゲームパッドが必要です。
match-remaining = のこり{ $count }人
match-sent = 送った数
match-knock-outs = K.O.
match-target = ターゲット
match-target-random = ランダム
match-target-attackers = カウンター
match-target-leader = トップ
match-target-weakest = とどめ
match-knocked-out = K.O.
match-out = アウト
match-left = 退出
match-finished = ゴール
match-place-st = { $place }位
match-place-nd = { $place }位
match-place-rd = { $place }位
match-place-th = { $place }位
match-seat = プレイヤー
match-watching = { $name }を見ています
match-goes-on = 試合は続いています
match-stop = 試合を終える
match-stop-short = 試合終了
match-you-win = あなたの勝ち！
match-won = { $name }の勝ち！
match-series-won = { $name }がシリーズを勝ち取りました！
match-over = 試合終了
match-won-together = みんなで勝利！
match-lost-together = 全員やられた
match-stopped = 試合は中止されました
match-too-costly = このルールはサーバーには重すぎました
match-rematch = もう一度
match-rematch-count = { $count }人中{ $ready }人がもう一度
match-next = 次の試合まで{ $seconds }秒
match-placed = { $count }人中{ $place }

## Generated names

generated-name = { $trait }{ $fruit }
trait-bold = だいたん
trait-brave = ゆうかん
trait-bright = キラキラ
trait-calm = おだやか
trait-clever = かしこい
trait-cool = クール
trait-eager = わくわく
trait-fair = フェア
trait-gentle = やさしい
trait-happy = ハッピー
trait-jolly = ようき
trait-keen = するどい
trait-kind = しんせつ
trait-lucky = ラッキー
trait-merry = ゆかい
trait-mighty = ちからもち
trait-nimble = みがる
trait-proud = どうどう
trait-quick = すばやい
trait-quiet = しずか
trait-shy = てれや
trait-sleepy = ねむねむ
trait-sunny = ぽかぽか
trait-wise = ものしり
