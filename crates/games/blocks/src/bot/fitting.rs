//! What `./bench fit blocks` needs to fit the strongest bot's weights.

use std::collections::VecDeque;

use pentacade_core::{Player, Rng, Seed};

use super::champion::Champion;
use super::champion::weights::WEIGHTS;
use crate::Situation;
use crate::field::{Field, WIDTH};
use crate::randomizer::{Draws, Randomizer};

/// Narrow, so that many pieces can be played.
const SEARCH_WIDTH: usize = 12;
const PIECES_IN_VIEW: usize = 6;
/// The attacks of a strong rival, one of which comes with this percentage of its pieces.
const ATTACKS: [u32; 12] = [1, 1, 1, 2, 2, 3, 4, 5, 5, 5, 5, 7];
const ATTACKING_PIECES: u32 = 24;
/// An attack can rise from the second piece after it was sent.
const DELAY_PIECES: u32 = 2;
const GARBAGE_CAP: u32 = 8;
/// In rows of attack. Losses are few, so a high stack is charged for as well: it is less a matter of luck.
const LOSS: f64 = 30.0;
const RISK: f64 = 0.02;
const RISKY_HEIGHT: u32 = 12;

/// Each trait's name and present weight.
pub fn weights() -> Vec<(String, i32)> {
    WEIGHTS.iter().map(|&(what, weight)| (format!("Trait::{what:?}"), weight)).collect()
}

struct Attack {
    rows: u32,
    hole: usize,
    due: u32,
}

/// The attack a piece that these weights make under fire, less what their risks and losses cost.
pub fn merit(weights: &[i32], seed: Seed, pieces: u32) -> f64 {
    let mut champion = Champion::FITTED;
    WEIGHTS.iter().zip(weights).for_each(|(&(what, _), &it)| champion.0[what as usize] = it);
    let mut draws = Draws::new(Randomizer::Bag7, Rng::new(seed, "pieces", Player::ONE));
    let mut rival = Rng::new(seed, "rival", Player::ONE);
    let (mut well, mut attacks, mut merit) = (Situation::default(), VecDeque::new(), 0.0);
    for piece in 0..pieces {
        well.queue.resize_with(PIECES_IN_VIEW, || draws.next());
        if rival.below(100) < ATTACKING_PIECES {
            let rows = ATTACKS[rival.below(ATTACKS.len() as u32) as usize];
            let hole = rival.below(WIDTH as u32) as usize;
            attacks.push_back(Attack { rows, hole, due: piece + DELAY_PIECES - 1 });
        }
        let incoming = attacks.iter().map(|attack| attack.rows).sum();
        let landing = well.choose(champion, SEARCH_WIDTH, incoming);
        let Some(sent) = landing.and_then(|landing| well.play(landing)) else {
            (well, attacks) = (Situation { queue: well.queue, ..Default::default() }, [].into());
            merit -= LOSS;
            continue;
        };
        (0..sent).for_each(|_| _ = take_row(&mut attacks, u32::MAX));
        for _ in 0..if well.clears_in_a_row == 0 { GARBAGE_CAP } else { 0 } {
            let Some(hole) = take_row(&mut attacks, piece) else { break };
            (0..WIDTH).for_each(|x| well.columns[x] = well.columns[x] << 1 | u64::from(x != hole));
        }
        let excess = Field(well.columns).height().saturating_sub(RISKY_HEIGHT);
        merit += f64::from(sent) - RISK * f64::from(excess * excess);
    }
    merit / f64::from(pieces)
}

/// The hole of the next row that is due by `piece`.
fn take_row(attacks: &mut VecDeque<Attack>, piece: u32) -> Option<usize> {
    let attack = attacks.front_mut().filter(|attack| attack.due <= piece)?;
    let hole = attack.hole;
    attack.rows -= 1;
    attacks.pop_front_if(|attack| attack.rows == 0);
    Some(hole)
}
