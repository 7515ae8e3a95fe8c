//! A run of Fruit: its jars, the stones between them, and who has won.

use std::sync::Arc;

use pentacade_core::review::Coach;
use pentacade_core::{Attack, Files, Game, Hasher, Input, InputError, Mode, NoFiles, NoHandling};
use pentacade_core::{Player, PlayerStatus, PuzzleKey, Ranking, Rounds, Seat, Seed};
use pentacade_core::{SetupKey, Standing, Status};

use crate::coach::FruitCoach;
use crate::physics::Physics;
use crate::puzzles::{Puzzle, PuzzleFile};
use crate::rules::{self, Rival};
use crate::{FruitAction, FruitBot, FruitEvent, Jar, Rules, report};

/// A run of Fruit. Where it has a method of a [`Jar`], that is of the first jar.
pub struct Fruit {
    /// With a puzzle's jar and queue worked in.
    pub(crate) rules: Arc<Rules>,
    pub(crate) jars: Vec<Jar>,
    pub(crate) rounds: Option<Rounds>,
    seed: Seed,
    physics: Physics,
}

/// The whole state of a [`Fruit`].
#[derive(Clone, Debug)]
pub struct Snapshot {
    jars: Vec<Jar>,
    rounds: Option<Rounds>,
}

impl Game for Fruit {
    const NAME: &'static str = "fruit";
    const REVISION: u16 = 2;
    const SETUP_KEYS: &'static [SetupKey] = rules::SETUP_KEYS;
    const AIM: Option<&'static str> = Some("x in jar units");
    const DROP: Option<FruitAction> = Some(FruitAction::Drop);

    type Action = FruitAction;
    type Rules = Rules;
    type Handling = NoHandling;
    type Event = FruitEvent;
    type Snapshot = Snapshot;
    type Bot = FruitBot;

    fn modes() -> Vec<Mode<Self>> {
        rules::modes()
    }

    fn resolve(rules: &mut Rules, files: &dyn Files) -> Result<(), InputError> {
        if let Some(key) = &mut rules.puzzle {
            *key = Puzzle::load(key, files)?.into_key();
        }
        if rules.has_stones() {
            rules.stones.get_or_insert_default();
        }
        Ok(())
    }

    fn remove_wording(rules: &mut Rules) {
        rules.puzzle.iter_mut().for_each(Puzzle::remove_wording);
    }

    fn start(rules: &Rules, seed: Seed) -> Result<Self, InputError> {
        rules.check()?;
        let Some(key) = &rules.puzzle else { return Ok(Self::with(rules.clone(), None, seed)) };
        let puzzle = Puzzle::load(key, &NoFiles)?;
        let applied = puzzle.applied_to(rules).map_err(PuzzleKey::<PuzzleFile>::within)?;
        Ok(Self::with(applied, Some(puzzle), seed))
    }

    fn seats(rules: &Rules) -> Vec<Seat> {
        rules.rival.seats()
    }

    fn ranking(rules: &Rules) -> Ranking {
        match rules.rival {
            Rival::None => Ranking::HighScore,
            Rival::Bot | Rival::Person => Ranking::Wins,
            Rival::Others => Ranking::Unranked,
        }
    }

    fn tick(&mut self, inputs: &[Input<FruitAction>], events: &mut Vec<FruitEvent>) {
        if let Some(rounds) = self.rounds.as_mut().filter(|rounds| rounds.is_paused()) {
            self.jars.iter_mut().for_each(|jar| jar.rest(inputs));
            if rounds.wait() {
                self.jars.iter_mut().for_each(|jar| jar.refill(self.seed, rounds.number()));
            }
            return;
        }
        let mut sent = [0; 2];
        for (jar, sent) in self.jars.iter_mut().zip(&mut sent) {
            *sent = jar.tick(inputs, &mut self.physics, events);
        }
        // Stones cross at the end of a tick, so neither player gains by being first in it.
        if let ([one, two], Some(rounds)) = (&mut self.jars[..], &mut self.rounds) {
            one.receive(sent[1]);
            two.receive(sent[0]);
            rounds.judge([one.has_overflowed(), two.has_overflowed()]);
        }
    }

