//! A link as a QR code.

use qrcode::{Color, EcLevel};

/// The light border that a reader needs, in modules.
const QUIET_ZONE: usize = 2;

/// A square of dark and light modules, with its border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    inner_width: usize,
    modules: Vec<Color>,
}

impl QrCode {
    /// The code of `link`, unless that is thousands of characters long.
    pub fn of(link: &str) -> Option<Self> {
        let code = qrcode::QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        Some(Self { inner_width: code.width(), modules: code.into_colors() })
    }

    /// How many modules wide and high it is.
    pub fn width(&self) -> usize {
        self.inner_width + 2 * QUIET_ZONE
    }

    /// Whether a module is dark, counted from the top left.
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        let inner = |at: usize| at.checked_sub(QUIET_ZONE).filter(|at| *at < self.inner_width);
        let place = inner(x).zip(inner(y)).map(|(x, y)| y * self.inner_width + x);
        place.is_some_and(|place| self.modules[place] == Color::Dark)
    }

    /// As lines of half blocks, to be shown in light ink on a dark ground.
    pub fn lines(&self) -> Vec<String> {
        let cell = |x, y| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        let line = |y| (0..self.width()).map(|x| cell(x, y)).collect();
        (0..self.width()).step_by(2).map(line).collect()
    }
}
