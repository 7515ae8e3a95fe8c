//! A session or playback of one game, as a [`Run`].

use pentacade_core::replay::Provenance;
use pentacade_core::review::{Attempt, Challenge, Trial};
use pentacade_core::xray::{AnySandbox, Sandbox};
use pentacade_core::{
    Action, Control, Credit, Earnings, Game, Header, Input, InputError, Mode, Outcome, Playback,
    Player, Recording, Replay, ReplayError, Seat, Seed, Session, Status, Tick, TickRate,
    WholeHandling, WholeSetup, WorkBudget,
};

use super::sealed::Sealed;
use super::source::Source;
use super::{Run, RunSpec};
use crate::guest::invite;
use crate::{Badge, Inviter};

/// A tap counts as down for this long, or one within a tick would never be seen.
const AFTERGLOW_MILLIS: u32 = 100;
const LOOK_BACK_INPUTS: usize = 1024;

pub(crate) struct TypedRun<G: Game> {
    source: Source<G>,
    events: Vec<G::Event>,
    event_ticks: Vec<Tick>,
    remarks: Vec<InputError>,
    attempt: Option<Attempt<G>>,
    /// Those of a live run's guests.
    badges: Vec<Badge>,
}

pub(crate) fn start<G: Game>(spec: &RunSpec) -> Result<Box<dyn Run>, InputError> {
    let setup = spec.overrides.whole_setup(
        spec.mode,
        WholeHandling::<G>::read(&spec.handling)?,
        spec.files,
    )?;
    let fill = |_, seat| if seat == Seat::Person { spec.people } else { seat };
    let source = Source::Live(setup.start(spec.seed, fill)?, setup.handling);
    Ok(Box::new(TypedRun { remarks: setup.remarks, ..TypedRun::new(source) }))
}

pub(crate) fn open<G: Game>(replay: &Replay) -> Result<Box<dyn Run>, ReplayError> {
    Ok(erase(Source::Replayed(play_back::<G>(replay)?, Box::new(replay.clone()))))
}

fn play_back<G: Game>(replay: &Replay) -> Result<Playback<G>, ReplayError> {
    Playback::within(replay.recording()?, WorkBudget::USUAL).map_err(ReplayError::BadSetup)
}

fn erase<G: Game>(source: Source<G>) -> Box<dyn Run> {
    Box::new(TypedRun::new(source))
}

impl<G: Game> TypedRun<G> {
    fn new(source: Source<G>) -> Self {
        let (events, event_ticks) = (Vec::new(), Vec::new());
        Self { source, events, event_ticks, remarks: Vec::new(), attempt: None, badges: Vec::new() }
    }

    pub(crate) fn live(session: Session<G>, handling: WholeHandling<G>) -> Self {
        Self::new(Source::Live(session, handling))
    }

    /// A live run from `tick` of a replay on, in which no seat plays by itself.
    pub(crate) fn taken_over_at(replay: &Replay, tick: Tick) -> Result<Self, ReplayError> {
        let (mut playback, handling) = (play_back::<G>(replay)?, WholeHandling::default());
        playback.seek(tick);
        playback.check_against(&replay.header)?;
        let session = playback.take_over_seated(&handling, |_| Seat::Person);
        Ok(Self::live(session.map_err(ReplayError::BadSetup)?, handling))
    }

    pub(crate) fn session(&self) -> Option<&Session<G>> {
        if let Source::Live(session, _) = &self.source { Some(session) } else { None }
    }

    pub(crate) fn session_mut(&mut self) -> Option<&mut Session<G>> {
        if let Source::Live(session, _) = &mut self.source { Some(session) } else { None }
    }

    pub(crate) fn add_events(&mut self, events: Vec<(Tick, G::Event)>) {
        for (tick, event) in events {
            self.event_ticks.push(tick);
            self.events.push(event);
        }
    }

    pub(crate) fn game(&self) -> &G {
        self.source.game()
    }

    pub(super) fn events(&self) -> &[G::Event] {
        &self.events
    }

    pub(crate) fn recording(&self) -> &Recording<G> {
        self.source.recording()
    }

    /// A replay that has not gone astray, to play on from.
    fn replayed(&self) -> Result<(&Playback<G>, &Header), ReplayError> {
        let Source::Replayed(playback, replay) = &self.source else {
            return Err(ReplayError::NotAReplay);
        };
        playback.check_against(&replay.header).map(|()| (playback, &replay.header))
    }

