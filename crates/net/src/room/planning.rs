//! From a host's plan to rules that the server will play.

use std::ops::RangeInclusive;

use pentacade_catalog::{Arrangement, Catalog, MatchRules, ModeInfo, Overrides};
use pentacade_core::{Choice, InputError, MatchKind, NoFiles, Seed};

use crate::protocol::MAX_FIRST_TO;
use crate::{Limits, Plan, Refusal, Ruleset};

/// Custom rules are played for this many ticks, so that most that cost too much are refused early.
const TRIAL_TICKS: u64 = 120;

/// A plan that has been checked.
pub(super) struct Planned {
    pub(super) plan: Plan,
    pub(super) rules: Ruleset,
    pub(super) players: RangeInclusive<u8>,
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::BadPlan(error.to_string())
    }
}

impl Planned {
    pub(super) fn usual(catalog: &Catalog, game: &str, limits: &Limits) -> Result<Self, Refusal> {
        Self::new(catalog, Plan::usual(catalog.find(game)?), None, limits)
    }

    /// `custom` is the JSON of the host's own rules.
    pub(super) fn new(
        catalog: &Catalog,
        mut plan: Plan,
        custom: Option<&str>,
        limits: &Limits,
    ) -> Result<Self, Refusal> {
        InputError::check_range("first to", plan.first_to, 1..=MAX_FIRST_TO)?;
        let game = catalog.find(&plan.game)?;
        let rules = plan.ruleset(game, custom)?;
        let players = game.arrange(rules.for_match())?.players;
        if custom.is_some() {
            let mut world = game.world(rules.for_match(), *players.start(), Seed::default())?;
            let tick = |left: u64, _| left.checked_sub(world.play(&mut [].into_iter(), left).work);
            let left =
                (0..TRIAL_TICKS).try_fold(limits.tick_work.saturating_mul(TRIAL_TICKS), tick);
            left.ok_or(Refusal::TooCostly(limits.tick_work))?;
            plan.options.clear();
        }
        (plan.game, plan.mode) = (rules.game.clone(), rules.mode.clone());
        Ok(Self { plan, rules, players: *players.start() as u8..=*players.end() as u8 })
    }
}

impl Plan {
    /// What a new room for `game` plays: a mode for several players if it has one, else its first.
    pub fn usual(game: &pentacade_catalog::Entry) -> Self {
        let mut plans = game.modes().iter().map(|mode| Self::suited(game, mode.name));
        let is_for_several =
            |plan: &Self| plan.ruleset(game, None).is_ok_and(|it| it.kind != MatchKind::Race);
        plans.find(is_for_several).unwrap_or_else(|| Self::of(game.name(), game.modes()[0].name))
    }

    /// A mode as a room first offers it: played together, if its players can be on one side.
    pub fn suited(game: &pentacade_catalog::Entry, mode: &str) -> Self {
        let plan = Self::of(game.name(), mode);
        let can_cooperate = plan.arrangement(game).is_ok_and(|it| it.can_cooperate);
        Self { kind: can_cooperate.then_some(MatchKind::Shared), ..plan }
    }

    /// What a quick match of `game` plays, if two can play it against each other.
    pub fn quick(game: &pentacade_catalog::Entry) -> Option<Self> {
        let plan = Self::usual(game);
        let match_of = plan.arrangement(game).ok()?;
        let has_rivals = match_of.kind != MatchKind::Race && !match_of.can_cooperate;
        (has_rivals && match_of.players.contains(&2)).then_some(plan)
    }

    /// The rules that it comes to. `custom` is the JSON of rules that stand in for its options.
    pub fn ruleset(
        &self,
        game: &pentacade_catalog::Entry,
        custom: Option<&str>,
    ) -> Result<Ruleset, InputError> {
        let (json, arranged) = self.arranged(game, custom)?;
        let (revision, mode) = (game.revision(), arranged.mode.to_owned());
        Ok(Ruleset { game: game.name().to_owned(), revision, mode, kind: arranged.kind, json })
    }

    /// How its mode and options are played as a match.
    pub fn arrangement(&self, game: &pentacade_catalog::Entry) -> Result<Arrangement, InputError> {
        self.arranged(game, None).map(|(_, arranged)| arranged)
    }

    fn arranged(
        &self,
        game: &pentacade_catalog::Entry,
        custom: Option<&str>,
    ) -> Result<(String, Arrangement), InputError> {
        let mode = game.modes().iter().find(|mode| mode.name.eq_ignore_ascii_case(&self.mode));
        // An unknown mode is left for the game to name.
        let choices = mode.map_or(Ok(Vec::new()), |mode| self.choices(mode))?;
        let overrides = custom.map_or(Overrides::Choices(&choices), Overrides::Resolved);
        let json = game.resolve(Some(&self.mode), overrides, &toml::Table::new(), &NoFiles)?.rules;
        let arranged =
            game.arrange(MatchRules { mode: &self.mode, rules: &json, kind: self.kind })?;
        Ok((json, arranged))
    }

    fn choices(&self, mode: &ModeInfo) -> Result<Vec<Choice>, InputError> {
        InputError::check_length("options", self.options.len(), 0..=mode.options.len())?;
        let choice = |(name, chosen): &(String, String)| {
            let options = mode.options.iter().filter(|(option, _)| option.name == name);
            let found = options.flat_map(|(it, _)| &it.choices).find(|it| it.name == *chosen);
            let unknown = || InputError::at_key(name, format!("there is no choice `{chosen}`"));
            found.cloned().ok_or_else(unknown)
        };
        self.options.iter().map(choice).collect()
    }
}
