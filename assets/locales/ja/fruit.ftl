# Model-translated from en/fruit.ftl.

fruit = フルーツ
fruit-rules = 同じフルーツがふれると、ひとつ大きくなります。線をこえたままだとゲームオーバー。

fruit-mode-orchard = 果樹園
fruit-mode-orchard-help = くっつけてスイカを目指そう
fruit-mode-rush = ラッシュ
fruit-mode-rush-help = 時間との勝負。連鎖で倍率アップ
fruit-mode-versus = 対戦
fruit-mode-versus-help = 石を送って相手より長く生き残ろう
fruit-mode-puzzles = パズル
fruit-mode-puzzles-help = 目標のあるビンが20問
fruit-mode-classic = クラシック
fruit-mode-classic-help = ばねのようにはずむ6種類

fruit-option-minutes = 時間(分)
fruit-option-rival = 相手
fruit-option-rival-bot = CPU
fruit-option-rival-person = 人間
fruit-option-strength = CPUの強さ
fruit-option-rounds = 先取数
fruit-option-puzzle = パズル

fruit-control-left = 左をねらう
fruit-control-right = 右をねらう
fruit-control-drop = 落とす
fruit-mouse = マウス：カーソルでねらい、クリックで落とす。
fruit-aim = 移動

fruit-danger = ピンチ
fruit-biggest = 最大
fruit-growth = 成長の順番
fruit-drops = 投下
fruit-merges = 合体
fruit-multiplier = 連鎖
fruit-times = ×{ $times }

fruit-name-1 = チェリー
fruit-name-2 = イチゴ
fruit-name-3 = ブドウ
fruit-name-4 = ミカン
fruit-name-5 = オレンジ
fruit-name-6 = リンゴ
fruit-name-7 = ナシ
fruit-name-8 = モモ
fruit-name-9 = パイン
fruit-name-10 = メロン
fruit-name-11 = スイカ

fruit-end-full = ビンがいっぱい！
fruit-end-time = 時間切れ！

## Versus

fruit-you = あなた
fruit-rounds = ラウンド
fruit-round = ラウンド { $number }
fruit-round-won = 勝ち！
fruit-round-lost = 負け
fruit-incoming = 石の予告
fruit-stones-none = なし
fruit-stones-in-drops = あと{ $count }手
fruit-stones-in-seconds = あと{ $count }秒
fruit-stones-now = 来る！
fruit-sent = 送った石
fruit-sends = { $count }個送った
fruit-cancels = { $count }個消した

## Puzzles

fruit-all-puzzles = パズル一覧
fruit-chapter-pairs = ペア
fruit-chapter-chains = 連鎖
fruit-chapter-stones = 石
fruit-chapter-harvest = 大きな実
fruit-goal = 目標
fruit-goal-make = { $fruit }を作る
fruit-goal-leave = フルーツを{ $count }個以下にする
fruit-goal-chain = 1手で{ $count }連鎖する
fruit-goal-break = 石を{ $count }個こわす
fruit-star-drops = { $count }手以内
fruit-queue = 落とす順番
fruit-in-jar = フルーツ
fruit-broken = こわした石
fruit-stars = 星
fruit-control-hint = ヒント
fruit-no-hint = やり直すと最初からヒントが見られます
fruit-end-solved = クリア！
fruit-end-out-of-fruit = フルーツ切れ

## Review

fruit-why-lands = 合体せずに着地します。
fruit-why-merges = 合体します。
fruit-why-chain = { $count }連鎖になります。
fruit-why-big-merge = 大きなフルーツが合体します。
fruit-why-misses-merge = 合体のチャンスをのがしました。
fruit-why-misses-chain = もっと合体できるところでした。
fruit-why-buries-fruit = 小さいフルーツをうめてしまいました。
fruit-why-parts-pair = 同じフルーツを引きはなしました。
fruit-why-falls-in-gap = 大きいフルーツの下に入ってしまいました。
fruit-why-strands-fruit = 近い大きさのフルーツから遠くなりました。
fruit-why-piles-high = 高いところに積んでしまいました。
fruit-why-piles-to-line = ラインまで積み上げてしまいました。
fruit-why-better-merges = ここなら合体します。
fruit-why-better-chain = ここなら{ $count }連鎖になります。
fruit-why-stays-low = ここなら低くおさまります。
fruit-why-keeps-open = ここなら小さいフルーツをふさぎません。
fruit-why-keeps-pair = ここなら同じフルーツがはなれません。
fruit-why-stays-in-reach = ここなら、あとで合体をねらえます。
fruit-why-joins-kin = ここなら近い大きさのそばに落ちます。

fruit-slip-misses-merge = 合体の見のがし
fruit-slip-misses-chain = 連鎖の見のがし
fruit-slip-buries-fruit = 小さいフルーツをうめる
fruit-slip-parts-pair = ペアを引きはなす
fruit-slip-falls-in-gap = すきまに落とす
fruit-slip-strands-fruit = 仲間から遠くに置く
fruit-slip-piles-high = 高く積む
fruit-slip-piles-to-line = ラインまで積む
