//! The order in which pieces come.

use std::sync::Arc;

use pentacade_core::{Hasher, Player, Rng, Seed};

use crate::randomizer::Draws;
use crate::rules::{MAX_PREVIEWS, Style};
use crate::{Colour, Piece, Rules, Shape};

/// Deals a setup's own pieces, then random ones.
#[derive(Clone, Debug)]
pub(crate) struct Dealer {
    style: Style,
    first: Arc<[Shape]>,
    first_dealt: usize,
    shapes: Draws,
    colours: Rng,
    /// It begins with so many `previews`.
    line: [Piece; MAX_PREVIEWS as usize],
    previews: usize,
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
            line: [Piece { shape: Shape::I, colour: None }; _],
            previews: rules.previews().into(),
        };
        (0..dealer.previews).for_each(|place| dealer.line[place] = dealer.draw());
        dealer
    }

    pub(crate) fn previews(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.line[..self.previews].iter().copied()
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
        let Some(last) = self.previews.checked_sub(1) else { return self.draw() };
        let dealt = self.line[0];
        self.line.copy_within(1.., 0);
        self.line[last] = self.draw();
        dealt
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
