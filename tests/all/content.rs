//! The props and starters that ship with Backlot.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use backlot::internals::graph::{Graph, Library};
use backlot::internals::motifs::TERRAIN_SIZE;
use backlot::internals::project::Project;
use backlot::internals::prop::{Prop, Repeat, Rig, load_prop, save_prop};
use backlot::internals::sim::Simulation;
use backlot::internals::stage::{Piece, Role, Stage, load_stage, save_stage};
use kurbo::{Point, Rect, Shape};

const TAGS: [&str; 5] = ["nature", "buildings", "walls", "roads", "objects"];
const STARTERS: [&str; 5] = ["blank", "town_street", "living_room", "hillside", "cave"];
/// How many of them, from the first, stand on blocks rather than land.
const ON_BLOCKS: usize = 3;
/// Parts with a pattern that repeats, which a loop moves on by one period.
const ENDS_ON_A_LIKENESS: [&str; 3] = ["Cog", "Rays", "Ripples"];

fn content(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("content").join(path)
}

fn starter_path(name: &str) -> PathBuf {
    content(&format!("stages/starters/{name}.scene"))
}

fn starter(name: &str) -> Stage {
    let loaded = load_stage(&starter_path(name)).unwrap();
    assert!(loaded.warnings.is_empty(), "{:?}", loaded.warnings);
    loaded.value
}

fn props() -> HashMap<PathBuf, Prop> {
    let paths = std::fs::read_dir(content("props")).unwrap().map(|entry| entry.unwrap().path());
    let load = |path: PathBuf| {
        let loaded = load_prop(&path).unwrap();
        assert!(loaded.warnings.is_empty(), "{:?}", loaded.warnings);
        (path, loaded.value)
    };
    paths.map(load).collect()
}

fn pieces(stage: &Stage) -> impl Iterator<Item = &Piece> {
    stage.objects.in_order().map(|(_, object)| &object.piece)
}

#[test]
fn the_library_loads_without_a_warning_and_covers_every_tag() {
    let props = props();
    assert!(props.len() >= 36);
    for (path, prop) in &props {
        assert!(prop.visible_bounds().is_some() && !prop.info.tags.is_empty(), "{path:?}");
        assert!(prop.info.tags.iter().all(|tag| TAGS.contains(&tag.as_str())), "{path:?}");
    }
    for tag in TAGS {
        let tagged = props.values().filter(|prop| prop.info.tags.iter().any(|it| it == tag));
        assert!(tagged.count() >= 5, "{tag}");
    }
}

#[test]
fn every_loop_ends_as_it_starts() {
    let mut loops = 0;
    for (path, prop) in props() {
        for animation in prop.info.animations.iter().filter(|it| it.repeat == Repeat::Loop) {
            let rig = Rig::of(&prop);
            let ends = [0.0, animation.seconds].map(|time| rig.pose(animation, time));
            for part in prop.info.parts.iter().filter(|it| !ENDS_ON_A_LIKENESS.contains(&&*it.name))
            {
                let [first, last] = ends.each_ref().map(|pose| pose.of(Some(&part.id)));
                let corner = Point::new(100.0, 100.0);
                let jump = (first.transform * corner).distance(last.transform * corner);
                let is_seen = first.visible && last.visible;
                assert!(!is_seen || jump < 0.5, "{path:?}: {} in {}", part.name, animation.name);
            }
            loops += 1;
        }
    }
    assert!(loops >= 12);
}

#[test]
fn the_fox_plants_each_boot_at_the_speed_of_a_player() {
    let fox = load_prop(&content("props/fox_explorer.prop")).unwrap().value;
    let names = Vec::from_iter(fox.info.animations.iter().map(|it| it.name.as_str()));
    assert_eq!(names, ["idle", "walk", "jump", "fall"]);
    let (rig, walk) = (Rig::of(&fox), &fox.info.animations[1]);
    for (name, frames) in [("Near boot", [1.0, 2.0, 3.0]), ("Far boot", [8.0, 9.0, 10.0])] {
        let boot = fox.info.parts.iter().find(|part| part.name == name).unwrap();
        let sole = Point::new(boot.pivot.unwrap().x, 0.0);
        let prints = frames.map(|frame| frame / walk.frame_rate).map(|time| {
            rig.pose(walk, time).of(Some(&boot.id)).transform * sole + (1500.0 * time, 0.0)
        });
        assert!(prints.iter().all(|it| it.distance((prints[0].x, 0.0).into()) < 5.0), "{prints:?}");
    }
}

