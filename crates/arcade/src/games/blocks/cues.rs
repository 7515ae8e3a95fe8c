//! The sounds, flashes and call-outs that answer a well's events. None of them holds up play.

use bevy::prelude::*;
use pentacade_blocks::{Clear, Danger, Happening, Point, Spin};
use pentacade_core::{Player, PlayerStatus};

use super::BlocksView;
use super::layout::Layout;
use crate::games::duel;
use crate::kit::*;

const FLASH_SECONDS: f32 = 0.2;

#[derive(Component, Debug, Default)]
#[require(Drawing)]
pub(super) struct Flashes {
    fading: Vec<Flash>,
    gate: FlashGate,
    call_out: Option<Entity>,
}

#[derive(Debug)]
struct Flash {
    bounds: Rect,
    strength: f32,
    age: f32,
}

pub(super) fn answer(
    mut commands: Commands,
    runs: Runs<BlocksView>,
    time: Res<Time>,
    mut effects: Effects,
    mut wells: Query<(Entity, &Layout, &mut Flashes, &mut Drawing)>,
) {
    for (entity, &layout, mut flashes, mut drawing) in &mut wells {
        let seen = runs.of(entity);
        let is_rival_bot =
            layout.player != Player::ONE && seen.seats[1] == pentacade_core::Seat::Bot;
        // On a phone a rival's well is a thumbnail.
        let has_words = seen.is_main && (layout.has_left_side() || layout.player == Player::ONE);
        for event in seen.events.iter().filter(|event| event.player == layout.player) {
            if let Some(sound) = sound(&event.what).filter(|_| !is_rival_bot) {
                effects.sound(seen.stage, sound);
            }
            if let Some((text, color)) = announcement(&event.what, seen.words).filter(|_| has_words)
            {
                let size = (1.6 * layout.well.width() / letters_wide(&text)).min(48.0).floor();
                let caption = Caption::new(text, Type::TITLE.sized(size).colored(color)).outlined();
                effects.call_out(seen.stage, below_ceiling(layout, 7.0), 0.0, caption);
            }
            match &event.what {
                Happening::HardDropped { cells, distance } if seen.allows_motion() => {
                    flashes.fading.extend(trail(layout, cells, *distance));
                }
                Happening::Cleared(clear) => {
                    let row = |&row: &u8| {
                        let [left, right] =
                            [0, 9].map(|x| layout.square(Point { x, y: row as i8 }));
                        left.union(right).intersect(layout.well)
                    };
                    let rows: Vec<Rect> = clear.rows.iter().map(row).collect();
                    if flashes.gate.admits(&time) {
                        flashes.fading.extend(rows.iter().map(|&bounds| Flash {
                            bounds,
                            strength: 0.9,
                            age: 0.0,
                        }));
                    }
                    if let Some(all) = rows.into_iter().reduce(|all, row| all.union(row)) {
                        effects.scatter_over(
                            seen.stage,
                            all,
                            TOYS[clear.combo as usize % TOYS.len()],
                        );
                    }
                    if clear.rows.len() >= 4 {
                        effects.shake(seen.stage);
                    }
                    if has_words {
                        flashes
                            .call_out
                            .into_iter()
                            .for_each(|old| commands.entity(old).try_despawn());
                        flashes.call_out = Some(call_out(&mut effects, &seen, layout, clear));
                    }
                }
                &Happening::LevelUp(level) if has_words => {
                    let text = seen.words.with("blocks-level-up", [("level", level.into())]);
                    let place = match layout.has_left_side() {
                        true => layout.right_panel(40.0, 52.0).center(),
                        false => below_ceiling(layout, 9.0),
                    };
                    effects.float(seen.stage, place, text);
                }
                Happening::Swept(_) => {
                    effects.scatter_over(seen.stage, layout.well, CREAM);
                    flashes.fading.push(Flash { bounds: layout.well, strength: 0.25, age: 0.0 });
                }
                Happening::GarbageRose { .. } | Happening::ToppedOut => effects.shake(seen.stage),
                _ => {}
            }
        }
        flashes.fading.retain(|flash| flash.age < FLASH_SECONDS);
        drawing.set_if_neq(Drawing::of(|drawing| {
            for flash in &mut flashes.fading {
                let left = 1.0 - flash.age / FLASH_SECONDS;
                drawing.rounded(
                    flash.bounds,
                    6.0,
                    Color::WHITE.with_alpha(flash.strength * left * left),
                );
                flash.age += time.delta_secs();
            }
        }));
    }
}

