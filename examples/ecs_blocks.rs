//! Blocks' `classic` mode in Bevy alone. `docs/learn/ecs-blocks.md` is its lesson.
//!
//! `cargo run --example ecs_blocks`. Left and right move, up turns and down drops.
//! With `-- --trap` it has the bug that deferred commands invite.

use std::collections::HashSet;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

const WIDTH: i32 = 10;
const HEIGHT: i32 = 18;
const SPAWN: IVec2 = ivec2(5, HEIGHT);
const PREVIEW: IVec2 = ivec2(WIDTH + 3, HEIGHT - 4);
const DOWN: IVec2 = IVec2::NEG_Y;
const POINTS_FOR_ROWS: [u32; 5] = [0, 100, 300, 500, 800];
/// In pixels.
const CELL: f32 = 28.0;

fn main() -> AppExit {
    let shows_trap = std::env::args().any(|argument| argument == "--trap");
    let window = Window { title: "ECS Blocks".into(), resolution: (520, 640).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((Rules { shows_trap }, looks))
        .run()
}

/// The game itself, which needs no window.
struct Rules {
    shows_trap: bool,
}

impl Plugin for Rules {
    fn build(&self, app: &mut App) {
        app.add_message::<Move>();
        app.add_message::<Landed>();
        app.add_message::<NewPiece>();
        app.add_message::<GameOver>();
        app.init_resource::<Shapes>();
        app.init_resource::<Colours>();
        app.init_resource::<Stack>();
        app.init_resource::<Score>();
        app.init_resource::<Held>();
        app.insert_resource(Next::random());
        app.insert_resource(FallTimer(every(400)));
        app.add_systems(Startup, ask_for_a_piece);

        // `chain` orders two systems, and applies the first one's commands before the second runs.
        let landing = if self.shows_trap {
            (fix_piece, clear_rows).chain_ignore_deferred()
        } else {
            (fix_piece, clear_rows).chain()
        };
        let systems = (
            (read_keys, repeat_keys, fall, move_piece).chain(),
            landing.run_if(on_message::<Landed>),
            spawn_piece.run_if(on_message::<NewPiece>),
            restart.run_if(on_message::<GameOver>),
        );
        app.add_systems(Update, systems.chain());
    }
}

/// A cell of the well, from the bottom left.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
struct Position(IVec2);

/// A cell of the falling piece.
#[derive(Component)]
struct Free {
    /// Where it is from the cell that the piece turns about.
    offset: IVec2,
    can_turn: bool,
}

/// A cell that has landed.
#[derive(Component)]
struct Fixed;

/// Each shape's cells, about the one that it turns on.
#[derive(Resource)]
struct Shapes([[IVec2; 4]; 7]);

/// Its place in `Shapes`.
const SQUARE: usize = 5;

impl Default for Shapes {
    fn default() -> Self {
        Self([
            [ivec2(0, 0), ivec2(0, -1), ivec2(0, 1), ivec2(0, 2)],
            [ivec2(0, 0), ivec2(0, -1), ivec2(0, 1), ivec2(-1, 1)],
            [ivec2(0, 0), ivec2(0, -1), ivec2(0, 1), ivec2(1, 1)],
            [ivec2(0, 0), ivec2(0, -1), ivec2(1, 0), ivec2(1, 1)],
            [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, -1)],
            [ivec2(0, 0), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1)],
            [ivec2(0, 0), ivec2(-1, 0), ivec2(1, 0), ivec2(0, 1)],
        ])
    }
}

#[derive(Resource)]
struct Colours([Color; 6]);

impl Default for Colours {
    fn default() -> Self {
        Self([5.0, 40.0, 90.0, 170.0, 210.0, 270.0].map(|hue| Color::hsl(hue, 0.8, 0.68)))
    }
}

/// The piece to come, as places in `Shapes` and `Colours`.
#[derive(Resource)]
struct Next {
    shape: usize,
    colour: usize,
}

impl Next {
    fn random() -> Self {
        Self { shape: fastrand::usize(..7), colour: fastrand::usize(..6) }
    }
}

/// Where the landed cells are, so that asking after one place needs no search.
#[derive(Resource, Default)]
struct Stack(HashSet<IVec2>);

impl Stack {
    /// The well is open above.
    fn is_free(&self, cell: IVec2) -> bool {
        (0..WIDTH).contains(&cell.x) && cell.y >= 0 && !self.0.contains(&cell)
    }

