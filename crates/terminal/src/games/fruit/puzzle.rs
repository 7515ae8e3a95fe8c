//! A puzzle: its queue on one side of the jar, and its goal, stars and tip on the other.

use pentacade_front::games::fruit::puzzles;
use pentacade_fruit::Fruit;
use pentacade_fruit::puzzles::{Attempt, Goal};

use super::{FruitView, PANEL_PITCH, PANEL_WIDTH, jar, tier_line};
use crate::draw::wrap::wrapped;
use crate::kit::*;

const TASK_WIDTH: u16 = 28;

pub(super) fn draw(seen: &Seen<Fruit>, attempt: Attempt, pen: &mut Pen, area: Rect) {
    let width = area.width - PANEL_PITCH - TASK_WIDTH - 2;
    let room = Rect::new(area.x + PANEL_PITCH, area.y, width, area.height - 1);
    let jar = jar::draw(seen, &seen.game.jars()[0], &[], pen, room);
    let beside = |x, width| centred(Rect { x, width, ..area }, width, 20);
    draw_queue(seen.game, attempt, pen, beside(jar.x - 3 - PANEL_WIDTH, PANEL_WIDTH));
    draw_task(seen.game, attempt, pen, beside(jar.right() + 2, TASK_WIDTH));
}

fn draw_queue(game: &Fruit, attempt: Attempt, pen: &mut Pen, area: Rect) {
    pen.text(area, pen.words.get("fruit-queue").fg(DIM));
    for (y, &tier) in (1..).zip(attempt.queue()) {
        let line = tier_line(game, tier, CREAM, pen.words);
        pen.text(row(area, y), if y == 1 { line.bold() } else { line });
    }
    let stats = [Stat::new("fruit-drops", game.drops())].into_iter();
    let stats: Vec<_> = stats.chain(puzzles::progress(attempt)).collect();
    let y = area.y + attempt.puzzle().queue().len() as u16 + 2;
    pen.stats(Rect { y, height: 4, ..area }, &stats);
}

fn draw_task(game: &Fruit, attempt: Attempt, pen: &mut Pen, area: Rect) {
    let Some(task) = puzzles::task(game, pen.words) else { return };
    let mut goal = Line::from(task.goal.bold());
    // Fruit are told apart by their numbers here.
    if let Goal::Make(tier) = attempt.puzzle().goal() {
        goal.push_span(format!(" ({})", tier.number()).bold());
    }
    let mut lines = vec![goal, Line::default()];
    lines.extend((1..).zip(task.stars).map(|(count, text)| {
        let (sign, color) =
            if count <= attempt.stars_in_reach() { ("☆", GOLD) } else { ("×", DIM) };
        Line::from(format!("{sign} {text}").fg(color))
    }));
    lines.extend(
        (!task.tip.is_empty())
            .then(|| [Line::default(), task.tip.fg(DIM).into()])
            .into_iter()
            .flatten(),
    );
    let lines = wrapped(lines, area.width - 4);
    let height = (lines.len() as u16).min(area.height - 2);
    let inside = Rect::new(area.x + 1, area.y + 1, area.width - 2, height);
    pen.border(inside, FruitView::ACCENT, &task.name);
    pen.paragraph(Rect { x: inside.x + 1, width: inside.width - 2, ..inside }, lines);
}
