//! Each of these runs on SQLite and, on Linux, on PostgreSQL.

#[cfg(target_os = "linux")]
#[path = "../../tests/server/postgres.rs"]
mod postgres;

use std::cmp::Ordering;

use pentacade_core::replay::UnixTime;
use pentacade_core::{Digest, Outcome, PlayerStatus, Ranking, Status, Tick};
use pentacade_net::protocol::{BoardName, BoardRow, DAILY, Period, Placed, Who};
use pentacade_net::{PlayerId, Refusal, RoomCode, Token};
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::*;

/// A Wednesday, at noon.
const NOW: UnixTime = UnixTime(1_798_632_000);

macro_rules! on_each_database {
    ($($test:ident),* $(,)?) => {
        mod on_sqlite {$(
            #[tokio::test]
            async fn $test() {
                let folder = tempfile::TempDir::new().unwrap();
                super::$test(&super::sqlite(&folder).await).await;
            }
        )*}

        #[cfg(target_os = "linux")]
        mod on_postgres {$(
            #[tokio::test]
            async fn $test() {
                let server = super::postgres::Postgres::new();
                let url = server.url().parse().unwrap();
                super::$test(&super::Database::open(url, crate::Naming::Typed).await.unwrap()).await;
            }
        )*}
    };
}

on_each_database! {
    boards_agree_with_sorting_every_run,
    a_run_is_on_the_boards_of_its_day_and_week_and_then_expires,
    the_daily_run_has_one_attempt_and_is_sealed_until_then,
    a_code_moves_a_player_once,
    ratings_follow_matches_of_which_the_latest_are_kept,
    nothing_is_left_of_a_player_who_is_removed,
    nodes_share_the_queue,
    a_copy_has_the_same_boards_and_players,
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_node_that_freezes_in_its_turn_loses_it() {
    let server = postgres::Postgres::new();
    let node = async || Database::open(server.url().parse().unwrap(), Naming::Typed).await.unwrap();
    let (frozen, other) = (node().await, node().await);
    let turn = frozen.take_turn().await.unwrap();
    // The first try may itself run out of time.
    let first = other.add_player(device(1), NOW).await;
    assert!(first.is_ok() || other.add_player(device(1), NOW).await.is_ok());
    assert!(turn.commit().await.is_err());
}

async fn sqlite(folder: &TempDir) -> Database {
    let url = DatabaseUrl::Sqlite(folder.path().join("a b?c%.sqlite"));
    Database::open(url, Naming::Typed).await.unwrap()
}

fn later(days: i64) -> UnixTime {
    UnixTime(NOW.0 + days * SECONDS_A_DAY)
}

fn device(number: u8) -> Device {
    Device::of(Token([number; 16]))
}

fn board(period: Period) -> BoardName {
    BoardName { game: "blocks".into(), mode: "marathon".into(), period, who: Who::People }
}

fn run(player: PlayerNumber, score: u64) -> Judged {
    Judged {
        player,
        game: "blocks".into(),
        mode: "marathon".into(),
        who: Who::People,
        ranking: Ranking::HighScore,
        outcome: Outcome { tick: Tick(60), status: Status::Lost, score, hash: Digest(0) },
        dealt: NOW,
        replay: score.to_le_bytes().into(),
    }
}

impl Database {
    async fn player(&self, number: u8) -> PlayerNumber {
        self.add_player(device(number), NOW).await.unwrap()
    }

    async fn place(&self, run: Judged) -> Placed {
        self.record(&run).await.unwrap().unwrap()
    }

    async fn scores(&self, period: Period, now: UnixTime) -> Vec<u64> {
        let page = self.page(board(period), None, now).await.unwrap();
        assert_eq!(page.players as usize, page.top.len());
        page.top.iter().map(|row| row.score).collect()
    }

    async fn count(&self, table: &str) -> i64 {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        count.fetch_one(&self.pool).await.unwrap()
    }
}

async fn boards_agree_with_sorting_every_run(database: &Database) {
    let (mut random, mut bests) = (rand::rngs::StdRng::seed_from_u64(17), Vec::new());
    for number in 0..40 {
        bests.push((database.player(number).await, None));
    }
    for _ in 0..120 {
        let index = random.random_range(0..bests.len());
        // Many are level, and they lie on both sides of buckets' edges of every size.
        let score = (1 << (8 * random.random_range(0..5))) + random.random_range(0..3) - 1;
        let placed = database.place(run(bests[index].0, score)).await;
        assert_eq!(placed.run.is_some(), bests[index].1.is_none_or(|(best, _)| score > best));
        bests[index].1 = placed.run.map(|run| (score, run.0)).or(bests[index].1);
        let better = bests.iter().filter(|it| it.1.map(|it| it.0) > bests[index].1.map(|it| it.0));
        assert_eq!(placed.places[2].rank as usize, better.count() + 1);
    }
    let mut sorted: Vec<_> = bests.iter().filter_map(|it| Some((it.0, it.1?))).collect();
    sorted.sort_by_key(|&(_, (score, run))| (u64::MAX - score, run));
    let rank = |score| sorted.iter().filter(|it| it.1.0 > score).count() as u32 + 1;
    let expected: Vec<_> =
        sorted.iter().map(|&(_, (score, run))| (rank(score), score, run)).collect();
    let seen = |row: &BoardRow| (row.rank, row.score, row.run.0);

    let (name, mut paged) = (board(Period::All), Vec::<BoardRow>::new());
    while paged.len() < expected.len() {
        let after = paged.last().map(|row| row.run);
        paged.extend(database.board_rows(&name, after, 7, NOW).await.unwrap().unwrap());
    }
    assert_eq!(paged.iter().map(seen).collect::<Vec<_>>(), expected);
    for (index, (player, _)) in sorted.iter().enumerate() {
        let page = database.page(name.clone(), Some(*player), NOW).await.unwrap();
        let is_shown = |other: usize| other < 20 || other.abs_diff(index) <= 1;
        let shown = (0..expected.len()).filter(|&other| is_shown(other)).map(|it| expected[it]);
        assert_eq!(page.rows().map(seen).collect::<Vec<_>>(), shown.collect::<Vec<_>>());
        assert_eq!(
            (page.own().map(seen), page.players as usize),
            (Some(expected[index]), expected.len())
        );
    }
}

async fn a_run_is_on_the_boards_of_its_day_and_week_and_then_expires(database: &Database) {
    let player = database.player(1).await;
    let first = database.place(run(player, 500)).await.run.unwrap();
    let thursday = database.place(Judged { dealt: later(1), ..run(player, 300) }).await;
    assert_eq!(
        thursday.places.iter().map(|it| it.is_best).collect::<Vec<_>>(),
        [true, false, false]
    );
    database.place(Judged { who: Who::Bots, ..run(player, 9000) }).await;
    assert_eq!(database.scores(Period::Day, later(1)).await, [300]);
    assert_eq!(database.scores(Period::Week, later(4)).await, [500]);
    assert!(database.scores(Period::Week, later(5)).await.is_empty());

    database.tidy(later(40), 730).await.unwrap();
    assert_eq!((database.count("runs").await, database.count("bests").await), (2, 2));
    assert_eq!(database.count("tallies").await, 12);
    database.place(Judged { dealt: later(40), ..run(player, 600) }).await;
    for (days, file) in [(69, Ok(500_u64.to_le_bytes().into())), (71, Err(Refusal::NoSuchRun))] {
        database.tidy(later(days), 730).await.unwrap();
        assert_eq!(database.replay(first, None, NOW).await.unwrap(), file);
    }
    let found = database.find_player(device(1)).await.unwrap().unwrap();
    database.note_seen(&found, later(100)).await.unwrap();
    for (days, scores) in [(800, &[600][..]), (900, &[])] {
        database.tidy(later(days), 730).await.unwrap();
        assert_eq!(database.scores(Period::All, later(days)).await, scores);
    }
}

async fn the_daily_run_has_one_attempt_and_is_sealed_until_then(database: &Database) {
    let [first, second, bot] =
        [database.player(1).await, database.player(2).await, database.player(3).await];
    let attempt =
        async |player, who, now| database.attempt_daily(player, "blocks", who, now).await.unwrap();
    let seed = attempt(first, Who::People, NOW).await.unwrap();
    assert_eq!(attempt(first, Who::People, NOW).await, None);
    assert_eq!(attempt(first, Who::Bots, NOW).await, None);
    assert_ne!(attempt(bot, Who::Bots, NOW).await.unwrap(), seed);

    let number = database.place(Judged { mode: DAILY.into(), ..run(first, 7) }).await.run.unwrap();
    let open = async |asker, now| database.replay(number, asker, now).await.unwrap().map(drop);
    for asker in [None, Some(second), Some(bot)] {
        assert_eq!(open(asker, NOW).await, Err(Refusal::Sealed));
        assert_eq!(open(asker, later(1)).await, Ok(()));
    }
    assert_eq!(attempt(second, Who::People, NOW).await, Some(seed));
    assert_eq!(open(Some(second), NOW).await, Err(Refusal::Sealed));
    for player in [second, bot] {
        database.end_daily(player, "blocks", NOW).await.unwrap();
    }
    assert_eq!(
        [open(Some(second), NOW).await, open(Some(bot), NOW).await],
        [Ok(()), Err(Refusal::Sealed)]
    );
    assert_ne!(attempt(first, Who::People, later(1)).await.unwrap(), seed);
}

async fn a_code_moves_a_player_once(database: &Database) {
    let (player, other) = (database.player(0).await, database.player(1).await);
    let owner =
        async |number| database.find_player(device(number)).await.unwrap().map(|it| it.number);
    let code = database.make_move_code(player, NOW).await.unwrap();
    assert!(!database.claim(device(1), code, UnixTime(NOW.0 + 601)).await.unwrap());
    assert_eq!(owner(1).await, Some(other));
    assert!(database.claim(device(1), code, NOW).await.unwrap());
    assert!(!database.claim(device(2), code, NOW).await.unwrap());
    assert_eq!(
        [owner(0).await, owner(1).await, owner(2).await],
        [Some(player), Some(player), None]
    );

    for number in 2..17 {
        let code = database.make_move_code(player, NOW).await.unwrap();
        assert!(database.claim(device(number), code, NOW).await.unwrap());
    }
    assert_eq!([owner(0).await, owner(1).await], [None, Some(player)]);
}

async fn ratings_follow_matches_of_which_the_latest_are_kept(database: &Database) {
    let pair = [database.player(1).await, database.player(2).await];
    // Glicko-2's own figures for two newcomers.
    let first = database.rate("blocks", pair, Ordering::Greater, NOW).await.unwrap();
    assert_eq!(first, [(1662, 162), (1338, -162)]);
    for _ in 0..50 {
        database.rate("blocks", pair, Ordering::Equal, NOW).await.unwrap();
    }
    let [(rating, change), _] = database.rate("snake", pair, Ordering::Less, NOW).await.unwrap();
    database.remove_player(pair[1]).await.unwrap();

    let profile = database.profile(pair[0]).await.unwrap();
    let counts: Vec<_> = profile.ratings.iter().map(|it| (it.game.as_str(), it.matches)).collect();
    assert_eq!((counts, profile.matches.len()), (vec![("blocks", 51), ("snake", 1)], 51));
    let latest = &profile.matches[0];
    assert_eq!((latest.status, latest.rating, latest.change), (PlayerStatus::Lost, rating, change));
    assert_eq!((&latest.rival, profile.matches[50].status), (&None, PlayerStatus::Drawn));
}

async fn nothing_is_left_of_a_player_who_is_removed(database: &Database) {
    let pair @ [player, other] = [database.player(1).await, database.player(2).await];
    let found = database.find_player(device(1)).await.unwrap().unwrap();
    database.rename(&found, Some("'; 100% 名".into())).await.unwrap();
    database.place(run(player, 5)).await;
    let others = database.place(run(other, 9)).await.run.unwrap();
    database.attempt_daily(player, "snake", Who::People, NOW).await.unwrap();
    database.make_move_code(player, NOW).await.unwrap();
    database.rate("blocks", pair, Ordering::Less, NOW).await.unwrap();

    let export = database.export(player).await.unwrap();
    assert_eq!(
        (&export["typed_name"], &export["runs"][0]["score"]),
        (&"'; 100% 名".into(), &5.into())
    );
    assert_eq!(
        (&export["daily_attempts"][0], &export["matches"][0]["change"]),
        (&"snake".into(), &(-162).into())
    );
    assert_eq!(database.players("0% ", 9).await.unwrap().len(), 1);
    assert!(database.players("1%0", 9).await.unwrap().is_empty());
    assert!(
        database.remove_run(others).await.unwrap() && !database.remove_run(others).await.unwrap()
    );
    assert_eq!(database.scores(Period::Week, NOW).await, [5]);

    for player in pair {
        assert!(database.remove_player(player).await.unwrap());
    }
    assert!(database.record(&run(player, 6)).await.unwrap().is_none());
    database.rate("blocks", pair, Ordering::Less, NOW).await.unwrap();
    for table in "players tokens moves runs bests tallies attempts ratings matches".split(' ') {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
}

async fn nodes_share_the_queue(database: &Database) {
    let waiter = |number| Waiter {
        ticket: Ticket(number),
        game: "snake".into(),
        who: Who::Bots,
        player: PlayerNumber(number),
        device: PlayerId(number),
        rating: 1500,
        since: NOW,
    };
    let round = async |node, own: &[Waiter], seconds, rooms| {
        let round = database.start_round(node, own, UnixTime(NOW.0 + seconds)).await.unwrap();
        (round.waiting.clone(), round.finish(rooms).await.unwrap())
    };
    let [one, two, three] = [1, 2, 3].map(waiter);
    let [first, second] = [1, 2].map(|number| (Ticket(number), RoomCode::generated(7)));
    round(10, &[one.clone(), three.clone()], 0, vec![]).await;
    let seen = round(20, std::slice::from_ref(&two), 0, vec![first, second]).await;
    assert_eq!(seen, (vec![one.clone(), two, three.clone()], vec![second]));
    assert_eq!(round(10, &[one, three.clone()], 1, vec![]).await, (vec![three], vec![first]));
    // The first node has stopped.
    assert_eq!(round(20, &[], 5, vec![]).await, (vec![], vec![]));
}

async fn a_copy_has_the_same_boards_and_players(database: &Database) {
    let mut players = Vec::new();
    for number in 0..70 {
        players.push(database.player(number).await);
        database.place(run(players[usize::from(number)], u64::MAX >> number.min(60))).await;
    }
    database.rate("blocks", [players[0], players[1]], Ordering::Less, NOW).await.unwrap();
    let state = async || {
        let page = database.page(board(Period::All), Some(players[60]), NOW).await.unwrap();
        let file = database.replay(page.top[0].run, None, NOW).await.unwrap();
        (page, file, database.export(players[0]).await.unwrap())
    };
    let (before, folder) = (state().await, TempDir::new().unwrap());
    let backup = sqlite(&folder).await;
    backup.copy_from(database).await.unwrap();

    database.remove_player(players[0]).await.unwrap();
    let newcomer = database.player(200).await;
    let attempt =
        async || database.attempt_daily(players[1], "fruit", Who::People, NOW).await.unwrap();
    assert!(attempt().await.is_some());
    database.copy_from(&backup).await.unwrap();
    assert_eq!(attempt().await, None);
    assert_eq!(state().await, before);
    assert_eq!(database.find_player(device(200)).await.unwrap(), None);
    assert!(database.player(200).await.0 > newcomer.0);
}
