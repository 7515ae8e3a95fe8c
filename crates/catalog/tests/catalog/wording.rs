//! Which runs are ranked together, when rules differ only in what is shown.
//!
//! `tests/released` holds replays of players' own rules that the first release wrote, beside the
//! setups that made them. They are never recorded again.

use std::fs;
use std::path::Path;

use pentacade_catalog::{Catalog, SetupFile};
use pentacade_core::replay::Provenance;
use pentacade_core::{Digest, Files, Header, InputError, Replay, Seed, TextFile};

/// The files of `tests/released`, with one piece of their text replaced.
struct Edited<'a> {
    old: &'a str,
    new: &'a str,
}

const AS_WRITTEN: Edited = Edited { old: "", new: "" };

impl Files for Edited<'_> {
    fn read(&self, name: &str) -> Result<TextFile, InputError> {
        let text = String::from_utf8(stored(&format!("released/{name}"))).unwrap();
        TextFile::new(name, text.replace(self.old, self.new))
    }
}

fn stored(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)).unwrap()
}

/// The header of a verified replay.
fn verified(replay: Replay) -> Header {
    Catalog::built_in().verify(&replay).unwrap();
    replay.header
}

fn released(name: &str) -> Header {
    verified(Replay::from_bytes(&stored(&format!("released/{name}.replay"))).unwrap())
}

fn new_run(game: &str, mode: &str, text: &TextFile, files: &Edited) -> Header {
    let setup = Some(SetupFile { text, files });
    let runner = Catalog::built_in().find(game).unwrap().runner(Some(mode), setup).unwrap();
    let played = runner.bot(Seed(0), Some(&Provenance::default()), |_| false).unwrap();
    verified(Replay::from_bytes(&played.replay.unwrap().to_bytes().unwrap()).unwrap())
}

/// A new run on the setup of the released run `name`.
fn again(name: &str, files: &Edited) -> Header {
    let Header { game, mode, .. } = released(name);
    new_run(&game, &mode, &files.read(&format!("{name}.toml")).unwrap(), files)
}

fn built_in(game: &str, mode: &str, keys: &str) -> Header {
    new_run(game, mode, &TextFile::new("setup", keys).unwrap(), &AS_WRITTEN)
}

#[test]
fn every_mode_keeps_the_id_of_its_golden_replay() {
    for game in Catalog::built_in().entries().iter().map(|entry| entry.describe()) {
        for mode in &game.modes {
            let golden = Header::read(&stored(&format!("golden/{}-{mode}.replay", game.name))[..]);
            let run = built_in(game.name, mode, "");
            assert_eq!(run.rules_id, golden.unwrap().rules_id, "{} {mode}", game.name);
        }
    }
}

#[test]
fn swords_arena_keeps_its_released_ids_in_any_wording() {
    let ids = [
        ("arena", "easy", 0x8c1a_cc82_0e41_8dbe),
        ("arena", "normal", 0xa718_65f1_4066_d807),
        ("arena", "hard", 0x9061_79d6_3ba4_6b17),
        ("endless", "easy", 0x8148_4e53_a431_aab4),
        ("endless", "normal", 0x404d_febf_cd29_50bd),
        ("endless", "hard", 0x79c8_0853_6d9d_026d),
    ];
    for (mode, difficulty, id) in ids {
        for rules in ["arena", "reworded-arena.toml"] {
            let keys = format!("rules = '{rules}'\ndifficulty = '{difficulty}'");
            assert_eq!(built_in("sword", mode, &keys).rules_id, Digest(id), "{mode}, {keys}");
        }
    }
}

#[test]
fn a_players_own_rules_keep_their_released_id() {
    for name in ["sword-own", "cubes-own", "snake-own"] {
        assert_eq!(again(name, &AS_WRITTEN).rules_id, released(name).rules_id, "{name}");
    }
}

#[test]
fn a_released_run_of_a_reworded_arena_is_still_found() {
    let run = again("sword-reworded", &AS_WRITTEN);
    assert!(run.shares_rules_with(&released("sword-reworded")));
    assert!(run.shares_rules_with(&built_in("sword", "arena", "")));
}

#[test]
fn a_players_own_rules_are_the_same_when_reworded_and_others_when_changed() {
    let cases = [
        ("sword-own", [("Keen Edge", "Whetstone"), ("damage = 0.5", "damage = 2")]),
        ("sword-own", [("look = 'slime'", "look = 'boss'"), ("radius = 15", "radius = 16")]),
        ("cubes-own", [("elbow", "knee"), ("#o", "##o")]),
        ("snake-own", [("level_number = 42", "level_number = 43"), ("goal = 9", "goal = 8")]),
    ];
    for (name, edits) in cases {
        let run = again(name, &AS_WRITTEN);
        let [reworded, changed] = edits.map(|(old, new)| again(name, &Edited { old, new }));
        assert_ne!(reworded, run, "{name}: nothing was reworded");
        assert!(reworded.shares_rules_with(&run), "{name}");
        assert!(!changed.shares_rules_with(&run), "{name}");
    }
}
