//! The sounds, crumbs and figures that answer what happens in a jar.

use bevy::prelude::*;
use pentacade_core::{Player, Seat};
use pentacade_front::games::fruit::versus;
use pentacade_fruit::{FruitEvent, Merge};

use super::glass::Glass;
use super::{FruitView, kinds};
use crate::kit::*;

/// What a jar's state was in the frame before, where a change has no event.
#[derive(Component, Debug, Default)]
pub(super) struct Cues {
    incoming: u32,
    is_between_rounds: bool,
}

pub(super) fn answer(
    runs: Runs<FruitView>,
    (mut effects, pictures): (Effects, Res<OwnPictures>),
    mut jars: Query<(Entity, &Glass, &mut Cues)>,
) {
    for (entity, &glass, mut cues) in &mut jars {
        let seen = runs.of(entity);
        let (stage, jar) = (seen.stage, glass.jar(seen.game));
        // A rival that the machine plays is only murmured.
        let is_rival = glass.player != Player::ONE && seen.seats[glass.player.index()] == Seat::Bot;
        let mut sounds = Vec::new();
        for event in seen.events.iter().filter(|event| event.player() == glass.player) {
            match *event {
                FruitEvent::Dropped { .. } => {
                    sounds.push(Sound::of(Voice::Woodblock).softened(0.6))
                }
                FruitEvent::Landed { strength, .. } => {
                    sounds.push(Sound::of(Voice::Felt).softened(0.3 + 0.7 * strength));
                }
                FruitEvent::Merged(merge) => {
                    splash(&merge, glass, &seen, &pictures, &mut effects);
                    sounds.extend(sounds_of(&merge));
                }
                FruitEvent::DangerBegan => sounds.push(Sound::of(Voice::Sigh).pitched(7.0)),
                FruitEvent::Bumped { .. } | FruitEvent::DangerEnded => {}
            }
        }
        let incoming = jar.incoming_stones();
        if std::mem::replace(&mut cues.incoming, incoming) < incoming && !seen.has_jumped {
            sounds.push(Sound::of(Voice::Marimba).pitched(-8.0));
        }
        let is_paused = seen.game.rounds().is_some_and(|rounds| rounds.is_paused());
        if !std::mem::replace(&mut cues.is_between_rounds, is_paused)
            && let Some(text) = versus::round_end(seen.game, jar, seen.words).filter(|_| is_paused)
        {
            let color = if jar.has_overflowed() { CREAM } else { GOLD };
            let caption = Caption::new(text, Type::TITLE.sized(56.0).colored(color)).outlined();
            effects.call_out(stage, glass.bounds(0.0).center(), 0.08, caption);
            sounds.extend((color == GOLD).then_some(Sound::of(Voice::Fanfare).softened(0.5)));
        }
        for sound in sounds {
            effects.sound(stage, if is_rival { sound.softened(0.15) } else { sound });
        }
    }
}

fn sounds_of(merge: &Merge) -> impl Iterator<Item = Sound> {
    [
        Some(Sound::of(Voice::Cork).pitched(7.0 - 1.5 * merge.tier.index() as f32)),
        Some(Sound::of(Voice::Marimba).climbed(merge.chain - 1).softened(0.7)),
        merge.child.is_none().then_some(Sound::of(Voice::Fanfare)),
        (merge.cracked + merge.broken > 0).then_some(Sound::of(Voice::Woodblock).pitched(-9.0)),
        (merge.sent > 0).then_some(Sound::of(Voice::Whoosh)),
    ]
    .into_iter()
    .flatten()
}

fn splash(
    merge: &Merge,
    glass: Glass,
    seen: &Seen<FruitView>,
    pictures: &OwnPictures,
    effects: &mut Effects,
) {
    let (centre, reach) = (Vec2::from(merge.position), 0.75 * seen.game.radius(merge.tier));
    let [min, max] = [-reach, reach].map(|it| glass.on_stage(glass.place(centre + it)));
    effects.scatter_over(
        seen.stage,
        Rect { min, max },
        kinds::juice(seen.game, merge.tier, pictures),
    );
    if merge.child.is_none() {
        effects.shake(seen.stage);
    }
    let above = min.midpoint(max).with_y(max.y);
    if seen.is_main {
        effects.float(seen.stage, above, seen.words.points(merge.points));
        for (message, count) in [("fruit-cancels", merge.cancelled), ("fruit-sends", merge.sent)] {
            if count > 0 {
                effects.float(
                    seen.stage,
                    above,
                    seen.words.with(message, [("count", count.into())]),
                );
            }
        }
    }
}
