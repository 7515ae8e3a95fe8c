//! What a room's host can choose, and playing the chosen rules alone.

use std::path::Path;

use pentacade_catalog::{Arrangement, Entry, Overrides, RunSpec};
use pentacade_core::replay::SeedOrigin;
use pentacade_core::{MatchKind, Seat};
use pentacade_net::protocol::MAX_FIRST_TO;
use pentacade_net::{Client, Plan, Refusal, Request};
use pentacade_store::{Folder, fresh_seed, read_text};

use crate::play::Countdown;
use crate::{Command, Front, Notice, OnlineCommand, Words};

/// One thing about a room's plan, with what it can be.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlanPicker {
    /// The name of its label's message.
    pub label: String,
    /// What it can be.
    pub choices: Vec<PlanChoice>,
    /// The place of what it is.
    pub chosen: usize,
}

/// Something that a [`PlanPicker`] can be.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanChoice {
    /// The name of its message, and what is shown if there is none.
    label: (String, String),
    plan: Plan,
}

impl PlanChoice {
    fn new(message: impl ToString, name: impl ToString, plan: Plan) -> Self {
        Self { label: (message.to_string(), name.to_string()), plan }
    }

    /// What it is called.
    pub fn text(&self, words: &Words) -> String {
        words.get_or(&self.label.0, &self.label.1)
    }

    /// What chooses it.
    pub fn command(&self) -> Command {
        Command::Online(OnlineCommand::Request(Request::Plan(self.plan.clone())))
    }
}

impl PlanPicker {
    fn new(
        label: impl ToString,
        choices: impl Iterator<Item = PlanChoice>,
        is_chosen: impl Fn(&Plan) -> bool,
    ) -> Self {
        let choices: Vec<_> = choices.collect();
        let chosen = choices.iter().position(|choice| is_chosen(&choice.plan)).unwrap_or_default();
        Self { label: label.to_string(), choices, chosen }
    }

    fn all(front: &Front, game: &Entry, plan: &Plan, arranged: &Arrangement) -> Vec<Self> {
        // Where there is a choice of kind, an option must not change it.
        let kind = if arranged.can_cooperate { Some(arranged.kind) } else { plan.kind };
        let (games, plan) = (front.catalog.entries(), &Plan { kind, ..plan.clone() });
        // Friends on one side have no series to take from each other.
        let is_one_side = |it: &Plan| it.kind == Some(MatchKind::Shared);
        let kept = |new: Plan| {
            let first_to = if is_one_side(&new) { 1 } else { plan.first_to };
            Plan { first_to, is_listed: plan.is_listed, ..new }
        };
        let games =
            games.iter().map(|it| PlanChoice::new(it.name(), it.name(), kept(Plan::usual(it))));
        let modes = game.modes().iter().map(|mode| {
            let message = format!("{}-mode-{}", plan.game, mode.name);
            PlanChoice::new(message, mode.name, kept(Plan::suited(game, mode.name)))
        });
        let modes = modes.filter(|choice| world_rules(game, &choice.plan).is_some());
        let series = (1..=MAX_FIRST_TO)
            .map(|first_to| PlanChoice::new("", first_to, Plan { first_to, ..plan.clone() }));
        let doors = [("room-by-code", false), ("room-anyone", true)].into_iter();
        let doors = doors
            .map(|(it, is_listed)| PlanChoice::new(it, it, Plan { is_listed, ..plan.clone() }));

        let mut pickers = vec![
            Self::new("game", games, |it| it.game == plan.game),
            Self::new("mode", modes, |it| it.mode == plan.mode),
        ];
        if arranged.can_cooperate {
            let kinds = [MatchKind::Shared, MatchKind::Race].into_iter().map(|kind| {
                let plan = kept(Plan { kind: Some(kind), ..plan.clone() });
                PlanChoice::new(format!("match-kind-{}", kind.name()), kind.name(), plan)
            });
            pickers.push(Self::new("room-kind", kinds, |it| it.kind == plan.kind));
        }
        pickers.extend(if plan.is_custom {
            vec![Self::custom(plan)]
        } else {
            Self::options(front, game, plan)
        });
        if !(arranged.can_cooperate && is_one_side(plan)) || plan.first_to > 1 {
            pickers.push(Self::new("room-first-to", series, |it| it == plan));
        }
        pickers.push(Self::new("room-who-can-join", doors, |it| it == plan));
        pickers
    }

    fn custom(plan: &Plan) -> Self {
        let choices = [("room-rules-usual", false), ("room-rules-custom", true)].into_iter();
        let choices = choices
            .map(|(it, is_custom)| PlanChoice::new(it, it, Plan { is_custom, ..plan.clone() }));
        Self::new("rules", choices, |it| it.is_custom)
    }

