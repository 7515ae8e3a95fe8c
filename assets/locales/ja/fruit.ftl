# Model-translated from en/fruit.ftl.

fruit = フルーツ
fruit-rules = 同じフルーツがふれると、ひとつ大きくなります。線をこえたままだとゲームオーバー。

fruit-mode-orchard = 果樹園
fruit-mode-orchard-help = くっつけてスイカを目指そう
fruit-mode-rush = ラッシュ
fruit-mode-rush-help = 時間との勝負。連鎖で倍率アップ
fruit-mode-classic = クラシック
fruit-mode-classic-help = ばねのようにはずむ6種類

fruit-option-minutes = 時間(分)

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
