# Model-made. en/errors.ftl says how these are used.

## Places

cause-file-and-line = { $file } の{ $line }行目
cause-line = { $line }行目
cause-level = レベル{ $number }

## Files

cause-no-home = 保存先のホームフォルダーがありません
cause-set-home = PENTACADE_HOME に指定してください
cause-unreadable = 読み込めません
cause-unwritable = 書き込めません
cause-cannot-read = `{ $path }` を読み込めません
cause-no-file = `{ $path }` というファイルも内蔵データもありません
cause-os-error = OSエラー { $code }
cause-not-found = ファイルかフォルダーが見つかりません
cause-not-found-anywhere = 見つかりません
cause-not-found-windows = 見つかりません ({ $thing })
cause-denied = アクセス権がありません
cause-denied-windows = アクセス権がありません
cause-disk-full = 空き容量がありません
cause-read-only = 読み取り専用です
cause-is-folder = フォルダーです
cause-is-folder-system = フォルダーです
cause-not-folder = フォルダーではありません
cause-too-large = 上限の1 MBを超えています
cause-not-utf8 = UTF-8のテキストではありません
cause-save-utf8 = UTF-8で保存してください

## TOML

cause-backslash = 二重引用符の中の `\` はエスケープになります
cause-use-slash = パスは `/` で書いてください
cause-curly-quote = 曲がった引用符があります
cause-straight-quote = 半角の " を使ってください
cause-comma = 数の中にコンマがあります
cause-write-number = 数は 0.5 や 1000、リストは [1, 2] のように書いてください
cause-expected = { $what }。正しくは { $why }
cause-expected-alone = 正しくは { $what }
cause-duplicate-key = キーが重複しています
cause-unquoted-string = 文字列は引用符で囲んでください
cause-unexpected-key = 余分なキーか値があります
cause-unexpected = 余分なものがあります: { $what }
cause-no-value = キーに値がありません
cause-unclosed = { $what }が閉じられていません
cause-missing = 足りないものがあります: { $what }
cause-extra = 余分なものがあります: { $what }
cause-invalid = { $what }が正しくありません
cause-empty-key = キーが空です
cause-unknown-field = `{ $name }` というキーはありません
cause-missing-field = キー `{ $name }` が必要です
cause-duplicate-field = キー `{ $name }` が重複しています
cause-unknown-variant = `{ $name }` という値はありません
cause-invalid-length = 長さ{ $length }は正しくありません
cause-found-string = 文字列 "{ $text }" があります
cause-found-integer = 整数 `{ $number }` があります
cause-found-float = 小数 `{ $number }` があります
cause-found-boolean = `{ $value }` があります

## Keys and values

cause-range = { $least }から{ $most }までにしてください ({ $value }は不可)
cause-list-length = リストの長さは{ $what }
cause-out-of-range = `{ $number }` は範囲外です
cause-one-of = { $names } のどれかにしてください
cause-one-of-not = { $names } のどれかにしてください (`{ $value }` は不可)
cause-must-be = { $what }にしてください (`{ $value }` は不可)
cause-speed = 25、50、75、100のどれかにしてください ({ $percent }は不可)
cause-twice = 二度指定されています
cause-unknown-key = 不明なキーです
cause-keys-are = { $game } のキーは { $keys } です
cause-no-handling = { $game } にその操作設定はありません
cause-handling-not-taken = このプログラムでは使えない操作設定です
cause-no-game = `{ $name }` というゲームはありません
cause-games-are = ゲームは { $names } です
cause-no-mode = { $game } に `{ $name }` というモードはありません
cause-modes-are = モードは { $names } です
cause-not-whole = `{ $text }` は整数ではありません
cause-tick-past = ティック{ $tick }は過ぎています
cause-earliest-tick = 変更できるのは{ $tick }以降です

## Replays

cause-the-replay = このリプレイ: { $what }
cause-not-replay = Pentacadeのリプレイではありません
cause-truncated = 途中で切れています
cause-ends-early = 最後の部分がありません
cause-altered = 壊れているか、書き換えられています
cause-checksum = チェックサムが合いません
cause-damaged = 壊れています
cause-newer-format = 新しいPentacadeのものです (形式{ $found }。読めるのは{ $known }まで)
cause-newer-rules = 新しいPentacadeのものです (ルール第{ $found }版。対応は第{ $known }版まで)
cause-past-limit = 上限 ({ $what }) を超えています
cause-past-budget = 処理量の上限{ $budget }を超えています
cause-lift-budget = `pentacade-cli verify --max-work unlimited` で上限を外せます
cause-other-game = ここにないゲームのものです
cause-bad-setup = プレイできない設定です
cause-unverified = 検証に失敗しました
cause-astray = ティック{ $tick }までに記録と状態が食い違います
cause-false-claim = ヘッダーの{ $what }が違います
cause-player-count = プレイヤーの数が違います
cause-handling-order = 操作設定の順序が違います
cause-handling-player = いないプレイヤーの操作設定があります
cause-handling-late = 終了後の操作設定があります
cause-checkpoints = チェックポイントの数が合いません
cause-input-late = 終了後の入力があります
cause-input-player = いないプレイヤーの入力があります
cause-action = 不明な操作があります
cause-input-kind = 不明な種類の入力があります
cause-trailing-bytes = 末尾に余分なデータがあります
cause-unpacked-size = 展開後のサイズが合いません
cause-corrupt = 圧縮データが壊れています
cause-format-zero = 形式のバージョンが0です
cause-recording-short = 記録が途中で終わっています
cause-recording-number = 記録の中の数が大きすぎます

## Blocks

cause-empty-board = 盤面が空になります
cause-first-page = 使うのは1ページ目の地形だけですが、内容はミノか後のページにあります
cause-fumen-version = 先頭に `v115@` か `v110@` がありません
cause-fumen-versions = ほかのバージョンは読めません
cause-fumen-digit = { $place }文字目の `{ $character }` はテト譜の文字ではありません
cause-fumen-short = { $place }文字目の後、ページの{ $what }の途中で切れています
cause-fumen-kind = { $place }文字目のマスの種類が不明です
cause-fumen-overrun = { $place }文字目のマスが地形からはみ出します
cause-rival-undo = `rival` がいるとき `undo` は false にしてください
cause-rival-goal = `rival` がいるとき `goal_lines` は0にしてください
cause-rival-dig = `rival` がいるとき `dig_rows` は0にしてください
cause-rival-time = `rival` がいるとき `time_limit_ms` は0にしてください
cause-dig-goal = `dig_rows` があるとき `goal_lines` は0にしてください
cause-classic-gravity = クラシックの `style` ではミノの固定に `gravity` が必要です
cause-queue-length = ミノが{ $length }個あります。上限は{ $most }個です
cause-queue-letter = { $place }文字目の `{ $letter }` は I, O, T, L, J, S, Z のどれでもありません

## Cubes

cause-floor-outside = { $row }行{ $column }列は{ $size }の井戸の外です
cause-set-size = `size` を指定してください
cause-floor-character = { $row }行{ $column }列に{ $what }があります
cause-draw-floor = `#` と空白か `.` で描くか、{ $names } のどれかを指定してください
cause-floor-closed = 開いたマスがありません
cause-draw-open = `#` で描いてください
cause-piece = ピース `{ $name }`
cause-piece-slice = ピース `{ $name }` の{ $slice }層目
cause-piece-cell = ピース `{ $name }` の{ $slice }層目{ $row }行{ $column }列
cause-piece-of-set = セット `{ $set }` のピース `{ $name }`
cause-long-name = 名前が上限の{ $limit }文字を超えています
cause-has-tab = タブがあります
cause-has-character = 不明な文字 `{ $character }` (U+{ $code }) があります
cause-draw-piece = `#`、一つの `o`、空白か `.` で描いてください
cause-piece-empty = ピースが空です
cause-draw-cubes = `#` と一つの `o` で描いてください
cause-no-pivot = 回転の中心がありません
cause-draw-pivot = 中心のキューブを `o` で描いてください
cause-two-pivots = 回転の中心が二つあります
cause-one-pivot = `o` は一つだけにしてください
cause-many-cubes = キューブが上限の{ $limit }個を超えています
cause-piece-large = ピースは{ $piece }で、どの向きでも{ $well }の井戸に入りません
cause-piece-floor = どの向きでも井戸の床に収まりません
cause-open-floor = 床を広げるか、ほかの `pieces` を選んでください
cause-larger-well = ほかのピースにするか、`size`、`width`、`depth`、`height` を大きくしてください
cause-many-pieces = ピースが上限の{ $limit }個を超えています
cause-set-empty = セットが空です
cause-start-piece = 各ピースを `[[piece]]` で始めてください
cause-pieces-named = 名前 `{ $name }` ではなくピースそのものが必要です
cause-built-in-sets = 内蔵のセットは { $names } です
cause-size = [幅, 奥行き, 高さ] にしてください

