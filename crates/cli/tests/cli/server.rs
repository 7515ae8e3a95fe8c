//! A real server on loopback, a way to it that can be cut, and clients of it that run meanwhile.

use std::io::{self, BufRead, BufReader, Lines};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use pentacade_catalog::Catalog;
use pentacade_server::{DatabaseUrl, Hosted, Options};
use serde_json::Value;

use crate::shell::Shell;

/// A match that should have ended is stopped after this, so that a failing test ends too.
const LONGEST_MATCH: Duration = Duration::from_secs(120);

pub(crate) fn serve(shell: &Shell) -> Hosted {
    let (listen, database) =
        ((Ipv4Addr::LOCALHOST, 0).into(), Some(DatabaseUrl::Sqlite(shell.path("server.sqlite"))));
    let mut options = Options { listen, database, ..Options::default() };
    options.limits.room.longest_match = LONGEST_MATCH;
    Hosted::start(Arc::new(Catalog::built_in()), options).unwrap()
}

pub(crate) struct Proxy {
    pub(crate) url: String,
    open: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    pub(crate) fn to(server: &Hosted) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let proxy = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            open: Arc::default(),
        };
        let (target, open) = (server.url().replace("http://", ""), Arc::clone(&proxy.open));
        thread::spawn(move || {
            for near in listener.incoming().map_while(Result::ok) {
                let Ok(far) = TcpStream::connect(&target) else { return };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    thread::spawn(move || {
                        io::copy(&mut from, &mut to).and(to.shutdown(Shutdown::Write))
                    });
                }
                open.lock().unwrap().extend([near, far]);
            }
        });
        proxy
    }

    pub(crate) fn cut(&self) {
        self.open.lock().unwrap().drain(..).for_each(|stream| _ = stream.shutdown(Shutdown::Both));
    }
}

/// `host`, `join` or `ranked`, with `--json`. It is killed when it is dropped.
pub(crate) struct Party {
    pub(crate) child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Party {
    pub(crate) fn start(shell: &Shell, arguments: &str) -> Self {
        let mut child =
            shell.command(arguments).arg("--json").stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// The next `event`. A busy machine may have it reconnect at any time before that.
    #[track_caller]
    pub(crate) fn says(&mut self, event: &str) -> Value {
        loop {
            let line: Value =
                serde_json::from_str(&self.lines.next().expect(event).unwrap()).unwrap();
            match line["event"].as_str().unwrap() {
                said if said == event => return line,
                "reconnecting" | "reconnected" => {}
                _ => panic!("expected {event}, found {line}"),
            }
        }
    }

    #[track_caller]
    pub(crate) fn code(&mut self) -> String {
        self.says("room")["code"].as_str().unwrap().to_owned()
    }

    /// The `players` that it ends with, once it has exited well.
    #[track_caller]
    pub(crate) fn result(mut self) -> Value {
        let players = self.says("ended")["players"].take();
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
        players
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
