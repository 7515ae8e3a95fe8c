//! The referee of a battle, and what it refuses.

use pentacade_core::{
    Attack, Entrant, EntrantId, MatchKind, PlayerStatus, Seat, Seed, TextFile, Tick,
};
use pentacade_net::protocol::{Act, Report, Timed};
use pentacade_net::{
    Driver, End, InputLimits, Plan, Referee, Refusal, Ruleset, Table, Targeting, Terms,
};

use crate::network::CATALOG;

const IDS: [EntrantId; 3] = [EntrantId(0), EntrantId(1), EntrantId(2)];
/// Four rows that lack only their left two columns, so that each of two O pieces clears two.
const SETUP: &str = r#"
fumen = "v115@/gH8BeH8BeH8BeH8JeAgH"
queue = "OO"
gravity = false
"#;

pub(crate) fn terms(handicaps: &[u8]) -> Terms {
    let game = CATALOG.find("blocks").unwrap();
    let setup = TextFile::new("setup", SETUP).unwrap();
    let overrides = pentacade_catalog::Overrides::File(&setup);
    let files = &pentacade_core::NoFiles;
    let json = game.resolve(Some("versus"), overrides, &Default::default(), files).unwrap().rules;
    let rules: Ruleset = Plan::of("blocks", "versus").ruleset(game, Some(&json)).unwrap();
    assert_eq!(rules.kind, MatchKind::Battle);
    let entrant = |&handicap| Entrant { name: "A".into(), avatar: 0, seat: Seat::Person, handicap };
    Terms { rules, seed: Seed(1), entrants: handicaps.iter().map(entrant).collect() }
}

fn referee(handicaps: &[u8]) -> Referee {
    let table = Table::new(&CATALOG, &terms(handicaps)).unwrap();
    Referee::new(table, &vec![Driver::Remote; handicaps.len()], InputLimits::default(), Seed(0))
}

fn taps(actions: &[&str]) -> Vec<Timed> {
    let numbers = &CATALOG.find("blocks").unwrap().describe().action_numbers;
    let tap = |action: &&str| {
        let number = numbers[action];
        [Timed { wait: 1, act: Act::Press(number) }, Timed { wait: 0, act: Act::Release(number) }]
    };
    actions.iter().flat_map(tap).collect()
}

/// Reports `ticks` more of an entrant's world, in which these moves come first.
fn report(referee: &mut Referee, id: EntrantId, ticks: u32, moves: Vec<Timed>) {
    let from = referee.table().world_of(id).tick();
    referee.hear(id, Report { from, ticks, moves }, Tick(from.0 + u64::from(ticks))).unwrap();
}

fn clear_two_rows(referee: &mut Referee, id: EntrantId) {
    report(referee, id, 10, taps(&["left", "left", "left", "left", "hard-drop"]));
}

fn top_out(referee: &mut Referee, id: EntrantId) {
    report(referee, id, 30, taps(&["hard-drop"; 25]));
}

fn attacks_on(referee: &Referee, id: EntrantId) -> Vec<(u64, u32)> {
    let replay = referee.table().replay(&Default::default()).seen_from(id);
    let recording = replay.recording::<pentacade_blocks::Blocks>().unwrap();
    recording.attacks().iter().map(|(tick, attack)| (tick.0, attack.strength())).collect()
}

#[test]
fn an_attack_hits_when_its_target_takes_it_with_the_referees_strength() {
    let mut referee = referee(&[0, 0]);
    clear_two_rows(&mut referee, IDS[0]);
    let take = Timed { wait: 40, act: Act::Hit(1, Attack::of(9).unwrap()) };
    report(&mut referee, IDS[1], 400, vec![take.clone(), take]);
    assert_eq!(attacks_on(&referee, IDS[1]), [(40, 1)]);
}

