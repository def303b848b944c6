//! From a search being typed over a stage of 100,000 objects to the frame with its results, through
//! the real app: `cargo bench --bench search`.

#[path = "../tests/all/driver.rs"]
pub mod driver;
#[path = "../tests/all/harness.rs"]
pub mod harness;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use accesskit::{Action, ActionData, ActionRequest, TreeId};
use backlot::internals::app::project;
use backlot::internals::ui::Role;
use criterion::{Criterion, criterion_group, criterion_main};
use driver::Driver;
use harness::Harness;
use serde_json::{Value, json};

const OBJECTS: usize = 100_000;

/// Of every ten objects, five are plain walls, two plain crates, two coins, and one a named door.
fn object(number: usize) -> Value {
    let position = json!({"x": number % 400 * 300, "y": number / 400 * 300});
    let mut object = match number % 10 {
        0..5 => {
            json!({"type": "wall_panel", "size": {"x": 256, "y": 256}, "finish_id": "finish_wall_brick", "color": "#B9624B"})
        }
        _ => {
            json!({"type": "prop", "asset_id": "res://content/props/wooden_crate.prop", "role": "still"})
        }
    };
    (object["file_id"], object["position"]) = (json!(format!("object_{number:016x}")), position);
    if let 7 | 8 = number % 10 {
        (object["type_id"], object["fields"]) =
            (json!("type_coin"), json!({"field_worth": number % 50}));
    } else if number % 10 == 9 {
        (object["name"], object["tags"]) =
            (json!(format!("Door {number}")), json!(["exit", "wood"]));
        (object["type_id"], object["fields"]) =
            (json!("type_door"), json!({"field_locked": false}));
    }
    object
}

fn write_project(folder: &Path) -> PathBuf {
    project::create(folder).unwrap();
    let types = json!({"version": "1.0", "types": [
        {"id": "type_coin", "name": "Coin", "fields": [{"id": "field_worth", "name": "worth", "kind": "int"}]},
        {"id": "type_door", "name": "Door", "fields": [
            {"id": "field_locked", "name": "locked", "kind": "bool", "default": true},
            {"id": "field_says", "name": "says", "kind": "text", "default": "It will not budge."},
            {"id": "field_wood", "name": "wood", "kind": "enum", "values": ["Oak", "Pine"]},
            {"id": "field_key", "name": "key", "kind": "reference"}]}]});
    fs::write(folder.join("types.json"), types.to_string()).unwrap();
    let stage = json!({"version": "2.0", "objects": Vec::from_iter((0..OBJECTS).map(object))});
    let file = folder.join("content/stages/vault.scene");
    fs::write(&file, stage.to_string()).unwrap();
    file
}

fn search(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Harness::new(&folder.path().join("user"));
    app.start(Some(&write_project(&folder.path().join("game"))));
    app.click(Role::Tab, "Objects");
    let field = app.get(Role::SearchInput, "Search objects").id;
    let mut group = criterion.benchmark_group("search/100000");
    for (name, query) in [
        ("nothing found", "zebra"),
        ("a name", "door 9999"),
        ("a type", "type:coin"),
        ("a tag", "tag:exit"),
        ("a value", "worth>40"),
        ("all found", "a"),
    ] {
        let mut once = || {
            let data = Some(ActionData::Value(query.into()));
            let start = Instant::now();
            app.request(ActionRequest {
                action: Action::SetValue,
                target_tree: TreeId::ROOT,
                target_node: field,
                data,
            });
            app.draw();
            start.elapsed()
        };
        group.sample_size(20).bench_function(name, |it| {
            it.iter_custom(|turns| (0..turns).map(|_| once()).sum());
        });
        assert_eq!(app.has(Role::Label, "Nothing fits"), query == "zebra");
    }
}

criterion_group!(benches, search);
criterion_main!(benches);
