//! Who is in a party: each snake's looks, name, length and rounds, and a tag over one's own.

use bevy::prelude::*;
use pentacade_core::{Game, Player};
use pentacade_front::games::snake as wording;
use pentacade_snake::{Phase, Snake};

use super::grid::{Boards, Grid};
use super::skin::Skin;
use super::track::Track;
use super::{SnakeView, glide};
use crate::games::duel;
use crate::kit::*;

const PANEL: Rect = area(1006.0, 90.0, 250.0, 564.0);
/// The height of what takes its place under a phone's board.
const STRIP: f32 = 76.0;
const MOST_LIGHTS: u32 = duel::MOST_LIGHTS as u32;
const TAG_SECONDS: u32 = 3;

#[derive(Component, Debug)]
#[require(Drawing, Sprites)]
pub(super) struct Row {
    player: Player,
    bounds: Rect,
}

#[derive(Component, Debug)]
#[require(Drawing)]
pub(super) struct Tag(Player);

/// Whether a seat is the only one that is played at this machine.
pub(super) fn is_alone_here(player: Player, seen: &Seen<SnakeView>) -> bool {
    wording::seats(seen.game).filter(|&it| seen.is_own(it)).eq([player])
}

/// What a party calls whoever has a seat.
pub(super) fn name_of(player: Player, seen: &Seen<SnakeView>) -> String {
    match seen.name_in_match(player) {
        _ if is_alone_here(player, seen) => seen.words.get("room-you"),
        Some(name) => name,
        None => wording::name(player, seen.words),
    }
}

pub(super) fn spawn_panel(game: &Snake, stage: &mut Stage<SnakeView>) {
    stage.panel(PANEL, |_| {});
    let heading = stage.words.with("snake-first-to", [("wins", game.wins_needed().into())]);
    stage.caption(at(1131.0, 117.0), Caption::new(heading, Type::LABEL));
    let pitch = (508.0 / game.serpents().len() as f32).min(84.0);
    for player in wording::seats(game) {
        let bounds = area(1018.0, 138.0 + pitch * f32::from(player.0), 226.0, pitch - 6.0);
        stage.add(102.0, Row { player, bounds });
        let line = Vec2::new(bounds.min.x + 92.0, bounds.center().y + 13.0);
        let name = Caption::new("", Type::BUTTON.sized(19.0)).starting();
        stage.readout(line, name, move |seen: &Seen<SnakeView>| shortened(name_of(player, seen)));
        let length = Caption::new("", Type::STAT.sized(20.0).colored(MUTED)).ending();
        let end = Vec2::new(bounds.max.x - 8.0, line.y - 26.0);
        stage.readout(end, length, move |seen: &Seen<SnakeView>| {
            let serpent = &seen.game.serpents()[player.index()];
            let length = serpent.crash().map_or(serpent.length().to_string(), |_| "–".to_owned());
            match seen.game.wins_needed() {
                ..=MOST_LIGHTS => length,
                needed => format!("{}/{needed} · {length}", seen.game.wins_of(player)),
            }
        });
    }
}

fn shortened(mut name: String) -> String {
    const LETTERS: f32 = 12.0;
    if letters_wide(&name) > LETTERS {
        while letters_wide(&name) > LETTERS - 1.0 {
            name.pop();
        }
        name.push('…');
    }
    name
}

/// Each snake's head and its rounds, under a phone's board. Returns their bounds.
pub(super) fn spawn_strip(game: &Snake, grid: Grid, stage: &mut Stage<SnakeView>) -> Rect {
    let Rect { min, max } = grid.bounds;
    let strip = Rect::new(min.x - 10.0, min.y - 26.0 - STRIP, max.x + 10.0, min.y - 26.0);
    let pitch = (strip.width() / game.serpents().len() as f32).min(120.0);
    let left = strip.center().x - pitch * game.serpents().len() as f32 / 2.0;
    for player in wording::seats(game) {
        let x = left + pitch * f32::from(player.0);
        let bounds = Rect::new(x + 3.0, strip.min.y, x + pitch - 3.0, strip.max.y);
        stage.add(102.0, Row { player, bounds });
        let wins = Caption::new("", Type::STAT.sized(22.0));
        stage.readout(bounds.center() - Vec2::Y * 23.0, wins, move |seen: &Seen<SnakeView>| {
            seen.game.wins_of(player).to_string()
        });
    }
    strip
}

