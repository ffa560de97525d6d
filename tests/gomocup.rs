//! The tournament bot, as a process.
#![cfg(feature = "cli")]

mod support;

use noughts::{Game, Player, Rules, Status};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use support::matches;

/// Cargo tells a test nothing of where examples are, unless it is asked to build one.
static PROGRAM: LazyLock<String> = LazyLock::new(|| {
    let args =
        "build --workspace --all-features --profile test --example gomocup --message-format json";
    let output = Command::new(env!("CARGO"))
        .args(args.split(' '))
        .output()
        .unwrap();
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let mut programs =
        messages.filter_map(|message| Some(message.ok()?["executable"].as_str()?.to_owned()));
    programs.next().expect("the example builds")
});

struct Bot(Child, BufReader<ChildStdout>);

impl Bot {
    fn new() -> Bot {
        let mut command = Command::new(&*PROGRAM);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Bot(child, answers)
    }

    /// The one line that answers these.
    fn ask(&mut self, lines: &str) -> String {
        write!(self.0.stdin.as_ref().unwrap(), "{lines}\r\n").unwrap();
        let mut answer = String::new();
        self.1.read_line(&mut answer).unwrap();
        answer.trim_end().into()
    }

    fn end(mut self) {
        assert_eq!(self.ask("END"), "");
        assert!(self.0.wait().unwrap().success());
    }
}

#[test]
fn it_wins_whole_games_with_either_colour_under_each_rule() {
    let mut bot = Bot::new();
    let exact = Rules::GOMOKU.with_exact_length();
    for (rule, rules) in [
        (0, Rules::new(20, 20, 5).unwrap()),
        (1, exact),
        (4, Rules::RENJU),
    ] {
        let side = rules.width();
        assert_eq!(bot.ask(&format!("START {side}")), "OK");
        for colour in [Player::X, Player::O] {
            assert_eq!(
                bot.ask(&format!("INFO rule {rule}\nINFO timeout_turn 10\nRESTART")),
                "OK"
            );
            let (mut game, mut beginner) = (Game::new(rules), matches::beginner(rule));
            while let Status::ToMove(mover) = game.status() {
                let cell = if mover == colour {
                    let turn = |cell| format!("TURN {},{}", cell % side, cell / side);
                    let answer = bot.ask(&game.history().next_back().map_or("BEGIN".into(), turn));
                    let (column, row) = answer.split_once(',').unwrap();
                    rules.cell(row.parse().unwrap(), column.parse().unwrap())
                } else {
                    beginner(&game)
                };
                game.play_or_forfeit(cell.unwrap()).unwrap();
            }
            assert_eq!(game.status(), Status::Won(colour), "{game:?}");
        }
    }
    bot.end();
}

#[test]
fn it_reads_a_board_by_the_rule_and_takes_moves_back() {
    let mut bot = Bot::new();
    assert_eq!(
        bot.ask("INFO timeout_turn 0\nINFO max_memory 0\nstart 15"),
        "OK"
    );
    // At 3,2 the bot would have six, and at 9,4 the other has five.
    let own = ["0,2,1", "1,2,1", "2,2,1", "4,2,1", "5,2,1", "9,9,1"];
    let others = ["9,5,2", "9,6,2", "9,7,2", "9,8,2", "14,14,2", "14,0,2"];
    let board = format!("BOARD\n{}\n{}\n", own.join("\n"), others.join("\n"));
    for (rule, more, expected) in [
        (0, "", "3,2"),
        (1, "", "9,4"),
        (4, "", "9,4"),
        (4, "0,14,2\n", "3,2"),
    ] {
        assert_eq!(
            bot.ask(&format!("INFO rule {rule}\n{board}{more}DONE")),
            expected,
            "{rule}"
        );
    }
    assert_eq!(
        [bot.ask("TAKEBACK 3,2"), bot.ask("TAKEBACK 0,14")],
        ["OK", "OK"]
    );
    assert_eq!(bot.ask("TURN 1,14"), "3,2");
    assert!(bot.ask("ABOUT").starts_with(r#"name="noughts""#));
    bot.end();
}

#[test]
fn it_answers_whatever_is_wrong_and_goes_on() {
    let mut bot = Bot::new();
    for command in ["BEGIN", "RESTART", "TURN 1,1", "START 4", "START many"] {
        assert!(bot.ask(command).starts_with("ERROR "), "{command}");
    }
    assert_eq!(bot.ask("INFO time_left -5\nSTART 9"), "OK");
    assert_eq!(bot.ask("BEGIN"), "4,4");
    for command in [
        "TURN 4,4",
        "TURN 9,0",
        "TURN -1,0",
        "TURN 3",
        "BEGIN",
        "TAKEBACK 0,0",
        "BOARD\n1,1,3\n2,2,1\nDONE",
        "BOARD\n1,1,1\n1,1,2\nDONE",
        "INFO rule 4\nTURN 0,0",
    ] {
        assert!(bot.ask(command).starts_with("ERROR "), "{command}");
    }
    assert!(
        bot.ask("SWAP2BOARD\n1,1\n2,2\n3,3\nDONE")
            .starts_with("UNKNOWN ")
    );
    // A bad value gets no answer of its own, and then no move is made until it has been put right.
    for (key, value) in [("rule", "8"), ("rule", "-1"), ("timeout_turn", "soon")] {
        assert!(
            bot.ask(&format!("INFO rule 0\nINFO {key} {value}\nABOUT"))
                .starts_with("name=")
        );
        for _ in 0..2 {
            assert!(
                bot.ask("TURN 0,0")
                    .starts_with(&format!("ERROR INFO {key}"))
            );
        }
    }
    assert!(bot.ask("INFO timeout_turn 10\nABOUT").starts_with("name="));
    assert_ne!(bot.ask("INFO rule 0\nTURN 0,0").split(',').count(), 1);
    assert_eq!(bot.ask("TAKEBACK 4,4"), "OK");
    assert_eq!(bot.ask("INFO rule 4\nSTART 20"), "OK");
    assert!(bot.ask("BEGIN").starts_with("ERROR renju"));
    bot.end();
}
