//! Goes from piece to piece, and makes room for stings.

use crate::piece::source;
use crate::{Ending, Performance, Piece};

const CROSSFADE_SECONDS: f32 = 1.0;
/// The share of its level that the music keeps under a sting.
const DUCKED: f32 = 0.15;
const DUCK_SECONDS: f32 = 0.08;
const RECOVERY_SECONDS: f32 = 1.5;
/// The samples that are mixed at a time, on the stack.
const SLICE: usize = 256;

/// All the music of a front end. It is silent until it is told what to play.
#[derive(Clone, Debug)]
pub struct Jukebox {
    rate: u32,
    /// The last is fading in or playing, and any others are fading out.
    decks: Vec<Deck>,
    sting: Option<Performance>,
    /// From 0 to 1.
    ducking: f32,
}

#[derive(Clone, Debug)]
struct Deck {
    name: &'static str,
    performance: Performance,
    /// From 0 to 1.
    fade: f32,
}

impl Jukebox {
    /// For a device that takes `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self { rate, decks: Vec::new(), sting: None, ducking: 0.0 }
    }

    /// Fades to the [built-in piece](Piece::built_in) called `name`, unless that is playing, and
    /// towards a `danger` from 0 to 1.
    pub fn play(&mut self, name: &str, danger: f32) {
        let (name, _) = source(name);
        let mut deck = match self.decks.iter().position(|deck| deck.name == name) {
            Some(index) => self.decks.remove(index),
            None => {
                let performance = Performance::new(Piece::built_in(name), self.rate, danger);
                Deck { name, performance, fade: 0.0 }
            }
        };
        deck.performance.set_danger(danger);
        self.decks.push(deck);
    }

    /// Plays the present piece's sting over it, unless a sting is sounding already.
    pub fn sting(&mut self, ending: Ending) {
        if let (None, Some(deck)) = (&self.sting, self.decks.last()) {
            let piece = deck.performance.piece.clone();
            self.sting = Some(Performance::sting(piece, self.rate, ending));
        }
    }

    /// Writes the next samples.
    pub fn fill(&mut self, block: &mut [f32]) {
        block.chunks_mut(SLICE).for_each(|slice| self.fill_slice(slice));
    }

    pub(crate) fn rate(&self) -> u32 {
        self.rate
    }

    fn fill_slice(&mut self, mix: &mut [f32]) {
        let (own, tick) = (&mut [0.0; SLICE][..mix.len()], 1.0 / self.rate as f32);
        mix.fill(0.0);
        let mut left = self.decks.len();
        self.decks.retain_mut(|deck| {
            left -= 1;
            let change = if left == 0 { tick } else { -tick } / CROSSFADE_SECONDS;
            deck.performance.fill(own);
            for (mixed, own) in mix.iter_mut().zip(&*own) {
                deck.fade = (deck.fade + change).clamp(0.0, 1.0);
                // Near a quarter of a sine, so that two pieces together keep their loudness.
                *mixed += own * deck.fade * (2.0 - deck.fade);
            }
            deck.fade > 0.0
        });

        let is_ducking = self.sting.as_ref().is_some_and(|sting| !sting.is_past_its_bars());
        let change = if is_ducking { tick / DUCK_SECONDS } else { -tick / RECOVERY_SECONDS };
        own.fill(0.0);
        self.sting.iter_mut().for_each(|sting| sting.fill(own));
        self.sting.take_if(|sting| sting.is_over());
        for (mixed, sting) in mix.iter_mut().zip(&*own) {
            self.ducking = (self.ducking + change).clamp(0.0, 1.0);
            *mixed = *mixed * (1.0 - (1.0 - DUCKED) * self.ducking) + sting;
        }
    }
}
