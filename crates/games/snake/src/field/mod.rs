//! What lies on the board in one round: the snakes and the food.

use std::sync::Arc;

use pentacade_core::{InputError, Player, Rng};

use crate::{Board, Cell, Direction, Rules, Serpent};

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Food,
    Snake(Player),
    /// Floor that no snake can get to.
    WalledOff,
    /// A wall or a portal.
    Fixed,
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) board: Arc<Board>,
    pub(crate) serpents: Vec<Serpent>,
    /// Oldest first.
    pub(crate) foods: Vec<Cell>,
    contents: Vec<Content>,
    /// How much floor is in play.
    floor: usize,
}

impl Field {
    /// The snakes and the first food that resolved `rules` give.
    pub(crate) fn new(rules: &Rules) -> Result<Self, InputError> {
        let board = Arc::new(rules.board()?);
        let content = |index| match board.is_floor(board.cell(index)) {
            true => Content::Empty,
            false => Content::Fixed,
        };
        let contents = (0..board.area()).map(content).collect();
        let floor = board.floor_area();
        let mut field = Self { board, serpents: Vec::new(), foods: Vec::new(), contents, floor };
        let bodies = [("body", &rules.body), ("rival_body", &rules.rival_body)];
        for (player, (key, cells)) in [Player::ONE, Player::TWO].into_iter().zip(bodies) {
            let Some(cells) = cells else { continue };
            field.fill(key, cells, Content::Snake(player))?;
            field.serpents.push(Serpent::new(&field.board, cells, key)?);
        }
        if field.is_full() {
            return Err(InputError::at_key("body", "leaves no room for food"));
        }
        let foods = rules.food.as_deref().unwrap_or_default();
        field.fill("food", foods, Content::Food)?;
        field.foods.extend(foods);
        Ok(field)
    }

    /// Takes out of play the floor that no snake can get to, and any food on it.
    pub(crate) fn drop_walled_off_floor(&mut self) {
        let board = self.board.clone();
        let mut is_reached = vec![false; board.area()];
        let mut frontier: Vec<_> = self.serpents.iter().map(Serpent::head).collect();
        while let Some(cell) = frontier.pop() {
            if board.is_floor(cell) && !std::mem::replace(&mut is_reached[board.index(cell)], true)
            {
                frontier.extend(Direction::EACH.map(|way| board.step(cell, way)));
            }
        }
        self.foods.retain(|&food| is_reached[board.index(food)]);
        for (content, is_reached) in self.contents.iter_mut().zip(is_reached) {
            if !is_reached && matches!(content, Content::Empty | Content::Food) {
                *content = Content::WalledOff;
                self.floor -= 1;
            }
        }
    }

    /// What is in `cell`. Everything off the board is fixed.
    pub(crate) fn content(&self, cell: Cell) -> Content {
        if self.board.contains(cell) {
            self.contents[self.board.index(cell)]
        } else {
            Content::Fixed
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, content: Content) {
        self.contents[self.board.index(cell)] = content;
    }

    /// Whether snakes cover all of the floor.
    pub(crate) fn is_full(&self) -> bool {
        self.room() == 0
    }

    /// Puts a food on an empty cell, each as likely, if there is one. Counting off the empty cells
    /// takes one draw and one pass however few there are, unlike drawing until one is hit.
    pub(crate) fn add_food(&mut self, rng: &mut Rng) -> Option<Cell> {
        let empty = self.room().checked_sub(self.foods.len()).filter(|&empty| empty > 0)?;
        let chosen = rng.below(empty as u32) as usize;
        let mut empties =
            self.contents.iter().enumerate().filter(|&(_, content)| *content == Content::Empty);
        let cell = self.board.cell(empties.nth(chosen)?.0);
        self.set(cell, Content::Food);
        self.foods.push(cell);
        Some(cell)
    }

    /// How much floor has no snake on it.
    fn room(&self) -> usize {
        self.floor.saturating_sub(self.serpents.iter().map(Serpent::length).sum())
    }

    fn fill(&mut self, key: &str, cells: &[Cell], content: Content) -> Result<(), InputError> {
        for (index, &cell) in cells.iter().enumerate() {
            let error = |cause| InputError::at_key(format!("{key}[{index}]"), cause);
            self.board.check_floor(cell).map_err(error)?;
            match self.content(cell) {
                Content::Empty => self.set(cell, content),
                same if same == content => return Err(error(format!("{cell} is given twice"))),
                _ => return Err(error(format!("{cell} has a snake on it"))),
            }
        }
        Ok(())
    }
}
