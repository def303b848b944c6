//! The JSON Schemas are true of what Backlot reads and writes.
//!
//! A new key goes into its schema in `assets/schemas/`, and into the project `tests/every_key/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use backlot::internals::app::project::create;
use backlot::internals::file::{Format, documents_under};
use backlot::internals::inventory::LinkedFiles;
use backlot::internals::inventory::problems::check_file;
use backlot::internals::rules::{Clause, Do, If, When, Word};
use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::cli::backlot;

struct Schema {
    text: Value,
    compiled: boon::Schemas,
    root: boon::SchemaIndex,
}

impl Schema {
    fn printed(kind: &str) -> Value {
        serde_json::from_str(&succeed(Path::new("."), &["schema", kind])).unwrap()
    }

    /// Compiling also checks it against the schema of schemas.
    fn new(text: Value) -> Self {
        let (mut compiler, mut compiled) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.add_resource("urn:schema", text.clone()).unwrap();
        let root = compiler.compile("urn:schema", &mut compiled);
        Self { root: root.unwrap_or_else(|error| panic!("{error:#}")), text, compiled }
    }

    /// As published, a schema allows keys that it does not name. This one does not.
    fn closed(kind: &str) -> Self {
        let mut text = Self::printed(kind);
        each_object(&mut text, &mut |keys| {
            if keys.get("type") == Some(&json!("object")) && keys.contains_key("title") {
                keys.insert("unevaluatedProperties".into(), false.into());
            }
        });
        Self::new(text)
    }

    fn check(&self, file: &Value) -> Result<(), String> {
        self.compiled.validate(file, self.root).map_err(|error| format!("{error:#}"))
    }
}

fn each_object(value: &mut Value, visit: &mut impl FnMut(&mut serde_json::Map<String, Value>)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| each_object(item, visit)),
        Value::Object(keys) => {
            keys.values_mut().for_each(|inner| each_object(inner, visit));
            visit(keys);
        }
        _ => {}
    }
}

#[track_caller]
fn succeed(folder: &Path, arguments: &[&str]) -> String {
    let run = backlot(folder, arguments);
    assert_eq!(run.code, 0, "{arguments:?}: {}", run.stderr);
    run.stdout
}

fn read(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file()).collect()
}

fn in_repository(place: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(place)
}

fn every_key() -> tempfile::TempDir {
    let (original, copy) = (in_repository("tests/every_key"), tempfile::tempdir().unwrap());
    for file in files_under(&original) {
        let to = copy.path().join(file.strip_prefix(&original).unwrap());
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(file, to).unwrap();
    }
    copy
}

/// The name of the schema of a file, if it is JSON.
fn kind_of(file: &Path) -> Option<String> {
    let (name, extension) = (file.file_name()?.to_str()?, file.extension()?.to_str()?);
    Some(match name {
        "types.json" | "palette.json" => name.replace(".json", ""),
        "prop_theme.json" => "theme".to_owned(),
        _ if name.ends_with(".input.json") => "input".to_owned(),
        _ if name.ends_with(".parts.json") => "export-parts".to_owned(),
        _ if name.ends_with(".world.json") => "journey".to_owned(),
        _ if extension == "json" => read(file)["format"].as_str()?.replace("backlot", "export"),
        _ => Format::of(file).ok().filter(|it| *it != Format::Lfa).map(|_| extension.to_owned())?,
    })
}

/// Holds each file to its closed schema. Returns each schema with the keys that its files have.
fn check_all(files: &[PathBuf]) -> BTreeMap<String, (Schema, BTreeSet<String>)> {
    let mut kinds = BTreeMap::new();
    for (file, kind) in files.iter().filter_map(|file| Some((file, kind_of(file)?))) {
        let (schema, seen) =
            kinds.entry(kind).or_insert_with_key(|kind| (Schema::closed(kind), BTreeSet::new()));
        let mut contents = read(file);
        schema.check(&contents).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        each_object(&mut contents, &mut |keys| seen.extend(keys.keys().cloned()));
    }
    kinds
}

#[test]
fn all_that_is_saved_or_exported_fits_its_schema_and_no_schema_names_another_key() {
    let project = every_key();
    let root = project.path();
    assert_eq!(backlot(root, &["check", "."]).stderr, "");
    for file in documents_under(root).into_iter().flatten() {
        let saved = file.with_file_name(format!("saved_{}", file.file_name().unwrap().display()));
        succeed(root, &["convert", file.to_str().unwrap(), saved.to_str().unwrap()]);
    }
    let on_cpu = ["--renderer", "vello-cpu"];
    for command in [
        &["export", ".", "--to", "json", "-o", "out"][..],
        &[
            "play",
            "content/post.scene",
            "--headless",
            "--seconds",
            "0.1",
            "--input",
            "walk.input.json",
        ],
        &["publish", "content/town.world", "-o", "out/published.world.json"],
        &[&["export", "content/mill.prop", "--to", "atlas", "-o", "out"][..], &on_cpu].concat(),
        &[&["render", "content/mill.prop", "--parts", "-o", "out/mill.png"][..], &on_cpu].concat(),
    ] {
        succeed(root, command);
    }
    fs::copy(in_repository("assets/prop_theme.json"), root.join("prop_theme.json")).unwrap();

    let kinds = check_all(&files_under(root));
    let seen = BTreeSet::from_iter(kinds.values().flat_map(|(_, seen)| seen));
    for file in files_under(&in_repository("assets/schemas")) {
        let kind = file.file_name().unwrap().to_str().unwrap().replace(".schema.json", "");
        let (mut text, mut unseen) = (read(&file), Vec::new());
        let own = kinds.get(&kind).map(|(_, own)| own);
        assert_eq!(own.is_some(), text.get("type").is_some(), "no file has the schema {kind}");
        each_object(&mut text, &mut |keys| {
            let named = keys.get("properties").and_then(Value::as_object).into_iter().flatten();
            let is_seen = |key: &String| own.map_or(seen.contains(key), |own| own.contains(key));
            unseen.extend(named.map(|(key, _)| key).filter(|key| !is_seen(key)).cloned());
        });
        // The words of rules are held to their table below.
        assert!(unseen.is_empty() || kind == "rules", "no {kind} has {unseen:?}");
    }
}

