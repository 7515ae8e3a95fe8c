//! From a move's trials to its grade.

use pentacade_core::review::{Grade, Judgement, Line, Safety, Spot, Why};

use super::lab::Lab;
use super::outcome::{Need, Outcome};
use super::reasons::{self, disc};
use super::study::Study;
use super::{Move, safety};
use crate::Rules;
use crate::bot::MAX_SEARCHED_FRUIT;

/// How much more than the better drop a slip costs, in fruit of the usual size.
const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.5;
/// In a jar less safe than this, drops scatter more, so it takes more to be sure of a blunder.
const ROOMY: Safety = Safety(70);
const CROWDED_BLUNDER: f32 = 1.2;
/// Likewise a difference that is not worth a trial, and how far a guess may be too gloomy.
const TRIFLE: f32 = 0.05;
const DOUBT: f32 = 0.3;
/// The share that is forgiven of what the next fruit can put right. A blunder is beyond it.
const FORGIVEN: f32 = 1.0 / 3.0;
/// The difference, likewise, that has half of the greatest weight.
const HALF_WEIGHT: f32 = 1.5;

/// Judges `made`, or says what it needs first.
pub(super) fn judge(made: &Move, lab: &Lab, rules: &Rules) -> Result<Judgement, Need> {
    let judgement = |grade, gain: f32, played| Judgement {
        tick: made.began,
        shown: made.shown,
        grade,
        weight: (100.0 * gain.max(0.0) / (gain.max(0.0) + HALF_WEIGHT)) as u8,
        played,
        harm: Vec::new(),
        better: None,
    };
    if made.pile.bodies.len() > MAX_SEARCHED_FRUIT {
        let radius = rules.radius(made.held);
        let centre = made.pile.first_touch(rules, made.x, radius).centre;
        let (why, safety) = (Why::new("lands"), safety::of(&made.pile.bodies, rules));
        let spots = vec![Spot::Disc { centre, radius }];
        return Ok(judgement(Grade::Fine, 0.0, Line { why, safety, spots }));
    }
    let line = |why, outcome: &Outcome| Line {
        why,
        safety: safety::of(&outcome.pile.bodies, rules),
        spots: vec![disc(&outcome.fruit)],
    };

    let unit = usual_fruit(rules);
    let study = Study { made, lab, rules, trifle: TRIFLE * unit };
    let played = study.played()?;
    // What no player could see is no slip.
    let fault_beside = |other: &Outcome| {
        reasons::fault(made, played, other, rules).filter(|_| other.trouble < played.trouble)
    };
    let mut survey = study.survey(played.trouble + DOUBT * unit)?;
    let limit = played.cost - MISTAKE * unit;
    survey.retain(|other| other.cost < limit && fault_beside(other).is_some());
    let mut loss = 0.0;
    if let Some(better) = study.best_under(limit, &survey)? {
        // Nor is bad luck.
        loss = (study.at_best(played)?.cost - better.cost) / unit;
        if loss >= MISTAKE
            && let Some(fault) = fault_beside(better)
        {
            let par = study.after_next(better)?;
            let lasting = (study.after_next(played)?.trouble - par.trouble) / unit;
            let lasting = lasting.clamp(-loss, loss);
            loss -= FORGIVEN * (loss - lasting);
            if loss >= MISTAKE {
                let is_roomy = safety::of(&made.pile.bodies, rules) >= ROOMY;
                let least = if is_roomy { BLUNDER } else { CROWDED_BLUNDER };
                let is_blunder = lasting >= least && !study.can_mend(played, par, least * unit)?;
                let grade = if is_blunder { Grade::Blunder } else { Grade::Mistake };
                // Rounded up, so that a lead of less than a point still shows.
                let safety = Safety(safety::exactly(&better.pile.bodies, rules).ceil() as u8);
                let better = Some(Line { safety, ..line(fault.better, better) });
                let slip = judgement(grade, loss, line(fault.played, played));
                return Ok(Judgement { harm: fault.harm, better, ..slip });
            }
        }
    }
    Ok(match reasons::praise(played, rules) {
        Some(why) => {
            let gain = (study.middling()? - played.trouble) / unit;
            judgement(Grade::Good, gain, line(why, played))
        }
        None => {
            let why = reasons::merging(played).unwrap_or(Why::new("lands"));
            judgement(Grade::Fine, loss.min(MISTAKE), line(why, played))
        }
    })
}

/// The mean radius of the fruit dealt, in the unit of trouble.
fn usual_fruit(rules: &Rules) -> f32 {
    let weights = rules.drop_weights.iter().map(|&weight| f32::from(weight));
    let radii = weights.clone().zip(&rules.tiers).map(|(weight, tier)| weight * tier.radius);
    radii.sum::<f32>() / weights.sum::<f32>() / rules.biggest_radius()
}
