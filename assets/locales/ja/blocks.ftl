# Model-translated from en/blocks.ftl.

blocks = ブロック
blocks-rules = 横一列をそろえると消えます。4列同時消し、Tスピン、連続消しで高得点。一番上まで積み上がるとゲームオーバー。

blocks-mode-marathon = マラソン
blocks-mode-marathon-help = 加速に負けずに150ラインを消そう
blocks-mode-sprint = スプリント
blocks-mode-sprint-help = 40ラインを最速で消そう
blocks-mode-ultra = ウルトラ
blocks-mode-ultra-help = 2分間でハイスコアを目指そう
blocks-mode-dig = ディグ
blocks-mode-dig-help = おじゃまブロックを掘り進もう
blocks-mode-versus = 対戦
blocks-mode-versus-help = おじゃまを送って相手より長く生き残ろう
blocks-mode-master = マスター
blocks-mode-master-help = 即落下でレベル999と段位を目指そう
blocks-mode-zen = のんびり
blocks-mode-zen-help = 終わりも負けもなし。好きなだけ遊ぼう
blocks-mode-practice = 練習
blocks-mode-practice-help = 何手でも戻せて、ヒントもある気軽なモード
blocks-mode-classic = クラシック
blocks-mode-classic-help = ネクスト1個、ホールドと壁けりなし

blocks-option-start_level = 開始レベル
blocks-option-goal_lines = ライン
blocks-option-goal_lines-endless = 無制限
blocks-option-dig_rows = 段数
blocks-option-rival = 相手
blocks-option-rival-bot = CPU
blocks-option-rival-person = 人間
blocks-option-strength = CPUの強さ
blocks-option-gravity = 重力
blocks-option-gravity-off = なし
blocks-option-gravity-on = あり
blocks-option-rounds = 先取数
blocks-option-attack = 火力
blocks-option-attack-standard = 標準
blocks-option-attack-competitive = 競技
blocks-option-garbage_messiness = 穴のばらつき（%）
blocks-option-previews = ネクストの数
blocks-option-hold = ホールド
blocks-option-hold-on = あり
blocks-option-hold-off = なし
blocks-option-spins = スピン
blocks-option-spins-t = Tのみ
blocks-option-spins-all = すべて
blocks-option-spins-all-mini = すべてミニ
blocks-option-kicks = 壁けり
blocks-option-kicks-srs = SRS
blocks-option-kicks-srs-plus = SRS+
blocks-option-randomizer = ピースの順番
blocks-option-randomizer-bag-7 = 7個で一組
blocks-option-randomizer-bag-14 = 14個で一組
blocks-option-randomizer-history = 重複少なめ
blocks-option-randomizer-reroll = レトロ
blocks-option-randomizer-uniform = ランダム
blocks-option-randomizer-pairs = 2種類ずつ
blocks-option-stack = 積んだブロック
blocks-option-stack-visible = 見える
blocks-option-stack-fading = だんだん消える
blocks-option-stack-invisible = 見えない

blocks-control-left = 左移動
blocks-control-right = 右移動
blocks-control-soft-drop = 高速落下
blocks-control-hard-drop = 一気に落下
blocks-control-rotate-ccw = 左回転
blocks-control-rotate-cw = 右回転
blocks-control-rotate-180 = 180°回転
blocks-control-hold = ホールド
blocks-control-undo = 戻す
blocks-control-redo = 進める
blocks-control-hint = ヒント
blocks-control-copy = 譜面コピー
blocks-control-paste = 譜面はりつけ
blocks-move = 移動
blocks-rotate = 回転
blocks-drop = 落下
blocks-undo-redo = 戻す/進める
blocks-undo-with = 積み上がった！ { $key } で元に戻す
blocks-undo-to-go-on = 積み上がった！ 元に戻して続けよう

blocks-tuning-das_ms = リピート開始 (DAS)
blocks-tuning-das_ms-value = { $value } ms
blocks-tuning-arr_ms = リピート間隔 (ARR)
blocks-tuning-arr_ms-value = { $value ->
        [0] 瞬時
       *[other] { $value } ms
    }
blocks-tuning-soft_drop_factor = 高速落下の速さ
blocks-tuning-soft_drop_factor-value = { $value ->
        [0] 瞬時
       *[other] { $value }×
    }
