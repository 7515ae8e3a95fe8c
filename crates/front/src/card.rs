//! Choosing a run: a game's modes and its daily run, each with its options, best and saved run.

use std::path::PathBuf;

use pentacade_catalog::{Entry, Overrides, Run, RunSpec};
use pentacade_core::replay::{Provenance, SeedOrigin};
use pentacade_core::{Choice, Header, InputError, Ranking, Seat, Seed, Status};
use pentacade_store::{Best, Folder, StoredRun, fresh_seed, is_compared_with};

use crate::{Attempt, Front, Offer, Words, achievement};

/// Something that a player can step up to and start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// The game's name.
    pub game: &'static str,
    /// Which of its cards.
    pub slot: Slot,
}

/// One of a game's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    /// The mode of this name, with the options that the player has chosen.
    Mode(&'static str),
    /// The default mode as it comes, on the seed of the day.
    Daily,
}

impl Card {
    /// A game's cards: its modes, and then its daily run.
    pub fn all_of(game: &Entry) -> Vec<Self> {
        let slots = game.modes().iter().map(|mode| Slot::Mode(mode.name)).chain([Slot::Daily]);
        slots.map(|slot| Self { game: game.name(), slot }).collect()
    }

    /// The card of a game's default mode.
    pub fn first_of(game: &Entry) -> Self {
        Self::all_of(game)[0]
    }

    /// The name of the message that names it. That of its help ends in `-help`.
    pub fn message(self) -> String {
        match self.slot {
            Slot::Mode(mode) => format!("{}-mode-{mode}", self.game),
            Slot::Daily => "daily".to_owned(),
        }
    }
}

/// What a card says of the player's runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Record {
    /// The best with the chosen options, or today's result.
    Best(Best),
    /// The mode keeps none.
    Unranked,
    /// There are bests, but only with other options.
    OtherOptions,
    /// There is a run to continue.
    Unfinished,
    /// Only a win counts, and there is none.
    NoWin,
    /// There have been runs, but none that counts: they were assisted, on known seeds or left.
    NoBest,
    /// There has been no run.
    NotPlayed,
}

impl Record {
    /// The best, if there is one.
    pub fn best(self) -> Option<Best> {
        if let Self::Best(best) = self { Some(best) } else { None }
    }

    /// What to show.
    pub fn text(self, words: &Words) -> String {
        words.get(match self {
            Self::Best(best) => return words.best(best),
            Self::Unranked => "best-unranked",
            Self::OtherOptions => "best-other-options",
            Self::Unfinished => "library-unfinished",
            Self::NoWin => "best-no-win",
            Self::NoBest => "best-no-best",
            Self::NotPlayed => "best-none",
        })
    }
}

impl Front {
    /// The card that the player stands at. It follows whatever is played or watched.
    pub fn selection(&self) -> Option<Card> {
        self.selection
    }

    /// What each of a card's options offers, and what is chosen.
    pub fn offers(&self, card: Card) -> Vec<Offer> {
        let modes = self.catalog.find(card.game).map_or(&[][..], Entry::modes);
        let Some(mode) = modes.iter().find(|mode| Slot::Mode(mode.name) == card.slot) else {
            return Vec::new();
        };
        let offers = mode.options.iter().map(|with_default @ (option, _)| {
            let saved = self.settings.option(card.game, mode.name, option.name);
            Offer::new(with_default, saved, &self.store, &self.opened_files)
                .with_locks(|feat| self.has_feat(card.game, feat))
        });
        offers.filter(|offer| !offer.choices.is_empty()).collect()
    }

    /// The unfinished run that a card offers.
    pub fn saved(&self, card: Card) -> Option<&StoredRun> {
        match card.slot {
            Slot::Mode(mode) => self.library.unfinished(card.game, mode),
            Slot::Daily => match self.daily(card.game).attempt {
                Attempt::Unfinished(run) => Some(run),
                _ => None,
            },
        }
    }

    /// A header like those of the runs that a card's are ranked with, if they are ranked.
    pub fn ranking(&self, card: Card) -> Option<Header> {
        self.header_like(card).filter(|like| like.ranking != Ranking::Unranked)
    }

