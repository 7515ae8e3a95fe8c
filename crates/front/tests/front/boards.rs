//! Ranked runs, boards, quick matches and the profile, on a real server.

use std::fs;
use std::time::Duration;

use pentacade_core::replay::SeedOrigin;
use pentacade_core::{Status, Tick};
use pentacade_front::{
    Command, Language, Notice, Online, OnlineCommand, OnlinePage, Phase, ProfileStep, Ruling,
    Setting, Words,
};
use pentacade_net::protocol::{BoardPage, Unranked};

use crate::online::Party;
use crate::sitting::{MARATHON, Sitting};

impl Sitting {
    fn visit(&self) -> Online<'_> {
        self.front.online().unwrap()
    }

    fn page(&self) -> Option<&BoardPage> {
        self.visit().board()?.page
    }

    fn ruling(&self) -> Option<&Ruling> {
        self.front.play()?.ruling()
    }
}

impl Party {
    fn connected() -> Self {
        let mut party = Self::new();
        party.host.online(OnlineCommand::Go(party.server.url()));
        party.guest.online(OnlineCommand::Go(party.server.url()));
        party.until(|it| it.both(|side| side.visit().profile().is_some()));
        party
    }

    fn in_a_ranked_run() -> Self {
        let mut party = Self::connected();
        party.host.front.wait_for_files();
        let board = party.host.front.board_of(MARATHON).unwrap();
        party.host.online(OnlineCommand::ShowBoard(board)).online(OnlineCommand::PlayRanked);
        party.until(|it| it.host.front.play().is_some_and(|play| play.run().tick() > Tick(5)));
        party
    }

    fn finish_the_run(&mut self) -> &mut Self {
        while self.host.phase() == Phase::Playing {
            let tick = self.host.drop_pieces(1).play().run().tick();
            self.until(|it| {
                it.host.play().run().tick() > tick || it.host.phase() != Phase::Playing
            });
        }
        self.until(|it| !matches!(it.host.ruling(), Some(Ruling::Running | Ruling::Checking)))
    }
}

#[test]
fn a_ranked_run_with_a_pause_and_new_handling_is_placed_saved_watched_and_raced() {
    assert_eq!(Sitting::new().front.board_of(MARATHON), None);
    let (mut party, words) = (Party::in_a_ranked_run(), Words::new(Language::English));
    let handling = Setting::Handling("blocks", toml::from_str("das = 3").unwrap());
    party.host.set_speed(50).apply(Command::Pause).set(handling);
    assert!(party.host.front.pause_allowance(&words).unwrap().ends_with("pauses left: 2"));
    party.host.apply(Command::Resume);
    party.until(|it| it.host.phase() == Phase::Playing).finish_the_run();
    let ruling = party.host.front.verdict().unwrap().ruling().unwrap().text(&words);
    assert_eq!(ruling, "Ranked: #1 today · #1 this week · #1 of all time");
    let saved = party.host.only_stored().header;
    assert_eq!(
        (saved.provenance.seed_origin, saved.provenance.assists),
        (SeedOrigin::Fresh, vec![])
    );

    party.host.apply(Command::Retry);
    party.until(|it| it.host.play().is_ranked());
    assert_ne!(party.host.play().run().seed(), saved.seed);
    assert!(party.host.leave().page().is_some() && party.host.visit().page() == OnlinePage::Boards);

    party.guest.online(OnlineCommand::Show(OnlinePage::Boards));
    let row = party.until(|it| it.guest.page().is_some()).guest.page().unwrap().top[0].clone();
    assert_eq!((row.score, row.is_own), (saved.result.score, false));
    let link = party.guest.visit().board().unwrap().link(&row).unwrap();
    party.guest.online(OnlineCommand::Go(link));
    party.until(|it| it.guest.front.viewer().is_some());
    assert_eq!(party.guest.front.viewer().unwrap().header().result, saved.result);
    party.guest.apply(Command::CloseViewer).online(OnlineCommand::RaceRun(row.run));
    let race = party.until(|it| it.guest.front.play().is_some()).guest.play();
    assert!(race.rival().is_some() && race.run().seed() == saved.seed && race.ruling().is_none());
}

#[test]
fn retrying_in_the_middle_of_a_run_gives_one_that_counts() {
    let mut party = Party::in_a_ranked_run();
    let seed = party.host.play().run().seed();
    party.host.apply(Command::Retry);
    // The old run plays on while the deal is on its way.
    assert!(party.host.ruling().is_none());
    party.until(|it| it.host.play().run().seed() != seed && it.host.phase() == Phase::Playing);
    assert!(matches!(party.finish_the_run().host.ruling(), Some(Ruling::Placed(_))));
}

