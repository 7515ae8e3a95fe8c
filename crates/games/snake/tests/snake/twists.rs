//! Each twist by itself. Every snake starts at (3, 3), heading right.

use pentacade_core::conformance::check_review;
use pentacade_core::{Game, Player, Seat, Status};
use pentacade_snake::Direction::{Down, Up};
use pentacade_snake::{Cell, Event, Happening, ItemKind, Obstacle};

use crate::run::{Run, setup};

const ONE: Player = Player::ONE;
const BODY: &str = "body = [[3, 3], [2, 3], [1, 3]]";

fn with(twist: &str, keys: &str) -> Run {
    Run::new("arcade", &format!("{BODY}; twists = [{twist}]; {keys}"))
}

/// Food on the next `count` cells, and no more to come.
fn row_of_food(count: i16) -> String {
    format!("foods = 0; food = {:?}", (4..4 + count).map(|x| [x, 3]).collect::<Vec<_>>())
}

fn cells(run: &Run, kind: ItemKind) -> Vec<[i16; 2]> {
    let items = run.game().items().iter().filter(|item| item.kind == kind);
    items.map(|item| item.cell.into()).collect()
}

#[test]
fn a_hedge_grows_with_each_meal() {
    let mut run = with("'walls'", &row_of_food(3));
    run.steps(5);
    assert_eq!(cells(&run, ItemKind::Hedge).len(), 3);
}

#[test]
fn portal_food_leads_to_its_partner_even_behind_a_wall() {
    let wall: Vec<_> = (0..11).map(|y| [8, y]).collect();
    let mut run = with("'portals'", &format!("food = [[4, 3], [15, 8]]; walls = {wall:?}"));
    let events = run.steps(1);
    assert_eq!(run.body(), [[15, 8], [3, 3], [2, 3], [1, 3]]);
    assert!(events.iter().any(|event| matches!(event, Event::WentThroughPortal { .. })));
    assert!(run.game().foods().len() == 2 && run.game().foods().iter().all(|food| food.x > 8));
    run.steps(2);
    assert_eq!(run.head(), [16, 8], "it waits for one step");
}

#[test]
fn winged_food_flies_on_a_slant_every_other_step() {
    let mut run = with("'wings'", "food = [[15, 7]]");
    run.steps(1);
    assert_eq!(cells(&run, ItemKind::Food), [[15, 7]]);
    run.steps(1);
    let food = run.game().items()[0];
    assert_eq!(food.from, Some(Cell::new(15, 7)));
    assert_eq!([food.cell.x.abs_diff(15), food.cell.y.abs_diff(7)], [1, 1]);
}

#[test]
fn poison_costs_three_cells_and_their_points_but_never_the_last_two() {
    let mut run = with("", &format!("{}; poison = [[8, 3], [9, 3]]", row_of_food(4)));
    run.steps(5);
    assert_eq!((run.serpent().length(), run.game().score()), (4, 10));
    run.steps(1);
    assert_eq!((run.serpent().length(), run.game().score()), (2, 0));
    assert_eq!(cells(&with("'poison'", "food = [[15, 7]]"), ItemKind::Poison).len(), 1);
}

#[test]
fn a_lock_is_a_wall_until_a_key_opens_it_and_those_joined_to_it() {
    let door = "foods = 0; food = []; locks = [[6, 3], [6, 4], [9, 9]]";
    let mut run = with("", &format!("{door}; keys = [[4, 3], [0, 0]]"));
    run.steps(4);
    assert_eq!((run.head(), cells(&run, ItemKind::Lock)), ([7, 3], vec![[9, 9]]));
    let mut run = with("", &format!("{door}; keys = [[0, 0]]"));
    run.steps(4);
    assert_eq!(run.obstacles(), [Some(Obstacle::Wall)]);
}

#[test]
fn every_other_meal_is_locked_or_crated() {
    for (twist, wrapping) in [("'keys'", ItemKind::Lock), ("'crates'", ItemKind::Target)] {
        let mut run = Run::of(&setup("twists", &format!("twists = [{twist}]")), 1, Seat::Bot);
        let mut wrapped = 0;
        while run.serpent().length() < 4 + 10 {
            run.steps(1);
            let is_new =
                |it: &&Happening| matches!(it, Happening::Appeared(kind, _) if *kind == wrapping);
            wrapped += run.game().happenings().iter().filter(is_new).count();
        }
        assert_eq!(wrapped, 5, "{twist}");
    }
}

#[test]
fn a_crate_turns_into_food_on_a_target_and_comes_back_if_it_is_stuck() {
    let mut run = with("", "food = []; crates = [[4, 3]]; targets = [[6, 3]]");
    run.steps(2);
    assert_eq!((cells(&run, ItemKind::Food), run.game().items().len()), (vec![[6, 3]], 1));
    let mut run = with("", "food = []; crates = [[3, 1]]; targets = [[12, 6]]");
    run.tap(&[Down]).steps(2);
    assert!(
        run.game().happenings().contains(&Happening::Vanished(ItemKind::Crate, Cell::new(3, 0)))
    );
    assert!(matches!(cells(&run, ItemKind::Crate)[..], [[8..=16, 2..=9]]));
}

