//! Recorded runs that must play the same for ever: one for each mode, with a readable summary.
//!
//! `PENTACADE_BLESS=1` writes the files that are missing. It never replaces one, because a golden
//! replay that fails stands for players' replays that would fail too.

use std::path::{Path, PathBuf};
use std::{env, fs};

use pentacade_blocks::Blocks;
use pentacade_catalog::{Catalog, Entry, SetupFile};
use pentacade_core::conformance::step_at_random;
use pentacade_core::replay::{Assist, Provenance};
use pentacade_core::{
    Game, NoFiles, Playback, Player, Replay, Rng, Seed, Session, TextFile, Tick, WholeSetup,
};
use pentacade_cubes::Cubes;
use pentacade_fruit::Fruit;
use pentacade_snake::Snake;
use pentacade_sword::Sword;

const QUICK_BLOCKS: &str = "das_ms = 83\narr_ms = 0\nsoft_drop_factor = 0\ndas_cut_ms = 17
initial_rotation = true\ninitial_hold = true";
const SPARE_BLOCKS: &str = "hold = false\npreviews = 0\nrandomizer = 'pairs'\nspins = 'all-mini'";
const EXPERT_BLOCKS: &str = "strength = 5\nrounds = 2\nattack = 'competitive'\ngarbage_messiness = 30
spins = 'all'\nkicks = 'srs-plus'\nrandomizer = 'history'\npreviews = 6\nheld = 'I'\nstack = 'fading'";
const GUARDED: &str = "safe_lock_ms = 80\ndrop_gap_ms = 300\nsoft_drop_carries = false";
const WALLED_CORNER: &str = "edges = 'walls'\nfoods = 50\nwalls = [[0, 8], [1, 9], [2, 10]]";
const SECONDS_RECORDED: u64 = 600;
const SWORN: &str = "weapon = 'hammer'\nvows = ['fury', 'swarm', 'frailty']";
const PARTY: &str = "weapon = 'daggers'\nheroes = 4\ncompanions = 3";
/// The bot's runs of another setup or length: a name, a game, a mode, setup keys and seconds.
const BY_BOT: [(&str, &str, &str, &str, u64); 5] = [
    ("blocks-versus-options", "blocks", "versus", EXPERT_BLOCKS, SECONDS_RECORDED),
    ("sword-quest", "sword", "quest", "", 3600),
    ("sword-quest-vows", "sword", "quest", SWORN, 150),
    ("sword-quest-party", "sword", "quest", PARTY, 90),
    ("sword-arena-party", "sword", "arena", "heroes = 2\ncompanions = 1", 90),
];
const HOW_TO_BLESS: &str = "is missing; run this test with PENTACADE_BLESS=1 to write it";

type Recorder = fn() -> Vec<u8>;