    /// Those of the mode's options that make a difference to a match, less what is locked.
    fn options(front: &Front, game: &Entry, plan: &Plan) -> Vec<Self> {
        let mode = game.modes().iter().filter(|mode| mode.name == plan.mode);
        let picker = |(option, default): &(pentacade_core::ModeOption, usize)| {
            let label = format!("{}-option-{}", plan.game, option.name);
            let choice = |choice: &pentacade_core::Choice| {
                let mut plan = plan.clone();
                plan.options.retain(|(name, _)| name != option.name);
                plan.options.push((option.name.to_owned(), choice.name.clone()));
                let rules = world_rules(game, &plan)?;
                Some((
                    PlanChoice::new(format!("{label}-{}", choice.name), &choice.name, plan),
                    rules,
                ))
            };
            let chosen = plan.options.iter().find(|(name, _)| name == option.name).map(|it| &it.1);
            let chosen = chosen.or(option.choices.get(*default).map(|choice| &choice.name));
            let is_open = |it: &&pentacade_core::Choice| {
                Some(&it.name) == chosen
                    || it.feat().is_none_or(|it| front.has_feat(game.name(), it))
            };
            let open: Vec<_> = option.choices.iter().filter(is_open).collect();
            let (choices, rules): (Vec<_>, Vec<_>) =
                Some(open).filter(|it| it.len() > 1)?.into_iter().filter_map(choice).unzip();
            let is_chosen = |it: &Plan| it.options.last().map(|last| &last.1) == chosen;
            let matters = rules.iter().any(|other| *other != rules[0]);
            matters.then(|| Self::new(&label, choices.into_iter(), is_chosen))
        };
        mode.flat_map(|mode| &mode.options).filter_map(picker).collect()
    }
}

fn world_rules(game: &Entry, plan: &Plan) -> Option<String> {
    Some(plan.arrangement(game).ok()?.world_rules)
}

impl Front {
    pub(super) fn list_pickers(&mut self) {
        let all = |client: &Client| {
            let (plan, rules) = (&client.room()?.plan, client.rules()?);
            let game = self.catalog.find(&plan.game).ok()?;
            Some(PlanPicker::all(self, game, plan, &game.arrange(rules.for_match()).ok()?))
        };
        let pickers = self.matches.client.as_ref().and_then(all).unwrap_or_default();
        if let Some(visit) = &mut self.visit {
            visit.pickers = pickers;
        }
    }

    /// The room's screen takes its colours from the selected card.
    pub(super) fn follow_rules(&mut self) {
        let rules = self.matches.client.as_ref().and_then(Client::rules).cloned();
        if let Some(rules) = rules.filter(|_| self.main_sight().is_none()) {
            self.select_mode(&rules.game, &rules.mode);
        }
    }

    pub(crate) fn plan_from_file(&mut self, path: &Path) -> Result<(), Notice> {
        let Some(client) = &mut self.matches.client else { return Ok(()) };
        let Some(plan) = client.room().map(|room| room.plan.clone()) else { return Ok(()) };
        if !client.is_host() {
            return Err(Refusal::NotHost.into());
        }
        let (file, folder) = (read_text(path)?, Folder::beside(path));
        let game = self.catalog.find(&plan.game)?;
        let setup =
            game.resolve(Some(&plan.mode), Overrides::File(&file), &toml::Table::new(), &folder)?;
        self.notices.extend(setup.remarks.iter().map(|it| Notice::Remark(it.to_string())));
        Ok(client.plan_custom(plan, &setup.rules)?)
    }

    pub(super) fn practise(&mut self) -> Result<(), Notice> {
        let sought = || {
            let game = self.catalog.find(self.online()?.search()?.game).ok()?;
            Plan::quick(game)?.ruleset(game, None).ok()
        };
        let rules = self.matches.client.as_ref().and_then(Client::rules).cloned().or_else(sought);
        let Some(rules) = rules.filter(|_| self.bout().is_none()) else { return Ok(()) };
        let game = rules.game_in(&self.catalog)?;
        let json = match rules.kind {
            MatchKind::Race | MatchKind::Battle => game.arrange(rules.for_match())?.world_rules,
            // Its own rules seat a bot where a match seats a rival.
            MatchKind::Shared => rules.json.clone(),
        };
        let mut spec = RunSpec::new(fresh_seed(), Seat::Person);
        (spec.mode, spec.overrides) = (Some(rules.mode.as_str()), Overrides::Resolved(&json));
        spec.handling = self.handling(game.name());
        let run = game.start(&spec)?;
        self.begin(run, SeedOrigin::Fresh, Countdown::Brief);
        Ok(())
    }
}
