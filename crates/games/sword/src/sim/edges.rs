//! The perks that add to a cut's damage in one case each.

use bevy_ecs::prelude::*;

use super::damage::Hits;
use super::quest::Journey;
use super::{Burning, Chilled, Health, Id, Loadout, Position, Radius};
use crate::rulebook::Perk;

/// A body this wide is a giant: [`Perk::GiantSlayer`] is for it, and no blow stuns it.
pub(super) const GIANT_RADIUS: f32 = 40.0;
/// The share of its health below which an enemy is nearly dead.
const NEARLY_DEAD: f32 = 0.4;
/// The hearts at or below which a hero makes a last stand.
const LAST_HEARTS: u32 = 2;
/// The share of a blow's reach beyond which a cut is made with its tip.
const TIP: f32 = 0.5;
/// The coins that [`Perk::Hoard`] counts.
const MAX_HOARD: u32 = 100;

pub(super) fn add(
    mut hits: ResMut<Hits>,
    mut heroes: Query<(&Id, &mut Loadout, &Health, &Position)>,
    enemies: Query<(&Health, &Radius, Has<Burning>, Has<Chilled>)>,
    journey: Res<Journey>,
) {
    for (&id, mut loadout, own, position) in &mut heroes {
        let has_dashed = loadout.has_dashed;
        for hit in hits.list.iter_mut().filter(|hit| hit.is_cut_by(id)) {
            let (Some(cut), Ok(enemy)) = (hit.cut, enemies.get(hit.target)) else { continue };
            let (health, radius, is_burning, is_chilled) = enemy;
            loadout.has_dashed = false;
            loadout.cuts = (loadout.cuts + u8::from(loadout.has(Perk::EveryFourth))) % 4;
            let cases = [
                (Perk::Held, cut.is_held),
                (Perk::AfterDash, has_dashed),
                (Perk::Execute, (health.left as f32) < health.full as f32 * NEARLY_DEAD),
                (Perk::Opener, health.left == health.full),
                (Perk::LastStand, own.left <= LAST_HEARTS),
                (Perk::Poise, own.left == own.full),
                (Perk::GiantSlayer, radius.0 >= GIANT_RADIUS),
                (Perk::Tip, position.0.distance(hit.at) > cut.reach * TIP),
                (Perk::EveryFourth, loadout.cuts == 0),
                (Perk::Afflicted, is_burning && is_chilled),
            ];
            let shares = cases.iter().filter(|case| case.1).map(|case| loadout.perk(case.0));
            let hoard = loadout.perk(Perk::Hoard) * journey.coins().min(MAX_HOARD) as f32;
            hit.damage *= 1.0 + hoard + shares.sum::<f32>();
            hit.stuns |= hit.heavy && loadout.has(Perk::Daze);
        }
    }
}