pub(super) fn draw(boards: Boards, mut rows: Query<(Entity, &Row, &mut Drawing, &mut Sprites)>) {
    for (entity, &Row { player, bounds }, mut drawing, mut sprites) in &mut rows {
        let (seen, skin) = (boards.of(entity).0, Skin::of(player));
        let (game, is_wide) = (seen.game, bounds.width() > 200.0);
        let head = match is_wide {
            true => bounds.center().with_x(bounds.min.x + 58.0),
            false => bounds.center() + Vec2::Y * 13.0,
        };
        drawing.set_if_neq(Drawing::of(|row| {
            if seen.is_own(player) {
                row.rounded(bounds.inflate(1.0), 14.0, INK);
                row.rounded(bounds.inflate(-2.0), 11.0, CREAM.mix(&SnakeView::ACCENT, 0.35));
            } else {
                row.rounded(bounds, 12.0, PAPER);
            }
            if is_wide {
                let body = Rect::from_center_size(head - Vec2::X * 22.0, Vec2::new(52.0, 22.0));
                row.rounded(body.inflate(2.5), 14.0, INK);
                row.rounded(body, 11.0, skin.light());
                for round in (0..game.wins_needed()).filter(|_| game.wins_needed() <= MOST_LIGHTS) {
                    let centre = head + Vec2::new(42.0 + 19.0 * round as f32, -13.0);
                    duel::light(row, centre, 9.5, round < game.wins_of(player));
                }
            }
        }));
        let is_out = game.serpents()[player.index()].crash().is_some();
        let face = if is_out { "snake-head-dazed" } else { "snake-head" };
        let mut shown =
            skin.head(face, 30.0, Transform::from_translation(head.extend(0.0))).to_vec();
        shown.extend(is_wide.then(|| skin.mark(36.0, head - Vec2::X * 35.0, 0.0).layer(0.05)));
        sprites.set_if_neq(Sprites(shown));
    }
}

pub(super) fn spawn_tags(game: &Snake, stage: &mut Stage<SnakeView>) {
    for player in wording::seats(game) {
        let mut tag = stage.group((Tag(player), Visibility::Hidden));
        let caption = Caption::new("", Type::BUTTON.sized(18.0).colored(CREAM));
        tag.readout(Vec2::ZERO, caption, move |seen: &Seen<SnakeView>| name_of(player, seen));
    }
}

/// A snake starts each round somewhere else, so for a moment it says whose it is.
pub(super) fn place_tags(
    boards: Boards,
    mut tags: Query<(Entity, &Tag, &mut Drawing, &mut Transform, &mut Visibility)>,
) {
    for (entity, &Tag(player), mut drawing, mut transform, mut visibility) in &mut tags {
        let (seen, grid) = boards.of(entity);
        let is_early = match seen.game.phase() {
            Phase::Ready => true,
            Phase::Playing => seen.game.ticks_in_phase() < TAG_SECONDS * Snake::TICK_RATE.hertz(),
            Phase::RoundOver { .. } => false,
        };
        let is_shown = is_early && seen.is_own(player) && seen.is_main && !seen.is_reviewed;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        if !is_shown {
            continue;
        }
        let serpent = &seen.game.serpents()[player.index()];
        let track = Track::of(serpent, seen.game.board(), grid, glide(&seen));
        let above = track.at(track.head).0 + Vec2::Y * (0.7 * grid.cell + 24.0);
        transform.set_if_neq(Transform::from_translation(above.extend(20.0)));
        let size = Vec2::new(22.0 + 11.0 * letters_wide(&name_of(player, &seen)), 30.0);
        drawing.set_if_neq(Drawing::of(|tag| {
            tag.rounded(Rect::from_center_size(Vec2::ZERO, size), 8.0, INK);
            tag.polygon(&[Vec2::new(-8.0, -14.0), Vec2::new(8.0, -14.0), Vec2::Y * -23.0], INK);
        }));
    }
}
