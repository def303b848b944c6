//! The envelope of an exported JSON file.

use serde::Serialize;

/// Raised only when a key is removed or changes its meaning.
const JSON_VERSION: u32 = 1;

/// The text of an exported file: `data`, after the keys that say how to read it.
pub fn to_json(format: &str, data: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct File<'a, T> {
        format: &'a str,
        version: u32,
        units: serde_json::Value,
        #[serde(flatten)]
        data: T,
    }
    let units = serde_json::json!({"per_metre": 512, "x": "right", "y": "down", "angles": "radians, clockwise"});
    let file = File { format, version: JSON_VERSION, units, data };
    serde_json::to_string(&file).expect("the data is structs, and maps with text keys") + "\n"
}
