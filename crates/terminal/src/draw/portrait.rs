//! One of the player's pictures, a dot at a time.

use pentacade_front::Picture;
use ratatui::style::Color;

use super::canvas::{Canvas, Paint, Point, Texture};

/// A dot covers many pixels, and is the mean of this many each way.
const SAMPLES: u16 = 3;

impl Canvas {
    /// Paints a picture in a circle. Where there is no colour, it shows nothing.
    pub fn picture(&mut self, centre: Point, radius: f32, picture: &Picture) {
        let dot = self.dot;
        let middles = |along: f32| {
            let dots = ((along - radius) / dot) as u32..=((along + radius) / dot) as u32;
            dots.map(move |index| (index as f32 + 0.5) * dot)
        };
        for (x, y) in middles(centre[1]).flat_map(|y| middles(centre[0]).map(move |x| (x, y))) {
            let [right, up] = [x - centre[0], y - centre[1]];
            if right.hypot(up) < radius {
                let color = mean(picture, [right / radius, -up / radius], dot / radius);
                self.shape(([[x, y]; 2], 0.0), Paint::new(color, Texture::Unlit), |_| 0.0);
            }
        }
    }
}

/// The colour of a square patch, where the picture runs from -1 to 1 across and down.
fn mean(picture: &Picture, [across, down]: Point, width: f32) -> Color {
    let side = Picture::SIDE as usize;
    let pixel = |middle: f32, sample: u16| {
        let place = middle + width * ((f32::from(sample) + 0.5) / f32::from(SAMPLES) - 0.5);
        (((place + 1.0) / 2.0 * side as f32) as usize).min(side - 1)
    };
    let mut sums = [0; 3];
    for sample in 0..SAMPLES * SAMPLES {
        let start = 4 * (pixel(down, sample / SAMPLES) * side + pixel(across, sample % SAMPLES));
        for (sum, &level) in sums.iter_mut().zip(&picture.rgba()[start..]) {
            *sum += u16::from(level);
        }
    }
    let [red, green, blue] = sums.map(|sum| (sum / (SAMPLES * SAMPLES)) as u8);
    Color::Rgb(red, green, blue)
}
