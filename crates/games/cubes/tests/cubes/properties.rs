//! What holds in every run.

use std::collections::BTreeSet;

use pentacade_core::conformance::{
    check_late_run, check_modes, check_replays, check_rollbacks, check_run, step_at_random,
};
use pentacade_core::{Game, Player, Rng, Seat, Seed, Session, Setup};
use pentacade_cubes::{Cell, Cubes};

const ODD_SETUPS: [&str; 5] = [
    "size = [3, 3, 6]\nfloor = 'cross'\nrandomizer = 'uniform'\npreview = false",
    "size = [10, 10, 20]\nfloor = 'ring'\npieces = 'extended'\nlevel = 15",
    "size = [3, 4, 20]\nfall_ms = [1]\nlock_ms = 0\nlock_resets = 0",
    "size = [3, 3, 9]\npieces = [{name = 'gaps', slices = ['o.#', '', '#']}, {name = 'dot', slices = ['o']}]",
    "floor = '#'\npractice = true\npieces = [{name = 'gap', slices = ['o', '', '#']}]",
];

fn setups() -> impl Iterator<Item = Setup<Cubes>> {
    let modes = Cubes::modes().into_iter().map(|mode| Setup::of(&mode).unwrap());
    modes.chain(odd_setups())
}

fn odd_setups() -> impl Iterator<Item = Setup<Cubes>> {
    ODD_SETUPS.into_iter().map(|keys| Setup::parse("custom", keys).unwrap())
}

fn assert_sound(game: &Cubes) {
    let well = game.well();
    let locked: BTreeSet<_> = well.cells().collect();
    let cleared = u64::from(game.layers() * well.cells_per_layer());
    assert_eq!(game.cubes_placed(), cleared + locked.len() as u64, "cubes were made or lost");
    assert!(well.fills().all(|fill| fill.cubes < well.cells_per_layer()), "a full layer stayed");

    let is_inside =
        |cell: &Cell| well.is_open(cell.x, cell.z) && (0..well.size().height).contains(&cell.y);
    assert!(locked.iter().all(is_inside));
    let Some(piece) = game.piece() else { return };
    let is_free = |cell: Cell| is_inside(&cell) && !locked.contains(&cell);
    assert!(piece.cells().chain(piece.ghost()).all(is_free));
    assert!(!piece.ghost().all(|cell| is_free(cell - Cell::new(0, 1, 0))), "the ghost floats");
    assert_eq!(piece.cells().collect::<BTreeSet<_>>().len(), piece.shape().cubes().len());
}

#[test]
fn no_cube_overlaps_leaves_the_well_appears_or_vanishes() {
    for (seat, seeds) in [(Seat::Script, 20), (Seat::Bot, 1)] {
        let mut layers = 0;
        for (setup, seed) in
            setups().flat_map(|setup| (0..seeds).map(move |seed| (setup.clone(), Seed(seed))))
        {
            let mut rng = Rng::new(seed, "test", Player::ONE);
            let mut session = Session::with_seats(&setup, seed, |_, _| seat).unwrap();
            while !session.is_over() && session.tick().0 < 2000 {
                step_at_random(&mut session, &mut rng);
                assert_sound(session.game());
            }
            layers += session.game().layers();
        }
        assert!(layers > 10, "{seat:?} cleared too few layers to test clearing");
    }
}

#[test]
fn modes_conform() {
    check_modes::<Cubes>();
}

#[test]
fn replays_verify_and_seek() {
    check_replays::<Cubes>(2, 1500);
    for setup in odd_setups() {
        check_run(&setup, Seed(0), Seat::Script, 1000);
        check_run(&setup, Seed(0), Seat::Bot, 1000);
    }
}

#[test]
fn late_inputs_and_rollbacks_equal_straight_play() {
    check_rollbacks::<Cubes>(2, 700);
    odd_setups().for_each(|setup| check_late_run(&setup, Seed(0), Seat::Script, 700));
}
