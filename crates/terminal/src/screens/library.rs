//! Choosing among the stored runs, and looking after them. `library_page` draws it.

use pentacade_front::{Command, Filter, Front, Row, Show, Sort, can_continue};
use pentacade_store::{Label, RunId, StoredRun};
use ratatui::crossterm::event::KeyCode;

use super::{Destination, cycled};
use crate::input::typing::type_into;
use crate::input::{Key, MenuKey};

/// How many runs are in view.
pub(super) const PAGE_RUNS: usize = 8;

#[derive(Default)]
pub(crate) struct LibraryScreen {
    pub(super) filter: Filter,
    /// The place of the chosen run, which a deletion may have left past the end.
    place: usize,
    /// The name that is being typed for it.
    pub(super) draft: Option<String>,
}

impl LibraryScreen {
    pub(crate) fn key(&mut self, key: Key, front: &mut Front) -> Option<Destination> {
        use MenuKey::{Back, Down, Left, Next, Options, Previous, Right, Up};
        let (ids, place) = self.listing(front);
        let (row, before) = (ids.get(place).and_then(|id| front.library().row(id)), self.filter);
        match (key.in_menus(), row) {
            (_, Some(Row::Kept(run))) if self.draft.is_some() => {
                front.apply(self.type_in(key, run)?)
            }
            (Some(Back), _) => return Some(Destination::Menu),
            (Some(way @ (Up | Down)), Some(_)) => {
                self.place = cycled(0..ids.len(), &place, way.step())
            }
            (Some(way @ (Previous | Next)), _) => {
                self.place = place.saturating_add_signed(way.step() * PAGE_RUNS as isize);
            }
            (Some(way @ (Left | Right)), _) => {
                let games = front.catalog().entries().iter().map(|game| Some(game.name()));
                self.filter.game = cycled(games.chain([None]), &before.game, way.step());
            }
            (Some(Options), _) => {
                self.filter.sort = cycled(Sort::ALL.iter().map(|&(sort, _)| sort), &before.sort, 1);
            }
            _ if !key.is_press() => {}
            _ if key.code == KeyCode::Char('f') => {
                self.filter.show = cycled(Show::ALL.iter().map(|&(show, _)| show), &before.show, 1);
            }
            (menu_key, _) => {
                let code =
                    if menu_key == Some(MenuKey::Confirm) { KeyCode::Enter } else { key.code };
                match actions(row, front).into_iter().find(|action| action.key == code)?.effect {
                    Effect::Apply(command) => front.apply(command),
                    Effect::Rename(name) => self.draft = Some(name),
                }
            }
        }
        if self.filter != before {
            self.place = 0;
        }
        None
    }

    /// The runs that pass the filter, and the place of the chosen one.
    pub(super) fn listing(&self, front: &Front) -> (Vec<RunId>, usize) {
        let ids = front.library().list(self.filter);
        let place = self.place.min(ids.len().saturating_sub(1));
        (ids, place)
    }

    fn type_in(&mut self, key: Key, run: &StoredRun) -> Option<Command> {
        let name = type_into(&mut self.draft, Label::MAX_NAME_CHARS, key)?;
        Some(Command::Label(run.id.clone(), Label { name, ..run.label }))
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.draft.is_some()
    }
}

/// Something that can be done to the chosen row. One list gives both the keys and their hints.
pub(super) struct Action {
    pub(super) key: KeyCode,
    pub(super) label: &'static str,
    effect: Effect,
}

enum Effect {
    Apply(Command),
    /// Starts typing from this name.
    Rename(String),
}

pub(super) fn actions(row: Option<Row>, front: &Front) -> Vec<Action> {
    use Command::{Continue, Delete, Export, Race, Restore, Watch};
    use Effect::{Apply, Rename};
    use KeyCode::{Char, Enter};
    let mut actions = Vec::new();
    let mut offer = |key, label, effect| actions.push(Action { key, label, effect });
    match row {
        Some(Row::Kept(run @ StoredRun { id, label, .. })) => {
            offer(Enter, "library-watch", Apply(Watch(id.clone())));
            if can_continue(run) {
                offer(Char('c'), "continue", Apply(Continue(id.clone())));
            }
            offer(Char('n'), "race", Apply(Race(id.clone())));
            let star = if label.starred { "library-unstar" } else { "library-star" };
            let toggled = Label { starred: !label.starred, ..label.clone() };
            offer(Char('m'), star, Apply(Command::Label(id.clone(), toggled)));
            offer(Char('r'), "library-rename", Rename(label.name.clone()));
            offer(Char('x'), "library-export", Apply(Export(id.clone())));
            offer(KeyCode::Delete, "library-delete", Apply(Delete(id.clone())));
        }
        Some(Row::Deleted(run)) => offer(Enter, "library-restore", Apply(Restore(run.id.clone()))),
        Some(Row::Damaged(id)) => {
            offer(KeyCode::Delete, "library-delete", Apply(Delete(id.clone())))
        }
        None => {}
    }
    if let Some(id) = front.library().last_deleted() {
        offer(Char('u'), "library-undo", Apply(Restore(id.clone())));
    }
    actions
}
