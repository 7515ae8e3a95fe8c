# Model-translated from en/cubes.ftl.

cubes = キューブ
cubes-rules = 1段をすき間なくうめると消えます。枠はピースの落ちる場所。新しいピースが入らなくなるとゲームオーバー。

cubes-mode-standard = ノーマル
cubes-mode-standard-help = 5 × 5の盤面に平らなピース
cubes-mode-classic = クラシック
cubes-mode-classic-help = 入門ピース5種類。1つは大きなかたまり
cubes-mode-tight = タイト
cubes-mode-tight-help = 3 × 3の盤面にソーマの7ピース
cubes-mode-wild = ワイルド
cubes-mode-wild-help = キューブ5個までの全41種類
cubes-mode-practice = 練習
cubes-mode-practice-help = 重力なし。何手でも戻せて、ヒントもある
cubes-mode-custom = カスタム
cubes-mode-custom-help = 盤面も床もピースも自由に選ぼう

cubes-option-level = 開始レベル
cubes-option-size = 広さ
cubes-option-height = 高さ
cubes-option-floor = 床
cubes-option-floor-full = 全面
cubes-option-floor-cross = 十字
cubes-option-floor-ring = リング
cubes-option-pieces = ピース
cubes-option-pieces-starter = 入門
cubes-option-pieces-flat = 平面
cubes-option-pieces-basic = 基本
cubes-option-pieces-extended = 拡張
cubes-option-randomizer = 順番
cubes-option-randomizer-bag = 一巡
cubes-option-randomizer-uniform = ランダム

cubes-control-left = 左へ移動
cubes-control-right = 右へ移動
cubes-control-forward = 奥へ移動
cubes-control-back = 手前へ移動
cubes-control-soft-drop = 高速落下
cubes-control-hard-drop = 一気に落下
cubes-control-rotate-x-back = 奥へ倒す
cubes-control-rotate-x = 手前へ倒す
cubes-control-rotate-z = 左へ倒す
cubes-control-rotate-z-back = 右へ倒す
cubes-control-rotate-y-back = 左へ回す
cubes-control-rotate-y = 右へ回す
cubes-control-undo = 戻す
cubes-control-redo = 進める
cubes-control-hint = ヒント
cubes-control-view-left = 視点を左へ
cubes-control-view-right = 視点を右へ
cubes-control-look-down = 視点切りかえ
cubes-pit = ピット視点
cubes-mouse = マウスでドラッグすると視点が回ります。
cubes-touch = 画面をドラッグすると視点が回ります。
cubes-gamepad = 右スティックで視点が回ります。
cubes-move = 移動
cubes-drop = 落下
cubes-view = 視点
cubes-undo-redo = 戻す/進める
cubes-turn = 回転
cubes-tip = 前転
cubes-roll = 側転
cubes-spin = 旋回

cubes-tuning-das_ms = リピート開始
cubes-tuning-das_ms-value = { $value } ms
cubes-tuning-arr_ms = リピート間隔
cubes-tuning-arr_ms-value = { $value } ms
cubes-tuning-soft_drop_ms = 高速落下 (1段)
cubes-tuning-soft_drop_ms-value = { $value } ms
cubes-tuning-safe_lock_ms = 誤ドロップ防止
cubes-tuning-safe_lock_ms-value = { $value ->
        [0] オフ
       *[other] { $value } ms
    }
cubes-tuning-drop_gap_ms = 連続ドロップ防止
cubes-tuning-drop_gap_ms-value = { $value ->
        [0] オフ
       *[other] { $value } ms
    }
cubes-tuning-soft_drop_carries = 高速落下の持ち越し

cubes-layers = 段数
cubes-pieces = ピース
cubes-cubes = 個数
cubes-from-above = 上から
cubes-fill = 各段
cubes-fill-help = { $cubes }個で1段消える
cubes-holes-help = ふさがった穴
cubes-clear = { $layers ->
        [1] 1段消し！
        [2] ダブル！
        [3] トリプル！
       *[other] { $layers }段消し！
    }
