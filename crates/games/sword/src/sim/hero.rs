//! From a pad to its hero's intent: the combo and the dash.

use bevy_ecs::prelude::*;
use pentacade_core::Player;

use super::body::Intent;
use super::{Activity, Animator, Book, Cause, Facing, Fallen, Id, Loadout, Outbox, Pad, Position};
use super::{Wielding, by_id};
use crate::Event;
use crate::rulebook::{Cancel, Fighter, Key, Perk};

#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Hero {
    /// Which of the combo's blows comes next, while `grace` lasts.
    pub(super) next_blow: u8,
    pub(super) grace: u32,
    pub(crate) dash_rest: u16,
    /// What last hurt it. It decides nothing, and so is not hashed.
    pub(crate) wound: Option<(Cause, Option<Key<Fighter>>)>,
}

/// Each seat's entity. A restored world has new ones, so this is found again and never saved.
#[derive(Resource, Default)]
pub(crate) struct Heroes(Vec<Entity>);

impl Heroes {
    pub(super) fn find(world: &mut World) {
        let mut heroes = world.query_filtered::<(&Id, Entity), With<Hero>>();
        let heroes = by_id(heroes.iter(world)).into_iter().map(|(_, entity)| entity).collect();
        world.insert_resource(Self(heroes));
    }

    pub(crate) fn of(&self, player: Player) -> Option<Entity> {
        self.0.get(player.index()).copied()
    }
}

pub(super) fn decide(
    mut heroes: Query<(
        (&mut Hero, &mut Pad, &mut Intent, &mut Loadout),
        (Option<&mut Wielding>, &Animator, &Position, &Facing, Has<Fallen>),
    )>,
    book: Res<Book>,
    mut events: ResMut<Outbox>,
) {
    for ((mut hero, mut pad, mut intent, mut loadout), body) in &mut heroes {
        let (wielding, animator, position, facing, has_fallen) = body;
        hero.grace = hero.grace.saturating_sub(1);
        hero.dash_rest = hero.dash_rest.saturating_sub(1);
        if has_fallen {
            *intent = Intent::default();
            pad.age();
            continue;
        }

        let walk = pad.walk();
        *intent = Intent { walk, aim: pad.aim().or(walk.direction()), play: None };
        let (cancel, moves) = (animator.cancel(&book), &book.moves);
        if let Some(dash) = &moves.dash
            && cancel.is_some()
            && hero.dash_rest == 0
            && pad.dash.take()
        {
            // A dash goes where the feet go, wherever the pointer is.
            let direction = walk.direction().or(intent.aim).unwrap_or(facing.0);
            intent.aim = Some(direction);
            let clip = loadout.dash.unwrap_or_else(|| book.clips.key(dash));
            intent.play = Some((clip, Activity::Dash));
            hero.dash_rest = moves.dash_rest.saturating_sub(loadout.perk(Perk::DashHaste) as u16);
            hero.grace = 0;
            loadout.has_dashed = loadout.has(Perk::AfterDash);
            events.0.push(Event::Dash { at: position.0, direction });
        } else if cancel == Some(Cancel::Any) && pad.attack.take() {
            let combo = wielding.as_ref().map_or(&moves.combo, |it| &book.weapons[it.weapon].combo);
            let blow = if hero.grace > 0 { usize::from(hero.next_blow) } else { 0 };
            let finisher = loadout.finisher.filter(|_| blow + 1 == combo.len());
            let clip = finisher.unwrap_or_else(|| book.clips.key(&combo[blow]));
            intent.play = Some((clip, Activity::Attack));
            hero.next_blow = ((blow + 1) % combo.len()) as u8;
            hero.grace = book.clips[clip].ticks() + u32::from(moves.combo_grace) + 1;
            if let Some(mut wielding) = wielding {
                *wielding = Wielding::new(wielding.weapon);
            }
        }
        pad.age();
    }
}
