//! The real terminal: taking it over, the frame loop, and giving it back.

use std::io::{self, BufWriter, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use jiff::tz::TimeZone;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyboardEnhancementFlags as Flags};
use ratatui::crossterm::{cursor, execute, style, terminal};

use crate::PlayError;
use crate::app::App;
use crate::draw::colour::Colours;
use crate::input::Keyboard;
use crate::input::releases::Doubt;

const FRAME: Duration = Duration::from_micros(16_667);
/// When nothing moves, only a notice can come or go without a key.
const IDLE: Duration = Duration::from_millis(500);
/// Enough for a whole frame to go out in one write, so that it is seldom seen half drawn.
const OUTPUT_BYTES: usize = 1 << 18;
/// Without the last flag, Enter, Tab and Backspace would have no releases.
const FOR_PLAY: Flags = Flags::DISAMBIGUATE_ESCAPE_CODES
    .union(Flags::REPORT_EVENT_TYPES)
    .union(Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES);

/// Both a panic and its unwinding give the terminal back, and a second time would move the cursor
/// over the panic's message.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

enum Message {
    /// With the time at which it came.
    Event(Event, Instant),
    Stop,
}

/// Calls `handler`, in place of ending the process, on Ctrl-C, a hang-up or a polite kill. A
/// process can have only one, and playing in the terminal sets its own.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

pub(crate) fn run(app: &mut App) -> Result<(), PlayError> {
    check()?;
    let (sender, messages) = mpsc::channel();
    let stop = sender.clone();
    let stop = move || drop(stop.send(Message::Stop));
    on_interrupt(stop.clone())?;
    #[cfg(windows)]
    pentacade_store::console::on_console_close(stop);
    let _taken = Taken::new()?;
    app.keyboard = ask_for_releases()?;
    app.colours = Colours::of(|name| env::var(name).ok());
    app.time_zone = TimeZone::system();
    // On its own thread, since crossterm never returns from a terminal that has hung up, and the
    // run must still be saved.
    thread::spawn(move || {
        while event::read()
            .is_ok_and(|event| sender.send(Message::Event(event, Instant::now())).is_ok())
        {}
        sender.send(Message::Stop)
    });
    Ok(show_frames(app, &messages)?)
}

fn check() -> Result<(), PlayError> {
    if !io::stdin().is_terminal() {
        Err(PlayError::NoTerminal("standard input"))
    } else if !io::stdout().is_terminal() {
        Err(PlayError::NoTerminal("standard output"))
    } else if env::var_os("TERM").is_some_and(|name| name == "dumb") {
        Err(PlayError::DumbTerminal)
    } else {
        Ok(())
    }
}

fn show_frames(app: &mut App, messages: &mpsc::Receiver<Message>) -> io::Result<()> {
    let output = BufWriter::with_capacity(OUTPUT_BYTES, io::stdout());
    // Its own clean-up panics once the terminal has hung up, and `Taken` does the same work.
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?);
    let (opened, mut doubt) = (Instant::now(), cfg!(windows).then(Doubt::default));
    let mut last = opened;
    while !app.is_done {
        let began = Instant::now();
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        set_typing(app.is_typing())?;
        let mut due = began + if app.is_moving() { FRAME } else { IDLE };
        while !app.is_done {
            let message = messages.recv_timeout(due.saturating_duration_since(Instant::now()));
            // The game is brought up to date first, so that a key lands in the tick it came in.
            let now = Instant::now();
            app.advance(now - std::mem::replace(&mut last, now), pentacade_store::now());
            match message {
                Ok(Message::Event(Event::Key(key), came))
                    if doubt.as_mut().is_some_and(|doubt| {
                        !doubt.admits(&key, came - opened, &mut app.keyboard)
                    }) => {}
                Ok(Message::Event(event, _)) => app.handle(&event),
                Ok(Message::Stop) => return Ok(()),
                Err(_) => break,
            }
            due = due.min(began + FRAME);
        }
    }
    Ok(())
}

/// Switches the kitty keyboard protocol on, where the terminal says that it has it.
fn ask_for_releases() -> io::Result<Keyboard> {
    // Until its releases are seen to be real.
    if cfg!(windows) {
        return Ok(Keyboard::PressesOnly);
    }
    if !terminal::supports_keyboard_enhancement().unwrap_or(false) {
        return Ok(Keyboard::PressesOnly);
    }
    execute!(io::stdout(), event::PushKeyboardEnhancementFlags(FOR_PLAY))?;
    IS_ENHANCED.store(true, Ordering::SeqCst);
    Ok(Keyboard::Releases)
}

/// While every key is an escape code, a shifted symbol such as `:` cannot be typed.
fn set_typing(is_typing: bool) -> io::Result<()> {
    if !IS_ENHANCED.load(Ordering::SeqCst)
        || IS_TYPING.swap(is_typing, Ordering::SeqCst) == is_typing
    {
        return Ok(());
    }
    let flags = if is_typing { Flags::DISAMBIGUATE_ESCAPE_CODES } else { FOR_PLAY };
    execute!(
        io::stdout(),
        event::PopKeyboardEnhancementFlags,
        event::PushKeyboardEnhancementFlags(flags)
    )
}

static IS_TYPING: AtomicBool = AtomicBool::new(false);
/// Whether there are keyboard flags to pop. Some terminals without the protocol misread the pop.
static IS_ENHANCED: AtomicBool = AtomicBool::new(false);

/// While this lives, the terminal is raw and on its alternate screen.
struct Taken;

impl Taken {
    fn new() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let taken = Self;
        execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableFocusChange)?;
        Ok(taken)
    }
}

impl Drop for Taken {
    fn drop(&mut self) {
        give_back();
    }
}

/// Every step is tried. If one fails there is nowhere left to say so.
fn give_back() {
    let mut output = io::stdout();
    if IS_ENHANCED.swap(false, Ordering::SeqCst) {
        let _ = execute!(output, event::PopKeyboardEnhancementFlags);
    }
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(output, event::DisableFocusChange, style::ResetColor);
        let _ = execute!(output, terminal::LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
