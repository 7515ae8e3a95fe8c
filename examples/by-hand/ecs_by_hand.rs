//! An entity-component system with no library. `docs/learn/ecs-by-hand.md` is its lesson.
//!
//! `cargo run --example ecs_by_hand`, or with `-- --terminal`. WASD moves, and Esc quits.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{Write, stdout};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::style::{Color, Print, SetForegroundColor};
use crossterm::{cursor, execute, queue, terminal};
use minifb::Key;

const WIDTH: usize = 800;
const HEIGHT: usize = 600;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

// Components: plain data, with no behaviour.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Input {
    up: bool,
    left: bool,
    down: bool,
    right: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Velocity {
    x: f32,
    y: f32,
}

/// From the bottom left, with y up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Position {
    x: f32,
    y: f32,
}

/// A circle on the screen, measured as screens are: from the top left, with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct View {
    x: f32,
    y: f32,
    radius: f32,
    rgb: [u8; 3],
}

/// What fills an entity's `Input`.
#[derive(Clone, Copy)]
enum Mind {
    Keyboard,
    Follows(Entity),
}

// Four functions, each of which makes what the next one takes.

fn steer(input: Input) -> Velocity {
    let axis = |less: bool, more: bool| f32::from(more) - f32::from(less);
    Velocity { x: axis(input.left, input.right), y: axis(input.down, input.up) }
}

fn advance(position: Position, velocity: Velocity) -> Position {
    Position {
        x: (position.x + velocity.x).clamp(0.0, WIDTH as f32),
        y: (position.y + velocity.y).clamp(0.0, HEIGHT as f32),
    }
}

fn look(view: View, position: Position) -> View {
    View { x: position.x, y: HEIGHT as f32 - position.y, ..view }
}

/// The last function shows the views, and gives the next tick's keys, or `None` to quit.
type Show = Box<dyn FnMut(&[View]) -> Fallible<Option<Input>>>;
type Fallible<T> = Result<T, Box<dyn Error>>;

// Entities: a number names a row, and each kind of component is a column.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entity(u32);

#[derive(Default)]
struct World {
    spawned: u32,
    minds: BTreeMap<Entity, Mind>,
    inputs: BTreeMap<Entity, Input>,
    velocities: BTreeMap<Entity, Velocity>,
    positions: BTreeMap<Entity, Position>,
    views: BTreeMap<Entity, View>,
}

impl World {
    fn spawn(&mut self, position: Position, radius: f32, rgb: [u8; 3]) -> Entity {
        let entity = Entity(self.spawned);
        self.spawned += 1;
        self.positions.insert(entity, position);
        self.views.insert(entity, View { radius, rgb, ..View::default() });
        entity
    }
}

fn new_world() -> World {
    let mut world = World::default();
    let hero = world.spawn(Position { x: 50.0, y: 50.0 }, 10.0, [255, 210, 63]);
    world.minds.insert(hero, Mind::Keyboard);
    let dog = world.spawn(Position { x: 400.0, y: 300.0 }, 8.0, [255, 123, 107]);
    world.minds.insert(dog, Mind::Follows(hero));
    // A tree has no mind, so it never gets an input or a velocity.
    world.spawn(Position { x: 600.0, y: 420.0 }, 40.0, [127, 208, 98]);
    world
}

// Systems: each runs one function on every entity that has what the function takes.

fn tick(world: &mut World, keys: Input) {
    for (&entity, &mind) in &world.minds {
        let input = match mind {
            Mind::Keyboard => keys,
            Mind::Follows(leader) => follow(world.positions[&entity], world.positions[&leader]),
        };
        world.inputs.insert(entity, input);
    }
    for (&entity, &input) in &world.inputs {
        world.velocities.insert(entity, steer(input));
    }
    for (entity, position) in &mut world.positions {
        if let Some(&velocity) = world.velocities.get(entity) {
            *position = advance(*position, velocity);
        }
    }
    for (entity, view) in &mut world.views {
        if let Some(&position) = world.positions.get(entity) {
            *view = look(*view, position);
        }
    }
}

/// The keys that someone would press to stay near `leader`.
fn follow(own: Position, leader: Position) -> Input {
    const NEAR: f32 = 30.0;
    let (x, y) = (leader.x - own.x, leader.y - own.y);
    Input { up: y > NEAR, left: x < -NEAR, down: y < -NEAR, right: x > NEAR }
}