/// What is called out over the well.
fn announcement(happening: &Happening, words: &Words) -> Option<(String, Color)> {
    Some(match happening {
        Happening::RoundEnded(status) => duel::round_ended(*status, words),
        Happening::RoundStarted(number) => duel::round_started(*number, words),
        Happening::GradeUp(grade) => {
            (words.with("blocks-grade-up", [("grade", grade.name().into())]), GOLD)
        }
        Happening::Swept(_) => (words.get("blocks-swept"), CREAM),
        _ => return None,
    })
}

fn sound(happening: &Happening) -> Option<Sound> {
    let wood = Sound::of(Voice::Woodblock);
    Some(match happening {
        Happening::Moved { .. } => wood.softened(0.35),
        Happening::Turned { spin: Spin::None, .. } => wood.pitched(5.0).softened(0.45),
        Happening::Turned { .. } => wood.pitched(12.0),
        Happening::Held(_) | Happening::Undone | Happening::Redone => {
            Sound::of(Voice::Whoosh).softened(0.6)
        }
        Happening::Locked { .. } => Sound::of(Voice::Felt),
        Happening::Cleared(clear) if clear.perfect => Sound::of(Voice::Fanfare),
        Happening::Cleared(clear) => {
            Sound::of(Voice::Marimba).climbed(clear.combo + clear.rows.len() as u32)
        }
        Happening::LevelUp(_)
        | Happening::GradeUp(_)
        | Happening::RoundEnded(PlayerStatus::Won) => Sound::of(Voice::Fanfare).softened(0.5),
        Happening::RoundStarted(_) => Sound::of(Voice::Marimba),
        Happening::Swept(_) => Sound::of(Voice::Whoosh).pitched(-5.0),
        Happening::DangerRose(Danger::Critical) => Sound::of(Voice::Marimba).pitched(-13.0),
        Happening::DangerRose(_) => Sound::of(Voice::Marimba).pitched(-8.0).softened(0.6),
        Happening::GarbageQueued { .. } => Sound::of(Voice::Cork).pitched(-7.0),
        Happening::GarbageRose { .. } | Happening::ToppedOut => {
            Sound::of(Voice::Felt).pitched(-7.0)
        }
        _ => return None,
    })
}

/// A streak above each column of a dropped piece.
fn trail(layout: Layout, cells: &[Point; 4], distance: u8) -> impl Iterator<Item = Flash> {
    let tops = cells
        .iter()
        .filter(|cell| cells.iter().all(|other| other.x != cell.x || other.y <= cell.y));
    tops.map(move |&top| {
        let square = layout.square(top);
        let end = (square.max.y + f32::from(distance) * layout.cell).min(layout.well.max.y);
        Flash {
            bounds: Rect::new(square.min.x, square.max.y, square.max.x, end),
            strength: 0.06,
            age: 0.0,
        }
    })
}

fn below_ceiling(layout: Layout, rows: f32) -> Vec2 {
    layout.well.center().with_y(layout.well.max.y - rows * layout.cell)
}

fn call_out(
    effects: &mut Effects,
    seen: &Seen<BlocksView>,
    layout: Layout,
    clear: &Clear,
) -> Entity {
    let words = seen.words;
    let (centre, width) = match layout.has_left_side() {
        true => (layout.left_panel(256.0, 164.0).center(), layout.side),
        false => (below_ceiling(layout, 5.5), 0.8 * layout.well.width()),
    };
    let mut streaks = pentacade_front::games::blocks::call_out(clear, words).into_iter();
    let title = streaks.next().unwrap_or_default();
    let is_feat = clear.perfect || clear.spin != Spin::None || clear.rows.len() >= 4;
    let size = (width * if is_feat { 1.7 } else { 1.1 } / letters_wide(&title)).min(72.0).floor();
    let color = if is_feat { GOLD } else { CREAM };
    let mut lines =
        vec![(Caption::new(title, Type::TITLE.sized(size).colored(color)).outlined(), size)];
    let small = Type::BUTTON.sized(width / 10.0);
    let streak = |text| (Caption::new(text, small.colored(CREAM)).outlined(), width / 8.0);
    lines.extend(streaks.map(streak));
    let points =
        |color| Caption::new(words.points(clear.points), small.sized(width / 8.0).colored(color));
    // Ink cannot be read over the well.
    let points = if layout.has_left_side() { points(INK) } else { points(CREAM).outlined() };
    lines.push((points, width / 7.0));

    let mut top = lines.iter().map(|line| line.1).sum::<f32>() / 2.0;
    let placed: Vec<_> = lines
        .into_iter()
        .map(|(caption, height)| {
            top -= height;
            (caption, Transform::from_xyz(0.0, top + height / 2.0, 0.0))
        })
        .collect();
    let children = (Visibility::default(), Children::spawn(placed));
    effects.call_out(seen.stage, centre, 0.09, children)
}
