//! The hash of a snapshot. Its layout is released, so what is newer is added only where it is present.

use pentacade_core::Hasher;

use super::snapshot::Saved;
use super::{Card, Loadout, Snapshot};
use crate::Vector;

impl Snapshot {
    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        let Self { clock, waves, tally, spawns, journey, entities, .. } = self;
        entities.iter().flat_map(|hero| &hero.pad).for_each(|pad| pad.hash(hasher));
        hasher.u8(clock.hit_stop).u32(spawns.next_id).rng(&spawns.rng);
        hasher.u32(waves.number).u8(waves.phase as u8).u16(waves.pause).rng(&waves.rng);
        hasher.count(waves.waiting.len());
        waves.waiting.iter().for_each(|kind| _ = hasher.u8(kind.number()));
        hasher.u64(tally.score).u32(tally.kills).u32(tally.combo).u16(tally.combo_ticks);
        entities.iter().flat_map(|hero| &hero.loadout).for_each(|it| loadout(hasher, it));
        hasher.count(entities.len());
        for entity in entities {
            entity.hash(hasher);
            entity.hash_additions(hasher);
        }
        journey.hash(hasher);
    }
}

fn loadout(hasher: &mut Hasher, loadout: &Loadout) {
    hasher.count(loadout.offered.len());
    for card in &loadout.offered {
        match card {
            Card::Upgrade(key) => hasher.u8(key.number()),
            Card::Weapon(key) => hasher.u8(key.number()).bool(true),
        };
    }
    hasher.count(loadout.owned.len());
    loadout.owned.iter().for_each(|upgrade| _ = hasher.u8(upgrade.number()));
    hasher.u32(loadout.wards).bool(loadout.riposte_ready).rng(&loadout.rng);
    if loadout.has_dashed || loadout.cuts > 0 {
        hasher.bool(loadout.has_dashed).u8(loadout.cuts);
    }
}

impl Saved {
    fn hash(&self, hasher: &mut Hasher) {
        part(hasher, &self.id, |hasher, id| hasher.u32(id.0));
        part(hasher, &self.team, |hasher, &team| hasher.u8(team as u8));
        part(hasher, &self.kind, |hasher, kind| hasher.u8(kind.0.number()));
        part(hasher, &self.hero, |hasher, hero| {
            hasher.u8(hero.next_blow).u32(hero.grace).u16(hero.dash_rest)
        });
        part(hasher, &self.arrow, |hasher, arrow| hasher.u32(arrow.damage));
        part(hasher, &self.mark, |hasher, mark| hasher.u8(mark.kind.number()).u16(mark.ticks));
        part(hasher, &self.blast, |hasher, blast| hasher.u32(blast.damage));
        part(hasher, &self.position, |hasher, position| vector(hasher, position.0));
        part(hasher, &self.velocity, |hasher, velocity| vector(hasher, velocity.0));
        part(hasher, &self.facing, |hasher, facing| vector(hasher, facing.0));
        part(hasher, &self.knockback, |hasher, knockback| {
            vector(hasher, knockback.velocity).u8(knockback.ticks)
        });
        part(hasher, &self.animator, |hasher, animator| {
            hasher
                .u8(animator.activity as u8)
                .u8(animator.clip.number())
                .u8(animator.frame)
                .u16(animator.tick)
        });
        part(hasher, &self.health, |hasher, health| hasher.u32(health.left).u32(health.full));
        part(hasher, &self.hurtbox, |hasher, hurtbox| hasher.u16(hurtbox.safe));
        part(hasher, &self.weapon, |hasher, weapon| {
            weapon
                .struck
                .iter()
                .fold(hasher.count(weapon.struck.len()), |hasher, id| hasher.u32(id.0))
        });
        part(hasher, &self.shield, |hasher, shield| hasher.f32(shield.arc));
        part(hasher, &self.attacker, |hasher, attacker| {
            hasher.u8(attacker.next).u16(attacker.rest).u16(attacker.waited)
        });
        part(hasher, &self.burning, |hasher, burning| hasher.u16(burning.ticks));
        part(hasher, &self.chilled, |hasher, chilled| hasher.u16(chilled.ticks));
    }

    fn hash_additions(&self, hasher: &mut Hasher) {
        if let (Some(wielding), Some(pad)) = (&self.wielding, &self.pad) {
            hasher.u8(wielding.weapon.number()).u16(wielding.charge);
            hasher.bool(wielding.is_unleashed).bool(pad.is_attack_held);
        }
        let counters = [
            self.fallen.map(|fallen| fallen.helped),
            self.homing.map(|homing| homing.ticks),
            self.fuse.map(|fuse| fuse.ticks),
            self.beat.map(|beat| beat.tick),
            self.station.map(|station| station.stood),
        ];
        counters.into_iter().flatten().for_each(|counter| _ = hasher.u16(counter));
        let places = [self.leap.map(|leap| leap.0), self.footing.map(|footing| footing.firm)];
        places.into_iter().flatten().for_each(|place| _ = vector(hasher, place));
        self.behaviours.hash(hasher);
    }
}

fn part<T>(
    hasher: &mut Hasher,
    component: &Option<T>,
    add: impl for<'a> FnOnce(&'a mut Hasher, &T) -> &'a mut Hasher,
) {
    hasher.bool(component.is_some());
    if let Some(component) = component {
        add(hasher, component);
    }
}

fn vector(hasher: &mut Hasher, vector: Vector) -> &mut Hasher {
    hasher.f32(vector.x).f32(vector.y)
}
