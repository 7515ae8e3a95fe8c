//! The modes, and the keys that a setup file can change in them.

use pentacade_core::{Choice, Mode, ModeOption, SetupKey};
use serde::Serialize;

use crate::attack::AttackTable;
use crate::drills::{Drill, DrillKey};
use crate::fading::Stack;
use crate::randomizer::Randomizer;
use crate::rules::{MAX_PREVIEWS, MAX_STRENGTH, Rival, Style};
use crate::scoring::Scoring;
use crate::turning::{Kicks, Spins};
use crate::{Blocks, Rules, master};

pub(crate) fn all() -> Vec<Mode<Blocks>> {
    let steady = || Rules { lines_per_level: 0, ..Rules::endless() };
    let goals =
        [Choice::new("150").set("goal_lines", 150), Choice::new("endless").set("goal_lines", 0)];
    let gravities =
        [Choice::new("off").set("gravity", false), Choice::new("on").set("gravity", true)];
    let gravity = ModeOption::new("gravity", gravities);
    let marathon = Mode::new("marathon", Rules { goal_lines: 150, ..Rules::endless() })
        .with(ModeOption::values("start_level", 1..=20))
        .with(ModeOption::new("goal_lines", goals));
    let sprint = Mode::new("sprint", Rules { goal_lines: 40, race: true, ..steady() })
        .with(ModeOption::values("goal_lines", [20, 40, 100]));
    let ultra = Mode::new("ultra", Rules { time_limit_ms: 120_000, ..Rules::endless() });
    let dig = Mode::new("dig", Rules { dig_rows: 10, race: true, ..steady() })
        .with(ModeOption::values("dig_rows", [10, 18, 100]));
    let versus = Mode::new("versus", Rules { rival: Rival::Bot, ..Rules::endless() })
        .with(ModeOption::values("rival", [Rival::Bot, Rival::Person]))
        .with(ModeOption::values("strength", 1..=MAX_STRENGTH))
        .with(added("rounds", [1, 2, 3, 5], 0))
        .with(added("attack", [AttackTable::Standard, AttackTable::Competitive], 0))
        .with(added("garbage_messiness", [0, 10, 30, 60, 100], 0));
    let master = Mode::new("master", Rules { sections: master::sections(), ..steady() });
    let zen = Mode::new("zen", Rules { sweep: true, lock_delay_ms: 1000, ..steady() })
        .with(gravity.clone());
    // The long lock delay leaves a learner time to think before the last turn of a spin.
    let drill = Some(DrillKey::BuiltIn(1));
    let drills =
        Mode::new("drills", Rules { drill, gravity: false, lock_delay_ms: 3000, ..steady() })
            .with(ModeOption::values("drill", 1..=Drill::BUILT_IN_COUNT).or_files(Drill::FILES));
    let practice =
        Mode::new("practice", Rules { gravity: false, undo: true, ..steady() }).with(gravity);
    let classic = Rules {
        style: Style::Classic,
        row_us: vec![400_000],
        scoring: Scoring::classic(),
        ..steady()
    };
    let [marathon, sprint, ultra, dig, versus, zen, practice] =
        [marathon, sprint, ultra, dig, versus, zen, practice].map(with_more_rules);
    let classic = Mode::new("classic", classic);
    vec![marathon, sprint, ultra, dig, versus, master, zen, drills, practice, classic]
}

/// Adds the options that most modes share, after its own.
fn with_more_rules(mode: Mode<Blocks>) -> Mode<Blocks> {
    use Randomizer::{Bag7, Bag14, History, Pairs, Reroll, Uniform};
    mode.with(added("previews", 0..=MAX_PREVIEWS, Style::Modern.previews().into()))
        .with(ModeOption::new("hold", [Choice::new("on"), Choice::new("off").set("hold", false)]))
        .with(added("spins", [Spins::T, Spins::All, Spins::AllMini], 0))
        .with(added("kicks", [Kicks::Srs, Kicks::SrsPlus], 0))
        .with(added("randomizer", [Bag7, Bag14, History, Reroll, Uniform, Pairs], 0))
        .with(added("stack", [Stack::Visible, Stack::Fading, Stack::Invisible], 0))
}

