//! Only what is near a head can be seen. A meal makes the light flare, for a glimpse of the next.

use pentacade_core::Player;

use super::{Hooks, Twist};
use crate::field::Field;
use crate::scene::Scene;
use crate::{Cell, Serpent};

const RADIUS: u32 = 4;
/// What a flare adds to the radius. It loses a cell with each step.
const FLARE: u32 = 7;

pub(super) struct Dark;

impl Hooks for Dark {
    fn open(&self, field: &mut Field) {
        field.serpents.iter_mut().for_each(|serpent| serpent.counters.flare = FLARE);
    }

    fn stepped(&self, scene: &mut Scene) {
        for serpent in &mut scene.field.serpents {
            serpent.counters.flare = serpent.counters.flare.saturating_sub(1);
        }
    }

    fn ate(&self, scene: &mut Scene, player: Player) {
        scene.field.serpents[player.index()].counters.flare = FLARE;
    }
}

pub(crate) fn radius(serpent: &Serpent) -> u32 {
    RADIUS + serpent.counters.flare
}

/// Everyone sees by every light, as they may share a screen. With none left, the dark lifts.
pub(crate) fn is_lit(field: &Field, cell: Cell) -> bool {
    let lights = |(_, serpent): (Player, &Serpent)| {
        let [x, y] = field.board.gaps(serpent.head(), cell).map(u64::from);
        x * x + y * y <= u64::from(radius(serpent)).pow(2)
    };
    !field.twists.has(Twist::Dark) || field.living().next().is_none() || field.living().any(lights)
}
