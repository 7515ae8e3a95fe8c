//! A game's slots for the player's own pictures.

use std::fs;

use image::{ImageFormat, Rgb, RgbImage};
use pentacade_core::{Action, Control, Seed};
use pentacade_front::{Command, Opened, Phase, Picture, PictureCommand, Pictures};
use pentacade_fruit::{Fruit, FruitAction};

use crate::photos::saved;
use crate::sitting::{Sitting, english, launch};

pub(crate) fn with_fruit() -> Sitting {
    Sitting::new().with_fruit()
}

pub(crate) fn pixel(picture: &Picture, x: usize, y: usize) -> [u8; 4] {
    picture.rgba().as_chunks().0[y * Picture::SIDE as usize + x]
}

/// A picture that is known by its shade of blue.
fn blue(shade: u8) -> Vec<u8> {
    saved(RgbImage::from_pixel(256, 256, Rgb([0, 0, shade])), ImageFormat::Png)
}

impl Sitting {
    fn with_fruit(mut self) -> Self {
        self.front.add_game::<Fruit>();
        self.front.offer_pictures("fruit", 4);
        self
    }

    pub(crate) fn open(&mut self, name: &str, file: &[u8]) -> &mut Self {
        let path = self.path(name);
        fs::write(&path, file).unwrap();
        assert_eq!(self.front.open_file(&path), Opened::Picture("fruit"));
        self
    }

    fn open_blues(&mut self, shades: impl IntoIterator<Item = u8>) -> &mut Self {
        shades.into_iter().for_each(|shade| _ = self.open(&format!("{shade}.png"), &blue(shade)));
        self
    }

    fn change(&mut self, command: PictureCommand) -> &mut Self {
        self.apply(Command::Pictures("fruit", command))
    }

    pub(crate) fn told(&mut self) -> Vec<String> {
        self.front.wait_for_pictures();
        self.notices().iter().map(|notice| notice.text(&english())).collect()
    }

    pub(crate) fn pictures(&mut self) -> &Pictures {
        self.front.wait_for_pictures();
        self.front.pictures("fruit").unwrap()
    }

    /// The shade that is shown for each slot, or 0.
    fn shades(&mut self) -> [u32; 4] {
        let pictures = self.pictures();
        [0, 1, 2, 3].map(|slot| pictures.shown(slot).map_or(0, Picture::colour))
    }

    fn again(&mut self) -> Self {
        self.front.finish().unwrap();
        self.second_copy().with_fruit()
    }
}

#[test]
fn pictures_fill_the_slots_in_order_and_one_too_many_is_told_why() {
    let mut sitting = with_fruit();
    assert_eq!(sitting.open_blues([1]).told(), ["Your picture is now number 1 in fruit."]);
    assert_eq!(
        sitting.open_blues(2..=6).told(),
        [
            "3 of your pictures are now in fruit.",
            "5.png and 1 more were not added: all 4 places are filled. Remove some pictures first."
        ]
    );
    assert_eq!(
        sitting.open_blues([7]).told(),
        ["7.png was not added: all 4 places are filled. Remove a picture first."]
    );
    assert_eq!(sitting.again().shades(), [1, 2, 3, 4]);
}

#[test]
fn a_picture_is_a_disc_with_a_smooth_edge() {
    let mut sitting = with_fruit();
    let picture = sitting.open_blues([200]).pictures().shown(0).unwrap();
    assert_eq!(pixel(picture, 30, 30), [0, 0, 200, 0]);
    assert_eq!(pixel(picture, 128, 1), [0, 0, 200, 255]);
    let alphas = || picture.rgba().iter().skip(3).step_by(4).map(|&alpha| f64::from(alpha) / 255.0);
    let area = std::f64::consts::PI * 128.0 * 128.0;
    assert!((alphas().sum::<f64>() / area - 1.0).abs() < 0.001);
    assert!(alphas().filter(|alpha| (0.1..0.9).contains(alpha)).count() > 500);
}