blocks-tuning-das_cut_ms = DASカット時間
blocks-tuning-das_cut_ms-value = { $value } ms
blocks-tuning-initial_rotation = 先行回転
blocks-tuning-initial_hold = 先行ホールド
blocks-tuning-safe_lock_ms = 誤ドロップ防止
blocks-tuning-safe_lock_ms-value = { $value ->
        [0] オフ
       *[other] { $value } ms
    }
blocks-tuning-drop_gap_ms = 連続ドロップ防止
blocks-tuning-drop_gap_ms-value = { $value ->
        [0] オフ
       *[other] { $value } ms
    }
blocks-tuning-soft_drop_carries = 高速落下の持ち越し
blocks-familiar-colours = おなじみのピースの色

blocks-lines = ライン
blocks-left = 残り
blocks-pieces = ピース
blocks-pps = PPS
blocks-kpp = KPP
blocks-faults = ミス
blocks-attack = 火力
blocks-incoming = 予告

blocks-clear = { $lines ->
        [0] { "" }
        [1] シングル
        [2] ダブル
        [3] トリプル
       *[other] クアッド！
    }
blocks-spin = { $shape }スピン
blocks-mini-spin = ミニスピン
blocks-perfect = 全消し！
blocks-back-to-back = 連続大技
blocks-combo = { $step }コンボ
blocks-level-up = レベル{ $level }

blocks-copied = 盤面をfumen形式でコピーしました。

blocks-end-goal = クリア！
blocks-end-time = 時間切れ！
blocks-end-top = 積み上がった！

blocks-apm = APM
blocks-grade = 段位
blocks-section-end = 目標
blocks-grade-up = 段位 { $grade }
blocks-swept = もう一度はじめから

blocks-pieces-a-second = ピース/秒
blocks-attack-a-minute = 攻撃/分
blocks-keys-a-piece = キー/ピース
blocks-finesse = 最適操作
blocks-kind-plain = { $lines ->
        [1] シングル
        [2] ダブル
        [3] トリプル
       *[other] クアッド
    }
blocks-kind-mini = { $lines ->
        [0] ミニスピン
        [1] ミニ・シングル
        [2] ミニ・ダブル
        [3] ミニ・トリプル
       *[other] ミニ・クアッド
    }
blocks-kind-spin = { $lines ->
        [0] スピン
        [1] スピン・シングル
        [2] スピン・ダブル
        [3] スピン・トリプル
       *[other] スピン・クアッド
    }
blocks-perfect-clears = 全消し
blocks-best-combo = 最大コンボ
blocks-best-back-to-back = 最大 B2B
blocks-split-lines = { $mark } ライン
blocks-split-level = レベル { $mark }
blocks-copy-run = テト譜でコピー
blocks-copy-run-done = 1ピース1ページのテト譜をコピーしました。

blocks-control-copy-run = プレイをコピー
blocks-control-edit = エディター
blocks-control-solve = 全消しを探す
blocks-editor = エディター
blocks-editor-board = 盤面
blocks-editor-page = ページ
blocks-editor-brush = ブラシ
blocks-editor-garbage = おじゃま
blocks-editor-eraser = 消しゴム
blocks-editor-paint = ぬる
blocks-editor-fill = 1行うめる
blocks-editor-mirror = 左右反転
blocks-editor-clear = 全部消す
blocks-editor-queue = ピースの順番
blocks-editor-no-queue = ピースを入力…
blocks-editor-queue-question = ピースの順番（例: TIO、[S]TIO）
blocks-editor-add = { $shape } を足す
blocks-editor-pop = 最後のピースを消す
blocks-editor-copied = テト譜をコピーしました。
blocks-editor-play = ここからプレイ
blocks-find = 全消しを探す
blocks-find-help = 4ライン以内、ホールドあり。
blocks-searching = 探しています…
blocks-found = 見つかりました。ページをめくると { $pieces } 手の手順が見られます。
blocks-no-clear = このピースでは全消しできません。
blocks-no-clear-high = 4ラインより高く積まれています。
blocks-no-clear-cells = 空きマスの数がピースと合いません。
blocks-no-clear-pieces = ピースが { $needed } 個必要ですが、足りません。

blocks-courses = コース