/// An option for a key that the rules leave out at its default, as the choice at `default` does.
fn added<T: Serialize>(
    key: &'static str,
    values: impl IntoIterator<Item = T>,
    default: usize,
) -> ModeOption {
    let mut option = ModeOption::values(key, values);
    option.choices[default] = Choice::new(&option.choices[default].name);
    option
}

pub(crate) const SETUP_KEYS: &[SetupKey] = &[
    SetupKey::new("style", "`modern`, or `classic` for the beginner's rules"),
    SetupKey::new("fumen", "the board to start with: a fumen, or a URL with one in it"),
    SetupKey::new("queue", "the first pieces, as up to 10,000 letters such as \"TIO\""),
    SetupKey::new("start_level", "the first level, 1 to 100"),
    SetupKey::new("lines_per_level", "the lines that raise the level; 0 never does"),
    SetupKey::new("gravity", "whether pieces fall by themselves"),
    SetupKey::new("row_us", "the microseconds a row takes at each level; instant past the last"),
    SetupKey::new("lock_delay_ms", "how long a piece rests before it locks, 1 to 60,000"),
    SetupKey::new("lock_resets", "how many moves and turns restart the lock delay, 0 to 255"),
    SetupKey::new("goal_lines", "the lines that win; 0 is no goal"),
    SetupKey::new("dig_rows", "the rows of garbage to clear to win; 0 is none"),
    SetupKey::new("time_limit_ms", "how long the run lasts; 0 is no limit"),
    SetupKey::new("race", "whether runs are ranked by time instead of score"),
    SetupKey::new("undo", "whether pieces can be taken back, which leaves the run unranked"),
    SetupKey::new("rival", "`none`; a `bot` or `person` in a second well; `others` in a battle"),
    SetupKey::new("strength", "how well and fast the bot plays when there is a rival, 1 to 6"),
    SetupKey::new("garbage_delay_ms", "how long an attack is shown before it can rise"),
    SetupKey::new("garbage_deadline_ms", "how long an attack waits before it rises by itself"),
    SetupKey::new("garbage_cap", "the most rows of attack that rise after one piece, 0 to 255"),
    SetupKey::new("scoring", "the tables of points and attack"),
    SetupKey::new("hold", "whether there is a hold"),
    SetupKey::new("held", "the letter of the piece that starts in the hold"),
    SetupKey::new("previews", "how many of the next pieces are shown, 0 to 6"),
    SetupKey::new("randomizer", "`bag-7`, `bag-14`, `uniform`, `history`, `reroll` or `pairs`"),
    SetupKey::new("kicks", "`srs`, or `srs-plus` for an I that kicks alike both ways"),
    SetupKey::new("spins", "which pieces can spin: `t`, `all`, or `all-mini`"),
    SetupKey::new("attack", "`standard`, from `scoring`, or `competitive`, where combos multiply"),
    SetupKey::new("garbage_messiness", "the chance that an attack's hole moves each row, 0 to 100"),
    SetupKey::new("stack", "how long locked cells show: `visible`, `fading` or `invisible`"),
    SetupKey::new("rounds", "the rounds to win against a `bot` or `person`, 1 to 99"),
    SetupKey::new("sections", "instant gravity, with the delays of each hundred levels"),
    SetupKey::new("sweep", "whether topping out empties the well, which leaves the run unranked"),
    SetupKey::new("drill", "a drill to play: a built-in one's number, or a file's path"),
    SetupKey::new("das_ms", "how long left or right is held before it repeats, 0 to 5,000"),
    SetupKey::new("arr_ms", "the time between repeats, 0 to 5,000; 0 goes to the wall"),
    SetupKey::new("soft_drop_factor", "a soft drop's speed over gravity's, to 1,000; 0 is instant"),
    SetupKey::new("das_cut_ms", "how long repeats pause after a turn or a new piece, 0 to 5,000"),
    SetupKey::new("initial_rotation", "whether a turn held as a piece appears turns it"),
    SetupKey::new("initial_hold", "whether a hold held as a piece appears holds it"),
    SetupKey::new(
        "safe_lock_ms",
        "how long a hard drop is ignored after a piece locks by itself, 0 to 1000",
    ),
    SetupKey::new("drop_gap_ms", "how long a hard drop is ignored after another, 0 to 1000"),
    SetupKey::new(
        "soft_drop_carries",
        "whether a soft drop that is held goes on to the next piece",
    ),
];
