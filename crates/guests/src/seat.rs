//! When a program is asked, and what becomes of its answers.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pentacade_catalog::{Guest, Post};
use pentacade_core::{Control, Tick};

use crate::dialect::{Answer, Conversation, Question};
use crate::fault::Fault;
use crate::link::Leash;
use crate::{Protocol, Timing};

const REST_AFTER: Duration = Duration::from_secs(1);
/// A live game must not stall while a program leaves.
const BRIEF_GRACE: Duration = Duration::from_millis(100);

pub(crate) struct Seat {
    talk: Talk,
    protocol: Protocol,
    beat: u64,
    /// The decision that it was last asked about, and when it is asked again if that lasts.
    decision: Option<u64>,
    next_question: Tick,
}

enum Talk {
    LockStep(Conversation),
    Clocked(Courier),
    Over,
}

impl Seat {
    pub(crate) fn new(
        mut talk: Conversation,
        timing: Timing,
        protocol: Protocol,
        beat: u64,
    ) -> Self {
        let talk = match timing {
            Timing::Live => Talk::Clocked(Courier::new(talk, Conversation::greet)),
            _ if talk.greet().is_none() => Talk::Over,
            Timing::Clock => Talk::Clocked(Courier::new(talk, |_| Some(()))),
            Timing::LockStep => Talk::LockStep(talk),
        };
        Self { talk, protocol, beat, decision: None, next_question: Tick(0) }
    }

    fn question(&mut self, tick: Tick, post: &dyn Post) -> Option<Question> {
        let last = std::mem::replace(&mut self.decision, post.decision());
        self.decision.filter(|_| self.decision != last || tick >= self.next_question)?;
        let placements = (self.protocol == Protocol::Lines).then(|| post.placements()).flatten();
        Some(Question { tick, score: post.standing().score, state: post.sight(), placements })
    }

    fn answer(&mut self, tick: Tick, post: &dyn Post) -> Option<Answer> {
        match &mut self.talk {
            Talk::Over => return None,
            Talk::Clocked(courier) if courier.is_out => return courier.take_answer(),
            _ => {}
        }
        let question = self.question(tick, post)?;
        let answer = match &mut self.talk {
            Talk::LockStep(conversation) => conversation.ask(question),
            Talk::Clocked(courier) => {
                courier.send(question);
                return None;
            }
            Talk::Over => None,
        };
        if answer.is_none() {
            self.talk = Talk::Over;
        }
        answer
    }
}

impl Guest for Seat {
    fn act(&mut self, tick: Tick, post: &dyn Post, controls: &mut Vec<Control<u8>>) {
        let wait = match self.answer(tick, post) {
            None => return,
            Some(Answer::Controls(given, wait)) => {
                controls.extend(given);
                wait.unwrap_or(self.beat)
            }
            // It came too late for its piece.
            Some(Answer::Placements(_)) if post.decision() != self.decision => 0,
            Some(Answer::Placements(placements)) => {
                let keys = placements.iter().find_map(|placement| post.keys_to(placement));
                // Against a clock the piece may have fallen past its route, so it is asked again.
                if let (None, Talk::LockStep(conversation)) = (&keys, &mut self.talk) {
                    conversation.settle::<()>(Err(Fault::NoMove));
                    self.talk = Talk::Over;
                }
                let tap = |key| [Control::Press(key), Control::Release(key)];
                controls.extend(keys.into_iter().flatten().flat_map(tap));
                self.beat
            }
        };
        self.next_question = Tick(tick.0.saturating_add(wait));
    }
}

/// A thread that waits for the program, so that the game need not.
struct Courier {
    /// `None` as it is dropped, which tells the thread to take its leave.
    questions: Option<Sender<Question>>,
    answers: Mutex<Receiver<Answer>>,
    /// Whether a question is unanswered, as it is for good after a forfeit.
    is_out: bool,
    leash: Arc<Leash>,
}

impl Courier {
    fn new(mut conversation: Conversation, begin: fn(&mut Conversation) -> Option<()>) -> Self {
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        let leash = conversation.leash();
        thread::spawn(move || {
            begin(&mut conversation)?;
            loop {
                match asked.recv_timeout(REST_AFTER) {
                    Ok(question) => answered.send(conversation.ask(question)?).ok()?,
                    Err(RecvTimeoutError::Timeout) => conversation.rest(),
                    Err(RecvTimeoutError::Disconnected) => return Some(()),
                }
            }
        });
        Self { questions: Some(questions), answers: Mutex::new(answers), is_out: false, leash }
    }

    /// Its answer comes in a later tick.
    fn send(&mut self, question: Question) {
        self.is_out = true;
        if let Some(questions) = &self.questions {
            _ = questions.send(question);
        }
    }

    fn take_answer(&mut self) -> Option<Answer> {
        let answers = self.answers.get_mut().unwrap_or_else(PoisonError::into_inner);
        answers.try_recv().ok().inspect(|_| self.is_out = false)
    }
}

impl Drop for Courier {
    fn drop(&mut self) {
        self.questions = None;
        self.leash.wait(BRIEF_GRACE);
        self.leash.end();
    }
}
