//! Battles at one machine, and the replays of matches.

use pentacade_blocks::{Blocks, BlocksAction};
use pentacade_core::replay::Assist;
use pentacade_core::{Action, Control, EntrantId, MatchKind, Player, Seat, Tick};
use pentacade_front::XrayCommand;
use pentacade_front::{
    Card, Command, Language, Lineup, MatchCommand, Phase, Record, Slot, Transport, Words, describe,
};
use pentacade_net::Targeting;

use crate::sitting::Sitting;

const VERSUS: Card = Card { game: "blocks", slot: Slot::Mode("versus") };

impl Sitting {
    fn lineup(&self, game: &str) -> Option<Lineup> {
        Lineup::of(self.front.catalog().find(game).unwrap())
    }

    fn battle(&mut self, people: usize, bots: usize) -> &mut Self {
        let lineup = self.lineup("blocks").unwrap().with_people(people).with_bots(bots);
        self.apply(Command::Match(MatchCommand::Start(lineup))).wait(3100)
    }

    pub(crate) fn drop_for(&mut self, player: Player) -> &mut Self {
        let (hands, drop) = (self.front.steered().unwrap(), BlocksAction::HardDrop.number());
        hands.send(player, Control::Press(drop));
        hands.send(player, Control::Release(drop));
        self
    }

    fn lose_the_battle(&mut self) -> &mut Self {
        while self.front.steered().is_some() {
            self.drop_for(Player::ONE).wait(200);
        }
        self.wait(2000)
    }

    pub(crate) fn pieces_of(&self, id: u8) -> u64 {
        let world = self.front.bout().unwrap().sight(EntrantId(id)).run;
        world.game::<Blocks>().unwrap().wells()[0].tally().pieces
    }
}

#[test]
fn a_lineup_is_always_one_that_can_be_played() {
    let sitting = Sitting::new();
    assert_eq!(sitting.lineup("sword"), None);
    let usual = sitting.lineup("blocks").unwrap();
    let counts = |lineup: Lineup| (lineup.people(), lineup.bots());
    assert_eq!(counts(usual.with_bots(0)), (1, 1));
    assert_eq!(counts(usual.with_people(2).with_bots(0).with_people(0)), (1, 1));
    assert_eq!(counts(usual.with_bots(99).with_people(9)), (4, 28));
}

#[test]
fn each_person_at_one_machine_has_their_own_board_and_target() {
    let mut sitting = Sitting::new();
    sitting.battle(3, 1).drop_for(Player(2)).wait(200).drop_for(Player(2)).drop_for(Player::ONE);
    sitting.apply(Command::Match(MatchCommand::NextTargeting(Player::TWO))).wait(200);
    assert_eq!([0, 1, 2].map(|id| sitting.pieces_of(id)), [1, 0, 2]);
    let table = sitting.front.bout().unwrap().table();
    let aims = [0, 1].map(|id| table.tally(EntrantId(id)).targeting);
    assert_eq!(aims, [Targeting::Random, Targeting::Attackers]);
}

#[test]
fn a_battle_here_stands_still_while_it_is_paused() {
    let mut sitting = Sitting::new();
    let tick = |sitting: &Sitting| sitting.front.main_sight().unwrap().tick();
    let before = tick(sitting.battle(1, 2).apply(Command::Pause));
    assert_eq!(tick(sitting.wait(2000)), before);
    assert_eq!(sitting.apply(Command::Resume).front.phase(), Some(Phase::Countdown));
    assert!(tick(sitting.wait(1500)) > before);
}

#[test]
fn x_ray_is_for_the_replay_of_a_match_and_not_for_the_match() {
    let mut sitting = Sitting::new();
    sitting.apply(Command::Select(VERSUS)).battle(1, 1).apply(Command::Pause);
    assert!(sitting.xray(XrayCommand::Open).front.xray().is_none());
    sitting.apply(Command::Resume).wait(1000).lose_the_battle().apply(Command::WatchPlay);
    assert!(sitting.xray(XrayCommand::Open).front.xray().is_some());
}

#[test]
fn a_match_is_saved_once_and_is_neither_a_best_nor_a_run_to_continue() {
    let mut sitting = Sitting::new();
    assert_eq!(sitting.battle(1, 2).lose_the_battle().front.phase(), Some(Phase::Results));
    let run = sitting.leave().restart().only_stored();
    let (title, facts) = describe(&run, "today".to_owned(), &Words::new(Language::English));
    assert_eq!(facts[2..], ["Battle", "3rd of 3"], "{title}");
    assert_eq!(run.header.contest.unwrap().kind, MatchKind::Battle);
    assert_eq!(sitting.front.record(VERSUS), Record::NotPlayed);

    sitting.battle(1, 2).wait(1000).leave();
    assert_eq!(sitting.stored().len(), 2);
    assert_eq!(sitting.front.saved(VERSUS), None);
}

#[test]
fn a_match_is_watched_from_any_seat_and_taken_over_against_bots() {
    let mut sitting = Sitting::new();
    sitting.battle(1, 2).wait(4000).lose_the_battle().apply(Command::WatchPlay).settle();
    sitting.apply(Command::Transport(Transport::Seek(Tick(900))));
    sitting.apply(Command::Match(MatchCommand::MoveFocus(-1))).settle();
    let viewer = sitting.front.viewer().unwrap();
    assert_eq!((viewer.contest().unwrap().own, viewer.run().tick()), (EntrantId(2), Tick(900)));
    assert!(sitting.front.library().has(&viewer.header()));
    let pieces = viewer.run().game::<Blocks>().unwrap().wells()[0].tally().pieces;
    assert!(pieces > 0, "the bot had played by then, and the person had not");

    sitting.apply(Command::TakeOver).wait(3100).drop_for(Player::ONE).wait(100);
    assert_eq!(sitting.pieces_of(2), pieces + 1);
    let seats = sitting.front.bout().unwrap().table().entrants().iter().map(|it| it.seat);
    assert_eq!(seats.collect::<Vec<_>>(), [Seat::Bot, Seat::Bot, Seat::Person]);
    let assists =
        sitting.leave().stored().into_iter().flat_map(|run| run.header.provenance.assists);
    assert_eq!(assists.collect::<Vec<_>>(), [Assist::TakeOver]);
}

#[test]
fn names_and_places_are_in_the_players_language_and_typed_names_stay_text() {
    let mut words = Words::new(Language::English);
    words.add(pentacade_front::messages::FRUIT);
    let places = [1, 2, 3, 4, 11, 12, 13, 21, 22, 32].map(|place| words.place(place));
    assert_eq!(places.join(" "), "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 32nd");
    words.speak(Language::Japanese);
    assert_eq!(words.name("Lucky Pear 2"), "ラッキーナシ 2");
    assert_eq!(words.name("Lucky Luke"), "Lucky Luke");
    for name in ["\u{1b}[2J", "Lucky Pear \u{1b}[2J"] {
        assert!(!words.name(name).contains('\u{1b}'));
    }
    for number in 0..264 {
        let name = words.name(&pentacade_net::names::generated(number).0);
        assert!(!name.contains(|it: char| it.is_ascii()), "{name}");
    }
}
