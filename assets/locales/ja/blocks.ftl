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
blocks-spin = Tスピン
blocks-mini-spin = ミニスピン
blocks-perfect = 全消し！
blocks-back-to-back = 連続大技
blocks-combo = { $step }コンボ
blocks-level-up = レベル{ $level }

blocks-copied = 盤面をfumen形式でコピーしました。

blocks-end-goal = クリア！
blocks-end-time = 時間切れ！
blocks-end-top = 積み上がった！
