//! The `.tune` format.

use pentacade_core::{Player, Rng, Seed};
use pentacade_music::{Ending, Performance, measure};

use crate::{SMALL, parse, samples};

fn pitches(key: &str, chords: &str, tune: &str) -> Vec<i32> {
    let head = format!("key {key}\ntempo 90\nmetre 4 4\nlayer tune harp\nform A\n");
    let rest = "section won\nchords 1\nsection lost like won";
    let piece = parse(&format!("{head}section A\nchords {chords}\ntune {tune}\n{rest}"));
    piece.unwrap().pitches().collect()
}

#[test]
fn the_manuals_example_is_a_piece() {
    let (_, rest) = include_str!("../../../../docs/music.md").split_once("```text\n").unwrap();
    let piece = parse(rest.split_once("```").unwrap().0).unwrap();
    assert_eq!((piece.key().to_string(), piece.seconds()), ("D minor".into(), 15.0));
}

#[test]
fn degrees_are_the_notes_of_the_key() {
    for (key, notes) in [
        ("C major", [60, 62, 64, 65, 67, 69, 71, 72]),
        ("C lydian", [60, 62, 64, 66, 67, 69, 71, 72]),
        ("C mixolydian", [60, 62, 64, 65, 67, 69, 70, 72]),
        ("C dorian", [60, 62, 63, 65, 67, 69, 70, 72]),
        ("C phrygian", [60, 61, 63, 65, 67, 68, 70, 72]),
        ("F# minor", [66, 68, 69, 71, 73, 74, 76, 78]),
        ("Bb major", [70, 72, 74, 75, 77, 79, 81, 82]),
    ] {
        assert_eq!(pitches(key, "1", "1234 5671'"), notes, "{key}");
    }
}

#[test]
fn letters_follow_the_chords_and_a_short_line_repeats() {
    assert_eq!(pitches("C major", "1 5,", "rtfs r,t'-x"), [60, 64, 67, 71, 43, 71, 60]);
    assert_eq!(pitches("C major", "4 | 5,", "c--- ...."), [65, 69, 60, 67, 71, 62]);
}

#[test]
fn the_tempo_counts_the_first_beat_and_swing_delays_every_second_step() {
    assert_eq!(parse(SMALL).unwrap().seconds(), 2.0);
    assert_eq!(parse(&SMALL.replace("2 2 2 2", "4 2 2")).unwrap().seconds(), 1.0);
    for (swing, seconds) in [("", 0.25), ("swing 0.4\n", 0.35)] {
        let piece = parse(&format!("{swing}{}", SMALL.replace("tune 1.", "tune .1"))).unwrap();
        let first = measure::sting(&piece, Ending::Won);
        let without = parse(&format!("{swing}{}", SMALL.replace("tune 1.", "tune .."))).unwrap();
        let without = measure::sting(&without, Ending::Won);
        let start = first.iter().zip(without).position(|(&with, without)| with != without);
        assert!((start.unwrap() as f32 / measure::RATE as f32 - seconds).abs() < 0.001);
    }
}

#[test]
fn a_section_like_another_keeps_the_lines_that_it_does_not_give() {
    let changed = "section won like A\nchords 2 | 2\ntune r. .. .. ..\ntune .. .. .. ..\n";
    let silenced = "section lost like won\nbeat\n";
    let head = SMALL.split_once("section won").unwrap().0;
    let pitches: Vec<_> = parse(&[head, changed, silenced].concat()).unwrap().pitches().collect();
    assert_eq!(pitches[8..], [71, 45, 45, 45, 45, 45, 45, 45, 45, 71]);
}

