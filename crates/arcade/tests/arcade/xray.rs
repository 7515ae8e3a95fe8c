//! X-ray in the window, by keys, pad, mouse and finger.

use bevy::a11y::AccessibilityNode;
use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use pentacade::kit::{Focusable, SCREEN, Screen};
use pentacade_blocks::Blocks;
use pentacade_cubes::Cubes;
use pentacade_fruit::Fruit;
use pentacade_snake::Snake;
use pentacade_sword::Sword;

use crate::gamepad::Pad;
use crate::harness::{Arcade, GAMES, home};
use crate::replays::bot_replay;
use crate::touch::UPRIGHT;

impl Arcade {
    /// Lets a replay play for four seconds, and opens X-ray.
    fn open_xray(&mut self) {
        self.frames(80);
        self.tap(&[F2]);
        self.frames(4);
        assert!(self.bounds_of("Step tick").width() > 0.0);
    }

    fn widgets(&mut self, kind: &str) -> Vec<Focusable> {
        let world = self.app.world_mut();
        let mut names = world.query::<&Focusable>();
        let mut names: Vec<_> = names.iter(world).filter(|it| it.0 == kind).copied().collect();
        names.sort_by_key(|it| it.1);
        names
    }

    /// Presses the widget that says `text`, even if its list would have to scroll to it.
    fn press_text(&mut self, text: &str) {
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text)>();
        let parent = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
        let saying = texts.iter(world).filter(|(_, shown)| shown.0 == text);
        let mut around = saying.flat_map(|(node, _)| std::iter::successors(Some(node), parent));
        let name = around.find_map(|node| world.get::<Focusable>(node).copied());
        let name = name.unwrap_or_else(|| panic!("no widget says `{text}`: {:?}", self.texts()));
        self.press_widget(name);
    }

    /// The only large figure.
    fn xray_tick(&mut self) -> u64 {
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &TextFont)>();
        let large = texts.iter(world).filter(|(_, font)| font.font_size.eval(SCREEN, 16.0) > 28.0);
        large.filter_map(|(text, _)| text.0.replace(',', "").parse().ok()).next().expect("a tick")
    }
}

fn sword(home: &std::path::Path) -> Arcade {
    let mut arcade = Arcade::open(home, &[bot_replay::<Sword>(home).to_str().unwrap()]);
    arcade.open_xray();
    arcade
}

#[test]
fn sword_is_stepped_by_ticks_and_by_systems_and_the_viewer_comes_back() {
    let home = home();
    let mut arcade = sword(home.path());
    let start = arcade.xray_tick();
    assert!(
        arcade.shows("Hero #0") && arcade.shows("movement::travel") && !arcade.shows("Take over")
    );
    arcade.tap(&[KeyT, KeyT, KeyQ]);
    assert_eq!(arcade.xray_tick(), start + 1);
    arcade.tap(&[KeyE, KeyE, KeyE]);
    assert_eq!(arcade.xray_tick(), start + 2);
    arcade.press(KeyT);
    arcade.frames(20);
    arcade.release(KeyT);
    assert!(arcade.xray_tick() > start + 5);

    arcade.press_text("movement::travel");
    assert!(arcade.shows("Position") && arcade.shows("Res<Terrain>"), "{:?}", arcade.texts());
    arcade.tap(&[Escape]);
    arcade.frames(3);
    assert!(arcade.shows("Take over") && !arcade.shows("movement::travel"));
    assert!(arcade.close().is_empty());
}

#[test]
fn a_filter_narrows_the_list_and_the_tables_as_a_query_would() {
    let home = home();
    let mut arcade = sword(home.path());
    let all = arcade.widgets("entity").len();
    arcade.click("Filter");
    arcade.assert_widgets_are_named();
    arcade.press_text("Pad");
    assert!(arcade.shows("Query<Entity, With<Pad>>"));
    assert_eq!(arcade.widgets("entity"), [Focusable("entity", 0)]);
    arcade.press_text("+ Pad");
    assert!(arcade.shows("Without<Pad>"));
    assert_eq!(arcade.widgets("entity").len(), all - 1);
    arcade.press_text("− Pad");
    arcade.press_text("Pad");
    arcade.click("Tables");
    assert!(arcade.shows("1 ARCHETYPE") && arcade.widgets("table-row").len() == 1);
}

#[test]
fn a_value_is_nudged_or_typed_and_nonsense_is_refused() {
    let home = home();
    let mut arcade = sword(home.path());
    arcade.press_text("Health");
    for (typed, answer) in [("77", "77"), ("many", "cannot hold")] {
        arcade.press_widget(Focusable("value", 1));
        arcade.type_in(Key::Character(typed.into()), Some(typed));
        arcade.type_in(Key::Enter, None);
        arcade.frames(4);
        assert!(arcade.shows(answer), "{:?}", arcade.texts());
    }
    arcade.press_widget(Focusable("more", 1));
    assert!(arcade.texts().contains(&"87".to_owned()), "{:?}", arcade.texts());
}

