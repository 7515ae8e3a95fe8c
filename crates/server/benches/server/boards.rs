//! Reading a board as it grows, and writing to it.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use pentacade_catalog::Catalog;
use pentacade_core::{Control, Player};
use pentacade_net::Reporter;
use pentacade_net::protocol::{Answer, Ask, BoardName, ClientMessage, Period, Who};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use crate::Result;
use crate::program::Program;
use crate::ranked::Asker;
use crate::row::{Row, Spread};

const SIZES: [i64; 2] = [100_000, 1_000_000];
const READS: usize = 500;
const WRITES: usize = 200;
const TARGET: Duration = Duration::from_millis(10);

/// `database` is the URL of an empty one, or `None` for a new SQLite file.
pub(crate) fn rows(database: Option<&str>) -> Result<Vec<Row>> {
    let folder = TempDir::new()?;
    let file = format!("sqlite://{}", folder.path().join("boards.sqlite").display());
    let url = database.unwrap_or(&file);
    let server = Program::with(&["--database", url, "--max-messages", "99999"])?;
    let (catalog, mut asker) = (Catalog::built_in(), Asker::arrive(server.address)?);
    play(&catalog, &mut asker)?;

    let (mut rows, mut filled, mut first) = (Vec::new(), 1, None);
    for size in SIZES {
        tokio::runtime::Runtime::new()?.block_on(fill(url, filled, size))?;
        filled = size;
        // The server hangs up on a socket that has not answered its pings meanwhile.
        asker.come_back(server.address)?;
        let times =
            [timed(READS, || page(server.address))?, timed(READS, || own_rank(&mut asker, size))?];
        let smallest = *first.get_or_insert(times.each_ref().map(|it| it.median));
        for ((what, spread), before) in
            ["A page of a board", "One's own rank"].iter().zip(times).zip(smallest)
        {
            let is_met = spread.high < TARGET && spread.median < 2 * before;
            let row = Row::new(
                format!("{what}, with {} results", pentacade_core::figures::grouped(size as u64)),
                spread.text(),
            );
            rows.push(row.against(
                if size == SIZES[0] { "10 ms" } else { "10 ms, and twice the above" },
                is_met,
            ));
        }
    }
    let newcomers = (0..WRITES).map(|_| Asker::arrive(server.address));
    let times = newcomers.map(|asker| play(&catalog, &mut asker?)).collect::<Result<_>>()?;
    rows.push(Row::new(
        "Checking a short run and putting it on those boards",
        Spread::of(times)?.text(),
    ));
    Ok(rows)
}

fn timed(count: usize, mut work: impl FnMut() -> Result<()>) -> Result<Spread> {
    let time = |_| {
        let began = Instant::now();
        work().map(|()| began.elapsed())
    };
    Spread::of((0..count).map(time).collect::<Result<_>>()?)
}

/// Tops out in Blocks, and returns how long the ruling took.
fn play(catalog: &Catalog, asker: &mut Asker) -> Result<Duration> {
    let ask = Ask::Deal { game: "blocks".into(), mode: "marathon".into() };
    let Answer::Dealt(deal) = asker.ask(&[ClientMessage::Ask(ask)])? else {
        return Err("no deal".into());
    };
    let drop = catalog.find("blocks")?.describe().action_numbers["hard-drop"];
    let (mut run, mut reporter) = (deal.world(catalog)?, Reporter::default());
    reporter.go();
    for control in [Control::Press(drop), Control::Release(drop)].into_iter().cycle().take(150) {
        run.send(Player::ONE, control);
        run.step();
    }
    reporter.finish(&*run);
    let began = Instant::now();
    match asker.ask(&reporter.take_messages())? {
        Answer::Ruled(_, Ok(_)) => Ok(began.elapsed()),
        other => Err(format!("the run was not ranked: {other:?}").into()),
    }
}

fn page(server: SocketAddr) -> Result<()> {
    let agent = ureq::config::Config::builder().proxy(None).build().new_agent();
    let mut page = agent.get(format!("http://{server}/api/leaderboards/blocks/marathon")).call()?;
    let rows = page.body_mut().read_to_string()?.matches("\"rank\"").count();
    if rows == 50 { Ok(()) } else { Err(format!("a page had {rows} rows").into()) }
}

fn own_rank(asker: &mut Asker, size: i64) -> Result<()> {
    let name = BoardName {
        game: "blocks".into(),
        mode: "marathon".into(),
        period: Period::All,
        who: Who::People,
    };
    match asker.ask(&[ClientMessage::Ask(Ask::Board(name))])? {
        Answer::Board(page)
            if i64::from(page.players) == size
                && page.own().is_some_and(|own| own.rank > page.players / 2) =>
        {
            Ok(())
        }
        other => Err(format!("the board was wrong: {other:?}").into()),
    }
}

/// Adds players to the all-time board, each with one run. Scores are spread evenly up to a million,
/// so the one real run is near the bottom.
async fn fill(url: &str, from: i64, to: i64) -> Result<()> {
    sqlx::any::install_default_drivers();
    let mut link = AnyConnection::connect(url).await?;
    let (never, worst) = (i64::MAX, (1_i64 << 48) - 1);
    let mut sql = format!(
        "BEGIN;
         CREATE TEMPORARY TABLE made AS
             WITH RECURSIVE counted (n) AS (
                 SELECT CAST({from} AS BIGINT) UNION ALL SELECT n + 1 FROM counted WHERE n + 1 < {to})
             SELECT n + 1000 AS id, n * 2654435761 % 1000003 AS points FROM counted;
         CREATE TEMPORARY TABLE chosen AS SELECT board AS id FROM bests WHERE expires = {never} LIMIT 1;
         INSERT INTO players SELECT id, 'Brave Plum', '', 0, {never}, {never} FROM made;
         INSERT INTO runs SELECT id, id, game, mode, who, points, ticks, played, {never}, replay
             FROM made, (SELECT * FROM runs ORDER BY number LIMIT 1) AS model;
         INSERT INTO bests SELECT made.id, chosen.id, {worst} - points, made.id, points, 60, {never}
             FROM made, chosen;
         DELETE FROM tallies WHERE expires = {never};
         UPDATE turn SET number = {to} + 1000;"
    );
    for size in 0..6_i64 {
        sql += &format!(
            "INSERT INTO tallies SELECT board, {} + (merit >> {}), COUNT(*), {never} FROM bests
             WHERE expires = {never} GROUP BY 1, 2;",
            size << 48,
            size * 8
        );
    }
    sqlx::raw_sql(AssertSqlSafe(sql + "COMMIT;")).execute(&mut link).await?;
    Ok(link.close().await?)
}
