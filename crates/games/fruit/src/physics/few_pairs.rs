//! The near pairs of a small pile. Trying them all gives them in order, so nothing is sorted.

use wide::{CmpLt, f32x4};

use super::broad_phase::{Circle, Pair};

/// Each fruit has a bit in a word.
const MAX_FRUIT: usize = u64::BITS as usize;

/// Four circles.
#[derive(Clone, Copy, Default)]
struct Four {
    left: f32x4,
    x: f32x4,
    y: f32x4,
    radius: f32x4,
}

#[derive(Clone)]
pub(super) struct FewPairs([Four; MAX_FRUIT / 4]);

impl FewPairs {
    pub(super) fn new() -> Self {
        Self([Four::default(); _])
    }

    /// Fills `pairs` and returns true, unless there are too many circles or over `most` pairs.
    pub(super) fn list(&mut self, circles: &[Circle], most: usize, pairs: &mut Vec<Pair>) -> bool {
        if circles.len() > MAX_FRUIT {
            return false;
        }
        let fours = &mut self.0[..circles.len().div_ceil(4)];
        for (four, circles) in fours.iter_mut().zip(circles.chunks(4)) {
            // A lane with no circle starts beyond them all.
            let mut rows = [f32x4::new([f32::MAX, 0.0, 0.0, 0.0]); 4];
            for (row, circle) in rows.iter_mut().zip(circles) {
                *row = [circle.left, circle.centre.x, circle.centre.y, circle.radius].into();
            }
            let [left, x, y, radius] = f32x4::transpose(rows);
            *four = Four { left, x, y, radius };
        }

        pairs.clear();
        for (index, circle) in circles.iter().enumerate() {
            let later = fours[index / 4..].iter().rev();
            let near = later.fold(0, |near, four| near << 4 | four.overlapping(circle));
            let mut newer = near >> (index % 4 + 1);
            while newer != 0 {
                if pairs.len() == most {
                    return false;
                }
                pairs.push(Pair::new(
                    index as u16,
                    index as u16 + 1 + newer.trailing_zeros() as u16,
                ));
                newer &= newer - 1;
            }
        }
        true
    }
}

impl Four {
    /// A bit for each that overlaps `circle`. The edges are tried too, to round as the sweep does.
    #[inline]
    fn overlapping(&self, circle: &Circle) -> u64 {
        let (x, y) = (self.x - circle.centre.x, self.y - circle.centre.y);
        let reach = self.radius + circle.radius;
        let edges_cross = self.left.cmp_lt(f32x4::splat(circle.centre.x + circle.radius))
            & f32x4::splat(circle.left).cmp_lt(self.x + self.radius);
        ((x * x + y * y).cmp_lt(reach * reach) & edges_cross).move_mask() as u64
    }
}
