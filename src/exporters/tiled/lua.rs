//! A map's JSON as the table that Tiled's Lua export would give.

use serde_json::{Value, json};

use super::map::items;

/// LuaJIT keeps each table as a constant, and a function may have no more of those.
const MOST_TABLES: usize = 65_536;

/// The map as Lua, with a loss if LÖVE could not load it.
pub fn to_lua(map: &Value) -> (String, Option<String>) {
    let mut lua = Lua { text: "return ".to_owned(), tables: 0 };
    lua.record("map", map);
    let loss = format!("the .lua has {} tables, and LuaJIT loads {MOST_TABLES}", lua.tables);
    (lua.text + "\n", (lua.tables > MOST_TABLES).then_some(loss))
}

struct Lua {
    text: String,
    tables: usize,
}

impl Lua {
    fn table(&mut self, fill: impl FnOnce(&mut Self)) {
        self.tables += 1;
        self.text += "{ ";
        fill(self);
        self.text += "}";
    }

    /// Writes an entry of a table. Without a key, it is the next item of a list.
    fn entry(&mut self, key: &str, value: impl FnOnce(&mut Self)) {
        if !key.is_empty() {
            self.text += key;
            self.text += " = ";
        }
        value(self);
        self.text += ", ";
    }

    /// `within` is the key that it lies under.
    fn record(&mut self, within: &str, record: &Value) {
        let shape = ["polygon", "polyline", "ellipse", "point"];
        let shape = shape.into_iter().find(|it| record.get(it).is_some()).unwrap_or("rectangle");
        let more = match within {
            "map" => json!({"luaversion": "5.1"}),
            "tilesets" => json!({"tileoffset": {"x": 0, "y": 0}}),
            "objects" => json!({"shape": shape}),
            _ => Value::Null,
        };
        self.table(|lua| {
            for (key, value) in [record, &more].into_iter().filter_map(Value::as_object).flatten() {
                match key.as_str() {
                    "point" | "ellipse" => {}
                    "properties" => lua.entry(key, |lua| lua.properties(value)),
                    "objectgroup" => lua.entry("objectGroup", |lua| lua.value(key, value)),
                    "imagewidth" | "imageheight" => {
                        lua.entry(key.trim_start_matches("image"), |lua| lua.value(key, value))
                    }
                    "backgroundcolor" | "tintcolor" => {
                        lua.entry(key, |lua| lua.value(key, &channels(value)))
                    }
                    _ => lua.entry(key, |lua| lua.value(key, value)),
                }
            }
        });
    }

    fn properties(&mut self, all: &Value) {
        self.table(|lua| {
            for property in items(all) {
                let key = format!("[{}]", quoted(property["name"].as_str().unwrap_or_default()));
                lua.entry(&key, |lua| match property["type"].as_str() {
                    Some("object") => lua.record("", &json!({"id": property["value"]})),
                    _ => lua.value("", &property["value"]),
                });
            }
        });
    }

    fn value(&mut self, key: &str, value: &Value) {
        match value {
            Value::Object(_) => self.record(key, value),
            Value::Array(list) => self.table(|lua| {
                for item in list {
                    lua.text += if item.get("id").is_some() { "\n" } else { "" };
                    lua.entry("", |lua| lua.value(key, item));
                }
            }),
            Value::String(text) => self.text += &quoted(text),
            Value::Null => self.text += "nil",
            Value::Bool(_) | Value::Number(_) => self.text += &value.to_string(),
        }
    }
}

/// Red, green and blue of an `#aarrggbb`, and alpha unless it is opaque.
fn channels(color: &Value) -> Value {
    let digits = color.as_str().and_then(|it| u32::from_str_radix(it.get(1..)?, 16).ok());
    match digits.unwrap_or_default().to_be_bytes() {
        [u8::MAX, r, g, b] => json!([r, g, b]),
        [a, r, g, b] => json!([r, g, b, a]),
    }
}

/// Escapes have three digits, so that a digit after one stays a digit.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            ..' ' | '\x7F' => quoted += &format!("\\{:03}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
