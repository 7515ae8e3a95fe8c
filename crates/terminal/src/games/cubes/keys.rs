//! Each player's keys.

use pentacade_core::Player;
use pentacade_cubes::{Action as Do, Cubes};

use crate::kit::KeyCode::{Backspace, Char, Down, Left, Right, Up};
use crate::kit::*;

const MOVES: [Do; 4] = [Do::Forward, Do::Left, Do::Back, Do::Right];
const TURNS: [Do; 6] =
    [Do::RotateXBack, Do::RotateX, Do::RotateZ, Do::RotateZBack, Do::RotateYBack, Do::RotateY];

pub(super) fn controls(game: &Cubes, player: Player) -> Controls<Do> {
    // The second player takes the first one's letters, who then has those on the right.
    let (moves, turns, drop, soft_drop): (_, &[_], _, &[_]) = match player {
        Player::ONE if game.has_rival() => {
            ([Up, Left, Down, Right], &["qwaszx", "uijknm"], ' ', &[Char('d'), Char(',')])
        }
        Player::ONE => ([Up, Left, Down, Right], &["qwaszx"], ' ', &[Char('d')]),
        _ => (['w', 'a', 's', 'd'].map(Char), &["12qezx"], 'c', &[Char('3')]),
    };
    let keys_of = |turn| turns.iter().filter_map(move |set| set.chars().nth(turn)).map(Char);
    let turns: Vec<Vec<_>> = (0..TURNS.len()).map(|turn| keys_of(turn).collect()).collect();
    let turns: Vec<_> = TURNS.into_iter().zip(turns.iter().map(Vec::as_slice)).collect();
    let moves: Vec<_> = MOVES.into_iter().zip(moves.chunks(1)).collect();

    let mut controls = Controls::default().taps("cubes-move", &moves);
    if game.rounds().is_some() && !game.is_against_bot() {
        // Half a row has no room for their three names.
        controls = controls.taps("cubes-turn", &turns);
    } else {
        let pairs = ["cubes-tip", "cubes-roll", "cubes-spin"].into_iter().zip(turns.chunks(2));
        controls = pairs.fold(controls, |controls, (label, pair)| controls.taps(label, pair));
    }
    controls = controls.taps("cubes-drop", &[(Do::HardDrop, &[Char(drop)])]);
    let [undo, redo]: [(_, &[_]); 2] =
        [(Do::Undo, &[Char('u'), Backspace]), (Do::Redo, &[Char('y')])];
    if game.is_practice() {
        controls = controls.taps("cubes-undo-redo", &[undo, redo]).hint("cubes-control-hint");
    } else if game.puzzle().is_some() {
        controls = controls.taps("cubes-swap", &[redo]).taps("cubes-control-undo", &[undo]);
        controls = controls.hint("cubes-control-hint");
    }
    controls.taps("cubes-control-soft-drop", &[(Do::SoftDrop, soft_drop)])
}
