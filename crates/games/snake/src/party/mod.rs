//! What a party adds: up to eight seats and their places, the dead as food, and the closing ring.

mod ring;

use pentacade_core::{Game, InputError, Player, Seat, Seed};

pub use self::ring::Ring;
pub(crate) use self::ring::close_in;
use crate::field::{Content, Field};
use crate::scene::Scene;
use crate::{Cell, Event, ItemKind, Rules, Snake};

pub(crate) const MOST_SNAKES: usize = 8;
pub(crate) const SIZE: [u32; 2] = [28, 16];
pub(crate) const FIRST_TO: u32 = 3;
const CLOSE_EVERY: u32 = 24;
const START_LENGTH: i16 = 4;
/// The empty cells that a snake starts with ahead of it.
const RUN_UP: i16 = 2;

impl Rules {
    pub(crate) fn resolve_party(&mut self) -> Result<(), InputError> {
        let rival = self.rival.map(|_| "rival").or(self.rival_body.as_ref().map(|_| "rival_body"));
        if let Some(key) = rival {
            let cause = format!("`{key}` cannot be set together with `{}`", "snakes");
            return Err(InputError::at_key(key, cause));
        }
        self.check_numbers()?;
        // Everyone who has come to play gets a snake.
        let people = *self.people.get_or_insert(1);
        let snakes = self.snakes.unwrap_or_default().max(people);
        self.snakes = Some(snakes);
        self.first_to.get_or_insert(FIRST_TO);
        self.close_every.get_or_insert(CLOSE_EVERY);
        self.food.get_or_insert_default();
        let others = snakes as usize - usize::from(self.body.is_some());
        InputError::check_length("bodies", self.bodies.len(), 0..=others)
    }

    pub(crate) fn refuse_party_keys(&self) -> Result<(), InputError> {
        let keys = [
            ("people", self.people.is_some()),
            ("bodies", !self.bodies.is_empty()),
            ("first_to", self.first_to.is_some()),
            ("close_after", self.close_after.is_some()),
            ("close_every", self.close_every.is_some()),
        ];
        let given = keys.into_iter().find(|&(_, is_given)| is_given);
        given.map_or(Ok(()), |(key, _)| Err(InputError::at_key(key, "needs `snakes`")))
    }

    /// The people, and then the bots.
    pub(crate) fn party_seats(&self) -> Option<Vec<Seat>> {
        let people = self.people.unwrap_or(1);
        let seat = |place| if place < people { Seat::Person } else { Seat::Bot };
        Some((0..self.snakes?.max(people).min(MOST_SNAKES as u32)).map(seat).collect())
    }

    /// The same party with one snake for each of `players`, if it has room for them.
    pub(crate) fn party_of(&self, players: usize) -> Option<Self> {
        let count = u32::try_from(players).ok();
        let rules = Self { snakes: count, people: count, ..self.clone() };
        Snake::start(&rules, Seed::default()).is_ok().then_some(rules)
    }

    /// Whether the seed deals the places, and each round passes them on, so that none is favoured.
    pub(crate) fn has_dealt_places(&self) -> bool {
        self.snakes.is_some() && self.body.is_none() && self.bodies.is_empty()
    }
}

/// The cells that snake number `seat` of `snakes` starts on. Each has a row of its own, and they
/// come from left and right in turn. If something is in the way, it is the nearest clear stretch.
pub(crate) fn place(field: &Field, seat: usize, snakes: usize) -> Result<Vec<Cell>, InputError> {
    let (board, seat, snakes) = (&field.board, seat as i16, snakes as i16);
    let length = (board.width() / 3).clamp(2, START_LENGTH);
    let row = |seat: i16| (2 * seat + 1) * board.height() / (2 * snakes);
    // The upper rows mirror the lower, whatever the rounding.
    let y = if 2 * seat < snakes { row(seat) } else { board.height() - 1 - row(snakes - 1 - seat) };
    let margin = board.width() / 10;
    let (x, way) = if seat % 2 == 0 { (margin, 1) } else { (board.width() - 1 - margin, -1) };
    let stretch = |tail: Cell, cells| (0..cells).map(move |n| Cell::new(tail.x + way * n, tail.y));
    let is_clear =
        |&tail: &Cell| stretch(tail, length + RUN_UP).all(|it| field.content(it) == Content::Empty);
    let gap = |tail: &Cell| tail.x.abs_diff(x) + tail.y.abs_diff(y);
    let tail = board.cells().filter(is_clear).min_by_key(gap).ok_or_else(|| {
        InputError::at_key("snakes", format!("the board has no room for {snakes} snakes"))
    })?;
    Ok(stretch(tail, length).rev().collect())
}

/// Takes the snakes that have just died off the board, and leaves food on every other cell.
pub(crate) fn clear_the_dead(scene: &mut Scene) {
    let victim = |event: &Event| match *event {
        Event::Crashed { player, .. } => Some(player),
        _ => None,
    };
    let dead: Vec<Player> = scene.events.iter().filter_map(victim).collect();
    for player in dead {
        let cells: Vec<_> = scene.field.serpents[player.index()].cells().collect();
        let targets: Vec<_> = scene.field.cells_of(ItemKind::Target).collect();
        for (place, cell) in cells.into_iter().enumerate() {
            // Whoever beat it may have moved in.
            if scene.field.content(cell) == Content::Snake(player) {
                scene.field.vacate(cell);
                if place % 2 == 0 && scene.field.is_open(cell) && !targets.contains(&cell) {
                    scene.put(ItemKind::Food, cell);
                }
            }
        }
    }
}
