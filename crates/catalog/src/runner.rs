//! Runs with nobody at the controls.

use pentacade_core::replay::{MAX_HOURS, Provenance};
use pentacade_core::{
    Game, InputError, Player, Replay, Seat, Seed, Session, TextFile, Tick, WholeSetup,
};

use crate::Report;
use crate::script::Script;

/// A run that has stopped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// How it ended.
    pub report: Report,
    /// Its replay, if one was asked for.
    pub replay: Option<Replay>,
}

/// A checked setup of some game, ready to be played on any seed and any thread.
pub struct Runner(Box<dyn AnySetup>);

impl Runner {
    pub(crate) fn new<G: Game>(setup: WholeSetup<G>) -> Self {
        Self(Box::new(setup))
    }

    /// Plays a script, after checking all of it. Only a seat that the rules give to the bot, and
    /// that is neither the first nor named in the script, is left to the bot.
    pub fn sim(
        &self,
        seed: Seed,
        script: &TextFile,
        record: Option<&Provenance>,
    ) -> Result<Played, InputError> {
        self.0.sim(seed, script, record)
    }

    /// Lets the bot play every seat until the game ends or `keep_going`, asked before each tick,
    /// says no. A recorded run also stops at [`longest_replay`](Self::longest_replay).
    pub fn bot(
        &self,
        seed: Seed,
        record: Option<&Provenance>,
        mut keep_going: impl FnMut(Tick) -> bool,
    ) -> Result<Played, InputError> {
        self.0.bot(seed, record, &mut keep_going)
    }

    /// What to tell whoever wrote the setup, which plays but perhaps not as they meant.
    pub fn remarks(&self) -> &[InputError] {
        self.0.remarks()
    }

    /// The most ticks that a replay of this game holds.
    pub fn longest_replay(&self) -> Tick {
        self.0.longest_replay()
    }
}

/// What a [`Runner`] needs of a [`WholeSetup`], without its type.
trait AnySetup: Send + Sync {
    fn sim(
        &self,
        seed: Seed,
        script: &TextFile,
        record: Option<&Provenance>,
    ) -> Result<Played, InputError>;

    fn bot(
        &self,
        seed: Seed,
        record: Option<&Provenance>,
        keep_going: &mut dyn FnMut(Tick) -> bool,
    ) -> Result<Played, InputError>;

    fn remarks(&self) -> &[InputError];

    fn longest_replay(&self) -> Tick;
}

impl<G: Game> AnySetup for WholeSetup<G> {
    fn sim(
        &self,
        seed: Seed,
        script: &TextFile,
        record: Option<&Provenance>,
    ) -> Result<Played, InputError> {
        let script = Script::<G>::parse(script, G::seats(&self.rules).len())?;
        let mut session = self.start(seed, |player, seat| match seat {
            Seat::Bot if player != Player::ONE && !script.names(player) => Seat::Bot,
            _ => Seat::Script,
        })?;
        script.play(&mut session);
        Ok(played(&session, record))
    }

    fn bot(
        &self,
        seed: Seed,
        record: Option<&Provenance>,
        keep_going: &mut dyn FnMut(Tick) -> bool,
    ) -> Result<Played, InputError> {
        let mut session = self.start(seed, |_, _| Seat::Bot)?;
        if record.is_none() {
            let seats = session.seats().len();
            let (game, outcome) = session.finish_unrecorded(keep_going);
            let report = Report::of(&game, self.mode, seed, seats, outcome);
            return Ok(Played { report, replay: None });
        }
        let last_tick = longest_replay::<G>();
        while session.tick() < last_tick && !session.is_over() && keep_going(session.tick()) {
            session.step();
        }
        Ok(played(&session, record))
    }

    fn remarks(&self) -> &[InputError] {
        &self.remarks
    }

    fn longest_replay(&self) -> Tick {
        longest_replay::<G>()
    }
}

pub(crate) fn longest_replay<G: Game>() -> Tick {
    Tick(MAX_HOURS * 60 * 60 * u64::from(G::TICK_RATE.hertz()))
}

fn played<G: Game>(session: &Session<G>, record: Option<&Provenance>) -> Played {
    let (recording, seats) = (session.recording(), session.seats().len());
    Played {
        report: Report::of(
            session.game(),
            recording.mode(),
            recording.seed(),
            seats,
            session.outcome(),
        ),
        replay: record.map(|provenance| Replay::of(session, provenance)),
    }
}