cubes-empty = 全消し！
cubes-level-up = レベル{ $level }
cubes-end = もう入らない！

cubes-viewer = ピース図鑑
cubes-viewer-set = 種類
cubes-viewer-piece = ピース
cubes-viewer-facts = キューブ{ $cubes }個、向き{ $orientations }通り
cubes-viewer-slices = 断面 (下から順に)
cubes-viewer-help = セットのファイルをこの画面にドロップするか、「pieces」フォルダに入れよう。保存すると再読み込みします。
cubes-piece-solid = 立体 { $number }
cubes-piece-mirror = { $name }（反転）
cubes-shape-bar = バー
cubes-shape-corner = かど
cubes-shape-cube = キューブ
cubes-shape-elbow = ひじ
cubes-shape-ell = L字
cubes-shape-lump = かたまり
cubes-shape-pair = ペア
cubes-shape-rod = ぼう
cubes-shape-screw = ねじ
cubes-shape-square = しかく
cubes-shape-tee = T字
cubes-shape-tripod = みつまた
cubes-shape-zigzag = ジグザグ

cubes-why-tops-out = 次のピースの場所がなくなりました。
cubes-why-covers-hole = { $count }マスをふさぎました。
cubes-why-misses-clear = 危ない高さなのに、消しませんでした。
cubes-why-shaft = うめにくい縦穴ができました。
cubes-why-tower = 高く積みすぎました。
cubes-why-piles-on-hole = 穴の上にさらに積みました。
cubes-why-new-layer = 下が空いているのに、上の段に置きました。

cubes-slip-tops-out = 積み上がり
cubes-slip-covers-hole = 穴を作る
cubes-slip-misses-clear = 消しそこね
cubes-slip-shaft = 縦穴を作る
cubes-slip-tower = 高く積む
cubes-slip-piles-on-hole = 穴の上に積む
cubes-slip-new-layer = 下の段を残す

cubes-why-better-tucks = ここに差しこむと穴がうまります。
cubes-why-better-digs = ここなら穴が開きます。
cubes-why-better-clears = ここなら{ $count }段消せます。
cubes-why-better-room = ここなら、まだ続けられます。
cubes-why-better-no-shaft = ここなら縦穴が少なくなります。
cubes-why-better-low = ここなら低く置けます。
cubes-why-better-off-hole = ここなら穴の上をさけられます。
cubes-why-better-clean = ここなら穴ができません。
cubes-why-better-fewer = ここなら穴が少なくてすみます。

cubes-why-empties = 全消しです！
cubes-why-escapes = 段を消して、ピンチをぬけました。
cubes-why-clears-many = { $count }段同時消しです！
cubes-why-tucks = 差しこんで穴をうめました。
cubes-why-digs = 段を消して穴を開けました。

cubes-why-no-room = もう置く場所がありませんでした。
cubes-why-clears = { $count }段消しました。
cubes-why-fair-cover = { $count }マスふさぎましたが、悪くない手です。
cubes-why-low = 高さを増やさずに置きました。
cubes-why-clean = 穴を作らずに積みました。
cubes-ceiling = 天井が近い！

cubes-mode-versus = 対戦
cubes-mode-versus-help = 段を消して相手の底を上げよう
cubes-option-rival = 相手
cubes-option-rival-bot = CPU
cubes-option-rival-person = 人間
cubes-option-strength = CPUの強さ
cubes-option-rounds = 先取数
cubes-sent = 送った段
cubes-incoming = 予告
cubes-sends = { $layers }段 送った！
cubes-cancels = { $layers }段 ふせいだ！
cubes-surge = 追加
cubes-surged = 送る段が +{ $layers }！

cubes-mode-puzzles = パズル
cubes-mode-puzzles-help = ソーマキューブまで、20の形をうめよう
cubes-mode-puzzles-rules = すべてのピースを枠の中に落とします。勝手には落ちません。ピースは交換でき、戻すこともできます。
cubes-option-puzzle = パズル
cubes-all-puzzles = パズル一覧
cubes-chapter-turning = 回転
cubes-chapter-solids = 立体
cubes-chapter-figures = いろいろな形
cubes-chapter-soma = ソーマ
cubes-puzzle-goal = { $pieces }個のピースで形をうめる
cubes-star-filled = 形をうめる
cubes-star-undos = { $most ->
        [0] 戻さない
       *[other] 戻すのは{ $most }回まで
    }
