//! What a run says of itself: before its first step, a level's advice or what each twist does, and
//! all through it a chip for each twist.

use bevy::prelude::*;
use pentacade_front::games::snake::{self as wording, levels};
use pentacade_snake::{Snake, Twist};

use super::SnakeView;
use super::grid::{Boards, Grid};
use crate::kit::*;

/// More twists than this are shown by their pictures alone.
const MOST_NAMED: usize = 3;
const MOST_EXPLAINED: usize = 4;

#[derive(Component)]
pub(super) struct Briefing;

pub(super) fn picture(twist: Twist) -> &'static str {
    match twist {
        Twist::Walls => "snake-hedge",
        Twist::Portals => "twist-portals",
        Twist::Wings => "snake-food-winged",
        Twist::Poison => "snake-poison",
        Twist::Keys => "snake-key",
        Twist::Crates => "snake-crate",
        Twist::Swap => "twist-swap",
        Twist::Twin => "twist-twin",
        Twist::Dark => "twist-dark",
        Twist::Skin => "snake-skin",
        Twist::Peace => "twist-peace",
        Twist::Rewind => "twist-rewind",
        Twist::Feast => "twist-feast",
        Twist::Rush => "twist-rush",
        _ => "mode-twists",
    }
}

pub(super) fn spawn(game: &Snake, grid: Grid, stage: &mut Stage<SnakeView>) {
    let (words, twists) = (stage.words, game.twists().count());
    let explained = |twist| {
        let [name, help] = wording::twist(twist, words);
        (picture(twist), name, help)
    };
    let lines: Vec<_> = match game.built_in_level() {
        Some(level) => vec![("mode-maze", levels::title(level, words), levels::tip(level, words))],
        // A party's snakes start all round the board, and none may be covered.
        _ if twists > MOST_EXPLAINED || game.is_party() => return,
        _ => game.twists().map(explained).collect(),
    };
    if lines.is_empty() {
        return;
    }
    let (width, pitch) = if stage.is_upright { (grid.bounds.width(), 92.0) } else { (860.0, 50.0) };
    let height = pitch * lines.len() as f32 + 10.0;
    let corner = Vec2::new(grid.bounds.center().x - width / 2.0, grid.bounds.min.y - 18.0);
    let card = Rect::from_corners(corner, corner + Vec2::new(width, height));
    let (is_upright, mut kept) = (stage.is_upright, stage.kept());
    let mut stage = kept.group((Briefing, Visibility::Hidden));
    stage.panel(card, |_| {});
    for (index, (picture, name, help)) in lines.into_iter().enumerate() {
        let left = Vec2::new(card.min.x + 34.0, card.max.y - 5.0 - pitch * (index as f32 + 0.5));
        stage.add(105.0, Placed::new(Art::new(picture, 40.0), left).sprite());
        let (name_at, help_at, room) = match is_upright {
            true => (Vec2::new(30.0, 30.0), Vec2::new(width / 2.0 - 10.0, -12.0), width - 84.0),
            false => (Vec2::X * 30.0, Vec2::X * 512.0, 600.0),
        };
        stage.caption(left + name_at, Caption::new(name, Type::BUTTON.sized(20.0)).starting());
        stage.caption(left + help_at, Caption::new(help, Type::HINT.sized(17.0)).wrapped(room));
    }
}

pub(super) fn hide(boards: Boards, mut cards: Query<(Entity, &mut Visibility), With<Briefing>>) {
    for (entity, mut visibility) in &mut cards {
        let is_shown = boards.of(entity).0.game.ticks() == 0;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}

pub(super) fn spawn_chips(game: &Snake, stage: &mut Stage<SnakeView>) {
    let mut left = 24.0;
    for twist in game.twists() {
        let [name, _] = wording::twist(twist, stage.words);
        let name = (game.twists().count() <= MOST_NAMED).then_some(name);
        let width = name.as_ref().map_or(30.0, |name| 48.0 + 9.0 * letters_wide(name));
        let chip = area(left, 675.0, width, 32.0);
        stage.add(100.0, Drawing::of(|drawing| drawing.rounded(chip, 16.0, CREAM)));
        let centre = chip.center().with_x(chip.min.x + if name.is_some() { 19.0 } else { 15.0 });
        stage.add(105.0, Placed::new(Art::new(picture(twist), 24.0), centre).sprite());
        if let Some(name) = name {
            let caption = Caption::new(name, Type::BUTTON.sized(16.0)).starting();
            stage.caption(centre + Vec2::X * 17.0, caption);
        }
        left += width + 2.0;
    }
}
