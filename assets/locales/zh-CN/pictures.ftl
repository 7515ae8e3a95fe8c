# Model-translated from en/pictures.ftl.

pictures = 我的图片
pictures-help = 把图片拖到这里，或添加图片。图片只保存在此设备上。
pictures-add = 添加图片
pictures-replace = 替换
pictures-remove = 删除
pictures-remove-all = 全部删除
pictures-remove-all-sure = 再按一次全部删除
pictures-smaller = 变小
pictures-larger = 变大
pictures-switch = 使用我的图片
pictures-reading = 正在读取…
pictures-type-path = 输入图片路径，或把文件拖到这里
pictures-empty = 这里还没有图片。图片只保存在此设备上。
pictures-need-colour = 图片只在彩色终端中显示。
pictures-swap = 交换
pictures-on-or-off = 开或关

## Notices

pictures-added = { $count ->
    [1] 你的图片已成为{ $game }的第{ $slot }号。
   *[other] 已将{ $count }张图片加入{ $game }。
}
pictures-no-room = { $others ->
    [0] 未添加 { $name }：{ $slots }个位置已满。请先删除一张图片。
   *[other] 未添加 { $name } 和另外{ $others }张：{ $slots }个位置已满。请先删除一些图片。
}
pictures-too-many-bytes = { $name } 超过了图片的上限50 MB。
pictures-too-many-pixels = { $name } 超过了图片的上限7000万像素。
pictures-too-many-files = 只读取了前24张图片。
pictures-heic = { $name } 是HEIC照片，这里无法读取。请导出为JPEG后再添加。
pictures-unknown-format = { $name } 不是PNG、JPEG、WebP或GIF图片。请保存为其中一种格式。
pictures-damaged = { $name } 已损坏或不完整。
pictures-set-aside = 有一张图片无法读取，已移至 { $path }。
