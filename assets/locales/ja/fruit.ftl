# Model-translated from en/fruit.ftl.

fruit = フルーツ
fruit-rules = 同じフルーツがふれると、ひとつ大きくなります。線をこえたままだとゲームオーバー。

fruit-mode-orchard = 果樹園
fruit-mode-orchard-help = くっつけてスイカを目指そう
fruit-mode-rush = ラッシュ
fruit-mode-rush-help = 時間との勝負。連鎖で倍率アップ
fruit-mode-versus = 対戦
fruit-mode-versus-help = 石を送って相手より長く生き残ろう
fruit-mode-versus-rules = 大きな合体や連鎖で石を送ります。石のそばで 2 回合体させると石は割れます。先にあふれたほうの負けです。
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

fruit-option-puzzle-1 = ふたご
fruit-option-puzzle-1-tip = 同じフルーツの上に落とそう。次に来るものも見ておこう。
fruit-option-puzzle-2 = まだ早い
fruit-option-puzzle-2-tip = 最初のフルーツは使わない。じゃまにならない所に置こう。
fruit-option-puzzle-3 = 自分で作る
fruit-option-puzzle-3-tip = ビンにブドウはない。ミカンのとなりでペアを作ろう。
fruit-option-puzzle-4 = かたづけ
fruit-option-puzzle-4-tip = 落とすと1個ふえ、合体すると1個へる。先まで数えよう。
fruit-option-puzzle-5 = ひとつで十分
fruit-option-puzzle-5-tip = ブドウはひとつで足りる。もうひとつは遠くに置こう。
fruit-option-puzzle-6 = かいだん
fruit-option-puzzle-6-tip = 次の大きさが順にふれていれば、合体が下まで続く。
fruit-option-puzzle-7 = 足りない一段
fruit-option-puzzle-7-tip = 足りない所にオレンジを置いてから、連鎖を始めよう。
fruit-option-puzzle-8 = 下から順に
fruit-option-puzzle-8-tip = 大きいものから順に積み、最後の1個で始めよう。
fruit-option-puzzle-9 = まだ待って
fruit-option-puzzle-9-tip = 早く合体させると、その分だけ連鎖が短くなる。
fruit-option-puzzle-10 = 高く積む
fruit-option-puzzle-10-tip = 前のフルーツにふれさせ、上には次の場所をあけておこう。
fruit-option-puzzle-11 = ひびを入れる
fruit-option-puzzle-11-tip = となりで合体すると石にひびが入り、2回目でこわれる。
fruit-option-puzzle-12 = ささえを外す
fruit-option-puzzle-12-tip = 間にあるものをなくせば、リンゴは自分でくっつく。
fruit-option-puzzle-13 = 石の列
fruit-option-puzzle-13-tip = 合体はふれている石すべてに当たる。連鎖なら何度も当たる。
fruit-option-puzzle-14 = くずす
fruit-option-puzzle-14-tip = 上のナシの下で合体させてから、ひと押ししよう。
fruit-option-puzzle-15 = 石切り場
fruit-option-puzzle-15-tip = 大きい合体ほど多くの石に当たる。先にリンゴを置いておこう。
fruit-option-puzzle-16 = 順番ちがい
fruit-option-puzzle-16-tip = オレンジはミカンの間に来る。ミカンへの道をふさがないように。
fruit-option-puzzle-17 = 小さな力
fruit-option-puzzle-17-tip = 小さなフルーツを育てて、リンゴを動かそう。
fruit-option-puzzle-18 = メロンの塔
fruit-option-puzzle-18-tip = 上へ順に積もう。いちばん上が線をこえないように。
fruit-option-puzzle-19 = 橋をかける
fruit-option-puzzle-19-tip = ナシでリンゴとモモをつなごう。
fruit-option-puzzle-20 = 消えるスイカ
fruit-option-puzzle-20-tip = スイカは2個で消える。もう1個が来る前に作っておこう。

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
