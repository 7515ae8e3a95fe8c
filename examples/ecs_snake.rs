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
    app.add_message::<Grew>().add_message::<GameOver>();
    app.insert_resource(Dice(fastrand::Rng::new()));
    app.add_systems(Startup, start);
    app.add_systems(
        Update,
        (queue_turns, step, grow, drop_food, start.run_if(on_message::<GameOver>)).chain(),
    );
}

/// Everything that knows about pixels.
fn looks(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK)).add_systems(Startup, set_the_scene);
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
struct Score(u32);

#[derive(Resource)]
struct Dice(fastrand::Rng);

/// The snake ate, and keeps the cell that its tail has just left.
#[derive(Message)]
struct Grew(Position);

#[derive(Message)]
struct GameOver;

fn square(position: Position, size: f32, color: Color) -> impl Bundle {
    (position, Size(size), Sprite::from_color(color, Vec2::ONE), Transform::from_xyz(0.0, 0.0, 1.0))
}

/// Clears away the last game, if there was one, and sets up the next.
fn start(
    mut commands: Commands,
    segments: Query<Entity, With<Segment>>,
    foods: Query<Entity, With<Food>>,
) {
    for entity in segments.iter().chain(&foods) {
        commands.entity(entity).despawn();
    }
    let head = commands.spawn((Segment, square(Position(ivec2(3, 3)), 0.9, HEAD))).id();
    let tail = commands.spawn((Segment, square(Position(ivec2(3, 2)), 0.75, BODY))).id();
    let every = |millis| Timer::new(Duration::from_millis(millis), TimerMode::Repeating);
    let segments = vec![head, tail];
    commands.insert_resource(Snake { segments, heading: IVec2::Y, turns: VecDeque::new() });
    commands.insert_resource(StepTimer(every(200)));
    commands.insert_resource(FoodTimer(every(1000)));
    commands.insert_resource(Score(0));
}

/// Reads messages and not `ButtonInput`, which forgets the order of two presses in one frame.
fn queue_turns(mut keys: MessageReader<KeyboardInput>, mut snake: ResMut<Snake>) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        let turn = match key.key_code {
            KeyCode::ArrowUp => IVec2::Y,
            KeyCode::ArrowDown => IVec2::NEG_Y,
            KeyCode::ArrowLeft => IVec2::NEG_X,
            KeyCode::ArrowRight => IVec2::X,
            _ => continue,
        };
        // Judged against the last turn queued, so that no two presses add up to a reversal.
        let before = snake.turns.back().copied().unwrap_or(snake.heading);
        if turn.dot(before) == 0 && snake.turns.len() < MOST_QUEUED_TURNS {
            snake.turns.push_back(turn);
        }
    }
}

/// `Without` tells Bevy that no food is among the segments, whose positions `step` writes.
type IsFood = (With<Food>, Without<Segment>);

fn step(
    mut commands: Commands,
    (time, mut timer): (Res<Time>, ResMut<StepTimer>),
    mut snake: ResMut<Snake>,
    mut positions: Query<&mut Position, With<Segment>>,
    foods: Query<(Entity, &Position), IsFood>,
    (mut grew, mut game_over): (MessageWriter<Grew>, MessageWriter<GameOver>),
) {
    if !timer.0.tick(time.delta()).just_finished() {
        return;
    }
    snake.heading = snake.turns.pop_front().unwrap_or(snake.heading);
    let mut body: Vec<Position> = positions.iter_many(&snake.segments).copied().collect();
    let target = Position(body[0].0 + snake.heading);
    // The tail moves on, so its cell is safe. No food can be there to make it stay.
    let tail = body.pop().expect("a snake has two segments at least");
    let is_inside = target.0.min_element() >= 0 && target.0.max_element() < CELLS;
    if !is_inside || body.contains(&target) {
        game_over.write(GameOver);
        return;
    }
    body.insert(0, target);
    for (&segment, cell) in snake.segments.iter().zip(body) {
        *positions.get_mut(segment).expect("every segment has a position") = cell;
    }
    if let Some((food, _)) = foods.iter().find(|&(_, &cell)| cell == target) {
        commands.entity(food).despawn();
        grew.write(Grew(tail));
    }
}

fn grow(
    mut commands: Commands,
    mut grew: MessageReader<Grew>,
    (mut snake, mut score): (ResMut<Snake>, ResMut<Score>),
    mut game_over: MessageWriter<GameOver>,
) {
    for &Grew(tail) in grew.read() {
        snake.segments.push(commands.spawn((Segment, square(tail, 0.75, BODY))).id());
        score.0 += 10;
        if snake.segments.len() == (CELLS * CELLS) as usize {
            game_over.write(GameOver);
        }
    }
}

/// Chooses among the free cells. Rolling until one is free would never end on a full board.
fn drop_food(
    mut commands: Commands,
    (time, mut timer): (Res<Time>, ResMut<FoodTimer>),
    mut dice: ResMut<Dice>,
    taken: Query<&Position>,
) {
    if !timer.0.tick(time.delta()).just_finished() {
        return;
    }
    let cells = (0..CELLS * CELLS).map(|index| Position(ivec2(index % CELLS, index / CELLS)));
    let free: Vec<Position> =
        cells.filter(|cell| taken.iter().all(|other| other != cell)).collect();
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
    mut squares: Query<(Option<&Position>, &Size, &mut Transform)>,
) {
    let cell = window.size().min_element() / CELLS as f32;
    for (position, size, mut transform) in &mut squares {
        let from_middle = position.map_or(IVec2::ZERO, |position| position.0 - CELLS / 2);
        transform.translation = (from_middle.as_vec2() * cell).extend(transform.translation.z);
        transform.scale = Vec2::splat(size.0 * cell).extend(1.0);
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
