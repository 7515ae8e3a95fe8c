//! Level files, as players write them.

use pentacade_core::{Game, Seat, Status};
use pentacade_snake::{Direction, Edges, ItemKind, Snake, Twist};

use crate::run::{Run, level};

const SMALL: &str = "; A comment.\ngoal = 3\nedges = wrap\n\no@1.#\n.....\n..1*.\n.....\n";

#[test]
fn a_players_level_is_won_at_its_goal() {
    let mut run = Run::of(&level(SMALL).unwrap(), 0, Seat::Script);
    assert_eq!((run.body(), run.game().board().edges()), (vec![[1, 3], [0, 3]], Edges::Wrap));
    run.steps(1);
    assert_eq!((run.head(), run.game().status()), ([3, 1], Status::Won));
}

#[test]
fn the_rules_hold_the_level_and_not_its_name() {
    let rules = level(SMALL).unwrap().rules;
    assert!(!serde_json::to_string(&rules).unwrap().contains("mine.txt"));
    assert_eq!(Snake::start(&rules, Default::default()).unwrap().board().walls().len(), 1);
}

#[test]
fn a_level_saved_untidily_reads_the_same() {
    let untidy = format!("\u{feff}{}", SMALL.replace('\n', " \t\r\n"));
    assert_eq!(level(&untidy).unwrap().rules, level(SMALL).unwrap().rules);
}

#[test]
fn indents_comments_quotes_and_capitals_make_no_difference() {
    let typed = "  ; Mine\n Goal = \"4\" ; x = 1\nEDGES='Wrap'\n\to@. ; the start\n\t..*";
    let clean = "goal = 4\nedges = wrap\no@.\n..*";
    assert_eq!(level(typed).unwrap().rules, level(clean).unwrap().rules);
}

#[test]
fn full_width_forms_and_a_decimal_point_make_no_difference() {
    let typed = "goal\u{3000}＝\u{a0}４.0 ；長さ\nＯ＠．\n＃．＊";
    assert_eq!(level(typed).unwrap().rules, level("goal = 4\no@.\n#.*").unwrap().rules);
}

#[test]
fn a_level_places_things_and_its_key_opens_a_door_of_several_locks() {
    let text = "goal = 3\n#LL#....\no@K..L*.\n.....L..\n.C.T.###\n....!...\n";
    let mut run = Run::of(&level(text).unwrap(), 0, Seat::Script);
    let count = |run: &Run, kind| run.game().items().iter().filter(|it| it.kind == kind).count();
    use ItemKind::{Crate, Key, Lock, Poison, Target};
    assert_eq!([Poison, Key, Lock, Crate, Target].map(|kind| count(&run, kind)), [1, 1, 4, 1, 1]);
    run.steps(1);
    assert_eq!(count(&run, Lock), 2);
}

#[test]
fn twists_and_things_may_be_typed_in_any_usual_way() {
    let rows = "\no@....\n.C.T..\n......";
    let clean = level(&format!("goal = 4\npar = 9\ntwists = wings, dark{rows}")).unwrap();
    let run = Run::of(&clean, 0, Seat::Script);
    assert_eq!(Vec::from_iter(run.game().twists()), [Twist::Wings, Twist::Dark]);
    for keys in ["Par = '9.0'\ntwists = [\"Dark\", 'wings']", "par=９\nTWISTS＝dark、wings dark,"]
    {
        let typed = level(&format!("goal = 4\n{keys}{}", rows.to_lowercase())).unwrap();
        assert_eq!(typed.rules, clean.rules);
    }
}

#[test]
fn a_par_gives_stars_by_the_time_and_leaves_the_bests_alone() {
    let track = |par: &str, steps: usize| {
        level(&format!(
            "goal = 3\n{par}\no@{}*\n..{}.",
            ".".repeat(steps - 1),
            ".".repeat(steps - 1)
        ))
    };
    // A step takes 150 ms, so 20 steps are 3 s. Two stars allow 4.5 s, rounded up.
    for (steps, stars) in [(20, 3), (21, 2), (33, 2), (34, 1)] {
        let mut run = Run::of(&track("par = 3", steps).unwrap(), 0, Seat::Script);
        assert_eq!(run.game().stars(), None);
        run.steps(40);
        assert_eq!(run.game().stars(), Some(stars), "{steps} steps");
    }
    let mut lost = Run::of(&track("par = 3", 9).unwrap(), 0, Seat::Script);
    lost.tap(&[Direction::Up]).steps(1);
    assert_eq!((lost.game().status(), lost.game().stars()), (Status::Lost, None));
    let mut ranked_by = track("par = 3", 9).unwrap().rules;
    Snake::remove_wording(&mut ranked_by);
    assert_eq!(ranked_by, track("", 9).unwrap().rules);
}

#[test]
fn a_wrong_level_is_refused_with_its_line_and_cause() {
    let wide = format!("goal = 3\n{}\n", ".".repeat(201));
    let tall = format!("goal = 3\n{}", "..\n".repeat(201));
    let poisoned = format!("goal = 3\no@{}\n{}", "!".repeat(100), "!".repeat(102));
    let cases = [
        ("", "line 1: a level needs at least 2 rows"),
        ("o@.\n...", "line 1: the length to reach is missing"),
        ("goal = many\no@.\n...", "line 1: goal: must be a length, not `many`"),
        ("goal = 7\no@.\n...", "line 1: goal: must be from 3 to 6, not 7"),
        ("goal = 3\ngoal = 4\no@.\n...", "line 2: goal: is given twice"),
        ("gaol = 3\no@.\n...", "line 1: gaol: unknown key"),
        ("goal = 3\nedges = soft\no@.\n...", "line 2: edges: must be `walls` or `wrap`"),
        ("goal = 3\no@.\n.é.", "line 3: `é` means nothing"),
        ("goal = 3\no@.\n.\u{1b}.", "line 3: `\\u{1b}` means nothing"),
        ("goal = 3\no@.\n..", "line 3: this row has 2 cells, but the first has 3"),
        ("goal = 3\n...\n...", "line 2: there is no head"),
        ("goal = 3\no@.\n..@", "line 3: there is a second head"),
        ("goal = 3\n.@.\n...", "line 2: the head needs an `o` behind it"),
        ("goal = 4\no@o\n...", "line 2: the snake forks"),
        ("goal = 4\no@.\n..o", "line 3: an `o` is not joined"),
        ("goal = 3\no@.\n..1", "line 3: portal 1 must appear twice"),
        ("goal = 3\no@.\n.11", "line 3: the portal at [2, 0] touches another portal"),
        ("goal = 3\ntwists = wing\no@.\n...", "line 2: twists: there is no twist `wing`"),
        ("goal = 3\npar = 0:20\no@.\n...", "line 2: par: must be a whole number of seconds"),
        ("goal = 3\npar = 0\no@.\n...", "line 2: par: must be from 1 to 2400, not 0"),
        ("goal = 3\npar 20\no@.\n...", "line 2: a key needs `=`"),
        ("goal = 3\no@T\nC.C", "line 3: there must be as many targets"),
        ("goal = 3\no@T\n...", "line 2: there must be as many targets"),
        (&poisoned, "line 3: a level has at most 200 of `!`"),
        (&wide, "line 2: a row has from 2 to 200 cells, not 201"),
        (&tall, "line 202: a level has at most 200 rows"),
    ];
    for (text, message) in cases {
        let error = level(text).err().expect(message).to_string();
        assert!(error.starts_with(&format!("mine.txt, {message}")), "{error}");
    }
}
