//! Text files as people save them. Every text format is read through here.

mod keys;
mod lenient;
mod spelling;
mod syntax;
mod typed;

pub(crate) use self::lenient::{from_table, is_about_a_number, to_table};
pub(crate) use self::spelling::spelled_as;
pub use self::syntax::BACKSLASH_IN_PATH;
pub use self::typed::plain_char;
use crate::InputError;

/// The size of the largest text file that is read.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// Where the files that a setup names come from.
pub trait Files {
    /// Reads the file at `path`, as the setup wrote it.
    fn read(&self, path: &str) -> Result<TextFile, InputError>;
}

/// For setups that are not in a folder.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        Err(InputError::new(format!("there is no file or built-in called `{path}`")))
    }
}

/// A named text, without a byte-order mark, carriage returns or spaces at the ends of its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    name: String,
    text: String,
}

impl TextFile {
    /// Reads UTF-8 `bytes`, refusing more than [`MAX_TEXT_BYTES`].
    pub fn new(name: impl Into<String>, bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let (name, bytes) = (name.into(), bytes.as_ref());
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(InputError::new("is larger than the limit of 1 MB").in_file(name));
        }
        let text = str::from_utf8(bytes).map_err(|error| {
            let line = line_at(bytes, error.valid_up_to());
            InputError::new("is not UTF-8 text; save it as UTF-8").on_line(line).in_file(&name)
        })?;
        // A lone carriage return ends a line too, or one comment would hide the whole file.
        let lines = text.trim_start_matches('\u{feff}').lines();
        let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
        let text = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
        Ok(Self { name, text })
    }

    /// The name that errors give.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text. Every line ends in `\n`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each line with its number, counted from 1.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines())
    }
}

/// An offset at the very end, as for an unclosed bracket, counts as the last line.
fn line_at(bytes: &[u8], offset: usize) -> usize {
    let before = &bytes[..offset.min(bytes.len().saturating_sub(1))];
    1 + before.iter().filter(|&&byte| byte == b'\n').count()
}
