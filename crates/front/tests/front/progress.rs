//! Feats, locks and the bestiary, from run to run.

use std::time::Duration;

use pentacade_core::{Action, Bot, Earnings, Player, Seat, Seed};
use pentacade_front::games::sword::Journal;
use pentacade_front::{Card, Command, Language, Offer, Phase, Setting, Slot};
use pentacade_sword::{QUEST_RULES, Sword, SwordBot};

use crate::sitting::{Sitting, launch};
use crate::sword_words::words;

const QUEST: Card = Card { game: "sword", slot: Slot::Mode("quest") };
const TICK: Duration = Duration::from_micros(16_667);

impl Sitting {
    fn set_out(&mut self, setup: &str) -> &mut Self {
        let mut quest = launch("sword");
        (quest.mode, quest.seed) = (Some("quest".to_owned()), Some(Seed(7)));
        quest.setup = Some(self.write("setup.toml", setup));
        self.front.launch(quest).unwrap();
        self.until(Phase::Playing)
    }

    fn sword(&self) -> &Sword {
        self.play().run().game().unwrap()
    }

    /// Presses what the bot would, in a person's seat.
    fn fight_until(&mut self, is_done: impl Fn(&Sword) -> bool) -> &mut Self {
        let rules = self.play().run().typed_recording::<Sword>().unwrap().rules();
        let (mut bot, mut controls) = (SwordBot::new(rules, Player::ONE, Seed(0)), Vec::new());
        while !is_done(self.sword()) {
            assert!(self.phase() == Phase::Playing && self.tick() < 30_000, "it never happened");
            bot.act(self.sword(), &mut controls);
            for control in controls.drain(..) {
                self.send(control.try_map(|action| Some(action.number())).unwrap());
            }
            self.frame(TICK);
        }
        self
    }

    /// Leaves the run with exactly as many kills as it returns.
    fn slay(&mut self, least: u32) -> u32 {
        let kills = self.fight_until(|game| game.scene().kills >= least).sword().scene().kills;
        self.leave();
        kills
    }

    fn slain(&self) -> u32 {
        self.front.earnings("sword").counts.values().sum()
    }

    fn offer(&self, option: &str) -> Offer {
        self.front.offers(QUEST).into_iter().find(|offer| offer.option == option).unwrap()
    }

    fn choose_for_quest(&mut self, option: &'static str, choice: &str) -> &mut Self {
        self.set(Setting::Option { game: "sword", mode: "quest", option, choice: choice.into() })
    }

    fn told_of_sword(&mut self) -> Vec<String> {
        self.notices().iter().map(|notice| notice.text(&words(Language::English))).collect()
    }
}

#[test]
fn a_run_counts_once_however_it_is_continued_rewound_or_deleted() {
    let mut sitting = Sitting::new();
    let first = sitting.set_out("").slay(2);
    assert_eq!(sitting.restart().slain(), first);
    let then = sitting.skip(100).continue_on(QUEST).slay(first + 2);
    assert_eq!(sitting.restart().slain(), then);

    sitting.continue_on(QUEST).apply(Command::Pause).apply(Command::Rewind).until(Phase::Playing);
    sitting.slay(then + 2);
    for run in sitting.stored() {
        sitting.wait(600).apply(Command::Delete(run.id));
    }
    assert_eq!((sitting.stored().len(), sitting.restart().slain()), (0, then));
}

#[test]
fn two_copies_of_the_program_lose_nothing_of_each_others() {
    let mut one = Sitting::new();
    let mut other = one.second_copy();
    assert_eq!((one.slain(), other.skip(5).slain()), (0, 0));
    let both = one.set_out("").slay(2) + other.set_out("difficulty = 'easy'").slay(3);
    assert_eq!(one.restart().slain(), both);
}

#[test]
fn the_bots_runs_slowed_runs_and_other_rules_earn_nothing() {
    let mut sitting = Sitting::new();
    sitting.apply(Command::Select(QUEST)).apply(Command::Start(Seat::Bot)).wait(15_000);
    assert!(sitting.sword().scene().kills > 0);
    sitting.write("own.toml", &QUEST_RULES.replacen("hit_stop = ", "hit_stop = 1", 1));
    sitting.set_out("rules = 'own.toml'").slay(1);
    sitting.set_speed(75).set_out("").slay(1);
    assert_eq!(sitting.restart().front.earnings("sword"), Earnings::default());
}

