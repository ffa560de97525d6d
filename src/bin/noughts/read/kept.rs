//! What `--keep` copies, as a JSON object on one line that is safe for a terminal.

use serde_json::Value;
use std::fmt::Write;

#[derive(Default)]
pub struct Kept {
    members: String,
}

impl Kept {
    pub fn add_text(&mut self, name: &str, text: &str) {
        self.add_json(name, &Value::from(text).to_string());
    }

    /// The value is copied as it is written, so that a number keeps all its digits.
    pub fn add_json(&mut self, name: &str, value: &str) {
        let comma = if self.members.is_empty() { "" } else { "," };
        // Within a JSON string, line ends and tabs are escaped. So these are only layout.
        let value = String::from_iter(value.split(['\n', '\t']).map(|part| part.trim_matches(' ')));
        for c in format!("{comma}{}:{value}", Value::from(name)).chars() {
            let reorders_text = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if c.is_control() || reorders_text {
                let _ = write!(self.members, "\\u{:04x}", u32::from(c));
            } else {
                self.members.push(c);
            }
        }
    }

    pub fn finish(self) -> String {
        format!("{{{}}}", self.members)
    }
}
