//! Pictures of boards. An input's first two bytes are settings, and the rest is text.
#![no_main]

use noughts::text::PictureReader;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [symbols, shape, text @ ..] = data else {
        return;
    };
    let symbols = ["", "", "❌,é,", "red,re,-1"][usize::from(symbols % 4)].parse();
    let reader = PictureReader::new().with_symbols(symbols.unwrap_or_default());
    let reader = match usize::from(*shape) {
        ..64 => reader,
        64..128 => reader.with_any_shape(),
        size => reader.with_size(size % 8, size / 8 % 8),
    };
    let text = String::from_utf8_lossy(text);
    for read in [reader.read(&text), reader.read_fields(text.split(','))] {
        match read {
            Ok(picture) => {
                let again = PictureReader::new().with_size(picture.width(), picture.height());
                for written in [format!("{picture}"), format!("{picture:#}")] {
                    assert_eq!(again.read(&written).as_ref(), Ok(&picture));
                }
            }
            Err(error) => noughts_fuzz::check_message(error),
        }
    }
});
