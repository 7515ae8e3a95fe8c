//! What a step of a course shows while it is played: its stars and its advice.

use bevy::prelude::*;

use crate::kit::*;

const STAR_PITCH: f32 = 32.0;

pub(super) fn star(is_lit: bool, size: f32) -> Art {
    let star = Art::new("ui-star", size);
    if is_lit { star.recolored(Color::WHITE, GOLD) } else { star }
}

/// The row of stars on a step's results.
pub(super) fn stars(earned: u32) -> Vec<Art> {
    (0..pentacade_front::course::MOST_STARS).map(|index| star(index < earned, 48.0)).collect()
}

/// The stars of a step in play, which `are_kept` says are lit or not.
#[derive(Component)]
#[require(Sprites)]
pub(super) struct LiveStars<V: GameView> {
    first: Vec2,
    are_kept: fn(&V::Game) -> [bool; 3],
}

/// Spawns a line for each star, from `first` down, with what earns it.
pub(super) fn spawn_stars<V: GameView>(
    conditions: Vec<String>,
    first: Vec2,
    stage: &mut Stage<V>,
    are_kept: fn(&V::Game) -> [bool; 3],
) {
    for (index, text) in conditions.into_iter().enumerate() {
        let style = Type::HINT.sized((330.0 / letters_wide(&text)).min(18.0).floor());
        let place = first + Vec2::new(18.0, -STAR_PITCH * index as f32);
        stage.caption(place, Caption::new(text, style).starting());
    }
    stage.add(105.0, LiveStars::<V> { first, are_kept });
}

pub(super) fn light_stars<V: GameView>(
    runs: Runs<V>,
    mut columns: Query<(Entity, &LiveStars<V>, &mut Sprites)>,
) {
    for (entity, LiveStars { first, are_kept }, mut sprites) in &mut columns {
        let placed = |(index, is_kept): (usize, bool)| {
            Placed::new(star(is_kept, 26.0), first - Vec2::Y * STAR_PITCH * index as f32)
        };
        let stars = are_kept(runs.of(entity).game).into_iter().enumerate();
        sprites.set_if_neq(Sprites(stars.map(placed).collect()));
    }
}

/// Spawns a panel with a step's name over its advice.
pub(super) fn spawn_tip<V: GameView>(name: String, tip: String, panel: Rect, stage: &mut Stage<V>) {
    stage.panel(panel, |_| {});
    let width = panel.width() - 28.0;
    let style = Type::BUTTON.sized((1.8 * width / letters_wide(&name)).clamp(12.0, 24.0).floor());
    stage.caption(panel.center().with_y(panel.max.y - 28.0), Caption::new(name, style));
    // The largest letters that leave it room, were each line four fifths full.
    let size = (1.3 * width * (panel.height() - 56.0) / letters_wide(&tip).max(1.0)).sqrt();
    let style = Type::HINT.sized(size.clamp(12.0, 18.0).floor()).colored(MUTED);
    stage.caption(panel.center() - Vec2::Y * 20.0, Caption::new(tip, style).wrapped(width));
}

/// The side of the largest squares, up to `largest`, of which `count` fit in `room`, and their
/// centres in reading order.
pub(super) fn pack(room: Rect, count: usize, largest: f32) -> (f32, impl Iterator<Item = Vec2>) {
    let side = |across: usize| {
        let cells = Vec2::new(across as f32, count.div_ceil(across) as f32);
        ((room.size() / cells).min_element().min(largest), across)
    };
    let best = (1..=count).map(side).max_by(|a, b| a.0.total_cmp(&b.0));
    let (side, across) = best.unwrap_or((largest, 1));
    let first =
        Vec2::new(room.center().x - side * (across - 1) as f32 / 2.0, room.max.y - side / 2.0);
    let centre = move |index: usize| {
        first + side * Vec2::new((index % across) as f32, -((index / across) as f32))
    };
    (side, (0..count).map(centre))
}
