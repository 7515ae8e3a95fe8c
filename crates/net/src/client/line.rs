//! Keeping a socket open: dialling, noticing that it is dead, and dialling again.

use std::collections::VecDeque;
use std::time::Duration;

/// A first call gets this long.
const FIRST_CALL: Duration = Duration::from_secs(10);
/// While reconnecting, a new call starts this often, since one made while the network was down may
/// hang long after it is back,
const REDIAL: Duration = Duration::from_millis(400);
/// and the oldest is dropped past this many.
const MOST_CALLS: usize = 8;
/// A server answers pings twice a second, so an open socket this silent is dead.
const DEAD_AFTER: Duration = Duration::from_millis(2500);
/// Longer than a seat is usually held.
const GIVE_UP_AFTER: Duration = Duration::from_secs(90);
/// Of a longer frame the program was asleep, which is no fault of the network.
const LONGEST_WAIT_COUNTED: Duration = Duration::from_millis(100);

/// What a socket has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// It can be sent to.
    Opened,
    /// A binary message came.
    Message(Vec<u8>),
    /// It never opened or is now closed, for this cause.
    Closed(String),
}

/// A WebSocket that never blocks. Dropping it closes it, after what was sent has gone.
pub trait Socket: Send + Sync {
    /// Sends a binary message, once it has opened.
    fn send(&mut self, message: Vec<u8>);
    /// The next thing that has happened.
    fn poll(&mut self) -> Option<SocketEvent>;
}

/// What opens sockets.
pub trait Dialer: Send + Sync {
    /// Starts to open a `ws` or `wss` URL.
    fn dial(&self, url: &str) -> Box<dyn Socket>;
}

pub(super) enum LineEvent {
    Opened,
    Message(Vec<u8>),
    /// It will be dialled again.
    Lost,
    /// It will not.
    Failed(String),
}

/// How much reason there is to call a server again.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Hope {
    /// None, so a wrong address is named at once.
    #[default]
    Untried,
    /// It has given the player a token, and may be holding their seat.
    Remembered,
    /// It has let this client in.
    Proven,
}

#[derive(Default)]
pub(super) struct Line {
    open: Option<Box<dyn Socket>>,
    calls: VecDeque<Box<dyn Socket>>,
    hope: Hope,
    /// Why the latest call failed.
    cause: Option<String>,
    is_dialled: bool,
    since_dialled: Duration,
    silence: Duration,
    /// How long it is since it was last known to work.
    downtime: Duration,
}

impl Line {
    pub(super) fn new(hope: Hope) -> Self {
        Self { hope, ..Self::default() }
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn send(&mut self, message: Vec<u8>) {
        if let Some(socket) = &mut self.open {
            socket.send(message);
        }
    }

    /// The server has let it in.
    pub(super) fn note_working(&mut self) {
        (self.hope, self.cause, self.downtime) = (Hope::Proven, None, Duration::ZERO);
    }

    pub(super) fn hang_up(&mut self) {
        (self.open, self.calls) = Default::default();
    }

    pub(super) fn pass(&mut self, frame: Duration, dial: impl FnOnce() -> Box<dyn Socket>) {
        let waited = frame.min(LONGEST_WAIT_COUNTED);
        self.silence += waited;
        self.since_dialled += frame;
        if self.open.is_none() || self.hope == Hope::Remembered {
            self.downtime += waited;
        }
        let is_due = self.hope != Hope::Untried && self.since_dialled >= REDIAL;
        if self.open.is_none() && (is_due || !self.is_dialled) {
            (self.is_dialled, self.since_dialled) = (true, Duration::ZERO);
            self.calls.push_back(dial());
            self.calls.drain(..self.calls.len().saturating_sub(MOST_CALLS));
        }
    }

    pub(super) fn poll(&mut self) -> Option<LineEvent> {
        let Some(socket) = &mut self.open else { return self.poll_calls() };
        let patience = if self.hope == Hope::Untried { FIRST_CALL } else { DEAD_AFTER };
        let cause = match socket.poll() {
            Some(SocketEvent::Message(message)) => {
                self.silence = Duration::ZERO;
                return Some(LineEvent::Message(message));
            }
            Some(SocketEvent::Closed(cause)) => cause,
            _ if self.silence > patience => NO_ANSWER.to_owned(),
            _ => return None,
        };
        self.open = None;
        match self.hope {
            Hope::Proven => Some(LineEvent::Lost),
            Hope::Remembered if self.downtime < FIRST_CALL => None,
            // A page that opens in a background tab sleeps through the time for its hello.
            Hope::Untried if self.since_dialled > self.silence + FIRST_CALL / 2 => {
                self.is_dialled = false;
                None
            }
            _ => Some(LineEvent::Failed(cause)),
        }
    }

    fn poll_calls(&mut self) -> Option<LineEvent> {
        for index in (0..self.calls.len()).rev() {
            match self.calls[index].poll() {
                Some(SocketEvent::Opened) => {
                    (self.open, self.silence) = (self.calls.remove(index), Duration::ZERO);
                    self.calls.clear();
                    return Some(LineEvent::Opened);
                }
                Some(SocketEvent::Closed(cause)) if self.hope == Hope::Untried => {
                    return Some(LineEvent::Failed(cause));
                }
                Some(SocketEvent::Closed(cause)) => {
                    self.cause = Some(cause);
                    self.calls.remove(index);
                }
                Some(_) => _ = self.calls.remove(index),
                None => {}
            }
        }
        let patience = if self.hope == Hope::Proven { GIVE_UP_AFTER } else { FIRST_CALL };
        let cause = || self.cause.as_deref().unwrap_or(NO_ANSWER).to_owned();
        (self.downtime > patience).then(|| LineEvent::Failed(cause()))
    }
}

const NO_ANSWER: &str = "it does not answer";

#[cfg(test)]
mod tests {
    use super::*;

    /// It opens, and is then closed.
    struct HungUp(Vec<SocketEvent>);

    impl Socket for HungUp {
        fn send(&mut self, _: Vec<u8>) {}

        fn poll(&mut self) -> Option<SocketEvent> {
            self.0.pop()
        }
    }

    #[test]
    fn a_first_call_is_made_again_only_if_the_caller_slept_through_it() {
        let dial = || -> Box<dyn Socket> {
            Box::new(HungUp(vec![SocketEvent::Closed("closed".into()), SocketEvent::Opened]))
        };
        let mut line = Line::new(Hope::Untried);
        for (frame, has_failed) in [(Duration::from_mins(1), false), (REDIAL, true)] {
            line.pass(Duration::ZERO, dial);
            line.pass(frame, || unreachable!());
            assert!(matches!(line.poll(), Some(LineEvent::Opened)));
            assert_eq!(matches!(line.poll(), Some(LineEvent::Failed(_))), has_failed);
        }
    }
}
