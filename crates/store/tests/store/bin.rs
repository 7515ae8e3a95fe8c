//! Deleted runs.

use std::fs;

use pentacade_core::replay::UnixTime;
use pentacade_store::{DAYS_KEPT_DELETED, Label, now};

use crate::shelf::store_with_a_run;
use crate::tally::replay;

fn days_on(days: u16) -> UnixTime {
    UnixTime(now().0 + i64::from(days) * 86_400)
}

#[test]
fn a_deleted_run_is_listed_for_a_time_and_then_removed_with_all_its_files() {
    let (home, store, id) = store_with_a_run();
    store.save_label(&id, &Label { name: "mine".to_owned(), starred: true }).unwrap();
    store.keep_rival(&id, &replay(5)).unwrap();
    let before = store.runs().entries;
    store.delete(&id).unwrap();
    assert_eq!(store.sweep_deleted(days_on(DAYS_KEPT_DELETED - 1)), before);
    assert_eq!(store.sweep_deleted(UnixTime(0)), before, "a clock set back removes nothing");
    assert_eq!(store.sweep_deleted(days_on(DAYS_KEPT_DELETED + 1)), []);
    assert_eq!(fs::read_dir(home.path().join("deleted")).unwrap().count(), 0);
}

#[test]
fn a_run_deleted_with_no_date_has_its_full_time_from_when_it_is_first_seen() {
    let (home, store, id) = store_with_a_run();
    store.delete(&id).unwrap();
    fs::remove_file(home.path().join(format!("deleted/{id}.date"))).unwrap();
    let left = [0, DAYS_KEPT_DELETED - 1, DAYS_KEPT_DELETED + 1]
        .map(|days| store.sweep_deleted(days_on(100 + days)).len());
    assert_eq!(left, [1, 1, 0]);
}

#[test]
fn a_damaged_run_is_named_so_that_it_can_be_deleted_and_is_swept_too() {
    let (home, store, id) = store_with_a_run();
    fs::write(store.replay_path(&id), "nonsense").unwrap();
    assert!(store.load_header(&id).is_err());
    assert_eq!(store.runs().damaged, std::slice::from_ref(&id));
    store.delete(&id).unwrap();
    assert!(store.runs().problems.is_empty());
    store.sweep_deleted(days_on(DAYS_KEPT_DELETED + 1));
    assert_eq!(fs::read_dir(home.path().join("deleted")).unwrap().count(), 0);
}
