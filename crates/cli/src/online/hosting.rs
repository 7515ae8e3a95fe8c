//! From `host`'s options to the match that they ask for, checked before a server is called.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use pentacade_catalog::{Catalog, Entry, Overrides};
use pentacade_core::{InputError, MAX_ENTRANTS, MatchKind, Seed};
use pentacade_net::{Plan, Ruleset};
use pentacade_store::{Folder, read_text};

use crate::output;

#[derive(Args)]
pub(crate) struct PlanArgs {
    /// The game, as `list` names it
    game: String,
    /// The mode [default: the game's first that suits --match]
    #[arg(long)]
    mode: Option<String>,
    /// The number that all randomness comes from [default: a random one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// A TOML file of keys that override the mode's, for every player
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// The kind of match [default: the one that suits the mode]
    #[arg(long = "match", value_name = "KIND", ignore_case = true, value_parser = kind_parser())]
    kind: Option<MatchKind>,
    /// Start once this many clients are ready, this one included [default: 2, or 1 with --bots]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u8).range(1..=MAX_ENTRANTS as i64))]
    players: Option<u8>,
    /// How many more seats the server's bots play
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u8).range(0..MAX_ENTRANTS as i64))]
    bots: u8,
}

/// A match that can be played.
pub(crate) struct Hosting {
    pub(crate) plan: Plan,
    pub(crate) rules: Ruleset,
    /// The setup's handling, which is for the host's own seat.
    pub(crate) handling: Option<toml::Table>,
    players: Option<u8>,
    pub(crate) bots: u8,
}

impl Hosting {
    /// How many a bot or a script waits for.
    pub(super) fn clients(&self) -> u8 {
        self.players.unwrap_or(if self.bots == 0 { 2 } else { 1 })
    }

    /// A person starts the match themselves, unless they have said how many to wait for.
    pub(super) fn for_the_terminal(self) -> pentacade_terminal::Hosting {
        let Self { plan, rules, players: clients, bots, .. } = self;
        pentacade_terminal::Hosting {
            rules: plan.is_custom.then_some(rules.json),
            plan,
            bots,
            clients,
        }
    }
}

impl PlanArgs {
    pub(crate) fn hosting(&self, catalog: &Catalog) -> Result<Hosting, InputError> {
        let game = catalog.find(&self.game)?;
        let mut plan = self.plan(game, self.mode.as_deref().unwrap_or(self.suited_mode(game)));
        let resolve = |path: &Path| {
            let (file, no_handling) = (read_text(path)?, toml::Table::new());
            let overrides = Overrides::File(&file);
            game.resolve(Some(&plan.mode), overrides, &no_handling, &Folder::beside(path))
        };
        let custom = self.setup.as_deref().map(resolve).transpose()?;
        custom.iter().flat_map(|custom| &custom.remarks).for_each(output::remark);
        let rules = plan.ruleset(game, custom.as_ref().map(|custom| custom.rules.as_str()))?;
        (plan.mode, plan.is_custom) = (rules.mode.clone(), custom.is_some());

        let handling = custom.map(|custom| custom.handling);
        let hosting = Hosting { plan, rules, handling, players: self.players, bots: self.bots };
        check_seats(game, &hosting.rules, (hosting.clients() + hosting.bots).into())?;
        Ok(hosting)
    }

    fn plan(&self, game: &Entry, mode: &str) -> Plan {
        Plan { kind: self.kind, seed: self.seed.map(Seed), ..Plan::of(game.name(), mode) }
    }

    /// One that is made for the kind of match comes before one that can be bent to it.
    fn suited_mode(&self, game: &Entry) -> &'static str {
        let mut modes = game.modes().iter().map(|mode| mode.name);
        let is_made_for_it = |mode: &&str| {
            let rules = Plan::of(game.name(), mode).ruleset(game, None);
            rules.is_ok_and(|rules| self.kind.is_none_or(|kind| kind == rules.kind))
        };
        modes.find(is_made_for_it).unwrap_or(game.modes()[0].name)
    }
}

fn check_seats(game: &Entry, rules: &Ruleset, seats: usize) -> Result<(), InputError> {
    let (fewest, most) = game.arrange(rules.for_match())?.players.into_inner();
    if (fewest..=most).contains(&seats) {
        return Ok(());
    }
    let takes = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    let Ruleset { game, mode, .. } = rules;
    Err(InputError::new(format!(
        "this match of {game} {mode} takes {takes} players, and --players and --bots come to {seats}"
    )))
}

fn kind_parser() -> impl TypedValueParser<Value = MatchKind> {
    PossibleValuesParser::new(MatchKind::ALL.map(MatchKind::name)).map(|name| {
        let kind = MatchKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&name));
        kind.expect("it is one of the possible values")
    })
}
