//! Stored values, as JSON and as postcard. An input's first two bytes are not used.
#![no_main]

use noughts::{Board, ConnectFour, Game, Line, Position, Rules, Ultimate};
use noughts_fuzz::check_message;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

fn check<T: Serialize + DeserializeOwned>(data: &[u8]) {
    let read = [
        serde_json::from_slice(data).ok(),
        postcard::from_bytes::<T>(data).ok(),
    ];
    for value in read.into_iter().flatten() {
        let (json, bytes) = (
            serde_json::to_string(&value).unwrap(),
            postcard::to_allocvec(&value).unwrap(),
        );
        for again in [
            serde_json::from_str::<T>(&json).unwrap(),
            postcard::from_bytes(&bytes).unwrap(),
        ] {
            assert_eq!(serde_json::to_string(&again).unwrap(), json);
        }
    }
}

#[derive(Deserialize)]
struct RulesOnly {
    rules: Rules,
}

/// `Game::from_json`, and the text of rules.
fn check_own_readers(text: &str) {
    match text.parse::<Rules>() {
        Ok(rules) => assert_eq!(rules.to_string().parse(), Ok(rules)),
        Err(error) => check_message(error),
    }
    // A side of three digits may take too long to set up.
    if text
        .as_bytes()
        .windows(3)
        .any(|bytes| bytes.iter().all(u8::is_ascii_digit))
    {
        return;
    }
    match Game::from_json(text) {
        Ok(game) => {
            assert_eq!(
                Game::from_json(&game.to_json()).unwrap().to_json(),
                game.to_json()
            );
            assert!(serde_json::from_str(text).map_or(true, |strict: Game| strict == game));
        }
        Err(error) => check_message(error),
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let data = data.get(2..).unwrap_or_default();
    // As a server should, this reads the rules first, since a few bytes can ask for a huge board.
    let in_json = serde_json::from_slice::<RulesOnly>(data).ok();
    let both = [in_json, postcard::from_bytes(data).ok()];
    if both
        .iter()
        .flatten()
        .all(|only| only.rules.cell_count() <= 4_096)
    {
        check::<Game>(data);
    }
    check_own_readers(&String::from_utf8_lossy(data));
    check::<Board>(data);
    check::<ConnectFour>(data);
    check::<Line>(data);
    check::<Position>(data);
    check::<Ultimate>(data);
});
