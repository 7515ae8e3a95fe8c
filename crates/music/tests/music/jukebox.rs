//! Fades, stings, and music that is made ahead.

use pentacade_music::measure::{self, RATE};
use pentacade_music::{Ending, Jukebox, Lookahead, Performance, Piece};

use crate::{SMALL, minus, parse, power, samples};

const SECOND: usize = RATE as usize;

fn playing(name: &str) -> Jukebox {
    let mut jukebox = Jukebox::new(RATE);
    jukebox.play(name, 0.0);
    jukebox
}

fn next(jukebox: &mut Jukebox, seconds: usize) -> Vec<f32> {
    samples(seconds * SECOND, |block| jukebox.fill(block))
}

fn alone(name: &str, seconds: usize) -> Vec<f32> {
    let mut performance = Performance::new(Piece::built_in(name), RATE, 0.0);
    samples(seconds * SECOND, |block| performance.fill(block))
}

#[test]
fn an_unknown_name_plays_the_menus_piece_without_starting_it_again() {
    let mut jukebox = playing("menu");
    next(&mut jukebox, 2);
    jukebox.play("sixth", f32::NAN);
    assert!(next(&mut jukebox, 1) == alone("menu", 3)[2 * SECOND..]);
}

#[test]
fn one_piece_fades_into_the_next_within_a_second() {
    let mut jukebox = playing("menu");
    next(&mut jukebox, 2);
    jukebox.play("forge", 0.0);
    let (heard, menu, forge) = (next(&mut jukebox, 2), alone("menu", 3), alone("forge", 2));
    assert!(measure::peak(&minus(&heard[..20], &menu[2 * SECOND..])) < -70.0);
    let midway = SECOND / 4..3 * SECOND / 4;
    let of_menu =
        power(&minus(&heard, &forge)[midway.clone()]) / power(&menu[2 * SECOND..][midway]);
    assert!((0.2..0.9).contains(&of_menu), "{of_menu}");
    assert!(heard[SECOND + 100..] == forge[SECOND + 100..]);
}

#[test]
fn the_music_ducks_under_a_sting_and_comes_back() {
    for ending in [Ending::Won, Ending::Lost] {
        let mut jukebox = playing("keep");
        next(&mut jukebox, 2);
        jukebox.sting(ending);
        let (heard, music) = (next(&mut jukebox, 7), &alone("keep", 9)[2 * SECOND..]);
        let under = minus(&heard, &measure::sting(&Piece::built_in("keep"), ending));
        let kept = power(&under[SECOND / 5..2 * SECOND]) / power(&music[SECOND / 5..2 * SECOND]);
        assert!((kept.sqrt() - 0.15).abs() < 0.01, "{kept}");
        assert!(heard[6 * SECOND..] == music[6 * SECOND..]);

        jukebox.sting(ending);
        assert!(next(&mut jukebox, 1) != alone("keep", 10)[9 * SECOND..]);
    }
}

#[test]
fn a_layer_fades_in_with_danger_and_out_more_slowly() {
    let drum_hits = |from, to| {
        let [with, without] = [SMALL, &SMALL.replace("x. o. x. o.", "")].map(|text| {
            let text = text.replace("x. o. x. o.", "xx xx xx xx");
            let mut performance = Performance::new(parse(&text).unwrap(), RATE, from);
            performance.set_danger(to);
            samples(5 * SECOND, |block| performance.fill(block))
        });
        let drum = minus(&with, &without);
        drum.chunks(SECOND / 4).map(|step| measure::peak(&step[SECOND / 16..])).collect::<Vec<_>>()
    };
    // Each is at a quarter of a second.
    let (rising, falling) = (drum_hits(0.0, 1.0), drum_hits(1.0, 0.0));
    assert!(rising[3] < -100.0 && (3.0..9.0).contains(&(rising[7] - rising[5])), "{rising:?}");
    assert!(falling[5] > -40.0 && falling[9] < falling[5] - 3.0, "{falling:?}");
    assert!(falling[9] > -60.0 && falling[15] < -100.0, "{falling:?}");
}

#[test]
fn the_size_of_a_block_changes_no_sample() {
    let heard = [1, 441, 4096].map(|size| {
        let mut jukebox = playing("garden");
        jukebox.sting(Ending::Won);
        samples(SECOND, |all| all.chunks_mut(size).for_each(|block| jukebox.fill(block)))
    });
    assert!(power(&heard[0]) > 0.0 && heard[0] == heard[1] && heard[1] == heard[2]);
}

#[test]
fn another_rate_gives_the_same_music() {
    let [usual, double] = [RATE, 2 * RATE].map(|rate| {
        let mut performance = Performance::new(parse(SMALL).unwrap(), rate, 0.0);
        samples(3 * rate as usize, |block| performance.fill(block))
    });
    let halved: Vec<_> = double.into_iter().skip(1).step_by(2).collect();
    assert!(power(&minus(&usual, &halved)) < power(&usual) / 1000.0);
}

#[test]
fn chunks_that_are_taken_back_are_made_again_with_what_is_new() {
    let (mut ahead, mut direct) = (Lookahead::new(RATE), playing("snake"));
    ahead.jukebox().play("snake", 0.0);
    let made: Vec<_> = (0..52).flat_map(|_| ahead.next_chunk()).collect();
    assert!(made[..4 * SECOND] == next(&mut direct, 4));

    [12, 0].into_iter().for_each(|chunks| ahead.take_back(chunks));
    ahead.jukebox().sting(Ending::Lost);
    direct.sting(Ending::Lost);
    let again: Vec<_> = (0..10).flat_map(|_| ahead.next_chunk()).collect();
    assert!(again == next(&mut direct, 1) && again != made[4 * SECOND..5 * SECOND]);
}
