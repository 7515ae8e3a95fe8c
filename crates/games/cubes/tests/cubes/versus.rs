//! Two wells, and the layers that cross between them.

use pentacade_core::conformance::check_review;
use pentacade_core::{
    Attack, Control, Game, Input, Player, PlayerStatus, Seat, Seed, Session, Setup, Status,
};
use pentacade_cubes::{Action, Cell, Cubes, Event, Handling};

const ONE: Player = Player::ONE;
const TWO: Player = Player::TWO;
/// Its one piece is a whole layer.
const SLABS: &str = "size = [3, 3, 8]\npieces = [{name = 'it', slices = [\"###\\n#o#\\n###\"]}]";
const CUBES: &str = "size = [3, 3, 8]\npieces = [{name = 'it', slices = ['o']}]";

fn start(keys: &str) -> Cubes {
    Cubes::start(&Setup::<Cubes>::parse("versus", keys).unwrap().rules, Seed(3)).unwrap()
}

fn tap(game: &mut Cubes, players: &[Player], action: Action) -> Vec<Event> {
    let tap = |&player: &Player| {
        [Control::Press(action), Control::Release(action)].map(|control| Input { player, control })
    };
    let mut events = Vec::new();
    game.tick(&players.iter().flat_map(tap).collect::<Vec<_>>(), &mut events);
    events
}

fn drop(game: &mut Cubes, players: &[Player]) -> Vec<Event> {
    tap(game, players, Action::HardDrop)
}

fn wait(game: &mut Cubes, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| drop(game, &[])).collect()
}

fn incoming(game: &Cubes) -> Vec<usize> {
    game.wells().map(|(_, well)| well.incoming().count()).collect()
}

#[test]
fn both_wells_get_the_same_pieces_and_each_player_their_own_handling() {
    let mut game = start("");
    for _ in 0..4 {
        drop(&mut game, &[ONE, TWO]);
        assert_eq!(game.well(), game.well_of(TWO).well());
    }
    let mut game = start("width = 10");
    game.set_handling(TWO, &Handling { das_ms: 1, arr_ms: 1, ..Handling::default() });
    let hold = [ONE, TWO].map(|player| Input { player, control: Control::Press(Action::Left) });
    game.tick(&hold, &mut Vec::new());
    let events = wait(&mut game, 2);
    let moves = |player| events.iter().filter_map(|event| event.in_well_of(player)).count();
    assert_eq!([ONE, TWO].map(moves), [0, 2]);
}

#[test]
fn a_clear_is_sent_unless_it_cancels_and_two_at_once_cross() {
    let mut game = start(SLABS);
    assert!(drop(&mut game, &[TWO]).contains(&Event::Rival(Box::new(Event::Sent { layers: 1 }))));
    assert_eq!(incoming(&game), [1, 0]);
    assert!(drop(&mut game, &[ONE]).contains(&Event::Cancelled { layers: 1 }));
    assert_eq!(incoming(&game), [0, 0]);
    drop(&mut game, &[ONE, TWO]);
    assert_eq!(incoming(&game), [1, 1]);
    assert!(game.draw_text().contains("player 2") && game.report()["rival"]["incoming"] == 1);
}

#[test]
fn the_surge_is_always_sent() {
    let mut game = start(&format!("{SLABS}\nsurge_ms = 1000"));
    drop(&mut game, &[TWO]);
    assert!(wait(&mut game, 60).contains(&Event::Surged(1)));
    drop(&mut game, &[ONE]);
    assert_eq!(incoming(&game), [0, 1]);
}

