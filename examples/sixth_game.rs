//! Catch in the arcade's window. Its rules are in `my-game/`, and `docs/add-a-game.md` is its lesson.
//!
//! `cargo run --example sixth_game`, or with `-- catch` to go straight in.

use bevy::prelude::*;
use my_game::{Apple, Catch, Event, HEIGHT, WIDTH, Walk};
use pentacade::AddGame;
use pentacade::kit::*;

fn main() -> std::process::ExitCode {
    pentacade::run(|app| {
        pentacade::add_built_in_games(app);
        app.add_game::<CatchView>();
    })
}

// A view reads the rules' state and events, and never changes them.

const FIELD: Rect = area(340.0, 110.0, WIDTH as f32, HEIGHT as f32);

fn on_stage(x: i32, y: i32) -> Vec2 {
    FIELD.min + ivec2(x, y).as_vec2()
}

struct CatchView;

/// The parent of a run's apples.
#[derive(Component)]
struct Orchard;

/// Shows the apple of this number.
#[derive(Component)]
struct ShownApple(u32);

/// Turns an entity by this many radians for each pixel of its height.
#[derive(Component)]
struct Tumble(f32);

#[derive(Component)]
struct Basket;

impl GameView for CatchView {
    type Game = Catch;
    type Command = NoCommands;

    const ACCENT: Color = rgb(0xFF9FD0);
    const SHADE: Color = rgb(0xD670A8);
    const MESSAGES: &'static str = "
catch = Catch
catch-rules = Each apple that you miss costs a life.
catch-mode-harvest = Harvest
catch-mode-harvest-help = Let no apple reach the ground
catch-option-lives = Lives
catch-control-left = Left
catch-control-right = Right
catch-walk = Walk
catch-end = The apples got away
";
    const PICTURES: &'static [(&'static str, &'static str)] = &[(
        "catch-basket",
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="112" height="48">
            <path d="M3 3h106l-14 42H17z M8 17h96 M13 31h86" fill="#FFB63D" stroke="#2E1F3E"
                stroke-width="4" stroke-linejoin="round"/></svg>"##,
    )];

    fn plugin(app: &mut App) {
        let apples = (spawn_apples, move_apples, tumble).chain();
        app.add_systems(Update, (apples, move_basket, answer_events).in_set(Step::Draw));
    }

    fn controls() -> Vec<Controls<Self>> {
        let left = Binding::key(KeyCode::ArrowLeft).pad(GamepadButton::DPadLeft);
        let right = Binding::key(KeyCode::ArrowRight).pad(GamepadButton::DPadRight);
        vec![Controls::default().action(Walk::Left, left).action(Walk::Right, right)]
    }

    fn mode_icon(_: &str) -> &'static str {
        "fruit-06"
    }

    fn spawn(_: &Catch, stage: &mut Stage<Self>) -> Rect {
        stage.add(0.0, Drawing::of(|drawing| drawing.tile(FIELD, WELL)));
        stage.add(1.0, Orchard);
        stage.add(1.5, (Basket, Art::sized("catch-basket", 112.0, 48.0), Sprite::default()));
        stage.add(2.0, Drawing::of(|drawing| drawing.frame(FIELD)));
        let mut beside = stage.beside();
        beside.pill(420.0, 210.0, "score", |seen| seen.game.caught.to_string());
        beside.pill(650.0, 210.0, "catch-option-lives", |seen| seen.game.lives.to_string());
        FIELD
    }

    fn hints(_: &Catch) -> Vec<Hints<Self>> {
        vec![Hints::along_bottom().actions(&[Walk::Left, Walk::Right], "catch-walk")]
    }

    fn summary(_: &Catch, words: &Words) -> Summary {
        Summary { headline: words.get("catch-end"), ..default() }
    }

    fn moment(event: &Event) -> Option<Moment> {
        matches!(event, Event::Missed(_)).then_some(Moment::Picture("ui-warning"))
    }
}

/// Several runs may be on show at once, so each `Orchard` asks which run is its own.
fn spawn_apples(
    mut commands: Commands,
    runs: Runs<CatchView>,
    orchards: Query<(Entity, Option<&Children>), With<Orchard>>,
    apples: Query<&ShownApple>,
) {
    for (orchard, children) in &orchards {
        for &Apple { number, .. } in &runs.of(orchard).game.apples {
            let mut shown = apples.iter_many(children.into_iter().flatten());
            if shown.all(|shown| shown.0 != number) {
                let tumble = Tumble(if number % 2 == 0 { 0.004 } else { -0.004 });
                let look = (Art::new("fruit-06", 64.0), Sprite::default());
                commands.spawn((ShownApple(number), tumble, look, ChildOf(orchard)));
            }
        }
    }
}

/// It goes by the state and not by events, so it is as right after a seek.
fn move_apples(
    mut commands: Commands,
    runs: Runs<CatchView>,
    mut apples: Query<(Entity, &ShownApple, &mut Transform)>,
) {
    for (entity, shown, mut transform) in &mut apples {
        match runs.of(entity).game.apples.iter().find(|apple| apple.number == shown.0) {
            Some(apple) => transform.translation = on_stage(apple.x, apple.y).extend(0.0),
            None => commands.entity(entity).despawn(),
        }
    }
}

/// This knows nothing of apples: it turns whatever has the component.
fn tumble(mut things: Query<(&Tumble, &mut Transform)>) {
    for (Tumble(rate), mut transform) in &mut things {
        transform.rotation = Quat::from_rotation_z(rate * transform.translation.y);
    }
}

fn move_basket(runs: Runs<CatchView>, mut baskets: Query<(Entity, &mut Transform), With<Basket>>) {
    for (basket, mut transform) in &mut baskets {
        let place = on_stage(runs.of(basket).game.basket, 30);
        transform.translation = place.extend(transform.translation.z);
    }
}

fn answer_events(
    runs: Runs<CatchView>,
    orchards: Query<Entity, With<Orchard>>,
    mut effects: Effects,
) {
    for seen in orchards.iter().map(|orchard| runs.of(orchard)) {
        for event in seen.events {
            match *event {
                Event::Caught(apple) => {
                    effects.sound(
                        seen.stage,
                        Sound::of(Voice::Marimba).climbed(seen.game.caught % 10),
                    );
                    effects.burst(seen.stage, on_stage(apple.x, apple.y), GOLD);
                }
                Event::Missed(apple) => {
                    effects.sound(seen.stage, Sound::of(Voice::Felt));
                    effects.burst(seen.stage, on_stage(apple.x, 0), DANGER);
                    effects.shake(seen.stage);
                }
            }
        }
    }
}
