//! A run that a test plays by hand.

use pentacade_core::{Control, Input, Player, Seed, Session, Setup};
use pentacade_cubes::{Action, Cell, Cubes, Event};

pub(crate) struct Run(Session<Cubes>);

impl Run {
    pub(crate) fn new(mode: &str, keys: &str, seed: u64) -> Self {
        Self(Session::new(&Setup::parse(mode, keys).unwrap(), Seed(seed)).unwrap())
    }

    /// A run of `custom` whose only piece has these slices.
    pub(crate) fn of_piece(slices: &[&str], keys: &str) -> Self {
        Self::new("custom", &format!("pieces = [{{name = 'it', slices = {slices:?}}}]\n{keys}"), 0)
    }

    pub(crate) fn game(&self) -> &Cubes {
        self.0.game()
    }

    pub(crate) fn session(&mut self) -> &mut Session<Cubes> {
        &mut self.0
    }

    pub(crate) fn pivot(&self) -> Cell {
        self.game().piece().unwrap().pivot()
    }

    pub(crate) fn cells(&self) -> Vec<Cell> {
        self.game().piece().unwrap().cells().collect()
    }

    /// Adds a control to the next tick.
    pub(crate) fn queue(&mut self, control: Control<Action>) {
        self.0.queue(Input { player: Player::ONE, control });
    }

    pub(crate) fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.0.step().to_vec()).collect()
    }

    pub(crate) fn tap(&mut self, action: Action) -> Vec<Event> {
        self.queue(Control::Press(action));
        self.queue(Control::Release(action));
        self.wait(1)
    }

    /// Taps a move until it is blocked.
    pub(crate) fn push(&mut self, action: Action) {
        while !self.tap(action).contains(&Event::Blocked(action)) {}
    }

    /// Brings the pivot over a column.
    pub(crate) fn steer_to(&mut self, x: i32, z: i32) {
        let from = self.pivot();
        let moves = [
            (Action::Left, from.x - x),
            (Action::Right, x - from.x),
            (Action::Forward, from.z - z),
            (Action::Back, z - from.z),
        ];
        for (action, count) in moves {
            for _ in 0..count {
                self.tap(action);
            }
        }
        assert_eq!(self.pivot(), Cell::new(x, from.y, z), "the way was blocked");
    }

    pub(crate) fn drop_at(&mut self, x: i32, z: i32) -> Vec<Event> {
        self.steer_to(x, z);
        self.tap(Action::HardDrop)
    }
}

pub(crate) const TURNS: [(Action, Action); 3] = [
    (Action::RotateX, Action::RotateXBack),
    (Action::RotateY, Action::RotateYBack),
    (Action::RotateZ, Action::RotateZBack),
];

pub(crate) fn has_locked(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Locked { .. }))
}