#[test]
fn layers_rise_after_their_warning_two_at_a_time_and_can_be_dug_out() {
    let mut game = start(&format!("{CUBES}\nrival = 'others'\nfall_ms = [60000]"));
    game.receive_attack(Attack::of(3).unwrap());
    wait(&mut game, 178);
    assert!(!drop(&mut game, &[ONE]).contains(&Event::Rose { layers: 2 }));
    assert!(game.incoming().all(|layer| !layer.is_ready && layer.progress > 0.9));
    wait(&mut game, 1);
    assert!(drop(&mut game, &[ONE]).contains(&Event::Rose { layers: 2 }));
    let raised = |game: &Cubes| game.well().cells().filter(|&cell| game.is_raised(cell)).count();
    assert_eq!((raised(&game), game.well().cells().count(), game.danger()), (16, 18, 62));

    let cells = (0..9).map(|place| Cell::new(place % 3, 0, place / 3));
    let hole = cells.into_iter().find(|&cell| !game.well().is_filled(cell)).unwrap();
    for (steps, action) in [(2, Action::Left), (2, Action::Forward), (hole.x, Action::Right)] {
        (0..steps).for_each(|_| _ = tap(&mut game, &[ONE], action));
    }
    (0..hole.z).for_each(|_| _ = tap(&mut game, &[ONE], Action::Back));
    assert!(drop(&mut game, &[ONE]).contains(&Event::Cancelled { layers: 1 }));
    assert_eq!((raised(&game), game.layers()), (8, 1));
}

#[test]
fn any_attack_is_bounded_and_tops_a_well_out() {
    let mut game = start(&format!("{CUBES}\nrival = 'others'\nrise_ms = 0"));
    game.receive_attack(Attack::of(u32::MAX).unwrap());
    assert_eq!((game.incoming().count(), game.danger()), (60, 100));
    assert!((0..4).any(|_| drop(&mut game, &[ONE]).contains(&Event::ToppedOut)));
}

#[test]
fn rounds_are_won_drawn_and_begun_afresh() {
    let mut game = start(&format!("{CUBES}\nrounds = 2"));
    let mut play = |players: &[Player], status| {
        let events: Vec<_> = (0..8).flat_map(|_| drop(&mut game, players)).collect();
        assert!(events.contains(&Event::RoundEnded(status)), "{events:?}");
        if game.status() == Status::Playing {
            assert!(game.wells().all(|(_, well)| well.piece().is_none()));
            assert!(wait(&mut game, 150).contains(&Event::RoundStarted));
            assert!(game.wells().all(|(_, well)| well.well().cells().count() == 0));
        }
    };
    play(&[TWO], PlayerStatus::Won);
    play(&[ONE, TWO], PlayerStatus::Drawn);
    play(&[ONE], PlayerStatus::Lost);
    play(&[TWO], PlayerStatus::Won);
    assert_eq!((game.status(), game.standing(TWO).status), (Status::Won, PlayerStatus::Lost));

    let mut single = start(CUBES);
    (0..8).for_each(|_| _ = drop(&mut single, &[ONE, TWO]));
    assert_eq!([ONE, TWO].map(|player| single.standing(player).status), [PlayerStatus::Drawn; 2]);
}

#[test]
fn only_rules_with_a_rival_are_a_battle() {
    for mode in Cubes::modes() {
        let battle = Cubes::battle_rules(&Setup::of(&mode).unwrap().rules);
        assert_eq!(battle.is_some(), mode.name == "versus");
        for rules in battle.iter() {
            assert_eq!(Cubes::seats(rules), [Seat::Person]);
            assert_eq!(Cubes::battle_rules(rules), battle);
        }
    }
}

#[test]
fn keys_that_a_rival_rules_out_are_refused() {
    for keys in ["practice = true", "gravity = false", "strength = 4", "rounds = 2\nrival = 'none'"]
    {
        let error = Setup::<Cubes>::parse("versus", keys).err().unwrap();
        assert!(keys.starts_with(&error.key.unwrap()), "{keys}");
    }
}

#[test]
fn a_lost_duel_of_two_rounds_is_reviewed() {
    let setup = Setup::<Cubes>::parse("versus", "rounds = 2\nheight = 6\nlevel = 9").unwrap();
    let mut session = Session::new(&setup, Seed(1)).unwrap();
    (0..60 * 120).for_each(|_| _ = session.step());
    assert_eq!(session.game().status(), Status::Lost);
    let judged = check_review(&session).moves().len() as u64;
    assert_eq!(judged, session.game().pieces_placed());
}