## Snake

cause-many-portals = ポータルは{ $limit }組までです
cause-is-wall = { $cell } は壁です
cause-is-portal = { $cell } はポータルです
cause-off-board = { $cell } は{ $size }の盤の外です
cause-portals-touch = { $cell } のポータルがほかのポータルに接しています
cause-no-room = エサを置く場所がありません
cause-cell-twice = { $cell } が二度指定されています
cause-cell-snake = { $cell } にはヘビがいます
cause-cell = マスは [x, y] の二つの数です
cause-symbol = `{ $symbol }` は使えません
cause-symbols = `.` 床、`#` 壁、`@` 頭、`o` 体、`*` エサ、`1` から `9` のポータルが使えます
cause-row-length = 1行は{ $least }から{ $most }マスです ({ $count }は不可)
cause-row-uneven = この行は{ $count }マスですが、最初の行は{ $width }マスです
cause-many-rows = レベルは{ $most }行までです
cause-few-rows = レベルには2行以上必要です
cause-portal-pair = ポータル{ $digit }は二つ必要です
cause-no-head = 頭 `@` がありません
cause-two-heads = 頭 `@` が二つあります
cause-forks = ヘビが枝分かれしているか、自分に接しています
cause-stray-body = ヘビにつながっていない `o` があります
cause-no-body = 頭の後ろに `o` が必要です
cause-level-name = レベルの番号か、引用符で囲んだパスにしてください
cause-comment = `#` は壁なので、レベルのコメントは `;` で始めます
cause-key-equals = `goal = 10` のように、値の前に `=` が必要です
cause-no-goal = 目標の長さがありません
cause-add-goal = `goal = 20` のような行を加えてください
cause-level-keys = レベルのキーは goal, edges です
cause-needs-rival = `rival` が必要です
cause-start-blocked = { $cell } はヘビの開始位置です
cause-move-it = 動かすか、`body` を指定してください
cause-level-size = レベルではこの値は{ $size }です
cause-own-size = レベルには固有の大きさがあり、大きさを決めないモードは `maze` だけです
cause-portal-pairs = ポータルは [[2, 2], [9, 9]] のように二つで一組です
cause-not-next = { $behind } は { $cell } の隣ではありません
cause-short-snake = ヘビには頭と、もう1マス以上が必要です

