//! What runs earn for later ones: feats, and the choices that those unlock.

use std::collections::BTreeMap;

use pentacade_core::{Earnings, Header, ModeOption, Seat};
use pentacade_store::{EarningsId, Progress};

use crate::saver::{Done, Shared};
use crate::{Front, Notice, Words};

/// Each game's, read when it is first wanted, so that starting the program costs nothing.
pub(crate) type ProgressByGame = Shared<BTreeMap<String, Progress>>;

/// One of a game's feats. Its messages are `GAME-feat-NAME` and `GAME-feat-NAME-help`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feat {
    game: String,
    name: String,
}

impl Feat {
    pub(crate) fn new(game: &str, name: &str) -> Self {
        Self { game: game.to_owned(), name: name.to_owned() }
    }

    fn worded(&self, ending: &str, words: &Words) -> String {
        words.get_or(&format!("{}-feat-{}{ending}", self.game, self.name), &self.name)
    }

    /// How to earn it, for something that it unlocks.
    pub(crate) fn as_lock(&self, words: &Words) -> String {
        words.with("locked-until", [("how", self.worded("-help", words).into())])
    }

    /// That it has been earned, and what it `unlocks`, by the names of their messages.
    pub(crate) fn as_news(&self, unlocks: &[String], words: &Words) -> String {
        let feat = ("feat", self.worded("", words).into());
        let unlocks: Vec<_> = unlocks.iter().map(|message| words.get(message)).collect();
        match unlocks.is_empty() {
            true => words.with("notice-feat", [feat]),
            false => {
                words.with("notice-feat-unlocks", [feat, ("what", unlocks.join(" · ").into())])
            }
        }
    }
}

/// The name of the message for one of an option's choices, away from its row. A switch goes by the
/// option's name.
pub(crate) fn choice_message(game: &str, option: &ModeOption, choice: &str) -> String {
    match option.choices.len() {
        2 => format!("{game}-option-{}", option.name),
        _ => format!("{game}-option-{}-{choice}", option.name),
    }
}

impl Front {
    /// What all of the player's runs of a game have earned.
    pub fn earnings(&self, game: &str) -> Earnings {
        let mut total = Earnings::default();
        self.with_progress(game, |it| it.runs.values().for_each(|run| total.add(run)));
        total
    }

    /// Whether any run has earned a feat.
    pub(crate) fn has_feat(&self, game: &str, feat: &str) -> bool {
        self.with_progress(game, |it| it.runs.values().any(|run| run.feats.contains(feat)))
    }

    /// Keeps what a run has `earned` so far, if the person in its `seat` had no help.
    pub(crate) fn keep_earnings(&mut self, run: &Header, seat: Seat, earned: Earnings) {
        if earned == Earnings::default()
            || seat != Seat::Person
            || !run.provenance.assists.is_empty()
        {
            return;
        }
        let (game, id) = (run.game.clone(), EarningsId::of(run));
        let new = earned.feats.iter().filter(|feat| !self.has_feat(&game, feat));
        let news: Vec<_> = new.map(|feat| self.news_of(&game, feat)).collect();
        self.revision += news.len() as u64;
        self.notices.extend(news);
        self.with_progress(&game, |it| it.runs.entry(id.clone()).or_default().catch_up(&earned));
        self.saver.send(move |store| store.save_earnings(&game, &id, earned).map(|()| Done::Saved));
    }

    /// Refuses a choice whose feat has not been earned.
    pub(crate) fn check_unlocked(
        &self,
        game: &str,
        (mode, option, choice): (&str, &str, &str),
    ) -> Result<(), Notice> {
        let lock = self.options_of(game).find_map(|(own_mode, own)| {
            let is_it = (own_mode, own.name) == (mode, option);
            let feat = own.choices.iter().find(|it| is_it && it.name == choice)?.feat()?;
            Some((choice_message(game, own, choice), feat))
        });
        match lock.filter(|(_, feat)| !self.has_feat(game, feat)) {
            Some((choice, feat)) => Err(Notice::Locked { choice, feat: Feat::new(game, feat) }),
            None => Ok(()),
        }
    }

    pub(crate) fn report_unread_progress(&mut self) {
        for progress in self.progress.lock().values_mut() {
            let first = progress.problems.drain(..).next();
            self.notices.extend(first.map(|it| Notice::UnreadProgress(it.to_string())));
        }
    }

    fn news_of(&self, game: &str, feat: &str) -> Notice {
        let unlocks = self.options_of(game).flat_map(|(_, option)| {
            let unlocked = option.choices.iter().filter(|choice| choice.feat() == Some(feat));
            unlocked.map(|choice| choice_message(game, option, &choice.name))
        });
        Notice::Earned { feat: Feat::new(game, feat), unlocks: unlocks.collect() }
    }

    /// Every option of a game, each with its mode's name.
    fn options_of(&self, game: &str) -> impl Iterator<Item = (&str, &ModeOption)> {
        let modes = self.catalog.find(game).into_iter().flat_map(|game| game.modes());
        modes.flat_map(|mode| mode.options.iter().map(|(option, _)| (mode.name, option)))
    }

    fn with_progress<T>(&self, game: &str, look: impl FnOnce(&mut Progress) -> T) -> T {
        let mut games = self.progress.lock();
        look(games.entry(game.to_owned()).or_insert_with(|| self.store.progress(game)))
    }
}
