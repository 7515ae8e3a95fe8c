//! Watching a replay, and taking it over.

use pentacade_blocks::Blocks;
use pentacade_core::Tick;
use pentacade_core::replay::Assist;
use pentacade_front::{Command, Notice, Pace, Phase, Transport, Viewer};

use crate::sitting::{MARATHON, Sitting};

const SECOND: u64 = 240;

/// At the start of the replay of a run that was lost after a little over 20 s.
fn watching() -> Sitting {
    let mut sitting = Sitting::new();
    let id = sitting.start(MARATHON).wait(20_000).top_out().leave().only_stored().id;
    sitting.apply(Command::Watch(id));
    sitting
}

fn viewer(sitting: &Sitting) -> &Viewer {
    sitting.front.viewer().expect("a viewer")
}

fn moment(sitting: &Sitting) -> u64 {
    viewer(sitting).run().tick().0
}

fn work(sitting: &mut Sitting, control: Transport) -> &mut Sitting {
    sitting.apply(Command::Transport(control))
}

#[test]
fn it_plays_pauses_steps_and_skips() {
    let sitting = &mut watching();
    assert_eq!(moment(sitting.settle().wait(1000)), SECOND);
    assert_eq!(moment(work(sitting, Transport::PlayOrPause).wait(1000)), SECOND);
    assert_eq!(moment(work(sitting, Transport::Skip(2))), 11 * SECOND);
    assert!(viewer(sitting.wait(10)).run().has_jumped());
    work(sitting, Transport::PlayOrPause);
    assert_eq!(moment(work(sitting, Transport::Step(-1)).wait(1000)), 11 * SECOND - 4);
    assert_eq!(moment(work(sitting, Transport::Skip(i64::MIN))), 0);
}

#[test]
fn its_speed_stops_at_each_end_of_the_range() {
    let sitting = &mut watching();
    (0..9).for_each(|_| _ = work(sitting, Transport::Faster));
    assert_eq!(moment(sitting.wait(1000)), 4 * SECOND);
    (0..9).for_each(|_| _ = work(sitting, Transport::Slower));
    assert_eq!(viewer(sitting).pace(), Pace::FOR_REPLAYS[0]);
    assert_eq!(moment(sitting.wait(4000)), 5 * SECOND);
}

#[test]
fn it_stops_at_the_recorded_end_and_plays_again_from_the_start() {
    let sitting = &mut watching();
    work(sitting.settle(), Transport::Seek(Tick(u64::MAX))).wait(10);
    assert_eq!(viewer(sitting).run().outcome(), viewer(sitting).header().result);
    assert!(!viewer(sitting).is_playing());
    assert_eq!(moment(work(sitting, Transport::PlayOrPause).wait(1000)), SECOND);
}

#[test]
fn a_seek_goes_one_skip_at_most_until_the_scout_is_back() {
    assert_eq!(moment(work(&mut watching(), Transport::Seek(Tick(20 * SECOND)))), 5 * SECOND);
}

#[test]
fn a_take_over_is_an_assisted_run_that_verifies_and_leaves_the_first_alone() {
    let sitting = &mut watching();
    let watched = sitting.only_stored();
    work(sitting.skip(60), Transport::Skip(1)).apply(Command::TakeOver).until(Phase::Playing);
    assert!(sitting.front.viewer().is_none());
    assert_eq!(sitting.tick(), 5 * SECOND);
    let [first, second] = sitting.top_out().stored().try_into().unwrap();
    assert_eq!((first, second.header.provenance.assists), (watched, vec![Assist::TakeOver]));
    assert!(sitting.store().load_replay(&second.id).unwrap().verify::<Blocks>().is_ok());
}

#[test]
fn a_run_that_is_over_cannot_be_taken_over() {
    let sitting = &mut watching();
    work(sitting.settle(), Transport::Seek(Tick(u64::MAX))).apply(Command::TakeOver);
    assert_eq!(sitting.notices(), [Notice::RunIsOver]);
    assert!(sitting.front.play().is_none());
}

#[test]
fn watching_the_run_in_play_pauses_it_and_comes_back_to_it() {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).wait(1000).apply(Command::WatchPlay).wait(500).apply(Command::Retry);
    assert_eq!(moment(&sitting), SECOND / 2);
    assert!(sitting.apply(Command::CloseViewer).front.viewer().is_none());
    assert_eq!((sitting.phase(), sitting.tick()), (Phase::Paused, SECOND));
}

#[test]
fn the_replay_on_show_is_raced_from_its_start() {
    let mut sitting = watching();
    sitting.wait(1000).apply(Command::RaceWatched);
    assert_eq!(sitting.play().rival().unwrap().tick(), Tick(0));
    assert!(sitting.front.viewer().is_none());
}