## Fruit

cause-weights = 少なくとも一つは0より大きくしてください
cause-springs = ばねでは中心が縁を越えると負けなので、drop_lift と danger_depth は0にしてください
cause-tier = { $number }という段階はありません
cause-tiers-are = 段階は1から{ $count }です
cause-not-number = { $value } は数ではありません
cause-outside-jar = { $value } はびんの外です
cause-tier-fits = この段階は{ $least }から{ $most }に収まります

## Sword

cause-no-wave = ウェーブが一つ以上必要です
cause-enemy-key = このキーは敵専用です
cause-has-count = { $what }の数が{ $count }です
cause-limit-is = 上限は{ $limit }です
cause-clip-empty = クリップが空です
cause-needs-frame = フレームが一つ以上必要です
cause-dodges = 常に回避するので、攻撃が当たりません
cause-needs-blade = コンボで使うので必要です
cause-harmless = 攻撃するフレームがないので、ウェーブが終わりません
cause-pillar-gap = 壁かほかの柱との間が{ $gap }ですが、最大のキャラクターには{ $widest }必要です
cause-name = 名前は1から{ $limit }文字の半角英数字、-、_ です (`{ $name }` は不可)
cause-unknown-name = `{ $name }` という{ $what }はありません
cause-file-has = ファイルにあるのは { $names } です
cause-wave-empty = ウェーブに敵がいません
cause-wave-large = 分裂を含めて敵が{ $total }体で、上限の{ $limit }体を超えています
cause-splits-many = 敵が上限の{ $limit }体を超えます
cause-splits-for-ever = 無限に分裂するので、ウェーブが終わりません
cause-unread = `{ $name }` は読み込まれていません

