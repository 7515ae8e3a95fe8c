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

pub(super) fn explained(twist: Twist, words: &Words) -> Holding {
    let (name, help) = (wording::twist_name(twist, words), wording::twist_help(twist, words));
    Holding { picture: picture(twist), name, help }
}

pub(super) fn spawn(game: &Snake, grid: Grid, stage: &mut Stage<SnakeView>) {
    let (words, twists) = (stage.words, game.twists().count());
    let task = levels::level_task(game, words);
    if let Some(task) = task.as_ref().filter(|_| !stage.is_phone) {
        return spawn_tip(&task.tip, &mut stage.beside());
    }
    let is_level = task.is_some();
    let lines: Vec<_> = match task {
        Some(task) => vec![Holding { picture: "mode-maze", name: task.name, help: task.tip }],
        // A party's snakes start all round the board, and none may be covered.
        _ if twists > MOST_EXPLAINED || game.is_party() => return,
        _ => game.twists().map(|twist| explained(twist, words)).collect(),
    };
    if lines.is_empty() {
        return;
    }
    // It stands in the corner that is furthest from the snake.
    let (width, pitch) =
        (grid.bounds.width().clamp(480.0, 540.0), if is_level { 84.0 } else { 58.0 });
    let size = Vec2::new(width, pitch * lines.len() as f32 + 10.0);
    let towards = (grid.bounds.center() - grid.centre(game.serpents()[0].head()) - 1.0).signum();
    let reach = (grid.bounds.half_size() - size / 2.0).max(Vec2::ZERO) + Vec2::Y * 14.0;
    let card = Rect::from_center_size(grid.bounds.center() + towards * reach, size);
    let mut kept = stage.kept();
    let mut stage = kept.group((Briefing, Visibility::Hidden));
    stage.panel(card, |_| {});
    for (index, Holding { picture, name, help }) in lines.into_iter().enumerate() {
        let top = Vec2::new(card.min.x + 64.0, card.max.y - 5.0 - pitch * index as f32);
        let centre = top - Vec2::new(30.0, pitch / 2.0);
        stage.add(105.0, Placed::new(Art::new(picture, 42.0), centre).sprite());
        stage
            .caption(top - Vec2::Y * 18.0, Caption::new(name, Type::BUTTON.sized(20.0)).starting());
        let help = Caption::new(help, Type::HINT.sized(17.0)).starting().wrapped(width - 76.0);
        stage.caption(top - Vec2::Y * (12.0 + pitch / 2.0), help);
    }
}

/// Under the board, all of which a player will want to study.
fn spawn_tip(tip: &str, stage: &mut Stage<SnakeView>) {
    let card = area(812.0, 657.0, 456.0, 58.0);
    stage.add(100.0, Drawing::of(|drawing| drawing.rounded(card, 16.0, CREAM)));
    stage.caption(card.center(), Caption::new(tip, Type::HINT.sized(16.0)).wrapped(436.0));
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
        let name = wording::twist_name(twist, stage.words);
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
