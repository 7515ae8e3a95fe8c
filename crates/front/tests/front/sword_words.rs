//! What is said of Sword's things, and of how its runs end.

use std::collections::BTreeSet;

use pentacade_core::{Input, Player, Seed, Session, Setup, Tick};
use pentacade_front::games::sword::{build, door, ending, enemy, region, slayer, worded};
use pentacade_front::messages::SWORD;
use pentacade_front::{Language, Words};
use pentacade_sword::{ARENA_RULES, Almanac, Name, QUEST_RULES, Reward, Sword, SwordAction};

pub(crate) fn words(language: Language) -> Words {
    let mut words = Words::new(language);
    words.add(SWORD);
    words
}

fn name(text: &str) -> Name {
    text.to_owned().try_into().unwrap()
}

/// A run in which the hero holds these buttons, and does nothing else.
fn lost(mode: &str, held: &[SwordAction]) -> Session<Sword> {
    let mut session = Session::new(&Setup::parse(mode, "").unwrap(), Seed(1)).unwrap();
    session.play_to(Tick(60));
    held.iter().for_each(|&action| session.queue(Input::press(Player::ONE, action)));
    session.play_to(Tick(36_000));
    assert!(session.is_over(), "{mode} goes on");
    session
}

#[test]
fn the_built_in_files_are_worded_as_the_english_messages() {
    let (words, mut used) = (words(Language::English), BTreeSet::new());
    let files = [ARENA_RULES, QUEST_RULES].map(|file| file.parse::<toml::Table>().unwrap());
    for kind in ["upgrade", "weapon", "vow", "feat"] {
        for (id, entry) in files.iter().filter_map(|file| file.get(kind)?.as_table()).flatten() {
            let [name, description] = ["name", "description"].map(|it| entry[it].as_str().unwrap());
            let known_by = name.to_lowercase().replace(' ', "-");
            assert!(kind == "upgrade" || known_by == *id, "menus know {name} by its id");
            let message = format!("sword-{kind}-{known_by}");
            assert_eq!(words.get(&message), name);
            assert_eq!(words.get(&format!("{message}-help")), description);
            used.extend([format!("{message}-help"), message]);
        }
        let ids = SWORD.english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        for id in ids.filter(|id| id.starts_with(&format!("sword-{kind}-"))) {
            assert!(used.contains(id), "no file has {id}");
        }
    }
}

#[test]
fn every_enemy_and_region_has_its_words() {
    let words = words(Language::English);
    for beast in &Almanac::built_in().beasts {
        let id = beast.id.as_str();
        let messages = ["", "-help", "-slew"].map(|ending| format!("sword-beast-{id}{ending}"));
        let others =
            [format!("sword-enemy-{id}"), format!("sword-region-{}", beast.region.as_str())];
        messages.iter().chain(&others).for_each(|it| assert!(words.has(it), "{it}"));
    }
}

#[test]
fn a_players_own_wording_is_not_translated() {
    let words = words(Language::Chinese);
    assert_eq!(worded("Long Blade", "Twice as long.", &words), ["长刃", "Twice as long."]);
    assert_eq!([enemy(&name("ogre"), &words), region(&name("swamp"), &words)], ["ogre", "swamp"]);
    let doors = [Some(name("spear")), Some(name("flail")), None];
    let doors = doors.map(|weapon| door(Reward::Weapon, weapon.as_ref(), &words));
    assert_eq!(doors, ["长枪", "flail", "武器"]);
}

#[test]
fn the_results_say_what_felled_the_hero_and_where() {
    let words = words(Language::English);
    let chased = lost("classic", &[SwordAction::Up, SwordAction::Left]);
    assert_eq!(ending(chased.game(), &words).headline, "Slain by a Chaser");
    for (mode, first_figure) in [("arena", "1"), ("quest", "Garden")] {
        let session = lost(mode, &[SwordAction::Choose1]);
        let wound = session.game().scene().heroes[0].wound.clone().unwrap();
        let ending = ending(session.game(), &words);
        assert_eq!(ending.headline, format!("Slain by a {}", slayer(&wound, &words)));
        assert_eq!(ending.stats[0].value, first_figure);
    }
}

#[test]
fn a_build_counts_each_upgrade_once_in_the_order_taken() {
    let mut session = Session::new(&Setup::<Sword>::parse("quest", "heroes = 2").unwrap(), Seed(1));
    let session = session.as_mut().unwrap();
    session.step();
    let cards = &session.game().scene().heroes[1].offered;
    let owned = [1, 0, 1, 1].map(|place| cards[place].clone());
    assert_eq!(build(&owned), [(&cards[1], 3), (&cards[0], 1)]);
}
