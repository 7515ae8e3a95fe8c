//! Lines of JSON to and from a running program.

mod leash;
mod system;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use pentacade_core::{Forfeit, printable};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::leash::Leash;
use crate::Terms;
use crate::fault::Fault;

pub(crate) const LONGEST_LINE: u64 = 1 << 20;
/// So many lines that say nothing, one after another, are a flood.
pub(crate) const MOST_IDLE_LINES: usize = 1000;
/// How long a program has to leave by itself.
const GRACE: Duration = Duration::from_millis(500);
/// A quick program answers in less time than a sleeping core takes to wake.
const STAY_AWAKE: Duration = Duration::from_micros(100);
const LOOK_UP_EVERY: Duration = Duration::from_millis(100);

pub(crate) struct Link {
    pub(crate) leash: Arc<Leash>,
    /// `None` once it has been closed.
    input: Option<ChildStdin>,
    output: BufReader<Output>,
    unsent: Vec<u8>,
    last_line: Vec<u8>,
}

struct Output(ChildStdout, Arc<Leash>);

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let began = Instant::now();
        while !system::can_read_within(&self.0, Duration::ZERO) && began.elapsed() < STAY_AWAKE {
            thread::yield_now();
        }
        // A process that has left the program's group may hold the pipe open for ever.
        while !system::can_read_within(&self.0, LOOK_UP_EVERY) {
            if self.1.is_ended() {
                return Ok(0);
            }
        }
        self.0.read(buffer)
    }
}

impl Link {
    pub(crate) fn start(words: &[String], terms: Terms) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = system::in_own_group(command.stderr(Stdio::piped())).spawn()?;
        let (input, output) = (child.stdin.take(), child.stdout.take().expect("it is piped"));
        let leash = Leash::on(child, terms);
        let output = BufReader::new(Output(output, leash.clone()));
        Ok(Self { leash, input, output, unsent: Vec::new(), last_line: Vec::new() })
    }

    /// Adds a message to those that the next [`flush`](Self::flush) sends.
    pub(crate) fn say(&mut self, message: &impl Serialize) {
        serde_json::to_writer(&mut self.unsent, message).expect("a message is plain data");
        self.unsent.push(b'\n');
    }

    pub(crate) fn flush(&mut self) {
        // If it has gone, what it wrote first will say more than this error does.
        self.input.iter_mut().for_each(|input| _ = input.write_all(&self.unsent));
        self.unsent.clear();
    }

    /// Sends what has been said, and reads the next line that is not blank.
    pub(crate) fn hear<T: DeserializeOwned>(&mut self) -> Result<T, Fault> {
        self.flush();
        for _ in 0..MOST_IDLE_LINES {
            let mut line = Vec::new();
            match self.output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                Ok(0) | Err(_) => return Err(self.leash.why_silent(GRACE)),
                Ok(length) if length as u64 == LONGEST_LINE => return Err(Fault::Flooded),
                Ok(_) if content(&line).is_empty() => continue,
                Ok(_) => self.last_line = line,
            }
            let message = serde_json::from_slice(content(&self.last_line));
            return message.map_err(|error| Fault::Nonsense(error.to_string()));
        }
        Err(Fault::Flooded)
    }

    /// Whether something came after the last line that was heard.
    pub(crate) fn has_said_more(&self) -> bool {
        !self.output.buffer().trim_ascii().is_empty()
    }

    /// Ends the program, and gives its last lines: its last answer and those of standard
    /// error, with whichever is likelier to explain `fault` at the end.
    pub(crate) fn dismiss(&mut self, fault: &Fault) -> Forfeit {
        self.leash.end();
        let mut last_lines = self.leash.last_lines();
        let answer = String::from_utf8_lossy(content(&self.last_line));
        if !answer.is_empty() {
            let place = if matches!(fault, Fault::Nonsense(_)) { last_lines.len() } else { 0 };
            last_lines.insert(place, printable(&answer));
        }
        Forfeit { cause: printable(&fault.to_string()), last_lines }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.leash.allow(GRACE);
        self.flush();
        self.input = None;
        self.leash.wait(GRACE);
        self.leash.end();
    }
}

/// A line without its end, or the mark that some Windows programs start with.
pub(crate) fn content(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}
