//! Breaking text into rows. Ratatui's own wrapping takes a Japanese or Chinese sentence for one word.

use ratatui::text::{Line, Span, Text};

/// What Japanese and Chinese typesetting keeps off the start of a row, and off its end.
const NEVER_FIRST: &str = "、。，．：；！？）」』”…ーっゃゅょッャュョァィゥェォ,.:;!?)%";
const NEVER_LAST: &str = "（「『“(";

/// The rows of `text`, none wider than `width` unless a single character is.
pub(crate) fn wrapped<'a>(text: impl Into<Text<'a>>, width: u16) -> Vec<Line<'static>> {
    let (text, mut rows): (Text, _) = (text.into(), Vec::new());
    for line in &text.lines {
        let letters = line.styled_graphemes(text.style);
        let letters: Vec<_> =
            letters.map(|letter| Span::styled(letter.symbol.to_owned(), letter.style)).collect();
        let mut rest = trimmed(&letters);
        loop {
            let (row, after) = rest.split_at(row_length(rest, width.into()));
            let alignment = line.alignment.or(text.alignment);
            rows.push(Line { alignment, ..Line::from(trimmed(row).to_vec()) });
            rest = trimmed(after);
            if rest.is_empty() {
                break;
            }
        }
    }
    rows
}

/// How many `letters` go in the first row. A word that is wider than the row is cut.
fn row_length(letters: &[Span], width: usize) -> usize {
    let mut used = 0;
    let overflow = letters.iter().position(|letter| {
        used += letter.width();
        used > width
    });
    let Some(fitting) = overflow else { return letters.len() };
    let last_break = (1..=fitting).rfind(|&at| may_break(&letters[at - 1], &letters[at]));
    last_break.unwrap_or(fitting.max(1))
}

fn may_break(before: &Span, after: &Span) -> bool {
    let is_joined = NEVER_LAST.contains(&*before.content) || NEVER_FIRST.contains(&*after.content);
    is_space(before) || is_space(after) || (before.width().max(after.width()) > 1 && !is_joined)
}

fn is_space(letter: &Span) -> bool {
    letter.content == " "
}

fn trimmed<'a, 'b>(letters: &'a [Span<'b>]) -> &'a [Span<'b>] {
    let start = letters.iter().position(|letter| !is_space(letter)).unwrap_or(0);
    let end = letters.iter().rposition(|letter| !is_space(letter)).map_or(0, |last| last + 1);
    &letters[start..end]
}

#[cfg(test)]
mod tests {
    fn rows(text: &str, width: u16) -> Vec<String> {
        super::wrapped(text, width).iter().map(ToString::to_string).collect()
    }

    #[test]
    fn english_breaks_at_spaces_unless_a_word_is_too_long() {
        assert_eq!(rows(" one two  three\n\nfour", 7), ["one two", "three", "", "four"]);
        assert_eq!(rows("a abcdefg", 4), ["a", "abcd", "efg"]);
    }

    #[test]
    fn wide_text_breaks_anywhere_but_beside_its_punctuation_and_inside_a_number() {
        assert_eq!(rows("一二三。四五", 7), ["一二", "三。四", "五"]);
        assert_eq!(rows("一二（三）", 6), ["一二", "（三）"]);
        assert_eq!(rows("消除150行", 6), ["消除", "150行"]);
        assert_eq!(rows("一二", 0), ["一", "二"]);
    }
}