#[test]
fn a_file_as_people_save_it_is_the_same_piece() {
    let clean = parse(SMALL).unwrap();
    for text in [
        format!("\u{feff}{}", SMALL.replace('\n', " \r\n")),
        SMALL.replace('\n', " # a comment\n\n  "),
        SMALL.replace(' ', "\t"),
        SMALL.replace(' ', "\u{3000}").replace('1', "１"),
        SMALL.replace('\'', "’"),
        SMALL.replace("x. o. x. o.", "| x.o.x.o. |"),
        SMALL.to_uppercase(),
    ] {
        assert_eq!(parse(&text).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let (long_form, long_line) = (format!("form{}", " A".repeat(301)), "1|".repeat(65));
    for (from, to, error) in [
        ("A minor", "H minor", "1: key: `h` is not a note such as C or F#"),
        ("A minor", "A moll", "1: key: `moll` is not one of: major, dorian,"),
        ("A minor", "A", "1: key: expected a line such as `key D minor`"),
        ("120", "nan", "2: tempo: expected a number from 30 to 300, not `nan`"),
        ("120", "120\ntempo 90", "3: tempo: is given twice"),
        ("metre", "meter", "3: meter: `meter` is not one of: key, tempo, metre,"),
        ("kalimba", "tuba", "4: layer: `tuba` is not one of: marimba, xylophone,"),
        ("layer beat", "layer tune", "5: layer: the name `tune` is in use already"),
        ("from 0.5", "from 0.9", "5: layer: expected a number from 0 to 0.75, not `0.9`"),
        ("from 0.5", "from", "5: layer: expected a line such as `layer tune marimba"),
        ("form A", "form A B", "6: form: there is no `section b`"),
        ("form A", &long_form, "6: form: more than 600 seconds"),
        ("chords 1 4\n", "", "8: section: needs a `chords` line"),
        ("1 4", "1 r", "9: chords: bar 1 has a chord that is not a degree from 1 to 7"),
        ("1 4", "1 4 5 1 1", "9: chords: bar 1 has more chords than beats"),
        ("1 4", &long_line, "9: chords: more than 64 bars"),
        ("tune 1.", "tune 8.", "10: tune: `8` is not one of: 1 to 7,"),
        ("tune 1.", "tune -.", "10: tune: `-` has no note to hold"),
        ("tune 1.", "tune 1.,", "10: tune: `'` and `,` go after a note"),
        ("tune 1.", "tune 1'''.", "10: tune: a note moves by 2 octaves at most"),
        (".t", ".t | 1", "10: tune: bar 2 needs 8 steps, not 1"),
        (".t", ".t | 1.......", "10: tune: its 2 bars do not divide the section's 1"),
        ("beat x", "bet x", "11: bet: `bet` is not one of: section, chords, tune, beat"),
        ("won like A", "won like B", "12: section: there is no `section b`"),
        ("section lost", "section won", "13: section: the name `won` is in use already"),
    ] {
        let found = parse(&SMALL.replace(from, to)).unwrap_err().to_string();
        assert!(found.starts_with(&format!("own.tune, line {error}")), "{found}");
    }
    for (line, error) in [
        ("tempo 120", "needs a `tempo` line before its first section"),
        ("section lost like A", "there is no `section lost`"),
    ] {
        let found = parse(&SMALL.replace(line, "")).unwrap_err();
        assert_eq!(found.to_string(), format!("own.tune: {error}"));
    }
}

#[test]
fn a_damaged_file_is_refused_or_played() {
    let (mut rng, mut played) = (Rng::new(Seed(1), "damage", Player::ONE), 0);
    for _ in 0..3000 {
        let mut text = SMALL.as_bytes().to_vec();
        for _ in 0..=rng.below(2) {
            let at = rng.below(text.len() as u32) as usize;
            text[at] = *rng.pick(b"0127 \n#|-.,'crsx").unwrap();
        }
        if let Ok(piece) = parse(str::from_utf8(&text).unwrap()) {
            let mut performance = Performance::new(piece, 1000, 1.0);
            let heard = samples(2 * performance.length(), |block| performance.fill(block));
            assert!(heard.iter().all(|sample| sample.abs() < 1.0));
            played += 1;
        }
    }
    assert!((100..2900).contains(&played), "{played}");
}
