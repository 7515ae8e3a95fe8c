//! Reads the settings file, and writes each change into it.

use pentacade_core::{InputError, printable};
use pentacade_store::{Store, StoreError, is_file, read_text};
use serde::Deserialize;
use toml::Table;

use super::tables::{apply_changes, first_path, uncapitalised, unknown_part};
use super::{Settings, VERSION};
use crate::saver::{Done, Shared};
use crate::{Front, Notice};

pub(crate) type SettingsFile = Shared<OnDisk>;

/// What this program last knew the file to hold.
#[derive(Default)]
pub(crate) enum OnDisk {
    /// Something that it has not read, or a later version's settings. They are never touched.
    #[default]
    NotOurs,
    /// Something wrong, which is kept aside before anything is saved: this text, if it is text.
    Wrong(Option<String>),
    Settings(Box<Settings>),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Versioned {
    version: u32,
}

impl Front {
    /// A wrong file costs a notice, not the game.
    pub(crate) fn load_settings(&mut self, check: impl Fn(&Settings) -> Result<(), InputError>) {
        let path = self.store.settings_path();
        if is_newer(&self.store) {
            return self.notices.push(Notice::NewerSettings(printable(&path.to_string_lossy())));
        }
        let place =
            |error: InputError| read_text(&path).map_or(error.clone(), |file| file.locate(error));
        let checked = read(&self.store).and_then(|(settings, unknown)| {
            self.check_handling(&settings).and_then(|()| check(&settings)).map_err(place)?;
            Ok((settings, unknown))
        });
        *self.settings_file.lock() = match checked {
            Ok((settings, unknown)) => {
                let first = first_path(&unknown).map(|key| place(InputError::at_key(key, "")));
                let first = first.map(|error| error.to_string().trim_end_matches(": ").to_owned());
                self.notices.extend(first.map(Notice::UnknownSetting));
                self.settings = settings.clone();
                OnDisk::Settings(Box::new(settings))
            }
            Err(error) => {
                self.notices.push(Notice::WrongSettings(error.to_string()));
                OnDisk::Wrong(text_of(&self.store))
            }
        };
    }

    pub(crate) fn save_settings(&self) {
        let (on_disk, settings) = (self.settings_file.clone(), self.settings.clone());
        self.saver
            .send(move |store| write(store, &mut on_disk.lock(), settings).map(|()| Done::Saved));
    }

    /// The handling of a game that this program lacks is left as it is.
    fn check_handling(&self, settings: &Settings) -> Result<(), InputError> {
        for game in self.catalog.entries() {
            game.whole_handling(&settings.handling(game.name())).map_err(|error| {
                let key = format!("handling.{}.{}", game.name(), error.key.unwrap_or_default());
                InputError::at_key(key, error.cause)
            })?;
        }
        Ok(())
    }
}

fn is_newer(store: &Store) -> bool {
    store.load_settings().is_ok_and(|file: Versioned| file.version > VERSION)
}

/// The settings, and whatever else the file holds.
fn read(store: &Store) -> Result<(Settings, Table), StoreError> {
    let (settings, _): (Settings, Versioned) = (store.load_settings()?, store.load_settings()?);
    // Reading forgives the case of a field, but not that of a game's or a control's name.
    let settings = uncapitalised(&to_table(&settings)).try_into().unwrap_or(settings);
    let unknown = unknown_part(&store.load_settings()?, &to_table(&settings));
    Ok((settings, unknown))
}

/// The file is read again first, since a person or another copy of the program may have changed it.
fn write(store: &Store, on_disk: &mut OnDisk, settings: Settings) -> Result<(), StoreError> {
    let (mut file, after) = (Table::new(), to_table(&settings));
    if matches!(on_disk, OnDisk::Wrong(wrong) if *wrong != text_of(store)) {
        // Someone has mended or replaced it since, and their settings must not be set aside.
        *on_disk = OnDisk::Settings(Box::default());
    }
    match (&*on_disk, read(store)) {
        (OnDisk::NotOurs, _) => return Ok(()),
        _ if is_newer(store) => return Ok(()),
        (OnDisk::Settings(before), Ok((theirs, unknown))) if is_file(&store.settings_path()) => {
            file = to_table(&theirs);
            apply_changes(&mut file, &to_table(before), &after);
            apply_changes(&mut file, &Table::new(), &unknown);
        }
        _ => {
            if is_file(&store.settings_path()) {
                store.set_settings_aside()?;
            }
            file.extend(after);
        }
    }
    file.retain(|_, value| value.as_table().is_none_or(|table| !table.is_empty()));
    store.save_settings(&file)?;
    *on_disk = OnDisk::Settings(Box::new(settings));
    Ok(())
}

fn text_of(store: &Store) -> Option<String> {
    Some(read_text(&store.settings_path()).ok()?.text().to_owned())
}

fn to_table(settings: &Settings) -> Table {
    let mut table = Table::try_from(settings).expect("settings are plain data");
    table.insert("version".to_owned(), VERSION.into());
    table
}
