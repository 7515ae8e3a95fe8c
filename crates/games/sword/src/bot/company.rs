//! Whether the bot leads or follows, and so where it is going.

use pentacade_core::{Player, Seat};

use super::{Sight, cheapest, errands};
use crate::ground::Stance;
use crate::{Activity, Hero, Phase, Prop, PropKind, Rules, Vector};

/// A companion takes a door once its friends have all stood still for this many ticks, times its
/// seat counted from 1. The rules do not say which of the other seats are bots too.
const LONG_WAIT: u32 = 30 * 60;
/// It keeps within this distance of the first hero, and comes this near when it does not.
const LEASH: f32 = 170.0;
const HEEL: f32 = 100.0;
/// How wide a berth it gives to what it should not use.
const BERTH: f32 = 20.0;

#[derive(Clone)]
pub(super) struct Company {
    player: Player,
    /// Whether doors and coins are its own affair.
    is_leader: bool,
    idle_ticks: u32,
    /// The room in which it has given up waiting.
    leaving: Option<u32>,
}

impl Company {
    pub(super) fn new(rules: &Rules, player: Player) -> Self {
        let has_people = rules.seats().iter().skip(1).any(|&seat| seat == Seat::Person);
        let is_leader = player == Player::ONE && !has_people;
        Self { player, is_leader, idle_ticks: 0, leaving: None }
    }

    /// Where the hero whom it follows is.
    pub(super) fn leader(&self, sight: Sight) -> Option<Vector> {
        (self.player != Player::ONE).then_some(sight.scene.hero.position)
    }

    /// `post` is where it would fight from.
    pub(super) fn goal(&mut self, sight: Sight, post: Option<Vector>) -> Vector {
        let (scene, here) = (sight.scene, sight.hero.body.position);
        let is_still = |friend: &Hero| {
            friend.body.activity == Activity::Idle
                && friend.body.position.distance(friend.body.previous) < 1.0
        };
        let is_safe = scene.phase == Phase::Cleared;
        self.idle_ticks =
            if is_safe && sight.friends().all(is_still) { self.idle_ticks + 1 } else { 0 };
        if self.idle_ticks > LONG_WAIT * (self.player.index() as u32 + 1) {
            self.leaving = Some(scene.wave);
        }

        let fallen = sight.friends().filter(|friend| friend.raising.is_some());
        if let Some(friend) = cheapest(fallen, |friend| friend.body.position.distance(here)) {
            let is_near = friend.body.position.distance(here) < friend.raise_within * 0.7;
            return if is_near { here } else { friend.body.position };
        }
        match (&scene.quest, post) {
            (_, Some(post)) => post,
            (Some(quest), _) if is_safe && (self.is_leader || self.leaving == Some(scene.wave)) => {
                errands::next(sight, quest, self.is_leader)
            }
            (Some(quest), _) if is_safe || self.player != Player::ONE => {
                wait(sight, &quest.props, self.leader(sight))
            }
            (Some(quest), _) => quest.prize,
            (None, _) => {
                self.leader(sight).map_or(scene.floor.start, |it| wait(sight, &[], Some(it)))
            }
        }
    }
}

/// A place near the leader, at which it would use no door and buy no ware.
fn wait(sight: Sight, props: &[Prop], leader: Option<Vector>) -> Vector {
    let (body, ground) = (&sight.hero.body, &sight.scene.ground);
    let is_fit = |at: &Vector, berth: f32| {
        props.iter().all(|prop| {
            !matches!(prop.kind, PropKind::Door { .. } | PropKind::Ware { .. })
                || prop.position.distance(*at) > prop.radius + berth
        })
    };
    let centre = leader.unwrap_or(body.position);
    if centre.distance(body.position) < LEASH && is_fit(&body.position, BERTH / 2.0) {
        return body.position;
    }
    let around = (0..8).map(|step| centre + Vector::RIGHT.turned(step as f32 * 45.0) * HEEL);
    let places = around.filter_map(|at| ground.settle(at, body.radius, Stance::OnFoot));
    cheapest(places.filter(|at| is_fit(at, BERTH)), |at| at.distance(body.position))
        .unwrap_or(ground.floor.start)
}
