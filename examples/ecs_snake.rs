//! Snake's `classic` mode in Bevy alone. `docs/learn/ecs-snake.md` is its lesson.
//!
//! `cargo run --example ecs_snake`. The arrow keys steer.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

const CELLS: i32 = 25;
const MOST_QUEUED_TURNS: usize = 3;

const LAWN: Color = Color::srgb(0.23, 0.16, 0.32);
const HEAD: Color = Color::srgb(0.65, 0.86, 0.34);
const BODY: Color = Color::srgb(0.30, 0.72, 0.35);
const FOOD: Color = Color::srgb(1.0, 0.48, 0.42);

fn main() -> AppExit {
    let window = Window { title: "ECS Snake".into(), resolution: (600, 600).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((rules, looks))
        .run()
}

/// The game itself, which needs no window.
fn rules(app: &mut App) {
    app.add_message::<Grew>();
    app.add_message::<GameOver>();
    app.insert_resource(Dice(fastrand::Rng::new()));
    app.add_systems(Startup, start);
    app.add_systems(
        Update,
        (queue_turns, step, grow, drop_food, start.run_if(on_message::<GameOver>)).chain(),
    );
}

/// Everything that knows about pixels.
fn looks(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Startup, set_the_scene);
    app.add_systems(PostUpdate, (fit_to_window, show_score).before(TransformSystems::Propagate));
}

/// A cell of the grid, from the bottom left.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
struct Position(IVec2);

/// How many cells wide something is drawn.
#[derive(Component)]
struct Size(f32);

#[derive(Component)]
struct Segment;

#[derive(Component)]
struct Food;

#[derive(Resource)]
struct Snake {
    /// Head first. A query has no order, so the order is kept here.
    segments: Vec<Entity>,
    heading: IVec2,
    turns: VecDeque<IVec2>,
}

#[derive(Resource)]
struct StepTimer(Timer);

#[derive(Resource)]
struct FoodTimer(Timer);

#[derive(Resource)]
struct Dice(fastrand::Rng);

#[derive(Resource)]
struct Score(u32);

/// The snake ate, and keeps the cell that its tail has just left.
#[derive(Message)]
struct Grew(Position);

#[derive(Message)]
struct GameOver;

fn square(position: Position, size: f32, color: Color) -> impl Bundle {
    (position, Size(size), Sprite::from_color(color, Vec2::ONE), Transform::from_xyz(0.0, 0.0, 1.0))
}

fn every(millis: u64) -> Timer {
    Timer::new(Duration::from_millis(millis), TimerMode::Repeating)
}

/// Clears away the last game, if there was one, and sets up the next.
fn start(mut commands: Commands, on_the_grid: Query<Entity, With<Position>>) {
    for entity in &on_the_grid {
        commands.entity(entity).despawn();
    }
    let head = commands.spawn((Segment, square(Position(ivec2(3, 3)), 0.9, HEAD))).id();
    let tail = commands.spawn((Segment, square(Position(ivec2(3, 2)), 0.75, BODY))).id();
    let segments = vec![head, tail];
    commands.insert_resource(Snake { segments, heading: IVec2::Y, turns: VecDeque::new() });
    commands.insert_resource(StepTimer(every(200)));
    commands.insert_resource(FoodTimer(every(1000)));
    commands.insert_resource(Score(0));
}

/// Reads messages and not `ButtonInput`, which forgets the order of two presses in one frame.
fn queue_turns(mut keys: MessageReader<KeyboardInput>, mut snake: ResMut<Snake>) {
    for key in keys.read() {
        if key.repeat || !key.state.is_pressed() {
            continue;
        }
        let turn = match key.key_code {
            KeyCode::ArrowUp => IVec2::Y,
            KeyCode::ArrowDown => IVec2::NEG_Y,
            KeyCode::ArrowLeft => IVec2::NEG_X,
            KeyCode::ArrowRight => IVec2::X,
            _ => continue,
        };
        // Judged against the last turn queued, so that no two presses add up to a reversal.
        let before = snake.turns.back().copied().unwrap_or(snake.heading);
        if turn != before && turn != -before && snake.turns.len() < MOST_QUEUED_TURNS {
            snake.turns.push_back(turn);
        }
    }
}

