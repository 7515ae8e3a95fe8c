//! Quick matches.

use pentacade_core::{PlayerStatus, Seat};
use pentacade_net::protocol::{Answer, Ask};
use pentacade_net::{Identity, News, Refusal, Request, Role, RoomCode, Sitter, Wish};

use crate::fixture::{Server, wait_until};
use crate::party::{Party, play_out, play_until};
use crate::runner::Runner;
use crate::wire::as_player;

impl Party {
    pub(crate) fn queue(url: &str) -> Self {
        let mut party = Self::new(url, Identity::default(), Wish::Browse);
        party.client.ask(Ask::Queue(Some("blocks".into())));
        party
    }

    fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.news.iter().filter_map(|it| if let News::Answer(it) = it { Some(it) } else { None })
    }

    fn paired(&self) -> Option<RoomCode> {
        self.answers().find_map(|it| if let Answer::Paired(code) = it { Some(*code) } else { None })
    }

    pub(crate) fn rated(&self) -> Option<(i32, i32)> {
        self.answers()
            .find_map(|it| if let Answer::Rated(a, b) = *it { Some((a, b)) } else { None })
    }
}

/// Two who are queueing come by `url` to their room, whose match starts by itself.
pub(crate) fn meet(url: &str, [mut first, mut second]: [Party; 2]) -> [Party; 2] {
    play_until(&mut [&mut first, &mut second], |party| party.paired().is_some());
    let [mut first, mut second] = [first, second].map(|queued| {
        let mut party = Party::new(url, queued.identity(), as_player(queued.paired().unwrap()));
        party.news.extend(queued.news);
        party
    });
    play_until(&mut [&mut first, &mut second], |party| party.client.game().is_some());
    [first, second]
}

#[test]
fn two_who_wait_are_paired_and_rated_and_a_third_can_only_watch() {
    let server = Server::start();
    let [mut loser, mut winner] = meet(&server.url, [(); 2].map(|()| Party::queue(&server.url)));
    let third = Party::join(&server.url, Sitter::Person, loser.code(), Role::Player);
    assert!(third.client.room().unwrap().is_rated && !third.client.own().unwrap().plays());
    play_out(&mut [&mut loser, &mut winner]);
    play_until(&mut [&mut loser, &mut winner], |party| party.rated().is_some());
    assert_eq!([loser.rated(), winner.rated()], [Some((1338, -162)), Some((1662, 162))]);

    let wire = crate::wire::Wire::open(&server.url);
    let mut again = Runner::arrive(wire, winner.identity().token, Seat::Person).unwrap();
    let Ok(Answer::Profile(profile)) = again.ask(Ask::Profile) else { panic!() };
    let rival = profile.matches[0].rival.as_ref().map(|rival| &rival.0);
    assert_eq!(rival, Some(&loser.client.welcome().unwrap().name));
    assert_eq!((profile.matches[0].status, profile.ratings[0].rating), (PlayerStatus::Won, 1662));
}

#[test]
fn leaving_a_rated_match_loses_it() {
    let server = Server::start();
    let [mut leaver, mut other] = meet(&server.url, [(); 2].map(|()| Party::queue(&server.url)));
    leaver.client.request(Request::Leave);
    play_until(&mut [&mut other], |party| party.rated().is_some());
    assert_eq!(other.rated(), Some((1662, 162)));
}

#[test]
fn one_who_stops_waiting_or_goes_is_not_paired() {
    let server = Server::start();
    for stop in [
        |party: &mut Party| party.client.ask(Ask::Queue(None)),
        |party: &mut Party| {
            *party =
                Party::new(&party.client.address().to_string(), Identity::default(), Wish::Browse);
        },
    ] {
        let mut party = Party::queue(&server.url);
        wait_until(|| server.metric("queued") == 1);
        stop(&mut party);
        wait_until(|| server.metric("queued") == 0);
    }
    meet(&server.url, [(); 2].map(|()| Party::queue(&server.url)));
    let refusal = Runner::new(&server.url).ask(Ask::Queue(Some("sword".into())));
    assert_eq!(refusal, Err(Refusal::BadPlan("this game has no quick match".into())));
}