#[test]
fn a_thing_is_picked_by_a_click_on_it() {
    let home = home();
    let mut arcade = sword(home.path());
    let enemy = arcade.widgets("entity")[1].1;
    let world = arcade.app.world_mut();
    let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
    let on_stage = |(text, place): &(&Text, &UiGlobalTransform)| {
        text.0 == format!("#{enemy}") && (252.0..940.0).contains(&place.translation.x)
    };
    let tag = texts.iter(world).find(on_stage).expect("a tag").1.translation;
    arcade.click_at(tag + Vec2::Y * 28.0);
    assert!(arcade.shows(&format!("touches #{enemy}")), "{:?}", arcade.texts());
}

#[test]
fn a_views_system_is_off_only_while_x_ray_is_open() {
    let home = home();
    let mut arcade =
        Arcade::open(home.path(), &[bot_replay::<Fruit>(home.path()).to_str().unwrap()]);
    arcade.open_xray();
    let fruit = |arcade: &mut Arcade| {
        let world = arcade.app.world();
        let is_fruit =
            |info: &bevy::ecs::component::ComponentInfo| info.name().ends_with("pile::Shown");
        let shown = world.components().iter_registered().find(|info| is_fruit(info)).unwrap().id();
        world.iter_entities().filter(|entity| entity.contains_id(shown)).count()
    };
    arcade.press_text("pile::match_entities");
    arcade.click("On");
    arcade.tap(&[KeyV]);
    let follows = |arcade: &mut Arcade| {
        let before = fruit(arcade);
        (0..100).any(|_| {
            arcade.frames(1);
            fruit(arcade) != before
        })
    };
    assert!(!follows(&mut arcade));
    arcade.tap(&[Escape, Escape, Space]);
    assert!(follows(&mut arcade));
}

#[test]
fn every_view_shows_its_own_values_and_plays_on_with_any_system_off() {
    let replays =
        [bot_replay::<Blocks>, bot_replay::<Cubes>, bot_replay::<Snake>, bot_replay::<Fruit>];
    for (game, replay) in GAMES.into_iter().zip(replays) {
        let home = home();
        let mut arcade = Arcade::open(home.path(), &[replay(home.path()).to_str().unwrap()]);
        arcade.open_xray();
        assert!(arcade.shows("PLAIN STATE") && !arcade.shows("Step system"), "{game}");
        let mut own_cards = 0;
        for entity in arcade.widgets("entity") {
            arcade.press_widget(entity);
            let world = arcade.app.world();
            let part = world.iter_entities().find(|it| it.id().index_u32() as usize == entity.1);
            let own = part.into_iter().flat_map(|it| world.inspect_entity(it.id()).unwrap());
            let own = own.filter(|info| info.name().starts_with("pentacade::games::"));
            let names: Vec<_> = own.map(|info| info.name().shortname().to_string()).collect();
            let world = arcade.app.world_mut();
            let mut widgets = world.query::<(&Focusable, &AccessibilityNode)>();
            let cards = widgets.iter(world).filter(|(name, _)| name.0 == "component");
            for label in cards.map(|(_, card)| card.label().unwrap()) {
                let is_own = names.iter().any(|name| label.split(',').next() == Some(name));
                assert!(!(is_own && label.ends_with(" B")), "{game}: {label}");
                own_cards += usize::from(is_own);
            }
        }
        assert!(own_cards > 3, "{game}");
        arcade.tap(&[KeyV]);
        for system in arcade.widgets("system") {
            arcade.press_widget(system);
            for _ in ["off", "on"] {
                arcade.press_widget(Focusable("switch", 0));
                (0..4).for_each(|_| arcade.frame(std::time::Duration::from_millis(150)));
            }
        }
        assert!(arcade.xray_tick() > 500, "{game}");
    }
}

#[test]
fn a_pad_opens_it_from_the_pause_menu_and_plays_on_in_it() {
    use GamepadButton::*;
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["blocks", "--seed", "1"]);
    let pad = Pad::plug_into(&mut arcade);
    arcade.run_until(Screen::Playing);
    pad.tap(&mut arcade, &[Start, LeftThumb]);
    arcade.frames(4);
    let start = arcade.xray_tick();
    pad.tap(&mut arcade, &[North]);
    assert_eq!(arcade.xray_tick(), start + 1);
    pad.tap(&mut arcade, &[West, DPadUp, Start, East]);
    arcade.run_until(Screen::Paused);
    let [run] = &arcade.close()[..] else { panic!("one run") };
    assert_eq!((run.header.result.tick.0, run.header.result.score), (start, 0));
}

#[test]
fn a_finger_works_every_tab_and_gets_the_games_buttons_to_play_on() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &["sword", "--seed", "1"]).on_phone(UPRIGHT);
    arcade.run_until(Screen::Playing);
    for label in
        ["Pause", "X-ray", "Entities", "Systems", "Filter", "Tables", "Details", "Step system"]
    {
        let place = arcade.bounds_of(label).center();
        arcade.touch(place);
        arcade.assert_targets_fit(UPRIGHT);
    }
    let place = arcade.bounds_of("Play on").center();
    arcade.touch(place);
    arcade.frames(10);
    assert!(arcade.shows("Dash") && !arcade.shows("Hero #0"), "{:?}", arcade.texts());
    let place = arcade.bounds_of("Stop").center();
    arcade.touch(place);
    assert!(arcade.shows("Hero #0") && !arcade.shows("Dash"));
}
