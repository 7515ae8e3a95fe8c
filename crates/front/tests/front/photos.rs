//! Image files as phones and programs save them, and what each becomes.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use pentacade_front::{Picture, Pictures};

use crate::pictures::{pixel, with_fruit};

/// An upright photo's quarters, row by row.
const UPRIGHT: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];
/// For each EXIF orientation, which upright quarter is stored in each place.
const STORED: [[usize; 4]; 8] = [
    [0, 1, 2, 3],
    [1, 0, 3, 2],
    [3, 2, 1, 0],
    [2, 3, 0, 1],
    [0, 2, 1, 3],
    [1, 3, 0, 2],
    [3, 1, 2, 0],
    [2, 0, 3, 1],
];
const PLACE: &[u8] = b"35.6586 N, 139.7454 E";

/// Four colours in its centre square, between black sides that the crop must lose.
fn scene(orientation: u8, width: u32, height: u32) -> RgbImage {
    let side = width.min(height);
    RgbImage::from_fn(width, height, |x, y| {
        let half = |at: u32, length: u32| Some(2 * at.checked_sub((length - side) / 2)? / side);
        match (half(x, width), half(y, height)) {
            (Some(x @ 0..2), Some(y @ 0..2)) => {
                Rgb(UPRIGHT[STORED[usize::from(orientation) - 1][(2 * y + x) as usize]])
            }
            _ => Rgb([0; 3]),
        }
    })
}

fn photo(orientation: u8, width: u32, height: u32) -> Vec<u8> {
    let tag = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0];
    // The last two bytes end a thumbnail.
    let exif = [b"MM\0*\0\0\0\x08", &tag[..], PLACE, &[0xFF, 0xD9]].concat();
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(exif).unwrap();
    encoder.encode_image(&scene(orientation, width, height)).unwrap();
    jpeg
}