## Servers and rooms

cause-no-server = サーバーが選ばれていません
cause-give-address = アドレスかルームのリンクを入力してください
cause-wrong-address = `{ $text }` はサーバーのアドレスでもリンクでもありません
cause-wrong-code = `{ $text }` はルームのコード（例 KQ7M-3XPD）ではありません
cause-unreachable = サーバーにつながりません
cause-no-answer = 応答がありません
cause-page-unanswered = 応答がないか、このページからは使えません
cause-page-insecure = https のページからは https のサーバーにしかつながりません
cause-hung-up = 切断されました
cause-not-listening = そのアドレスでは何も動いていません
cause-no-route = ネットワークがつながっていません
cause-foreign = Pentacade のサーバーではありません
cause-garbled = サーバーが Pentacade のプロトコルで応答しません
cause-other-protocol = サーバーの Pentacade はバージョンがちがいます（プロトコル { $server }、こちらは { $client }）
cause-other-revision = サーバーの Pentacade はバージョンがちがいます（ルール { $server }、こちらは { $client }）
cause-malformed-message = メッセージが正しくありません
cause-large-message = メッセージが上限の{ $most }バイトを超えました
cause-frequent-messages = メッセージが上限の1秒{ $most }回を超えました
cause-frequent-presses = 入力が上限の1秒{ $most }回を超えました
cause-frequent-moves = 操作が上限の1秒{ $most }回を超えました
cause-out-of-turn = メッセージの順番がちがいます
cause-future = まだ来ていない時点の入力がありました
cause-unread-data = 未読のデータが上限の{ $most }バイトを超えました
cause-no-such-room = そのコードのルームはありません
cause-wrong-codes = コードのまちがいが上限の1分{ $most }回を超えました
cause-many-sockets = このアドレスからの接続は{ $most }までです
cause-many-rooms = このアドレスのルームは{ $most }までです
cause-room-full = ルームがいっぱいです
cause-removed = ホストがあなたをルームから外しました
cause-replaced = 別のウィンドウでこのルームに入り直しました
cause-silent = 長く応答がなかったため、ルームから外れました
cause-closing = サーバーが止まるところです
cause-client-astray = ゲームがサーバーと合いません
cause-server-fault = サーバーで問題が起きました
cause-try-again = もう一度ためしてください
cause-not-host = ホストだけができます
cause-match-on = 試合中です
cause-too-few = この試合は{ $count }人からです
cause-too-many-players = この試合は{ $count }人までです
cause-many-bots = ボットは{ $most }までです
cause-large-rules = ルールが上限の{ $most }バイトを超えています
cause-costly-rules = ルールの処理がサーバーの上限（1ティック{ $most }）を超えています
cause-bad-name = 名前は見える文字で1～{ $most }文字です
cause-no-typed-names = このサーバーでは名前を入力できません
cause-no-show = 相手が来ませんでした
cause-no-database = サーバーのデータベースが使えませんが、ルームは使えます
cause-no-such-run = そのプレイはもうサーバーにありません
cause-sealed = 今日のデイリーは、自分がプレイしたあとに見られます
cause-daily-spent = 今日はもうプレイしました
cause-no-such-code = コードがちがうか、使用ずみか、期限切れです
cause-behind = サーバーの時計よりおくれました
cause-ahead = サーバーの時計より先に進みました
cause-out-of-order = 入力の順番が正しくありません
cause-many-pauses = ポーズが{ $most }回をこえました
cause-long-pause = ポーズが{ $most }秒をこえました
cause-long-run = プレイ時間が上限の{ $most }秒をこえました
cause-large-run = 入力が上限の{ $most }バイトをこえました
cause-costly-run = 確認が上限の{ $most }秒をこえました
cause-differs = サーバーでは結果がちがいました
cause-not-won = このモードはクリアした記録だけがのります
cause-busy = サーバーがこんでいて確認できません
cause-not-stored = サーバーが保存できませんでした
cause-cut = 接続が切れました
cause-watched = 終わる前にリプレイが開かれました
cause-run-number = `{ $text }` はプレイの番号ではありません
cause-not-ranked = `{ $name }` にはランキングがありません
cause-ranked-modes = ランキングがあるモードは { $names } です
cause-no-ranked-mode = このゲームにはランキングがありません
cause-no-quick-match = このゲームにはクイックマッチがありません
cause-extra-world = ワールドが多すぎます
cause-stray-attack = バトルではないのに攻撃があります
cause-empty-attack = 強さのない攻撃があります
cause-wrong-contest = 対戦の情報が合いません
cause-match-format = 対戦はフォーマット1では保存できません
cause-no-such-action = { $game } にその操作はありません
cause-cannot-race = { $rules } ではレースができません
cause-race-of-one = レースは1人用のルールで行います
cause-cannot-battle = { $rules } には攻撃がないので、バトルはできません
cause-cannot-share = { $rules } はその人数でいっしょに遊べません

