//! A fight set up from the arena's rules and a few changes to them.

use pentacade_core::{Aim, Control, Files, Game, Input, InputError, Mode, NoHandling, Player};
use pentacade_core::{Seat, Seed, Session, Setup, Status, TextFile};
use pentacade_sword::{ARENA_RULES, Body, Event, Scene, Sword, SwordAction, Vector};
use toml::{Table, Value};

/// An enemy that stands and takes it.
const DUMMY: &str = "enemy.dummy = { radius = 20, health = 1000, score = 7 }";

/// A folder in which every file has the same text.
struct OneFile<'a>(&'a str);

impl Files for OneFile<'_> {
    fn read(&self, path: &str) -> Result<TextFile, InputError> {
        TextFile::new(path, self.0)
    }
}

/// Reads `rules` as a player's file `mine.toml`, named by a setup with the other `keys`.
pub(crate) fn load(rules: &str, keys: &str) -> Result<Setup<Sword>, InputError> {
    let setup = TextFile::new("setup.toml", format!("rules = 'mine.toml'\n{keys}"))?;
    Setup::with_file(&Mode::find(None)?, NoHandling {}, &setup, &OneFile(rules))
}

/// The arena's rules, with the dummy, and with each of `changes` merged in.
pub(crate) fn arena_with(changes: &[&str]) -> String {
    let mut rules: Table = ARENA_RULES.parse().unwrap();
    for changes in [DUMMY].iter().chain(changes) {
        merge(&mut rules, changes.parse().unwrap());
    }
    rules.to_string()
}

pub(crate) fn merge(table: &mut Table, changes: Table) {
    for (key, change) in changes {
        match (table.get_mut(&key), change) {
            (Some(Value::Table(inner)), Value::Table(change)) => merge(inner, change),
            (_, change) => _ = table.insert(key, change),
        }
    }
}

/// A wave's `placed` key.
pub(crate) fn placed(enemies: &[(&str, i32, i32)]) -> String {
    let each =
        enemies.iter().map(|(kind, x, y)| format!("{{ enemy = '{kind}', x = {x}, y = {y} }}"));
    format!("placed = [{}]", each.collect::<Vec<_>>().join(", "))
}

pub(crate) struct Fight {
    pub(crate) session: Session<Sword>,
    /// Everything that has happened so far.
    pub(crate) events: Vec<Event>,
}

impl Fight {
    pub(crate) fn of(setup: &Setup<Sword>, seed: u64) -> Self {
        Self { session: Session::new(setup, Seed(seed)).unwrap(), events: Vec::new() }
    }

    pub(crate) fn by_bot(setup: &Setup<Sword>, seed: u64) -> Self {
        let session = Session::with_seats(setup, Seed(seed), |_, _| Seat::Bot).unwrap();
        Self { session, events: Vec::new() }
    }

    pub(crate) fn mode(name: &str) -> Self {
        Self::of(&Setup::parse(name, "").unwrap(), 0)
    }

    pub(crate) fn with(changes: &[&str]) -> Self {
        Self::of(&load(&arena_with(changes), "").unwrap(), 0)
    }

    /// One wave of these enemies. The hero is at (600, 250), facing right, unless `changes` says not.
    pub(crate) fn against(enemies: &[(&str, i32, i32)], changes: &str) -> Self {
        Self::with(&[&format!("wave = [{{ {} }}]", placed(enemies)), changes])
    }

    /// The hero, with a dummy out of the way to keep the wave going.
    pub(crate) fn alone(changes: &str) -> Self {
        Self::against(&[("dummy", 30, 470)], changes)
    }

    pub(crate) fn scene(&self) -> Scene {
        self.session.game().scene()
    }

    pub(crate) fn hero(&self) -> Body {
        self.scene().hero
    }

    /// The oldest living enemy.
    pub(crate) fn enemy(&self) -> Body {
        self.scene().enemies.remove(0)
    }

    pub(crate) fn status(&self) -> Status {
        self.session.game().status()
    }

    pub(crate) fn picture(&self) -> String {
        self.session.game().draw_text()
    }

    pub(crate) fn send(&mut self, control: Control<SwordAction>) -> &mut Self {
        self.session.queue(Input { player: Player::ONE, control });
        self
    }

    pub(crate) fn press(&mut self, action: SwordAction) -> &mut Self {
        self.send(Control::Press(action))
    }

    pub(crate) fn release(&mut self, action: SwordAction) -> &mut Self {
        self.send(Control::Release(action))
    }

    pub(crate) fn aim(&mut self, degrees: f32) -> &mut Self {
        self.send(Control::Aim(Aim::from_units(degrees)))
    }

    /// Presses and releases, then plays one tick.
    pub(crate) fn tap(&mut self, action: SwordAction) -> &mut Self {
        self.press(action).release(action).wait(1)
    }

    pub(crate) fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.events.extend_from_slice(self.session.step()));
        self
    }

    /// Plays until `is_done`, and returns how many ticks that took.
    #[track_caller]
    pub(crate) fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..3000 {
            if is_done(self) {
                return ticks;
            }
            self.wait(1);
        }
        panic!("it never happened:\n{}", self.picture());
    }

    /// Plays all three blows, and lets the last one end.
    pub(crate) fn combo(&mut self) -> &mut Self {
        let swings = |fight: &Self| fight.count(|event| matches!(event, Event::Swing { .. }));
        let before = swings(self);
        for _ in 0..200 {
            if swings(self) < before + 3 {
                self.tap(SwordAction::Attack);
            }
        }
        self.wait(45)
    }

    pub(crate) fn count(&self, is_wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event)).count()
    }

    /// The damage of each hit on an enemy so far.
    pub(crate) fn hits(&self) -> Vec<u32> {
        let damage = |event: &Event| match *event {
            Event::Hit { damage, .. } => Some(damage),
            _ => None,
        };
        self.events.iter().filter_map(damage).collect()
    }

    pub(crate) fn hurts(&self) -> usize {
        self.count(|event| matches!(event, Event::Hurt { .. }))
    }
}

#[track_caller]
pub(crate) fn assert_near(found: Vector, x: f32, y: f32) {
    assert!(found.distance(Vector::new(x, y)) < 0.01, "{found:?} is not ({x}, {y})");
}

/// Checks that no body is in a wall or pillar, or at a place that is not a number.
#[track_caller]
pub(crate) fn assert_on_floor(scene: &Scene) {
    for body in scene.bodies() {
        let (Vector { x, y }, radius) = (body.position, body.radius - 0.01);
        let walls = [x, y, scene.floor.width - x, scene.floor.height - y];
        let pillars = scene.floor.pillars.iter();
        let mut gaps = pillars
            .map(|pillar| pillar.centre().distance(body.position) - pillar.radius)
            .chain(walls);
        assert!(gaps.all(|gap| gap >= radius), "{body:?} is off the floor");
        assert!((body.facing.length() - 1.0).abs() < 0.001, "{body:?} faces nowhere");
    }
}
