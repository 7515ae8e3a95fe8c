//! Sword as the rest of Pentacade sees it.

use bevy_ecs::prelude::*;
use pentacade_core::review::Coach;
use pentacade_core::xray::Probe;
use pentacade_core::{
    Digest, Earnings, Files, Game, Hasher, Input, InputError, Mode, NoHandling, Seed,
};
use pentacade_core::{Player, Seat, SetupKey, Standing, Status};

use crate::coach::SwordCoach;
use crate::sim::{self, Archive, Effort, Heroes, Instruments, Lineup, Outbox, Pad, Tally, Waves};
use crate::{
    Event, Exploits, Rules, Scene, Snapshot, SwordAction, SwordBot, Vector, report, setup, wording,
};

/// One run of Sword.
pub struct Sword {
    pub(crate) world: World,
    pub(crate) lineup: Lineup,
    pub(crate) archive: Archive,
    pub(crate) instruments: Option<Instruments>,
}

impl Sword {
    /// Everything that can be seen now.
    pub fn scene(&self) -> Scene {
        Scene::of(&self.world)
    }

    /// How many of its heroes the rules give to people. They are the first.
    pub fn people(&self) -> usize {
        self.world.resource::<sim::Book>().people.into()
    }

    /// What this run has done towards feats and the bestiary. Outside a quest, nothing.
    pub fn exploits(&self) -> Exploits {
        Exploits::of(&self.world)
    }

    /// The way that the first hero's pad says to walk.
    pub(crate) fn first_walk(&self) -> Vector {
        let hero = self.world.resource::<Heroes>().of(Player::ONE);
        hero.and_then(|hero| self.world.get::<Pad>(hero)).map_or(Vector::ZERO, Pad::walk)
    }
}

impl Game for Sword {
    const NAME: &'static str = "sword";
    const REVISION: u16 = 3;
    const SETUP_KEYS: &'static [SetupKey] = setup::KEYS;
    const LISTS: &'static [(&'static str, &'static [&'static str])] =
        &[("weapons", setup::WEAPONS), ("vows", setup::VOWS)];
    const AIM: Option<&'static str> = Some("degrees anticlockwise from +x");
    const RELEASED_RULES_IDS: &'static [(Digest, Digest)] = wording::RELEASED_RULES_IDS;

    type Action = SwordAction;
    type Rules = Rules;
    type Handling = NoHandling;
    type Event = Event;
    type Snapshot = Snapshot;
    type Bot = SwordBot;

    fn modes() -> Vec<Mode<Self>> {
        crate::modes::modes()
    }

    fn resolve(rules: &mut Rules, files: &dyn Files) -> Result<(), InputError> {
        rules.resolve(files)
    }

    fn remove_wording(rules: &mut Rules) {
        rules.book_mut().into_iter().for_each(wording::remove);
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        Self::start_revision(rules, seed, Self::REVISION)
    }

    fn start_revision(rules: &Rules, seed: Seed, revision: u16) -> Result<Self, InputError> {
        let mut world = sim::world(rules, seed, revision)?;
        let (lineup, archive) = (sim::lineup(world.resource()), Archive::new(&mut world));
        Ok(Self { world, lineup, archive, instruments: None })
    }

    fn seats(rules: &Rules) -> Vec<Seat> {
        rules.seats()
    }

    fn shared_rules(rules: &Rules, players: usize) -> Option<Rules> {
        rules.for_party(players)
    }

    fn is_cooperative(rules: &Rules) -> bool {
        rules.takes_a_party()
    }

    fn is_decisive(event: &Event) -> bool {
        matches!(event, Event::WaveEnd { .. })
    }

    fn tick(&mut self, inputs: &[Input<SwordAction>], events: &mut Vec<Event>) {
        self.tick_within(inputs, events, u64::MAX);
    }

    fn tick_within(
        &mut self,
        inputs: &[Input<SwordAction>],
        events: &mut Vec<Event>,
        most: u64,
    ) -> u64 {
        *self.world.resource_mut::<Effort>() = Effort::up_to(most);
        for input in inputs {
            let hero = self.world.resource::<Heroes>().of(input.player);
            if let Some(mut pad) = hero.and_then(|hero| self.world.get_mut::<Pad>(hero)) {
                pad.apply(input.control);
            }
        }
        match &mut self.instruments {
            Some(instruments) => instruments.schedule.run(&mut self.world),
            None => self.lineup.run(&mut self.world),
        }
        // Without this, the world would keep a record of every despawn for ever.
        self.world.clear_trackers();
        self.archive.refresh(&self.world);
        events.append(&mut self.world.resource_mut::<Outbox>().0);
        self.world.resource::<Effort>().spent()
    }

    fn status(&self) -> Status {
        self.world.resource::<Waves>().phase.status()
    }

    fn score(&self) -> u64 {
        self.world.resource::<Tally>().score
    }

    fn standing(&self, _player: Player) -> Standing {
        Standing::new(self.status(), self.score())
    }

    fn coach(rules: &Rules, player: Player) -> Option<Box<dyn Coach<Self>>> {
        (player == Player::ONE).then(|| Box::new(SwordCoach::new(rules)) as Box<dyn Coach<Self>>)
    }

    fn probe(&mut self) -> Option<&mut dyn Probe> {
        let Self { world, archive, instruments, .. } = self;
        instruments.get_or_insert_with(|| Instruments::fit(world, archive));
        Some(self)
    }

    fn sight(&self, player: Player) -> serde_json::Value {
        report::json(&self.scene(), player)
    }

    fn earnings(&self, rules: &Rules) -> Earnings {
        if rules.is_built_in_quest() { self.exploits().into() } else { Earnings::default() }
    }

    fn hash(&self, hasher: &mut Hasher) {
        sim::hash(&self.world, hasher);
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world, &self.archive)
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        snapshot.restore(&mut self.world, &mut self.archive);
    }

    fn report(&self) -> serde_json::Value {
        report::json(&self.scene(), Player::ONE)
    }

    fn draw_text(&self) -> String {
        report::text(&self.scene())
    }
}
