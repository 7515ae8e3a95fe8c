//! A key press changes the very next frame.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Drawing, Screen};

use crate::harness::{Arcade, home};

/// Where every sprite is, and every drawing.
fn picture(arcade: &mut Arcade) -> (Vec<GlobalTransform>, Vec<Drawing>) {
    let world = arcade.app.world_mut();
    let mut sprites = world.query_filtered::<(Entity, &GlobalTransform), With<Sprite>>();
    let sprites = sprites.iter(world).sort::<Entity>().map(|(_, place)| *place).collect();
    let mut drawings = world.query::<(Entity, &Drawing)>();
    (sprites, drawings.iter(world).sort::<Entity>().map(|(_, drawing)| drawing.clone()).collect())
}

/// Two arcades play the same frames, but only one gets the key. At 360 a second the frame has no tick
/// of its own, even in Blocks.
#[test]
fn in_every_game_at_any_frame_rate() {
    let keys = [
        ("blocks", ArrowLeft),
        ("cubes", ArrowLeft),
        ("snake", ArrowUp),
        ("fruit", ArrowLeft),
        ("sword", KeyA),
    ];
    for (game, key) in keys {
        for frame in [60, 360].map(|rate| Duration::from_secs(1) / rate) {
            let homes = [home(), home(), home()];
            let [pressed, idle, other_idle] = [0, 1, 2].map(|index| {
                let mut arcade = Arcade::open(homes[index].path(), &[game, "--seed", "1"]);
                arcade.run_until(Screen::Playing);
                arcade.frames(3);
                if index == 0 {
                    arcade.press(key);
                }
                arcade.frame(frame);
                picture(&mut arcade)
            });
            assert!(idle == other_idle, "{game} differs without a key");
            assert!(pressed != idle, "{game}, frames of {frame:?}");
        }
    }
}

#[test]
fn quick_presses_do_not_speed_the_game_up() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["fruit"]);
    arcade.run_until(Screen::Playing);
    let before = arcade.tick().0;
    for _ in 0..500 {
        arcade.press(ArrowLeft);
        arcade.release(ArrowLeft);
        arcade.frame(Duration::from_millis(2));
    }
    assert!((60..=61).contains(&(arcade.tick().0 - before)), "{:?}", arcade.tick());
}