    fn full_rows(&self) -> HashSet<i32> {
        let mut rows: HashSet<i32> = self.0.iter().map(|cell| cell.y).collect();
        rows.retain(|&y| (0..WIDTH).all(|x| self.0.contains(&ivec2(x, y))));
        rows
    }
}

#[derive(Resource, Default)]
struct Score(u32);

#[derive(Resource)]
struct FallTimer(Timer);

/// The sideways keys that are down, oldest first, each with the timer of its repeats.
#[derive(Resource, Default)]
struct Held(Vec<(Move, Timer)>);

#[derive(Message, Clone, Copy, PartialEq)]
enum Move {
    Shift(IVec2),
    Turn,
    Drop,
    Fall,
}

#[derive(Message)]
struct Landed;

#[derive(Message)]
struct NewPiece;

#[derive(Message)]
struct GameOver;

fn every(millis: u64) -> Timer {
    Timer::new(Duration::from_millis(millis), TimerMode::Repeating)
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut held: ResMut<Held>,
    mut moves: MessageWriter<Move>,
) {
    for key in keys.read().filter(|key| !key.repeat) {
        let wish = match key.key_code {
            KeyCode::ArrowLeft => Move::Shift(IVec2::NEG_X),
            KeyCode::ArrowRight => Move::Shift(IVec2::X),
            KeyCode::ArrowUp => Move::Turn,
            KeyCode::ArrowDown => Move::Drop,
            _ => continue,
        };
        held.0.retain(|(other, _)| *other != wish);
        if key.state.is_pressed() {
            moves.write(wish);
            if let Move::Shift(_) = wish {
                held.0.push((wish, every(100)));
            }
        }
    }
}

/// With both keys down, the one pressed last wins.
fn repeat_keys(time: Res<Time>, mut held: ResMut<Held>, mut moves: MessageWriter<Move>) {
    for (_, timer) in &mut held.0 {
        timer.tick(time.delta());
    }
    if let Some((wish, timer)) = held.0.last()
        && timer.just_finished()
    {
        moves.write(*wish);
    }
}

fn fall(time: Res<Time>, mut timer: ResMut<FallTimer>, mut moves: MessageWriter<Move>) {
    if timer.0.tick(time.delta()).just_finished() {
        moves.write(Move::Fall);
    }
}

/// The four cells move together or not at all, so each move is checked before it is made.
fn move_piece(
    mut moves: MessageReader<Move>,
    mut piece: Query<(&mut Position, &mut Free)>,
    stack: Res<Stack>,
    mut landed: MessageWriter<Landed>,
) {
    // Between two pieces there is nothing to move, and nothing would ever stop a drop.
    if piece.is_empty() {
        moves.clear();
    }
    for &wish in moves.read() {
        match wish {
            Move::Shift(by) => {
                if can_shift(&piece, &stack, by) {
                    shift(&mut piece, by);
                }
            }
            Move::Turn => turn(&mut piece, &stack),
            Move::Drop => {
                while can_shift(&piece, &stack, DOWN) {
                    shift(&mut piece, DOWN);
                }
            }
            Move::Fall => {
                if can_shift(&piece, &stack, DOWN) {
                    shift(&mut piece, DOWN);
                } else {
                    landed.write(Landed);
                }
            }
        }
    }
}

fn can_shift(piece: &Query<(&mut Position, &mut Free)>, stack: &Stack, by: IVec2) -> bool {
    piece.iter().all(|(position, _)| stack.is_free(position.0 + by))
}

fn shift(piece: &mut Query<(&mut Position, &mut Free)>, by: IVec2) {
    for (mut position, _) in piece {
        position.0 += by;
    }
}

fn clockwise(offset: IVec2) -> IVec2 {
    ivec2(offset.y, -offset.x)
}

fn turn(piece: &mut Query<(&mut Position, &mut Free)>, stack: &Stack) {
    for (position, free) in piece.iter() {
        let cell = position.0 - free.offset + clockwise(free.offset);
        if !free.can_turn || !stack.is_free(cell) || cell.y >= HEIGHT {
            return;
        }
    }
    for (mut position, mut free) in piece {
        position.0 = position.0 - free.offset + clockwise(free.offset);
        free.offset = clockwise(free.offset);
    }
}

fn fix_piece(
    mut commands: Commands,
    piece: Query<(Entity, &Position), With<Free>>,
    mut stack: ResMut<Stack>,
    mut new_piece: MessageWriter<NewPiece>,
) {
    for (cell, position) in &piece {
        // The resource changes now. The entity changes only when commands are next applied.
        stack.0.insert(position.0);
        commands.entity(cell).remove::<Free>().insert(Fixed);
    }
    new_piece.write(NewPiece);
}

