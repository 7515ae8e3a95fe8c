//! The marks in a bar, one for each step.

use pentacade_core::InputError;

const MAX_OCTAVES: i32 = 2;

/// Each number is steps of the scale upwards.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Rest,
    Hold,
    /// From the tonic.
    Degree(i32),
    /// From the tonic, softly.
    Tap(i32),
    /// From the chord's root.
    ChordTone(i32),
    /// The chord's three notes, within the octave that starts here.
    Chord(i32),
}

/// The marks of each bar on a line.
pub(super) fn bars(words: &[&str]) -> Result<Vec<Vec<Mark>>, InputError> {
    words.concat().split('|').filter(|bar| !bar.is_empty()).map(bar).collect()
}

fn bar(text: &str) -> Result<Vec<Mark>, InputError> {
    let (mut marks, mut characters) = (Vec::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        let mut octaves = 0_i32;
        while let Some(sign) = characters.next_if(|next| "',".contains(*next)) {
            octaves += if sign == ',' { -1 } else { 1 };
        }
        if octaves.abs() > MAX_OCTAVES {
            return Err(InputError::new(format!("a note moves by {MAX_OCTAVES} octaves at most")));
        }
        let shift = 7 * octaves;
        marks.push(match character {
            '.' | '-' if octaves != 0 => return Err(stray_octave()),
            '\'' | ',' => return Err(stray_octave()),
            '.' => Mark::Rest,
            '-' => Mark::Hold,
            '1'..='7' => Mark::Degree(character as i32 - '1' as i32 + shift),
            'x' => Mark::Degree(shift),
            'o' => Mark::Tap(shift),
            'r' => Mark::ChordTone(shift),
            't' => Mark::ChordTone(2 + shift),
            'f' => Mark::ChordTone(4 + shift),
            's' => Mark::ChordTone(6 + shift),
            'c' => Mark::Chord(shift),
            _ => {
                let cause =
                    format!("`{character}` is not one of: 1 to 7, r, t, f, s, c, x, o, -, .");
                return Err(InputError::new(cause));
            }
        });
    }
    Ok(marks)
}

fn stray_octave() -> InputError {
    InputError::new("`'` and `,` go after a note")
}
