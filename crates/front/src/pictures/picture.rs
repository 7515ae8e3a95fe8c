//! A picture as a front end draws it.

use std::fmt;
use std::sync::{Arc, LazyLock};

use image::imageops::{self, FilterType};
use image::{ImageBuffer, Rgba};

use super::PictureFault;
use super::square::Square;

/// Each pixel's opacity: a disc that touches the sides, and fades over one pixel.
static DISC: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let radius = Picture::SIDE as f32 / 2.0;
    let alpha = |index: u32| {
        let [x, y] = [index % Picture::SIDE, index / Picture::SIDE].map(|at| at as f32 + 0.5);
        (255.0 * (radius + 0.5 - (x - radius).hypot(y - radius)).clamp(0.0, 1.0)) as u8
    };
    (0..Picture::SIDE * Picture::SIDE).map(alpha).collect()
});

/// One of the player's pictures, cropped round. A clone shares its pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    /// Its file, by which it is known again without being decoded.
    pub(super) png: Arc<[u8]>,
    rgba: Arc<[u8]>,
    colour: u32,
}

impl Picture {
    /// Its width and its height, in pixels.
    pub const SIDE: u32 = 256;

    pub(super) fn from_png(png: &[u8]) -> Result<Self, PictureFault> {
        let square = Square::from_png(png)?;
        let (mut rgba, mut sums) = (vec![[0; 4]; DISC.len()], [0_u32; 4]);
        for ((pixel, &[red, green, blue]), &alpha) in
            rgba.iter_mut().zip(square.pixels()).zip(&*DISC)
        {
            *pixel = [red, green, blue, alpha];
            if alpha > 0 {
                let [reds, greens, blues, count] = sums;
                sums = [reds + red as u32, greens + green as u32, blues + blue as u32, count + 1];
            }
        }
        let colour = sums[..3].iter().fold(0, |colour, sum| (colour << 8) | (sum / sums[3]));
        Ok(Self { png: png.into(), rgba: rgba.as_flattened().into(), colour })
    }

    /// Its rows from the top, in sRGB with straight alpha. The disc is opaque, and the clear corners
    /// keep their colours, so that filtering gives it no dark fringe.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The same as [`rgba`](Self::rgba), at another size.
    pub fn resized(&self, side: u32) -> Vec<u8> {
        let whole = ImageBuffer::<Rgba<u8>, _>::from_raw(Self::SIDE, Self::SIDE, &*self.rgba);
        let whole = whole.expect("a picture has all its pixels");
        imageops::resize(&whole, side, side, FilterType::Triangle).into_raw()
    }

    /// The mean colour of the disc, as `0xRRGGBB`.
    pub fn colour(&self) -> u32 {
        self.colour
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Picture(#{:06X})", self.colour)
    }
}
