//! A picture as it is stored: small, square and opaque, with nothing but its pixels.

use std::io::Cursor;

use image::codecs::png::{PngDecoder, PngEncoder};
use image::{ColorType, ImageDecoder, ImageEncoder};

use super::{Picture, PictureFault};

const LIGHT_GROUND: [u8; 3] = [0xFF, 0xF8, 0xEA];
const DARK_GROUND: [u8; 3] = [0x2E, 0x1F, 0x3E];
/// Art that is lighter than this, on average, would be lost on the light ground.
const PALE: u64 = 215;

/// Red, green and blue, from the top left.
pub(super) struct Square(Vec<u8>);

impl Square {
    pub(super) fn from_rgb(rgb: Vec<u8>) -> Self {
        Self(rgb)
    }

    /// One that was stored, or that a browser has made.
    pub(super) fn from_png(png: &[u8]) -> Result<Self, PictureFault> {
        let decoder = PngDecoder::new(Cursor::new(png)).map_err(|_| PictureFault::Damaged)?;
        let kind = decoder.color_type();
        if decoder.dimensions() != (Picture::SIDE, Picture::SIDE)
            || !matches!(kind, ColorType::Rgb8 | ColorType::Rgba8)
        {
            return Err(PictureFault::UnknownFormat);
        }
        let mut bytes = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut bytes).map_err(|_| PictureFault::Damaged)?;
        if kind == ColorType::Rgba8 {
            flatten(&mut bytes);
            bytes = bytes.as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        }
        Ok(Self::from_rgb(bytes))
    }

    pub(super) fn to_png(&self) -> Vec<u8> {
        let mut png = Vec::new();
        PngEncoder::new(&mut png)
            .write_image(&self.0, Picture::SIDE, Picture::SIDE, ColorType::Rgb8.into())
            .expect("memory can be written");
        png
    }

    pub(super) fn pixels(&self) -> &[[u8; 3]] {
        self.0.as_chunks().0
    }
}

/// Puts a ground behind what is clear, since a player must see the whole of what takes up room.
pub(super) fn flatten(rgba: &mut [u8]) {
    let pixels = rgba.as_chunks_mut::<4>().0;
    let (mut light, mut cover) = (0, 0);
    for &[red, green, blue, alpha] in &*pixels {
        light += u64::from(alpha) * u64::from(red.min(green).min(blue));
        cover += u64::from(alpha);
    }
    let ground = if light > PALE * cover { DARK_GROUND } else { LIGHT_GROUND };
    for pixel in pixels.iter_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let alpha = u32::from(std::mem::replace(&mut pixel[3], u8::MAX));
        for (own, behind) in pixel.iter_mut().zip(ground) {
            *own = ((u32::from(*own) * alpha + u32::from(behind) * (255 - alpha)) / 255) as u8;
        }
    }
}
