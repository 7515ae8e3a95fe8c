//! Paths as people type them, and as terminals paste the files that are dragged in.

use std::path::{Path, PathBuf};

/// The one file that `text` names, or else its words, which quotes and `\` hold together.
pub(crate) fn paths_in(text: &str) -> Vec<PathBuf> {
    let whole = from_home(text);
    if whole.exists() { vec![whole] } else { words(text).iter().map(|it| from_home(it)).collect() }
}

fn from_home(path: &str) -> PathBuf {
    match (Path::new(path).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

fn words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match (letter, quote) {
            (_, Some(open)) if letter == open => quote = None,
            ('"', None) => quote = Some(letter),
            // On Windows both of these are plain parts of a path.
            ('\'', None) if !cfg!(windows) => quote = Some(letter),
            ('\\', None) if !cfg!(windows) => word.extend(letters.next()),
            (' ', None) => words.push(std::mem::take(&mut word)),
            _ => word.push(letter),
        }
    }
    words.into_iter().chain([word]).filter(|word| !word.is_empty()).collect()
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn dragged_files_are_told_apart_however_the_terminal_quotes_them() {
        let dragged = r#"'/a b/Jo'\''s cat.jpg'  /a\ b/\(2\).png "/a b/c's.gif" "#;
        assert_eq!(super::words(dragged), ["/a b/Jo's cat.jpg", "/a b/(2).png", "/a b/c's.gif"]);
    }
}
