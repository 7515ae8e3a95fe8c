//! X-ray: a copy of the run on show, to step through and tamper with. It is never saved.

use std::collections::BTreeSet;
use std::time::Duration;

use pentacade_core::replay::Assist;
use pentacade_core::xray::{AnySandbox, Change, Field, Slide, SystemInfo};
use pentacade_core::{Control, InputError, Player};

use crate::{Front, Notice, Pace, PacedRun, Phase, Play, Sight, Steer, Viewer};

/// While it plays on, its values are read no more often than anyone could follow them.
const READ_EVERY: Duration = Duration::from_millis(200);

/// Something asked of X-ray.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum XrayCommand {
    /// Pauses the run on show, and opens a copy of it.
    Open,
    /// Throws the copy away.
    Close,
    /// Plays on: by the recorded inputs, until they end or the player presses something.
    Play,
    /// Stands still.
    Stop,
    /// Plays a tick, or the rest of one.
    StepTick,
    /// Goes back a tick.
    StepBack,
    /// Runs the next system of rules that are an ECS.
    StepSystem,
    /// Switches one of their systems off, or on again.
    Flip(usize),
    /// Changes one of their values.
    Change(Change),
}

/// A run under X-ray.
pub struct Xray {
    run: PacedRun,
    is_playing: bool,
    rules: Option<Ecs>,
    state: Vec<Field>,
    readings: u64,
    since_reading: Duration,
}

/// A world and its systems, as X-ray last read them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ecs {
    /// Its entities, with what the last step changed marked.
    pub slide: Slide,
    /// Its systems, in order.
    pub systems: Vec<SystemInfo>,
    /// Those that are switched off.
    pub off: BTreeSet<usize>,
    /// The one that has just run, if they are being stepped through.
    pub just_ran: Option<usize>,
}

impl Xray {
    /// The copy.
    pub fn run(&self) -> &PacedRun {
        &self.run
    }

    /// Whether it is playing on.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The rules' world, if they are an ECS.
    pub fn rules(&self) -> Option<&Ecs> {
        self.rules.as_ref()
    }

    /// The plain state of any other rules, with what the last step changed marked.
    pub fn state(&self) -> &[Field] {
        &self.state
    }

    /// Goes up each time that the run has moved and been read again.
    pub fn readings(&self) -> u64 {
        self.readings
    }

    fn sandbox(&mut self) -> &mut dyn AnySandbox {
        self.run.tamper().as_sandbox().expect("X-ray's run is a sandbox")
    }

    fn read(&mut self) {
        let (rules, state) = (self.rules.take(), std::mem::take(&mut self.state));
        let sandbox = self.run.as_sandbox().expect("X-ray's run is a sandbox");
        let (off, just_ran) = (sandbox.switched_off().clone(), sandbox.just_ran());
        if let Some(probe) = sandbox.probe() {
            let (mut slide, systems) = (probe.slide(), probe.systems().to_vec());
            rules.iter().for_each(|before| slide.mark_changes(&before.slide));
            self.rules = Some(Ecs { slide, systems, off, just_ran });
        } else {
            self.state = Field::all_in(&sandbox.state());
            if self.readings > 0 {
                Field::mark_changes(&mut self.state, &state);
            }
        }
        (self.readings, self.since_reading) = (self.readings + 1, Duration::ZERO);
    }

    fn stop(&mut self) {
        if std::mem::take(&mut self.is_playing) {
            self.run.release_all();
            self.read();
        }
    }