    /// The first player's inputs so far, the latest first.
    fn own_inputs(&self) -> impl Iterator<Item = (Tick, Control<G::Action>)> {
        let (inputs, now) = (self.recording().inputs(), self.tick());
        let played = inputs[..inputs.partition_point(|(tick, _)| *tick < now)].iter().rev();
        let own = played.filter(|(_, input)| input.player == Player::ONE);
        own.map(|(tick, input)| (*tick, input.control))
    }
}

impl<G: Game> Sealed for TypedRun<G> {}

impl<G: Game> Run for TypedRun<G> {
    fn game_name(&self) -> &'static str {
        G::NAME
    }

    fn mode_name(&self) -> &str {
        self.recording().mode()
    }

    fn tick_rate(&self) -> TickRate {
        G::TICK_RATE
    }

    fn waits_for_first_press(&self) -> bool {
        G::WAITS_FOR_FIRST_PRESS
    }

    fn seed(&self) -> Seed {
        self.recording().seed()
    }

    fn seats(&self) -> &[Seat] {
        self.source.seats()
    }

    fn bots(&self) -> Vec<Credit> {
        match &self.source {
            Source::Live(..) => self.badges.iter().map(|it| it.credit().for_replay()).collect(),
            Source::Replayed(_, replay) | Source::Copied(_, replay) => replay.header.bots.clone(),
        }
    }

    fn tick(&self) -> Tick {
        self.source.tick()
    }

    fn length(&self) -> Tick {
        self.recording().length()
    }

    fn status(&self) -> Status {
        self.game().status()
    }

    fn outcome(&self) -> Outcome {
        self.source.outcome()
    }

    fn earnings(&self) -> Earnings {
        self.game().earnings(self.recording().rules())
    }

    fn is_at_end(&self) -> bool {
        self.source.is_at_end()
    }

    fn work(&self) -> u64 {
        match &self.source {
            Source::Live(..) | Source::Copied(..) => 0,
            Source::Replayed(playback, _) => playback.work(),
        }
    }

    fn refusal(&self) -> Option<ReplayError> {
        match &self.source {
            Source::Live(..) | Source::Copied(..) => None,
            Source::Replayed(playback, _) => playback.refusal(),
        }
    }

    fn remarks(&self) -> &[InputError] {
        &self.remarks
    }

    fn is_down(&self, number: u8) -> bool {
        let afterglow = G::TICK_RATE.ticks_in_millis(AFTERGLOW_MILLIS);
        let state = |(tick, control): (Tick, Control<G::Action>)| match control {
            Control::Press(action) | Control::Held { action, .. } if action.number() == number => {
                Some(true)
            }
            Control::Release(action) if action.number() == number => {
                Some(self.tick().0 - tick.0 <= afterglow)
            }
            _ => None,
        };
        self.own_inputs().take(LOOK_BACK_INPUTS).find_map(state).unwrap_or_default()
    }

    fn is_touched(&self) -> bool {
        self.own_inputs().any(|(_, control)| control.is_deliberate())
    }

    fn last_press(&self) -> Option<Tick> {
        let mut inputs = self.own_inputs();
        inputs.find(|(_, control)| matches!(control, Control::Press(_))).map(|(tick, _)| tick)
    }

    fn inputs_after(&self, count: usize) -> Vec<(Tick, Control<u8>)> {
        let numbered = |(tick, input): &(Tick, Input<G::Action>)| {
            Some((*tick, input.control.try_map(|action| Some(action.number()))?))
        };
        self.recording().inputs().iter().skip(count).filter_map(numbered).collect()
    }

    fn step(&mut self) {
        match &mut self.source {
            Source::Live(session, _) => {
                match &mut self.attempt {
                    Some(attempt) => attempt.step(session),
                    None => _ = session.step(),
                }
                for badge in self.badges.iter().filter(|_| session.is_over()) {
                    badge.finish(session.game().standing(badge.credit().seat));
                }
                let events = session.take_events();
                self.add_events(events);
            }
            Source::Replayed(playback, _) => {
                let tick = playback.tick();
                self.events.extend_from_slice(playback.step());
                self.event_ticks.resize(self.events.len(), tick);
            }
            Source::Copied(sandbox, _) => {
                let tick = sandbox.tick();
                self.events.extend_from_slice(sandbox.step());
                self.event_ticks.resize(self.events.len(), tick);
            }
        }
    }

    fn event_ticks(&self) -> &[Tick] {
        &self.event_ticks
    }

    fn forget_events(&mut self) {
        self.events.clear();
        self.event_ticks.clear();
    }

    fn seek(&mut self, tick: Tick) {
        if let Source::Replayed(playback, _) = &mut self.source {
            playback.seek(tick);
            self.forget_events();
        }
    }

    fn send(&mut self, player: Player, control: Control<u8>) {
        let is_a_persons = self.seats().get(player.index()) == Some(&Seat::Person);
        let Some(control) = control.try_map(G::Action::from_number).filter(|_| is_a_persons) else {
            return;
        };
        self.source.queue(Input { player, control });
    }

    fn seat_guest(&mut self, player: Player, inviter: &dyn Inviter) -> Result<Badge, InputError> {
        let has_seat =
            |session: &&mut Session<G>| session.seats().get(player.index()) == Some(&Seat::Bot);
        let session = self.session_mut().filter(has_seat);
        let session =
            session.ok_or_else(|| InputError::new("these rules have no seat for a bot"))?;
        let badge = Badge::new(player);
        session.fill_seat(player, invite(session, player, inviter, badge.clone())?);
        session.set_handling(player, &G::Handling::default())?;
        self.badges.retain(|earlier| earlier.credit().seat != player);
        self.badges.push(badge.clone());
        Ok(badge)
    }

    fn release_all(&mut self) {
        for player in <dyn Run>::people(self) {
            self.source.release_all(player);
        }
    }

    fn set_handling(&mut self, keys: &toml::Table) -> Result<(), InputError> {
        let people = <dyn Run>::people(self);
        let Source::Live(session, handling) = &mut self.source else { return Ok(()) };
        *handling = WholeHandling::read(keys)?;
        let now = session.tick();
        people
            .into_iter()
            .try_for_each(|player| session.set_whole_handling_at(now, player, handling))
    }

    fn header(&self, provenance: &Provenance) -> Header {
        let mut header = self.source.header(provenance);
        header.bots = self.bots();
        header
    }

    fn replay(&self, provenance: &Provenance) -> Replay {
        let mut replay = self.source.replay(provenance);
        replay.header.bots = self.bots();
        replay
    }

    fn again(&self, seed: Seed) -> Result<Box<dyn Run>, InputError> {
        let (seats, handling) = match &self.source {
            Source::Live(session, handling) => (session.seats(), handling.clone()),
            Source::Replayed(..) | Source::Copied(..) => (&[][..], WholeHandling::default()),
        };
        let mode = Mode::<G>::find(Some(self.mode_name()))?.name;
        let setup = WholeSetup::<G>::new(mode, self.recording().rules().clone(), handling);
        let as_before = |player: Player, seat| seats.get(player.index()).copied().unwrap_or(seat);
        Ok(erase(Source::Live(setup.start(seed, as_before)?, setup.handling)))
    }

    fn take_over(&self, keys: &toml::Table) -> Result<Box<dyn Run>, ReplayError> {
        let (playback, header) = self.replayed()?;
        let handling = WholeHandling::read(keys).map_err(ReplayError::BadSetup)?;
        let session = playback.take_over_with(&handling).map_err(ReplayError::BadSetup)?;
        // A run that an outside bot has had a part in stays marked as one.
        let is_a_bots = |bot: &&Credit| session.seats().get(bot.seat.index()) == Some(&Seat::Bot);
        let badges = header.bots.iter().filter(is_a_bots).cloned().map(Badge::of).collect();
        Ok(Box::new(Self { badges, ..Self::live(session, handling) }))
    }

    fn try_challenge(
        &self,
        challenge: &Challenge,
        keys: &toml::Table,
    ) -> Result<Box<dyn Run>, ReplayError> {
        let (playback, header) = self.replayed()?;
        let handling = WholeHandling::read(keys).map_err(ReplayError::BadSetup)?;
        let (session, attempt) = Attempt::start(playback, header, challenge, &handling)
            .map_err(ReplayError::BadSetup)?;
        Ok(Box::new(Self { attempt: Some(attempt), ..Self::live(session, handling) }))
    }

    fn trial(&self) -> Option<Trial> {
        self.attempt.as_ref().map(|attempt| attempt.trial().clone())
    }

    fn sandbox(&self) -> Result<Box<dyn Run>, InputError> {
        let seats = match &self.source {
            Source::Replayed(..) => G::seats(self.recording().rules()),
            Source::Live(..) | Source::Copied(..) => self.seats().to_vec(),
        };
        let sandbox = Sandbox::new(self.game(), (self.recording(), self.tick()), seats)?;
        let original = self.replay(&Provenance::default());
        Ok(erase(Source::Copied(Box::new(sandbox), Box::new(original))))
    }

    fn as_sandbox(&mut self) -> Option<&mut dyn AnySandbox> {
        if let Source::Copied(sandbox, _) = &mut self.source { Some(&mut **sandbox) } else { None }
    }
}
