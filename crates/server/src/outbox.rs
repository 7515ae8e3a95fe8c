//! What waits to be sent to one socket. Posting never waits, so no client can hold up a room.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::extract::ws::Message;
use pentacade_net::Refusal;
use pentacade_net::protocol::{Afterwards, Answer, ServerMessage, encode};
use tokio::sync::Notify;

use crate::hub::{Hub, lock};

#[derive(Default)]
struct Queue {
    /// Each with its [`weight`].
    frames: VecDeque<(Message, usize)>,
    weight: usize,
    /// The socket is closed with this, and takes nothing more.
    last_word: Option<Refusal>,
}

pub(crate) struct Outbox {
    hub: Arc<Hub>,
    queue: Mutex<Queue>,
    filled: Notify,
    ended: Notify,
}

impl Outbox {
    pub(crate) fn new(hub: Arc<Hub>) -> Self {
        Self { hub, queue: Mutex::default(), filled: Notify::new(), ended: Notify::new() }
    }

    /// A refusal that cannot be carried on from ends the socket.
    pub(crate) fn post(&self, message: &ServerMessage) {
        if let ServerMessage::Refused(refusal) = message {
            if refusal.afterwards() != Afterwards::CarryOn {
                return self.end(refusal.clone());
            }
            self.hub.metrics.count_refusal(refusal);
        }
        let bytes = encode(message);
        self.hub.metrics.bytes_sent.inc_by(bytes.len() as u64);
        let mut weight = weight(&bytes);
        if let ServerMessage::Answer(Answer::Export(_)) = message {
            // It comes in one piece, and may be larger than the limit.
            weight = weight.min(self.hub.options.limits.unsent_bytes as usize / 2);
        }
        self.push(weight, Message::binary(bytes));
    }

    /// A browser answers this even for a page that is asleep.
    pub(crate) fn ping(&self) {
        self.push(weight(&[]), Message::Ping(Default::default()));
    }

    /// Has the socket closed with `refusal`, unless it already has a reason to be.
    pub(crate) fn end(&self, refusal: Refusal) {
        lock(&self.queue).last_word.get_or_insert(refusal);
        self.ended.notify_one();
    }

    pub(crate) async fn wait_for_end(&self) {
        self.ended.notified().await;
    }

    pub(crate) async fn wait_for_frames(&self) {
        self.filled.notified().await;
    }

    pub(crate) fn take_frame(&self) -> Option<Message> {
        let mut queue = lock(&self.queue);
        let (frame, weight) = queue.frames.pop_front()?;
        queue.weight -= weight;
        Some(frame)
    }

    pub(crate) fn last_word(&self) -> Option<Refusal> {
        lock(&self.queue).last_word.clone()
    }

    fn push(&self, weight: usize, frame: Message) {
        let most = self.hub.options.limits.unsent_bytes;
        let mut queue = lock(&self.queue);
        if queue.last_word.is_some() {
            return;
        }
        if queue.weight + weight > most as usize {
            *queue = Queue { last_word: Some(Refusal::Unread(most)), ..Queue::default() };
            return self.ended.notify_one();
        }
        queue.weight += weight;
        queue.frames.push_back((frame, weight));
        self.filled.notify_one();
    }
}

/// The memory that a waiting frame takes, so that small ones count for what they cost.
fn weight(payload: &[u8]) -> usize {
    payload.len() + size_of::<(Message, usize)>()
}
