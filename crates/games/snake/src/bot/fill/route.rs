//! Routes to a meal that leave the snake on a tour of the board.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::streets::{Exit, Post};
use super::trail::{Touch, Trail};
use crate::field::{Content, Field};
use crate::{Cell, Direction};

const STEP_COST: u32 = 1;
/// A snake beside few posts is tightly coiled, and leaves more ways open to later food.
const NEW_POST_COST: u32 = 1;
/// Only this many foods guide the search, though it stops at any.
const GUIDING_FOODS: usize = 8;

/// The moves to a meal, last first.
pub(super) type Route = Vec<Direction>;

/// The best way found to a cell.
#[derive(Clone, Copy)]
struct Visit {
    cost: u32,
    step: u32,
    safe_from: u32,
    from: usize,
    way: Direction,
    is_settled: bool,
}

struct Search<'a> {
    trail: &'a Trail<'a>,
    visits: Vec<Option<Visit>>,
    /// The earliest step on which any route is beside each post.
    first_touched: Vec<u32>,
}

/// A short route, by A*. It may close loops that the tail will have left by the time of the meal,
/// unless `tail_may_stay`. It keeps one way to each cell, so it can miss a route that exists.
pub(super) fn short(trail: &Trail, field: &Field, tail_may_stay: bool) -> Option<Route> {
    let mut search = Search {
        trail,
        visits: vec![None; trail.streets.junctions.len()],
        first_touched: vec![u32::MAX; trail.streets.post_count()],
    };
    let (head, safe_from, way) = (trail.head.index, trail.safe_from, Direction::Up);
    search.visits[head] =
        Some(Visit { cost: 0, step: 0, safe_from, from: head, way, is_settled: false });
    let mut open = BinaryHeap::from([Reverse((0, head))]);
    while let Some(Reverse((_, index))) = open.pop() {
        let Some(visit) = search.settle(index) else { continue };
        if has_food(field, trail.junction(index).cell) {
            return Some(search.ancestry(index).map(|(_, visit)| visit.way).collect());
        }
        for exit in trail.junction(index).exits() {
            let (cell, step) = (trail.junction(exit.to).cell, visit.step + 1);
            let touch = exit.post.and_then(|post| search.touch(index, post));
            let safe_from = visit.safe_from.max(trail.loop_gone_at(index, touch));
            let to_go = distance_to_food(field, cell);
            let meal_step = if tail_may_stay { 0 } else { step + to_go };
            let is_new_post = exit.post.is_some() && touch.is_none();
            let cost = visit.cost + STEP_COST + NEW_POST_COST * u32::from(is_new_post);
            let is_better =
                search.visits[exit.to].is_none_or(|visit| !visit.is_settled && cost < visit.cost);
            if is_better && safe_from <= meal_step && trail.is_clear(exit.to, step) {
                search.visits[exit.to] = Some(Visit {
                    cost,
                    step,
                    safe_from,
                    from: index,
                    way: exit.way,
                    is_settled: false,
                });
                open.push(Reverse((cost + to_go * STEP_COST, exit.to)));
            }
        }
    }
    None
}

/// A route that closes no loop if it can help it. From a tour that is always possible, and passes
/// every empty cell in the end, so this never fails there.
pub(super) fn sure(mut trail: Trail, field: &Field) -> Option<Route> {
    let mut route = Route::new();
    for step in 1..=2 * field.board.area() as u32 {
        let safe_from = |exit: Exit| trail.safe_from.max(trail.safe_from_after(exit));
        let cell = |exit: Exit| trail.junction(exit.to).cell;
        let is_open = |&exit: &Exit| {
            trail.is_clear(exit.to, step)
                && (safe_from(exit) <= step || !has_food(field, cell(exit)))
        };
        let exits = trail.junction(trail.head.index).exits().filter(is_open);
        let exit =
            exits.min_by_key(|&exit| (safe_from(exit), distance_to_food(field, cell(exit))))?;
        route.push(exit.way);
        if has_food(field, cell(exit)) || (field.foods.is_empty() && safe_from(exit) <= step) {
            route.reverse();
            return Some(route);
        }
        trail.extend(exit.to);
    }
    None
}

impl Search<'_> {
    /// Fixes the way to `index`, unless that is done already.
    fn settle(&mut self, index: usize) -> Option<Visit> {
        let visit = self.visits[index].as_mut().filter(|visit| !visit.is_settled)?;
        visit.is_settled = true;
        for post in self.trail.junction(index).posts {
            self.first_touched[post] = self.first_touched[post].min(visit.step);
        }
        Some(*visit)
    }

    /// The cells of the route to `index`, last first.
    fn ancestry(&self, index: usize) -> impl Iterator<Item = (usize, Visit)> {
        let visited =
            |index: usize| Some((index, self.visits[index].filter(|visit| visit.step > 0)?));
        std::iter::successors(visited(index), move |(_, visit)| visited(visit.from))
    }

    /// Where the snake is last beside `post`, once it has followed the route to `index`.
    fn touch(&self, index: usize, post: Post) -> Option<Touch> {
        self.ancestry(index)
            .take_while(|(_, visit)| visit.step >= self.first_touched[post])
            .find(|&(index, _)| self.trail.junction(index).posts.contains(&post))
            .map(|(index, visit)| Touch { number: self.trail.head.number + visit.step, index })
            .or(self.trail.touch(post))
    }
}

fn has_food(field: &Field, cell: Cell) -> bool {
    field.content(cell) == Content::Food
}

/// 0 on any food, and elsewhere the steps to the nearest guiding food if nothing were in the way.
fn distance_to_food(field: &Field, cell: Cell) -> u32 {
    let distance = |food: &Cell| u32::from(food.x.abs_diff(cell.x) + food.y.abs_diff(cell.y));
    let nearest = field.foods.iter().take(GUIDING_FOODS).map(distance).min();
    nearest.filter(|_| !has_food(field, cell)).unwrap_or(0)
}
