//! From a mode's rules, as they cross a network, to the worlds of a match.

use std::ops::RangeInclusive;

use pentacade_core::{
    Files, Game, InputError, MAX_ENTRANTS, MAX_PLAYERS, MatchKind, Mode, NoFiles, Replay,
    ReplayError, Seat, Seed, Tick, WholeHandling, WholeSetup,
};
use serde::Serialize;

use super::World;
use crate::run::TypedRun;
use crate::{Entry, Overrides};

/// A mode's rules with its options or a setup file worked in, so that they name no other file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Resolved {
    /// The rules as JSON, the way that a replay holds them.
    pub rules: String,
    /// The handling that goes with them.
    pub handling: toml::Table,
    /// What to tell whoever wrote them.
    pub remarks: Vec<InputError>,
}

/// What is played in a match. It may come from anyone.
#[derive(Clone, Copy, Debug)]
pub struct MatchRules<'a> {
    /// The mode's name.
    pub mode: &'a str,
    /// As in [`Resolved`].
    pub rules: &'a str,
    /// The kind of match, or `None` for the one that suits the rules.
    pub kind: Option<MatchKind>,
}

/// How some rules are played as a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrangement {
    /// The mode's name, as the game spells it.
    pub mode: &'static str,
    /// The kind of match.
    pub kind: MatchKind,
    /// How many can play it.
    pub players: RangeInclusive<usize>,
    /// The rules of a world as JSON, with the fewest players.
    pub world_rules: String,
    /// Whether the players would be on one side if they shared a world, whatever `kind` is.
    pub can_cooperate: bool,
}

type Resolve =
    fn(Option<&str>, Overrides, &toml::Table, &dyn Files) -> Result<Resolved, InputError>;
type Started<E> = Result<Box<dyn World>, E>;

/// The part of an [`Entry`] that makes matches.
#[derive(Clone, Debug)]
pub(crate) struct MatchParts {
    revision: u16,
    has_battles: bool,
    resolve: Resolve,
    arrange: fn(MatchRules) -> Result<Arrangement, InputError>,
    world: fn(MatchRules, usize, Seed) -> Started<InputError>,
    world_at: fn(&Replay, Tick) -> Started<ReplayError>,
    tuning: fn(&toml::Table) -> Result<String, InputError>,
}

impl MatchParts {
    pub(crate) fn of<G: Game>() -> Self {
        Self {
            revision: G::REVISION,
            has_battles: G::modes().iter().any(|mode| G::battle_rules(&mode.rules).is_some()),
            resolve: resolve::<G>,
            arrange: arrange::<G>,
            world: world::<G>,
            world_at: |replay, tick| Ok(Box::new(TypedRun::<G>::taken_over_at(replay, tick)?)),
            tuning: |keys| Ok(json(&WholeHandling::<G>::read(keys)?)),
        }
    }
}

impl Entry {
    /// The revision of the game's logic that a new world is played by.
    pub fn revision(&self) -> u16 {
        self.matches.revision
    }

    /// Whether any of its modes can be played as a battle.
    pub fn has_battles(&self) -> bool {
        self.matches.has_battles
    }

    /// The rules of a mode (the default for `None`), and a player's `handling`, with `overrides`.
    pub fn resolve(
        &self,
        mode: Option<&str>,
        overrides: Overrides,
        handling: &toml::Table,
        files: &dyn Files,
    ) -> Result<Resolved, InputError> {
        (self.matches.resolve)(mode, overrides, handling, files)
    }

    /// Checks that some rules can be played as a match, and says how.
    pub fn arrange(&self, rules: MatchRules) -> Result<Arrangement, InputError> {
        (self.matches.arrange)(rules)
    }

    /// A world at tick 0, of a match with this many entrants.
    pub fn world(&self, rules: MatchRules, entrants: usize, seed: Seed) -> Started<InputError> {
        (self.matches.world)(rules, entrants, seed)
    }

