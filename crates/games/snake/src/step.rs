//! One step. Every snake moves at once, so all moves are judged before any is made.

use pentacade_core::Player;

use crate::field::{Content, Field};
use crate::{Crash, Event, Obstacle, Segment};

impl Field {
    /// Moves or kills each snake, and returns how many foods were eaten.
    pub(crate) fn step(&mut self, points: u32, events: &mut Vec<Event>) -> u32 {
        events.push(Event::Stepped);
        let heads: Vec<Segment> = (0..self.serpents.len()).map(|who| self.aim(who)).collect();
        let obstacles: Vec<_> = (0..heads.len()).map(|who| self.obstacle(who, &heads)).collect();

        let mut eaten = 0;
        for (player, (&head, obstacle)) in (0..).map(Player).zip(heads.iter().zip(obstacles)) {
            if let Some(obstacle) = obstacle {
                let crash = Crash { cell: head.cell, direction: head.entered, obstacle };
                self.serpents[player.index()].die(crash);
                events.push(Event::Crashed { player, crash });
                continue;
            }
            self.advance(player, head, events);
            if head.swallowed {
                self.serpents[player.index()].score += u64::from(points);
                events.push(Event::Ate { player, cell: head.cell, points });
                eaten += 1;
            }
        }
        eaten
    }

    /// Takes the next turn of snake number `who`, and gives the head that it leads to.
    fn aim(&mut self, who: usize) -> Segment {
        let entered = self.serpents[who].take_turn();
        let cell = self.board.step(self.serpents[who].head(), entered);
        Segment { cell, entered, swallowed: self.content(cell) == Content::Food }
    }

    /// What snake number `who` hits when each head moves to its place in `heads`.
    fn obstacle(&self, who: usize, heads: &[Segment]) -> Option<Obstacle> {
        let (serpent, target) = (&self.serpents[who], heads[who].cell);
        let content = self.content(target);
        if content == Content::Fixed {
            return Some(if self.board.contains(target) { Obstacle::Wall } else { Obstacle::Edge });
        }
        if let Content::Snake(owner) = content {
            let (other, other_head) = (&self.serpents[owner.index()], heads[owner.index()]);
            let swaps = target == other.head() && other_head.cell == serpent.head();
            let is_leaving = target == other.tail() && !other_head.swallowed;
            if swaps && owner.index() != who {
                return (serpent.length() <= other.length()).then_some(Obstacle::Head);
            } else if !is_leaving {
                return Some(Obstacle::Body(owner));
            }
        }
        let mut rivals =
            self.serpents.iter().zip(heads).enumerate().filter(|&(index, _)| index != who);
        let loses = rivals
            .any(|(_, (rival, head))| head.cell == target && rival.length() >= serpent.length());
        loses.then_some(Obstacle::Head)
    }

    /// Makes a move that is known to be safe.
    fn advance(&mut self, player: Player, head: Segment, events: &mut Vec<Event>) {
        let serpent = &mut self.serpents[player.index()];
        let passage = self.board.passage(serpent.head(), head.entered);
        events.extend(passage.map(|passage| Event::WentThroughPortal { player, passage }));
        serpent.advance(head);
        match serpent.vacated() {
            None => self.foods.retain(|&food| food != head.cell),
            // A rival may have moved in already.
            Some(tail) if self.content(tail.cell) != Content::Snake(player) => {}
            Some(tail) => self.set(tail.cell, Content::Empty),
        }
        self.set(head.cell, Content::Snake(player));
    }
}
