//! Which music plays.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Music, Screen, Sting};

use crate::harness::{Arcade, GAMES, home};

fn music(arcade: &Arcade) -> Music {
    *arcade.app.world().resource()
}

#[test]
fn the_menu_each_game_and_a_quests_region_have_their_own_piece() {
    let games = GAMES.map(|game| (vec![game], game));
    let others = [(vec![], "menu"), (vec!["sword", "--mode", "quest"], "garden")];
    for (arguments, piece) in games.into_iter().chain(others) {
        let home = home();
        let mut arcade = Arcade::open(home.path(), &arguments);
        arcade.frames(3);
        assert_eq!(music(&arcade).piece, piece);
    }
}

#[test]
fn danger_rises_with_the_stack_and_a_loss_has_its_sting() {
    #[derive(Resource, Default)]
    struct Heard(Vec<Sting>);

    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks", "--mode", "sprint"]);
    let listen =
        |mut stings: MessageReader<Sting>, mut heard: ResMut<Heard>| heard.0.extend(stings.read());
    arcade.app.init_resource::<Heard>().add_systems(Last, listen);
    arcade.run_until(Screen::Playing);
    assert_eq!(music(&arcade).danger, 0.0);
    arcade.tap(&[Space; 8]);
    assert!(music(&arcade).danger > 0.4, "{:?}", music(&arcade));
    while arcade.screen() == Screen::Playing {
        arcade.tap(&[Space]);
    }
    arcade.run_until(Screen::Results);
    arcade.frames(2);
    assert_eq!(arcade.app.world().resource::<Heard>().0, [Sting::Lost]);
}
