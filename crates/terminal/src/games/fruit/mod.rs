//! Fruit: the jar between the figures and the growth chain. Every fruit wears its tier's number.

mod jar;
mod pictures;
mod puzzle;
mod versus;

use std::time::Duration;

use pentacade_core::{Game, Player};
use pentacade_front::games::fruit::{self, name};
use pentacade_front::messages::FRUIT;
use pentacade_fruit::{Fruit, FruitAction as Do, FruitEvent, Jar, Merge, Tier};

use crate::kit::*;

const STONE: Color = rgb(0xA8A2BC);
const PANEL_WIDTH: u16 = 18;
/// A panel, with the gap between it and the jar.
const PANEL_PITCH: u16 = PANEL_WIDTH + 4;
/// A tap moves the dropper about a column of the smallest screen.
const HOLD: Hold = Hold { first: Duration::from_millis(140), repeat: Duration::from_millis(60) };

#[derive(Default)]
pub(super) struct FruitView;

impl GameView for FruitView {
    type Game = Fruit;

    const ACCENT: Color = rgb(0xFFB63D);
    const EMBLEM: [&'static str; 2] = ["▄███▄ ▗▖", "▀███▀▐██"];
    const MESSAGES: &'static str = FRUIT.english;
    const TRANSLATIONS: &'static [(Language, &'static str)] = FRUIT.translations;
    const PICTURES: usize = pictures::SLOTS;

    fn controls(game: &Fruit, player: Player) -> Controls<Do> {
        use KeyCode::{Char, Down, Left, Right};
        let [left, right, drop]: [&[KeyCode]; 3] = match player {
            Player::ONE => [&[Left, Char('a')], &[Right, Char('d')], &[Char(' '), Down]],
            _ => [&[Char('a')], &[Char('d')], &[Char('s'), Char('w')]],
        };
        let controls = Controls::default()
            .steering("fruit-aim", HOLD, &[(Do::Left, left), (Do::Right, right)])
            .taps("fruit-control-drop", &[(Do::Drop, drop)]);
        let has_hint = game.puzzle().is_some_and(|it| !it.puzzle().solution().is_empty());
        if has_hint { controls.hint("fruit-control-hint") } else { controls }
    }

    fn draw(&mut self, seen: &Seen<Fruit>, pen: &mut Pen, area: Rect) {
        let [own] = seen.game.jars() else { return versus::draw(seen, pen, area) };
        if let Some(attempt) = seen.game.puzzle() {
            return puzzle::draw(seen, attempt, pen, area);
        }
        // Beside rivals there may be no room for the chain.
        let panels = if area.width >= Self::narrowest(seen.game) + PANEL_PITCH { 2 } else { 1 };
        let width = area.width - panels * PANEL_PITCH - (2 - panels);
        let jar = jar::draw(
            seen,
            own,
            &[],
            pen,
            Rect::new(area.x + PANEL_PITCH, area.y, width, area.height - 1),
        );
        let panel = |x| centred(Rect { x, width: PANEL_WIDTH, ..area }, PANEL_WIDTH, 18);
        figures(seen, own, pen, panel(jar.x - 3 - PANEL_WIDTH));
        if panels == 2 {
            chain(seen.game, pen, panel(jar.right() + 4));
        }
    }

    fn narrowest(game: &Fruit) -> u16 {
        let is_wide = game.jars().len() > 1 || game.puzzle().is_some();
        if is_wide { Self::room(game).width } else { PANEL_PITCH + 34 }
    }

    fn thumbnail_size(_: &Fruit) -> Size {
        Size::new(20, 13)
    }

    fn draw_thumbnail(seen: &Seen<Fruit>, pen: &mut Pen, area: Rect) -> Rect {
        let jar = jar::draw(seen, &seen.game.jars()[0], &[], pen, within_glass(area));
        Rect { height: jar.height + 1, ..jar }
    }

    fn position_size(_: &Fruit) -> Size {
        Size::new(36, 22)
    }

    fn draw_position(seen: &Seen<Fruit>, marks: &[(Mark, Spot)], pen: &mut Pen, area: Rect) {
        jar::draw(seen, &seen.game.jars()[0], marks, pen, within_glass(area));
    }

    fn summary(game: &Fruit, words: &Words) -> Summary {
        Summary::of(pentacade_front::games::fruit::ending(game, words))
    }
}

fn within_glass(area: Rect) -> Rect {
    Rect::new(area.x + 1, area.y, area.width - 2, area.height - 1)
}

fn juice(game: &Fruit, tier: Tier) -> Color {
    rgb(fruit::juice(game, tier))
}

fn tier_line(game: &Fruit, tier: Tier, color: Color, words: &Words) -> Line<'static> {
    let text = format!(" {:>2} {}", tier.number(), name(game, tier, words));
    Line::from_iter(["●".fg(juice(game, tier)), text.fg(color)])
}

/// Those of the last second in `jar`.
fn merges<'a>(seen: &'a Seen<Fruit>, jar: &'a Jar) -> impl Iterator<Item = &'a Merge> {
    seen.news().filter_map(|event| match event {
        FruitEvent::Merged(merge) if event.player() == jar.player() => Some(merge),
        _ => None,
    })
}

fn figures(seen: &Seen<Fruit>, jar: &Jar, pen: &mut Pen, area: Rect) {
    let (game, words) = (seen.game, pen.words);
    pen.text(area, words.get("next").fg(DIM));
    pen.text(row(area, 1), tier_line(game, game.next(), CREAM, words).bold());
    let mut stats =
        vec![Stat::new("score", grouped(game.score())), Stat::new("fruit-drops", game.drops())];
    if let Some(left) = game.ticks_left() {
        let times = words.with("fruit-times", [("times", game.multiplier().into())]);
        stats.push(Stat::new("time", time_left(Fruit::TICK_RATE, left)));
        stats.push(Stat::new("fruit-multiplier", times));
    }
    pen.stats(Rect { y: area.y + 3, height: 8, ..area }, &stats);

    if game.is_in_battle() {
        (8..).zip(versus::stones(seen, jar, words)).for_each(|(y, it)| pen.text(row(area, y), it));
    }

    let points: u32 = merges(seen, jar).map(|merge| merge.points).sum();
    if points > 0 {
        pen.text(row(area, 12), words.points(points).fg(GOLD).bold());
    }
    if let Some((_, ticks)) = game.culprit() {
        let seconds = ticks.div_ceil(Fruit::TICK_RATE.hertz());
        pen.text(
            row(area, 14),
            format!("{} {seconds}", words.get("fruit-danger")).fg(ALARM).bold(),
        );
        pen.text(row(area, 15), bar(game.danger(), area.width - 2, ALARM));
    }
}

fn chain(game: &Fruit, pen: &mut Pen, area: Rect) {
    pen.text(area, pen.words.get("fruit-growth").fg(DIM));
    for (y, tier) in (1..).zip(game.tiers()) {
        let color = if Some(tier) <= game.biggest() { CREAM } else { DIM };
        let mut line = tier_line(game, tier, color, pen.words);
        line.extend((Some(tier) == game.biggest()).then(|| " ★".fg(GOLD)));
        pen.text(row(area, y), line);
    }
}
