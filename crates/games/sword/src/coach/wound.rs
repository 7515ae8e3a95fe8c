//! What dealt a wound, and how much of it was the player's fault.

use pentacade_core::Tick;
use pentacade_core::review::{Grade, Judgement, Line, Spot, Why};

use super::{Efforts, Glimpse, disc, safety};
use crate::bot::danger::Dangers;
use crate::rulebook::TILE;
use crate::sim::{Arrow, Blow, Book, Cause};
use crate::{Activity, Body, Event, Guise, Name, Scene, Shape, Sword, Vector};

/// A warning is plain if it showed this many ticks before the wound.
pub(super) const WARNING_TICKS: u64 = 22;
/// Walking for this many of those ticks is an attempt to get away.
const ATTEMPT_TICKS: u32 = 4;
/// What hurts by touch is plain to see within this gap.
const TOUCH_GAP: f32 = 80.0;
/// A wound is heavy if it takes this share of the hero's whole health.
const HEAVY: f32 = 1.0 / 3.0;
/// The weight of any wound, and what is added for the share of health lost and for not trying.
const WEIGHT: f32 = 20.0;
const LOSS_WEIGHT: f32 = 45.0;
const IDLE_WEIGHT: f32 = 35.0;

/// A hit on the first hero, which a ward may have stopped.
pub(super) struct Wound<'a> {
    pub(super) blow: &'a Blow,
    /// Just after it.
    pub(super) scene: Scene,
    damage: u32,
    at: Vector,
    /// That of the enemy behind it.
    guise: Option<Guise>,
}

impl<'a> Wound<'a> {
    /// `None` unless `blow` came in the tick of these `events`.
    pub(super) fn of(blow: &'a Blow, game: &Sword, events: &[Event]) -> Option<Self> {
        let (scene, book) = (game.scene(), game.world.resource::<Book>());
        let (damage, at) = events.iter().find_map(|event| match *event {
            // Hits land in seat order, so if the first hero has just been hurt, this is its wound.
            Event::Hurt { damage, at, .. } if scene.hero.flash == 1.0 => Some((damage, at)),
            Event::Block { body, at } if body == scene.hero.id => Some((0, at)),
            _ => None,
        })?;
        let guise = blow.enemy.as_ref().map(|name| book.enemies[book.enemies.key(name)].look);
        Some(Self { blow, scene, damage, at, guise })
    }

    /// `warned` is the fight [`WARNING_TICKS`] or a little more before it.
    pub(super) fn judge(&self, ticks: [Tick; 2], warned: &Glimpse, efforts: &Efforts) -> Judgement {
        let hero = &self.scene.hero;
        let lately = |ticks: u64| (ticks & ((1 << WARNING_TICKS) - 1)).count_ones();
        let has_tried = lately(efforts.walked) >= ATTEMPT_TICKS
            || lately(efforts.dashed) > 0
            || self.is_touch() && lately(efforts.swung) > 0;
        let is_heavy = self.damage as f32 >= HEAVY * hero.max_health as f32;
        let is_careless = !has_tried && (is_heavy || self.was_plain(&warned.scene));
        let lost = self.damage as f32 / (hero.health + self.damage).max(1) as f32;
        let weight = WEIGHT + LOSS_WEIGHT * lost + if has_tried { 0.0 } else { IDLE_WEIGHT };
        let spots = vec![disc(hero.position, hero.radius)];
        Judgement {
            tick: ticks[0],
            shown: ticks[1],
            grade: if hero.health == 0 || is_careless { Grade::Blunder } else { Grade::Mistake },
            weight: weight as u8,
            played: Line { why: self.why(), safety: safety::of(&self.scene), spots },
            harm: vec![self.source(&warned.scene)],
            better: None,
        }
    }

    fn striker(&self) -> Option<&Body> {
        self.scene.enemies.iter().find(|enemy| enemy.id == self.blow.source)
    }

    /// Whether it came of an enemy that hurts just by walking about.
    fn is_touch(&self) -> bool {
        let is_rushing =
            self.striker().is_none_or(|enemy| enemy.ramming && enemy.activity == Activity::Attack);
        self.blow.cause == Cause::Body && !is_rushing
    }

    /// Whether `earlier` showed that this place would be hit.
    fn was_plain(&self, earlier: &Scene) -> bool {
        let hero = &self.scene.hero;
        let is_about_to_touch = |enemy: &Body| {
            let gap = enemy.position.distance(hero.position) - enemy.radius - hero.radius;
            enemy.id == self.blow.source && gap < TOUCH_GAP
        };
        match self.is_touch() {
            true => earlier.enemies.iter().any(is_about_to_touch),
            false => {
                Dangers::seen(earlier, 0, &self.scene.heroes[0])
                    .first_touch(hero.position, Vector::ZERO)
                    < u32::MAX
            }
        }
    }

    fn why(&self) -> Why {
        let name = match (self.blow.cause, self.guise) {
            (Cause::Blade, Some(Guise::Toad)) => "tongue",
            (Cause::Blade, _) => "blow",
            (Cause::Arrow, None) => "dart",
            (Cause::Arrow, Some(Guise::Mage | Guise::Toad | Guise::Golem)) => "shot",
            (Cause::Arrow, _) => "arrow",
            (Cause::Body, _) if self.is_touch() => "touch",
            (Cause::Body, _) => "charge",
            (Cause::Bomb, Some(Guise::Golem)) => "boulder",
            (Cause::Bomb, _) => "bomb",
            (Cause::Barrel, _) => "barrel",
            (Cause::Vent, _) => "vent",
            (Cause::Spikes, _) => "spikes",
            (Cause::Pit, _) => "pit",
            (Cause::Blast | Cause::Wall | Cause::Burn, _) => "blast",
        };
        let enemy = self.blow.enemy.as_ref().map(Name::as_str);
        let subject = enemy.map(|enemy| (format!("sword-enemy-{enemy}"), enemy.to_owned()));
        Why { subject, ..Why::counted(name, self.damage) }
    }

    /// The enemy that struck, or the circle that `earlier` marked. An arrow is gone, so it is shown
    /// where it met the hero.
    fn source(&self, earlier: &Scene) -> Spot {
        let hero = &self.scene.hero;
        let mark = earlier.telegraphs.iter().find(|mark| mark.body == self.blow.source);
        match (self.striker(), mark.map(|mark| mark.shape), self.blow.cause) {
            (Some(enemy), ..) => disc(enemy.position, enemy.radius),
            (_, Some(Shape::Circle { centre, radius }), _) => disc(centre, radius),
            (.., Cause::Spikes | Cause::Pit) => disc(self.at, TILE / 2.0),
            _ => {
                let edge = hero.position - self.blow.direction * (hero.radius + Arrow::RADIUS);
                disc(edge, Arrow::RADIUS)
            }
        }
    }
}
