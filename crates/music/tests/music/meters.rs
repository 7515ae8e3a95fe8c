//! The meters, on sounds whose readings are known.

use std::f64::consts::TAU;

use pentacade_music::Performance;
use pentacade_music::measure::{self, RATE};

use crate::{SMALL, parse, samples};

fn tone(hertz: f64, decibels: f64, seconds: u32) -> Vec<f32> {
    let height = 10.0_f64.powf(decibels / 20.0);
    let sample = |index| height * (TAU * hertz * f64::from(index) / f64::from(RATE)).sin();
    (0..seconds * RATE).map(|index| sample(index) as f32).collect()
}

#[test]
fn the_standards_test_tone_reads_as_the_standard_says() {
    let full = tone(997.0, 0.0, 3);
    assert!((measure::loudness(&full) + 3.01).abs() < 0.01 && measure::peak(&full).abs() < 0.01);
    assert!((measure::loudness(&tone(997.0, -20.0, 3)) + 23.01).abs() < 0.01);
}

#[test]
fn low_notes_count_for_less_and_high_ones_for_more() {
    assert!(measure::loudness(&tone(40.0, 0.0, 2)) < -8.0);
    assert!(measure::loudness(&tone(5000.0, 0.0, 2)) > 0.0);
}

#[test]
fn quiet_stretches_are_gated_out() {
    let mixed = [tone(997.0, -40.0, 10), tone(997.0, -20.0, 20), tone(997.0, -90.0, 10)].concat();
    assert!((measure::loudness(&mixed) + 23.01).abs() < 0.1);
    assert_eq!(measure::loudness(&tone(997.0, -80.0, 1)), f32::NEG_INFINITY);
}

#[test]
fn a_tone_is_found_at_its_note_and_in_or_out_of_key() {
    let a_minor = parse(SMALL).unwrap().key();
    for (hertz, note, share) in [(440.0, 9, 1.0), (130.81, 0, 1.0), (1479.98, 6, 0.0)] {
        let classes = measure::pitch_classes(&tone(hertz, -6.0, 1));
        assert!(classes[note] > 0.9, "{hertz} Hz: {classes:?}");
        assert!((measure::in_key(&classes, a_minor) - share).abs() < 0.1, "{hertz} Hz");
    }
}

#[test]
fn a_loop_that_cuts_off_its_last_note_clicks() {
    let piece = parse(SMALL).unwrap();
    let mut performance = Performance::new(piece.clone(), RATE, 0.0);
    let cut_off = samples(performance.length(), |block| performance.fill(block));
    assert!(measure::seam(&cut_off) > crate::pieces::LOUDEST_SEAM);

    let round = measure::round(&piece, 0.0);
    assert!(measure::seam(&round) < crate::pieces::LOUDEST_SEAM);
    assert!(round == samples(performance.length(), |block| performance.fill(block)));
}
