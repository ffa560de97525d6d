//! What a release stored still opens, whole. The files in `stored/` were written by that release,
//! are named for its format version, and never change.
#![cfg(all(feature = "serde", feature = "alloc"))]

use noughts::*;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Each line of a file, with its value as read from each of the three formats.
fn read<T: DeserializeOwned>(jsonl: &str) -> Vec<(Value, T)> {
    let mut values = Vec::new();
    for line in jsonl.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let bytes = |format: &str| {
            let hex = case[format].as_str().unwrap();
            let byte = |start| u8::from_str_radix(&hex[start..start + 2], 16).unwrap();
            Vec::from_iter((0..hex.len()).step_by(2).map(byte))
        };
        let forms = [
            serde_json::from_str(case["json"].as_str().unwrap()).unwrap(),
            postcard::from_bytes(&bytes("postcard")).unwrap(),
            ciborium::from_reader(&bytes("cbor")[..]).unwrap(),
        ];
        values.extend(forms.map(|value| (case.clone(), value)));
    }
    assert!(!values.is_empty());
    values
}

#[test]
fn games_of_formats_2_and_3() {
    let files = [
        include_str!("stored/games-2.jsonl"),
        include_str!("stored/games-3.jsonl"),
    ];
    for (case, game) in files.into_iter().flat_map(read::<Game>) {
        let rules = game.rules();
        assert!(!rules.is_renju());
        // They are still written as they were, so what follows them in a binary stream stays in place.
        let bytes = postcard::to_allocvec(&game).unwrap();
        assert_eq!(
            String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}"))),
            case["postcard"]
        );
        let (exact, gravity) = (rules.has_exact_length(), rules.has_gravity());
        assert_eq!(
            json!([
                rules.width(),
                rules.height(),
                rules.k(),
                exact,
                gravity,
                rules.first().to_string()
            ]),
            case["rules"]
        );
        assert_eq!(game.to_string(), case["board"]);
        assert_eq!(json!(Vec::from_iter(game.history())), case["history"]);
        assert_eq!(game.status().to_string(), case["status"]);
    }
}

#[test]
#[cfg(feature = "ultimate")]
fn ultimate_games_of_format_2() {
    for (case, game) in read::<Ultimate>(include_str!("stored/ultimate-2.jsonl")) {
        let mut expected = Ultimate::start(if case["first"] == "X" {
            Player::X
        } else {
            Player::O
        });
        if case["most_boards"] == true {
            expected = expected.with_most_boards_winning();
        }
        for played in case["moves"].as_str().unwrap().split_whitespace() {
            let digits: usize = played.parse().unwrap();
            expected = expected.play(digits / 10, digits % 10).unwrap();
        }
        assert_eq!(game, expected);
    }
}

#[test]
fn renju_is_stored_as_the_manual_says() {
    let json = r#"{"width":15,"height":15,"k":5,"exact_length":false,"gravity":false,"first":"X","renju":true}"#;
    assert_eq!(serde_json::to_string(&Rules::RENJU).unwrap(), json);
    assert_eq!(
        postcard::to_allocvec(&Rules::RENJU).unwrap(),
        [15, 15, 5, 0, 0, 2]
    );
    assert_eq!(
        postcard::from_bytes(&[15, 15, 5, 0, 0, 3]),
        Ok(Rules::RENJU.with_first(Player::O))
    );
    assert!(postcard::from_bytes::<Rules>(&[19, 19, 5, 0, 0, 2]).is_err());

    let open = |moves| {
        serde_json::from_str::<Game>(&format!(
            r#"{{"rules":{json},"moves":[110,210,111,180,127,150,142,120{moves}]}}"#
        ))
    };
    let lost = open(",112").unwrap();
    let again: Game = postcard::from_bytes(&postcard::to_allocvec(&lost).unwrap()).unwrap();
    assert_eq!(
        (again.status(), again.forfeit()),
        (Status::Won(Player::O), Some(Foul::DoubleThree))
    );
    assert!(
        open(",112,0")
            .unwrap_err()
            .to_string()
            .contains("index 8, to cell 112: the move is forbidden")
    );
}