#[test]
fn every_mode_has_a_replay_and_every_replay_plays_as_its_summary_says() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let catalog = Catalog::built_in();
    let mut faults = Vec::new();
    for (name, game, mode, keys, seconds) in BY_BOT {
        let (game, text) = (catalog.find(game).unwrap(), TextFile::new("setup", keys).unwrap());
        let setup = Some(SetupFile { text: &text, files: &NoFiles });
        let path = folder.join(format!("{name}.replay"));
        faults.extend(require(&path, || record(game, mode, setup, seconds)).err());
    }
    for game in catalog.entries() {
        for mode in &game.describe().modes {
            let path = folder.join(format!("{}-{mode}.replay", game.describe().name));
            faults.extend(require(&path, || record(game, mode, None, SECONDS_RECORDED)).err());
        }
    }
    let by_hand: [(_, Recorder); 19] = [
        ("blocks-practice", || by_hand::<Blocks>("practice", "gravity = true", QUICK_BLOCKS)),
        ("blocks-versus", || by_hand::<Blocks>("versus", "rival = 'person'", QUICK_BLOCKS)),
        ("blocks-classic", || by_hand::<Blocks>("classic", "", "")),
        ("blocks-master", || by_hand::<Blocks>("master", "undo = true", QUICK_BLOCKS)),
        ("blocks-zen", || by_hand::<Blocks>("zen", SPARE_BLOCKS, QUICK_BLOCKS)),
        ("cubes-practice", || by_hand::<Cubes>("practice", "", "das_ms = 40\narr_ms = 10")),
        ("cubes-versus", || {
            by_hand::<Cubes>("versus", "rival = 'person'\nrounds = 3\nrise_ms = 0", GUARDED)
        }),
        ("cubes-puzzles", || by_hand::<Cubes>("puzzles", "puzzle = 20", "")),
        ("fruit-versus", || by_hand::<Fruit>("versus", "rival = 'person'\nrounds = 2", "")),
        ("fruit-puzzles", || by_hand::<Fruit>("puzzles", "puzzle = 15", "")),
        ("snake-party", || {
            by_hand::<Snake>("party", "snakes = 8\npeople = 4\ntwists = ['surprise']", "")
        }),
        ("snake-duel", || by_hand::<Snake>("duel", "rival = 'person'\nedges = 'wrap'", "")),
        ("fruit-orchard", || by_hand::<Fruit>("orchard", "", "")),
        ("sword-arena", || by_hand::<Sword>("arena", "difficulty = 'easy'", "")),
        ("sword-quest", || by_hand::<Sword>("quest", "difficulty = 'easy'\nheroes = 2", "")),
        ("blocks-marathon-r2", || by_hand::<Blocks>("marathon", GUARDED, QUICK_BLOCKS)),
        ("cubes-standard-r2", || by_hand::<Cubes>("standard", GUARDED, GUARDED)),
        ("snake-duel-r2", || by_hand::<Snake>("duel", WALLED_CORNER, "")),
        ("sword-arena-r2", || by_hand::<Sword>("arena", "difficulty = 'easy'", "")),
    ];
    for (name, record) in by_hand {
        faults.extend(require(&folder.join(format!("{name}-by-hand.replay")), record).err());
    }
    // The folder is the list, so that a replay kept from an older revision is checked too.
    for path in replays_in(&folder) {
        faults.extend(check(&catalog, &path).err());
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn record(game: &Entry, mode: &str, setup: Option<SetupFile>, seconds: u64) -> Vec<u8> {
    let ticks = seconds * u64::from(game.describe().tick_rate.hertz());
    let runner = game.runner(Some(mode), setup).unwrap();
    let played = runner.bot(Seed(1), Some(&Provenance::default()), |tick| tick.0 < ticks);
    played.unwrap().replay.unwrap().to_bytes().unwrap()
}

/// What a bot never does: every kind of input, with a person's handling, then taken over with another.
fn by_hand<G: Game>(mode: &str, keys: &str, later_handling: &str) -> Vec<u8> {
    let mut rng = Rng::new(Seed(1), "hand", Player::ONE);
    let mut play = |session: &mut Session<G>| {
        for _ in 0..G::TICK_RATE.ticks_in_millis(40_000) {
            // At a person's pace, so that keys stay down long enough to repeat.
            if rng.below(G::TICK_RATE.hertz()) < 60 {
                step_at_random(session, &mut rng);
            } else {
                session.step();
            }
        }
    };
    let mut first = WholeSetup::parse(mode, keys).unwrap().start(Seed(1), |_, seat| seat).unwrap();
    play(&mut first);
    let mut playback = Playback::new(first.recording().clone()).unwrap();
    playback.seek(Tick(first.tick().0 * 3 / 4));
    let handling = WholeSetup::<G>::parse(mode, later_handling).unwrap().handling;
    let mut taken = playback.take_over_with(&handling).unwrap();
    play(&mut taken);
    let assisted = Provenance { assists: vec![Assist::TakeOver], ..Provenance::default() };
    Replay::of(&taken, &assisted).to_bytes().unwrap()
}

fn check(catalog: &Catalog, path: &Path) -> Result<(), String> {
    let report =
        Replay::from_bytes(&fs::read(path).unwrap()).and_then(|replay| catalog.verify(&replay));
    let report = report.map_err(|error| format!("{}: {error}", path.display()))?;
    let (path, summary) = (path.with_extension("txt"), format!("{}\n", report.summary()));
    require(&path, || summary.clone().into_bytes())?;

    // Read as any text is, since Git may have changed its line ends.
    let clean = |bytes: &[u8]| TextFile::new("summary", bytes).unwrap();
    if clean(&fs::read(&path).unwrap()) != clean(summary.as_bytes()) {
        return Err(format!("{}: the replay now ends as\n{summary}", path.display()));
    }
    Ok(())
}

fn require(path: &Path, content: impl FnOnce() -> Vec<u8>) -> Result<(), String> {
    if !path.exists() {
        if env::var_os("PENTACADE_BLESS").is_none_or(|value| value != "1") {
            return Err(format!("{}: {HOW_TO_BLESS}", path.display()));
        }
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content()).unwrap();
    }
    Ok(())
}

fn replays_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "replay")).collect()
}
