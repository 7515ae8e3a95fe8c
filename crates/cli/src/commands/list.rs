//! `list`: the names that the other commands take.

use clap::Args;
use pentacade_catalog::{Catalog, Description, Entry};
use serde::Serialize;

use crate::failure::{Exit, Failure};
use crate::output::Format;

/// List the games with their modes, actions, tick rates and setup keys
#[derive(Args)]
pub(crate) struct List {
    /// List only this game
    game: Option<String>,
}

#[derive(Serialize)]
struct Listing<'a> {
    games: Vec<&'a Description>,
}

impl List {
    pub(crate) fn run(self, catalog: &Catalog, format: Format) -> Result<Exit, Failure> {
        let games = match &self.game {
            Some(name) => vec![catalog.find(name)?.describe()],
            None => catalog.entries().iter().map(Entry::describe).collect(),
        };
        format.print(&Listing { games }, |listing| {
            listing.games.iter().map(|game| page(game)).collect::<Vec<_>>().join("\n\n")
        })?;
        Ok(Exit::Done)
    }
}

fn page(game: &Description) -> String {
    let mut modes: Vec<_> = game.modes.iter().map(|&mode| mode.to_owned()).collect();
    if let Some(default) = modes.first_mut() {
        default.push_str(" (default)");
    }
    let mut lines = vec![
        format!("{}, {} ticks a second", game.name, game.tick_rate.hertz()),
        format!("  modes:   {}", modes.join(", ")),
        format!("  actions: {}", game.actions.join(", ")),
    ];
    lines.extend(game.aim.map(|meaning| format!("  aim:     {meaning}")));
    let list = |(name, names): (&&str, &&[&str])| {
        format!("  {:8} {}", format!("{name}:"), names.join(", "))
    };
    lines.extend(game.lists.iter().map(list));
    lines.push("  setup keys:".to_owned());
    let width = game.setup_keys.iter().map(|key| key.name.len()).max().unwrap_or(0);
    lines
        .extend(game.setup_keys.iter().map(|key| format!("    {:width$}  {}", key.name, key.help)));
    lines.join("\n")
}
