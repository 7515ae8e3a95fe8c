//! Our Blocks as the front end of such a bot.

use std::thread;
use std::time::{Duration, Instant};

use pentacade_blocks::{Blocks, Board, Shape, Situation};
use pentacade_catalog::{Briefing, Post};
use pentacade_core::{Game, InputError, Standing};
use serde::Deserialize;
use serde_json::{Value, json};

use super::messages::{FromBot, Move, Randomizer, Start, ToBot};
use crate::dialect::{Answer, Dialect, Question};
use crate::fault::Fault;
use crate::link::{Link, MOST_IDLE_LINES};
use crate::{Terms, Timing};

/// A bot that has had no time to think may suggest nothing. It is asked again, for so long.
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(1);
const KEEP_ASKING_FOR: Duration = Duration::from_secs(1);

/// The part of Blocks' `state` that the protocol has words for.
#[derive(Deserialize)]
struct State {
    board: Vec<String>,
    falling: Option<Falling>,
    hold: Option<Shape>,
    can_hold: bool,
    next: String,
    bag: Option<String>,
    clears_in_a_row: u32,
    chain: u32,
}

#[derive(Deserialize)]
struct Falling {
    piece: Shape,
}

impl State {
    fn read(sight: &Value) -> Self {
        Self::deserialize(sight).expect("it is the state of Blocks")
    }

    fn start(&self) -> Start {
        let shapes = |letters: &str| -> Vec<_> {
            let of = |letter| Shape::ALL.into_iter().find(|shape| shape.letter() == letter);
            letters.chars().filter_map(of).collect()
        };
        let mut board = vec![<[Option<String>; Board::WIDTH]>::default(); Board::HEIGHT];
        for (row, letters) in board.iter_mut().zip(self.board.iter().rev()) {
            for (cell, letter) in row.iter_mut().zip(letters.chars()) {
                *cell = (letter != '.').then(|| if letter == 'X' { 'G' } else { letter }.into());
            }
        }
        let seven = |bag: &String| Randomizer::SevenBag { bag_state: shapes(bag) };
        Start {
            hold: self.hold,
            queue: self.falling.iter().map(|it| it.piece).chain(shapes(&self.next)).collect(),
            combo: self.clears_in_a_row,
            back_to_back: self.chain > 0,
            board,
            randomizer: self.bag.as_ref().map(seven).unwrap_or_default(),
        }
    }
}

pub(crate) struct Client {
    terms: Terms,
    randomizer: &'static str,
    /// While the bot is calculating: what it believes, and the move that it likes best there.
    belief: Option<(Situation, Move)>,
}

impl Client {
    pub(crate) fn new(
        briefing: &Briefing,
        post: &dyn Post,
        terms: Terms,
    ) -> Result<Self, InputError> {
        if briefing.game.name != Blocks::NAME {
            return Err(InputError::new("the Tetris Bot Protocol is only for blocks"));
        }
        let state = State::read(&post.sight());
        let is_fresh = state.falling.is_some() && state.hold.is_none();
        if post.placements().is_none() || state.next.is_empty() || (is_fresh && !state.can_hold) {
            let cause =
                "the Tetris Bot Protocol needs a hold, a preview and a stack that stays in view";
            return Err(InputError::new(cause));
        }
        Ok(Self { terms, randomizer: state.start().randomizer.name(), belief: None })
    }

    /// Tells of the last move if that is all that has happened, and otherwise starts afresh.
    fn catch_up(&mut self, link: &mut Link, start: Start) {
        let now = start.situation();
        if let Some((mut belief, played)) = self.belief.take() {
            let is_played = belief.play(played.landing(&belief)).is_some();
            let new_pieces: Vec<_> = now.queue.iter().skip(belief.queue.len()).copied().collect();
            belief.queue.extend(&new_pieces);
            if is_played && belief == now {
                link.say(&ToBot::Play { played });
                return new_pieces
                    .into_iter()
                    .for_each(|piece| link.say(&ToBot::NewPiece { piece }));
            }
            link.say(&ToBot::Stop);
        }
        link.say(&ToBot::Start(start));
    }

    /// In lock step a bot gets no time but its own: it would think on through its rival's.
    fn freeze(&self, link: &Link, is_frozen: bool) {
        if self.terms.timing == Timing::LockStep {
            link.leash.freeze(is_frozen);
        }
    }
}

/// The next message that `wanted` takes. The protocol has any other ignored.
fn hear<T>(link: &mut Link, wanted: impl Fn(FromBot) -> Option<T>) -> Result<T, Fault> {
    for _ in 0..MOST_IDLE_LINES {
        match link.hear()? {
            FromBot::Error { reason } => return Err(Fault::Refused(reason)),
            message => {
                if let Some(found) = wanted(message) {
                    return Ok(found);
                }
            }
        }
    }
    Err(Fault::Flooded)
}

fn suggestions(link: &mut Link) -> Result<Vec<Move>, Fault> {
    let began = Instant::now();
    while began.elapsed() < KEEP_ASKING_FOR {
        link.say(&ToBot::Suggest);
        let moves = |it| if let FromBot::Suggestion { moves } = it { Some(moves) } else { None };
        match hear(link, moves)? {
            moves if moves.is_empty() => thread::sleep(ASK_AGAIN_AFTER),
            moves => return Ok(moves),
        }
    }
    Err(Fault::NoMove)
}

impl Dialect for Client {
    fn greet(&mut self, link: &mut Link) -> Result<String, Fault> {
        link.leash.allow(self.terms.timeout);
        let name = |it| if let FromBot::Info { name, .. } = it { Some(name) } else { None };
        let name = hear(link, name)?;
        link.say(&ToBot::Rules { randomizer: self.randomizer });
        hear(link, |it| matches!(it, FromBot::Ready).then_some(name.clone()))
    }

    fn ask(&mut self, link: &mut Link, question: Question) -> Result<Answer, Fault> {
        let start = State::read(&question.state).start();
        let now = start.situation();
        link.leash.allow(self.terms.think + self.terms.timeout);
        self.freeze(link, false);
        self.catch_up(link, start);
        link.flush();
        thread::sleep(self.terms.think);
        let moves = suggestions(link)?;
        self.freeze(link, true);
        let placements = moves.iter().map(|it| json!(it.landing(&now))).collect();
        self.belief = Some((now, moves[0]));
        Ok(Answer::Placements(placements))
    }

    /// Some bots take more memory for as long as they calculate.
    fn rest(&mut self, link: &mut Link) {
        if self.belief.take().is_some() {
            link.say(&ToBot::Stop);
            link.flush();
        }
    }

    fn part(&mut self, link: &mut Link, _result: Option<Standing>) {
        self.freeze(link, false);
        self.belief.take().into_iter().for_each(|_| link.say(&ToBot::Stop));
        link.say(&ToBot::Quit);
    }
}
