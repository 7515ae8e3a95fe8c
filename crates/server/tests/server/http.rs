//! The routes that are not sockets.

use std::fs;

use pentacade_net::protocol::VERSION;
use pentacade_net::{Plan, Request, Role, Sitter};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::fixture::Server;
use crate::party::{Party, play_until};
use crate::runner::Runner;

#[test]
fn it_serves_all_but_the_page_without_a_site() {
    let server = Server::start();
    let json = |path| serde_json::from_str::<Value>(server.get(path).body()).unwrap();
    assert_eq!(json("/api/server"), json!({ "name": "pentacade-server", "protocol": VERSION }));
    assert_eq!(server.get("/healthz").body(), "ok\n");
    let page = server.get("/");
    assert!(page.status() == 404 && page.body().contains("no page"));
    let run = Runner::new(&server.url).play("marathon").0.run.unwrap();
    let host = Party::host(&server.url, Sitter::Person, Plan::of("blocks", "versus"));
    for path in json("/api/openapi.json")["paths"].as_object().unwrap().keys() {
        let path = path.replace("{code}", &host.code().plain()).replace("{run}", &run.to_string());
        let path = path.replace("{game}/{mode}", "snake/daily");
        assert_ne!(server.get_bytes(&path).status(), 404, "{path}");
    }
}

#[test]
fn a_link_leads_to_the_page_however_its_code_is_written() {
    let server = Server::start();
    for (path, page) in [
        ("/KQ7M3XPD", "./?room=KQ7M3XPD"),
        ("/kq7m-3xpd", "./?room=KQ7M3XPD"),
        ("/kq7m%203xpd/", "../?room=KQ7M3XPD"),
    ] {
        let response = server.get(path);
        assert_eq!(response.status(), 303);
        assert_eq!(response.headers()["location"], page);
    }
}

#[test]
fn whoever_has_a_rooms_code_can_read_its_players_in_their_own_language() {
    let server = Server::start();
    let mut host = Party::host(&server.url, Sitter::Person, Plan::of("snake", "party"));
    let _watcher = Party::join(&server.url, Sitter::Person, host.code(), Role::Watcher);
    host.client.request(Request::AddBot);
    play_until(&mut [&mut host], |host| host.client.room().unwrap().members.len() == 3);
    let read = |query| {
        let path = format!("/api/rooms/{}{query}", host.code().to_string().to_lowercase());
        serde_json::from_str::<Value>(server.get(&path).body()).unwrap()
    };

    let (room, own) = (read(""), &host.client.own().unwrap().profile);
    assert_eq!(room["title"], format!("{}’s room", own.name));
    assert_eq!([&room["plan"], &room["game"]], ["Snake · Party", "snake"]);
    let [person, bot] = &room["players"].as_array().unwrap()[..] else { panic!("{room}") };
    assert_eq!(*person, json!({ "name": own.name, "avatar": own.avatar, "is_bot": false }));
    assert_eq!(bot["is_bot"], true);

    let room = read("?lang=ja-JP");
    let name = room["players"][0]["name"].as_str().unwrap();
    assert!(!name.is_ascii(), "{name}");
    assert_eq!(room["title"], format!("{name}のルーム"));
}

#[test]
fn looking_rooms_up_counts_as_guessing_their_codes() {
    let server = Server::with(|options| options.limits.wrong_codes = 2);
    let host = Party::host(&server.url, Sitter::Person, Plan::of("blocks", "versus"));
    let right = host.code().plain();
    let statuses = [&right, "KQ7M3XPD", "no-code", "KQ7M3XPD", &right]
        .map(|code| server.get(&format!("/api/rooms/{code}")).status().as_u16());
    assert_eq!(statuses, [200, 404, 404, 429, 429]);
}

#[test]
fn it_serves_the_site_and_nothing_beside_it() {
    let folder = TempDir::new().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("app-01")).unwrap();
    for path in ["site/index.html", "site/app-01/start.js", "beside.txt"] {
        fs::write(folder.path().join(path), path).unwrap();
    }
    let server = Server::with(|options| options.site = Some(site));

    let page = server.get("/?room=KQ7M3XPD");
    assert_eq!(page.body(), "site/index.html");
    assert_eq!(page.headers()["cache-control"], "no-cache");
    let script = server.get("/app-01/start.js");
    assert_eq!(script.headers()["content-type"], "text/javascript");
    assert!(script.headers()["cache-control"].to_str().unwrap().contains("immutable"));
    for path in ["/app-02/start.js", "/../beside.txt", "/%2e%2e/beside.txt"] {
        let missing = server.get(path);
        assert!(
            missing.status() == 404 && missing.headers()["cache-control"] == "no-cache",
            "{path}"
        );
    }
}

#[test]
fn a_folder_is_served_to_this_machine_with_nothing_above_it() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("site")).unwrap();
    fs::write(home.path().join("site/find.html"), "found").unwrap();
    fs::write(home.path().join("private"), "private").unwrap();
    let address = pentacade_server::serve_folder(&home.path().join("site")).unwrap();
    let get = |path| crate::fixture::get(&format!("http://{address}"), path);
    assert!(address.ip().is_loopback());
    assert_eq!(get("/find.html?source=a::b").body(), "found");
    assert_eq!(get("/%2e%2e/private").status(), 404);
}