#[test]
fn saving_content_unedited_changes_no_byte() {
    let folder = tempfile::tempdir().unwrap();
    let same = |a: &Path, b: &Path| std::fs::read(a).unwrap() == std::fs::read(b).unwrap();
    let copy = folder.path().join("copy.prop");
    for (path, prop) in props() {
        save_prop(&prop, &copy).unwrap();
        assert!(same(&path, &copy), "{path:?}");
    }
    let copy = folder.path().join("copy.scene");
    for name in STARTERS {
        save_stage(&starter(name), &copy).unwrap();
        assert!(same(&starter_path(name), &copy), "{name}");
    }
}

#[test]
fn starters_find_their_props_and_know_their_bounds() {
    for name in STARTERS {
        let (path, stage) = (starter_path(name), starter(name));
        let project = Project::of(&path);
        for (piece, (asset, _)) in pieces(&stage).filter_map(|it| Some((it, it.asset()?))) {
            let prop = load_prop(&project.resolve(asset, &path)).expect(asset).value;
            if let Piece::Artwork(artwork) = piece {
                let (known, real) = (artwork.last_known_bounds, prop.visible_bounds().unwrap());
                assert!(real.inflate(1.0, 1.0).contains_rect(known.unwrap()), "{asset}");
                assert!(known.unwrap().inflate(1.0, 1.0).contains_rect(real), "{asset}");
            }
        }
    }
}

#[test]
fn whatever_can_fall_in_a_starter_has_ground_below_it() {
    for name in &STARTERS[..ON_BLOCKS] {
        let stage = starter(name);
        assert_eq!(pieces(&stage).filter(|it| matches!(it, Piece::Stickman(_))).count(), 1);
        let blocks = pieces(&stage).filter(|piece| matches!(piece, Piece::Terrain(_)));
        let blocks: Vec<Rect> = (blocks.filter_map(Piece::position))
            .map(|center| Rect::from_center_size(center, TERRAIN_SIZE))
            .collect();
        let falls = |piece: &&Piece| match piece {
            Piece::Prop(prop) => prop.role == Role::Loose,
            other => matches!(other, Piece::Stickman(_)),
        };
        for position in pieces(&stage).filter(falls).filter_map(Piece::position) {
            let below = |block: &Rect| block.y0 == 0.0 && block.contains((position.x, 1.0));
            assert!(position.y <= 0.0 && blocks.iter().any(below), "{name}: {position}");
        }
    }
}

#[test]
fn the_living_room_window_is_a_gap_in_the_wall_behind_an_open_frame() {
    let stage = starter("living_room");
    let is_walled = |point: Point| {
        pieces(&stage).any(|piece| {
            matches!(piece, Piece::Wall(wall)
                if Rect::from_center_size(wall.position, wall.size).contains(point))
        })
    };
    let mut assets = pieces(&stage).filter_map(Piece::asset);
    let (_, window) = assets.find(|(asset, _)| asset.ends_with("/window_frame.prop")).unwrap();
    let pane = Point::new(200.0, 0.0);
    assert!(!is_walled(window.transform() * pane));
    for side in [(-600.0, 0.0), (600.0, 0.0), (0.0, -500.0), (0.0, 500.0)] {
        assert!(is_walled(window.position + side));
    }
    for (_, shape) in props()[&content("props/window_frame.prop")].visible_shapes() {
        assert_eq!(shape.geometry.to_bez_path(0.1).winding(pane), 0);
    }
}

#[test]
fn on_land_everything_in_a_starter_takes_part_and_comes_to_rest_where_it_was_put() {
    for name in &STARTERS[ON_BLOCKS..] {
        let (stage, mut library) = (starter(name), Library::new(&starter_path(name)));
        Graph::new(&mut library, &stage);
        library.backdrop(&stage.info);
        assert_eq!(library.missing(), []);
        let mut simulation = Simulation::new(&stage, &library);
        let before = simulation.movers();
        (0..360).for_each(|_| simulation.step());
        assert!(before.len() > 3 && simulation.warnings().is_empty());
        for (before, now) in before.iter().zip(simulation.movers()) {
            assert!(before.position.distance(now.position) < 200.0, "{name}: {before:?}, {now:?}");
        }
    }
}
