//! Fills in what a mode leaves open, so that a replay depends on no level file and no default.

use pentacade_core::{Files, InputError};

use crate::level::{Level, LevelName};
use crate::rules::{PortalPair, Size, Speed, Start};
use crate::{Board, Cell, Direction, Rules, party};

const SIDE_START_LENGTH: i16 = 4;
const CORNER_START: Cell = Cell::new(3, 3);

impl Rules {
    pub(crate) fn resolve(&mut self, files: &dyn Files) -> Result<(), InputError> {
        let has_own_body = self.body.is_some();
        if let Some(size) = self.size.take() {
            [self.width, self.height] = size.cells().map(Some);
        }
        self.step_ms = self.speed.take().map_or(self.step_ms, Speed::step_ms);
        if let Some(name) = self.level.take().map(|name| name.unquoted(files)) {
            let mut level = Level::load(&name, files)?;
            if let LevelName::BuiltIn(number) = name {
                (self.level_number, level.par_ms) = (Some(number), None);
            }
            self.adopt(level)?;
        }
        // The same mix is the same rules, in whatever order it was given.
        self.twists.sort();
        self.twists.dedup();
        let [width, height] = self.snakes.map_or(Size::Medium.cells(), |_| party::SIZE);
        self.width.get_or_insert(width);
        self.height.get_or_insert(height);
        let board = self.board()?;
        self.check_searched_size()?;
        self.edges = Some(board.edges());
        if self.snakes.is_some() {
            self.body = self.body.take().filter(|_| has_own_body);
            return self.resolve_party();
        }
        self.refuse_party_keys()?;
        if self.body.is_none() {
            self.place_start(&board);
        }
        match (self.rival, &self.rival_body) {
            (None, Some(_)) => return Err(InputError::at_key("rival_body", "needs a `rival`")),
            (Some(_), None) => {
                let body = self.body.iter().flatten();
                self.rival_body = Some(body.map(|&cell| board.opposite(cell)).collect());
            }
            _ => {}
        }
        self.food.get_or_insert_default();
        if has_own_body { Ok(()) } else { self.check_start_is_clear(&board) }
    }

    /// Blames a wall or a portal that is in the way, since the setup has no `body` to blame.
    fn check_start_is_clear(&self, board: &Board) -> Result<(), InputError> {
        let start = self.body.iter().chain(&self.rival_body).flatten();
        for cell in start.filter(|&&cell| board.contains(cell) && !board.is_floor(cell)) {
            let wall = self.walls.iter().position(|wall| wall == cell);
            let portal = self.portals.iter().position(|pair| pair.0.contains(cell));
            if let Some((key, index)) = Some("walls").zip(wall).or(Some("portals").zip(portal)) {
                let cause = format!("{cell} is where a snake starts; move it or give a `body`");
                return Err(InputError::at_key(format!("{key}[{index}]"), cause));
            }
        }
        Ok(())
    }

    /// Takes from `level` whatever the setup has not said itself.
    fn adopt(&mut self, level: Level) -> Result<(), InputError> {
        let sides = [("width", &mut self.width), ("height", &mut self.height)];
        for ((key, side), of_level) in sides.into_iter().zip(level.size) {
            if *side.get_or_insert(of_level) != of_level {
                let hint = "a level brings its own size, and only the mode `maze` sets none";
                return Err(InputError::at_key(
                    key,
                    format!("the level makes this {of_level}; {hint}"),
                ));
            }
        }
        self.edges.get_or_insert(level.edges);
        self.goal.get_or_insert(level.goal);
        self.walls.extend(level.walls);
        self.portals.extend(level.portals.into_iter().map(PortalPair));
        self.twists.extend(level.twists);
        self.poison.extend(level.fixtures.poison);
        self.keys.extend(level.fixtures.keys);
        self.locks.extend(level.fixtures.locks);
        self.crates.extend(level.fixtures.crates);
        self.targets.extend(level.fixtures.targets);
        if self.par_ms.is_empty() {
            self.par_ms.extend(level.par_ms.into_iter().flatten());
        }
        let body = self.body.get_or_insert(level.body);
        let uncovered = level.food.into_iter().filter(|cell| !body.contains(cell));
        self.food.get_or_insert_with(|| uncovered.collect());
        Ok(())
    }

    fn place_start(&mut self, board: &Board) {
        let (width, height) = (board.width(), board.height());
        let (head, heading, length) = match self.start {
            Start::Corner => {
                let y = CORNER_START.y.min(height - 2).max(1);
                (Cell::new(CORNER_START.x.min(width - 1), y), Direction::Up, 2)
            }
            Start::Side => {
                let length = (width / 3).clamp(2, SIDE_START_LENGTH);
                let y = match self.rival {
                    // Rivals start on different rows, so that going straight is not a collision.
                    Some(_) => height / 4,
                    // On the middle row, a snake would meet its twin.
                    None if !self.twists.is_empty() => height / 4,
                    // In the middle, it would cut so narrow a board in two.
                    None if width.min(height) < 4 => 0,
                    None => height / 2,
                };
                (Cell::new(width / 10 + length - 1, y), Direction::Right, length)
            }
        };
        let cells =
            std::iter::successors(Some(head), |cell| Some(cell.towards(heading.opposite())));
        self.body = Some(cells.take(length as usize).collect());

        if self.start == Start::Side && self.food.is_none() && self.rival_body.is_none() {
            let ahead = Cell::new(width * 3 / 4, head.y);
            let for_rival = self.rival.map(|_| board.opposite(ahead));
            let foods = [ahead].into_iter().chain(for_rival).filter(|&cell| board.is_floor(cell));
            self.food = Some(foods.filter(|_| ahead.x > head.x && self.foods > 0).collect());
        }
    }
}