#[test]
fn a_meal_swaps_head_and_tail_after_which_the_snake_waits() {
    let mut run = with("'swap'", "foods = 0; food = [[3, 4]]");
    run.tap(&[Up]).steps(3);
    assert_eq!(run.body(), [[1, 3], [2, 3], [3, 3], [3, 4]]);
    run.steps(1);
    assert_eq!(run.head(), [0, 3]);
}

#[test]
fn a_twin_eats_for_its_snake_and_must_not_be_hit() {
    let mut run = with("'twin'", "height = 7; foods = 0; food = [[17, 3]]");
    run.steps(1);
    assert_eq!((run.serpent().length(), run.game().foods()), (4, &[][..]));
    run.steps(20);
    assert_eq!((run.head(), run.obstacles()), ([10, 3], vec![Some(Obstacle::Body(ONE))]));
}

#[test]
fn the_light_dwindles_to_four_cells_and_flares_at_a_meal() {
    let mut run = with("'dark'", "foods = 0; food = [[12, 3]]");
    run.steps(8);
    let is_lit = [15, 16].map(|x| run.game().is_lit(Cell::new(x, 3)));
    assert_eq!((run.game().light_radius(ONE), is_lit), (Some(4), [true, false]));
    run.steps(1);
    assert_eq!(run.game().light_radius(ONE), Some(11));
}

#[test]
fn in_the_dark_the_bot_steers_the_same_wherever_unseen_food_is() {
    let path = |twists, food| {
        let keys = format!("{BODY}; width = 60; height = 30; twists = {twists}; food = [{food}]");
        let mut run = Run::of(&setup("arcade", &keys), 0, Seat::Bot);
        Vec::from_iter((0..60).map(|_| (run.steps(1), run.head()).1))
    };
    assert_eq!(path("['dark']", "[58, 29]"), path("['dark']", "[45, 28]"));
    assert_ne!(path("['rush']", "[58, 29]"), path("['rush']", "[45, 28]"));
}

#[test]
fn the_third_meal_sheds_a_strip_of_skin() {
    let mut run = with("'skin'", &row_of_food(3));
    run.steps(12);
    assert_eq!(cells(&run, ItemKind::Skin), [[1, 3], [2, 3], [3, 3], [4, 3]]);
}

#[test]
fn in_peace_a_snake_waits_at_a_wall_backs_out_of_a_dead_end_and_wins_by_the_clock() {
    let mut run = with("'peace'", "food = []; foods = 0; walls = [[5, 3]]");
    run.steps(5);
    assert_eq!(run.head(), [4, 3]);
    run.tap(&[Up]).steps(1);
    assert_eq!(run.head(), [4, 4]);
    let mut run = with("'peace'", "food = []; foods = 0; walls = [[5, 3], [4, 2], [4, 4]]");
    run.steps(5);
    assert_eq!(run.head(), [1, 3]);
    run.steps(1000);
    assert_eq!((run.game().status(), run.game().ticks()), (Status::Won, 60 * 60));
}

#[test]
fn a_rewind_undoes_one_crash_and_the_coach_still_sees_it() {
    let mut run = with("'rewind'", "foods = 0; food = [[20, 3]]");
    let events = run.steps(19);
    assert!(!events.iter().any(|event| matches!(event, Event::Crashed { .. })));
    assert!(matches!(run.game().happenings(), [Happening::Rewound(ONE, _)]));
    assert_eq!((run.head(), run.game().score(), run.game().rewinds(ONE)), ([14, 3], 0, Some(0)));
    assert_eq!(run.game().foods(), [Cell::new(20, 3)]);
    run.steps(20);
    assert_eq!(run.game().status(), Status::Lost);
    let findings = check_review(&run.0);
    assert_eq!(findings.moves().iter().filter(|it| it.played.why.name == "hits-wall").count(), 2);
}

#[test]
fn eight_meals_earn_a_rewind_and_three_can_be_held() {
    let mut run = with("'rewind'", &format!("width = 40; {}", row_of_food(30)));
    let held = [7, 1, 8, 8].map(|steps| (run.steps(steps), run.game().rewinds(ONE).unwrap()).1);
    assert_eq!(held, [1, 2, 3, 3]);
}

#[test]
fn the_fifth_meal_is_a_feast() {
    let mut run = Run::of(&setup("twists", "twists = ['feast']"), 0, Seat::Bot);
    while run.game().foods().len() == 1 {
        run.steps(1);
    }
    assert_eq!((run.serpent().length(), run.game().foods().len()), (4 + 4, 5));
}

#[test]
fn a_meal_brings_eight_fast_steps() {
    let mut run = with("'rush'", &row_of_food(1));
    let ticks = [1, 7, 1].map(|steps| (run.steps(steps), run.game().step_ticks()).1);
    assert_eq!(ticks, [6, 6, 9]);
}
