//! Sword's quest, its parties and its journal.

use pentacade_core::{Bot, Player, Seed};
use pentacade_front::Language;
use pentacade_net::{Request, Sitter};
use pentacade_sword::{PropKind, Scene, Sword, SwordBot};

use super::harness::Desk;

const TO_THE_QUEST: &str = "Left Down";

impl Desk {
    fn scene(&self) -> Scene {
        self.app.front.main_sight().unwrap().run.game::<Sword>().unwrap().scene()
    }

    /// Presses what the bot would, in the first seat.
    fn fight_until(&mut self, is_done: impl Fn(&Scene) -> bool) -> &mut Self {
        let run = self.app.front.steered_run().unwrap();
        let mut bot =
            SwordBot::new(run.typed_recording::<Sword>().unwrap().rules(), Player::ONE, Seed(0));
        while !is_done(&self.scene()) {
            let (run, mut controls) = (self.app.front.steered_run().expect("it lives"), Vec::new());
            assert!(run.tick().0 < 40_000, "it never happened");
            bot.act(run.game().unwrap(), &mut controls);
            for control in controls {
                let numbered = control.try_map(|it| Some(pentacade_core::Action::number(it)));
                run.send(Player::ONE, numbered.unwrap());
            }
            self.app.advance(std::time::Duration::from_micros(16_667), self.now);
        }
        self
    }

    fn fits_in_every_language(&mut self) -> &mut Self {
        for language in [Language::Japanese, Language::Chinese, Language::English] {
            self.speak(language).fits_every_terminal();
        }
        self
    }
}

#[test]
fn a_quest_shows_its_route_cards_doors_and_build() {
    let mut desk = Desk::playing("sword", "quest", "difficulty = 'easy'");
    desk.shows("Garden Room 1 of").shows("[★]─").shows("Toad").shows("Coins 0");
    desk.keys("b").shows("No upgrades yet").keys("Esc Esc 500");
    desk.fight_until(|scene| !scene.offered.is_empty()).shows("Choose an upgrade").shows("Common");
    let card = desk.fits_in_every_language().scene().offered[1].clone();
    desk.keys("2 1500").lacks("Choose an upgrade").shows(&card.name).fits_in_every_language();
    let props = desk.scene().quest.unwrap().props;
    assert!(props.iter().any(|it| matches!(it.kind, PropKind::Door { is_open: true, .. })));
    desk.keys("b").shows("Your build").shows(&card.description).fits_in_every_language();
}

#[test]
fn the_results_say_what_felled_the_hero() {
    let mut desk = Desk::playing("sword", "quest", "difficulty = 'hard'");
    desk.wait_for("Slain by a").shows("Garden").shows("Your build").fits_in_every_language();
}

#[test]
fn without_releases_one_key_charges_and_the_next_strikes() {
    for strike in ["l", "j"] {
        let mut desk = Desk::playing("sword", "quest", "");
        desk.keys("l 1100").shows("@+").keys(strike).wait(80).lacks("@+");
        assert!(desk.scene().hero.blade.unwrap().thrust > 0.0, "the spin reaches further");
    }
}

#[test]
fn two_people_have_a_hero_and_keys_each() {
    let mut desk = Desk::playing("sword", "quest", "heroes = 2");
    desk.wait(100).shows("Orange · Choose a weapon").shows("s left").fits_in_every_language();
    let before = desk.keys("2 200").lacks("Choose a weapon").scene();
    let after = desk.keys("Left 100 d 400").scene();
    let moved =
        |seat: usize| after.heroes[seat].body.position.x - before.heroes[seat].body.position.x;
    assert!(moved(0) < 0.0 && moved(1) > 0.0);
    desk.keys("b Right").shows("Orange · Hammer");
    Desk::playing("sword", "quest", "heroes = 4")
        .wait(100)
        .fits_in_every_language()
        .keys("Esc")
        .fits_in_every_language();
}

#[test]
fn locked_choices_say_what_unlocks_them_and_the_journal_lists_all() {
    let mut desk = Desk::new();
    desk.keys(TO_THE_QUEST)
        .keys("Tab")
        .shows("Sword (locked)")
        .shows("To unlock: Defeat the toad.");
    desk.keys("Right").shows("Spear is locked").keys("Down").lacks("Spear is locked");

    let earned = "feats = ['trapper']\ncounts.slime = 12";
    let mut desk = Desk::with_file("progress/sword/1-1.toml", earned);
    desk.keys(TO_THE_QUEST)
        .keys("Tab Right")
        .shows("◂ Hammer ▸")
        .keys("Esc j")
        .shows("Weapons 2/4");
    desk.keys("Left").shows("✓ Slime").shows("???").lacks("Knight").fits_in_every_language();
    assert!((0..14).any(|_| desk.keys("Down").text().contains("Slime · Slain: 12")));
}

#[test]
fn a_room_plays_together_or_races_and_has_no_winner() {
    let mut desk = Desk::new();
    desk.make_a_room(4).club.add_guest(Sitter::Person);
    desk.wait(200).shows("Together").lacks("First to").lacks("Heroes");
    let pickers = desk.app.front.online().unwrap().pickers().to_vec();
    let kinds = pickers.iter().find(|picker| picker.label == "room-kind").unwrap();
    desk.app.front.apply(kinds.choices[1].command());
    desk.wait(200).shows("Race").shows("First to").lacks("Heroes");
    desk.app.front.apply(kinds.choices[0].command());
    desk.club.others[0].request(Request::Ready(true));
    desk.keys("200 Enter 500").shows("Blue").wait_for("The party has fallen");
    desk.shows("Slain by a").lacks("1st").fits_in_every_language();
}
