//! Where the bot wants to go: food, keys, the far side of a crate, or in the dark, to have a look.

use crate::field::{Content, Field, Locks};
use crate::twists::{crates, dark};
use crate::{Cell, Direction, Item, ItemKind, Twist};

/// What the bot has seen in the dark.
#[derive(Clone, Default)]
pub(super) struct Memory {
    /// For each cell, the latest step of the round on which it was lit.
    lit_on: Vec<Option<u32>>,
    latest_step: u32,
    /// It looks for food in the cells that have not been lit since this step.
    searching_since: u32,
}

pub(super) struct Errands {
    /// Arriving at any of these is progress.
    pub(super) goals: Vec<Cell>,
    /// Each push that brings a crate nearer to a target: where from, and the crate.
    pushes: Vec<[Cell; 2]>,
}

impl Memory {
    /// Looks at the board, and says what there is to do.
    pub(super) fn errands(&mut self, field: &Field) -> Errands {
        if !field.twists.has(Twist::Dark) {
            return Errands::among(field, &field.items);
        }
        self.look(field);
        let lit_on = |cell| self.lit_on[field.board.index(cell)];
        let is_known = |item: &Item| lit_on(item.cell) >= Some(item.since.unwrap_or(0));
        let known: Vec<_> = field.items.iter().copied().filter(is_known).collect();
        let mut errands = Errands::among(field, &known);
        if errands.goals.is_empty() {
            let is_unseen = |&cell: &Cell| lit_on(cell) < Some(self.searching_since);
            let is_reached = field.reachable(Locks::Shut);
            let floor = field.board.cells().filter(|&cell| is_reached[field.board.index(cell)]);
            errands.goals.extend(floor.filter(is_unseen));
            if !errands.goals.is_empty() {
                return errands;
            }
        }
        self.searching_since = field.steps;
        errands
    }

    fn look(&mut self, field: &Field) {
        // A new round, or a rewind.
        if field.steps < self.latest_step || self.lit_on.is_empty() {
            *self = Self { lit_on: vec![None; field.board.area()], ..Self::default() };
        }
        self.latest_step = field.steps;
        for cell in field.board.cells().filter(|&cell| dark::is_lit(field, cell)) {
            self.lit_on[field.board.index(cell)] = Some(field.steps);
        }
    }
}

impl Errands {
    fn among(field: &Field, items: &[Item]) -> Self {
        let board = &field.board;
        let of = |kind| items.iter().filter(move |item| item.kind == kind).map(|item| item.cell);
        let mut goals: Vec<_> = of(ItemKind::Food).chain(of(ItemKind::Key)).collect();
        if field.twists.has(Twist::Twin) {
            let mirrored = of(ItemKind::Food).map(|food| board.opposite(food));
            goals.extend(mirrored.filter(|&cell| field.content(cell) == Content::Empty));
        }
        let (mut pushes, targets) = (Vec::new(), of(ItemKind::Target).collect::<Vec<_>>());
        if !targets.is_empty() {
            let left = crates::pushes_to(field, &targets);
            let left = |cell| board.contains(cell).then(|| left[board.index(cell)]).flatten();
            for (cell, way) in of(ItemKind::Crate).flat_map(|it| Direction::EACH.map(|to| (it, to)))
            {
                let (from, to) = (board.step(cell, way.opposite()), board.step(cell, way));
                let is_nearer = left(to).is_some() && left(to) < left(cell);
                if is_nearer
                    && field.is_open(from)
                    && !matches!(field.content(to), Content::Item(_))
                {
                    pushes.push([from, cell]);
                    goals.push(from);
                }
            }
        }
        Self { goals, pushes }
    }

    /// Whether the step from `head` to `next` pushes a crate the right way.
    pub(super) fn is_push(&self, head: Cell, next: Cell) -> bool {
        self.pushes.contains(&[head, next])
    }
}

/// Whether `cell` holds something that is better left alone, though it is no crash.
pub(super) fn is_nuisance(field: &Field, cell: Cell) -> bool {
    matches!(field.content(cell), Content::Item(ItemKind::Poison | ItemKind::Crate))
}
