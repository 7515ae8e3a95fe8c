//! Bests that were set with a release.

use pentacade_core::{Header, Seat};
use pentacade_store::{Best, best};

use crate::shell::Shell;

const RELEASED_RUN: &[u8] = include_bytes!("../../../catalog/tests/golden/sword-arena.replay");
const ARENA: &str = include_str!("../../../games/sword/rules/arena.toml");

#[test]
fn a_released_best_is_found_after_an_upgrade_is_reworded_but_not_after_it_is_changed() {
    let mut released = Header::read(RELEASED_RUN).unwrap();
    released.players = vec![Seat::Person];
    let best_with = |old: &str, new: &str| {
        let shell = Shell::new();
        shell.write("mine.toml", ARENA.replace(old, new));
        shell.sim("sword --record a.replay", "rules = 'mine.toml'", "wait 1");
        shell.run("verify a.replay").text();
        let run = Header::read(&shell.read("a.replay")[..]).unwrap();
        best([&released], "sword", "arena", run.rules_id, released.provenance.seed_origin)
    };
    let score = Some(Best::Score(released.result.score));
    assert_eq!(best_with("description = \"", "description = \"Reworded: "), score);
    assert_eq!(best_with("{ reach = ", "{ reach = 1"), None);
}
