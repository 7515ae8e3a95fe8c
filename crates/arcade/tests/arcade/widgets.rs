//! What Bevy's widgets bring: screen readers, input methods, the slider and the wheel.

use accesskit::{Action, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::ui_widgets::{ActivateOnPress, Slider};
use pentacade::kit::Screen;

use crate::harness::{Arcade, home};
use crate::library::{library, store_runs};
use crate::replays::bot_replay;

impl Arcade {
    /// Everything that can be pressed has a label for a screen reader.
    pub(crate) fn assert_widgets_are_named(&mut self) {
        let (screen, world) = (self.screen(), self.app.world_mut());
        let mut widgets = world.query_filtered::<&AccessibilityNode, With<ActivateOnPress>>();
        for node in widgets.iter(world) {
            let label = node.label().unwrap_or_default();
            assert_ne!(node.role(), Role::Unknown, "{screen:?}: {label}");
            assert!(!label.is_empty() && !label.contains('{'), "{screen:?}: {:?}", node.0);
        }
    }

    fn focused(&self) -> (Role, String) {
        let world = self.app.world();
        let node = world.get::<AccessibilityNode>(world.resource::<InputFocus>().get().unwrap());
        (node.unwrap().role(), node.unwrap().label().unwrap().to_owned())
    }

    fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        let window = self.window();
        self.send(MouseButtonInput { button, state, window });
        self.frames(2);
    }
}

#[test]
fn a_screen_reader_is_told_of_the_focus_and_can_press_a_button() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[ArrowRight]);
    assert_eq!(arcade.focused(), (Role::Button, "Cubes".to_owned()));

    let world = arcade.app.world_mut();
    let mut labels = world.query::<(Entity, &AccessibleLabel)>();
    let (button, _) = labels.iter(world).find(|(_, label)| label.0 == "Settings").unwrap();
    let (target_tree, target_node) = (TreeId::ROOT, NodeId(button.to_bits()));
    let request =
        accesskit::ActionRequest { action: Action::Click, target_tree, target_node, data: None };
    world.write_message(ActionRequest(request));
    arcade.frames(2);
    assert_eq!(arcade.screen(), Screen::Settings);
    arcade.tap(&[KeyE, KeyE, ArrowLeft]);
    assert_eq!(arcade.focused().1, "Effects 70%");
}

#[test]
fn a_name_can_be_written_with_an_input_method() {
    let home = home();
    let store = store_runs(home.path(), 1);
    let mut arcade = library(home.path(), "1");
    let window = arcade.window();
    let has_input_method =
        |arcade: &Arcade| arcade.app.world().get::<Window>(window).unwrap().ime_enabled;
    assert!(!has_input_method(&arcade), "it would swallow the keys of a game");
    arcade.click("Rename");
    assert!(has_input_method(&arcade));
    assert_eq!(arcade.focused(), (Role::TextInput, "A name for this run".to_owned()));

    arcade.send(Ime::Preedit { window, value: "さいこう".to_owned(), cursor: Some((12, 12)) });
    arcade.frames(2);
    // This Enter is the input method's, and must not close the dialog.
    arcade.type_in(Key::Enter, None);
    arcade.send(Ime::Commit { window, value: "最高".to_owned() });
    arcade.frames(2);
    arcade.type_in(Key::Enter, None);
    arcade.frames(2);
    assert_eq!(store.runs().entries[0].label.name, "最高");
    assert!(!has_input_method(&arcade));
    assert_eq!(arcade.focused().1, "Rename");

    arcade.tap(&[Space]);
    arcade.type_in(Key::Character("x".into()), Some("x"));
    arcade.type_in(Key::Escape, None);
    assert_eq!(
        (store.runs().entries[0].label.name.as_str(), arcade.screen()),
        ("最高", Screen::Library)
    );
}

#[test]
fn the_timeline_is_clicked_and_dragged() {
    let home = home();
    let file = bot_replay::<pentacade_snake::Snake>(home.path());
    let mut arcade = Arcade::open(home.path(), &[file.to_str().unwrap()]);
    arcade.tap(&[Space]);
    arcade.frames(10);
    arcade.assert_widgets_are_named();
    let world = arcade.app.world_mut();
    let mut sliders = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Slider>>();
    let (node, place) = sliders.single(world).unwrap();
    let (middle, width) = (place.translation, node.size().x);

    arcade.point_at(middle + Vec2::X * 4.0);
    arcade.mouse(MouseButton::Left, ButtonState::Pressed);
    assert!(arcade.shows("0:15"), "{:?}", arcade.texts());
    arcade.point_at(middle + Vec2::new(width / 6.0, -200.0));
    arcade.mouse(MouseButton::Left, ButtonState::Released);
    assert!(arcade.shows("0:20"), "{:?}", arcade.texts());

    let (window, position) = (arcade.window(), middle - Vec2::X * (width / 3.0 - 16.0));
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        arcade.send(TouchInput { phase, position, window, force: None, id: 1 });
    }
    arcade.frames(2);
    assert!(arcade.shows("0:05"), "{:?}", arcade.texts());
}

#[test]
fn a_list_scrolls_by_the_wheel_and_the_focus_and_keeps_its_place() {
    let home = home();
    let mut arcade = Arcade::open(home.path(), &[]);
    arcade.tap(&[KeyO]);
    let (window, before) = (arcade.window(), arcade.place_of("Hold"));
    arcade.point_at(Vec2::new(400.0, 400.0));
    let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
    arcade.send(MouseWheel { unit, x: 0.0, y: -90.0, window, phase });
    arcade.frames(2);
    assert_eq!(arcade.place_of("Hold"), before - Vec2::Y * 90.0);
    arcade.app.world_mut().write_message(pentacade::kit::Refresh);
    arcade.frames(2);
    assert_eq!(arcade.place_of("Hold"), before - Vec2::Y * 90.0);

    arcade.tap(&[ArrowRight]);
    arcade.tap(&[ArrowDown; 20]);
    assert!(arcade.place_of("Retry").y < 630.0);
}

#[test]
fn only_the_left_button_and_the_bound_keys_press_a_button() {
    let home = home();
    let settings = "[controls.menus.player-1]\nconfirm = { key = \"KeyJ\" }";
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    let mut arcade = Arcade::open(home.path(), &[]);
    let place = arcade.place_of("Snake");
    arcade.point_at(place);
    arcade.mouse(MouseButton::Right, ButtonState::Pressed);
    arcade.tap(&[Enter, Space]);
    assert_eq!(arcade.screen(), Screen::Menu);
    arcade.tap(&[KeyJ]);
    assert_eq!(arcade.screen(), Screen::Modes);
}

#[test]
fn games_added_twice_have_one_cabinet_each() {
    let home = home();
    let mut arcade = Arcade::with(home.path(), &[], |app| {
        pentacade::add_built_in_games(app);
        pentacade::add_built_in_games(app);
    });
    assert_eq!(arcade.texts().iter().filter(|text| *text == "Snake").count(), 1);
}
