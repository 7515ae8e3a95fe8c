//! A toy game that uses every part of the core: hold a key to walk along a line to a goal.

use pentacade_core::replay::Provenance;
use pentacade_core::{
    Action as _, Bot, Control, Files, Game, Hasher, Input, InputError, Mode, ModeOption, Player,
    Replay, Rng, Seat, Seed, Session, Setup, SetupKey, Status, conformance,
};
use serde::{Deserialize, Serialize};

pentacade_core::actions! {
    pub(crate) enum Action {
        Forward = 0 => "forward",
        GiveUp = 7 => "give-up",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub(crate) goal: u64,
    pub(crate) rivals: u8,
    pub(crate) drift: f32,
    pub(crate) stops: Stops,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Stops {
    File(String),
    Listed(Vec<u32>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Handling {
    pub(crate) stride: u8,
}

impl Default for Handling {
    fn default() -> Self {
        Self { stride: 1 }
    }
}

#[derive(Clone)]
pub(crate) struct Walker {
    pub(crate) at: u64,
    pub(crate) stride: u8,
    pub(crate) walking: bool,
}

#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) walkers: Vec<Walker>,
    rules: Rules,
    rng: Rng,
    gave_up: bool,
    /// Depends on every input and its tick, so that a replay which loses one has another hash.
    trail: Hasher,
}

impl Game for Walk {
    const NAME: &'static str = "walk";
    const SETUP_KEYS: &'static [SetupKey] = &[
        SetupKey::new("goal", "How far to walk"),
        SetupKey::new("rivals", "How many bots walk too"),
        SetupKey::new("drift", "The chance of a free step"),
        SetupKey::new("stops", "A list of numbers, or a file of them"),
        SetupKey::new("stride", "How far a step goes"),
    ];

    type Action = Action;
    type Rules = Rules;
    type Handling = Handling;
    /// Each input is echoed, to show what a tick was given.
    type Event = Input<Action>;
    type Snapshot = Self;
    type Bot = WalkBot;

    fn modes() -> Vec<Mode<Self>> {
        let far = Rules { goal: 1_000_000, rivals: 0, drift: 0.1, stops: Stops::Listed(vec![]) };
        let race = Mode::new("race", Rules { goal: 900, rivals: 1, ..far.clone() });
        vec![Mode::new("far", far), race.with(ModeOption::values("goal", [50, 900]))]
    }

    fn resolve(rules: &mut Rules, files: &dyn Files) -> Result<(), InputError> {
        let Stops::File(path) = &rules.stops else { return Ok(()) };
        let file = files.read(path).map_err(|error| InputError::at_key("stops", error))?;
        let stops = file.lines().map(|(number, line)| {
            line.parse().map_err(|why| InputError::new(why).on_line(number).in_file(file.name()))
        });
        rules.stops = Stops::Listed(stops.collect::<Result<_, _>>()?);
        Ok(())
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        InputError::check_range("goal", rules.goal, 1..=1_000_000)?;
        InputError::check_range("drift", rules.drift, 0.0..=1.0)?;
        let walker = Walker { at: 0, stride: 0, walking: false };
        Ok(Self {
            walkers: vec![walker; Self::seats(rules).len()],
            rules: rules.clone(),
            rng: Rng::new(seed, "drift", Player::ONE),
            gave_up: false,
            trail: Hasher::default(),
        })
    }

    fn seats(rules: &Rules) -> Vec<Seat> {
        [vec![Seat::Person], vec![Seat::Bot; rules.rivals.into()]].concat()
    }

    fn check_handling(handling: &Handling) -> Result<(), InputError> {
        InputError::check_range("stride", handling.stride, 1..=9)
    }

    fn set_handling(&mut self, player: Player, handling: &Handling) {
        self.walkers[player.index()].stride = handling.stride;
    }

    fn tick(&mut self, inputs: &[Input<Action>], events: &mut Vec<Input<Action>>) {
        for input in inputs {
            let walker = &mut self.walkers[input.player.index()];
            self.trail.rng(&self.rng).u8(input.player.0);
            match input.control {
                Control::Press(Action::Forward) => walker.walking = true,
                Control::Release(Action::Forward) => walker.walking = false,
                // Only well along, so that random input does not end every run at once.
                Control::Press(Action::GiveUp) => self.gave_up = walker.at > 800,
                Control::Held { action, ticks } => _ = self.trail.u8(action.number()).u16(ticks),
                Control::Aim(aim) => _ = self.trail.i32(aim.0),
                Control::Stick(stick) => _ = self.trail.i8(stick.x).i8(stick.y),
                Control::Release(Action::GiveUp) | Control::StopAiming => {}
            }
        }
        let free_step = u64::from(self.rng.unit() < self.rules.drift);
        for walker in self.walkers.iter_mut().filter(|walker| walker.walking) {
            walker.at += u64::from(walker.stride) + free_step;
        }
        events.extend(inputs);
    }

    fn status(&self) -> Status {
        match (self.gave_up, self.score() >= self.rules.goal) {
            (true, _) => Status::Lost,
            (false, true) => Status::Won,
            (false, false) => Status::Playing,
        }
    }

    fn score(&self) -> u64 {
        self.walkers[0].at
    }

    fn hash(&self, hasher: &mut Hasher) {
        hasher.rng(&self.rng).u64(self.trail.finish().0);
        for walker in &self.walkers {
            hasher.u64(walker.at).u8(walker.stride).bool(walker.walking);
        }
    }

    fn snapshot(&self) -> Self {
        self.clone()
    }

    fn restore(&mut self, snapshot: &Self) {
        self.clone_from(snapshot);
    }

    fn report(&self) -> serde_json::Value {
        self.walkers.iter().map(|walker| walker.at).collect()
    }

    fn draw_text(&self) -> String {
        self.report().to_string()
    }
}

/// Walks whenever it finds itself standing.
pub(crate) struct WalkBot(Player);

impl Bot<Walk> for WalkBot {
    fn new(_: &Rules, player: Player, _: Seed) -> Self {
        Self(player)
    }

    fn handling(&self) -> Option<Handling> {
        Some(Handling { stride: 2 })
    }

    fn act(&mut self, game: &Walk, controls: &mut Vec<Control<Action>>) {
        if !game.walkers[self.0.index()].walking {
            controls.push(Control::Press(Action::Forward));
        }
    }
}

pub(crate) const FORWARD: Input<Action> = Input::press(Player::ONE, Action::Forward);
pub(crate) const HALT: Input<Action> = Input::release(Player::ONE, Action::Forward);

pub(crate) fn session(mode: &str, toml: &str) -> Session<Walk> {
    Session::new(&Setup::parse(mode, toml).unwrap(), Seed(5)).unwrap()
}

pub(crate) fn wait(session: &mut Session<Walk>, ticks: u64) {
    for _ in 0..ticks {
        session.step();
    }
}

pub(crate) fn replay_of(session: &Session<Walk>) -> Replay {
    Replay::of(session, &Provenance::default())
}

#[test]
fn it_conforms() {
    conformance::check_modes::<Walk>();
    conformance::check_replays::<Walk>(8, 2000);
    conformance::check_hash::<Walk>(2, 500);
}
