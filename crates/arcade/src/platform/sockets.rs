//! A page's WebSockets, which `web/sockets.js` holds.

use pentacade_net::{Dialer, Socket, SocketEvent};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./sockets.js")]
extern "C" {
    fn dial(url: &str) -> u32;
    fn send(socket: u32, message: &[u8]);
    fn close(socket: u32);
    /// True once, when it has opened.
    #[wasm_bindgen(js_name = takeOpening)]
    fn take_opening(socket: u32) -> bool;
    #[wasm_bindgen(js_name = takeMessage)]
    fn take_message(socket: u32) -> Option<Vec<u8>>;
    /// Why it is closed, if it is.
    fn cause(socket: u32) -> Option<String>;
}

pub(crate) struct PageDialer;

/// A number, since an object of the page's cannot be sent between threads.
struct PageSocket(u32);

impl Dialer for PageDialer {
    fn dial(&self, url: &str) -> Box<dyn Socket> {
        Box::new(PageSocket(dial(url)))
    }
}

impl Socket for PageSocket {
    fn send(&mut self, message: Vec<u8>) {
        send(self.0, &message);
    }

    fn poll(&mut self) -> Option<SocketEvent> {
        (take_opening(self.0).then_some(SocketEvent::Opened))
            .or_else(|| take_message(self.0).map(SocketEvent::Message))
            .or_else(|| cause(self.0).map(SocketEvent::Closed))
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        close(self.0);
    }
}
