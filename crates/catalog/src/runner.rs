//! Runs with nobody at the controls.

use pentacade_core::replay::{MAX_HOURS, Provenance};
use pentacade_core::{
    Bot, Credit, Game, InputError, Player, Ranking, Replay, Seat, Seed, Session, Showing, TextFile,
    Tick, WholeSetup,
};

use crate::guest::{Paced, invite};
use crate::script::Script;
use crate::world::OwnBot;
use crate::{Badge, Report, Sitting};

const BUILT_IN: &str = "built-in";

/// A run that has stopped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played {
    /// How it ended.
    pub report: Report,
    /// Its replay, if one was asked for.
    pub replay: Option<Replay>,
    /// How its first player would be placed in a race.
    pub showing: Showing,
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

    /// Like [`bot`](Self::bot), with these in the first seats. A forfeit stops it too.
    pub fn play(
        &self,
        seed: Seed,
        seats: &[Sitting],
        record: Option<&Provenance>,
        mut keep_going: impl FnMut(Tick) -> bool,
    ) -> Result<Played, InputError> {
        self.0.play(seed, seats, record, &mut keep_going)
    }

    /// Whether it has several players, and they are rivals.
    pub fn is_contest(&self) -> bool {
        self.0.is_contest()
    }

    /// What makes one run of it better than another.
    pub fn ranking(&self) -> Ranking {
        self.0.ranking()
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

    fn play(
        &self,
        seed: Seed,
        seats: &[Sitting],
        record: Option<&Provenance>,
        keep_going: &mut dyn FnMut(Tick) -> bool,
    ) -> Result<Played, InputError>;

    fn is_contest(&self) -> bool;

    fn ranking(&self) -> Ranking;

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
            let showing = Showing::of(&game, Player::ONE, outcome.tick);
            return Ok(Played { report, replay: None, showing });
        }
        play_on(&mut session, keep_going);
        Ok(played(&session, record))
    }

    fn play(
        &self,
        seed: Seed,
        seats: &[Sitting],
        record: Option<&Provenance>,
        keep_going: &mut dyn FnMut(Tick) -> bool,
    ) -> Result<Played, InputError> {
        let (mut session, mut badges) = (self.start(seed, |_, _| Seat::Bot)?, Vec::new());
        InputError::check_range("player", seats.len().max(1), 1..=session.seats().len())?;
        for (player, sitting) in Player::all().zip(seats) {
            let badge = Badge::new(player);
            match *sitting {
                Sitting::Usual => continue,
                Sitting::Strongest(pace) => {
                    // Its choices must not tell of the run's seed, nor differ with its seat.
                    let bot = OwnBot(G::Bot::strongest(&self.rules, player, Seed::default()));
                    session.fill_seat(player, Paced::new(bot, player, pace));
                    badge.sign(BUILT_IN);
                }
                Sitting::Guest(inviter) => {
                    session.fill_seat(player, invite(&session, player, inviter, badge.clone())?);
                    session.set_whole_handling_at(Tick(0), player, &self.handling)?;
                }
            }
            badges.push(badge);
        }
        play_on(&mut session, |tick| !badges.iter().any(Badge::has_forfeited) && keep_going(tick));

        let Played { report, mut replay, mut showing } = played(&session, record);
        let bots: Vec<_> = badges.iter().map(Badge::credit).collect();
        if let Some(replay) = &mut replay {
            replay.header.bots = bots.iter().cloned().map(Credit::for_replay).collect();
        }
        let report = report.with_bots(bots, G::is_cooperative(&self.rules));
        for (badge, bot) in badges.iter().zip(&report.bots) {
            badge.finish(report.players[bot.seat.index()]);
        }
        showing.has_left = badges.first().is_some_and(Badge::has_forfeited);
        Ok(Played { report, replay, showing })
    }

    fn is_contest(&self) -> bool {
        G::seats(&self.rules).len() > 1 && !G::is_cooperative(&self.rules)
    }

    fn ranking(&self) -> Ranking {
        G::ranking(&self.rules)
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

fn play_on<G: Game>(session: &mut Session<G>, mut keep_going: impl FnMut(Tick) -> bool) {
    let last_tick = longest_replay::<G>();
    while session.tick() < last_tick && !session.is_over() && keep_going(session.tick()) {
        session.step();
    }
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
        showing: Showing::of(session.game(), Player::ONE, session.tick()),
    }
}
