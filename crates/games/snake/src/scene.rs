//! The field with what is needed to change it: this is what a twist is handed.
//!
//! Whatever twists do, there is food in reach. They put things only on a [`Scene::vacancy`], build
//! only where [`Field::may_block`] allows, and [`Scene::tend`] mends what is left.

use pentacade_core::{Player, Rng};

use crate::field::{Content, Field, Locks};
use crate::twists::{crates, keys, poison};
use crate::{Cell, Event, Happening, ItemKind, Rules, party};

/// Twists change only this many of the foods that a setup places, as each costs a search.
pub(crate) const MOST_DRESSED: usize = 100;

pub(crate) struct Scene<'a> {
    pub(crate) rules: &'a Rules,
    /// [`Rules::is_plain`], which is too slow to ask several times a step.
    pub(crate) is_plain: bool,
    pub(crate) field: &'a mut Field,
    pub(crate) rng: &'a mut Rng,
    pub(crate) events: &'a mut Vec<Event>,
    /// Counts the searches of the board, which are most of a tick's work.
    pub(crate) searches: &'a mut u32,
}

impl Scene<'_> {
    /// Begins a round.
    pub(crate) fn open(&mut self) {
        if !self.is_plain {
            self.tend();
            let foods = self.field.foods.clone();
            foods.into_iter().take(MOST_DRESSED).for_each(|food| self.dress(food));
        }
        self.top_up();
    }

    /// What follows from a step in which `eaters` ate.
    pub(crate) fn follow_up(&mut self, eaters: &[Player]) {
        let twists = self.field.twists;
        if self.rules.snakes.is_some() {
            party::clear_the_dead(self);
            party::close_in(self);
        }
        crates::unpack(self);
        keys::pick_up(self);
        poison::swallow(self);
        twists.hooks().for_each(|twist| twist.stepped(self));
        for &player in eaters {
            self.field.serpents[player.index()].counters.meals += 1;
            twists.hooks().for_each(|twist| twist.ate(self, player));
        }
        let has_died = self.events.iter().any(|event| matches!(event, Event::Crashed { .. }));
        if has_died || !eaters.is_empty() || !self.field.happenings.is_empty() {
            self.tend();
        }
    }

    #[inline]
    pub(crate) fn top_up(&mut self) {
        let out = if self.is_plain { self.field.foods.len() } else { self.field.servings_out() };
        for _ in out..self.rules.foods as usize {
            if !self.serve() {
                break;
            }
        }
    }

    /// Puts out one more meal, and says whether there was room.
    pub(crate) fn serve(&mut self) -> bool {
        if self.is_plain {
            let food = self.field.add_food(self.rng);
            self.events.extend(food.map(Event::FoodAppeared));
            return food.is_some();
        }
        self.field.servings += 1;
        if self.field.twists.hooks().any(|twist| twist.wrap(self)) {
            return true;
        }
        self.any_vacancy().map(|cell| self.serve_at(cell)).is_some()
    }

    /// Puts a food on `cell`, which is empty, with all that the twists add to one.
    pub(crate) fn serve_at(&mut self, cell: Cell) {
        self.put(ItemKind::Food, cell);
        self.dress(cell);
    }

    pub(crate) fn put(&mut self, kind: ItemKind, cell: Cell) {
        self.field.put(kind, cell);
        match kind {
            ItemKind::Food => self.events.push(Event::FoodAppeared(cell)),
            _ => self.field.happenings.push(Happening::Appeared(kind, cell)),
        }
    }

    pub(crate) fn remove(&mut self, kind: ItemKind, cell: Cell) {
        *self.searches += 1;
        self.field.take(kind, cell);
        self.field.happenings.push(Happening::Vanished(kind, cell));
    }

    pub(crate) fn reachable(&mut self, locks: Locks) -> Vec<bool> {
        *self.searches += 1;
        self.field.reachable(locks)
    }

    /// An empty cell that a snake can get to and that `suits`, each as likely.
    pub(crate) fn vacancy(&mut self, suits: impl Fn(&Field, Cell) -> bool) -> Option<Cell> {
        let mut is_vacant = self.reachable(Locks::Shut);
        let field = &*self.field;
        field.cells_of(ItemKind::Target).for_each(|it| is_vacant[field.board.index(it)] = false);
        let cells = field.board.cells().filter(|&cell| is_vacant[field.board.index(cell)]);
        let mut cells: Vec<_> =
            cells.filter(|&cell| field.content(cell) == Content::Empty).collect();
        // Drawing first and asking afterwards spares most of the asking.
        while !cells.is_empty() {
            let cell = cells.swap_remove(self.rng.below(cells.len() as u32) as usize);
            if suits(field, cell) {
                return Some(cell);
            }
        }
        None
    }

    /// A place for something to fetch: not a dead end or where the ring closes next, if possible.
    pub(crate) fn any_vacancy(&mut self) -> Option<Cell> {
        self.vacancy(|field, cell| field.exits(cell) > 1 && !field.ring.is_next(&field.board, cell))
            .or_else(|| self.vacancy(|_, _| true))
    }

    fn dress(&mut self, food: Cell) {
        self.field.twists.hooks().for_each(|twist| twist.served(self, food));
    }

    /// Takes away what can no longer be reached, so that it is served afresh, and sees that each
    /// lock has a key and each target a crate.
    fn tend(&mut self) {
        if self.field.living().next().is_none() {
            return;
        }
        let is_reached = self.reachable(Locks::Opened);
        for item in self.field.items.clone() {
            let is_scenery = matches!(item.kind, ItemKind::Hedge | ItemKind::Skin);
            if !is_scenery && !is_reached[self.field.board.index(item.cell)] {
                self.remove(item.kind, item.cell);
            }
        }
        keys::tend(self);
        crates::tend(self);
    }
}
