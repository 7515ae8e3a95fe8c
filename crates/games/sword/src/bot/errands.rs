//! What the bot does in a room that is safe: the chest, the fountain, the stall, and a door.

use super::{Sight, cards};
use crate::{Body, Prop, PropKind, Quest, Reward, Vector};

/// With this many coins a stall is likely to have something for it.
const RICH: u32 = 60;

/// Where to go next. The party's coins are touched only if it `may_spend` them.
pub(super) fn next(sight: Sight, quest: &Quest, may_spend: bool) -> Vector {
    let is_waiting = |prop: &&Prop| {
        use PropKind::{Chest, Coin, Fountain};
        matches!(prop.kind, Coin | Chest { is_spent: false } | Fountain { is_spent: false })
    };
    // Coins come to it, and those left behind a door are lost.
    let prize = quest.props.iter().find(is_waiting).map(|_| quest.prize);
    let ware = || best_ware(&sight.hero.body, quest).filter(|_| may_spend);
    prize.or_else(ware).or_else(|| best_door(sight, quest, may_spend)).unwrap_or(quest.prize)
}

fn best_ware(hero: &Body, quest: &Quest) -> Option<Vector> {
    let lost = hero.max_health - hero.health;
    let rank = |prop: &Prop| match &prop.kind {
        PropKind::Ware { price, .. } if *price > quest.coins => None,
        PropKind::Ware { upgrade: Some(upgrade), .. } => Some(1 + cards::rank(upgrade)),
        PropKind::Ware { upgrade: None, .. } => (lost >= 2).then_some(0),
        _ => None,
    };
    let wares = quest.props.iter().filter_map(|prop| Some((rank(prop)?, prop.position)));
    wares.min_by_key(|ware| ware.0).map(|ware| ware.1)
}

fn best_door(sight: Sight, quest: &Quest, may_spend: bool) -> Option<Vector> {
    let bodies = sight.scene.heroes.iter().map(|hero| &hero.body);
    let lost = bodies.map(|body| body.max_health - body.health).max()?;
    let need = |reward| match reward {
        Reward::Fountain if lost >= 2 => 9,
        Reward::Stall if may_spend && quest.coins >= RICH => 8,
        Reward::Chest if lost <= 1 => 7,
        Reward::Upgrade | Reward::Boss => 6,
        Reward::Weapon => 5,
        Reward::Coins => 4,
        Reward::Chest => 3,
        Reward::Fountain => 2,
        Reward::Stall => 1,
    };
    let doors = quest.props.iter().filter_map(|prop| match prop.kind {
        PropKind::Door { reward, .. } => Some((need(reward), prop.position)),
        _ => None,
    });
    doors.max_by_key(|door| door.0).map(|door| door.1)
}