#[test]
fn a_new_project_fits_the_schemas() {
    let folder = tempfile::tempdir().unwrap();
    create(folder.path()).unwrap();
    assert!(check_all(&files_under(folder.path())).len() >= 4);
}

#[test]
fn the_schemas_allow_the_keys_and_objects_of_other_programs() {
    let stage = json!({"version": "2.0", "theirs": 1, "objects": [
        {"file_id": "a", "type": "marker", "position": {"x": 0, "y": 0}, "theirs": []},
        {"file_id": "b", "type": "their_type", "position": "anywhere"}]});
    assert_eq!(Schema::new(Schema::printed("scene")).check(&stage), Ok(()));
    assert!(Schema::closed("scene").check(&stage).is_err());
}

/// The JSON pointer to the first value under each key of each object.
fn places_in(value: &Value, place: &str, found: &mut Vec<String>) {
    let inner: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|at: usize| at.to_string()).zip(items).collect(),
        Value::Object(keys) => keys.iter().map(|(key, it)| (key.replace('/', "~1"), it)).collect(),
        _ => Vec::new(),
    };
    for (key, inner) in inner {
        found.extend(value.is_object().then(|| format!("{place}/{key}")));
        places_in(inner, &format!("{place}/{key}"), found);
    }
}

/// A key that Backlot did not know would be saved back, and so pass the test above. But Backlot would
/// not mind nonsense under it.
#[test]
fn backlot_and_the_schemas_both_mind_nonsense_under_any_key() {
    // What a value may be depends on `types.json`, and groups are read as far as they make sense.
    const FREE: [&str; 3] = ["/fields/", "/default", "/editor_groups"];
    let (project, mut disagreements) = (every_key(), Vec::new());
    let documents = documents_under(project.path()).into_iter().flatten();
    for file in documents.chain([project.path().join("types.json")]) {
        let (schema, sound) = (Schema::new(Schema::printed(&kind_of(&file).unwrap())), read(&file));
        let (mut places, linked) = (Vec::new(), &mut LinkedFiles::default());
        assert_eq!(check_file(&file, linked), []);
        places_in(&sound, "", &mut places);
        let is_of_a_type = |place: &str| place.starts_with("/types") && !place.contains("/default");
        places.retain(|place| is_of_a_type(place) || !FREE.iter().any(|it| place.contains(it)));
        for place in places {
            let mut spoilt = sound.clone();
            *spoilt.pointer_mut(&place).unwrap() = json!([[{"nonsense": true}]]);
            fs::write(&file, spoilt.to_string()).unwrap();
            let minds = (!check_file(&file, linked).is_empty(), schema.check(&spoilt).is_err());
            if minds != (true, true) {
                disagreements.push((file.file_name().unwrap().to_owned(), place, minds));
            }
        }
        fs::write(&file, sound.to_string()).unwrap();
    }
    assert_eq!(disagreements, [], "(whether Backlot minds, whether the schema does)");
}

#[test]
fn the_schema_of_rules_has_every_word_and_choice_and_no_other() {
    fn check<W: Word>(schema: &Schema, definition: &str) {
        let words = schema.text["$defs"][definition]["anyOf"].as_array().unwrap();
        let words = Vec::from_iter(words.iter().filter(|it| it.get("title").is_some()));
        assert_eq!(words.len(), W::ALL.len(), "{definition}");
        for (&word, described) in W::ALL.iter().zip(words) {
            assert_eq!(described["required"], json!([word.id()]));
            let keys = described["properties"].as_object().unwrap();
            let mut expected = BTreeSet::from([word.id()]);
            for parameter in word.parameters() {
                let choices = Vec::from_iter(parameter.kind.choices().into_iter().map(|it| it.0));
                if !parameter.kind.takes_field() {
                    expected.extend(choices);
                } else if !(parameter.key == "value" && expected.contains("equals")) {
                    expected.insert(parameter.key);
                    let listed = &keys[parameter.key]["anyOf"][0]["enum"];
                    assert!(choices.is_empty() || *listed == json!(choices), "{listed}");
                }
            }
            assert_eq!(BTreeSet::from_iter(keys.keys().map(String::as_str)), expected);
            let stored = Clause::new(word).stored();
            let rule = json!({W::KEY: if W::KEY == When::KEY { stored } else { json!([stored]) }});
            let stage = json!({"version": "2.0", "objects": [], "rules": [rule]});
            assert_eq!(schema.check(&stage), Ok(()));
        }
    }
    let schema = Schema::closed("scene");
    check::<When>(&schema, "trigger");
    check::<If>(&schema, "condition");
    check::<Do>(&schema, "action");
}