    fn tick_within(
        &mut self,
        inputs: &[Input<FruitAction>],
        events: &mut Vec<FruitEvent>,
        _most: u64,
    ) -> u64 {
        self.tick(inputs, events);
        self.jars.iter().map(Jar::work).sum()
    }

    fn status(&self) -> Status {
        match &self.jars[..] {
            _ if self.rounds().is_some_and(Rounds::is_paused) => Status::Playing,
            [own, rival] if rival.has_overflowed() && !own.has_overflowed() => Status::Won,
            jars => jars[0].status(),
        }
    }

    fn score(&self) -> u64 {
        self.puzzle().map_or(self.jars[0].score(), |attempt| attempt.stars().into())
    }

    fn standing(&self, player: Player) -> Standing {
        let is_draw = self.status() == Status::Lost
            && self.jars.get(1).is_some_and(|rival| rival.has_overflowed());
        let first = if is_draw { PlayerStatus::Drawn } else { self.status().into() };
        let rival = self.jars.get(player.index()).filter(|_| player != Player::ONE);
        Standing::new(first.seen_by(player), rival.map_or(self.score(), Jar::score))
    }

    /// Points, also in a puzzle, whose stars come only at its end.
    fn progress(&self) -> u64 {
        self.jars[0].score()
    }

    fn battle_rules(rules: &Rules) -> Option<Rules> {
        let battle =
            || Rules { rival: Rival::Others, rounds: rules.rounds.and(Some(1)), ..rules.clone() };
        (!rules.rival.is_none()).then(battle)
    }

    fn attack_sent(event: &FruitEvent) -> Option<Attack> {
        if let FruitEvent::Merged(merge) = event { Attack::of(merge.sent.into()) } else { None }
    }

    fn receive_attack(&mut self, attack: Attack) {
        self.jars[0].receive(attack.strength());
    }

    fn danger(&self) -> u8 {
        (100.0 * self.jars[0].fullness()) as u8
    }

    fn shared_rules(rules: &Rules, players: usize) -> Option<Rules> {
        let rival = if players > 1 { Rival::Person } else { rules.rival };
        (Self::seats(rules).len() == players).then(|| Rules { rival, ..rules.clone() })
    }

    fn coach(rules: &Rules, player: Player) -> Option<Box<dyn Coach<Self>>> {
        // The judge knows nothing of a puzzle's goal.
        rules.puzzle.is_none().then(|| Box::new(FruitCoach::new(rules, player)) as _)
    }

    fn decision(&self, player: Player) -> Option<u64> {
        let (jar, is_paused) =
            (&self.jars[player.index()], self.rounds().is_some_and(Rounds::is_paused));
        (jar.is_ready() && jar.is_holding() && !is_paused).then(|| jar.drops())
    }

    fn sight(&self, player: Player) -> serde_json::Value {
        report::json(self, player)
    }

    fn hash(&self, hasher: &mut Hasher) {
        self.jars.iter().for_each(|jar| jar.hash(hasher));
        self.rounds.iter().for_each(|rounds| rounds.add_to(hasher));
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { jars: self.jars.clone(), rounds: self.rounds.clone() }
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.jars.iter_mut().zip(&snapshot.jars).for_each(|(jar, saved)| jar.copy_from(saved));
        self.rounds.clone_from(&snapshot.rounds);
    }

    fn report(&self) -> serde_json::Value {
        report::json(self, Player::ONE)
    }

    fn draw_text(&self) -> String {
        crate::text::draw(self)
    }
}

impl Fruit {
    /// A run of checked `rules`, to which any `puzzle` has been applied.
    pub(crate) fn with(rules: Rules, puzzle: Option<Puzzle>, seed: Seed) -> Self {
        let (rules, puzzle) = (Arc::new(rules), puzzle.map(Arc::new));
        let players = Player::all().take(Self::seats(&rules).len());
        let jars: Vec<_> =
            players.map(|player| Jar::new(&rules, puzzle.clone(), seed, player)).collect();
        let rounds =
            (jars.len() > 1).then(|| Rounds::new(rules.rounds.unwrap_or(1), Self::TICK_RATE));
        Self { physics: Physics::with_capacity(rules.capacity()), rules, jars, rounds, seed }
    }
}
