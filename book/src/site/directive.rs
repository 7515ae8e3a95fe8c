//! What a chapter's `{{#…}}` lines become.

use anyhow::{Context, Result, bail};

use super::code;
use super::html::escape;
use super::page::Page;
use crate::item;
use crate::lesson::patch::{self, Action};
use crate::lesson::{Engine, Failure, Lesson, Version};

impl Page<'_, '_> {
    pub fn directive(&mut self, words: &str) -> Result<String> {
        let checkout = self.site.checkout;
        let open = |name| Lesson::open(checkout, name);
        match words.split_whitespace().collect::<Vec<_>>()[..] {
            ["step", lesson, number] => self.step(&open(lesson)?, number),
            ["mistake", lesson, name] => self.mistake(&open(lesson)?, name),
            ["solution", lesson, name] => {
                let lesson = open(lesson)?;
                let changes =
                    self.changes(&lesson, &lesson.version(&format!("exercises/{name}"))?)?;
                Ok(self.fold("solution", &changes))
            }
            ["play", lesson] => Ok(self.player(&open(lesson)?)),
            ["quote", path] => Ok(self.quotation(path, 1, &checkout.read(path)?)),
            ["quote", path, ref item @ ..] => {
                let quoted = item::quote(&checkout.read(path)?, &item.join(" "));
                let (line, text) = quoted.context(path.to_owned())?;
                Ok(self.quotation(path, line, &text))
            }
            _ => bail!("it is none of step, mistake, solution, play and quote, or lacks a word"),
        }
    }

    fn step(&mut self, lesson: &Lesson, number: &str) -> Result<String> {
        let version = lesson.version(&format!("steps/{number}"))?;
        let changes = self.changes(lesson, &version)?;
        if version == Version::Step(1) {
            return Ok(changes);
        }
        let whole = |(path, text): (&String, &String)| {
            code::figure(&escape(path), &code::plain(code::language_of(path, text), text))
        };
        let files: String = lesson.files(&version)?.iter().map(whole).collect();
        Ok(changes + &self.fold("whole-files", &files))
    }

    fn mistake(&mut self, lesson: &Lesson, name: &str) -> Result<String> {
        let changes = self.changes(lesson, &lesson.version(&format!("mistakes/{name}"))?)?;
        let command = match lesson.mistake(name)?.fails {
            Failure::Build | Failure::Run => "$ cargo run",
            Failure::Test => "$ cargo test",
        };
        let message = code::figure(command, &code::message(&lesson.message(name)?));
        let label = self.language.word("mistake");
        Ok(format!(r#"<div class="mistake"><p class="label">{label}</p>{changes}{message}</div>"#))
    }

    fn changes(&mut self, lesson: &Lesson, version: &Version) -> Result<String> {
        self.site.shown.insert((lesson.name.clone(), version.to_string()));
        let (files, mut html) = (lesson.files(version)?, String::new());
        for change in patch::changes(&lesson.patch(version)?)? {
            let (path, language) = (escape(&change.path), code::language_of(&change.path, ""));
            let tagged = |word| format!("{path} <b>{}</b>", self.language.word(word));
            html += &match change.action {
                Action::Create => {
                    code::figure(&tagged("new-file"), &code::plain(language, &files[&change.path]))
                }
                Action::Change => code::figure(&path, &code::diff(language, &change.patch)),
                Action::Delete => code::figure(&tagged("deleted-file"), ""),
            };
        }
        Ok(html)
    }

    fn fold(&self, word: &str, html: &str) -> String {
        let label = self.language.word(word);
        format!(r#"<details class="{word}"><summary>{label}</summary>{html}</details>"#)
    }

    fn player(&self, lesson: &Lesson) -> String {
        let (name, language) = (&lesson.name, self.language.code());
        let (title, play) = (self.language.word("player"), self.language.word("play"));
        let inside = match lesson.engine() {
            Engine::None => {
                let page = self.link_to(&format!("play/{name}/index.html?lang={language}"));
                format!(r#"<iframe src="{page}" title="{title}"></iframe>"#)
            }
            // The arcade's page is large, so `theme/player.js` loads it only when asked.
            Engine::Bevy => {
                let picture = self.link_to(&format!("pictures/{name}/{}.png", lesson.step_count()));
                let page =
                    self.link_to(&format!("../index.html?lesson={name}&amp;lang={language}"));
                format!(
                    r#"<img src="{picture}" alt="{title}"><button data-page="{page}">{play}</button>"#
                )
            }
        };
        format!(r#"<div class="player">{inside}</div>"#)
    }
}
