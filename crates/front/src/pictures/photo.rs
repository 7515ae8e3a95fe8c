//! A picture as a camera saves it, cropped, shrunk and turned upright. In a page,
//! `web/pictures.js` has the browser do this.

use std::io::Cursor;
use std::panic::catch_unwind;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::formats::{format_of, is_heic};
use super::square::{Square, flatten};
use super::{Picture, PictureFault, Pictures};

/// A quick average brings a photo down to this, and a finer filter does the rest.
const ROUGH_SIDE: u32 = 4 * Picture::SIDE;

pub(super) fn square_of(file: &[u8]) -> Result<Square, PictureFault> {
    // A decoder's panic would end the thread, and every later picture with it.
    let (whole, orientation) =
        catch_unwind(|| decode(file)).unwrap_or(Err(PictureFault::Damaged))?;
    let side = whole.width().min(whole.height());
    let (left, top) = ((whole.width() - side) / 2, (whole.height() - side) / 2);
    let mut square = whole.crop_imm(left, top, side, side);
    drop(whole);
    if side > ROUGH_SIDE {
        square = square.thumbnail_exact(ROUGH_SIDE, ROUGH_SIDE);
    }
    // Before the filter, or the colours of clear pixels would bleed into the rest.
    if square.color().has_alpha() {
        let mut rgba: RgbaImage = square.into_rgba8();
        flatten(&mut rgba);
        square = rgba.into();
    }
    square = square.resize_exact(Picture::SIDE, Picture::SIDE, FilterType::CatmullRom);
    // The centre square is the same whichever way up it is, so the small one can be turned.
    square.apply_orientation(orientation);
    Ok(Square::from_rgb(square.into_rgb8().into_raw()))
}

fn decode(file: &[u8]) -> Result<(DynamicImage, Orientation), PictureFault> {
    let unknown = if is_heic(file) { PictureFault::Heic } else { PictureFault::UnknownFormat };
    let format = format_of(file).ok_or(unknown)?;
    let fault = |error| match error {
        ImageError::Limits(_) => PictureFault::TooManyPixels,
        _ => PictureFault::Damaged,
    };
    let reader = ImageReader::with_format(Cursor::new(file), format);
    let mut decoder = reader.into_decoder().map_err(fault)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        pixels if pixels > Pictures::MAX_PIXELS => Err(PictureFault::TooManyPixels),
        0 => Err(PictureFault::Damaged),
        _ if format == ImageFormat::Jpeg && is_cut_short(file) => Err(PictureFault::Damaged),
        _ => {
            let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
            Ok((DynamicImage::from_decoder(decoder).map_err(fault)?, orientation))
        }
    }
}

/// The decoder would fill in the rest of such a JPEG. The end marker is sought past the headers,
/// whose thumbnail has its own, and not at the file's end, where a phone may have put a video.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    let mut rest = &jpeg[2..];
    while let &[0xFF, marker @ 0xC0..=0xFE, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}