#[test]
fn each_change_shows_and_is_kept() {
    use PictureCommand::{Remove, RemoveAll, Swap, Switch};
    let mut sitting = with_fruit();
    let mut before = sitting.open_blues(1..=3).shades();
    for (command, shades) in [
        (Swap(0, 2), [3, 2, 1, 0]),
        (Swap(1, 3), [3, 0, 1, 2]),
        (Swap(1, 0), [0, 3, 1, 2]),
        (Swap(1, 1), [0, 3, 1, 2]),
        (Swap(1, 4), [0, 3, 1, 2]),
        (Remove(2), [0, 3, 0, 2]),
        (Remove(2), [0, 3, 0, 2]),
        (Switch(false), [0; 4]),
        (Switch(true), [0, 3, 0, 2]),
        (RemoveAll, [0; 4]),
    ] {
        sitting.told();
        let revision = sitting.pictures().revision();
        assert_eq!(sitting.change(command.clone()).settle().shades(), shades, "{command:?}");
        assert_eq!(sitting.pictures().revision() > revision, shades != before, "{command:?}");
        assert_eq!((sitting.told(), sitting.again().shades()), (vec![], shades), "{command:?}");
        before = shades;
    }
    assert_eq!(fs::read_dir(sitting.path("pictures/fruit")).unwrap().count(), 0);
}

#[test]
fn a_chosen_slot_takes_the_next_picture_only_and_adding_switches_pictures_on() {
    let mut sitting = with_fruit();
    sitting.open_blues(1..=2).change(PictureCommand::Switch(false));
    assert_eq!(
        sitting.change(PictureCommand::Choose(Some(1))).open_blues(3..=4).shades(),
        [1, 3, 4, 0]
    );
    sitting.change(PictureCommand::Choose(Some(0))).open("cut.png", &blue(5)[..60]);
    assert_eq!(sitting.shades(), [1, 3, 4, 0]);
    sitting.change(PictureCommand::Choose(Some(0))).leave();
    assert_eq!(sitting.open_blues([6]).shades(), [1, 3, 4, 6]);
}

#[test]
fn two_copies_never_take_the_same_slot() {
    let mut first = with_fruit();
    let mut second = first.again();
    assert_eq!(second.shades(), [0; 4]);
    first.open_blues([1]).told();
    assert_eq!(second.open_blues([2]).shades(), [1, 2, 0, 0]);
}

#[test]
fn stored_pictures_are_read_only_when_needed_and_a_damaged_one_is_kept_aside() {
    let mut sitting = with_fruit();
    sitting.open_blues(1..=2).told();
    sitting.write("pictures/fruit/01.png", "damaged");
    let mut sitting = sitting.again();
    assert!(sitting.wait(100).told().is_empty());
    assert_eq!(sitting.shades(), [0, 2, 0, 0]);
    let aside = sitting.path("pictures").join("fruit").join("01.unread-1.png");
    let [told] = sitting.told().try_into().unwrap();
    assert!(told.ends_with(&format!("moved to {}.", aside.display())), "{told}");
    assert_eq!(fs::read_to_string(aside).unwrap(), "damaged");
}

#[test]
fn a_picture_that_cannot_be_found_or_stored_costs_a_notice() {
    let mut sitting = with_fruit();
    let gone = sitting.path("gone.jpg");
    assert!(sitting.change(PictureCommand::Add(vec![gone])).told()[0].contains("cannot be read"));
    sitting.write("pictures", "a file where the folder should be");
    assert!(sitting.open_blues([1]).told()[0].starts_with("Not saved."));
    assert_eq!(sitting.shades(), [0; 4]);
}

#[test]
fn where_no_game_has_slots_a_picture_is_an_unknown_file() {
    let mut sitting = Sitting::new();
    let path = sitting.write("cat.png", "");
    assert_eq!(sitting.front.open_file(&path), Opened::Refused);
    assert!(sitting.front.pictures("fruit").is_none());
}

#[test]
fn pictures_change_no_byte_of_a_replay() {
    let [plain, pictured] = [false, true].map(|has_pictures| {
        let (mut sitting, mut launch) = (with_fruit(), launch("fruit"));
        launch.seed = Some(Seed(7));
        sitting.front.launch(launch).unwrap();
        sitting.until(Phase::Playing);
        for shade in 1..=4 {
            sitting.open_blues(has_pictures.then_some(shade)).told();
            let drop = FruitAction::Drop.number();
            sitting.send(Control::Press(drop)).send(Control::Release(drop)).wait(800);
        }
        assert_eq!(sitting.shades()[3] == 4, has_pictures);
        assert_eq!(sitting.play().run().game::<Fruit>().unwrap().drops(), 4);
        let id = sitting.leave().only_stored().id;
        fs::read(sitting.store().replay_path(&id)).unwrap()
    });
    assert_eq!(plain, pictured);
}
