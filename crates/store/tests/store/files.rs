//! Files at paths that a person gave.

use std::{fs, io};

use pentacade_core::{BACKSLASH_IN_PATH, FileKind, Files};
use pentacade_store::{Folder, Store, read_text, read_text_from};
use tempfile::tempdir;

#[test]
fn endless_text_is_refused_at_the_limit() {
    let error = read_text_from("input", io::repeat(b'\n')).unwrap_err();
    assert_eq!(error.to_string(), "input: is larger than the limit of 1 MB");
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let home = tempdir().unwrap();
    for path in [home.path().join("gone"), home.path().to_owned()] {
        let message = read_text(&path).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{}: cannot be read: ", path.display())), "{message}");
    }
}

#[test]
fn a_setups_paths_are_relative_to_it() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("level.txt"), "\u{feff}#\r\n").unwrap();
    let folder = Folder::beside(&home.path().join("setup.toml"));
    assert_eq!(folder.read("level.txt").unwrap().text(), "#\n");
    assert_eq!(folder.read("gone.txt").unwrap_err().file, None, "the setup places this error");
}

#[test]
fn a_players_own_files_are_listed_by_kind() {
    let (home, kind) = (tempdir().unwrap(), FileKind { folder: "levels", extension: "txt" });
    let store = Store::at(home.path().into());
    assert!(store.content(kind).is_empty());

    let folder = store.content_folder(kind);
    fs::create_dir_all(folder.join("folder.txt")).unwrap();
    for name in ["b.TXT", "a.txt", "c.png"] {
        fs::write(folder.join(name), "").unwrap();
    }
    assert_eq!(store.content(kind), [folder.join("a.txt"), folder.join("b.TXT")]);
}

#[test]
fn a_path_that_an_escape_has_changed_is_blamed_on_its_backslash() {
    let folder = tempdir().unwrap();
    let error = Folder(folder.path().into()).read("levels\rooms.txt").unwrap_err();
    assert_eq!(error.cause, BACKSLASH_IN_PATH);
}
