//! The embedded fonts and the styles of text.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::{FontFeatureTag, FontFeatures, LetterSpacing};

use super::fallbacks::{self, is_ideographic};
use crate::shell::look::settings::Settings;
use crate::shell::look::theme::{INK, MUTED};

const HEAVY: Handle<Font> = uuid_handle!("5b0b6f0e-6f5c-4a53-9c1e-3f1d1f6a8001");
const LIGHT: Handle<Font> = uuid_handle!("5b0b6f0e-6f5c-4a53-9c1e-3f1d1f6a8002");

/// Noto is drawn at 90%, so this is the least size at which its characters are 16 pixels.
const LEAST_FOR_IDEOGRAPHS: f32 = 18.0;
/// Larger text makes whatever is smaller than this a fifth bigger, up to it.
const LARGE_ENOUGH: f32 = 24.0;

macro_rules! font {
    ($file:literal) => {
        Font::from_bytes(include_bytes!(concat!("../../../../../../assets/fonts/", $file)).to_vec())
    };
}

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, font) in [(HEAVY, font!("Baloo2-ExtraBold.ttf")), (LIGHT, light_font())] {
        fonts.insert(&handle, font).expect("a UUID is always free");
    }
    app.add_plugins(fallbacks::plugin);
}

pub(crate) fn light_font() -> Font {
    font!("Baloo2-SemiBold.ttf")
}

/// About how wide `text` is, in Latin letters.
pub fn letters_wide(text: &str) -> f32 {
    text.chars().map(|character| if is_ideographic(character) { 1.75 } else { 1.0 }).sum()
}

/// The parts of a label between which a line may break. Japanese and Chinese have no spaces, so
/// there it is after punctuation, and before the first kanji or katakana of a word.
pub(crate) fn phrases(label: &str) -> Vec<&str> {
    let is_hiragana = |character| ('ぁ'..='ゖ').contains(&character);
    let is_katakana = |character| ('ァ'..='ー').contains(&character);
    let starts_phrase = |before: char, this: char| {
        let changes_script = is_hiragana(before) || is_katakana(before) != is_katakana(this);
        let is_letter = |character: char| is_ideographic(character) && character.is_alphabetic();
        " 、，・".contains(before)
            || "（(".contains(this)
            || (is_letter(before) && is_letter(this) && !is_hiragana(this) && changes_script)
    };
    let pairs = label.chars().zip(label.char_indices().skip(1));
    let starts = pairs.filter(|&(before, (_, this))| starts_phrase(before, this));
    let cuts: Vec<_> =
        [0].into_iter().chain(starts.map(|(_, (at, _))| at)).chain([label.len()]).collect();
    cuts.windows(2).map(|cut| &label[cut[0]..cut[1]]).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cut {
    Heavy,
    /// Heavy, with digits of one width so that a counter does not jiggle.
    Counter,
    /// Heavy, in spaced capitals.
    Capitals,
    Light,
}

/// How a piece of text looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    pub(crate) size: f32,
    pub(crate) color: Color,
    cut: Cut,
}

impl Type {
    /// Small capitals over a value.
    pub const LABEL: Self = Self { size: 16.0, color: MUTED, cut: Cut::Capitals };
    /// Help and descriptions.
    pub const HINT: Self = Self { size: 18.0, color: INK, cut: Cut::Light };
    /// Buttons and rows.
    pub const BUTTON: Self = Self { size: 24.0, color: INK, cut: Cut::Heavy };
    /// A running figure.
    pub const STAT: Self = Self { size: 32.0, color: INK, cut: Cut::Counter };
    /// A screen's name.
    pub const TITLE: Self = Self::BUTTON.sized(40.0);
    /// The running score.
    pub const SCORE: Self = Self::STAT.sized(48.0);

    /// The same in another size.
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// The same in another colour.
    pub const fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same at a size at which this player can read `text`.
    pub(crate) fn legible(self, text: &str, settings: &Settings) -> Self {
        let larger = if settings.display.larger_text {
            (self.size * 1.2).round().min(LARGE_ENOUGH)
        } else {
            0.0
        };
        let dense = if text.chars().any(is_ideographic) {
            (self.size + 2.0).min(LEAST_FOR_IDEOGRAPHS)
        } else {
            0.0
        };
        self.sized(self.size.max(larger).max(dense))
    }

    pub(crate) fn cased(self, text: String) -> String {
        if self.cut == Cut::Capitals { text.to_uppercase() } else { text }
    }

    pub(crate) fn components(self) -> (TextFont, TextColor, LetterSpacing) {
        let mut font = TextFont::from(if self.cut == Cut::Light { LIGHT } else { HEAVY });
        font.font_size = self.size.into();
        if self.cut == Cut::Counter {
            font.font_features =
                FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build();
        }
        let spacing = if self.cut == Cut::Capitals { self.size * 0.08 } else { 0.0 };
        (font, TextColor(self.color), LetterSpacing::Px(spacing))
    }
}

#[cfg(test)]
mod tests {
    use super::phrases;

    #[test]
    fn a_label_breaks_between_words() {
        assert_eq!(phrases("ソフトドロップの速さ"), ["ソフトドロップの", "速さ"]);
        assert_eq!(phrases("開始レベル"), ["開始", "レベル"]);
        assert_eq!(phrases("软降速度（每层）"), ["软降速度", "（每层）"]);
    }
}
