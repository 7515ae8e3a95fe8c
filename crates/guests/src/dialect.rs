//! One game's questions and answers, whichever protocol they are in.

use std::sync::Arc;

use pentacade_catalog::Badge;
use pentacade_core::{Control, Standing, Tick};
use serde::Serialize;
use serde_json::Value;

use crate::fault::Fault;
use crate::link::{Leash, Link};

const UNNAMED: &str = "unnamed program";

#[derive(Serialize)]
pub(crate) struct Question {
    pub(crate) tick: Tick,
    pub(crate) score: u64,
    pub(crate) state: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) placements: Option<Vec<Value>>,
}

pub(crate) enum Answer {
    /// With the ticks to wait before asking again, if they are not the usual.
    Controls(Vec<Control<u8>>, Option<u64>),
    /// The first of these that can be reached.
    Placements(Vec<Value>),
}

/// A protocol. Its methods block.
pub(crate) trait Dialect: Send + Sync {
    /// Gives the program's name.
    fn greet(&mut self, link: &mut Link) -> Result<String, Fault>;
    fn ask(&mut self, link: &mut Link, question: Question) -> Result<Answer, Fault>;
    /// No question has come for a while, as in a pause.
    fn rest(&mut self, _link: &mut Link) {}
    fn part(&mut self, link: &mut Link, result: Option<Standing>);
}

/// A program that is being talked to. A fault ends it, and is written on its badge.
pub(crate) struct Conversation {
    dialect: Box<dyn Dialect>,
    link: Link,
    badge: Badge,
}

impl Conversation {
    pub(crate) fn new(dialect: Box<dyn Dialect>, link: Link, badge: Badge) -> Self {
        Self { dialect, link, badge }
    }

    pub(crate) fn leash(&self) -> Arc<Leash> {
        self.link.leash.clone()
    }

    pub(crate) fn greet(&mut self) -> Option<()> {
        let name = self.dialect.greet(&mut self.link);
        self.badge.sign(name.as_deref().ok().filter(|it| !it.trim().is_empty()).unwrap_or(UNNAMED));
        self.settle(name).map(drop)
    }

    pub(crate) fn ask(&mut self, question: Question) -> Option<Answer> {
        let answer = self.dialect.ask(&mut self.link, question);
        self.settle(answer)
    }

    pub(crate) fn rest(&mut self) {
        self.dialect.rest(&mut self.link);
    }

    pub(crate) fn settle<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        self.link.leash.relax();
        match &result {
            Ok(_) | Err(Fault::Stopped) => {}
            Err(fault) => self.badge.forfeit(self.link.dismiss(fault)),
        }
        result.ok()
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.dialect.part(&mut self.link, self.badge.result());
    }
}
