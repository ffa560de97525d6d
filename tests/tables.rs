//! The command as an analyst uses it: kept fields, summaries, hints, and very large tables.
#![cfg(feature = "cli")]

#[path = "support/command.rs"]
mod command;

use command::{run, with_args, with_file};
use serde_json::{Value, json};

fn kept(args: &[&str], text: &str) -> Value {
    let run = with_file(args, text);
    assert_eq!(run.status, 0, "{}", run.err);
    run.objects()
        .iter()
        .map(|row| row["kept"].clone())
        .collect()
}

fn for_people(args: &[&str], text: &str) -> command::Run {
    run(
        &[&["--file", "-", "--lines"], args].concat(),
        text.as_bytes(),
    )
}

#[test]
fn keep_copies_fields_by_name_or_position() {
    let table = ",board,Result,note\n007,XXXOO....,win,\"a, \"\"b\"\"\nc\"\n";
    assert_eq!(
        kept(&["--lines", "--keep", "result..note,1"], table),
        json!([{"Result": "win", "note": "a, \"b\"\nc", "1": "007"}])
    );
    assert_eq!(
        kept(&["--lines", "--keep", "2"], "XXXOO.... yes"),
        json!([{"2": "yes"}])
    );
    assert_eq!(
        kept(&["--keep", "id"], "id,board\n4,XXXOO...."),
        json!([{"id": "4"}])
    );
    let records =
        "[\n{\"board\":\"XXXOO....\", \"tags\": [\n1,\t\"a b\"\n]},\n{\"code\":0,\"id\":2}\n]";
    assert_eq!(
        kept(&["--lines", "--keep", "id,tags"], records),
        json!([{"id": null, "tags": [1, "a b"]}, {"id": 2, "tags": null}])
    );
    for (args, text, cause) in [
        (
            &["--lines", "--code", "--keep", "name"][..],
            "who,code\nann,229",
            "--keep has 'name'",
        ),
        (&["--keep", "id"], "XXX\nOO.\n...", "--keep needs fields"),
    ] {
        let run = with_file(args, text);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn kept_text_stays_text() {
    let label = "\u{1b}[2J\u{9b}\u{202e}\\\t=1+1";
    let table = format!("board,\u{7}\nXXXOO....,{label}\n");
    assert_eq!(
        kept(&["--lines", "--keep", "2"], &table),
        json!([{"\u{7}": label}])
    );
    assert_eq!(
        for_people(&["--keep", "2"], &table).out.trim_end(),
        r#"XXX/OO./...  X has won; kept: {"\u0007":"\u001b[2J\u009b\u202e\\\t=1+1"}"#
    );
}

#[test]
fn a_summary_gives_reasons_and_only_the_first_errors() {
    let text = format!("XXXOOO...\nXX.......\nOO.......\n{}", "XQ\n".repeat(100));
    let run = for_people(&["--summary"], &text);
    for line in [
        " 1  both players have a line\n",
        " 2  the numbers of marks",
        "not read         100\n",
    ] {
        assert!(run.out.contains(line), "{}", run.out);
    }
    assert_eq!((run.status, run.err.lines().count()), (1, 6));
    assert!(run.err.contains("95 more not read"), "{}", run.err);
}

#[test]
fn a_summary_suggests_reading_by_column_only_where_that_helps() {
    for (text, flag, is_suggested) in [
        ("x,o,b,x,b,b,b,b,b", "--gravity", true),
        ("x,o,b,x,b,b,b,b,b", "--by-column", false),
        ("b,x,b,b,b,b,b,b,b", "--gravity", false),
    ] {
        let run = for_people(&["--summary", flag], text);
        assert_eq!(run.err.contains("--by-column"), is_suggested, "{text}");
    }
}

#[test]
fn a_board_over_five_a_side_needs_k() {
    let boards = |side: usize| format!("{}\n", ".".repeat(side * side)).repeat(3);
    for (args, text, status) in [
        (&[][..], boards(6), 1),
        (&["--summary"], boards(6), 1),
        (&["--moves-from", "0", "--size", "6x6"], "0\n1\n".into(), 2),
        (&[], "(;SZ[15];B[hh])".into(), 1),
        (&[], boards(5), 0),
        (&["-k", "6"], boards(6), 0),
        (&["--game", "gomoku"], boards(15), 0),
    ] {
        let run = for_people(args, &text);
        let asks = run.err.contains("needs -k or --game");
        assert_eq!((run.status, asks), (status, status != 0), "{args:?}");
    }
}

#[test]
fn help_shows_all_three_marks() {
    assert!(with_args(&["--help"]).out.contains("R,Y,. for"));
}

#[test]
fn an_item_of_an_array_has_its_own_line() {
    let run = with_file(
        &["--lines"],
        "[\n\"XXXOO....\",\n\n7, \"XO.......\"\n]\n[\"XXXOO....\"]",
    );
    let lines = Value::from_iter(run.objects().iter().map(|row| row["line"].clone()));
    assert_eq!(lines, json!([2, 4, 4, 6]));
}

#[test]
fn a_row_past_the_limit_on_fields_ends_the_reading() {
    let commas = ",".repeat(1_100_000);
    let run = with_file(&["--lines"], format!("id,board\n1,XXXOO....\n{commas}\n2,"));
    assert_eq!(run.boards(), json!(["XXX/OO./...", 3]));
    assert!(run.err.contains("limit of 1100000 fields"), "{}", run.err);
    let whole_board = format!("X{}", ",.".repeat(1_100 * 1_100 - 1));
    let run = with_file(&["--lines", "-k", "5", "--summary"], whole_board);
    assert_eq!(run.objects()[0]["o_to_move"], 1);
}
