//! What a player can see of a drop, once told.

use pentacade_core::review::{Spot, Why};

use super::Move;
use super::outcome::Outcome;
use super::safety::headroom;
use crate::bot::judge::{cover, obstruction};
use crate::pile::Pile;
use crate::{Body, Rules};

/// A fruit is buried once bigger ones hide this much more of its width than they need have.
const BURIED: f32 = 0.35;
/// What burying a fruit costs beyond the judge's count, in the unit of trouble. The judge looks at a
/// pile alone, and makes little of a fruit that was in reach a moment ago.
const BURYING: f32 = 0.05;
/// A fruit is small beside one that is this many tiers bigger.
const SMALL_TIERS: usize = 2;
/// A way is open while no more than this share of it is blocked.
const OPEN: f32 = 0.4;
/// A pile is at the line with less than this share of the height left.
const AT_LINE: f32 = 0.12;
/// Twins are a pair within this many radii of each other.
const PAIR_RADII: f32 = 3.0;
/// The least chain that is praised.
const GOOD_CHAIN: u32 = 3;

/// How the played drop differs from the better one.
pub(super) struct Fault {
    pub(super) played: Why,
    pub(super) better: Why,
    pub(super) harm: Vec<Spot>,
}

/// The plainest thing that `played` did wrong and `better` did not, if there is one.
pub(super) fn fault(
    made: &Move,
    played: &Outcome,
    better: &Outcome,
    rules: &Rules,
) -> Option<Fault> {
    let fault = |name, harm: Vec<Spot>, otherwise| {
        let better = (better.merges > played.merges).then(|| match better.chain {
            0 | 1 => Why::new("better-merges"),
            chain => Why::counted("better-chain", chain),
        });
        let played = Why::counted(name, harm.len() as u32);
        Some(Fault { played, better: better.unwrap_or(Why::new(otherwise)), harm })
    };
    // The fruit that `measure` finds worse off, by `least`, after the played drop alone.
    let spoilt = |measure: fn(&Body, &Pile) -> f32, least: f32| -> Vec<Spot> {
        let is_spoilt = |body: &&Body| {
            let of = |pile: &Pile| pile.body(body.id).map_or(0.0, |it| measure(it, pile));
            of(&played.pile) >= of(&better.pile).max(of(&made.pile)) + least
        };
        made.pile.fruit().iter().filter(is_spoilt).map(disc).collect()
    };

    let [room, better_room] = [played, better].map(|it| headroom(&it.pile.bodies, rules));
    if room < AT_LINE && better_room > room + AT_LINE / 3.0 || room < 0.0 && better_room > 0.0 {
        return fault("piles-to-line", Vec::new(), "stays-low");
    }
    if better.merges > played.merges {
        let is_left = |body: &&Body| {
            better.pile.body(body.id).is_none() && played.pile.body(body.id).is_some()
        };
        let name = if played.merges > 0 { "misses-chain" } else { "misses-merge" };
        return fault(
            name,
            made.pile.fruit().iter().filter(is_left).map(disc).collect(),
            "better-merges",
        );
    }
    let buried = spoilt(burial, BURIED);
    if !buried.is_empty() {
        return fault("buries-fruit", buried, "keeps-open");
    }
    let parted = spoilt(|body, pile| f32::from(!is_paired(body, pile)), 1.0);
    if parted.len() >= 2 {
        return fault("parts-pair", parted, "keeps-pair");
    }

    let (rest, better_rest) = (played.pile.body(played.heir?)?, better.pile.body(better.heir?)?);
    let worse_by = |measure: fn(&Body, &Pile) -> f32| {
        measure(rest, &played.pile) - measure(better_rest, &better.pile)
    };
    if worse_by(burial) >= BURIED {
        fault("falls-in-gap", Vec::new(), "stays-in-reach")
    } else if worse_by(gap_to_kin) > rest.radius {
        fault("strands-fruit", Vec::new(), "joins-kin")
    } else if rest.position.y > better_rest.position.y + rest.radius {
        fault("piles-high", Vec::new(), "stays-low")
    } else {
        None
    }
}

/// The cost of the small fruit that `made` found in reach, and that are buried in `after`.
pub(super) fn burying_cost(made: &Move, after: &Pile) -> f32 {
    let is_buried = |body: &&Body| {
        let now = after.body(body.id).map_or(0.0, |it| burial(it, after));
        now >= burial(body, &made.pile) + BURIED
    };
    let small =
        made.pile.bodies.iter().filter(|it| it.tier.index() + SMALL_TIERS <= made.held.index());
    BURYING * small.filter(is_buried).count() as f32
}

/// What is worth praising in a drop, if anything is.
pub(super) fn praise(outcome: &Outcome, rules: &Rules) -> Option<Why> {
    let is_big = 3 * (outcome.last_pair?.index() + 1) >= 2 * rules.tiers.len();
    if outcome.chain >= GOOD_CHAIN {
        merging(outcome)
    } else {
        is_big.then_some(Why::new("big-merge"))
    }
}

/// The merges that a drop made, if it made any.
pub(super) fn merging(outcome: &Outcome) -> Option<Why> {
    match (outcome.chain, outcome.merges) {
        (_, 0) => None,
        (0 | 1, _) => Some(Why::new("merges")),
        (chain, _) => Some(Why::counted("chain", chain)),
    }
}

pub(super) fn disc(body: &Body) -> Spot {
    Spot::Disc { centre: body.position.into(), radius: body.radius }
}

/// The share of its width that bigger fruit hide from above.
fn burial(body: &Body, pile: &Pile) -> f32 {
    let is_over = |other: &&Body| {
        other.tier > body.tier && other.position.y > body.position.y && !other.is_falling()
    };
    pile.bodies.iter().filter(is_over).map(|other| cover(body, other)).sum::<f32>().min(1.0)
}

/// Whether a twin is near, with little in the way.
fn is_paired(body: &Body, pile: &Pile) -> bool {
    pile.bodies.iter().filter(|other| other.tier == body.tier && other.id != body.id).any(|twin| {
        body.gap_to(twin) < PAIR_RADII * body.radius && obstruction(body, twin, &pile.bodies) < OPEN
    })
}

/// The gap to the nearest twin, or fruit of the size that it will become.
fn gap_to_kin(body: &Body, pile: &Pile) -> f32 {
    let is_kin = |other: &&Body| {
        let step = other.tier.index().checked_sub(body.tier.index());
        other.id != body.id && matches!(step, Some(0 | 1))
    };
    pile.bodies.iter().filter(is_kin).map(|other| body.gap_to(other)).fold(f32::MAX, f32::min)
}
