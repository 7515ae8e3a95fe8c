//! The player's own pictures.

use std::fs;
use std::path::PathBuf;

use pentacade_front::{Command, Language, PictureCommand};
use ratatui::style::Color;

use super::harness::{COUNTDOWN, Desk};
use crate::draw::colour::Colours;

const TO_FRUIT: &str = "Right Right Right";
const CYAN: Color = Color::Rgb(0, 255, 255);
const BLUE: Color = Color::Rgb(0, 0, 255);
/// 4 × 4 pixels, cyan above blue.
const GIF: &[u8] = b"GIF87a\x04\0\x04\0\xF0\0\0\0\0\xFF\0\xFF\xFF\x2C\0\0\0\0\x04\0\
    \x04\0\0\x02\x05\x8C\x6F\xA0\xAB\x05\0\x3B";

impl Desk {
    fn picture_file(&self) -> PathBuf {
        let path = self.home.path().join("sky and sea.GIF");
        fs::write(&path, GIF).unwrap();
        path
    }

    /// Drags this many copies of a picture into the pictures' screen.
    fn drag_pictures(&mut self, count: usize) -> &mut Self {
        let path = self.picture_file();
        self.keys("Enter").types(&format!("\"{}\" ", path.display()).repeat(count));
        self.keys("Enter").settle()
    }

    /// The first row in which a colour is seen.
    fn row_of(&mut self, color: Color) -> Option<u16> {
        self.app.colours = Colours::True;
        let frame = self.frame();
        let mut places = frame.area.positions();
        places.find(|&place| [frame[place].fg, frame[place].bg].contains(&color)).map(|it| it.y)
    }

    #[track_caller]
    fn shows_the_picture_upright(&mut self) {
        let [top, bottom] = [CYAN, BLUE].map(|color| self.row_of(color));
        assert!(top.is_some() && top < bottom, "{top:?} and {bottom:?}:\n{}", self.text());
    }

    fn filled_slots(&self) -> Vec<usize> {
        (0..11).filter(|&slot| self.store().pictures("fruit").has(slot)).collect()
    }
}

#[test]
fn pictures_are_added_moved_and_removed_from_the_menu() {
    let mut desk = Desk::new();
    desk.lacks("Your pictures").keys(TO_FRUIT).shows("I Your pictures").keys("i Down Down");
    desk.drag_pictures(2).shows("2 of your pictures are now in Fruit");
    assert_eq!(desk.filled_slots(), [0, 2]);
    desk.keys("Right").settle().shows_the_picture_upright();
    assert_eq!(desk.filled_slots(), [0, 3]);
    for language in [Language::Japanese, Language::Chinese, Language::English] {
        desk.speak(language).fits_every_terminal();
    }
    assert_eq!(desk.keys("x").settle().row_of(CYAN), None);
    assert_eq!(desk.filled_slots(), [0]);
    desk.keys("Tab").settle().shows("Use my pictures · Off");
    desk.keys("Enter").types("nowhere.png").keys("Enter").settle().shows("cannot be read");
}

#[test]
fn the_jar_shows_pictures_until_they_are_switched_off() {
    let mut desk = Desk::new();
    desk.app
        .front
        .apply(Command::Pictures("fruit", PictureCommand::Add(vec![desk.picture_file(); 12])));
    desk.settle().wait_for("all 11 places");
    let mut desk = desk.restart();
    desk.resize(250, 120).begin("fruit", "classic", "").wait(COUNTDOWN);
    desk.shows_the_picture_upright();

    desk.app.front.apply(Command::Pictures("fruit", PictureCommand::Switch(false)));
    assert_eq!((desk.settle().row_of(CYAN), desk.filled_slots().len()), (None, 11));
}
