//! The list of rooms, names and tokens.

use pentacade_net::protocol::ClientMessage;
use pentacade_net::{Identity, Invitation, Plan, Refusal, Request, Sitter, Token, Wish};
use pentacade_server::Naming;

use crate::fixture::Server;
use crate::party::{Party, play_until};
use crate::wire::Wire;

fn browse(server: &Server, token: Option<Token>) -> Wire {
    Wire::open(&server.url).greet(token, Wish::Browse)
}

fn rename(name: &str) -> ClientMessage {
    ClientMessage::Rename(Some(name.to_owned()))
}

#[test]
fn the_list_follows_the_rooms_that_are_open_to_all() {
    let server = Server::start();
    let mut browser = Party::new(&server.url, Identity::default(), Wish::Browse);
    let plan = Plan::of("snake", "duel");
    let _unlisted = Party::host(&server.url, Sitter::Person, plan.clone());
    let mut host = Party::host(&server.url, Sitter::Person, Plan { is_listed: true, ..plan });
    play_until(&mut [&mut browser], |it| {
        !it.client.rooms().is_empty() && it.client.server_time().is_some()
    });
    let listed: Vec<_> = browser.client.rooms().iter().map(|room| room.code).collect();
    assert_eq!(listed, [host.code()]);

    host.client.request(Request::Leave);
    play_until(&mut [&mut browser], |browser| browser.client.rooms().is_empty());
}

#[test]
fn a_player_outlasts_a_restart_and_the_database_never_has_their_token() {
    let server = Server::start();
    let first = browse(&server, Some(Token([7; 16]))).welcome();
    let token = first.token.filter(|token| token.0 != [7; 16]).expect("it is the server's own");
    let server = server.restart(|_| {});
    let again = browse(&server, Some(token)).welcome();
    assert_eq!((again.token, &again.name, again.avatar), (None, &first.name, first.avatar));

    let files = std::fs::read_dir(server.folder.path()).unwrap();
    let stored: Vec<_> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(first.name.as_bytes()) && !holds(&token.0));
}

#[test]
fn names_are_typed_only_while_the_operator_allows_it() {
    let server = Server::with(|options| options.naming = Naming::Typed);
    let mut wire = browse(&server, None);
    let first = wire.welcome();
    wire.say(&rename("\x1b[2J"));
    assert_eq!(wire.refusal(), Refusal::BadName);
    wire.say(&rename(" <b>Ann';  -- "));
    assert_eq!((first.takes_names, wire.welcome().name.as_str()), (true, "<b>Ann'; --"));
    assert_eq!(browse(&server, first.token).welcome().name, "<b>Ann'; --");

    let server = server.restart(|_| {});
    let mut wire = browse(&server, first.token);
    assert_eq!(wire.welcome().name, first.name);
    wire.say(&rename("Ann"));
    assert_eq!(wire.refusal(), Refusal::NoTypedNames);
    wire.say(&ClientMessage::Rename(None));
    let drawn = wire.welcome().name;
    assert_ne!(drawn, first.name);
    assert_eq!(browse(&server, first.token).welcome().name, drawn);
}

#[test]
fn links_have_the_public_url() {
    let public = Invitation::parse("games.example/arcade").unwrap().address;
    let server = Server::with(|options| options.public_url = Some(public));
    let host = Party::host(&server.url, Sitter::Person, Plan::of("snake", "duel"));
    let expected = format!("https://games.example/arcade/{}", host.code().plain());
    assert_eq!(host.client.link(), Some(expected));
}
