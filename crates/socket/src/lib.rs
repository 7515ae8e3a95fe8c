//! A WebSocket to a Pentacade server, on a thread of its own.
