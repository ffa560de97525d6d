//! The real program, over a loopback socket.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

struct Service {
    process: Child,
    url: String,
}

impl Service {
    fn start() -> Service {
        Service::with_args(&[])
    }

    fn with_args(args: &[&str]) -> Service {
        let mut command = Command::new(env!("CARGO_BIN_EXE_noughts-service"));
        let mut process = command
            .arg("127.0.0.1:0")
            .args(args)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let url = greeting.unwrap().unwrap().replace("listening on ", "");
        Service { process, url }
    }

    fn post(&self, route: &str, body: impl AsRef<[u8]>) -> (u16, Vec<u8>) {
        let request = ureq::post(format!("{}{route}", self.url))
            .config()
            .http_status_as_error(false)
            .proxy(None);
        let mut response = request.build().send(body.as_ref()).unwrap();
        (
            response.status().as_u16(),
            response.body_mut().read_to_vec().unwrap(),
        )
    }

    fn ask(&self, question: Value) -> Value {
        let (status, body) = self.post("/board", question.to_string());
        assert_eq!(status, 200);
        serde_json::from_slice(&body).unwrap()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn one_board_is_judged() {
    let service = Service::start();
    let line = json!({"player": "X", "start": 0, "end": 2, "step": 1});
    assert_eq!(
        service.ask(json!({"board": "xxxoo...."})),
        json!({"board": "XXX/OO./...", "winner": "X", "status": "x_won", "reason": null, "lines": [line], "best_moves": []})
    );
    let rows = json!([["O", null, null], [null, null, null], [null, null, null]]);
    assert_eq!(
        service.ask(json!({"board": rows, "first": "O"}))["best_moves"],
        json!([4])
    );
    assert_eq!(
        service.ask(json!({"board": rows}))["reason"],
        "wrong_counts"
    );
}

#[test]
fn an_undecided_board_is_not_called_illegal() {
    let board = ".X.X.XXX/.O.X.XXO/.O.X.OOX/.X.X.XXO/.X.OXOXX/OOXOOXOO/XOOOXOOO/OXXOOOOX";
    let answer = Service::start().ask(json!({"board": board, "rules": "8x8,k=5,gravity"}));
    assert_eq!(
        json!([answer["status"], answer["reason"]]),
        json!(["undecided", null])
    );
}

#[test]
fn a_board_is_judged_under_its_rules() {
    let service = Service::start();
    let rules = json!({"width": 4, "height": 2, "k": 3, "gravity": true});
    let answer = |board| {
        let answer = service.ask(json!({"board": board, "rules": rules}));
        json!([answer["status"], answer["reason"]])
    };
    assert_eq!(answer("O.../X..."), json!(["x_to_move", null]));
    assert_eq!(answer("X.../O..."), json!([null, "unreachable"]));
    for question in [
        json!({"board": "XXX/OO./...", "rules": rules}),
        json!({"board": "O.../X...", "rules": rules, "first": "X"}),
        json!({"board": ".".repeat(33), "rules": {"width": 33, "height": 1, "k": 3}}),
    ] {
        assert_eq!(
            service.post("/board", question.to_string()).0,
            400,
            "{question}"
        );
    }
}

#[test]
fn a_batch_of_every_code_has_the_known_counts() {
    let codes: Vec<_> = (0..19_683_u16).flat_map(u16::to_le_bytes).collect();
    let (status, winners) = Service::start().post("/batch", codes);
    let counts = [0, 1, 2, 3].map(|kind| winners.iter().filter(|&&winner| winner == kind).count());
    assert_eq!(
        (status, counts, winners[229]),
        (200, [11_125, 4_123, 4_123, 312], 1)
    );
}

#[test]
fn standings_of_every_u16_have_the_known_counts() {
    let codes: Vec<_> = (0..=u16::MAX).flat_map(u16::to_le_bytes).collect();
    let service = Service::start();
    for (route, wins) in [
        ("/standings", [626, 316]),
        ("/standings?first=O", [316, 626]),
    ] {
        let (status, standings) = service.post(route, &codes);
        let counts = [2, 3, 4, 9].map(|kind| {
            standings
                .iter()
                .filter(|&&standing| standing == kind)
                .count()
        });
        assert_eq!(
            (status, counts),
            (200, [wins[0], wins[1], 16, 65_536 - 19_683])
        );
    }
}

#[test]
fn a_game_is_played_by_sending_each_answer_back() {
    let service = Service::start();
    let send = |request: Value| {
        let (status, body) = service.post("/move", request.to_string());
        (status, serde_json::from_slice::<Value>(&body).unwrap())
    };
    let new = json!({"rules": {"width": 7, "height": 6, "k": 4, "gravity": true}, "moves": []});
    let mut game = new.clone();
    for column in [3, 4, 3, 4, 3, 4] {
        game = send(json!({"game": game, "column": column})).1["game"].take();
    }
    let (status, answer) = send(json!({"game": game, "cell": 17}));
    assert_eq!((status, &answer["status"]), (200, &json!("x_won")));
    assert_eq!(answer["game"]["moves"], json!([38, 39, 31, 32, 24, 25, 17]));

    let sized =
        |width, height| json!({"rules": {"width": width, "height": height, "k": 1}, "moves": []});
    assert_eq!(send(json!({"game": sized(32, 32), "cell": 1023})).0, 200);
    for (request, cause) in [
        (
            json!({"game": answer["game"], "column": 0}),
            "the game is over",
        ),
        (json!({"game": new}), "either a cell or a column"),
        (
            json!({"game": new, "cell": 35, "column": 0}),
            "either a cell or a column",
        ),
        (
            json!({"game": {"rules": new["rules"], "moves": [38, 38]}, "column": 0}),
            "index 1",
        ),
        (json!({"game": sized(4096, 4096), "cell": 0}), "32×32"),
        (json!({"game": sized(1, 33), "cell": 0}), "32×32"),
    ] {
        let (status, answer) = send(request);
        assert!(
            status == 400 && answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
}

#[test]
fn bad_input_gets_a_4xx_and_the_cause() {
    let service = Service::start();
    for (route, body, expected, cause) in [
        (
            "/board",
            &br#"{"board":"XXQ/.../..."}"#[..],
            400,
            "invalid mark 'Q'",
        ),
        (
            "/board",
            br#"{"board":".........","frist":"O"}"#,
            400,
            "unknown field",
        ),
        ("/board", b"{", 400, "EOF"),
        ("/board", &[b' '; 4097], 413, "limit of 4096 bytes"),
        ("/batch", &[0, 0, 0], 400, "odd"),
        ("/standings", &[0], 400, "odd"),
        ("/standings?frist=O", &[0, 0], 400, "unknown field"),
        ("/batch", &[0, 0, 255, 255], 400, "the first at index 1"),
        (
            "/batch",
            &vec![0; (2 << 20) + 1],
            413,
            "limit of 2097152 bytes",
        ),
    ] {
        let (status, body) = service.post(route, body);
        let body: Value = serde_json::from_slice(&body).unwrap();
        assert!(
            status == expected && body["error"].as_str().unwrap().contains(cause),
            "{status} {body}"
        );
    }
}

#[test]
fn a_request_that_is_never_finished_is_dropped() {
    let service = Service::with_args(&["1"]);
    let stalled = [
        ("", ""),
        ("POST /board HTTP/1.1\r\nHost: ", ""),
        (
            "POST /board HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{",
            "HTTP/1.1 408 Request Timeout",
        ),
    ];
    let streams = stalled.map(|(sent, wanted)| {
        let mut stream = TcpStream::connect(service.url.replace("http://", "")).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        (stream, wanted)
    });
    for (mut stream, wanted) in streams {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert_eq!(answer.lines().next().unwrap_or(""), wanted);
    }
    assert_eq!(service.ask(json!({"board": "XXXOO...."}))["winner"], "X");
}
