# The player's own pictures.

pictures = Your pictures
pictures-help = Drop pictures here, or add them. They stay on this device.
pictures-add = Add pictures
pictures-replace = Replace
pictures-remove = Remove
pictures-remove-all = Remove all
pictures-remove-all-sure = Press again to remove all
pictures-smaller = Smaller
pictures-larger = Larger
pictures-switch = Use my pictures
pictures-reading = Reading…
pictures-type-path = Picture files: type a path, or drag them here
pictures-empty = No picture here yet. Pictures stay on this device.
pictures-need-colour = Pictures show only in a terminal with colour.
pictures-swap = Swap
pictures-on-or-off = On or off

## Notices

pictures-added = { $count ->
    [one] Your picture is now number { $slot } in { $game }.
   *[other] { $count } of your pictures are now in { $game }.
}
pictures-no-room = { $others ->
    [0] { $name } was not added: all { $slots } places are filled. Remove a picture first.
   *[other] { $name } and { $others } more were not added: all { $slots } places are filled. Remove some pictures first.
}
pictures-too-many-bytes = { $name } is larger than the limit of 50 MB for a picture.
pictures-too-many-pixels = { $name } is larger than the limit of 70 megapixels for a picture.
pictures-too-many-files = Only the first 24 pictures were looked at.
pictures-heic = { $name } is a HEIC photo, which cannot be read here. Export it as JPEG, and add that.
pictures-unknown-format = { $name } is not a PNG, JPEG, WebP or GIF picture. Save it as one of those.
pictures-damaged = { $name } is damaged or cut short.
pictures-set-aside = One of your pictures could not be read, and was moved to { $path }.
