//! A WebSocket to a Pentacade server, on a thread of its own.
//!
//! Give a [`NativeDialer`] to a [`pentacade_net::Client`], and call [`NativeDialer::finish`] before
//! the process exits.

mod call;
mod cause;

use std::sync::atomic::Ordering;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pentacade_net::{Dialer, Socket, SocketEvent};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::AbortHandle;

use crate::call::{Call, UnreadBytes};

const LONGEST_FINISH: Duration = Duration::from_secs(1);

/// One thread serves all of a process's sockets. It starts at the first dial.
static RUNTIME: LazyLock<std::io::Result<Runtime>> = LazyLock::new(|| {
    Builder::new_multi_thread().worker_threads(1).thread_name("socket").enable_all().build()
});

/// The tasks of dropped sockets, which may have something left to send.
static CLOSING: Mutex<Vec<AbortHandle>> = Mutex::new(Vec::new());

fn with_closing<T>(action: impl FnOnce(&mut Vec<AbortHandle>) -> T) -> T {
    let mut closing = CLOSING.lock().unwrap_or_else(PoisonError::into_inner);
    closing.retain(|task| !task.is_finished());
    action(&mut closing)
}

/// Opens `ws` and `wss` URLs. Its sockets answer the server's pings even while nobody polls them.
#[derive(Clone, Copy, Debug, Default)]
pub struct NativeDialer;

impl NativeDialer {
    /// Waits, for a second at most, until the sockets that were dropped have sent all they had.
    pub fn finish() {
        let deadline = Instant::now() + LONGEST_FINISH;
        while with_closing(|closing| !closing.is_empty()) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

impl Dialer for NativeDialer {
    fn dial(&self, url: &str) -> Box<dyn Socket> {
        let (outgoing, to_send) = unbounded_channel();
        let (events, incoming) = unbounded_channel();
        let unread = UnreadBytes::default();
        let task = match &*RUNTIME {
            Ok(runtime) => {
                let call = Call { events, unread: Arc::clone(&unread) };
                Some(runtime.spawn(call.run(url.to_owned(), to_send)).abort_handle())
            }
            Err(error) => {
                _ = events.send(SocketEvent::Closed(cause::of_io(error)));
                None
            }
        };
        Box::new(NativeSocket { outgoing, incoming, unread, task })
    }
}

struct NativeSocket {
    outgoing: UnboundedSender<Vec<u8>>,
    incoming: UnboundedReceiver<SocketEvent>,
    unread: UnreadBytes,
    task: Option<AbortHandle>,
}

impl Socket for NativeSocket {
    fn send(&mut self, message: Vec<u8>) {
        // If it has closed, `poll` says so.
        _ = self.outgoing.send(message);
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        let event = self.incoming.try_recv().ok()?;
        if let SocketEvent::Message(message) = &event {
            self.unread.fetch_sub(call::weight(message), Ordering::Relaxed);
        }
        Some(event)
    }
}

impl Drop for NativeSocket {
    fn drop(&mut self) {
        with_closing(|closing| closing.extend(self.task.take()));
    }
}
