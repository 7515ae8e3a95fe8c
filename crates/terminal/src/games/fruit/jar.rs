//! The jar, its fruit and stones, and the dropper with a guide to where its fruit would land.

use pentacade_core::Game;
use pentacade_fruit::{Body, Fruit, FruitEvent, Jar, Stone, Tier};

use super::{FruitView, STONE, juice, pictures};
use crate::kit::*;

/// What a stone wears in place of a number.
pub(super) const WHOLE: &str = "#";
const CRACKED: &str = "%";

/// Draws `jar` in `room`, with its floor on the row below, and returns its inside.
pub(super) fn draw(
    seen: &Seen<Fruit>,
    jar: &Jar,
    marks: &[(Mark, Spot)],
    pen: &mut Pen,
    room: Rect,
) -> Rect {
    let game = seen.game;
    let [width, rim] = game.jar_size();
    let top = game.hold_height().max(rim) + 0.1 * width;
    let mut canvas = Canvas::new(room, [width, top], INK);
    let (area, dot) = (canvas.area, canvas.dot);
    let wall_rows = ((rim / dot / 4.0).round() as u16).min(area.height);
    let inside = [[0.0, 0.0], [width, f32::from(wall_rows) * 4.0 * dot - dot / 2.0]];
    canvas.shape((inside, 0.0), Paint::new(WELL, Texture::Unlit), |_| 0.0);

    let danger = game.danger_line();
    let (color, texture) =
        if jar.danger() > 0.0 { (ALARM, Texture::Solid) } else { (DIM, Texture::Outline) };
    let is_dash = |x: f32| texture == Texture::Solid || (x / dot) as u32 % 8 < 4;
    canvas.shape(([[0.0, danger], [width, danger]], 0.0), Paint::new(color, texture), |[x, _]| {
        if is_dash(x) { 0.0 } else { 1.0 }
    });

    let (held, hand) = (jar.held(), [jar.dropper_x(), game.hold_height()]);
    let (landing, guide) =
        (jar.first_touch().centre, Paint::new(juice(game, held), Texture::Dotted));
    if marks.is_empty() && jar.is_holding() && !jar.is_waiting() {
        canvas.line(hand, landing, dot, guide.faded(0.25));
        canvas.disc(landing, game.radius(held), guide.faded(0.25));
    }

    jar.stones().iter().for_each(|body| stone(body, &mut canvas));
    for body in jar.fruit() {
        let pose = body.pose();
        let is_new = seen.flashes(120).any(
            |event| matches!(event, FruitEvent::Merged(merge) if merge.child == Some(body.id())),
        );
        fruit(seen, body.tier(), (pose.position, pose.radius), is_new, &mut canvas);
    }
    if jar.is_holding() {
        fruit(seen, held, (hand, game.radius(held) * jar.cooldown_progress()), false, &mut canvas);
    }
    if let Some(x) = game.puzzle().and_then(|it| it.answer()).filter(|_| seen.wants_hint) {
        canvas.label([x, danger], "▼", GOLD);
    }
    if let Some((body, ticks)) = jar.culprit() {
        blame(body, ticks, &mut canvas);
    }
    for (mark, centre, radius) in Mark::discs(marks) {
        mark.ring(&mut canvas, centre, radius, centre);
    }
    canvas.show(pen);

    let accent = FruitView::ACCENT;
    for y in area.bottom() - wall_rows..area.bottom() {
        pen.text(Rect::new(area.x - 1, y, 1, 1), "▐".fg(accent));
        pen.text(Rect::new(area.right(), y, 1, 1), "▌".fg(accent));
    }
    let floor = format!("▝{}▘", "▀".repeat(area.width.into()));
    pen.text(Rect::new(area.x - 1, area.bottom(), area.width + 2, 1), floor.fg(accent));
    area
}

fn stone(body: &Body, canvas: &mut Canvas) {
    let (pose, is_whole) = (body.pose(), body.stone() == Some(Stone::Whole));
    let color = if is_whole { STONE } else { mix(STONE, INK, 0.35) };
    canvas.disc(pose.position, pose.radius, Paint::new(mix(color, INK, 0.4), Texture::Outline));
    let texture = if is_whole { Texture::Solid } else { Texture::Dotted };
    canvas.disc(pose.position, pose.radius - canvas.dot, Paint::new(color, texture));
    canvas.label(pose.position, sign(body).as_str(), color);
}

fn sign(body: &Body) -> String {
    match body.stone() {
        Some(Stone::Whole) => WHOLE.to_owned(),
        Some(_) => CRACKED.to_owned(),
        None => body.tier().number().to_string(),
    }
}

/// Rings what will end the game, and counts its seconds down after its number.
fn blame(body: &Body, ticks: u32, canvas: &mut Canvas) {
    let (pose, seconds) = (body.pose(), ticks.div_ceil(Fruit::TICK_RATE.hertz()));
    canvas.ring(pose.position, pose.radius, Paint::new(ALARM, Texture::Solid));
    canvas.label(pose.position, &format!("{}!{seconds}", sign(body)), ALARM);
}

/// A dark rind parts it from its neighbours, once it is large enough to spare the dots.
fn fruit(
    seen: &Seen<Fruit>,
    tier: Tier,
    (centre, radius): (Point, f32),
    is_new: bool,
    canvas: &mut Canvas,
) {
    let juice = pictures::colour(seen, tier).unwrap_or_else(|| juice(seen.game, tier));
    let color = mix(juice, CREAM, if is_new { 0.6 } else { 0.0 });
    let rind = if radius > 4.0 * canvas.dot { canvas.dot } else { 0.0 };
    canvas.disc(centre, radius, Paint::new(mix(color, INK, 0.4), Texture::Outline));
    canvas.disc(centre, radius - rind, Paint::new(color, Texture::Unlit));
    if radius > 7.0 * canvas.dot {
        let shine = [centre[0] - 0.42 * radius, centre[1] + 0.45 * radius];
        canvas.disc(shine, 0.17 * radius, Paint::new(CREAM, Texture::Unlit).faded(0.5));
    }
    pictures::paint(seen, tier, (centre, radius - rind), canvas);
    canvas.label(centre, &tier.number().to_string(), color);
}
