//! The coach: it shows the step that shut a snake in or ran it into something.

mod step;

use std::collections::VecDeque;

use pentacade_core::review::{Coach, Grade, Judgement, Line, Safety, Spot, Thought, Why};
use pentacade_core::{Game, Player, PlayerStatus, Tick};

use self::step::{Start, Step};
use crate::field::Field;
use crate::outlook::{Outlook, WayOut};
use crate::traffic::Traffic;
use crate::{Cell, Crash, Direction, Event, Obstacle, Phase, Snake};

/// A coach that is only asked where steps begin must not hoard boards.
const MAX_UNJUDGED: usize = 64;
/// A turn that keeps a way out costs this part of the room that it gives up.
const FINE_WEIGHT_DIVISOR: u8 = 4;

pub(crate) struct SnakeCoach {
    player: Player,
    goal: Option<u32>,
    start: Option<Start>,
    is_new_move: bool,
    unjudged: VecDeque<Step>,
}

/// A way that a snake could go without running into anything.
struct Choice {
    way: Direction,
    cell: Cell,
    outlook: Outlook,
    /// Whether a rival that is at least as long could go there too.
    is_contested: bool,
}

impl SnakeCoach {
    pub(crate) fn new(player: Player, goal: Option<u32>) -> Self {
        Self { player, goal, start: None, is_new_move: false, unjudged: VecDeque::new() }
    }

    fn choice(&self, field: &Field, (way, cell): (Direction, Cell)) -> Choice {
        let length = field.serpents[self.player.index()].length();
        let is_contested = field.living().any(|(other, rival)| {
            let is_near = field.board.around(rival.head()).contains(&cell);
            other != self.player && rival.length() >= length && is_near
        });
        Choice {
            way,
            cell,
            outlook: Outlook::after(field, self.player, self.goal, cell),
            is_contested,
        }
    }

    /// Steps straight on are passed over unless they are slips, and so is a crash with no choice.
    fn judge(&self, Step { start, way, crash }: &Step) -> Option<Judgement> {
        let (field, own) = (&start.field, &start.field.serpents[self.player.index()]);
        let (cell, is_turn) = (field.board.step(own.head(), *way), *way != own.heading());
        let taken = crash.is_none().then(|| self.choice(field, (*way, cell)));
        if !is_turn && taken.as_ref().is_some_and(|it| it.outlook.way_out >= WayOut::Winding) {
            return None;
        }
        let traffic = Traffic::of(field, self.player);
        let others = traffic.moves(own).filter(|(other, _)| other != way);
        let best = others.map(|other| self.choice(field, other)).max_by_key(|other| {
            (other.outlook.way_out > WayOut::None, !other.is_contested, other.outlook.safety())
        });
        let safety = taken.as_ref().map_or(Safety(0), |taken| taken.outlook.safety());
        let best_safety = best.as_ref().map_or(Safety(0), |best| best.outlook.safety());
        let best_way_out = best.as_ref().map(|best| best.outlook.way_out);
        let pocket = taken.as_ref().map_or(&[][..], |taken| &taken.outlook.pocket);
        // The head's own cell is part of the room that it has gone into.
        let room = pocket.len() as u32 + 1;

        let (grade, why) = match (taken.as_ref().map(|it| it.outlook.way_out), best_way_out) {
            (None | Some(WayOut::None), None | Some(WayOut::None)) => return None,
            (None, _) => (Grade::Blunder, Why::new(self.crash_name(crash.as_ref()?))),
            (Some(WayOut::None), _) => (Grade::Blunder, Why::counted("shuts-in", room)),
            (Some(WayOut::NotFound), Some(WayOut::Open)) => {
                (Grade::Mistake, Why::counted("cramped", room))
            }
            _ if !is_turn => return None,
            (Some(WayOut::Winding | WayOut::Open), Some(WayOut::None)) => {
                (Grade::Good, Why::new("only-way-out"))
            }
            _ => (Grade::Fine, Why::new("keeps-going")),
        };
        let lost = best_safety.0.saturating_sub(safety.0);
        let weight = match grade {
            // The longer the snake, the harder its way is to see.
            Grade::Good => own.length().min(100) as u8,
            Grade::Fine => lost / FINE_WEIGHT_DIVISOR,
            Grade::Mistake | Grade::Blunder => lost,
        };
        let better = best.filter(|_| grade.is_slip()).map(|best| Line {
            why: Why::new(advice(best.way, own.heading())),
            safety: best_safety,
            spots: vec![spot(best.cell)],
        });
        let harm = pocket.iter().filter(|_| grade.is_slip()).copied().map(spot).collect();
        let played = Line { why, safety, spots: vec![spot(cell)] };
        Some(Judgement {
            tick: start.open_tick,
            shown: start.tick,
            grade,
            weight,
            played,
            harm,
            better,
        })
    }

    fn crash_name(&self, crash: &Crash) -> &'static str {
        match crash.obstacle {
            Obstacle::Edge | Obstacle::Wall => "hits-wall",
            Obstacle::Body(owner) if owner == self.player => "hits-self",
            Obstacle::Body(_) => "hits-rival",
            Obstacle::Head => "meets-head",
        }
    }
}

impl Coach<Snake> for SnakeCoach {
    fn safety(&self, game: &Snake) -> Safety {
        if game.standing(self.player).status == PlayerStatus::Won {
            Safety(100)
        } else if game.serpents()[self.player.index()].crash().is_some() {
            Safety(0)
        } else {
            Outlook::now(&game.field, self.player, self.goal).safety()
        }
    }

    fn watch(&mut self, tick: Tick, game: &Snake, events: &[Event]) {
        let own = &game.serpents()[self.player.index()];
        let is_under_way = game.standing(self.player).status == PlayerStatus::Playing
            && !matches!(game.phase(), Phase::RoundOver { .. })
            && own.crash().is_none();
        let mut open_tick = tick;
        if events.contains(&Event::Stepped)
            && let Some(start) = self.start.take()
            && (is_under_way || own.crash().is_some())
        {
            if own.next_turn().is_some() {
                open_tick = start.open_tick;
            }
            if self.unjudged.len() == MAX_UNJUDGED {
                self.unjudged.pop_front();
            }
            self.unjudged.extend(Step::taken(start, game, self.player));
        }
        self.is_new_move = is_under_way && self.start.is_none();
        if self.is_new_move {
            self.start = Some(Start { field: game.field.clone(), tick, open_tick });
        } else if !is_under_way {
            self.start = None;
        }
    }

    fn is_new_move(&self) -> bool {
        self.is_new_move
    }

    fn think(&mut self) -> Thought {
        let Some(step) = self.unjudged.pop_front() else { return Thought::Idle };
        self.judge(&step).map_or(Thought::Busy, |judged| Thought::Judged(Box::new(judged)))
    }
}

fn advice(way: Direction, heading: Direction) -> &'static str {
    match way {
        _ if way == heading => "go-straight",
        Direction::Up => "go-up",
        Direction::Down => "go-down",
        Direction::Left => "go-left",
        Direction::Right => "go-right",
    }
}

fn spot(cell: Cell) -> Spot {
    Spot::Cell([cell.x, cell.y, 0])
}
