//! The state as text.

use pentacade_core::Game;

use crate::puzzles::{Attempt, Goal};
use crate::vec2::Vec2;
use crate::{Body, Fruit, Jar, Stone, Tier};

/// With the lines above and below, the usual jars fit a terminal of 24 rows.
const ROWS: usize = 20;
const MAX_COLUMNS: usize = 76;
/// From the left of one jar to that of the next.
const PITCH: usize = 38;

pub(crate) fn draw(game: &Fruit) -> String {
    let mut lines = lines(game, &game.jars[0]);
    if let Some(rival) = game.jars.get(1) {
        let pitch = lines.iter().map(|line| line.len() + 2).fold(PITCH, usize::max);
        for (line, beside) in lines.iter_mut().zip(self::lines(game, rival)) {
            *line = format!("{line:pitch$}{beside}");
        }
    }
    lines.join("\n") + "\n"
}

fn lines(game: &Fruit, jar: &Jar) -> Vec<String> {
    let [width, height] = game.jar_size();
    // A character is about twice as high as it is wide.
    let columns = ((2.0 * ROWS as f32 * width / height) as usize).clamp(1, MAX_COLUMNS);
    let cell = Vec2::new(width / columns as f32, height / ROWS as f32);
    let column_at = |x: f32| ((x / cell.x) as usize).min(columns - 1);
    let row_at = |y: f32| ((y / cell.y) as usize).min(ROWS - 1);

    let mut grid = vec![vec![' '; columns]; ROWS];
    grid[row_at(game.danger_line())].fill(if jar.danger() > 0.0 { '!' } else { '-' });
    for body in jar.bodies() {
        let (at, radius) = (body.position, body.radius);
        for (row, cells) in grid.iter_mut().enumerate() {
            let rise = (row as f32 + 0.5) * cell.y - at.y;
            if rise.abs() < radius {
                let half = ((radius * radius - rise * rise).sqrt() - cell.x / 2.0).max(0.0);
                cells[column_at(at.x - half)..=column_at(at.x + half)].fill(filling(body));
            }
        }
    }

    let held = if jar.is_holding() { symbol(jar.held()) } else { ' ' };
    let mut lines = vec![game.puzzle().map_or_else(|| figures(game, jar), task)];
    lines.push(format!("{}({held})", " ".repeat(column_at(jar.dropper_x()))));
    lines.extend(grid.iter().rev().map(|cells| format!("|{}|", String::from_iter(cells))));
    lines.push(format!("+{}+", "-".repeat(columns)));
    lines
}

fn figures(game: &Fruit, jar: &Jar) -> String {
    let mut line = format!("score {}  next {}", jar.score(), symbol(jar.next()));
    if let Some(ticks) = jar.ticks_left() {
        let seconds = ticks.div_ceil(Fruit::TICK_RATE.hertz());
        line += &format!("  x{}  {}:{:02}", jar.multiplier(), seconds / 60, seconds % 60);
    }
    if let Some(rounds) = game.rounds().filter(|rounds| rounds.to_win() > 1) {
        line += &format!("  {}/{}", rounds.won(jar.player()), rounds.to_win());
    }
    if let Some(first) = jar.incoming().next() {
        line += &format!("  {}# in {}", jar.incoming_stones(), first.drops_left);
    }
    line
}

fn task(attempt: Attempt) -> String {
    let goal = match attempt.puzzle().goal() {
        Goal::Make(_) => "make",
        Goal::Leave(_) => "leave",
        Goal::Chain(_) => "chain",
        Goal::Break(_) => "break",
    };
    let [now, wanted] = attempt.progress();
    let queue: String = attempt.queue().iter().copied().map(symbol).collect();
    format!("{goal} {wanted}  now {now}  stars {}  queue [{queue}]", attempt.stars())
}

fn filling(body: &Body) -> char {
    match body.stone() {
        Some(Stone::Whole) => '#',
        Some(Stone::Cracked) => '%',
        None => symbol(body.tier),
    }
}

/// 1 to 9, then A for tier 10 and so on.
fn symbol(tier: Tier) -> char {
    char::from_digit(tier.number().into(), 36).unwrap_or('?').to_ascii_uppercase()
}