    /// What a card says of the player's runs.
    pub fn record(&self, card: Card) -> Record {
        let Slot::Mode(mode) = card.slot else {
            return match self.daily(card.game).attempt {
                Attempt::Open => Record::NotPlayed,
                Attempt::Unfinished(_) => Record::Unfinished,
                Attempt::Finished(run) if run.provenance.assists.is_empty() => {
                    Record::Best(achievement(run))
                }
                Attempt::Finished(_) | Attempt::Gone => Record::NoBest,
            };
        };
        let like = self.header_like(card);
        if like.as_ref().is_some_and(|like| like.ranking == Ranking::Unranked) {
            return Record::Unranked;
        }
        if let Some(best) = like.as_ref().and_then(|like| self.library.best(like, None)) {
            return Record::Best(best);
        }
        let played = self.library.played(card.game).map(|run| &run.header);
        let played: Vec<_> = played.filter(|run| run.mode == mode).collect();
        let is_fresh = |run: &Header| run.provenance.seed_origin == SeedOrigin::Fresh;
        let is_lost = |run: &Header| {
            run.result.status == Status::Lost
                && run.ranking != Ranking::HighScore
                && like.as_ref().is_some_and(|like| is_compared_with(run, like))
        };
        if played.iter().any(|run| is_lost(run)) {
            Record::NoWin
        } else if played.iter().any(|run| is_fresh(run) && Best::of(run).is_some()) {
            Record::OtherOptions
        } else if self.saved(card).is_some() {
            Record::Unfinished
        } else if played.is_empty() {
            Record::NotPlayed
        } else {
            Record::NoBest
        }
    }

    /// The player's best with each of the choices of one of a card's options, such as its levels.
    pub fn bests_by_choice(&self, card: Card, offer: &Offer) -> Vec<Option<Best>> {
        let best = |choice| self.library.best(&self.header_with(card, Some(choice))?, None);
        offer.choices.iter().map(best).collect()
    }

    /// A run of a card for the bot to show off in. It is not on the day's seed, which that would
    /// give away.
    pub fn demo(&self, card: Card) -> Result<Box<dyn Run>, InputError> {
        self.run_of(card, None, fresh_seed(), Seat::Bot)
    }

    /// If a card's options seat several people, the choice that would seat only one.
    pub fn choice_to_play_alone(&self, card: Card) -> Option<Choice> {
        let people = |choice: Option<&Choice>| {
            Some(self.run_of(card, choice, Seed::default(), Seat::Person).ok()?.people().len())
        };
        people(None).filter(|&count| count > 1)?;
        let mut choices = self.offers(card).into_iter().flat_map(|offer| offer.choices);
        choices.find(|choice| people(Some(choice)) == Some(1))
    }

    /// A run of a card with its chosen options, and then `extra`.
    pub(crate) fn run_of(
        &self,
        card: Card,
        extra: Option<&Choice>,
        seed: Seed,
        people: Seat,
    ) -> Result<Box<dyn Run>, InputError> {
        let offers = self.offers(card);
        let choices: Vec<_> =
            offers.iter().filter_map(Offer::choice).chain(extra).cloned().collect();
        let (mut spec, files) = (RunSpec::new(seed, people), Folder(PathBuf::new()));
        spec.mode = if let Slot::Mode(mode) = card.slot { Some(mode) } else { None };
        (spec.overrides, spec.files) = (Overrides::Choices(&choices), &files);
        spec.handling = self.handling(card.game);
        self.catalog.find(card.game)?.start(&spec)
    }

    pub(crate) fn select(&mut self, card: Card) {
        if self.catalog.find(card.game).is_ok_and(|game| Card::all_of(game).contains(&card)) {
            self.selection = Some(card);
        }
    }

    /// Selects a run's own card. The daily card stays selected for another go at its seed.
    pub(crate) fn select_card_of(&mut self, run: &dyn Run, origin: SeedOrigin) {
        let Ok(game) = self.catalog.find(run.game_name()) else { return };
        let (first, daily) = (Card::first_of(game), Card { game: game.name(), slot: Slot::Daily });
        let was_daily = self.selection == Some(daily);
        self.select_mode(run.game_name(), run.mode_name());
        if origin == SeedOrigin::Daily || (was_daily && self.selection == Some(first)) {
            self.selection = Some(daily);
        }
    }

    pub(crate) fn select_mode(&mut self, game: &str, mode: &str) {
        let Ok(game) = self.catalog.find(game) else { return };
        let is_own = |card: &Card| matches!(card.slot, Slot::Mode(own) if own == mode);
        self.selection =
            Some(Card::all_of(game).into_iter().find(is_own).unwrap_or(Card::first_of(game)));
    }

    fn header_like(&self, card: Card) -> Option<Header> {
        self.header_with(card, None)
    }

    fn header_with(&self, card: Card, extra: Option<&Choice>) -> Option<Header> {
        let is_daily = card.slot == Slot::Daily;
        let seed_origin = if is_daily { SeedOrigin::Daily } else { SeedOrigin::Fresh };
        let run = self.run_of(card, extra, Seed::default(), Seat::Person).ok()?;
        Some(run.header(&Provenance { seed_origin, ..Provenance::default() }))
    }
}
