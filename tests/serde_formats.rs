//! The stored forms in formats other than JSON, each of which presents values in its own way.
#![cfg(all(feature = "serde", feature = "grid"))]

mod support;

use noughts::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fmt::Debug;
use support::reference;

/// TOML and XML need a struct at the top.
#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Record<T> {
    value: T,
}

#[track_caller]
fn round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let record = Record { value };
    let mut cbor = Vec::new();
    ciborium::into_writer(&record, &mut cbor).unwrap();
    let read: [Record<T>; 4] = [
        ron::from_str(&ron::to_string(&record).unwrap()).unwrap(),
        toml::from_str(&toml::to_string(&record).unwrap()).unwrap(),
        quick_xml::de::from_str(&quick_xml::se::to_string(&record).unwrap()).unwrap(),
        ciborium::from_reader(&cbor[..]).unwrap(),
    ];
    assert!(read.iter().all(|read| *read == record), "{read:?}");
}

#[test]
fn values_round_trip_in_ron_toml_xml_and_cbor() {
    (0..STATES).flat_map(Board::from_code).for_each(round_trips);
    for position in (0..=u16::MAX).step_by(7).flat_map(Position::from_bits) {
        round_trips(position);
        round_trips(position.status());
        position.board().winning_lines().for_each(round_trips);
    }
    [Rules::GOMOKU, Rules::RENJU]
        .into_iter()
        .flat_map(support::inputs::every_option)
        .for_each(round_trips);
}

#[test]
#[cfg(feature = "alloc")]
fn games_round_trip_in_the_same_formats() {
    for start in [".../.../...", ".../.X./..."] {
        let mut game = Game::parse(Rules::TIC_TAC_TOE, start).unwrap();
        for cell in [0, 8, 2] {
            round_trips(game.clone());
            game.play(cell).unwrap();
        }
    }
}

#[test]
fn ron_arrays_are_read_rightly_or_refused() {
    for code in 0..STATES {
        let cells = reference::cells(code);
        let read = |spellings: [&str; 3]| {
            let text = cells.map(|cell| spellings[cell as usize]).join(",");
            ron::from_str::<Board>(&format!("[{text}]"))
                .ok()
                .map(Board::code)
        };
        assert_eq!(read(["None", r#"Some("X")"#, r#"Some("O")"#]), Some(code));
        // A mark needs both `Some` and quotes, so here only the empty board has a reading.
        for bare in [
            ["None", "X", "O"],
            ["None", r#""X""#, r#""O""#],
            ["None", "Some(X)", "Some(O)"],
        ] {
            assert_eq!(read(bare), (code == 0).then_some(0), "{bare:?}");
        }
    }
    let rows = r#"#![enable(implicit_some)] [["X","X","X"],[Some("O"),"O",None],(".",".",".")]"#;
    assert_eq!(ron::from_str(rows).map(Board::code), Ok(229));
}

#[test]
fn null_is_empty_in_a_flattened_struct() {
    #[derive(Deserialize)]
    struct Outer {
        #[serde(flatten)]
        inner: Record<Board>,
    }
    let text = r#"{"value":["X","X","X","O","O",null,null,null,null]}"#;
    let outer: Outer = serde_json::from_str(text).unwrap();
    assert_eq!(outer.inner.value.code(), 229);
}

#[test]
fn a_map_is_no_board_unless_it_is_the_text_of_an_xml_element() {
    for text in [
        r#"{}"#,
        r#"{"board":"XXXOO...."}"#,
        r#"{"$text":"XXXOO....","a":1}"#,
    ] {
        let message = serde_json::from_str::<Board>(text).unwrap_err().to_string();
        assert!(message.contains("expected a board"), "{message}");
    }
}

#[test]
fn csv_keeps_text_and_takes_digits_for_a_code() {
    let read = |bytes: &[u8]| -> Vec<Board> {
        let rows = csv::Reader::from_reader(bytes).into_deserialize();
        rows.map(|row: Result<Record<Board>, _>| row.unwrap().value)
            .collect()
    };
    let boards = Vec::from_iter((0..STATES).flat_map(Board::from_code));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for &value in &boards {
        writer.serialize(Record { value }).unwrap();
    }
    assert_eq!(read(&writer.into_inner().unwrap()), boards);
    assert_eq!(read(b"value\n229\n000000120"), [boards[229], boards[120]]);
}

#[test]
fn a_struct_that_flattens_rules_can_refuse_a_misspelt_one() {
    #[derive(Deserialize, Debug)]
    #[serde(deny_unknown_fields)]
    struct Settings {
        #[serde(flatten)]
        rules: Rules,
    }
    let read = |rule| {
        serde_json::from_str::<Settings>(&format!(
            r#"{{"width":7,"height":6,"k":4,"{rule}":true}}"#
        ))
    };
    assert_eq!(read("gravity").unwrap().rules, Rules::CONNECT_FOUR);
    assert!(read("gravty").unwrap_err().to_string().contains("gravty"));
}

#[test]
#[cfg(feature = "book")]
fn forecasts_round_trip_in_the_same_formats() {
    let forecast = |text: &str| {
        Position::new(text.parse().unwrap(), Player::X)
            .unwrap()
            .forecast()
    };
    round_trips(forecast("XO./.../..."));
    let draw = forecast(".../.../...");
    round_trips(draw);
    let without = "<Forecast><moves_left>9</moves_left></Forecast>";
    assert_eq!(quick_xml::de::from_str::<Forecast>(without).unwrap(), draw);
}

#[test]
fn malformed_json_is_no_board() {
    let marks = r#""X","X","X","O","O",null,null,null,null"#;
    assert!(serde_json::from_str::<Board>(&format!("[{marks}]")).is_ok());
    for junk in ["no,", "nu,", "nul ,", "no,no,", "n,,", "no", ","] {
        for text in [
            format!("[{junk}{marks}]"),
            format!("[{marks},{junk}]"),
            format!(r#"[[{junk}"X","X","X"],["O","O","."],[".",".","."]]"#),
        ] {
            assert!(serde_json::from_str::<Board>(&text).is_err(), "{text}");
            assert!(
                serde_json::from_reader::<_, Board>(text.as_bytes()).is_err(),
                "{text}"
            );
        }
    }
}
