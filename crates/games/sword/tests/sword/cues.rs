//! A tick passes over the systems that have nothing to do. Under X-ray it runs them all.

use pentacade_core::{Game, Seat, Seed, Session, Setup};
use pentacade_sword::Sword;

use crate::replays::melee;

fn assert_same_under_xray(setup: &Setup<Sword>, ticks: u32) {
    let mut session = Session::with_seats(setup, Seed(1), |_, _| Seat::Bot).unwrap();
    let [mut plain, mut probed] = [(); 2].map(|()| Sword::start(&setup.rules, Seed(1)).unwrap());
    probed.probe().unwrap();
    for tick in 0..ticks {
        let played = session.recording().inputs().len();
        session.step();
        let inputs: Vec<_> = session.recording().inputs()[played..].iter().map(|it| it.1).collect();
        let play = |game: &mut Sword| {
            let mut events = Vec::new();
            let work = game.tick_within(&inputs, &mut events, u64::MAX);
            (game.digest(), events, work)
        };
        assert_eq!(play(&mut plain), play(&mut probed), "at tick {tick}");
    }
    assert_eq!(plain.scene(), probed.scene());
}

#[test]
fn a_fight_with_every_perk_is_the_same_under_xray() {
    assert_same_under_xray(&melee(), 3_000);
}

#[test]
fn each_mode_is_the_same_under_xray() {
    for (mode, keys, ticks) in [
        ("classic", "", 600),
        ("arena", "heroes = 2\ndifficulty = 'hard'", 6_000),
        ("quest", "heroes = 4\nweapon = 'hammer'\nvows = ['frailty', 'fury']", 20_000),
    ] {
        assert_same_under_xray(&Setup::parse(mode, keys).unwrap(), ticks);
    }
}
