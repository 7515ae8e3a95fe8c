//! What a link to the page asks for.

use pentacade_core::{Seed, printable};

use crate::{Front, Launch, Words};

const KEYS: [&str; 3] = ["game", "mode", "seed"];
const ROOM: &str = "room";
const RUN: &str = "run";
/// What sites add to the links that are shared through them.
const TRACKERS: [&str; 4] = ["utm_", "fbclid", "gclid", "ref"];

/// Why a link cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It has a key that means nothing.
    UnknownKey(String),
    /// It has a mode or a seed, but no game.
    NoGame,
    /// It names something that is not among these.
    UnknownName(String, Vec<&'static str>),
    /// Its seed is not a number that fits.
    WrongSeed(String),
}

impl LinkError {
    /// What to show.
    pub fn text(&self, words: &Words) -> String {
        let unknown = |name: &str, known: &[&str]| {
            let names = [("name", printable(name).into()), ("known", known.join(", ").into())];
            words.with("link-unknown", names)
        };
        match self {
            Self::UnknownKey(key) => unknown(key, &KEYS),
            Self::NoGame => words.get("link-no-game"),
            Self::UnknownName(name, known) => unknown(name, known),
            Self::WrongSeed(seed) => {
                let facts =
                    [("seed", printable(seed).into()), ("most", u64::MAX.to_string().into())];
                words.with("link-wrong-seed", facts)
            }
        }
    }
}

impl Front {
    /// Joins the room that a link's query names, or watches the ranked run, or else starts the run
    /// that it asks for, if any.
    pub fn follow_link(&mut self, query: &[(String, String)]) -> Result<(), LinkError> {
        let value = |wanted| query.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        let followed = match (value(ROOM), value(RUN)) {
            (Some((_, code)), _) => code.parse().map(|code| self.enter_by_link(code)),
            (_, Some((_, run))) => run.parse().map(|run| self.watch_by_link(run)),
            _ => self.read_link(query)?.map_or(Ok(()), |launch| self.launch(launch)),
        };
        self.notices.extend(followed.err().map(Into::into));
        Ok(())
    }

    /// The run that a link's query asks for, if it asks for one.
    pub fn read_link(&self, query: &[(String, String)]) -> Result<Option<Launch>, LinkError> {
        let is_known = |key: &str| {
            KEYS.iter().any(|known| known.eq_ignore_ascii_case(key))
                || TRACKERS.iter().any(|tracker| key.starts_with(tracker))
        };
        if let Some((key, _)) = query.iter().find(|(key, _)| !is_known(key)) {
            return Err(LinkError::UnknownKey(key.clone()));
        }
        let [game, mode, seed] = KEYS.map(|wanted| {
            let value = query.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
            value.map(|(_, value)| value.trim().to_owned())
        });
        let Some(game) = game else {
            return if mode.or(seed).is_some() { Err(LinkError::NoGame) } else { Ok(None) };
        };
        let games = || self.catalog.entries().iter().map(|entry| entry.name()).collect();
        let entry =
            self.catalog.find(&game).map_err(|_| LinkError::UnknownName(game.clone(), games()))?;
        let modes = &entry.describe().modes;
        if let Some(mode) =
            mode.as_ref().filter(|mode| !modes.iter().any(|own| own.eq_ignore_ascii_case(mode)))
        {
            return Err(LinkError::UnknownName(mode.clone(), modes.clone()));
        }
        let seed = seed.map(|seed| seed.parse().map(Seed).map_err(|_| LinkError::WrongSeed(seed)));
        Ok(Some(Launch {
            game,
            mode,
            seed: seed.transpose()?,
            continues: true,
            ..Launch::default()
        }))
    }
}
