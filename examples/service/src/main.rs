//! Judges boards over HTTP: `noughts-service [ADDRESS [SECONDS]]`. `docs/embedding.md` gives the routes.

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Query};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::Listener;
use axum::{Json, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use noughts::text::PictureReader;
use noughts::{
    Board, Game, Grid, Illegal, Line, Player, Position, Rules, Standing, Status, Winner,
    has_won_batch, standing_batch,
};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::{env, io, time::Duration};
use tokio::net::TcpListener;
use tower_http::timeout::TimeoutLayer;

/// How long a client may take over a request's headers, and then again over its body.
const PATIENCE: Duration = Duration::from_secs(10);
const BOARD_BYTES: usize = 4 << 10;
const MOVE_BYTES: usize = 16 << 10;
const LONGEST_SIDE: usize = 32;
const BATCH_BYTES: usize = 2 << 20;

#[tokio::main]
async fn main() -> io::Result<()> {
    let address = env::args()
        .nth(1)
        .unwrap_or_else(|| "127.0.0.1:3000".into());
    let patience = match env::args().nth(2) {
        Some(seconds) => {
            Duration::from_secs(seconds.parse::<u16>().map_err(io::Error::other)?.into())
        }
        None => PATIENCE,
    };
    let listener = TcpListener::bind(address).await?;
    println!("listening on http://{}", listener.local_addr()?);
    let routes = Router::new()
        .route("/health", get(async || ()))
        .route(
            "/board",
            post(board).layer(DefaultBodyLimit::max(BOARD_BYTES)),
        )
        .route("/move", post(play).layer(DefaultBodyLimit::max(MOVE_BYTES)))
        .route(
            "/batch",
            post(batch).layer(DefaultBodyLimit::max(BATCH_BYTES)),
        )
        .route(
            "/standings",
            post(standings).layer(DefaultBodyLimit::max(BATCH_BYTES)),
        );
    serve(listener, routes, patience).await
}

/// `axum::serve` would wait for headers for ever, since it gives hyper no timer.
async fn serve(mut listener: TcpListener, routes: Router, patience: Duration) -> ! {
    let routes = routes.layer(TimeoutLayer::with_status_code(
        StatusCode::REQUEST_TIMEOUT,
        patience,
    ));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(routes.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a board")]
struct Question<B> {
    board: B,
    first: Option<Player>,
    /// Their serde form, or their text.
    rules: Option<serde_json::Value>,
}

/// An illegal board is an answer: it has a reason in place of a status. An undecided one has no reason.
#[derive(Serialize)]
struct Answer {
    board: String,
    winner: Winner,
    status: Option<Standing>,
    reason: Option<Illegal>,
    lines: Vec<Line>,
    best_moves: Vec<usize>,
}

async fn board(body: Result<Bytes, BytesRejection>) -> Result<Json<Answer>, Refusal> {
    let body = within(BOARD_BYTES, body)?;
    let Question::<IgnoredAny> { first, rules, .. } = read(&body)?;
    let Some(rules) = rules else {
        let rules = Rules::TIC_TAC_TOE.with_first(first.unwrap_or(Player::X));
        let cells = read::<Question<Board>>(&body)?.board.cells();
        return Ok(judge(
            Grid::new(rules, &cells).map_err(Refusal::bad_request)?,
        ));
    };
    if first.is_some() {
        return Err(Refusal::bad_request("with rules, first goes among them"));
    }
    let rules = match rules.as_str() {
        Some(text) => text.parse().map_err(Refusal::bad_request)?,
        None => Rules::deserialize(rules).map_err(Refusal::bad_request)?,
    };
    check_size(rules)?;
    let reader = PictureReader::new().with_size(rules.width(), rules.height());
    let picture = reader
        .read(&read::<Question<String>>(&body)?.board)
        .map_err(Refusal::bad_request)?;
    Ok(judge(picture.grid(rules).map_err(Refusal::bad_request)?))
}

fn judge(grid: Grid<'_>) -> Json<Answer> {
    let status = grid.status();
    let reason = status.err().filter(|&reason| reason != Illegal::Undecided);
    Json(Answer {
        board: grid.to_string(),
        winner: grid.winner(),
        status: reason.is_none().then(|| status.into()),
        reason,
        lines: grid.winning_lines().collect(),
        best_moves: Position::try_from(grid)
            .into_iter()
            .flat_map(Position::best_moves)
            .collect(),
    })
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an object with a game, and a cell or a column"
)]
struct Move<G> {
    game: G,
    cell: Option<usize>,
    column: Option<usize>,
}

#[derive(Deserialize)]
#[serde(expecting = "a game")]
struct RulesOnly {
    rules: Rules,
}

#[derive(Serialize)]
struct Played {
    game: Game,
    status: Status,
}

async fn play(body: Result<Bytes, BytesRejection>) -> Result<Json<Played>, Refusal> {
    let body = within(MOVE_BYTES, body)?;
    // Reading a game allocates its board, so the size is read first.
    check_size(read::<Move<RulesOnly>>(&body)?.game.rules)?;
    let Move::<Game> {
        mut game,
        cell,
        column,
    } = read(&body)?;
    let played = match (cell, column) {
        (Some(cell), None) => game.play(cell),
        (None, Some(column)) => game.play_column(column),
        _ => return Err(Refusal::bad_request("give either a cell or a column")),
    };
    let status = played.map_err(Refusal::bad_request)?;
    Ok(Json(Played { game, status }))
}

async fn batch(body: Result<Bytes, BytesRejection>) -> Result<Vec<u8>, Refusal> {
    let codes = codes(body)?;
    let mut winners = vec![Winner::Nobody; codes.len()];
    has_won_batch(&codes, &mut winners).map_err(Refusal::bad_request)?;
    Ok(winners.into_iter().map(u8::from).collect())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Opening {
    first: Option<Player>,
}

async fn standings(
    query: Result<Query<Opening>, QueryRejection>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Vec<u8>, Refusal> {
    let first = query
        .map_err(Refusal::bad_request)?
        .first
        .unwrap_or(Player::X);
    let codes = codes(body)?;
    let mut standings = vec![Standing::Invalid; codes.len()];
    standing_batch(&codes, first, &mut standings).map_err(Refusal::bad_request)?;
    Ok(standings.into_iter().map(u8::from).collect())
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(Refusal::bad_request)
}

fn check_size(rules: Rules) -> Result<(), Refusal> {
    if rules.width().max(rules.height()) > LONGEST_SIDE {
        return Err(Refusal::bad_request(format!(
            "the board is over the limit of {LONGEST_SIDE}×{LONGEST_SIDE}"
        )));
    }
    Ok(())
}

fn codes(body: Result<Bytes, BytesRejection>) -> Result<Vec<u16>, Refusal> {
    match within(BATCH_BYTES, body)?.as_chunks() {
        (pairs, []) => Ok(pairs.iter().copied().map(u16::from_le_bytes).collect()),
        _ => Err(Refusal::bad_request(
            "a code is two bytes, but the body's length is odd",
        )),
    }
}

fn within(limit: usize, body: Result<Bytes, BytesRejection>) -> Result<Bytes, Refusal> {
    body.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => Refusal(
            status,
            format!("the body is over the limit of {limit} bytes"),
        ),
        status => Refusal(status, rejection.body_text()),
    })
}

struct Refusal(StatusCode, String);

impl Refusal {
    fn bad_request(error: impl ToString) -> Refusal {
        Refusal(StatusCode::BAD_REQUEST, error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({ "error": self.1 }))).into_response()
    }
}