/// `Without` tells Bevy that no food is among the segments, whose positions `step` writes.
type IsFood = (With<Food>, Without<Segment>);

fn step(
    mut commands: Commands,
    time: Res<Time>,
    mut timer: ResMut<StepTimer>,
    mut snake: ResMut<Snake>,
    mut positions: Query<&mut Position, With<Segment>>,
    foods: Query<(Entity, &Position), IsFood>,
    (mut grew, mut game_over): (MessageWriter<Grew>, MessageWriter<GameOver>),
) {
    if !timer.0.tick(time.delta()).just_finished() {
        return;
    }
    if let Some(turn) = snake.turns.pop_front() {
        snake.heading = turn;
    }
    let mut body: Vec<Position> = positions.iter_many(&snake.segments).copied().collect();
    let target = Position(body[0].0 + snake.heading);
    let tail = body.pop().expect("a snake has two segments at least");
    // The tail has moved on, so its cell is safe.
    let is_inside = (0..CELLS).contains(&target.0.x) && (0..CELLS).contains(&target.0.y);
    if !is_inside || body.contains(&target) {
        game_over.write(GameOver);
        return;
    }
    body.insert(0, target);
    for (&segment, cell) in snake.segments.iter().zip(body) {
        let mut position = positions.get_mut(segment).expect("every segment has a position");
        *position = cell;
    }
    for (food, position) in &foods {
        if *position == target {
            commands.entity(food).despawn();
            grew.write(Grew(tail));
        }
    }
}

fn grow(
    mut commands: Commands,
    mut grew: MessageReader<Grew>,
    mut snake: ResMut<Snake>,
    mut score: ResMut<Score>,
    mut game_over: MessageWriter<GameOver>,
) {
    for Grew(tail) in grew.read() {
        let segment = commands.spawn((Segment, square(*tail, 0.75, BODY))).id();
        snake.segments.push(segment);
        score.0 += 10;
        if snake.segments.len() == (CELLS * CELLS) as usize {
            game_over.write(GameOver);
        }
    }
}

/// Chooses among the free cells. Rolling until one is free would never end on a full board.
fn drop_food(
    mut commands: Commands,
    time: Res<Time>,
    mut timer: ResMut<FoodTimer>,
    mut dice: ResMut<Dice>,
    taken: Query<&Position>,
) {
    if !timer.0.tick(time.delta()).just_finished() {
        return;
    }
    let mut free = Vec::new();
    for y in 0..CELLS {
        for x in 0..CELLS {
            let cell = Position(ivec2(x, y));
            if taken.iter().all(|other| *other != cell) {
                free.push(cell);
            }
        }
    }
    if let Some(cell) = dice.0.choice(free) {
        commands.spawn((Food, square(cell, 0.6, FOOD)));
    }
}

fn set_the_scene(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn((Size(CELLS as f32), Sprite::from_color(LAWN, Vec2::ONE)));
    commands.spawn((Text::default(), Node { margin: UiRect::all(px(8)), ..default() }));
}

/// The camera's (0, 0) is the middle of the window, and its unit is a pixel.
fn fit_to_window(
    window: Single<&Window>,
    mut squares: Query<(&Size, Option<&Position>, &mut Transform)>,
) {
    let cell = window.width().min(window.height()) / CELLS as f32;
    for (size, position, mut transform) in &mut squares {
        transform.scale = vec3(size.0 * cell, size.0 * cell, 1.0);
        if let Some(position) = position {
            transform.translation.x = (position.0.x - CELLS / 2) as f32 * cell;
            transform.translation.y = (position.0.y - CELLS / 2) as f32 * cell;
        }
    }
}

fn show_score(score: Res<Score>, mut text: Single<&mut Text>) {
    if score.is_changed() {
        text.0 = format!("Score {}", score.0);
    }
}

#[cfg(test)]
#[path = "tests/ecs_snake.rs"]
mod tests;

/// How the book plays it. The lesson's last step ends above the tests.
#[cfg(target_family = "wasm")]
pub(crate) fn in_a_page(app: &mut App) {
    app.add_plugins((rules, looks));
}
