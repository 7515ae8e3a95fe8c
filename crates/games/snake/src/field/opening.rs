//! The field as a round begins.

use std::sync::Arc;

use pentacade_core::{InputError, Player};

use super::{Content, Field, Locks};
use crate::party::{self, Ring};
use crate::twists::Mix;
use crate::{Cell, Item, ItemKind, Rules, Serpent};

impl Field {
    /// The snakes and the items that resolved `rules` give.
    pub(crate) fn new(rules: &Rules, twists: Mix) -> Result<Self, InputError> {
        let board = Arc::new(rules.board()?);
        let content = |cell| if board.is_floor(cell) { Content::Empty } else { Content::Fixed };
        let mut field = Self {
            twists,
            serpents: Vec::new(),
            items: Vec::new(),
            foods: Vec::new(),
            ring: Ring::new(rules, &board),
            steps: 0,
            servings: 0,
            happenings: Vec::new(),
            contents: board.cells().map(content).collect(),
            floor: board.floor_area(),
            board,
        };
        for (key, cells) in [("body", &rules.body), ("rival_body", &rules.rival_body)] {
            cells.iter().try_for_each(|cells| field.seat(key, cells))?;
        }
        for (index, cells) in rules.bodies.iter().enumerate() {
            field.seat(&format!("bodies[{index}]"), cells)?;
        }
        if field.is_full() {
            return Err(InputError::at_key("body", "leaves no room for food"));
        }
        let foods = rules.food.as_deref().unwrap_or_default();
        field.foods.extend(foods);
        for (key, kind, cells) in
            [("food", ItemKind::Food, foods)].into_iter().chain(rules.fixtures())
        {
            // A target takes its cell for now, so that none is given twice.
            let content = if kind == ItemKind::Food { Content::Food } else { Content::Item(kind) };
            field.fill(key, cells, content)?;
            field.items.extend(cells.iter().map(|&cell| Item::new(kind, cell, None)));
        }
        let snakes = rules.snakes.unwrap_or_default() as usize;
        for seat in field.serpents.len()..snakes {
            field.seat("snakes", &party::place(&field, seat, snakes)?)?;
        }
        rules.targets.iter().for_each(|&cell| field.set(cell, Content::Empty));
        twists.hooks().for_each(|twist| twist.open(&mut field));
        Ok(field)
    }

    /// Takes out of play the floor that no snake can get to, and anything on it.
    pub(crate) fn drop_walled_off_floor(&mut self) {
        let (board, is_reached) = (self.board.clone(), self.reachable(Locks::Opened));
        self.foods.retain(|&food| is_reached[board.index(food)]);
        self.items.retain(|item| is_reached[board.index(item.cell)]);
        for (content, is_reached) in self.contents.iter_mut().zip(is_reached) {
            if !is_reached && !matches!(content, Content::Fixed | Content::Snake(_)) {
                *content = Content::WalledOff;
                self.floor -= 1;
            }
        }
    }

    /// Gives each player the place of the one who sits `places` seats on.
    pub(crate) fn rotate_places(&mut self, places: usize) {
        let seats = self.serpents.len();
        self.serpents.rotate_left(places % seats);
        for (player, serpent) in Player::all().zip(&self.serpents) {
            for cell in serpent.cells() {
                self.contents[self.board.index(cell)] = Content::Snake(player);
            }
        }
    }

    fn seat(&mut self, key: &str, cells: &[Cell]) -> Result<(), InputError> {
        self.fill(key, cells, Content::Snake(Player(self.serpents.len() as u8)))?;
        self.serpents.push(Serpent::new(&self.board, cells, key)?);
        Ok(())
    }

    fn fill(&mut self, key: &str, cells: &[Cell], content: Content) -> Result<(), InputError> {
        for (index, &cell) in cells.iter().enumerate() {
            let error = |cause| InputError::at_key(format!("{key}[{index}]"), cause);
            self.board.check_floor(cell).map_err(error)?;
            match self.content(cell) {
                Content::Empty => self.set(cell, content),
                other @ Content::Snake(_) if other != content => {
                    return Err(error(format!("{cell} has a snake on it")));
                }
                _ => return Err(error(format!("{cell} is given twice"))),
            }
        }
        Ok(())
    }
}
