//! One step. Every snake moves at once, so all moves are judged before any is made.

use pentacade_core::Player;

use crate::field::{Content, Field};
use crate::party::MOST_SNAKES;
use crate::scene::Scene;
use crate::twists::{crates, peace, twin};
use crate::{Cell, Crash, Direction, Event, ItemKind, Obstacle, Passage, Segment};

/// Where a step leads, if nothing is in its way.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) head: Segment,
    /// The food that it eats.
    pub(crate) meal: Option<Cell>,
    /// The foods that it goes through as portals.
    pub(crate) leap: Option<Passage>,
}

impl Scene<'_> {
    /// Moves or kills each snake, and returns those that ate.
    pub(crate) fn step(&mut self) -> Vec<Player> {
        // The usual step is compiled apart, so that its one move stays in registers.
        if self.is_plain && self.field.serpents.len() == 1 {
            return self.step_with(&mut [None], true);
        }
        self.step_with(&mut [None; MOST_SNAKES][..self.field.serpents.len()], self.is_plain)
    }

    /// `moves` has room for each snake's.
    #[inline(always)]
    fn step_with(&mut self, moves: &mut [Option<Move>], is_plain: bool) -> Vec<Player> {
        self.events.push(Event::Stepped);
        if !is_plain {
            self.field.items.iter_mut().for_each(|item| item.from = None);
        }
        self.field.begin_step(moves, is_plain);
        if !is_plain {
            crates::push(self, moves);
            peace::hold_back(self.field, moves);
        }
        let mut obstacles = [None; MOST_SNAKES];
        for (who, obstacle) in obstacles[..moves.len()].iter_mut().enumerate() {
            *obstacle = self.field.obstacle(Player(who as u8), moves);
        }

        let mut eaters = Vec::new();
        for (who, (&next, &obstacle)) in moves.iter().zip(&obstacles).enumerate() {
            let player = Player(who as u8);
            let Some(next @ Move { head, .. }) = next else {
                self.field.serpents[player.index()].stay();
                continue;
            };
            if let Some(obstacle) = obstacle {
                let crash = Crash { cell: head.cell, direction: head.entered, obstacle };
                self.field.serpents[player.index()].die(crash);
                self.events.push(Event::Crashed { player, crash });
                continue;
            }
            self.field.advance(player, next, self.events);
            if let Some(cell) = next.meal {
                let points = self.rules.points;
                self.field.serpents[player.index()].score += u64::from(points);
                self.events.push(Event::Ate { player, cell, points });
                eaters.push(player);
            }
        }
        eaters
    }
}

impl Field {
    /// Takes the next turn of each snake. One that is dead or resting has no move.
    #[inline(always)]
    fn begin_step(&mut self, moves: &mut [Option<Move>], is_plain: bool) {
        self.steps = self.steps.wrapping_add(1);
        self.happenings.clear();
        for (who, next) in moves.iter_mut().enumerate() {
            *next = self.next_move(who, is_plain);
        }
    }

    #[inline(always)]
    fn next_move(&mut self, who: usize, is_plain: bool) -> Option<Move> {
        let serpent = &mut self.serpents[who];
        if serpent.crash.is_some() || serpent.counters.sit_out() {
            return None;
        }
        let (way, head) = (serpent.take_turn(), serpent.head());
        let cell = self.board.step(head, way);
        Some(if is_plain { self.plain_arrival(cell, way) } else { self.arrival(cell, way) })
    }

    /// Where a step from `cell` leads.
    #[inline(always)]
    fn aim(&self, cell: Cell, way: Direction) -> Move {
        self.arrival(self.board.step(cell, way), way)
    }

    /// What a step into `cell` comes to.
    #[inline(always)]
    pub(crate) fn arrival(&self, cell: Cell, entered: Direction) -> Move {
        let next = self.plain_arrival(cell, entered);
        if self.twists.is_empty() { next } else { self.twisted(next) }
    }

    /// The same with no twists.
    #[inline(always)]
    fn plain_arrival(&self, cell: Cell, entered: Direction) -> Move {
        let meal = (self.content(cell) == Content::Food).then_some(cell);
        Move { head: Segment { cell, entered, swallowed: meal.is_some() }, meal, leap: None }
    }

    /// It is apart so that a plain move can stay in registers.
    #[inline(never)]
    fn twisted(&self, mut next: Move) -> Move {
        self.twists.hooks().for_each(|twist| twist.aim(self, &mut next));
        next.head.swallowed = next.meal.is_some();
        next
    }

    /// What `player`'s snake hits when each snake makes its move in `moves`.
    #[inline(always)]
    pub(crate) fn obstacle(&self, player: Player, moves: &[Option<Move>]) -> Option<Obstacle> {
        let (serpent, head) = (&self.serpents[player.index()], moves[player.index()]?.head);
        let (target, head_of) = (head.cell, |who: Player| moves[who.index()].map(|it| it.head));
        if !self.is_open(target) {
            return Some(if self.board.contains(target) { Obstacle::Wall } else { Obstacle::Edge });
        }
        if twin::is_in_the_way(self, player, head) {
            return Some(Obstacle::Body(player));
        }
        if let Content::Snake(owner) = self.content(target) {
            let (other, other_head) = (&self.serpents[owner.index()], head_of(owner));
            let swaps =
                target == other.head() && other_head.is_some_and(|it| it.cell == serpent.head());
            let is_leaving = target == other.tail() && other_head.is_some_and(|it| !it.swallowed);
            if swaps && owner != player {
                return (serpent.length() <= other.length()).then_some(Obstacle::Head);
            } else if !is_leaving {
                return Some(Obstacle::Body(owner));
            }
        }
        let has_rivals = moves.len() > 1;
        let loses = has_rivals
            && self.living().any(|(other, rival)| {
                let meets = other != player && head_of(other).is_some_and(|it| it.cell == target);
                meets && rival.length() >= serpent.length()
            });
        loses.then_some(Obstacle::Head)
    }

    /// Whether `player`'s snake could go on from `cell`, facing `heading`, with no snake moving.
    pub(crate) fn has_way_on(&self, player: Player, cell: Cell, heading: Direction) -> bool {
        Direction::EACH.into_iter().filter(|&way| way != heading.opposite()).any(|way| {
            let head = self.aim(cell, way).head;
            let is_free = !matches!(self.content(head.cell), Content::Snake(_));
            self.is_open(head.cell) && is_free && !twin::is_in_the_way(self, player, head)
        })
    }

    /// Makes a move that is known to be safe.
    #[inline(always)]
    fn advance(&mut self, player: Player, next: Move, events: &mut Vec<Event>) {
        let serpent = &mut self.serpents[player.index()];
        let passage = self.board.passage(serpent.head(), next.head.entered);
        let passages = passage.into_iter().chain(next.leap);
        passages.for_each(|passage| events.push(Event::WentThroughPortal { player, passage }));
        serpent.advance(next.head);
        // A rival may have moved in already.
        if let Some(tail) = serpent.vacated()
            && self.content(tail.cell) == Content::Snake(player)
        {
            self.vacate(tail.cell);
        }
        if let Some(food) = next.meal {
            self.take(ItemKind::Food, food);
        }
        self.set(next.head.cell, Content::Snake(player));
    }
}
