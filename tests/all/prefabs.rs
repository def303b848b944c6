//! Prefabs, as files and as games, the command line and the exporters get them.

use std::f64::consts::FRAC_PI_2;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use backlot::internals::app::project;
use backlot::internals::export::{export_godot, svg};
use backlot::internals::graph::{Graph, Library, View};
use backlot::internals::project::Assets;
use backlot::internals::render::{Renderer, RendererChoice, snapshot};
use backlot::internals::rules::Rule;
use backlot::internals::stage::{Prefabs, Stage, load_flat_stage, load_stage, save_stage};
use kurbo::Rect;
use serde_json::{Value, json};
use tempfile::TempDir;

const CRATE: &str = "res://content/props/wooden_crate.prop";

pub const TYPES: &str = r#"{"version": "1.0", "types": [{"id": "door", "name": "Door", "fields": [
  {"id": "cost", "name": "cost", "kind": "int", "default": 1},
  {"id": "key", "name": "key", "kind": "reference"},
  {"id": "exit", "name": "exit", "kind": "point"}]}]}"#;

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        project::create(folder.path()).unwrap();
        fs::write(folder.path().join("types.json"), TYPES).unwrap();
        Self(folder)
    }

    /// `name` is its place below `content`, without an extension.
    fn write(&self, name: &str, objects: Value) -> PathBuf {
        let file = self.0.path().join(format!("content/{name}.scene"));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        let camera = json!({"position": xy(0.0, -200.0), "zoom": 0.2});
        let stage =
            json!({"version": "2.0", "scene_name": "Yard", "camera": camera, "objects": objects});
        fs::write(&file, stage.to_string()).unwrap();
        file
    }

    /// A wall, ground, and a crate that falls on that. The crate is named by a relative path.
    fn with_shed(self) -> Self {
        self.write(
            "prefabs/deep/shed",
            json!([
                {"file_id": "box", "type": "prop", "asset_id": "../../props/wooden_crate.prop", "position": xy(0.0, -500.0)},
                {"file_id": "wall", "type": "wall_panel", "position": xy(0.0, -256.0), "size": xy(256.0, 512.0)},
                {"file_id": "floor", "type": "terrain", "asset_id": "ground", "position": xy(0.0, 64.0)},
            ]),
        );
        self
    }
}

fn xy(x: f64, y: f64) -> Value {
    json!({"x": x, "y": y})
}

fn copy(id: &str, name: &str, x: f64) -> Value {
    json!({"file_id": id, "type": "prefab", "asset_id": format!("res://content/{name}.scene"), "position": xy(x, 0.0)})
}

fn with(mut object: Value, key: &str, value: Value) -> Value {
    object[key] = value;
    object
}

fn backlot(command: &str, file: &Path, more: &[&str]) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_backlot"));
    program.arg(command).arg(file).args(more).current_dir(file.parent().unwrap()).output().unwrap()
}

