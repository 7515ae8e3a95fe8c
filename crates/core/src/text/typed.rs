//! Characters that a keyboard or a web page gives in place of plain ones.

/// The ASCII character that a full-width form, a minus sign or an unusual space stands for; any other as it is.
pub fn plain_char(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '。' | '｡' => '.',
        '\u{2212}' => '-',
        other => other,
    }
}

/// TOML with plain characters outside its strings, whose names and paths must stay as typed.
pub(super) fn plain_toml(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let character = plain_char(first);
        let length = match character {
            '"' | '\'' if character == first => string_length(rest, first),
            '#' => rest.find('\n').unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        plain.push(character);
        plain.push_str(&rest[first.len_utf8()..length]);
        rest = &rest[length..];
    }
    plain
}

/// The bytes in the string that `text` starts with, quotes included.
fn string_length(text: &str, quote: char) -> usize {
    let quotes_at = |index: usize| text[index..].chars().take_while(|&next| next == quote).count();
    let marks = if quotes_at(0) >= 3 { 3 } else { 1 };
    let mut characters = text.char_indices().skip(marks);
    while let Some((index, character)) = characters.next() {
        if character == '\\' && quote == '"' {
            characters.next();
        } else if quotes_at(index) >= marks {
            // A multi-line string may end in quotes of its own.
            return index + quotes_at(index);
        }
    }
    text.len()
}
