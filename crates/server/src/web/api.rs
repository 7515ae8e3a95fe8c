//! Boards and their replays for anyone to read, and a room for whoever has its code.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{ConnectInfo, Path, Query, Request, State};
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use pentacade_front::Language;
use pentacade_net::Refusal;
use pentacade_net::protocol::{BoardName, BoardRow, Period, RunNumber, Who};
use pentacade_store::now;
use serde::Deserialize;
use serde_json::{Value, json};

use super::glance::Glance;
use crate::hub::Hub;
use crate::peers::Peer;

const PAGE_ROWS: i64 = 50;

pub(super) fn routes(hub: &Arc<Hub>) -> Router<Arc<Hub>> {
    Router::new()
        .route("/api/leaderboards/{game}/{mode}", get(board))
        .route("/api/replays/{file}", get(replay))
        .route("/api/rooms/{code}", get(room))
        .route_layer(from_fn_with_state(Arc::clone(hub), admit))
}

/// Why a request has no answer.
struct Problem(StatusCode, String);

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal {
            Refusal::NoDatabase => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::Sealed => StatusCode::FORBIDDEN,
            Refusal::TooManyWrongCodes(_) => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::NOT_FOUND,
        };
        Self(status, refusal.to_string())
    }
}

fn bad_request(cause: String) -> Problem {
    Problem(StatusCode::BAD_REQUEST, cause)
}

async fn admit(
    State(hub): State<Arc<Hub>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let peer = Peer::of(from.ip(), request.headers(), &hub.options.trusted_proxies);
    let mut response = if hub.peers.may_request(peer) {
        request.extensions_mut().insert(peer);
        next.run(request).await
    } else {
        let most = hub.options.limits.requests;
        let cause = format!("requests from this address passed the limit of {most} a second");
        Problem(StatusCode::TOO_MANY_REQUESTS, cause).into_response()
    };
    // Nothing here depends on who asks.
    response.headers_mut().insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    response
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Which {
    period: Period,
    who: Who,
    after: Option<RunNumber>,
}

async fn board(
    State(hub): State<Arc<Hub>>,
    path: Result<Path<(String, String)>, PathRejection>,
    which: Result<Query<Which>, QueryRejection>,
) -> Result<Json<Value>, Problem> {
    let (game, mode) = path.map_err(|wrong| bad_request(wrong.body_text()))?.0;
    let Which { period, who, after } = which.map_err(|wrong| bad_request(wrong.body_text()))?.0;
    let name = hub.programme.board(BoardName { game, mode, period, who }).map_err(Refusal::from)?;
    let rows = hub.consult(hub.database.board_rows(&name, after, PAGE_ROWS, now())).await?;
    let rows = rows.ok_or_else(|| bad_request("`after` names no run of this board".into()))?;
    let row = |BoardRow { rank, name, score, ticks, run, .. }| {
        let replay = format!("/api/replays/{run}.replay");
        json!({ "rank": rank, "name": name, "score": score, "ticks": ticks, "replay": replay })
    };
    Ok(Json(json!({ "rows": rows.into_iter().map(row).collect::<Vec<_>>() })))
}

async fn replay(
    State(hub): State<Arc<Hub>>,
    Path(file): Path<String>,
) -> Result<impl IntoResponse, Problem> {
    let run = file.trim_end_matches(".replay").parse().or(Err(Refusal::NoSuchRun))?;
    let bytes = hub.consult(hub.database.replay(run, None, now())).await??;
    Ok(([(CONTENT_TYPE, "application/octet-stream")], bytes))
}

#[derive(Deserialize)]
struct Reader {
    lang: Option<String>,
}

async fn room(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<Peer>,
    code: Result<Path<String>, PathRejection>,
    reader: Result<Query<Reader>, QueryRejection>,
) -> Result<Json<Glance>, Problem> {
    let code = code.map_err(|wrong| bad_request(wrong.body_text()))?.0;
    let Reader { lang } = reader.map_err(|wrong| bad_request(wrong.body_text()))?.0;
    hub.peers.may_try_a_code(peer)?;
    let Some(room) = code.parse().ok().and_then(|code| hub.rooms.view(code)) else {
        hub.peers.note_wrong_code(peer);
        return Err(Refusal::NoSuchRoom.into());
    };
    Ok(Json(Glance::at(&room, Language::first_of(lang))))
}
