//! How much each trait of a fruit matters.
//!
//! The numbers are two parts a least-squares fit and one part a plain guess. The fit foretells how
//! much fruit lies in the jar over the next 25 drops or so, in games of `orchard` played looking
//! one drop ahead. Traits overlap, so a row means little alone. `./bench fit fruit` makes such a fit.

use super::traits::TRAITS;

/// The columns run evenly from the smallest tier to the biggest.
pub(crate) const SIZES: usize = 4;

/// The trouble that a fruit makes, for each unit of its radius, by…
#[rustfmt::skip]
pub(crate) const WEIGHTS: [[f32; SIZES]; TRAITS] = [
    [ 0.54,  0.55,  0.68,  0.72], // being in the jar
    [ 0.41,  0.47,  0.36,  0.34], // lying under a bigger fruit
    [ 0.14,  0.16,  0.06,  0.07], // lying under more of them
    [-0.08,  0.08, -0.05, -0.03], // lying under smaller fruit
    [ 0.03,  0.03, -0.04,  0.03], // being beside fruit three or more tiers bigger
    [ 0.04,  0.06,  0.01,  0.05], // having a twin
    [-0.21, -0.13, -0.12, -0.12], //   that is near
    [-0.09, -0.14, -0.17, -0.21], //   that is far
    [ 0.06,  0.02,  0.05,  0.10], //   with others in the way
    [ 0.01, -0.01, -0.12, -0.07], // there being a fruit of the next tier
    [-0.15, -0.24, -0.10,  0.18], //   that is near
    [-0.14, -0.13,  0.00, -0.08], //   that is far
    [ 0.09,  0.09,  0.13, -0.03], //   with others in the way
    [-0.03,  0.01,  0.08,  0.08], //   that is higher
    [ 0.02, -0.12, -0.04,  0.18], // being near a fruit two tiers bigger
    [-0.14,  0.11,  0.47,  0.77], // being high
    [ 0.27,  0.14,  0.19,  0.42], // being away from the left wall
    [-0.14, -0.21,  0.14,  0.76], // being away from both walls
    [ 1.16,  0.63,  0.66,  0.44], // being near the line
];
