//! Watches a program from other threads, and ends it and its children when it must.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStderr, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pentacade_core::printable;

use super::system;
use crate::Terms;
use crate::fault::Fault;

const LOOK_EVERY: Duration = Duration::from_millis(20);
const LINES_KEPT: usize = 10;
/// Standard error is read in lines of at most this many bytes.
const LONGEST_REMARK: u64 = 4096;
/// More standard error than this, for one answer, is a flood.
const MOST_REMARK_BYTES: usize = 1 << 20;
/// How long the end of standard error is waited for, once the program has gone.
const LAST_WORDS: Duration = Duration::from_millis(200);

pub(crate) struct Leash(Mutex<State>);

struct State {
    child: Child,
    /// Set once it and its children have been ended.
    exit: Option<Exit>,
    /// When the answer that it owes is due, and how long it was given.
    due: Option<(Instant, Duration)>,
    remarks: VecDeque<String>,
    remark_bytes: usize,
    has_last_remark: bool,
}

#[derive(Clone)]
enum Exit {
    Own(ExitStatus),
    For(Fault),
}

impl State {
    fn end(&mut self, exit: Exit) {
        if self.exit.is_none() {
            system::end_group(&self.child);
            _ = self.child.kill();
            _ = self.child.wait();
            self.exit = Some(exit);
        }
    }

    fn has_ended(&mut self) -> bool {
        if let Ok(Some(status)) = self.child.try_wait() {
            self.end(Exit::Own(status));
        }
        self.exit.is_some()
    }
}

impl Leash {
    pub(super) fn on(mut child: Child, terms: Terms) -> Arc<Self> {
        let errors = child.stderr.take().expect("it is piped");
        let (exit, due, remarks, remark_bytes, has_last_remark) = Default::default();
        let state = State { child, exit, due, remarks, remark_bytes, has_last_remark };
        let leash = Arc::new(Self(Mutex::new(state)));
        let (watcher, listener) = (leash.clone(), leash.clone());
        thread::spawn(move || watcher.watch(terms.is_interrupted));
        thread::spawn(move || listener.listen(errors, terms.echo));
        leash
    }

    /// Gives it this long for an answer.
    pub(crate) fn allow(&self, time: Duration) {
        let mut state = self.state();
        (state.due, state.remark_bytes) = (Some((Instant::now() + time, time)), 0);
    }

    /// It owes no answer.
    pub(crate) fn relax(&self) {
        self.state().due = None;
    }

    /// Stops it and its children from running, or lets them go on, where the system can.
    pub(crate) fn freeze(&self, is_frozen: bool) {
        let state = self.state();
        if state.exit.is_none() {
            system::freeze_group(&state.child, is_frozen);
        }
    }

    pub(crate) fn end(&self) {
        self.state().end(Exit::For(Fault::Stopped));
    }

    pub(crate) fn is_ended(&self) -> bool {
        self.state().exit.is_some()
    }

    /// Gives it at most this long to end by itself.
    pub(crate) fn wait(&self, most: Duration) {
        self.wait_until(most, State::has_ended);
    }

    /// Why its output has ended.
    pub(super) fn why_silent(&self, grace: Duration) -> Fault {
        self.wait(grace);
        match self.state().exit.clone() {
            Some(Exit::Own(status)) => Fault::Ended(status),
            Some(Exit::For(fault)) => fault,
            None => Fault::Closed,
        }
    }

    pub(super) fn last_lines(&self) -> Vec<String> {
        self.wait_until(LAST_WORDS, |state| state.has_last_remark);
        self.state().remarks.iter().cloned().collect()
    }

    fn wait_until(&self, most: Duration, is_done: impl Fn(&mut State) -> bool) {
        let began = Instant::now();
        while !is_done(&mut self.state()) && began.elapsed() < most {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn watch(&self, is_interrupted: fn() -> bool) {
        loop {
            thread::sleep(LOOK_EVERY);
            let mut state = self.state();
            if state.has_ended() {
                return;
            }
            match state.due {
                _ if is_interrupted() => state.end(Exit::For(Fault::Stopped)),
                Some((due, time)) if Instant::now() > due => {
                    state.end(Exit::For(Fault::Hung(time)))
                }
                _ => {}
            }
        }
    }

    fn listen(&self, errors: ChildStderr, echo: fn(&str)) {
        let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
        while let Ok(1..) = errors.by_ref().take(LONGEST_REMARK).read_until(b'\n', &mut line) {
            let remark = printable(String::from_utf8_lossy(&line).trim_end());
            echo(&remark);
            let mut state = self.state();
            state.remarks.push_back(remark);
            if state.remarks.len() > LINES_KEPT {
                state.remarks.pop_front();
            }
            state.remark_bytes += std::mem::take(&mut line).len();
            if state.remark_bytes > MOST_REMARK_BYTES {
                state.end(Exit::For(Fault::Flooded));
                break;
            }
        }
        self.state().has_last_remark = true;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
