//! Labels, deleting, exporting and continuing.

use std::fs;

use pentacade_core::replay::UnixTime;
use pentacade_store::{Label, RunId, Store, StoredRun, read_replay};
use tempfile::{TempDir, tempdir};

use crate::tally::replay;

pub(crate) fn store_with_a_run() -> (TempDir, Store, RunId) {
    let home = tempdir().unwrap();
    let (store, id) = (Store::at(home.path().into()), RunId::new(&replay(0).header));
    store.save_replay(&id, &replay(100)).unwrap();
    (home, store, id)
}

#[test]
fn any_name_stays_text_and_leaves_the_replay_as_it_was() {
    let (home, store, id) = store_with_a_run();
    let before = fs::read(store.replay_path(&id)).unwrap();
    let label = Label { name: "../../a/b 🍉 \u{1b}[2J\n\"x\"".to_owned(), starred: true };
    store.save_label(&id, &label).unwrap();
    assert_eq!(store.runs().entries[0].label, label);
    assert_eq!(label.shown_name().unwrap(), "../../a/b 🍉 \\u{1b}[2J\\n\"x\"");
    assert_eq!(fs::read(store.replay_path(&id)).unwrap(), before);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_wrong_label_is_reported_and_kept_and_its_run_still_listed() {
    let (_home, store, id) = store_with_a_run();
    let path = store.replay_path(&id).with_extension("toml");
    fs::write(&path, "name = ").unwrap();
    let runs = store.runs();
    assert_eq!((runs.entries.len(), runs.problems.len()), (1, 1));
    store.save_label(&id, &Label::default()).unwrap();
    assert_eq!(fs::read_to_string(path.with_extension("unread-1.toml")).unwrap(), "name = ");
}

#[test]
fn a_deleted_run_comes_back_whole() {
    let (_home, store, id) = store_with_a_run();
    store.save_label(&id, &Label { name: "mine".to_owned(), starred: true }).unwrap();
    let before = store.runs().entries;
    store.delete(&id).unwrap();
    assert!(store.runs().entries.is_empty());
    store.restore(&id).unwrap();
    assert_eq!(store.runs().entries, before);
}

#[test]
fn an_export_replaces_nothing_and_is_not_ones_own_when_it_comes_back() {
    let (home, store, id) = store_with_a_run();
    let [first, second] = [(); 2].map(|()| store.export(&id, &replay(100).header).unwrap());
    assert_ne!(first, second);
    assert_eq!(read_replay(&first).unwrap(), replay(100));
    fs::copy(&first, home.path().join("replays").join(first.file_name().unwrap())).unwrap();
    assert_eq!(
        store.runs().entries.iter().map(StoredRun::is_own).collect::<Vec<_>>(),
        [true, false]
    );
}

#[test]
fn the_latest_run_is_known_though_the_clock_was_set_back() {
    let (_home, store, _) = store_with_a_run();
    let ids = [2_000_000_000, 1_000_000_000].map(|date| {
        let mut run = replay(5);
        run.header.provenance.date = UnixTime(date);
        let id = RunId::new(&run.header);
        store.save_replay(&id, &run).and_then(|()| store.mark_latest(&id, &run.header)).unwrap();
        id
    });
    let runs = store.runs();
    assert_eq!((runs.entries.len(), runs.latest), (3, vec![ids[1].clone()]));
}

#[test]
fn two_copies_that_continue_one_run_both_keep_theirs() {
    let (_home, store, id) = store_with_a_run();
    for ticks in [10, 20] {
        let new = RunId::new(&replay(0).header);
        store.claim(&id, &new).and_then(|()| store.save_replay(&new, &replay(ticks))).unwrap();
    }
    let mut lengths: Vec<_> =
        store.runs().entries.iter().map(|run| run.header.result.tick.0).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [10, 20]);
}

#[test]
fn only_the_first_claim_succeeds() {
    let (_home, store, id) = store_with_a_run();
    let [first, second] = [(); 2].map(|()| RunId::new(&replay(0).header));
    assert_eq!([&first, &second].map(|new| store.try_claim(&id, new).unwrap()), [true, false]);
    assert_eq!(store.load_header(&first).unwrap(), replay(100).header);
}

#[test]
fn a_rival_goes_where_its_race_goes_and_is_no_run_itself() {
    let (_home, store, id) = store_with_a_run();
    assert_eq!(store.load_rival(&id).unwrap(), None);
    let new = RunId::new(&replay(0).header);
    store.keep_rival(&id, &replay(5)).and_then(|()| store.claim(&id, &new)).unwrap();
    store.delete(&new).and_then(|()| store.restore(&new)).unwrap();
    assert_eq!((store.load_rival(&new).unwrap(), store.runs().entries.len()), (Some(replay(5)), 1));
    store.forget_rival(&new);
    assert_eq!(store.load_rival(&new).unwrap(), None);
}

#[test]
fn an_imported_run_is_not_ones_own() {
    let (_home, store, _) = store_with_a_run();
    store.save_replay(&RunId::imported(&replay(5).header), &replay(5)).unwrap();
    let own: Vec<_> = store.runs().entries.iter().map(StoredRun::is_own).collect();
    assert_eq!(own, [true, false]);
}
