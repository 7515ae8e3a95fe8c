//! What a player can ask of their pictures, and how it is done away from the frame.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use pentacade_store::{PictureFolder, StoreError};

use super::album::{Album, not_saved};
use super::{Pictures, is_picture};
use crate::saver::{Done, Saver, Shared};
use crate::{Front, Notice};

/// Something asked of a game's pictures. It shows in a later frame, once it is stored. Slots count
/// from 0, and one that the game lacks makes the command do nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureCommand {
    /// Fills the empty slots from the first up, and switches pictures on.
    Add(Vec<PathBuf>),
    /// Sends the next picture that is added or opened to this slot, in place of what it has.
    /// [`Leave`](crate::Command::Leave) forgets the choice.
    Choose(Option<usize>),
    /// Exchanges two slots, either of which may be empty.
    Swap(usize, usize),
    /// Empties a slot.
    Remove(usize),
    /// Empties every slot.
    RemoveAll,
    /// Shows the pictures, or the game's own art. They are kept either way.
    Switch(bool),
}

/// Every game's pictures, and the work under way on them.
#[derive(Default)]
pub(crate) struct Studio {
    albums: Vec<(Album, OnceLock<Pictures>)>,
    pub(crate) chosen: Option<(&'static str, usize)>,
    /// Not the one that saves runs, which must not wait for a photo.
    worker: Option<Saver>,
    unfinished: usize,
    /// What the store held after each job, and in which album.
    finished: Shared<Vec<(usize, Pictures)>>,
    untold: Shared<Vec<Notice>>,
}

impl Studio {
    fn index_of(&self, game: &str) -> Option<usize> {
        self.albums.iter().position(|(album, _)| album.game == game)
    }

    fn pictures(&self, index: usize) -> &Pictures {
        let (album, pictures) = &self.albums[index];
        pictures.get_or_init(|| album.read(&[], &mut self.untold.lock()))
    }
}

impl Front {
    /// Gives a game this many slots for the player's own pictures. With none, it takes no pictures.
    pub fn offer_pictures(&mut self, game: &'static str, slots: usize) {
        self.wait_for_pictures();
        self.studio.albums.retain(|(album, _)| album.game != game);
        let album = Album { game, slots, folder: self.store.pictures(game) };
        self.studio.albums.extend((slots > 0).then(|| (album, OnceLock::new())));
    }

    /// A game's pictures, if it has slots. The first call reads them.
    pub fn pictures(&self, game: &str) -> Option<&Pictures> {
        Some(self.studio.pictures(self.studio.index_of(game)?))
    }

    /// Whether a change to some pictures has yet to show.
    pub fn is_changing_pictures(&self) -> bool {
        self.studio.unfinished > 0
    }

    /// Blocks until every change to the pictures shows.
    pub fn wait_for_pictures(&mut self) {
        self.studio.worker.iter().for_each(Saver::wait);
        self.hear_studio();
    }

    /// The game that a file would be a picture for: the one at hand, or else the first with slots.
    pub(crate) fn taker_of_picture(&self, path: &Path) -> Option<&'static str> {
        let at_hand = self.selection.and_then(|card| self.studio.index_of(card.game));
        let (album, _) = self.studio.albums.get(at_hand.unwrap_or(0))?;
        is_picture(path).then_some(album.game)
    }

    pub(crate) fn apply_to_pictures(&mut self, game: &'static str, command: PictureCommand) {
        let Some(index) = self.studio.index_of(game) else { return };
        let slots = self.studio.albums[index].0.slots;
        match command {
            PictureCommand::Add(paths) => {
                for path in paths {
                    let chosen = self.studio.chosen.take_if(|chosen| chosen.0 == game);
                    self.work_on(index, move |album| {
                        let news = album.add(&path, chosen.map(|(_, slot)| slot));
                        Some(news.map_or_else(|problem| problem, Notice::Pictures))
                    });
                }
            }
            PictureCommand::Choose(slot) if slot.is_none_or(|slot| slot < slots) => {
                self.studio.chosen = slot.map(|slot| (game, slot));
            }
            PictureCommand::Swap(one, other) if one.max(other) < slots => {
                self.change(index, move |folder| folder.swap(one, other));
            }
            PictureCommand::Remove(slot) if slot < slots => {
                self.change(index, move |folder| folder.remove(slot));
            }
            PictureCommand::RemoveAll => {
                self.change(index, move |folder| (0..slots).try_for_each(|at| folder.remove(at)));
            }
            PictureCommand::Switch(is_on) => self.change(index, move |it| it.switch(is_on)),
            PictureCommand::Choose(_) | PictureCommand::Swap(..) | PictureCommand::Remove(_) => {}
        }
    }

    /// Shows what has been done. Notices wait until all is, so that many files make one.
    pub(crate) fn hear_studio(&mut self) {
        self.show_finished();
        if self.is_changing_pictures() {
            return;
        }
        let first = self.notices.len();
        for notice in self.studio.untold.lock().drain(..) {
            let absorbs = |earlier: &mut Notice| match (earlier, &notice) {
                (Notice::Pictures(earlier), Notice::Pictures(later)) => earlier.absorb(later),
                _ => false,
            };
            if !self.notices[first..].iter_mut().any(absorbs) {
                self.notices.push(notice);
            }
        }
    }

    fn show_finished(&mut self) {
        self.studio.worker.as_mut().map(Saver::take_results);
        for (index, stored) in self.studio.finished.lock().drain(..) {
            self.studio.unfinished -= 1;
            self.revision += 1;
            if let Some(shown) = self.studio.albums[index].1.get_mut()
                && (shown.is_on, &shown.slots) != (stored.is_on, &stored.slots)
            {
                *shown = Pictures { revision: shown.revision + 1, ..stored };
            }
        }
    }

    fn change(
        &mut self,
        index: usize,
        change: impl FnOnce(&PictureFolder) -> Result<(), StoreError> + Send + 'static,
    ) {
        self.work_on(index, |album| change(&album.folder).err().map(not_saved));
    }

    fn work_on(
        &mut self,
        index: usize,
        job: impl FnOnce(&Album) -> Option<Notice> + Send + 'static,
    ) {
        // In a page the job before is done already, and what it decoded can be used again.
        self.show_finished();
        let studio = &mut self.studio;
        let (album, known) = (studio.albums[index].0.clone(), studio.pictures(index).slots.clone());
        let (finished, untold) = (studio.finished.clone(), studio.untold.clone());
        studio.unfinished += 1;
        studio.worker.get_or_insert_with(|| Saver::new(self.store.clone())).send(move |_| {
            let mut notices = Vec::from_iter(job(&album));
            let stored = album.read(&known, &mut notices);
            untold.lock().extend(notices);
            finished.lock().push((index, stored));
            Ok(Done::Saved)
        });
    }
}