## Terms, which are translated only inside a cause

term-whole = 整数
term-number = 数
term-boolean = true か false
term-string = 文字列
term-list = リスト
term-table = テーブル
term-struct = テーブル ({ $name })
term-found-list = リストがあります
term-found-table = テーブルがあります
term-one-of = { $names } のどれか
term-either = `{ $one }` か `{ $other }`
term-edges = `walls` か `wrap`
term-a-length = 長さ
term-pieces-key = セット名、パス、ピースのリストのどれか
term-rules-key = ルールファイルの名前か、ルールのテーブル
term-type = 型
term-value = 値
term-array = リスト
term-array-table = 見出し
term-header = 見出し
term-inline-table = テーブル
term-basic-string = 文字列
term-literal-string = 文字列
term-long-string = 複数行の{ $what }
term-key = キー
term-content = 文字
term-zero = 先頭の0
term-quote = 開始の引用符
term-comma-between = コンマ ({ $things })
term-comma-in = { $what }の中のコンマ
term-newline = 改行か `#`
term-setup-bytes = リプレイの設定は8 MB
term-setup-values = リプレイの設定の値は1,000,000個
term-inputs = 1ティックの入力は131,072個
term-file-bytes = リプレイのファイルは16 MB
term-body-bytes = 展開したリプレイは32 MB
term-header-bytes = リプレイのヘッダーは16 KB
term-hours = プレイ時間は24時間
term-revision = ルールの版
term-tick-rate = ティックレート
term-rules = ルール
term-ranking = 順位の付け方
term-length = 長さ
term-status = 結果
term-score = スコア
term-hash = 最終ハッシュ
term-field = 地形
term-piece = ミノ
term-comment = コメント
term-tab = タブ
term-character = 不明な文字 `{ $character }` (U+{ $code })
term-attacks = 攻撃
term-blows = 打撃
term-characters = 文字
term-frames = フレーム
term-pillars = 柱
term-waves = ウェーブ
term-entries = 項目
term-clip = クリップ
term-enemy = 敵
term-match-kind = 対戦の種類