fn main() -> Fallible<()> {
    let in_terminal = std::env::args().any(|argument| argument == "--terminal");
    let mut show = if in_terminal { show_in_terminal()? } else { show_in_window()? };
    let (mut world, mut keys, mut due) = (new_world(), Input::default(), Instant::now());
    loop {
        tick(&mut world, keys);
        let views: Vec<View> = world.views.values().copied().collect();
        let Some(next_keys) = show(&views)? else { return Ok(()) };
        keys = next_keys;
        due += TICK;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
}

// Two ways to show the same views.

/// The colour of the view, if any, that comes within `reach` of a point of the screen.
fn color_at(views: &[View], x: f32, y: f32, reach: f32) -> Option<[u8; 3]> {
    let covers = |view: &&View| (view.x - x).hypot(view.y - y) <= view.radius.max(reach);
    views.iter().find(covers).map(|view| view.rgb)
}

fn show_in_window() -> Fallible<Show> {
    let mut window = minifb::Window::new("ECS by hand", WIDTH, HEIGHT, Default::default())?;
    window.set_target_fps(0);
    Ok(Box::new(move |views| {
        let mut pixels = vec![0x3A2A52; WIDTH * HEIGHT];
        for view in views {
            let span = |middle: f32, end: usize| {
                (middle - view.radius) as usize..((middle + view.radius + 1.0) as usize).min(end)
            };
            for (x, y) in
                span(view.x, WIDTH).flat_map(|x| span(view.y, HEIGHT).map(move |y| (x, y)))
            {
                if let Some([red, green, blue]) = color_at(views, x as f32, y as f32, 0.0) {
                    pixels[y * WIDTH + x] = u32::from_be_bytes([0, red, green, blue]);
                }
            }
        }
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
        let [up, left, down, right, quit] =
            [Key::W, Key::A, Key::S, Key::D, Key::Escape].map(|key| window.is_key_down(key));
        Ok((window.is_open() && !quit).then_some(Input { up, left, down, right }))
    }))
}

/// Gives the terminal back as it was, however the program ends.
struct RawTerminal;

impl RawTerminal {
    fn enter() -> Fallible<Self> {
        // A panic's message would vanish with the game's screen, so that is left first.
        let print_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            Self::leave();
            print_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(Self)
    }

    fn leave() {
        let _ = execute!(stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for RawTerminal {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            Self::leave();
        }
    }
}

fn show_in_terminal() -> Fallible<Show> {
    // A terminal reports no releases, so a key counts as held until its repeats stop.
    const HELD: Duration = Duration::from_millis(500);
    let raw = RawTerminal::enter()?;
    let (mut key, mut pressed) = (KeyCode::Null, Instant::now());
    Ok(Box::new(move |views| {
        let _kept_with_this_closure = &raw;
        let ((columns, rows), mut frame) = (terminal::size()?, Vec::new());
        let (wide, tall) = (WIDTH as f32 / f32::from(columns), HEIGHT as f32 / f32::from(rows));
        for row in 0..rows {
            queue!(frame, cursor::MoveTo(0, row))?;
            for column in 0..columns {
                let (x, y) = ((f32::from(column) + 0.5) * wide, (f32::from(row) + 0.5) * tall);
                match color_at(views, x, y, wide.hypot(tall) / 2.0) {
                    Some([r, g, b]) => {
                        queue!(frame, SetForegroundColor(Color::Rgb { r, g, b }), Print('█'))?
                    }
                    None => frame.push(b' '),
                }
            }
        }
        execute!(frame, crossterm::style::ResetColor)?;
        stdout().write_all(&frame)?;
        stdout().flush()?;
        while event::poll(Duration::ZERO)? {
            if let Event::Key(event) = event::read()? {
                let is_interrupt = event.modifiers.contains(KeyModifiers::CONTROL);
                (key, pressed) =
                    (if is_interrupt { KeyCode::Esc } else { event.code }, Instant::now());
            }
        }
        let [up, left, down, right] = ['w', 'a', 's', 'd']
            .map(|letter| key == KeyCode::Char(letter) && pressed.elapsed() < HELD);
        Ok((key != KeyCode::Esc).then_some(Input { up, left, down, right }))
    }))
}

#[cfg(test)]
mod tests;
