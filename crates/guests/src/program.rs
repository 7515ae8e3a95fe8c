//! A command to run, and the terms that it plays on.

use std::str::FromStr;
use std::time::Duration;

use pentacade_catalog::{Badge, Briefing, DropRate, Guest, Inviter, Post};
use pentacade_core::InputError;

use crate::dialect::{Conversation, Dialect};
use crate::lines::Lines;
use crate::link::Link;
use crate::seat::Seat;
use crate::tbp::Client;

/// What a program speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// Pentacade's JSON lines.
    Lines,
    /// The Tetris Bot Protocol.
    Tbp,
}

/// A bot that is another program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    protocol: Protocol,
    /// Its file, and then its arguments.
    words: Vec<String>,
}

impl Program {
    /// `command` is split into words as a shell would split it, but no shell runs it.
    pub fn new(protocol: Protocol, command: &str) -> Result<Self, InputError> {
        // There a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.into() };
        match shell_words::split(&escaped) {
            Ok(words) if words.is_empty() => Err(InputError::new("the command is empty")),
            Ok(words) => Ok(Self { protocol, words }),
            Err(_) => Err(InputError::new(format!("`{command}` has a quote that is never closed"))),
        }
    }

    /// What gives it seats on these terms.
    pub fn on(self, terms: Terms) -> Invitation {
        Invitation { program: self, terms }
    }
}

impl FromStr for Program {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.trim().split_once(':') {
            Some(("program", command)) => Self::new(Protocol::Lines, command),
            Some(("tbp", command)) => Self::new(Protocol::Tbp, command),
            _ => {
                Err(InputError::new(format!("`{text}` is not `program:COMMAND` or `tbp:COMMAND`")))
            }
        }
    }
}

/// Whether a game waits for a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// It waits for every answer.
    LockStep,
    /// It waits only for the program to start. An answer is played when it comes.
    Clock,
    /// It never waits, since people are playing.
    Live,
}

/// What every program in a game is held to.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// Whether the game waits for it.
    pub timing: Timing,
    /// How fast it may place pieces.
    pub pace: DropRate,
    /// How long it has to start, and for each answer.
    pub timeout: Duration,
    /// How long one that speaks the Tetris Bot Protocol thinks before it is asked.
    pub think: Duration,
    /// What is given each line of its standard error, made printable.
    pub echo: fn(&str),
    /// Whether the user has asked for everything to stop.
    pub is_interrupted: fn() -> bool,
}

impl Terms {
    /// The usual [`timeout`](Self::timeout), in seconds.
    pub const TIMEOUT_SECONDS: f64 = 10.0;
    /// The usual [`think`](Self::think), in milliseconds.
    pub const THINK_MS: f64 = 10.0;

    /// The usual terms.
    pub fn new(timing: Timing) -> Self {
        Self {
            timing,
            pace: DropRate::default(),
            timeout: Duration::from_secs_f64(Self::TIMEOUT_SECONDS),
            think: Duration::from_secs_f64(Self::THINK_MS / 1000.0),
            echo: |_| {},
            is_interrupted: || false,
        }
    }

    /// With another timeout and time to think, if they are in range.
    pub fn timed(self, timeout_seconds: f64, think_ms: f64) -> Result<Self, InputError> {
        InputError::check_range("timeout", timeout_seconds, 0.01..=86_400.0)?;
        InputError::check_range("think", think_ms, 0.0..=10_000.0)?;
        let [timeout, think] = [timeout_seconds, think_ms / 1000.0].map(Duration::from_secs_f64);
        Ok(Self { timeout, think, ..self })
    }
}

/// A program and its terms. It is started afresh for each game.
#[derive(Clone, Debug)]
pub struct Invitation {
    program: Program,
    terms: Terms,
}

impl Inviter for Invitation {
    fn invite(
        &self,
        briefing: Briefing,
        post: &dyn Post,
        badge: Badge,
    ) -> Result<Box<dyn Guest>, InputError> {
        let (Program { protocol, words }, beat) = (&self.program, briefing.beat);
        let dialect: Box<dyn Dialect> = match protocol {
            Protocol::Lines => Box::new(Lines::new(briefing, self.terms)),
            Protocol::Tbp => Box::new(Client::new(&briefing, post, self.terms)?),
        };
        let link = Link::start(words, self.terms).map_err(|error| {
            InputError::new(format!("the program `{}` cannot be started: {error}", words[0]))
        })?;
        let conversation = Conversation::new(dialect, link, badge);
        Ok(Box::new(Seat::new(conversation, self.terms.timing, *protocol, beat)))
    }

    fn pace(&self) -> DropRate {
        self.terms.pace
    }
}
