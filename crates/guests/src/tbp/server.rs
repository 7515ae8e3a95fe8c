//! Our Blocks bot, for other front ends.

use std::io::{self, BufRead, Read, Write};

use pentacade_blocks::{Board, Situation};
use pentacade_core::InputError;

use super::messages::{FromBot, Move, ToBot};
use crate::link::{LONGEST_LINE, content};

/// Why [`serve`] stopped early.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    /// A message is wrong.
    #[error(transparent)]
    Input(#[from] InputError),
    /// An answer could not be sent.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Plays the bot's part until it is told to quit, or `input` ends.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> Result<(), ServeError> {
    let mut say = |message: FromBot| {
        let line = serde_json::to_string(&message).expect("a message is plain data");
        writeln!(output, "{line}").and_then(|()| output.flush())
    };
    let (name, version) = ("Pentacade".to_owned(), env!("CARGO_PKG_VERSION"));
    say(FromBot::Info { name, version, author: "Pentacade", features: [] })?;

    let mut situation: Option<Situation> = None;
    for number in 1.. {
        let refuse =
            |cause: String| InputError::new(cause).on_line(number).in_file("standard input");
        let mut line = Vec::new();
        let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
        match read.map_err(|error| refuse(error.to_string()))? as u64 {
            0 => break,
            LONGEST_LINE => Err(refuse(format!("a line has fewer than {LONGEST_LINE} bytes")))?,
            _ if content(&line).is_empty() => continue,
            _ => {}
        }
        match serde_json::from_slice(content(&line)).map_err(|error| refuse(error.to_string()))? {
            ToBot::Rules { .. } => say(FromBot::Ready)?,
            ToBot::Start(start) if start.board.len() > Board::HEIGHT => {
                Err(refuse(format!("a board has {} rows", Board::HEIGHT)))?;
            }
            ToBot::Start(start) => situation = Some(start.situation()),
            ToBot::Stop => situation = None,
            ToBot::Suggest => {
                let best = situation.as_ref().and_then(Situation::best_landing);
                say(FromBot::Suggestion { moves: best.map(Move::from).into_iter().collect() })?;
            }
            ToBot::Play { played } => {
                let attack = situation.as_mut().and_then(|it| it.play(played.landing(it)));
                attack
                    .ok_or_else(|| refuse("that piece is not at hand, or does not fit".into()))?;
            }
            ToBot::NewPiece { piece } => {
                situation.iter_mut().for_each(|it| it.queue.push_back(piece))
            }
            ToBot::Quit => break,
            ToBot::Unknown => {}
        }
    }
    Ok(())
}
