//! `backlot schema`

use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use serde_json::{Map, Value};

use super::output::{Outcome, print};

/// Pairs the name of each schema with its text.
macro_rules! schemas {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../assets/schemas/", $name, ".schema.json")))),*]
    };
}

const SCHEMAS: &[(&str, &str)] = schemas!(
    "prop" "scene" "world" "land" "types" "palette" "theme" "input"
    "journey" "export-prop" "export-stage" "export-atlas" "export-parts"
);

/// The schemas that hold only definitions which the others share.
const SHARED: &[(&str, &str)] = schemas!("common" "rules");

#[derive(clap::Args)]
pub struct Arguments {
    /// The kind of file
    #[arg(value_parser = PossibleValuesParser::new(SCHEMAS.iter().map(|(name, _)| *name)))]
    kind: String,
}

pub fn run(Arguments { kind }: &Arguments) -> Outcome {
    for (_, text) in SCHEMAS.iter().filter(|(name, _)| name == kind) {
        print(format_args!("{:#}", bundled(text)))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The schema with the definitions of each file that it refers to, so that it stands alone.
fn bundled(text: &str) -> Value {
    let (mut schema, mut definitions) = (with_local_references(text), Map::new());
    let is_used = |(name, _): &&(&str, &str)| text.contains(&prefix_of(name));
    let others = SCHEMAS.iter().chain(SHARED).filter(is_used).map(|(_, other)| *other);
    for text in [text].into_iter().chain(others) {
        if let Value::Object(more) = with_local_references(text)["$defs"].take() {
            definitions.extend(more);
        }
    }
    if !definitions.is_empty() {
        schema["$defs"] = definitions.into();
    }
    schema
}

fn with_local_references(text: &str) -> Value {
    let names = SCHEMAS.iter().chain(SHARED).map(|(name, _)| name);
    let text = names.fold(text.to_owned(), |text, name| text.replace(&prefix_of(name), "\"#"));
    serde_json::from_str(&text).expect("the schemas are JSON")
}

/// How a reference into the schema of this name starts.
fn prefix_of(name: &str) -> String {
    format!("\"{name}.schema.json#")
}