#[test]
fn a_feat_is_told_of_once_and_opens_what_it_unlocks() {
    let mut sitting = Sitting::new();
    let has_won =
        |game: &Sword| game.exploits().feats.iter().any(|it| it.as_str() == "toad-slayer");
    sitting.set_out("difficulty = 'easy'").fight_until(has_won).wait(4000).leave();
    let told = |said: &String| said == "Feat earned: Toad Slayer. Unlocked: Spear";
    assert_eq!(sitting.told_of_sword().into_iter().filter(told).count(), 1);
    sitting.restart().choose_for_quest("weapon", "spear").start(QUEST);
    assert_eq!(sitting.sword().scene().heroes[0].weapon.as_ref().unwrap().as_str(), "spear");
}

#[test]
fn a_locked_choice_is_refused_in_menus_but_not_in_a_setup() {
    let saved = "version = 1\n[options.sword.quest]\nweapon = 'spear'\nfury = 'on'";
    let mut sitting = Sitting::with_file("settings.toml", saved);
    assert_eq!([sitting.offer("weapon").chosen, sitting.offer("fury").chosen], [0, 0]);
    let before = sitting.front.settings().clone();
    assert_eq!(
        sitting.choose_for_quest("iron", "on").told_of_sword(),
        ["Vow of Iron is locked. To unlock: Finish a quest."]
    );
    assert_eq!(*sitting.front.settings(), before);
    assert_eq!(sitting.start(QUEST).sword().scene().quest.unwrap().vows, []);
    let scene = sitting.set_out("weapon = 'hammer'").sword().scene();
    assert_eq!(scene.heroes[0].weapon.as_ref().unwrap().as_str(), "hammer");
}

#[test]
fn stepping_passes_over_what_is_locked() {
    assert_eq!(Sitting::new().offer("weapon").next_open(1), 1);
    let sitting = Sitting::with_file("progress/sword/1-1.toml", "feats = ['trapper']");
    let offer = sitting.offer("weapon");
    assert_eq!([0, 1, 2, 3].map(|place| offer.is_locked(place)), [false, true, false, true]);
    assert_eq!([offer.next_open(1), offer.next_open(-1)], [2, 2]);
}

#[test]
fn the_journal_hides_what_is_unmet_and_says_how_to_unlock() {
    let earned = "feats = ['trapper']\n[counts]\nbat = 3";
    let mut sitting = Sitting::with_file("progress/sword/1-1.toml", earned);
    sitting.write("progress/sword/2-2.toml", "counts.bat = 4");
    let journal = Journal::of(&sitting.restart().front, &words(Language::English));
    let open = journal.chapters().map(|(_, pages)| {
        Vec::from_iter(pages.iter().filter(|it| it.is_open).map(|it| (&*it.name, it.slain)))
    });
    assert_eq!(open, [&[("Sword", 0), ("Hammer", 0)][..], &[], &[("Trapper", 0)], &[("Bat", 7)]]);
    assert_eq!(journal.weapons[1].text, "To unlock: Defeat the toad.");
    assert!(journal.beasts.iter().all(|page| page.is_open || page.name == "???"));
}

#[test]
fn an_unreadable_file_is_reported_and_never_written_over() {
    let mut sitting = Sitting::new();
    let kills = sitting.set_out("").slay(1);
    let name = format!("progress/sword/{}-7", sitting.now.0);
    sitting.write(&format!("{name}.toml"), "feats = [");
    assert_eq!(sitting.restart().slain(), 0);
    let said = sitting.wait(10).told_of_sword();
    assert!(said.len() == 1 && said[0].contains("-7.toml"), "{said:?}");

    let kills = sitting.continue_on(QUEST).slay(kills + 1);
    assert_eq!(sitting.restart().slain(), kills);
    let aside = std::fs::read_to_string(sitting.path(&format!("{name}.unread-1")));
    assert_eq!(aside.unwrap(), "feats = [");
}
