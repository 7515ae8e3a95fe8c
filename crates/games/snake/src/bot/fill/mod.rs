//! Fills an open board with an even side, and cannot lose.
//!
//! After every meal the snake lies along some tour of the whole board. Following that tour would
//! reach the next food wherever it fell, so there is always a route; the search only shortens it.

mod route;
mod streets;
mod trail;

use crate::field::Field;
use crate::{Direction, Rules};
use route::Route;
use streets::Streets;
use trail::Trail;

/// Larger boards search less often, to keep the work for a step about the same.
const CELLS_PER_STEP_BETWEEN_SEARCHES: usize = 256;

#[derive(Clone)]
pub(super) struct Filler {
    /// The four mirror images, the one in use first.
    layouts: [Streets; 4],
    route: Route,
    /// Food that comes by the clock can land on the route, and hold the tail back.
    tail_may_stay: bool,
}

impl Filler {
    /// A filler, if the board has a tour that it knows.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let board = rules.board().ok()?;
        let has_tour = board.floor_area() == board.area() && board.area().is_multiple_of(2);
        let mirrors = [[false, false], [true, false], [false, true], [true, true]];
        (has_tour && rules.rival.is_none() && rules.is_plain()).then(|| Self {
            layouts: mirrors.map(|mirrored| Streets::new(&board, mirrored)),
            route: Route::new(),
            tail_may_stay: rules.food_ms > 0,
        })
    }

    /// The next move, unless the snake lies so that it finds no way on to a tour.
    pub(super) fn choose(&mut self, field: &Field) -> Option<Direction> {
        let steps_between_searches = field.board.area().div_ceil(CELLS_PER_STEP_BETWEEN_SEARCHES);
        if self.route.is_empty() {
            self.route = self.first_route(field)?;
        } else if self.route.len().is_multiple_of(steps_between_searches) {
            let trail = Trail::new(&self.layouts[0], field);
            let found = route::short(&trail, field, self.tail_may_stay);
            // Never a longer one, so the meal always comes.
            if let Some(shorter) = found.filter(|found| found.len() <= self.route.len()) {
                self.route = shorter;
            }
        }
        self.route.pop()
    }

    fn first_route(&mut self, field: &Field) -> Option<Route> {
        if Trail::new(&self.layouts[0], field).safe_from > 0 {
            self.layouts.sort_by_cached_key(|streets| Trail::new(streets, field).safe_from);
        }
        let trail = Trail::new(&self.layouts[0], field);
        route::short(&trail, field, self.tail_may_stay).or_else(|| route::sure(trail, field))
    }
}
