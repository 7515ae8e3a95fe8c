# Model-translated from en/pictures.ftl.

pictures = 自分の画像
pictures-help = 画像をここにドロップするか、追加してください。画像はこの端末の外に出ません。
pictures-add = 画像を追加
pictures-replace = 変更
pictures-remove = 削除
pictures-remove-all = すべて削除
pictures-remove-all-sure = もう一度押すとすべて削除
pictures-smaller = 小さく
pictures-larger = 大きく
pictures-switch = 自分の画像を使う
pictures-reading = 読み込み中…
pictures-type-path = 画像のパスを入力するか、ここにドラッグ
pictures-empty = まだ画像がありません。画像はこの端末の外に出ません。
pictures-need-colour = 画像はカラーの端末でだけ表示されます。
pictures-swap = 入れかえ
pictures-on-or-off = オン/オフ

## Notices

pictures-added = { $count ->
    [1] 画像を{ $game }の{ $slot }番にしました。
   *[other] { $count }枚の画像を{ $game }に追加しました。
}
pictures-no-room = { $others ->
    [0] { $name } は追加できません。{ $slots }個の場所がすべて使われています。先に画像を削除してください。
   *[other] { $name } とほか{ $others }枚は追加できません。{ $slots }個の場所がすべて使われています。先に画像を削除してください。
}
pictures-too-many-bytes = { $name } は画像の上限の50 MBを超えています。
pictures-too-many-pixels = { $name } は画像の上限の70メガピクセルを超えています。
pictures-too-many-files = 最初の24枚だけを読み込みました。
pictures-heic = { $name } はHEICの写真なので、ここでは読み込めません。JPEGで書き出してから追加してください。
pictures-unknown-format = { $name } はPNG、JPEG、WebP、GIFの画像ではありません。このどれかで保存してください。
pictures-damaged = { $name } は壊れているか、途中で切れています。
pictures-set-aside = 読み込めない画像があったため、{ $path } に移動しました。
