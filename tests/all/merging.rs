//! Two branches that change one stage, or the types, merged by real git.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use backlot::internals::app::project;
use backlot::internals::document::Id;
use backlot::internals::motifs::WallFinish;
use backlot::internals::stage::{
    Layer, LayerId, Marker, Object, Piece, Stage, load_stage, load_stage_strictly, save_stage,
};
use backlot::internals::ui::Shortcut;
use kurbo::Point;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::driver::Driver;
use crate::harness::Harness;
use crate::town;

struct Repository {
    folder: TempDir,
    file: PathBuf,
}

impl Repository {
    /// A new project, with a stage of the walls `a`, `b` and `c`.
    fn new(has_driver: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        project::create(folder.path()).unwrap();
        let repository = Self { file: folder.path().join("content/yard.scene"), folder };
        let objects = ["a", "b", "c"].map(wall).into_iter().collect();
        save_stage(&Stage { objects, ..Stage::default() }, &repository.file).unwrap();
        repository.run(&["init", "--initial-branch=ours"]);
        if has_driver {
            let program = env!("CARGO_BIN_EXE_backlot").replace('\\', "/");
            repository.run(&[
                "config",
                "merge.backlot.driver",
                &format!("'{program}' merge %O %A %B %P"),
            ]);
        }
        repository.run(&["add", ".gitattributes", "types.json", "content/yard.scene"]);
        repository.run(&["commit", "-m", "Start"]);
        repository
    }

    fn git(&self, arguments: &[&str]) -> Output {
        let mut git = Command::new("git");
        for (name, _) in std::env::vars_os().filter(|it| it.0.to_string_lossy().starts_with("GIT_"))
        {
            git.env_remove(name);
        }
        git.env("GIT_CONFIG_NOSYSTEM", "1")
            .env("GIT_CONFIG_GLOBAL", self.folder.path().join("none"));
        git.args(["-c", "user.name=Ann", "-c", "user.email=ann@example.com"]).args(arguments);
        git.current_dir(self.folder.path()).output().expect("git is installed")
    }

    #[track_caller]
    fn run(&self, arguments: &[&str]) {
        let output = self.git(arguments);
        assert!(output.status.success(), "{output:?}");
    }

    /// Commits each change on a branch of its own, from another view, and merges them.
    fn merge(&self, ours: impl Fn(&mut Stage), theirs: impl Fn(&mut Stage)) -> Output {
        let save = |change: &dyn Fn(&mut Stage), x: f64| {
            let mut stage = load_stage(&self.file).unwrap().value;
            change(&mut stage);
            stage.camera.center.x = x;
            save_stage(&stage, &self.file).unwrap();
        };
        self.merge_saves(|| save(&ours, 100.0), || save(&theirs, 200.0))
    }

    fn merge_types(&self, ours: impl Fn(&mut Value), theirs: impl Fn(&mut Value)) -> Output {
        let save = |change: &dyn Fn(&mut Value)| {
            let mut types = self.types();
            change(&mut types);
            fs::write(self.folder.path().join("types.json"), format!("{types:#}")).unwrap();
        };
        self.merge_saves(|| save(&ours), || save(&theirs))
    }

    fn types(&self) -> Value {
        serde_json::from_slice(&fs::read(self.folder.path().join("types.json")).unwrap()).unwrap()
    }

    fn merge_saves(&self, ours: impl Fn(), theirs: impl Fn()) -> Output {
        self.run(&["checkout", "-b", "theirs"]);
        theirs();
        self.run(&["commit", "-am", "Theirs"]);
        self.run(&["checkout", "ours"]);
        ours();
        self.run(&["commit", "-am", "Ours"]);
        self.git(&["merge", "theirs", "--no-edit"])
    }
}

fn wall(id: &str) -> Object {
    Object::new(id, town::wall((0.0, 0.0), (64.0, 64.0), WallFinish::Brick, 0xB0553C))
}

fn id_of(stage: &Stage, file_id: &str) -> Id {
    stage.objects.iter().find(|(_, it)| *it.file_id == *file_id).unwrap().0
}

fn object<'a>(stage: &'a mut Stage, file_id: &str) -> &'a mut Object {
    stage.objects.get_mut(id_of(stage, file_id)).unwrap()
}

fn ids(stage: &Stage) -> Vec<&str> {
    stage.objects.in_order().map(|(_, it)| &*it.file_id).collect()
}

fn add_ours(stage: &mut Stage) {
    stage.objects.push(wall("ours_1"));
    stage.objects.push(wall("ours_2"));
}

/// This also makes the file 2.0.
fn add_theirs(stage: &mut Stage) {
    stage.objects.push(Object::new("theirs", Piece::Marker(Marker::default())));
}

const ALL: [&str; 6] = ["a", "b", "c", "ours_1", "ours_2", "theirs"];

#[test]
fn with_the_driver_additions_merge_cleanly() {
    let repository = Repository::new(true);
    let output = repository.merge(add_ours, add_theirs);
    assert!(output.status.success(), "{output:?}");
    let merged = load_stage_strictly(&repository.file).unwrap();
    assert_eq!((ids(&merged.value), merged.value.camera.center.x), (ALL.to_vec(), 100.0));
    assert!(merged.warnings.is_empty());
}