cubes-star-time = { $time } 以内
cubes-stars = 星
cubes-undos = 戻した数
cubes-pieces-left = 残り
cubes-to-fill = うめる場所
cubes-swap = 持ちかえ
cubes-sticks-out = はみ出します
cubes-take-back = このままでは解けません。戻そう
cubes-swap-to = { $piece }に持ちかえよう
cubes-solved = 完成！
cubes-why-fills-shape = このピースで完成しました。
cubes-why-keeps-solution = 残りのピースでまだ解けます。
cubes-why-in-shape = 形の中に入りました。
cubes-why-dead-end = これで残りのピースでは解けなくなりました。
cubes-why-already-dead-end = 前のピースで解けなくなっていました。
cubes-why-better-solves = ここなら解けます。
cubes-why-better-other-piece = 別のピースをここに置けば解けます。
cubes-slip-dead-end = 解けなくする

cubes-option-puzzle-1 = スライド
cubes-option-puzzle-1-tip = ピースを形の上まで動かしてから落とそう。
cubes-option-puzzle-2 = 旋回
cubes-option-puzzle-2-tip = 旋回はレコードのように回すので、ピースはねたままです。
cubes-option-puzzle-3 = 前転
cubes-option-puzzle-3-tip = 前転は、はこのふたのように手前やおくへ回します。
cubes-option-puzzle-4 = 側転
cubes-option-puzzle-4-tip = 側転は、ハンドルのように左右へ回します。
cubes-option-puzzle-5 = ブーツ
cubes-option-puzzle-5-tip = 2つの回転を続けて使う場所もあります。
cubes-option-puzzle-6 = かど
cubes-option-puzzle-6-tip = みつまたの中心のキューブがどこに入るか考えよう。
cubes-option-puzzle-7 = サイコロ
cubes-option-puzzle-7-tip = 同じ向きのねじ2つで、キューブができます。
cubes-option-puzzle-8 = かがみ
cubes-option-puzzle-8-tip = ねじは回しても左右が入れかわりません。どちらに入るか見よう。
cubes-option-puzzle-9 = ゲート
cubes-option-puzzle-9-tip = ピースは下に何かないと落ちます。持ちかえて、はしらから作ろう。
cubes-option-puzzle-10 = レンガ
cubes-option-puzzle-10-tip = 入れにくいピースを先に、小さいピースは後に。
cubes-option-puzzle-11 = かいだん
cubes-option-puzzle-11-tip = 空いているマスをふさがないようにしよう。
cubes-option-puzzle-12 = ピラミッド
cubes-option-puzzle-12-tip = てっぺんを作れるピースを先に決めよう。
cubes-option-puzzle-13 = いす
cubes-option-puzzle-13-tip = ひじかけとせもたれはうすいので、先に考えよう。
cubes-option-puzzle-14 = いど
cubes-option-puzzle-14-tip = まん中は通れないので、ねじはかどに置こう。
cubes-option-puzzle-15 = いた
cubes-option-puzzle-15-tip = ソーマの6ピースで作ります。立体のピースを先に使おう。
cubes-option-puzzle-16 = ステップ
cubes-option-puzzle-16-tip = 立体のピースが入りやすい、高い段から始めよう。
cubes-option-puzzle-17 = ソファ
cubes-option-puzzle-17-tip = ひじかけに合うピースを先に選ぼう。
cubes-option-puzzle-18 = バスタブ
cubes-option-puzzle-18-tip = ふちはキューブ1個分です。かどから始めよう。
cubes-option-puzzle-19 = クリスタル
cubes-option-puzzle-19-tip = てっぺんのピースを決めて、上から順に考えよう。
cubes-option-puzzle-20 = ソーマキューブ
cubes-option-puzzle-20-tip = どの解でも、T字の長いほうはキューブのへりに入ります。
