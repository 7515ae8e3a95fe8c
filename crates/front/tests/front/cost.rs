//! Replays that take too much work to play.

use std::time::Duration;

use pentacade_core::replay::Provenance;
use pentacade_core::{Replay, Seed, Session, Setup, Tick};
use pentacade_front::{Command, Notice, Opened};
use pentacade_store::write_replay;
use pentacade_sword::Sword;

use crate::sitting::Sitting;

/// In revision 1 the blade is tried at millions of angles, against enemies that it never meets.
fn costly_replay() -> Replay {
    let rules = "[rules]
        floor = { width = 800, height = 600, start = { x = 400, y = 300 } }
        hero = { radius = 100, blade = 500, idle = 'spin' }
        moves.combo = ['spin']
        enemy.a = { radius = 4, idle = 'ghost' }
        wave = [{ placed = [{ enemy = 'a', x = 400, y = 300 }, { enemy = 'a', x = 401, y = 300 }, { enemy = 'a', x = 402, y = 300 },
            { enemy = 'a', x = 403, y = 300 }] }]
        clip.hurt = [{}]
        clip.idle = [{}]
        clip.ghost = [{ ticks = 3600, dodge = true }, { ticks = 3600, dodge = true }, {}]
        clip.spin = [{ ticks = 3600, turn = 360, scale = 2, hit = 'blade' }, { scale = 2, hit = 'blade' }]";
    let mut session =
        Session::new(&Setup::<Sword>::parse("arena", rules).unwrap(), Seed(0)).unwrap();
    session.play_to(Tick(3610));
    let mut replay = Replay::of(&session, &Provenance::default());
    replay.header.revision = 1;
    replay
}

fn is_refusal(notices: &[Notice]) -> bool {
    matches!(notices, [Notice::Refused(why)] if why.contains("--max-work"))
}

#[test]
fn the_viewer_closes_on_one_and_a_stored_one_is_not_loaded() {
    let mut sitting = Sitting::new();
    let path = sitting.path("costly.replay");
    write_replay(&path, &costly_replay()).unwrap();
    assert_eq!(sitting.front.open_file(&path), Opened::Replay);
    sitting.apply(Command::KeepWatched).notices();
    assert!(is_refusal(&sitting.settle().frame(Duration::ZERO).notices()));
    assert!(sitting.front.viewer().is_none());

    let id = sitting.only_stored().id;
    assert!(is_refusal(&sitting.apply(Command::Preview(Some(id))).settle().notices()));
    assert!(sitting.front.preview().is_none());
}
