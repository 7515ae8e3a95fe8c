//! What lies round each fruit.

use crate::Body;
use crate::bot::judge::cover;

/// Fruit count as touching less and less up to this gap.
const TOUCH: f32 = 12.0;

/// Another fruit, by its place in the list.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    pub(super) index: usize,
    pub(super) gap: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Neighbours {
    /// The nearest of the tier below, of its own, and of the next two.
    pub(super) kin: [Option<Nearest>; 4],
    /// How many times over its width is hidden by bigger fruit, and by smaller.
    pub(super) under_bigger: f32,
    pub(super) under_smaller: f32,
    /// How many it touches that are three or more tiers bigger, and as many smaller.
    pub(super) beside_giants: f32,
    pub(super) beside_dwarfs: f32,
    /// How squarely bigger fruit rest on it.
    pub(super) pinned: f32,
}

impl Neighbours {
    /// Lists those of each of `bodies`, which are in order of tier.
    pub(super) fn list(bodies: &[Body], all: &mut Vec<Self>) {
        all.clear();
        all.resize(bodies.len(), Self::default());
        for (index, big) in bodies.iter().enumerate() {
            let (earlier, rest) = all.split_at_mut(index);
            let of_big = &mut rest[0];
            for (other, (small, of_small)) in bodies.iter().zip(earlier).enumerate() {
                let (offset, radii) = (big.position - small.position, big.radius + small.radius);
                let gap = (offset.length() - radii).max(0.0);
                let (touch, step) =
                    ((1.0 - gap / TOUCH).max(0.0), big.tier.index() - small.tier.index());
                if step < 3 {
                    of_small.notice(1 + step, Nearest { index, gap });
                } else {
                    of_small.beside_giants += touch;
                    of_big.beside_dwarfs += touch;
                }
                if step < 2 {
                    of_big.notice(1 - step, Nearest { index: other, gap });
                }
                if step > 0 {
                    let big_is_above = f32::from(offset.y > 0.0);
                    of_small.under_bigger += big_is_above * cover(small, big);
                    of_small.pinned += big_is_above * touch * offset.y / radii;
                    of_big.under_smaller += (1.0 - big_is_above) * cover(big, small);
                }
            }
        }
    }

    fn notice(&mut self, kin: usize, other: Nearest) {
        if self.kin[kin].is_none_or(|nearest| other.gap < nearest.gap) {
            self.kin[kin] = Some(other);
        }
    }
}