pub(crate) fn saved(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A progressive JPEG of one scan, in grey. Each block's one bit says "as the last".
fn progressive(width: u16, height: u16) -> Vec<u8> {
    let [[width_high, width_low], [height_high, height_low]] =
        [width, height].map(u16::to_be_bytes);
    let blocks = usize::from(width.div_ceil(8)) * usize::from(height.div_ceil(8));
    let parts: [&[u8]; 8] = [
        &[0xFF, 0xD8, 0xFF, 0xDB, 0, 67, 0],
        &[8; 64],
        &[0xFF, 0xC2, 0, 11, 8, height_high, height_low, width_high, width_low, 1, 1, 0x11, 0],
        // `0` is no change, and `10` one of seven bits.
        &[0xFF, 0xC4, 0, 21, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7],
        &[0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 0, 0],
        // The first block is 64 above the middle grey.
        &[0b1010_0000],
        &vec![0; blocks / 8],
        &[0xFF, 0xD9],
    ];
    parts.concat()
}

/// The picture that a file becomes, or else what the player is told.
fn opened(name: &str, file: &[u8]) -> Result<Picture, String> {
    let mut sitting = with_fruit();
    let [told] = sitting.open(name, file).told().try_into().unwrap();
    sitting.pictures().shown(0).cloned().ok_or(told)
}

fn quarters(picture: &Picture) -> [[u8; 3]; 4] {
    [(40, 40), (215, 40), (40, 215), (215, 215)].map(|(x, y)| {
        let [red, green, blue, _] = pixel(picture, x, y);
        [red, green, blue].map(|level| if level > 127 { 255 } else { 0 })
    })
}

#[test]
fn a_photo_is_upright_whichever_way_the_phone_was_held() {
    for orientation in 1..=8 {
        let (width, height) = if orientation % 3 == 0 { (40, 90) } else { (90, 40) };
        let picture = opened("IMG_0001.JPG", &photo(orientation, width, height)).unwrap();
        assert_eq!(quarters(&picture), UPRIGHT, "orientation {orientation}");
    }
}

#[test]
fn nothing_but_pixels_is_stored() {
    let (mut sitting, file) = (with_fruit(), photo(6, 90, 40));
    assert!(file.windows(PLACE.len()).any(|part| part == PLACE));
    sitting.open("home.jpg", &file).told();
    let stored = std::fs::read(sitting.path("pictures/fruit/01.png")).unwrap();
    let mut rest = &stored[8..];
    while let Some((length, chunk)) = rest.split_first_chunk() {
        assert!(matches!(&chunk[..4], b"IHDR" | b"IDAT" | b"IEND"), "{:?}", &chunk[..4]);
        rest = &chunk[8 + u32::from_be_bytes(*length) as usize..];
    }
}

#[test]
fn every_format_gives_the_same_picture_whatever_the_file_is_called() {
    let image = DynamicImage::from(scene(1, 90, 40));
    let clean = opened("clean.png", &saved(image.clone(), ImageFormat::Png)).unwrap();
    for (name, file) in [
        ("deep.PNG", saved(image.to_rgb16(), ImageFormat::Png)),
        ("alpha.jpg", saved(image.to_rgba8(), ImageFormat::Png)),
        ("sticker.WebP", saved(image.clone(), ImageFormat::WebP)),
        ("download", saved(image.to_rgba8(), ImageFormat::Gif)),
    ] {
        let picture = opened(name, &file).unwrap();
        let pairs = picture.rgba().iter().zip(clean.rgba());
        assert!(pairs.map(|(one, other)| one.abs_diff(*other)).max() <= Some(1), "{name}");
    }
    let moving = [photo(6, 90, 40), b"\0\0\0\x18ftypmp42 and a video".to_vec()].concat();
    assert_eq!(quarters(&opened("PXL_0001.MP.jpg", &moving).unwrap()), UPRIGHT);
}

#[test]
fn grey_and_tiny_pictures_are_taken() {
    let grey = DynamicImage::from(RgbImage::from_pixel(1, 1, Rgb([80; 3])));
    for file in
        [saved(grey.to_luma8(), ImageFormat::Png), saved(grey.to_luma16(), ImageFormat::Png)]
    {
        assert_eq!(opened("dot.png", &file).unwrap().colour(), 0x505050);
    }
}

#[test]
fn a_progressive_photo_of_48_megapixels_is_taken() {
    assert_eq!(opened("big.jpeg", &progressive(8064, 6048)).unwrap().colour(), 0xC0C0C0);
}

#[test]
fn what_is_clear_gets_a_ground_that_the_art_shows_on() {
    for (ink, ground) in [([0, 0, 90], [0xFF, 0xF8, 0xEA]), ([255; 3], [0x2E, 0x1F, 0x3E])] {
        let [red, green, blue] = ink;
        let paint = |x, _| Rgba(if x < 20 { [red, green, blue, 255] } else { [0, 255, 0, 0] });
        let file = saved(RgbaImage::from_fn(40, 40, paint), ImageFormat::Png);
        let picture = opened("logo.png", &file).unwrap();
        assert_eq!(pixel(&picture, 60, 128), [red, green, blue, 255]);
        assert_eq!(pixel(&picture, 200, 128)[..3], ground);
        assert_eq!(pixel(&picture, 200, 128)[3], 255);
    }
}

#[test]
fn a_file_that_cannot_be_a_picture_is_told_why() {
    let (jpeg, png) = (photo(1, 300, 200), saved(scene(1, 90, 40), ImageFormat::Png));
    let heavy = [jpeg.clone(), vec![0; Pictures::MAX_BYTES + 1 - jpeg.len()]].concat();
    let heic = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";
    // Only a header, so the size is all that can be held against it.
    let wide = &progressive(10_000, 7_001)[..130];
    for (name, file, cause) in [
        ("heavy.jpg", &heavy[..], "larger than the limit of 50 MB"),
        ("wide.jpg", wide, "larger than the limit of 70 megapixels"),
        ("IMG_0002.HEIC", heic, "a HEIC photo, which cannot be read here. Export it as JPEG"),
        ("renamed.jpg", heic, "a HEIC photo"),
        ("cut.jpg", &jpeg[..jpeg.len() - 500], "damaged or cut short"),
        ("stub.jpg", &jpeg[..30], "damaged or cut short"),
        ("cut.png", &png[..png.len() / 2], "damaged or cut short"),
        ("scan.tiff", b"II*\0", "not a PNG, JPEG, WebP or GIF"),
        ("empty.png", b"", "not a PNG, JPEG, WebP or GIF"),
    ] {
        let told = opened(name, file).unwrap_err();
        assert!(told.starts_with(&format!("{name} is {cause}")), "{told}");
    }
    assert!(opened("just.jpg", &heavy[..Pictures::MAX_BYTES]).is_ok());
}

#[test]
fn the_page_and_the_messages_state_the_same_limits() {
    let (page, messages) = (
        include_str!("../../../../web/pictures.js").replace('_', ""),
        include_str!("../../../../assets/locales/en/pictures.ftl"),
    );
    let (megabytes, pixels) = (Pictures::MAX_BYTES >> 20, Pictures::MAX_PIXELS);
    for (text, limit) in [
        (&*page, format!("BYTES = {megabytes} * 2 ** 20;")),
        (&page, format!("PIXELS = {pixels};")),
        (&page, format!("SIDE = {};", Picture::SIDE)),
        (messages, format!(" {megabytes} MB")),
        (messages, format!(" {} megapixels", pixels / 1_000_000)),
    ] {
        assert!(text.contains(&limit), "{limit}");
    }
}

/// Times the file that `PHOTO` names.
#[test]
#[ignore = "a measurement"]
fn how_long_a_photo_takes() {
    let (mut sitting, path) = (with_fruit(), std::env::var_os("PHOTO").expect("PHOTO is set"));
    let start = std::time::Instant::now();
    sitting.front.open_file(path.as_ref());
    let held = start.elapsed();
    let told = sitting.told();
    println!("{told:?}: the frame was held for {held:?}, and it took {:?}", start.elapsed());
}
