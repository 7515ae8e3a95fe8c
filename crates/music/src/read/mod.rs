//! Reads a `.tune` file, line by line.

mod arrange;
mod head;
mod marks;
mod section;
mod words;

use pentacade_core::{InputError, TextFile, plain_char};

use self::arrange::Arranger;
use self::head::Head;
use self::section::Section;
use self::words::{at_most, missing};
use crate::Piece;

const MAX_SECTIONS: usize = 32;
/// The sections that are stings, in the order of [`Ending`](crate::Ending).
const STINGS: [&str; 2] = ["won", "lost"];

pub(crate) fn piece(file: &TextFile) -> Result<Piece, InputError> {
    let (mut head, mut sections) = (Head::default(), Vec::new());
    for (line, text) in file.lines() {
        let text: String = text.chars().map(plain).collect();
        let words = text.split_whitespace().take_while(|word| !word.starts_with('#'));
        if let [first, rest @ ..] = &words.collect::<Vec<_>>()[..] {
            read_line(&mut head, &mut sections, line, first, rest)
                .map_err(|error| error.or_at_key(first).on_line(line))?;
        }
    }

    let (key, volume) = (head.key.ok_or_else(|| missing("key"))?, head.volume.unwrap_or_default());
    let (form_line, form) = head.form.as_ref().ok_or_else(|| missing("form"))?;
    let arranger = Arranger::new(&head, key)?;
    sections.iter().try_for_each(|section| section.check(&head))?;
    let form: Result<Vec<_>, _> = form.iter().map(|name| section::find(&sections, name)).collect();
    let round = form.and_then(|form| arranger.score(&form));
    let round = round.map_err(|error| error.or_at_key("form").on_line(*form_line))?;
    let [won, lost] = STINGS.map(|name| arranger.score(&[section::find(&sections, name)?]));
    Ok(Piece { key, volume, round, stings: [won?, lost?], layers: head.layers })
}

fn read_line(
    head: &mut Head,
    sections: &mut Vec<Section>,
    line: usize,
    first: &str,
    rest: &[&str],
) -> Result<(), InputError> {
    match sections.last_mut() {
        _ if first == "section" => {
            sections.push(Section::begin(sections, line, rest)?);
            at_most(sections.len(), MAX_SECTIONS, "sections")
        }
        Some(section) => section.read(head, line, first, rest),
        None => head.read(line, first, rest),
    }
}

/// An editor may curl an apostrophe.
fn plain(character: char) -> char {
    if "‘’".contains(character) { '\'' } else { plain_char(character).to_ascii_lowercase() }
}
