//! Every word on screen, from Fluent files.

use std::borrow::Cow;
use std::fmt::Display;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use pentacade_core::figures::{grouped, stopwatch};
use pentacade_core::printable;
use pentacade_core::review::Why;
use pentacade_store::Best;

use crate::Language;
use crate::causes::{Recognised, Role, clauses, recognise, split_note};
use crate::messages::{ERRORS, Messages, ONLINE, SHELL};

/// The messages of the menus and of every game, in the language in use.
pub struct Words {
    /// One for each of [`Language::ALL`].
    bundles: Vec<FluentBundle<FluentResource>>,
    language: Language,
}

impl Words {
    /// The menus' messages.
    pub fn new(language: Language) -> Self {
        let bundle = |language: &Language| {
            let tag: unic_langid::LanguageIdentifier = language.tag().parse().expect("a tag");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            // Neither the fonts nor terminals can show the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            bundle
        };
        let mut words = Self { bundles: Language::ALL.iter().map(bundle).collect(), language };
        words.add(SHELL);
        words.add(ERRORS);
        words.add(ONLINE);
        words
    }

    /// Adds a game's messages, in place of any of the same names. It panics if they are malformed.
    pub fn add(&mut self, messages: Messages) {
        let english = [(Language::English, messages.english)];
        for &(language, fluent) in english.iter().chain(messages.translations) {
            // Only a message's first line is not indented, and it begins with the name.
            let fluent = fluent.split_inclusive('\n').map(with_letter_first).collect();
            let file = FluentResource::try_new(fluent).expect("well-formed Fluent");
            self.bundles[language as usize].add_resource_overriding(file);
        }
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Changes the language in use.
    pub fn speak(&mut self, language: Language) {
        self.language = language;
    }

    /// The message `id`.
    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// The message `id`, with its variables filled in. What is missing is shown in braces.
    pub fn with<const N: usize>(&self, id: &str, variables: [(&str, FluentValue); N]) -> String {
        self.format(id, &variables.into_iter().collect()).unwrap_or_else(|| format!("{{{id}}}"))
    }

    /// The message `id`, or `text` where there is none, as for something that a player named.
    pub fn get_or(&self, id: &str, text: &str) -> String {
        self.format(id, &FluentArgs::new()).unwrap_or_else(|| printable(text))
    }

    /// Text from a file of rules, translated if it is still the English of the message `id`.
    pub fn translated(&self, id: &str, text: &str) -> String {
        let english = self.format_in(Language::English, id, &FluentArgs::new());
        if english.as_deref() == Some(text) { self.get(id) } else { printable(text) }
    }

    /// An error with its place and cause in the language in use. What is not recognised, such as
    /// the causes of a game from elsewhere, stays in English.
    pub fn error(&self, error: &(impl Display + ?Sized)) -> String {
        let english = error.to_string();
        if self.language == Language::English {
            return english;
        }
        let translate = |(clause, mark)| self.cause(clause, Role::Clause, 0) + mark;
        clauses(&english).into_iter().map(translate).collect()
    }

    /// Whether there is a message `id`.
    pub fn has(&self, id: &str) -> bool {
        self.bundles[Language::English as usize].has_message(&with_letter_first(id))
    }

    /// What a game's mode is called.
    pub fn mode(&self, game: &str, mode: &str) -> String {
        self.get_or(&format!("{game}-mode-{mode}"), mode)
    }

    /// How a mode is played, in its own words or else its game's, if either has any.
    pub fn rules(&self, game: &str, mode: &str) -> Option<String> {
        let messages = [format!("{game}-mode-{mode}-rules"), format!("{game}-rules")];
        messages.iter().find(|message| self.has(message)).map(|message| self.get(message))
    }

    /// A game's name with that of one of its modes.
    pub fn game_and_mode(&self, game: &str, mode: &str) -> String {
        self.with(
            "game-and-mode",
            [("game", self.get_or(game, game).into()), ("mode", mode.into())],
        )
    }

    /// A coach's reason, as a sentence.
    pub fn why(&self, game: &str, why: &Why) -> String {
        let subject = why.subject.as_ref().map(|(id, text)| self.get_or(id, text));
        let variables: [(&str, FluentValue); 2] =
            [("count", why.count.into()), ("subject", subject.unwrap_or_default().into())];
        let id = format!("{game}-why-{}", why.name);
        self.format(&id, &variables.into_iter().collect()).unwrap_or_else(|| why.name.to_owned())
    }

    /// What a kind of slip is called. `kind` is the name of its [`Why`].
    pub fn slip(&self, game: &str, kind: &str) -> String {
        self.get_or(&format!("{game}-slip-{kind}"), kind)
    }

    /// Points just scored, such as `+1,200`.
    pub fn points(&self, points: impl Into<u64>) -> String {
        self.with("points", [("points", grouped(points).into())])
    }

    /// A score, a time or a count of wins.
    pub fn best(&self, best: Best) -> String {
        match best {
            Best::Score(score) => grouped(score),
            Best::Time(time) => stopwatch(time),
            Best::Wins(wins) => self.with("best-wins", [("wins", wins.into())]),
        }
    }

    fn cause(&self, english: &str, role: Role, depth: u8) -> String {
        // No cause of ours goes deeper, but a name in one could be made to.
        const MAX_DEPTH: u8 = 4;
        let part = |text| self.cause(text, Role::Part, depth + 1);
        match (recognise(english, role), split_note(english)) {
            _ if depth > MAX_DEPTH => english.to_owned(),
            (Some(Recognised { id, variables }), _) => {
                let value = |(name, text)| match name {
                    "what" | "why" => (name, part(text)),
                    _ => (name, String::from(text)),
                };
                let variables = variables.into_iter().map(value).collect();
                self.format(id, &variables).unwrap_or_else(|| english.to_owned())
            }
            (None, Some((before, note))) => {
                format!("{} ({})", self.cause(before, role, depth + 1), part(note))
            }
            (None, None) => english.to_owned(),
        }
    }

    fn format(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        [self.language, Language::English]
            .into_iter()
            .find_map(|language| self.format_in(language, id, variables))
    }

    fn format_in(&self, language: Language, id: &str, variables: &FluentArgs) -> Option<String> {
        let bundle = &self.bundles[language as usize];
        let pattern = bundle.get_message(&with_letter_first(id))?.value()?;
        Some(bundle.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned())
    }
}

/// Fluent's names begin with a letter, and a game's, such as `2048`, may not.
fn with_letter_first(name: &str) -> Cow<'_, str> {
    if name.starts_with(|first: char| first.is_ascii_digit()) {
        format!("number-{name}").into()
    } else {
        name.into()
    }
}
