//! The modes and their options.

use pentacade_core::{Choice, FileKind, Mode, ModeOption};

use crate::level::{BUILT_IN, LevelName};
use crate::party::{self, MOST_SNAKES};
use crate::rules::{Rival, Size, Skill, Speed, Start};
use crate::twists::Pick;
use crate::{Edges, Rules, Snake, Twist};

pub(crate) fn all() -> Vec<Mode<Snake>> {
    let levels = ModeOption::values("level", 1..=BUILT_IN.len() as u32);
    vec![
        Mode::new("arcade", arcade())
            .with(size())
            .with(speed())
            .with(edges())
            .with(ModeOption::values("foods", [1, 3, 5])),
        Mode::new("classic", classic()),
        Mode::new("maze", maze())
            .with(levels.or_files(FileKind { folder: "levels", extension: "txt" })),
        Mode::new("duel", duel())
            .with(ModeOption::values("rival", [Rival::Bot, Rival::Person]))
            .with(skill())
            .with(speed())
            .with(edges()),
        Twist::ALL.iter().map(toggle).fold(
            Mode::new("twists", twists()).with(speed()).with(ModeOption::new(
                "twists",
                [surprise(), Choice::new("own").set("twists", Vec::<Pick>::new())],
            )),
            Mode::with,
        ),
        Mode::new("party", party())
            .with(ModeOption::values("snakes", 2..=MOST_SNAKES))
            .with(ModeOption::values("people", 1..=4))
            .with(skill())
            .with(ModeOption::values("first_to", [1, 2, 3, 5]))
            .with(ModeOption::new("twists", [Choice::new("off"), surprise()])),
    ]
}

fn arcade() -> Rules {
    Rules {
        level: None,
        level_number: None,
        size: None,
        width: Some(22),
        height: Some(11),
        edges: Some(Edges::Walls),
        walls: Vec::new(),
        portals: Vec::new(),
        start: Start::Side,
        body: None,
        food: None,
        foods: 1,
        food_ms: 0,
        points: 10,
        goal: None,
        speed: None,
        step_ms: 150,
        quicken_every: 10,
        quicken_percent: 5,
        top_speed: 12,
        rival: None,
        rival_body: None,
        skill: Skill::Normal,
        rounds: 5,
        round_ms: 60_000,
        pause_ms: 1200,
        twists: Vec::new(),
        poison: Vec::new(),
        keys: Vec::new(),
        locks: Vec::new(),
        crates: Vec::new(),
        targets: Vec::new(),
        par_ms: Vec::new(),
        bodies: Vec::new(),
        snakes: None,
        people: None,
        first_to: None,
        close_after: None,
        close_every: None,
    }
}

fn classic() -> Rules {
    Rules {
        width: Some(25),
        height: Some(25),
        start: Start::Corner,
        foods: 0,
        food_ms: 1000,
        step_ms: 200,
        quicken_every: 0,
        ..arcade()
    }
}

pub(crate) fn maze() -> Rules {
    let level = Some(LevelName::BuiltIn(1));
    Rules { level, width: None, height: None, edges: None, quicken_every: 0, ..arcade() }
}

fn duel() -> Rules {
    Rules { rival: Some(Rival::Bot), foods: 2, ..arcade() }
}

/// It sets no size, so that a setup may give it a level.
fn twists() -> Rules {
    let (width, height, edges) = (None, None, None);
    Rules { twists: vec![Pick::Surprise], round_ms: 120_000, width, height, edges, ..arcade() }
}

fn party() -> Rules {
    Rules {
        width: None,
        height: None,
        edges: None,
        snakes: Some(4),
        people: Some(1),
        first_to: Some(party::FIRST_TO),
        foods: 4,
        quicken_every: 0,
        ..arcade()
    }
}

fn surprise() -> Choice {
    Choice::new("surprise").set("twists", [Pick::Surprise])
}

fn toggle(twist: &Twist) -> ModeOption {
    let on = Choice::new("on").adding("twists", twist.name());
    ModeOption::new(twist.option(), [Choice::new("off"), on])
}

fn skill() -> ModeOption {
    ModeOption::values("skill", [Skill::Easy, Skill::Normal, Skill::Hard])
}

fn size() -> ModeOption {
    let sizes = [
        ("small", Size::Small),
        ("medium", Size::Medium),
        ("large", Size::Large),
        ("huge", Size::Huge),
    ];
    let choice = |(name, size): (_, Size)| {
        let [width, height] = size.cells();
        Choice::new(name).set("width", width).set("height", height)
    };
    ModeOption::new("size", sizes.map(choice))
}

fn speed() -> ModeOption {
    let speeds = [("slow", Speed::Slow), ("normal", Speed::Normal), ("fast", Speed::Fast)];
    ModeOption::new(
        "speed",
        speeds.map(|(name, speed)| Choice::new(name).set("step_ms", speed.step_ms())),
    )
}

fn edges() -> ModeOption {
    ModeOption::values("edges", [Edges::Walls, Edges::Wrap])
}
