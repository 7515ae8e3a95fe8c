//! Tells pictures from other files.

use std::path::Path;

use image::ImageFormat;
use pentacade_store::read_bytes;

use super::Pictures;
use crate::has_extension;

const SIGNATURE_BYTES: usize = 12;
/// Pictures that a desktop cannot read, whose owner is told what to do instead.
const OTHER_EXTENSIONS: [&str; 9] =
    ["heic", "heif", "avif", "bmp", "tif", "tiff", "dng", "jxl", "svg"];
const HEIC_BRANDS: [&[u8]; 8] =
    [b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"];

/// Whether a file is meant as a picture, by its name or by how it starts.
pub fn is_picture(path: &Path) -> bool {
    let starts_as_one = |start: Vec<u8>| format_of(&start).is_some() || is_heic(&start);
    has_any(path, Pictures::EXTENSIONS)
        || has_any(path, &OTHER_EXTENSIONS)
        || read_bytes(path, SIGNATURE_BYTES).is_ok_and(starts_as_one)
}

/// Content decides, since a name is often wrong.
pub(super) fn format_of(file: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    image::guess_format(file).ok().filter(|format| matches!(format, Png | Jpeg | WebP | Gif))
}

pub(super) fn is_heic(file: &[u8]) -> bool {
    let brand = file.get(4..SIGNATURE_BYTES).and_then(|start| start.strip_prefix(b"ftyp"));
    brand.is_some_and(|brand| HEIC_BRANDS.contains(&brand))
}

fn has_any(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| has_extension(path, extension))
}