    fn work(&mut self, command: XrayCommand) -> Result<(), Notice> {
        let moves_on = [XrayCommand::Play, XrayCommand::StepTick, XrayCommand::StepSystem];
        if moves_on.contains(&command) && self.run.is_at_end() {
            return Err(Notice::XrayAtEnd);
        }
        let step: fn(&mut Self) = match command {
            XrayCommand::Play => {
                self.is_playing = true;
                return Ok(());
            }
            XrayCommand::Open | XrayCommand::Close | XrayCommand::Stop => {
                self.stop();
                return Ok(());
            }
            XrayCommand::Flip(system) => {
                self.sandbox().flip(system);
                let off = self.sandbox().switched_off().clone();
                self.rules.iter_mut().for_each(|rules| rules.off = off.clone());
                return Ok(());
            }
            XrayCommand::Change(change) => {
                let is_made = self.sandbox().change(&change);
                self.read();
                return if is_made { Ok(()) } else { Err(Notice::ValueRefused) };
            }
            XrayCommand::StepTick => |xray| xray.run.tamper().step(),
            XrayCommand::StepBack => |xray| xray.sandbox().step_back(),
            XrayCommand::StepSystem => |xray| xray.sandbox().step_system(),
        };
        self.stop();
        step(self);
        self.read();
        Ok(())
    }

    /// Returns whether it has been read again.
    fn advance(&mut self, frame: Duration) -> bool {
        let readings = self.readings;
        self.run.advance(frame, if self.is_playing { Pace::NORMAL } else { Pace::STILL });
        if self.run.is_at_end() {
            self.stop();
        } else if self.is_playing {
            self.since_reading += frame;
            if self.since_reading >= READ_EVERY {
                self.read();
            }
        }
        self.readings != readings
    }
}

impl Steer for Xray {
    /// At rest it shows the tick that its values are of, and not the way there.
    fn sight(&self) -> Sight<'_> {
        let sight = self.run.sight();
        Sight { blend: if self.is_playing { sight.blend } else { 1.0 }, ..sight }
    }

    fn send(&mut self, player: Player, control: Control<u8>) {
        self.run.send(player, control);
    }
}

impl Front {
    /// The run under X-ray. While there is one, it is what to show.
    pub fn xray(&self) -> Option<&Xray> {
        self.xray.as_ref()
    }

    /// Whether there is a run on show that may be X-rayed. A match and a ranked run may not.
    pub fn offers_xray(&self) -> bool {
        match self.bout() {
            Some(bout) => bout.phase() == Phase::Results && self.viewer.is_some(),
            None => self.main_sight().is_some() && !self.play.as_ref().is_some_and(Play::is_ranked),
        }
    }

    pub(crate) fn apply_to_xray(&mut self, command: XrayCommand) -> Result<(), Notice> {
        let is_offered = self.offers_xray();
        match (&command, &mut self.xray) {
            (XrayCommand::Close, _) => self.xray = None,
            (_, Some(xray)) => xray.work(command)?,
            (XrayCommand::Open, None) if is_offered => self.open_xray()?,
            (_, None) => {}
        }
        self.note_looking_ahead();
        Ok(())
    }

    pub(crate) fn advance_xray(&mut self, frame: Duration) {
        // A match can begin while its players practise.
        if self.xray.is_some() && !self.offers_xray() {
            self.xray = None;
            self.revision += 1;
        }
        if self.xray.as_mut().is_some_and(|xray| xray.advance(frame)) {
            self.revision += 1;
        }
        self.note_looking_ahead();
    }

    fn open_xray(&mut self) -> Result<(), InputError> {
        let Some(sight) = self.main_sight() else { return Ok(()) };
        let run = PacedRun::new(sight.sandbox()?);
        self.pause();
        self.viewer.iter_mut().for_each(Viewer::pause);
        let (rules, state, since_reading) = (None, Vec::new(), Duration::ZERO);
        let xray = Xray { run, is_playing: false, rules, state, readings: 0, since_reading };
        self.xray.insert(xray).read();
        Ok(())
    }

    /// Whoever has seen what comes next in the run in play has had help with it.
    fn note_looking_ahead(&mut self) {
        let Some((Xray { run, .. }, play)) = self.xray.as_ref().zip(self.play.as_mut()) else {
            return;
        };
        let is_same = (run.game_name(), run.seed()) == (play.run.game_name(), play.run.seed());
        let is_ahead = is_same && run.tick() > play.run.tick() && !play.run.is_at_end();
        if is_ahead && !play.run.people().is_empty() && play.note_assist(Assist::LookedAhead) {
            self.notices.push(Notice::LookedAhead);
            self.save_play();
        }
    }
}