fn printed(output: Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

fn from_bytes(file: &Path) -> Result<backlot::Stage, backlot::Error> {
    backlot::load_stage_from_bytes(file.to_str().unwrap(), &fs::read(file).unwrap(), |it| {
        fs::read(it)
    })
}

/// As the editor draws it.
fn pixels(stage: &Stage, file: &Path) -> Vec<[u8; 4]> {
    let graph = Graph::new(&mut Library::new(file), stage);
    let view = View {
        framing: stage.camera,
        viewport: Rect::new(0.0, 0.0, 320.0, 240.0),
        pixel_ratio: 1.0,
    };
    let mut renderer = Renderer::new(RendererChoice::VelloCpu, None).unwrap();
    let image = snapshot(&mut renderer, &graph, view, |_| {}).unwrap();
    (0..320 * 240).map(|at| image.pixel(at % 320, at / 320)).collect()
}

/// Two sheds side by side, with artwork between them in the order, as copies and by hand.
fn yards(project: &Project) -> [PathBuf; 2] {
    let art = json!({"file_id": "art", "type": "scenery_artwork", "asset_id": CRATE, "position": xy(100.0, -400.0)});
    let flat = |id: &str, x: f64| {
        [
            json!({"file_id": format!("{id}/box"), "type": "prop", "asset_id": CRATE, "position": xy(x, -500.0)}),
            json!({"file_id": format!("{id}/wall"), "type": "wall_panel", "position": xy(x, -256.0), "size": xy(256.0, 512.0)}),
            json!({"file_id": format!("{id}/floor"), "type": "terrain", "asset_id": "ground", "position": xy(x, 64.0)}),
        ]
    };
    project.write("prefabs/lot", json!([copy("shed", "prefabs/deep/shed", 56.0)]));
    let copies = json!([copy("a", "prefabs/deep/shed", 0.0), art, copy("b", "prefabs/lot", 200.0)]);
    let by_hand = [&flat("a", 0.0)[..], &[art], &flat("b/shed", 256.0)].concat();
    [project.write("packed/yard", copies), project.write("flat/yard", by_hand.into())]
}

#[test]
fn a_game_and_the_pictures_get_the_same_as_from_pieces_placed_flat() {
    let project = Project::new().with_shed();
    let [packed, flat] = yards(&project);
    let expected = backlot::load_stage(&flat).unwrap();
    assert_eq!((expected.objects.len(), &expected.warnings), (7, &Vec::new()));
    assert_eq!(backlot::load_stage(&packed).unwrap(), expected);
    assert_eq!(from_bytes(&packed).unwrap(), expected);

    let [of_packed, of_flat] = [&packed, &flat].map(|file| {
        let stage = load_stage(file).unwrap().value;
        (svg::from_stage(&stage, file).value, pixels(&stage, file))
    });
    assert!(of_packed == of_flat);
}

#[test]
fn a_copy_takes_along_the_route_of_a_player_as_it_does_that_of_a_stickman() {
    let project = Project::new();
    let stickman = json!({"file_id": "man", "type": "stickman", "position": xy(0.0, 0.0), "route": [xy(300.0, 0.0)]});
    let player = json!({"file_id": "own", "type": "player", "asset_id": CRATE, "position": xy(0.0, 0.0), "route": [xy(300.0, 0.0)]});
    project.write("prefabs/pair", json!([stickman, player]));
    let mirrored = with(copy("a", "prefabs/pair", 5000.0), "flip_x", true.into());
    let stage = backlot::load_stage(project.write("yard", json!([mirrored]))).unwrap();
    let routes = Vec::from_iter(stage.objects.iter().map(|object| &object.route[..]));
    assert_eq!(routes, [[[4700.0, 0.0]]; 2]);
}

#[test]
fn godot_gets_an_instance_for_each_copy_that_can_be_one() {
    let project = Project::new().with_shed();
    let [packed, _] = yards(&project);
    let (mut stage, out) = (
        serde_json::from_slice::<Value>(&fs::read(&packed).unwrap()).unwrap(),
        project.0.path().join("out"),
    );
    stage["layers"] = json!([{"id": "far", "name": "Far", "parallax": xy(0.5, 1.0)}, {"id": "main", "name": "Main"}]);
    stage["objects"].as_array_mut().unwrap().push(with(
        copy("c", "prefabs/deep/shed", 0.0),
        "layer",
        json!("far"),
    ));
    fs::write(&packed, stage.to_string()).unwrap();
    assert_eq!(crate::export::exported(&packed, export_godot, &out).errors, []);
    let [yard, lot] = ["packed/yard", "prefabs/lot@prefab"]
        .map(|it| fs::read_to_string(out.join(format!("{it}.tscn"))).unwrap());
    assert_eq!(yard.matches("@prefab.tscn").count(), 2, "{yard}");
    assert!(lot.contains("deep/shed@prefab.tscn") && !lot.contains("Camera2D"), "{lot}");
    assert!(!yard.contains("StaticBody2D"), "the ground is in the prefab's scene: {yard}");
    // Nothing collides on a layer with parallax, so that copy has other nodes.
    assert!(yard.contains(r#"name="Ground" type="Node2D" parent="Far/Yard""#), "{yard}");
}

#[test]
fn the_command_line_plays_draws_and_describes_what_copies_hold() {
    let project = Project::new().with_shed();
    let [packed, flat] = yards(&project);
    let [played, expected] = [&packed, &flat]
        .map(|file| printed(backlot("play", file, &["--headless", "--seconds", "1"])));
    assert_eq!(played, expected);
    let fallen = &played["objects"][0];
    assert_eq!(fallen["file_id"], "a/box");
    assert!((-300.0..=1.0).contains(&fallen["position"]["y"].as_f64().unwrap()), "{fallen}");

    let [drawn, expected] = [&packed, &flat].map(|file| {
        backlot(
            "render",
            file,
            &["-o", "yard.png", "--size", "160x120", "--renderer", "vello-cpu"],
        );
        fs::read(file.with_extension("png")).unwrap()
    });
    assert!(drawn == expected);
    let info = printed(backlot("info", &packed, &[]));
    assert_eq!((&info["objects"], &info["expanded"]["objects"]), (&json!(3), &json!(7)));
    assert_eq!(info["expanded"]["types"]["terrain"], 2);
}

#[test]
fn a_copy_that_is_turned_mirrored_and_scaled_takes_its_contents_along() {
    let project = Project::new().with_shed();
    let mut turned = with(copy("a", "prefabs/deep/shed", 100.0), "rotation", FRAC_PI_2.into());
    turned = with(with(turned, "scale", xy(2.0, 2.0)), "flip_x", true.into());
    let file = project.write("yard", json!([turned]));
    let stage = backlot::load_stage(&file).unwrap();
    let object = |id: &str| stage.objects.iter().find(|it| it.id == id).unwrap();
    let [x, y] = object("a/box").position;
    assert!((x - 1100.0).abs() < 1e-9 && y.abs() < 1e-9);
    assert_eq!((object("a/box").rotation, object("a/box").scale), (FRAC_PI_2, [-2.0, 2.0]));
    let wall = &object("a/wall").shapes[0].fill.as_ref().unwrap().vertices;
    assert!(object("a/wall").rotation == 0.0 && wall.contains(&[512.0, 256.0]), "{wall:?}");
    let [packed, flat] = [load_stage, load_flat_stage].map(|load| load(&file).unwrap().value);
    assert!(pixels(&packed, &file) == pixels(&flat, &file));
}

#[test]
fn references_stay_in_their_copy_and_overrides_hold_in_one_copy_at_any_depth() {
    let project = Project::new();
    let door = json!({"file_id": "door", "type": "marker", "position": xy(0.0, 0.0), "type_id": "door",
        "fields": {"cost": 2, "key": "key", "exit": xy(5.0, 0.0)}});
    project.write(
        "gate",
        json!([door, {"file_id": "key", "type": "marker", "position": xy(9.0, 0.0)}]),
    );
    let dearer = json!({"door": {"fields": {"cost": 3}}});
    project.write("fort", json!([with(copy("gate", "gate", 10.0), "overrides", dearer)]));
    let own = json!({"gate/door": {"name": "Vault", "fields": {"key": "a", "exit": xy(1.0, 1.0)}, "note": 1}});
    let objects = [
        copy("a", "gate", 100.0),
        copy("b", "fort", 200.0),
        with(copy("c", "fort", 300.0), "overrides", own),
    ];
    let file = project.write("yard", objects.into());

    let flat = load_flat_stage(&file).unwrap().value;
    let find = |id: &str| flat.objects.iter().map(|it| it.1).find(|it| *it.file_id == *id);
    let values = |id| {
        Value::from_iter(
            ["cost", "key", "exit"].map(|it| find(id).unwrap().metadata.get(it).cloned()),
        )
    };
    assert_eq!(values("a/door"), json!([2, "a/key", {"x": 105, "y": 0}]));
    assert_eq!(values("b/gate/door"), json!([3, "b/gate/key", {"x": 215, "y": 0}]));
    assert_eq!(values("c/gate/door"), json!([3, "a", xy(1.0, 1.0)]));
    assert_eq!(find("c/gate/door").unwrap().metadata.name(), "Vault");
    assert!(find("a").is_some() && find("b").is_none(), "only a copy that is referred to stays");

    let stage = load_stage(&file).unwrap().value;
    save_stage(&stage, &file).unwrap();
    assert_eq!(load_stage(&file).unwrap().value, stage);
    assert!(fs::read_to_string(&file).unwrap().contains(r#""note": 1"#));
}

#[test]
fn rules_name_the_pieces_of_their_own_copy_and_one_copy_may_have_others() {
    let project = Project::new();
    let removes = |id: &str| json!([{"when": "start", "do": [{"remove": {"object": id}}]}]);
    let marker = |id: &str| json!({"file_id": id, "type": "marker", "position": xy(0.0, 0.0)});
    project.write("trap", json!([with(marker("lever"), "rules", removes("bars")), marker("bars")]));
    let own = json!({"lever": {"rules": removes("a/bars")}});
    let copies = [copy("a", "trap", 0.0), copy("b", "trap", 0.0)];
    let last = with(copy("c", "trap", 0.0), "overrides", own);
    let file = project.write("yard", [&copies[..], &[last]].concat().into());

    let flat = load_flat_stage(&file).unwrap().value;
    let rules = flat.objects.in_order().flat_map(|(_, it)| it.metadata.rules());
    assert_eq!(Vec::from_iter(rules.flat_map(Rule::references)), ["a/bars", "b/bars", "a/bars"]);
}

#[test]
fn a_prefab_that_is_missing_or_contains_itself_is_named_and_the_rest_loads() {
    let project = Project::new().with_shed();
    project.write("hen", json!([copy("it", "egg", 0.0)]));
    project.write("egg", json!([copy("it", "hen", 0.0)]));
    project.write("gap", json!([copy("it", "gone", 0.0), copy("shed", "prefabs/deep/shed", 0.0)]));
    let stray =
        with(copy("d", "prefabs/deep/shed", 0.0), "overrides", json!({"roof": {"name": "Roof"}}));
    let file = project.write(
        "yard",
        json!([copy("a", "hen", 0.0), copy("b", "yard", 0.0), copy("c", "gap", 0.0), stray]),
    );
    for stage in [backlot::load_stage(&file).unwrap(), from_bytes(&file).unwrap()] {
        let said = stage.warnings.join("\n");
        for words in [
            "hen.scene contains itself (hen.scene → egg.scene → hen.scene)",
            "yard.scene contains itself",
            "missing prefab res://content/gone.scene",
        ] {
            assert!(said.contains(words), "{said}");
        }
        let placeholders = stage.objects.iter().filter(|it| it.kind == "prefab");
        assert_eq!(Vec::from_iter(placeholders.map(|it| &it.id)), ["a", "b", "c/it"]);
        assert_eq!(stage.objects.len(), 9);
    }
    let assets = Assets::on_disk(&file);
    let problems = Prefabs::new(&assets).problems(&load_stage(&file).unwrap().value, &assets);
    assert_eq!(Vec::from_iter(problems.iter().map(|it| it.is_error)), [true, true, false, false]);
    assert!(problems[3].message.contains("values for \"roof\""), "{problems:?}");

    let checked = backlot("check", &file, &["--json"]);
    assert!(!checked.status.success());
    let errors = printed(checked)["files"][0]["errors"].to_string();
    assert!(
        errors.contains("objects[0].asset_id") && errors.contains("contains itself"),
        "{errors}"
    );
}

#[test]
fn a_nest_that_doubles_forty_times_is_refused_before_it_is_expanded() {
    let project = Project::new();
    project.write("nest_0", json!([]));
    for level in 1..=40 {
        let inner = format!("nest_{}", level - 1);
        project.write(
            &format!("nest_{level}"),
            json!([copy("a", &inner, 0.0), copy("b", &inner, 1.0)]),
        );
    }
    let file = project.write("yard", json!([copy("it", "nest_40", 0.0)]));
    for refusal in [backlot::load_stage(&file), from_bytes(&file)] {
        let said = refusal.unwrap_err().to_string();
        assert!(
            said.contains("objects[0].asset_id") && said.contains("limit of 2000000 objects"),
            "{said}"
        );
    }
    assert!(!backlot("info", &file, &[]).status.success());
    let stage = load_stage(&file).unwrap().value;
    assert!(pixels(&stage, &file).iter().any(|it| it[3] > 0), "the editor shows a placeholder");

    // Each of these is within the limit, but not all three.
    let file = project.write("yard", ["a", "b", "c"].map(|id| copy(id, "nest_19", 0.0)).into());
    assert!(backlot::load_stage(&file).unwrap_err().to_string().contains("objects[1].asset_id"));
}

#[test]
fn a_chain_of_prefabs_may_be_128_deep() {
    let project = Project::new();
    project
        .write("link_1", json!([{"file_id": "end", "type": "marker", "position": xy(0.0, 0.0)}]));
    for level in 2..=130 {
        project.write(
            &format!("link_{level}"),
            json!([copy("a", &format!("link_{}", level - 1), 1.0)]),
        );
    }
    let load = |level: u32| {
        backlot::load_stage(project.0.path().join(format!("content/link_{level}.scene")))
    };
    assert_eq!(load(129).unwrap().objects[0].position, [128.0, 0.0]);
    assert!(load(130).unwrap_err().to_string().contains("nested more than 128 deep"));
}
