//! The drafts that killed programs leave behind.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use pentacade_store::Store;
use tempfile::tempdir;

#[test]
fn a_save_clears_away_abandoned_drafts_and_nothing_else() {
    let home = tempdir().unwrap();
    let (now, yesterday) = (SystemTime::now(), SystemTime::now() - Duration::from_hours(24));
    let files = [
        (".pentacade-killed.tmp", "half", now, false),
        (".pentacade-empty.tmp", "", yesterday, false),
        (".tmpAbCdEf.tmp", "PENTACADE\x1a", yesterday, false),
        (".pentacade-locked.tmp", "half", yesterday, true),
        (".pentacade-new.tmp", "", now, true),
        (".tmpTheirs.tmp", "another program's", yesterday, true),
        ("notes.tmp", "mine", yesterday, true),
    ];
    for (name, content, modified, _) in files {
        fs::write(home.path().join(name), content).unwrap();
        File::options()
            .write(true)
            .open(home.path().join(name))
            .unwrap()
            .set_modified(modified)
            .unwrap();
    }
    let in_use = File::open(home.path().join(".pentacade-locked.tmp")).unwrap();
    in_use.lock().unwrap();

    Store::at(home.path().into()).save_settings(&toml::Table::new()).unwrap();
    for (name, .., is_kept) in files {
        assert_eq!(home.path().join(name).exists(), is_kept, "{name}");
    }
}