#[test]
fn x_ray_is_not_offered_in_a_ranked_run() {
    let mut party = Party::in_a_ranked_run();
    party.host.apply(Command::Pause).xray(pentacade_front::XrayCommand::Open);
    assert!(party.host.front.xray().is_none() && party.host.play().is_ranked());
}

#[test]
fn losing_the_server_costs_only_the_ranking() {
    let Party { mut host, server, .. } = Party::in_a_ranked_run();
    drop(server);
    while host.play().is_ranked() {
        std::thread::sleep(Duration::from_millis(5));
        host.frame(Duration::from_millis(5));
    }
    assert_eq!(host.said(), ["This run goes on as a local one: the connection was lost"]);
    assert_eq!(host.top_out().only_stored().header.result.status, Status::Lost);
}

#[test]
fn a_run_that_is_watched_or_rewound_is_no_longer_ranked() {
    let mut party = Party::in_a_ranked_run();
    party.host.apply(Command::WatchPlay);
    assert_eq!(party.host.notices(), [Notice::Unranked(Unranked::Watched)]);

    let mut party = Party::in_a_ranked_run();
    party.host.apply(Command::Rewind);
    party
        .until(|it| it.host.ruling().is_none() && it.host.phase() == Phase::Playing)
        .finish_the_run();
    party.guest.online(OnlineCommand::Show(OnlinePage::Boards));
    assert_eq!(party.until(|it| it.guest.page().is_some()).guest.page().unwrap().players, 0);
}

#[test]
fn practice_gives_way_to_a_quick_match_which_changes_the_profile() {
    let mut party = Party::connected();
    party.host.online(OnlineCommand::Search("blocks")).online(OnlineCommand::Practise);
    assert!(party.host.front.play().is_some());
    party.guest.online(OnlineCommand::Search("blocks"));
    party.until(|it| it.both(|side| side.front.bout().is_some() && side.front.play().is_none()));
    party.guest.online(OnlineCommand::Back);
    party.until(|it| it.host.front.phase() == Some(Phase::Results));
    assert_eq!(party.host.said(), ["Your rating is now 1,662 (+162)"]);
    party.host.online(OnlineCommand::Back);
    party.until(|it| it.host.visit().rating("blocks") == Some(1662));
    assert_eq!(party.host.visit().rating_history("blocks"), [1500, 1662]);
}

#[test]
fn after_twenty_seconds_a_bot_is_offered_and_is_not_rated() {
    let mut party = Party::connected();
    party.host.online(OnlineCommand::Search("snake"));
    for seconds in 0..20 {
        assert!(seconds > 17 || !party.host.visit().search().unwrap().offers_a_bot);
        party.host.frame(Duration::from_secs(1));
    }
    assert!(party.host.visit().search().unwrap().offers_a_bot);
    party.host.online(OnlineCommand::PlayBot);
    let room = party.until(|it| it.host.front.bout().is_some()).host.room().unwrap();
    assert!(room.members[1].is_bot() && !room.is_rated && room.plan.game == "snake");
}

#[test]
fn a_player_is_moved_exported_and_deleted_only_after_being_asked() {
    let mut party = Party::connected();
    party.host.online(OnlineCommand::Show(OnlinePage::Profile)).online(OnlineCommand::Delete);
    party.host.online(OnlineCommand::Export).online(OnlineCommand::MoveCode);
    let step =
        party.until(|it| it.host.visit().profile_step().is_some()).host.visit().profile_step();
    let Some(ProfileStep::Moving(code)) = step else { panic!() };
    let [Notice::Exported(path)] = &party.host.notices()[..] else { panic!() };
    let name = party.host.visit().welcome().unwrap().name.clone();
    assert!(fs::read_to_string(path).unwrap().contains(&name));

    party.guest.online(OnlineCommand::Claim("no code".into()));
    assert_eq!(party.guest.said(), ["that code is wrong, used or too old"]);
    party.guest.online(OnlineCommand::Claim(format!(" {} ", code.to_string().to_lowercase())));
    party.until(|it| it.guest.visit().welcome().unwrap().name == name);

    party.host.online(OnlineCommand::AskToDelete).online(OnlineCommand::Delete);
    party.until(|it| it.host.visit().client().is_none()).host.front.wait_for_files();
    assert_eq!(party.host.notices(), [Notice::PlayerDeleted]);
    assert_eq!(party.host.store().load_servers().unwrap().token(&party.server.url()), None);
}
