//! An outside bot as the player's rival.

use std::sync::{Arc, Mutex};

use pentacade_blocks::BlocksAction;
use pentacade_catalog::{Badge, Briefing, DropRate, Guest, Inviter, Post};
use pentacade_core::{Action, Control, Forfeit, InputError, Status, Tick};
use pentacade_front::{Command, Language, Launch, Phase, Words};
use pentacade_store::Best;

use crate::sitting::{MARATHON, Sitting};

/// It keeps the badge of each guest that it starts.
#[derive(Debug, Default)]
struct Host(Mutex<Vec<Badge>>);

/// It drops every piece where it appears, and so soon loses.
struct Hasty;

impl Inviter for Host {
    fn invite(
        &self,
        _: Briefing,
        _: &dyn Post,
        badge: Badge,
    ) -> Result<Box<dyn Guest>, InputError> {
        badge.sign("Hasty");
        self.0.lock().unwrap().push(badge);
        Ok(Box::new(Hasty))
    }

    fn pace(&self) -> DropRate {
        DropRate::new(10.0).unwrap()
    }
}

impl Guest for Hasty {
    fn act(&mut self, _: Tick, _: &dyn Post, controls: &mut Vec<Control<u8>>) {
        let drop = BlocksAction::HardDrop.number();
        controls.extend([Control::Press(drop), Control::Release(drop)]);
    }
}

fn against(host: &Arc<Host>, mode: Option<&str>) -> Result<Sitting, InputError> {
    let (mut sitting, mut launch) = (Sitting::new(), Launch::default());
    (launch.game, launch.mode) = ("blocks".to_owned(), mode.map(String::from));
    sitting.front.launch_against(launch, host.clone()).map(|()| sitting)
}

#[test]
fn it_plays_each_rematch_and_beating_it_is_no_win_against_ours() {
    let host = Arc::new(Host::default());
    let mut sitting = against(&host, None).unwrap();
    let header = sitting.until(Phase::Results).only_stored().header;
    assert_eq!((&*header.mode, &*header.bots[0].name), ("versus", "Hasty"));
    assert_eq!((header.result.status, Best::of(&header)), (Status::Won, None));

    sitting.apply(Command::Retry).start(MARATHON);
    let results: Vec<_> = host.0.lock().unwrap().iter().map(|it| it.result().is_some()).collect();
    assert_eq!(results, [true, false]);
}

#[test]
fn a_forfeit_is_told_once_in_the_players_language() {
    let host = Arc::new(Host::default());
    let mut sitting = against(&host, None).unwrap();
    let (cause, last_lines) = ("it gave no answer in 10 s".to_owned(), vec!["hm".to_owned()]);
    host.0.lock().unwrap()[0].forfeit(Forfeit { cause, last_lines });
    let [notice] = &sitting.wait(100).notices()[..] else { panic!("there was not one notice") };
    let [english, japanese] =
        [Language::English, Language::Japanese].map(|it| notice.text(&Words::new(it)));
    assert_eq!(english, "Hasty has forfeited: it gave no answer in 10 s (last line: hm)");
    assert!(japanese.contains("応答がありません"), "{japanese}");
}

#[test]
fn rules_with_no_rival_are_refused() {
    let refusal = against(&Arc::default(), Some("sprint")).err().unwrap();
    assert_eq!(refusal.cause, "these rules have no seat for a bot");
}