#[test]
fn an_attack_that_is_not_taken_hits_after_a_second() {
    let mut referee = referee(&[0, 0]);
    clear_two_rows(&mut referee, IDS[0]);
    report(&mut referee, IDS[1], 400, Vec::new());
    assert_eq!(attacks_on(&referee, IDS[1]), [(250, 1)]);
}

#[test]
fn attacks_that_cross_in_flight_cancel() {
    let mut referee = referee(&[0, 0]);
    for id in &IDS[..2] {
        clear_two_rows(&mut referee, *id);
    }
    for id in &IDS[..2] {
        report(&mut referee, *id, 400, Vec::new());
        assert_eq!(attacks_on(&referee, *id), []);
    }
}

#[test]
fn a_handicap_is_an_attack_at_the_first_tick() {
    let mut referee = referee(&[3, 0]);
    report(&mut referee, IDS[0], 5, Vec::new());
    assert_eq!(attacks_on(&referee, IDS[0]), [(0, 3)]);
}

#[test]
fn each_rule_of_targeting_finds_its_rival() {
    for (handicaps, weakest) in [([0, 6, 0], IDS[1]), ([0, 0, 6], IDS[2])] {
        let mut referee = referee(&handicaps);
        IDS.iter().for_each(|&id| report(&mut referee, id, 5, Vec::new()));
        referee.aim(IDS[0], Targeting::Weakest);
        assert_eq!(referee.table().tally(IDS[0]).target, Some(weakest));

        let other = EntrantId(3 - weakest.0);
        clear_two_rows(&mut referee, other);
        referee.aim(IDS[0], Targeting::Leader);
        assert_eq!(referee.table().tally(IDS[0]).target, Some(other));

        referee.aim(other, Targeting::Weakest);
        referee.aim(weakest, Targeting::Attackers);
        assert_eq!(referee.table().tally(weakest).target, Some(other));
    }
}

#[test]
fn the_last_to_attack_gets_the_knock_out() {
    let mut referee = referee(&[0, 0]);
    clear_two_rows(&mut referee, IDS[0]);
    top_out(&mut referee, IDS[1]);
    assert_eq!(referee.table().tally(IDS[0]).knock_outs, 1);
}

#[test]
fn whoever_fell_at_the_earlier_tick_loses_though_their_report_came_later() {
    let mut referee = referee(&[0, 0]);
    report(&mut referee, IDS[0], 100, Vec::new());
    top_out(&mut referee, IDS[0]);
    assert_eq!(referee.table().end(), None);
    top_out(&mut referee, IDS[1]);
    assert_eq!(referee.table().end(), Some(End::Finished));
    let statuses: Vec<_> = referee.table().placings().iter().map(|it| it.standing.status).collect();
    assert_eq!(statuses, [PlayerStatus::Won, PlayerStatus::Lost]);
}

#[test]
fn a_bad_report_is_refused_by_name_and_plays_nothing() {
    let alone = |act| vec![Timed { wait: 0, act }];
    let repeated = |act: Act, count| vec![Timed { wait: 0, act }; count];
    for (from, ticks, moves, refusal) in [
        (1, 10, Vec::new(), Refusal::OutOfTurn),
        (0, 121, Vec::new(), Refusal::Future),
        (0, u32::MAX, Vec::new(), Refusal::Future),
        (0, 1, vec![Timed { wait: 1, act: Act::Press(0) }], Refusal::Malformed),
        (0, 1, alone(Act::Press(200)), Refusal::Malformed),
        (0, 1, alone(Act::Tune("{".to_owned())), Refusal::Malformed),
        (0, 1, repeated(Act::Press(0), 61), Refusal::TooManyPresses(60)),
        (0, 1, repeated(Act::StopAiming, 301), Refusal::TooManyMoves(300)),
    ] {
        let mut referee = referee(&[0, 0]);
        let heard = referee.hear(IDS[0], Report { from: Tick(from), ticks, moves }, Tick(0));
        assert_eq!(heard, Err(refusal));
        assert_eq!(referee.table().world_of(IDS[0]).tick(), Tick(0));
    }
}
