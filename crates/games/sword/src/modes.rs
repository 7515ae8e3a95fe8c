//! The modes, and the options that their screens offer.

use pentacade_core::{Choice, FileKind, Mode, ModeOption};

use crate::setup::WEAPONS;
use crate::{Almanac, Difficulty, Entry, MAX_HEROES, Name, Rules, Sword};

pub(crate) fn modes() -> Vec<Mode<Sword>> {
    let (arena, classic) = (Rules::of_file("arena"), Rules::of_file("classic"));
    let (mut endless, mut quest) = (arena.clone(), Rules::of_file("quest"));
    endless.endless = true;
    quest.weapon = Some(Name::known(WEAPONS[0]));
    let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    let own_files = FileKind { folder: "sword", extension: "toml" };
    let own_quests = FileKind { folder: "sword-quests", ..own_files };
    let Almanac { weapons, vows, .. } = Almanac::built_in();
    let choice = |name, entry: &Entry| match &entry.unlocked_by {
        Some(feat) => Choice::new(name).unlocked_by(feat.as_str()),
        None => Choice::new(name),
    };
    let weapon = |it: &'static Entry| choice(it.id.as_str(), it).set("weapon", &it.id);
    let vow = |it: &'static Entry| {
        ModeOption::new(
            it.id.as_str(),
            [Choice::new("off"), choice("on", it).adding("vows", &it.id)],
        )
    };
    let quest = Mode::new("quest", quest)
        .with(ModeOption::new("weapon", weapons.iter().map(weapon)))
        .with(ModeOption::values("difficulty", difficulties))
        .with(party())
        .with(ModeOption::values("rules", ["quest"]).or_files(own_quests));
    vec![
        Mode::new("arena", arena)
            .with(ModeOption::values("difficulty", difficulties))
            .with(party())
            .with(ModeOption::values("rules", ["arena"]).or_files(own_files)),
        vows.iter().map(vow).fold(quest, Mode::with),
        Mode::new("endless", endless),
        Mode::new("classic", classic),
    ]
}

fn party() -> ModeOption {
    let alone = Choice::new("1");
    let companion = Choice::new("companion").set("heroes", 2).set("companions", 1);
    let people = (2..=MAX_HEROES).map(|count| Choice::new(count.to_string()).set("heroes", count));
    ModeOption::new("heroes", [alone, companion].into_iter().chain(people))
}
