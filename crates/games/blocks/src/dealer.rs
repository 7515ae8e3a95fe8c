//! The order in which pieces come.

use std::collections::VecDeque;
use std::sync::Arc;

use pentacade_core::{Hasher, Player, Rng, Seed};

use crate::randomizer::Draws;
use crate::rules::Style;
use crate::{Colour, Piece, Rules, Shape};

/// Deals a setup's own pieces, then random ones.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    style: Style,
    first: Arc<[Shape]>,
    first_dealt: usize,
    shapes: Draws,
    colours: Rng,
    previews: VecDeque<Piece>,
}

impl Dealer {
    pub(crate) fn new(rules: &Rules, first: Arc<[Shape]>, seed: Seed) -> Self {
        // Every well draws from the first player's streams, so rivals get the same pieces.
        let mut dealer = Self {
            style: rules.style,
            first,
            first_dealt: 0,
            shapes: Draws::new(rules.randomizer(), Rng::new(seed, "pieces", Player::ONE)),
            colours: Rng::new(seed, "colours", Player::ONE),
            previews: VecDeque::new(),
        };
        dealer.previews = (0..rules.previews()).map(|_| dealer.draw()).collect();
        dealer
    }

    pub(crate) fn previews(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.previews.iter().copied()
    }

    /// The setup's own pieces that are not yet among the previews.
    pub(crate) fn typed_to_come(&self) -> &[Shape] {
        &self.first[self.first_dealt..]
    }

    /// The shapes that may follow the previews, which anyone who has counted knows.
    pub(crate) fn bag(&self) -> Option<Vec<Shape>> {
        self.shapes.left_of_seven().filter(|_| self.first.is_empty())
    }

    pub(crate) fn deal(&mut self) -> Piece {
        let drawn = self.draw();
        self.previews.push_back(drawn);
        self.previews.pop_front().unwrap_or(drawn)
    }

    pub(crate) fn hash(&self, hasher: &mut Hasher) {
        hasher.count(self.first_dealt);
        self.shapes.hash(hasher);
        hasher.rng(&self.colours);
        for piece in self.previews() {
            hasher.u8(piece.code());
        }
    }

    fn draw(&mut self) -> Piece {
        let is_classic = self.style == Style::Classic;
        let colour = is_classic.then(|| Colour(self.colours.below(Colour::COUNT as u32) as u8));
        Piece { shape: self.draw_shape(), colour }
    }

    fn draw_shape(&mut self) -> Shape {
        if let Some(&shape) = self.first.get(self.first_dealt) {
            self.first_dealt += 1;
            return shape;
        }
        self.shapes.next()
    }
}