    /// A world that goes on from `tick` of a replay, or from its end, with nothing held.
    pub fn world_at(&self, replay: &Replay, tick: Tick) -> Started<ReplayError> {
        (self.matches.world_at)(replay, tick)
    }

    /// A player's whole handling as JSON, the way that a replay holds it.
    pub fn tuning(&self, keys: &toml::Table) -> Result<String, InputError> {
        (self.matches.tuning)(keys)
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("rules and handling are plain data")
}

fn resolve<G: Game>(
    mode: Option<&str>,
    overrides: Overrides,
    handling: &toml::Table,
    files: &dyn Files,
) -> Result<Resolved, InputError> {
    let setup = overrides.whole_setup(mode, WholeHandling::<G>::read(handling)?, files)?;
    let handling = setup.handling.to_table()?;
    Ok(Resolved { rules: json(&setup.rules), handling, remarks: setup.remarks })
}

fn arrange<G: Game>(asked: MatchRules) -> Result<Arrangement, InputError> {
    let (setup, kind) = read::<G>(asked)?;
    let mut fitting =
        (1..=MAX_ENTRANTS).filter_map(|count| Some((count, fit::<G>(&setup.rules, kind, count)?)));
    let (fewest, rules) = fitting.next().ok_or_else(|| unfit::<G>(setup.mode, kind))?;
    let players = fewest..=fitting.last().map_or(fewest, |(most, _)| most);
    let can_cooperate = G::is_cooperative(&setup.rules);
    Ok(Arrangement { mode: setup.mode, kind, players, world_rules: json(&rules), can_cooperate })
}

fn world<G: Game>(asked: MatchRules, entrants: usize, seed: Seed) -> Started<InputError> {
    let (mut setup, kind) = read::<G>(asked)?;
    let rules = fit::<G>(&setup.rules, kind, entrants);
    setup.rules = rules.ok_or_else(|| unfit::<G>(setup.mode, kind))?;
    Ok(Box::new(TypedRun::live(setup.start(seed, |_, _| Seat::Person)?, setup.handling)))
}

fn read<G: Game>(asked: MatchRules) -> Result<(WholeSetup<G>, MatchKind), InputError> {
    let mode = Mode::<G>::find(Some(asked.mode))?;
    let setup = WholeSetup::from_json(&mode, WholeHandling::default(), asked.rules, &NoFiles)?;
    let suited = || match G::battle_rules(&setup.rules) {
        Some(battle) if G::seats(&setup.rules).len() > 1 || battle == setup.rules => {
            MatchKind::Battle
        }
        None if G::seats(&setup.rules).len() > 1 => MatchKind::Shared,
        _ => MatchKind::Race,
    };
    let kind = asked.kind.unwrap_or_else(suited);
    Ok((setup, kind))
}

/// The rules of a world, if `entrants` can play `rules` as a match of this kind.
fn fit<G: Game>(rules: &G::Rules, kind: MatchKind, entrants: usize) -> Option<G::Rules> {
    let battle = G::battle_rules(rules);
    let (fitted, seats) = match kind {
        MatchKind::Race => (Some(rules.clone()).filter(|rules| battle.as_ref() != Some(rules)), 1),
        MatchKind::Battle => (battle.filter(|_| entrants > 1), 1),
        MatchKind::Shared if (2..=MAX_PLAYERS).contains(&entrants) => {
            (G::shared_rules(rules, entrants), entrants)
        }
        MatchKind::Shared => return None,
    };
    fitted.filter(|fitted| G::seats(fitted).len() == seats)
}

fn unfit<G: Game>(mode: &str, kind: MatchKind) -> InputError {
    let game = G::NAME;
    InputError::new(match kind {
        MatchKind::Race => format!("{game} {mode} cannot be raced: a race is of one-player rules"),
        MatchKind::Battle => format!("{game} {mode} has no attacks, so it cannot be a battle"),
        MatchKind::Shared => format!("{game} {mode} has no world for that many players to share"),
    })
}
