//! Two nodes on one PostgreSQL, behind the nginx that `deploy/nginx.conf` sets up.

use std::fs;
use std::net::TcpStream;
use std::process::{Child, Command};

use pentacade_net::protocol::Who;
use pentacade_net::{Identity, News, Plan, Sitter, Wish};
use tempfile::TempDir;

use crate::fixture::{get, wait_until};
use crate::party::{Party, duel, play_out, play_until};
use crate::postgres::{Postgres, free_port};
use crate::process::Program;
use crate::quick::meet;
use crate::runner::Runner;

struct Nginx {
    child: Child,
    url: String,
    _folder: TempDir,
}

impl Nginx {
    /// With no certificate, it speaks plain HTTP.
    fn before(nodes: &[Program; 2]) -> Self {
        let (folder, address) = (TempDir::new().unwrap(), format!("127.0.0.1:{}", free_port()));
        let site = include_str!("../../../../deploy/nginx.conf").lines();
        let site = site.filter(|line| !line.contains("ssl_")).collect::<Vec<_>>().join("\n");
        let site = site
            .replace("443 ssl", &address)
            .replace("server 127.0.0.1:7480", &nodes[0].url.replace("http://", "server  "))
            .replace("server 127.0.0.1:7481", &nodes[1].url.replace("http://", "server  "));
        let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let scratch = kinds.map(|kind| format!("{kind}_temp_path {kind};")).concat();
        let alone = "daemon off; master_process off; pid pid; events {}";
        fs::write(folder.path().join("conf"), format!("{alone} http {{ {scratch}\n{site}\n}}"))
            .unwrap();
        let mut nginx = Command::new("/usr/sbin/nginx");
        let child = nginx.args(["-c", "conf", "-e", "log", "-p"]).arg(folder.path()).spawn();
        let child = child.expect("`scripts/packages test` installs nginx");
        wait_until(|| TcpStream::connect(&address).is_ok());
        Self { child, url: format!("http://{address}"), _folder: folder }
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn nodes(postgres: &Postgres) -> [Program; 2] {
    let url = postgres.url();
    ["A", "c"].map(|letter| Program::start(|it| it.args(["--database", &url, "--node", letter])))
}

#[test]
fn nodes_share_players_boards_rooms_and_the_queue_and_one_outlives_the_other() {
    let postgres = Postgres::new();
    let nodes = nodes(&postgres);
    let proxy = Nginx::before(&nodes);
    assert_eq!(get(&proxy.url, "/metrics").status(), 404);

    let run = Runner::new(&nodes[0].url).play("marathon").0.run;
    assert_eq!(Some(Runner::new(&nodes[1].url).board(Who::People).unwrap().top[0].run), run);

    let listed = Plan { is_listed: true, ..Plan::of("snake", "duel") };
    let mut host = Party::host(&nodes[1].url, Sitter::Person, listed);
    let mut browser = Party::new(&nodes[0].url, Identity::default(), Wish::Browse);
    let code = host.code();
    play_until(&mut [&mut host, &mut browser], |party| {
        party.client.room().is_some() || party.client.rooms().iter().any(|room| room.code == code)
    });
    assert!(code.plain().starts_with('C'));

    let queued = [&nodes[0], &nodes[1]].map(|node| Party::queue(&node.url));
    let [mut first, mut second] = meet(&proxy.url, queued);
    let both = &mut [&mut first, &mut second];
    play_until(both, |party| party.has_played(1));
    let [a, c] = nodes;
    let (_own, other) = if both[0].code().plain().starts_with('A') { (a, c) } else { (c, a) };
    drop(other);
    play_until(both, |party| party.has_played(3));
    play_out(both);
    play_until(both, |party| party.rated().is_some());
    assert!(both.iter().all(|party| !party.news.contains(&News::Reconnecting)));
    for _ in 0..4 {
        assert_eq!(Runner::new(&proxy.url).board(Who::People).unwrap().players, 1);
    }
}

#[test]
fn a_node_that_is_stopping_passes_its_lobby_to_the_other() {
    let postgres = Postgres::new();
    let nodes = nodes(&postgres);
    let proxy = Nginx::before(&nodes);
    // The match keeps it running.
    let _playing = duel(&nodes[0].url, &nodes[0].url);
    let mut lobby = [(); 2].map(|()| Party::new(&proxy.url, Identity::default(), Wish::Browse));
    nodes[0].terminate();
    wait_until(|| {
        lobby.iter_mut().for_each(Party::advance);
        lobby.iter().any(|party| party.news.contains(&News::Reconnected))
    });
    for _ in 0..4 {
        Runner::new(&proxy.url).play("marathon");
    }
}
