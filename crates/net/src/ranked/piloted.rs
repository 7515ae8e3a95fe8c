//! A ranked run that a bot or a script plays.

use std::time::Duration;

use pentacade_catalog::{Catalog, World};
use pentacade_core::{InputError, Player};

use super::Reporter;
use crate::Sitter;
use crate::feed::{Feed, Meter};
use crate::live::Moment;
use crate::protocol::{Act, ClientMessage, Deal};

/// Plays a deal at its real pace, and within its limits.
pub struct PilotedRun {
    world: Box<dyn World>,
    feed: Feed,
    reporter: Reporter,
}

impl PilotedRun {
    /// It begins now.
    pub fn new(catalog: &Catalog, deal: &Deal, sitter: &Sitter) -> Result<Self, InputError> {
        let world = deal.world(catalog)?;
        let pilot = sitter.pilot(&*world, Player::ONE, deal.seed)?;
        let feed = Feed::new(pilot, Meter::new(deal.limits, world.tick_rate()));
        let mut reporter = Reporter::default();
        reporter.go();
        Ok(Self { world, feed, reporter })
    }

    /// Plays until `elapsed` since it began, and returns what the server must hear of that.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<ClientMessage> {
        let (due, mut acts) = (Moment::after(elapsed, self.world.tick_rate()).tick, Vec::new());
        while self.world.tick() < due && !self.world.is_at_end() {
            acts.clear();
            self.feed.take_tick(self.world.tick(), Some(&*self.world), |act| acts.push(act));
            for act in &acts {
                if let Act::Tune(json) = act {
                    self.reporter.tune(&*self.world, json.clone());
                }
            }
            self.world.play(&mut acts.iter().map(|act| (Player::ONE, act.as_move())), u64::MAX);
            if self.world.is_at_end() {
                self.reporter.finish(&*self.world);
            }
        }
        self.reporter.follow(&*self.world);
        self.reporter.take_messages()
    }

    /// The run.
    pub fn world(&self) -> &dyn World {
        &*self.world
    }
}