fn clear_rows(
    mut commands: Commands,
    mut cells: Query<(Entity, &mut Position), With<Fixed>>,
    mut stack: ResMut<Stack>,
    mut score: ResMut<Score>,
) {
    let full = stack.full_rows();
    for (cell, mut position) in &mut cells {
        match after_clearing(position.0, &full) {
            Some(lower) => position.0 = lower,
            None => commands.entity(cell).despawn(),
        }
    }
    stack.0 = stack.0.iter().filter_map(|&cell| after_clearing(cell, &full)).collect();
    score.0 += POINTS_FOR_ROWS[full.len()];
}

/// Where a cell ends up, unless it is in a full row.
fn after_clearing(cell: IVec2, full: &HashSet<i32>) -> Option<IVec2> {
    if full.contains(&cell.y) {
        return None;
    }
    let rows_under = full.iter().filter(|&&y| y < cell.y).count();
    Some(cell + DOWN * rows_under as i32)
}

fn ask_for_a_piece(mut new_piece: MessageWriter<NewPiece>) {
    new_piece.write(NewPiece);
}

fn spawn_piece(
    mut commands: Commands,
    shapes: Res<Shapes>,
    colours: Res<Colours>,
    mut next: ResMut<Next>,
    stack: Res<Stack>,
    mut game_over: MessageWriter<GameOver>,
) {
    let Next { shape, colour } = *next;
    *next = Next::random();
    if !shapes.0[shape].iter().all(|&offset| stack.is_free(SPAWN + offset)) {
        game_over.write(GameOver);
        return;
    }
    for offset in shapes.0[shape] {
        let free = Free { offset, can_turn: shape != SQUARE };
        commands.spawn((Position(SPAWN + offset), free, tile(colours.0[colour])));
    }
}

fn restart(
    mut commands: Commands,
    cells: Query<Entity, With<Fixed>>,
    mut new_piece: MessageWriter<NewPiece>,
) {
    for cell in &cells {
        commands.entity(cell).despawn();
    }
    commands.insert_resource(Stack::default());
    commands.insert_resource(Score(0));
    new_piece.write(NewPiece);
}

/// Everything that knows about pixels.
fn looks(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, set_the_scene);
    let systems = (show_next, place_cells, show_score).chain();
    app.add_systems(PostUpdate, systems.before(TransformSystems::Propagate));
}

/// The cell in this place of the piece to come.
#[derive(Component)]
struct Preview(usize);

fn tile(colour: Color) -> Sprite {
    Sprite::from_color(colour, Vec2::splat(CELL - 2.0))
}

fn set_the_scene(mut commands: Commands) {
    // The camera moves, so that cell (0, 0) can be at the world's (0, 0).
    commands.spawn((Camera2d, Transform::from_xyz(7.5 * CELL, 10.0 * CELL, 0.0)));
    let size = ivec2(WIDTH, HEIGHT).as_vec2() * CELL;
    let middle = (size - CELL) / 2.0;
    let behind = Transform::from_xyz(middle.x, middle.y, -1.0);
    commands.spawn((Sprite::from_color(Color::srgb(0.23, 0.16, 0.32), size), behind));
    let corner =
        Node { left: px(350), top: px(280), position_type: PositionType::Absolute, ..default() };
    commands.spawn((Text::default(), corner));
    for place in 0..4 {
        commands.spawn((Preview(place), Position(PREVIEW), tile(Color::NONE)));
    }
}

fn show_next(
    next: Res<Next>,
    shapes: Res<Shapes>,
    colours: Res<Colours>,
    mut cells: Query<(&Preview, &mut Position, &mut Sprite)>,
) {
    for (preview, mut position, mut sprite) in &mut cells {
        position.0 = PREVIEW + shapes.0[next.shape][preview.0];
        sprite.color = colours.0[next.colour];
    }
}

fn place_cells(mut cells: Query<(&Position, &mut Transform), Changed<Position>>) {
    for (position, mut transform) in &mut cells {
        transform.translation = (position.0.as_vec2() * CELL).extend(0.0);
    }
}

fn show_score(score: Res<Score>, mut text: Single<&mut Text>) {
    if score.is_changed() {
        text.0 = format!("Score {}", score.0);
    }
}

#[cfg(test)]
#[path = "tests/ecs_blocks.rs"]
mod tests;

/// How the book plays it. The lesson's last step ends above the tests.
#[cfg(target_family = "wasm")]
pub(crate) fn in_a_page(app: &mut App) {
    app.add_plugins((Rules { shows_trap: false }, looks));
}
