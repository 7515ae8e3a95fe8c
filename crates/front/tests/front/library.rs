//! Listing stored runs, and looking after them.

use std::fs;

use pentacade_core::Seat;
use pentacade_front::{Command, Filter, Notice, Phase, Record, Row, Show, Sort};
use pentacade_store::{DAYS_KEPT_DELETED, Label, RunId, now};

use crate::sitting::{DAY, MARATHON, Sitting};

/// A short lost run, a long unfinished one and a bot's, in that order.
fn with_three_runs() -> (Sitting, [RunId; 3]) {
    let mut sitting = Sitting::new();
    sitting.start(MARATHON).top_out().skip(60).start(MARATHON).wait(5000).skip(60);
    sitting.apply(Command::Start(Seat::Bot)).until(Phase::Playing).wait(10).leave();
    let ids: Vec<_> = sitting.stored().into_iter().map(|run| run.id).collect();
    (sitting, ids.try_into().unwrap())
}

fn shown(sitting: &Sitting, show: Show) -> Vec<RunId> {
    let mut filter = Filter::default();
    filter.show = show;
    sitting.front.library().list(filter)
}

#[test]
fn runs_are_filtered_and_sorted() {
    let (mut sitting, ids) = with_three_runs();
    sitting.apply(Command::Label(ids[1].clone(), Label { starred: true, ..Label::default() }));
    let places = |game, show, sort| -> Vec<usize> {
        let mut filter = Filter::default();
        (filter.game, filter.show, filter.sort) = (game, show, sort);
        let listed = sitting.front.library().list(filter);
        listed.iter().filter_map(|id| ids.iter().position(|each| each == id)).collect()
    };
    let filtered = [Show::All, Show::Starred, Show::Finished, Show::Unfinished, Show::Bots];
    let expected: [&[usize]; 5] = [&[2, 1, 0], &[1], &[0], &[2, 1], &[2]];
    assert_eq!(filtered.map(|show| places(None, show, Sort::Newest)), expected);
    assert_eq!(places(Some("blocks"), Show::All, Sort::Oldest), [0, 1, 2]);
    assert_eq!(places(None, Show::All, Sort::Longest), [1, 0, 2]);
    assert_eq!(places(None, Show::All, Sort::Best)[0], 0);
    assert!(places(Some("snake"), Show::All, Sort::Newest).is_empty());
}

#[test]
fn a_typed_name_is_trimmed_cut_and_saved() {
    let (mut sitting, [id, ..]) = with_three_runs();
    let name = format!("  a\u{1b}b{}", "字".repeat(99));
    sitting.apply(Command::Label(id.clone(), Label { name, starred: false })).restart();
    let expected = format!("ab{}", "字".repeat(Label::MAX_NAME_CHARS - 2));
    assert_eq!(sitting.front.library().get(&id).unwrap().label.name, expected);
}

#[test]
fn a_double_click_deletes_one_run() {
    let (mut sitting, [first, second, _]) = with_three_runs();
    sitting.apply(Command::Delete(first)).wait(200).apply(Command::Delete(second.clone()));
    assert_eq!(sitting.stored().len(), 2);
    assert_eq!(sitting.wait(500).apply(Command::Delete(second)).stored().len(), 1);
}

#[test]
fn a_deletion_takes_its_best_along_and_is_undone() {
    let (mut sitting, [lost, ..]) = with_three_runs();
    let best = sitting.front.record(MARATHON).best();
    assert_eq!(sitting.apply(Command::Delete(lost.clone())).front.record(MARATHON).best(), None);
    assert_eq!(sitting.front.library().last_deleted(), Some(&lost));
    assert_eq!(
        sitting.apply(Command::Restore(lost)).front.record(MARATHON),
        Record::Best(best.unwrap())
    );
    assert_eq!(sitting.front.library().last_deleted(), None);
}

#[test]
fn a_deleted_run_can_be_restored_after_a_restart_until_it_is_removed_for_good() {
    let (mut sitting, [first, second, _]) = with_three_runs();
    sitting.apply(Command::Delete(first.clone())).wait(500).apply(Command::Delete(second.clone()));
    assert!(matches!(sitting.restart().front.library().row(&first), Some(Row::Deleted(_))));
    assert!(sitting.apply(Command::Restore(first.clone())).listed().contains(&first));
    assert_eq!(shown(&sitting, Show::Deleted), [second]);
    // A deletion is dated by the system's clock.
    sitting.now.0 = now().0 + (i64::from(DAYS_KEPT_DELETED) + 1) * DAY;
    assert_eq!(shown(sitting.restart(), Show::Deleted), []);
    assert_eq!(fs::read_dir(sitting.path("deleted")).unwrap().count(), 0);
}

#[test]
fn a_damaged_run_is_reported_and_can_be_deleted() {
    let mut sitting = Sitting::with_file("replays/torn.replay", "nonsense");
    assert!(matches!(sitting.notices()[..], [Notice::UnreadReplays { count: 1, .. }]));
    let [torn] = shown(&sitting, Show::Damaged).try_into().unwrap();
    assert_eq!(shown(sitting.apply(Command::Delete(torn)), Show::Damaged), []);
    assert_eq!(sitting.restart().notices(), []);
}

#[test]
fn a_run_that_another_copy_deleted_can_be_taken_off_the_list() {
    let (mut sitting, [first, ..]) = with_three_runs();
    sitting.second_copy().apply(Command::Delete(first.clone()));
    assert_eq!(sitting.apply(Command::Delete(first)).listed().len(), 2);
    assert_eq!(sitting.notices(), []);
}

#[test]
fn an_export_can_be_kept_in_another_home_once_and_is_no_best_there() {
    let (mut sitting, [lost, ..]) = with_three_runs();
    let notices = sitting.apply(Command::Export(lost)).notices();
    let [Notice::Exported(path)] = &notices[..] else { panic!("{notices:?}") };
    let mut elsewhere = Sitting::new();
    elsewhere.front.watch_file(path.as_ref()).unwrap();
    let kept =
        elsewhere.apply(Command::KeepWatched).apply(Command::KeepWatched).restart().only_stored();
    assert_eq!(kept.header, sitting.stored()[0].header);
    assert_eq!(elsewhere.front.record(MARATHON), Record::NotPlayed);
}

#[test]
fn a_run_is_exported_to_the_file_that_was_chosen() {
    let (mut sitting, [id, ..]) = with_three_runs();
    let path = sitting.path("chosen.replay");
    sitting.apply(Command::ExportTo(id.clone(), path.clone())).settle();
    assert_eq!(fs::read(path).unwrap(), fs::read(sitting.store().replay_path(&id)).unwrap());
}