#[test]
fn without_the_driver_the_conflict_opens_with_both_additions_and_a_save_resolves_it() {
    for style in ["merge", "diff3"] {
        let repository = Repository::new(false);
        repository.run(&["config", "merge.conflictStyle", style]);
        assert!(!repository.merge(add_ours, add_theirs).status.success());
        let merged = load_stage(&repository.file).unwrap();
        assert_eq!(ids(&merged.value), ALL);
        assert!(merged.warnings[0].cause.contains("both sides are kept (2 and 1)"));
        let refusal = load_stage_strictly(&repository.file).unwrap_err().to_string();
        assert!(refusal.contains("merge conflict"), "{refusal}");

        let mut app = Harness::new(&repository.folder.path().join("user"));
        app.start(Some(&repository.file));
        app.press(backlot::internals::ui::Key::Escape);
        app.press(Shortcut::ctrl('s'));
        assert_eq!(ids(&load_stage_strictly(&repository.file).unwrap().value), ALL);
    }
}

#[test]
fn without_the_driver_a_real_disagreement_is_refused() {
    let repository = Repository::new(false);
    let moving = |add: fn(&mut Stage), x: f64| {
        move |stage: &mut Stage| {
            add(stage);
            object(stage, "c").piece.translate((x, 0.0).into());
        }
    };
    repository.merge(moving(add_ours, 1.0), moving(add_theirs, 2.0));
    assert!(load_stage(&repository.file).unwrap_err().to_string().contains("merge conflict"));
}

#[test]
fn the_driver_merges_deletions_order_layers_and_different_keys_of_one_object() {
    let repository = Repository::new(true);
    let add_layer =
        |stage: &mut Stage, id| stage.info.layers.insert(0, Layer::new(LayerId::new(id), id));
    let output = repository.merge(
        |stage| {
            stage.objects.replace(id_of(stage, "b"), None);
            object(stage, "c").piece.translate((8.0, 0.0).into());
            add_layer(stage, "far");
        },
        |stage| {
            stage.objects.entry_mut(id_of(stage, "a")).unwrap().order = 9.0;
            object(stage, "c").metadata.set_name("Gate".into());
            add_layer(stage, "near");
        },
    );
    assert!(output.status.success(), "{output:?}");
    let mut merged = load_stage_strictly(&repository.file).unwrap().value;
    assert_eq!((ids(&merged), merged.info.layers.len()), (vec!["c", "a"], 3));
    assert!(merged.info.layers[2].id.is_main(), "both new layers stay behind it");
    let gate = object(&mut merged, "c");
    assert_eq!((gate.metadata.name(), gate.piece.position()), ("Gate", Some(Point::new(8.0, 0.0))));
}

#[test]
fn the_driver_names_what_both_changed_and_leaves_a_stage_that_opens() {
    let repository = Repository::new(true);
    let output = repository.merge(
        |stage| {
            object(stage, "a").piece.translate((8.0, 0.0).into());
            stage.objects.replace(id_of(stage, "b"), None);
        },
        |stage| {
            for id in ["a", "b"] {
                object(stage, id).piece.translate((0.0, 16.0).into());
            }
        },
    );
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert!(said.contains("objects.a.position: both sides changed it"), "{said}");
    assert!(said.contains("objects.b: one side changed it and the other removed it"), "{said}");
    let mut merged = load_stage_strictly(&repository.file).unwrap().value;
    assert_eq!(ids(&merged), ["a", "b", "c"]);
    assert_eq!(object(&mut merged, "a").piece.position(), Some(Point::new(8.0, 0.0)));
    assert!(fs::read_to_string(&repository.file).unwrap().contains(r#""version": "1.5""#));
}

fn add_type(name: &'static str) -> impl Fn(&mut Value) {
    move |file| {
        let field = json!({"id": name, "name": name, "kind": "text"});
        file["types"][0]["fields"].as_array_mut().unwrap().push(field);
        file["types"].as_array_mut().unwrap().push(json!({"id": name, "name": name}));
        file["variables"].as_array_mut().unwrap().push(json!(name));
    }
}

#[test]
fn the_driver_merges_new_types_fields_and_variables() {
    let repository = Repository::new(true);
    let before = repository.types();
    let output = repository.merge_types(add_type("bat"), add_type("gem"));
    assert!(output.status.success(), "{output:?}");
    let merged = repository.types();
    for list in ["/types", "/types/0/fields", "/variables"] {
        let names = |file: &Value| {
            let items = file.pointer(list).unwrap().as_array().unwrap();
            Vec::from_iter(items.iter().map(|it| it["name"].as_str().unwrap().to_owned()))
        };
        assert_eq!(names(&merged), [names(&before), vec!["bat".into(), "gem".into()]].concat());
    }
}

#[test]
fn the_driver_names_a_type_that_both_renamed() {
    let repository = Repository::new(true);
    let rename = |name: &'static str| move |it: &mut Value| it["types"][0]["name"] = json!(name);
    let output = repository.merge_types(rename("Gem"), rename("Star"));
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && said.contains(".name: both sides changed it"), "{said}");
    assert_eq!(repository.types()["types"][0]["name"], "Gem");
}
