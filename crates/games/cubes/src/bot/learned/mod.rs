//! A learned judge of stacks, for the `basic` set in the smallest well, where counts lose soonest.
//!
//! A stack's risk is the chance of losing from it with the best play, a later loss counting less.

mod model;
mod network;
pub(super) mod training;

use std::sync::LazyLock;

use self::model::{Moves, SIZE, Stack};
use self::network::{Network, Weights, risk_of};
use super::evaluate::Cost;
use crate::{PieceSet, Shape, Well};

/// The file is what the example `train` writes.
static JUDGE: LazyLock<Judge> =
    LazyLock::new(|| Judge::new(&Weights::from_bytes(include_bytes!("weights.bin"))));

/// The cost of a certain loss, which is less than that of a loss that has happened.
const CERTAIN: f32 = (1_u32 << 31) as f32;

#[derive(Debug)]
pub(super) struct Judge {
    set: PieceSet,
    pieces: Vec<Moves>,
    network: Network,
}

impl Judge {
    fn new(weights: &Weights) -> Self {
        let set = PieceSet::built_in_for("basic", &Well::new(SIZE)).expect("it is built in");
        Self { pieces: Moves::of_each(&set), set, network: Network::new(weights) }
    }

    /// The judge, if this is the game that it learned.
    pub(super) fn of(well: &Well, set: &PieceSet) -> Option<&'static Self> {
        let is_its_well = well.size() == SIZE && well.open() == Well::new(SIZE).open();
        let judge = is_its_well.then(|| &*JUDGE)?;
        let [own, other] = [&judge.set, set].map(|set| set.shapes().iter().map(Shape::cubes));
        own.eq(other).then_some(judge)
    }

    pub(super) fn cost(&self, well: &Well) -> Cost {
        (risk_of(self.network.danger(Stack::of(well))) * CERTAIN) as Cost
    }

    /// The sum, over the set, of the cost once that piece has been put in its best place.
    pub(super) fn cost_after_any_piece(&self, well: &Well) -> Cost {
        let (stack, mut spare) = (Stack::of(well), Vec::new());
        let risk = |piece| self.best(piece, stack, &mut spare).map_or(1.0, |(_, risk)| risk);
        (self.pieces.iter().map(risk).sum::<f32>() * CERTAIN) as Cost
    }

    /// The safest stack that `piece` can make, and its risk. `spare` saves allocating.
    fn best(&self, piece: &Moves, stack: Stack, spare: &mut Vec<Stack>) -> Option<(Stack, f32)> {
        piece.outcomes(stack, spare);
        let judged = spare.iter().map(|&after| (after, self.network.danger(after)));
        let (after, danger) = judged.min_by(|one, other| one.1.total_cmp(&other.1))?;
        Some((after, risk_of(danger)))
    }
}

#[cfg(test)]
mod tests {
    use pentacade_core::{Game, Seed, Setup};

    use super::*;
    use crate::Cubes;

    #[test]
    fn it_judges_only_the_game_that_it_learned() {
        let is_judged = |keys: &str| {
            let rules = Setup::<Cubes>::parse("tight", keys).unwrap().rules;
            let game = Cubes::start(&rules, Seed(0)).unwrap();
            Judge::of(game.well(), game.piece_set()).is_some()
        };
        assert!(is_judged("height = 6"));
        assert!(!is_judged("height = 7"));
        assert!(!is_judged("height = 6\npieces = 'flat'"));
        assert!(!is_judged("height = 6\nfloor = \"###\\n###\\n##.\""));
    }
}
