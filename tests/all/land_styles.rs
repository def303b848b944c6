//! The `.land` file, and how a style dresses an outline.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use backlot::Body;
use backlot::internals::export::{export_godot, svg::from_stage};
use backlot::internals::land::{
    Dressing, Kit, Mark, Sight, Tier, load_style, parse_style, sample_hill, style_text,
};
use backlot::internals::motifs::Dice;
use backlot::internals::path::{self, NodeId};
use backlot::internals::project::Assets;
use backlot::internals::stage::load_stage;
use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};
use serde_json::json;

use crate::export::{content, exported};
use crate::finishes::slab;
use crate::formats::fixture;

pub const PLAIN: &str = "res://content/land/plain.land";

/// Brown land with a green band on top and a grey one below, each 200 wide and 10 outside to 30
/// inside the outline. A red post stands in the middle of each green tile, and blue posts are scattered.
pub fn write_style(top: &Path, green: &str) -> PathBuf {
    let folder = top.join("content/land");
    fs::create_dir_all(&folder).unwrap();
    let band = |color| slab(Rect::new(0.0, -10.0, 200.0, 30.0), color);
    for (name, shapes) in [
        ("top", vec![band(green), slab(Rect::new(90.0, -40.0, 110.0, -10.0), "#FF0000")]),
        ("cap", vec![slab(Rect::new(0.0, -10.0, 20.0, 30.0), "#FFFF00")]),
        ("under", vec![band("#808080")]),
        ("post", vec![slab(Rect::new(-10.0, -90.0, 10.0, 0.0), "#0000FF")]),
    ] {
        let prop = json!({"version": "1.1", "prop_name": name, "shapes": shapes});
        fs::write(folder.join(format!("{name}.prop")), prop.to_string()).unwrap();
    }
    let style = json!({"version": "1.0", "name": "Plain", "fill": {"color": "#804000"},
        "edges": [{"art": "under.prop", "min_slope": 130, "on": "land"},
                  {"art": "top.prop", "cap": "cap.prop", "max_slope": 50}],
        "scatter": [{"prop": "post.prop", "max_slope": 50, "spacing": 300}]});
    fs::write(folder.join("plain.land"), style.to_string()).unwrap();
    folder.join("plain.land")
}

fn kit_of(file: &Path) -> Arc<Kit> {
    Arc::new(Kit::load(&Assets::on_disk(file), file).unwrap())
}

fn plain_kit() -> Arc<Kit> {
    kit_of(&write_style(tempfile::tempdir().unwrap().path(), "#00FF00"))
}

/// Each bent ring with its colour, and each prop with its name.
#[derive(Default)]
struct Drawn {
    rings: Vec<(String, BezPath)>,
    props: Vec<(String, Affine)>,
}

impl Drawn {
    fn of(kit: &Arc<Kit>, path: &path::Path, window: Rect) -> Self {
        Self::by(kit, &Dressing::new(kit.clone(), path), window)
    }

    fn by(kit: &Arc<Kit>, dressing: &Dressing, window: Rect) -> Self {
        let mut drawn = Self::default();
        for tier in [Tier::BehindFill, Tier::Inside, Tier::Over] {
            dressing.draw(tier, Sight { window, scale: 0.25 }, |mark| match mark {
                Mark::Area(area, paint) => {
                    let rings = area.elements().split_inclusive(|it| it.end_point().is_none());
                    let color = paint.flat_color().to_string();
                    drawn.rings.extend(
                        rings.map(|ring| (color.clone(), BezPath::from_vec(ring.to_vec()))),
                    );
                }
                Mark::Prop(prop, place) => {
                    drawn.props.push((kit.props[prop].1.info.name.clone(), place))
                }
            });
        }
        drawn
    }

    fn all(kit: &Arc<Kit>, path: &path::Path) -> Self {
        Self::of(kit, path, path.bounds().unwrap_or_default().inflate(2e3, 2e3))
    }

    fn color_at(&self, point: impl Into<Point>) -> &str {
        let point = point.into();
        self.rings.iter().rfind(|(_, ring)| ring.winding(point) != 0).map_or("", |it| &it.0)
    }

    /// The box of each ring, and the origin of each prop, to a thousandth.
    fn places(&self) -> Vec<[i64; 4]> {
        let origins = self.props.iter().map(|(_, it)| Rect::ZERO + it.translation());
        let boxes = self.rings.iter().map(|(_, ring)| ring.bounding_box()).chain(origins);
        boxes
            .map(|it| [it.x0, it.y0, it.x1, it.y1].map(|at| (at * 1e3 + 0.123).round() as i64))
            .collect()
    }
}

fn svg(data: &str) -> path::Path {
    path::Path::from_elements(BezPath::from_svg(data).unwrap())
}

/// Hills of `count` vertices that are about `pitch` apart.
pub fn hills(count: u32, pitch: f64) -> path::Path {
    let top = (0..count).map(|index| {
        let x = f64::from(index) * pitch;
        Point::new(x, 300.0 * (x / 700.0).sin() + 500.0 * (x / 2900.0).sin())
    });
    let foot = [Point::new(f64::from(count - 1) * pitch, 3000.0), Point::new(0.0, 3000.0)];
    path::Path::through(top.chain(foot), true)
}

#[test]
fn a_style_comes_back_byte_for_byte_with_its_unknown_keys() {
    let built_in =
        ["grass", "cave", "snow", "sand"].map(|name| content(&format!("land/{name}.land")));
    for file in built_in.into_iter().chain([fixture("moor-1.0.land")]) {
        let text = fs::read_to_string(&file).unwrap();
        assert_eq!(style_text(&load_style(&file).unwrap().value), text);
        assert!(kit_of(&file).missing.is_empty(), "{file:?}");
    }
}

#[test]
fn bad_values_are_errors_with_their_place() {
    let good = fs::read_to_string(fixture("moor-1.0.land")).unwrap();
    let many = format!("\"edges\": [{}", "{\"art\": \"a\"},".repeat(31));
    for (from, to, message) in [
        ("\"1.0\"", "\"1.1\"", "version 1.1 is newer"),
        ("\"max_slope\": 50", "\"max_slope\": 200", "edges[0].max_slope: must be from 0 to 180"),
        ("\"max_slope\": 180", "\"max_slope\": 20", "edges[1].max_slope: must be from 50 to 180"),
        ("\"spacing\": 400", "\"spacing\": 0.001", "scatter[0].spacing: must be from 16"),
        ("\"seed\": 7", "\"seed\": -7", "scatter[0].seed: expected a whole number"),
        ("\"ledges\"", "\"roofs\"", "scatter[0].on: expected one of both, land, ledges"),
        ("#40342C", "dark", "fill.gradient.color: expected a colour"),
        ("\"prop\":", "\"thing\":", "scatter[0]: \"prop\" is missing"),
        ("\"edges\": [", &many, "edges[32]: over the limit of 32"),
    ] {
        let error =
            parse_style(good.replace(from, to).as_bytes(), Path::new("a.land")).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn edges_follow_the_slope_whichever_way_the_outline_runs() {
    for data in [
        "M0 0H1000V900H0Z M300 300H700V600H300Z",
        "M0 0V900H1000V0Z M300 300H700V600H300Z",
        "M0 0H0H1000H1000V900H0V0Z M300 300V600H700V300Z",
    ] {
        let drawn = Drawn::all(&plain_kit(), &svg(data));
        let down_the_middle = [-5.0, 25.0, 35.0, 275.0, 305.0, 450.0, 595.0, 625.0, 875.0];
        assert_eq!(
            down_the_middle.map(|y| drawn.color_at((450.0, y))),
            ["#00FF00", "#00FF00", "", "#808080", "#808080", "", "#00FF00", "#00FF00", "#808080"]
        );
        assert_eq!(drawn.color_at((5.0, 450.0)), "");
        // The floor of the cave is two whole tiles, and the top five.
        assert_eq!(drawn.rings.iter().filter(|(color, _)| color == "#FF0000").count(), 7);
        let caps = drawn.props.iter().filter(|(name, _)| name == "cap");
        let mut tips = Vec::from_iter(caps.map(|(_, it)| (*it * Point::new(20.0, 0.0)).x as i32));
        tips.sort_unstable();
        assert_eq!(tips, [-20, 280, 720, 1020]);
    }
}

#[test]
fn art_keeps_its_depth_round_a_corner_and_is_cut_on_a_short_run() {
    let drawn = Drawn::all(&plain_kit(), &svg("M0 500L500 0L1000 500Z"));
    let mitre = 30.0 * 2_f64.sqrt();
    assert_eq!([mitre - 1.0, mitre + 1.0].map(|y| drawn.color_at((500.01, y))), ["#00FF00", ""]);
    assert_eq!(drawn.color_at((500.01, -13.0)), "#00FF00");

    let short = Drawn::all(&plain_kit(), &svg("M0 0H100V500H0Z"));
    let post = short.rings.iter().find(|(color, _)| color == "#FF0000").unwrap().1.bounding_box();
    assert_eq!((post.x0.round(), post.x1.round()), (90.0, 100.0));
}

#[test]
fn upright_art_stands_plumb_on_a_slope() {
    let top = tempfile::tempdir().unwrap();
    let file = write_style(top.path(), "#00FF00");
    let mut style = load_style(&file).unwrap().value;
    style.edges[1].leans = false;
    let kit = Arc::new(Kit::new(style, &Assets::on_disk(&file), &file));
    let drawn = Drawn::all(&kit, &svg("M0 600L800 0V600Z"));
    assert_eq!(
        [-60.0, -35.0, 25.0, 35.0].map(|y| drawn.color_at((400.0, 300.0 + y))),
        ["", "#FF0000", "#00FF00", ""]
    );
}

#[test]
fn both_halves_of_an_outline_that_crosses_itself_have_grass_on_top() {
    let drawn = Drawn::all(&plain_kit(), &svg("M0 0L2000 800V0L0 800Z"));
    for x in [430.0, 1570.0] {
        assert_eq!([192.0, 608.0].map(|y| drawn.color_at((x, y))), ["#00FF00", "#808080"]);
    }
}

#[test]
fn a_ledge_is_dressed_the_right_way_up_from_either_end() {
    for data in ["M0 0H600", "M600 0H0"] {
        let drawn = Drawn::all(&plain_kit(), &svg(data));
        assert_eq!([-20.0, 20.0].map(|y| drawn.color_at((300.0, y))), ["#FF0000", "#00FF00"]);
    }
}

#[test]
fn moving_or_removing_a_vertex_changes_only_what_is_near_and_within_the_damage() {
    let kit = plain_kit();
    for (pitch, seed) in [(9.0, 1), (70.0, 2), (256.0, 3), (900.0, 4)] {
        let (before, mut dice) = (hills(300, pitch), Dice::new(seed, 0));
        let old = Drawn::all(&kit, &before).places();
        for round in 0..4 {
            let (mut after, index) = (before.clone(), dice.between(5.0, 295.0) as usize);
            let at = before.subpaths[0].nodes[index].point;
            if round == 0 {
                after.subpaths[0].nodes.remove(index);
            } else {
                let by = Vec2::new(dice.between(-60.0, 60.0), dice.between(-200.0, 200.0));
                after.move_node(NodeId { subpath: 0, index }, at + by);
            }
            let [was, is] = [&before, &after].map(|path| Dressing::new(kit.clone(), path));
            let (damage, new) = (is.difference(&was).unwrap(), Drawn::all(&kit, &after).places());
            assert!(damage.width() < 2000.0 + 4.0 * pitch, "{damage:?} about {at}");
            let changed = (old.iter().filter(|it| !new.contains(it)))
                .chain(new.iter().filter(|it| !old.contains(it)));
            let changed = Vec::from_iter(changed.map(|it| it.map(|at| at as f64 / 1e3)));
            assert!(!changed.is_empty());
            for [x0, y0, x1, y1] in changed {
                assert!(
                    damage.inflate(0.01, 0.01).contains_rect(Rect { x0, y0, x1, y1 }),
                    "{pitch}: {x0}"
                );
            }
        }
    }
}

#[test]
fn what_is_taken_over_from_edit_to_edit_is_what_a_fresh_start_gives() {
    let (kit, all) = (plain_kit(), Rect::new(-1e6, -1e6, 1e6, 1e6));
    for (pitch, seed) in [(70.0, 1), (256.0, 2), (900.0, 3)] {
        let (mut path, mut dice) = (hills(200, pitch), Dice::new(seed, 1));
        let mut was = Dressing::new(kit.clone(), &path);
        Drawn::by(&kit, &was, all);
        for round in 0..6 {
            let index = dice.between(5.0, 190.0) as usize;
            // The far throws cross other stretches, and turn their sides over.
            let far = if round % 2 == 0 { 100.0 } else { 30.0 * pitch };
            let by = Vec2::new(dice.between(-far, far), dice.between(-far, far) / 10.0);
            if round == 4 {
                path.subpaths[0].nodes.remove(index);
            } else {
                let to = path.subpaths[0].nodes[index].point + by;
                path.move_node(NodeId { subpath: 0, index }, to);
            }
            let is = Dressing::new(kit.clone(), &path);
            is.difference(&was);
            let fresh = Drawn::of(&kit, &path, all).places();
            assert!(Drawn::by(&kit, &is, all).places() == fresh, "{pitch}, round {round}");
            was = is;
        }
    }
}

#[test]
fn a_window_gets_what_the_whole_has_there_and_little_more() {
    let (kit, path) = (plain_kit(), hills(400, 130.0));
    let whole = Drawn::all(&kit, &path).places();
    for x in [0.0, 9000.0, 31_234.0] {
        let window = Rect::new(x, -1000.0, x + 700.0, 1000.0);
        let part = Drawn::of(&kit, &path, window).places();
        let is_in =
            |it: &&[i64; 4]| (x..x + 700.0).contains(&(it[0] as f64 / 1e3)) && it[1] < 1_000_000;
        assert!(part.len() < 30 && part.iter().all(|it| whole.contains(it)));
        assert!(whole.iter().filter(is_in).all(|it| part.contains(it)));
    }
    let endless =
        Drawn::of(&kit, &svg("M-1e9 0H1e9V500H-1e9Z"), Rect::new(0.0, -99.0, 700.0, 99.0));
    assert!(endless.places().len() < 30 && endless.color_at((350.0, 10.0)) == "#00FF00");
}

#[test]
fn no_outline_breaks_the_dressing() {
    let kit = kit_of(&content("land/grass.land"));
    assert!(Drawn::all(&kit, &sample_hill()).props.len() > 20);
    let odd = [
        "M0 0Z",
        "M5 5H5H5Z",
        "M0 0H900Z",
        "M0 0H900V0.001H0Z",
        "M0 0H3V3Z",
        "M0 0C900 0-900 0 0 0Z",
    ];
    let random = (0..40).map(|seed| {
        let mut dice = Dice::new(seed, 1);
        // On a coarse grid, points repeat and edges overlap.
        let mut at = || dice.between(0.0, 5.0).floor() * 300.0;
        path::Path::through((0..3 + seed % 14).map(|_| Point::new(at(), at())), seed % 4 != 0)
    });
    for path in odd.into_iter().map(svg).chain(random) {
        let room = path.bounds().unwrap_or_default().inflate(kit.reach(), kit.reach());
        let drawn = Drawn::all(&kit, &path);
        assert!(
            drawn
                .rings
                .iter()
                .all(|(_, ring)| ring.is_finite() && room.contains_rect(ring.bounding_box()))
        );
        assert!(drawn.props.iter().all(|(_, place)| place.is_finite()));
    }
}

/// A block of land 1000 wide, with its top left corner at (100, 50).
pub fn write_stage(top: &Path, style: &str) -> PathBuf {
    let points = [(0, 0), (1000, 0), (1000, 400), (0, 400)].map(|(x, y)| json!({"x": x, "y": y}));
    let land = json!({"file_id": "hill", "type": "land", "position": {"x": 100, "y": 50},
        "style": style, "subpaths": [{"closed": true, "points": points}]});
    let file = top.join("content/hill.scene");
    fs::write(&file, json!({"version": "2.0", "objects": [land]}).to_string()).unwrap();
    file
}

#[test]
fn a_game_gets_the_dressing_around_the_land_and_collides_with_the_land_alone() {
    let top = tempfile::tempdir().unwrap();
    write_style(top.path(), "#00FF00");
    let file = write_stage(top.path(), PLAIN);
    let stage = backlot::load_stage(&file).unwrap();
    let place = stage.objects.iter().position(|it| it.id == "hill").unwrap();
    let (land, behind, over) =
        (&stage.objects[place], &stage.objects[..place], &stage.objects[place + 1..]);
    assert_eq!(
        (land.body, land.shapes[0].fill.as_ref().unwrap().color),
        (Body::Static, [128, 64, 0, 255])
    );
    assert!(
        behind
            .iter()
            .chain(over)
            .all(|it| it.kind == "land_art" && it.body == Body::None && it.colliders.is_empty())
    );
    assert!(
        behind.len() >= 2
            && behind
                .iter()
                .all(|it| it.prop.as_deref() == Some("land/post") && it.position[1] == 50.0)
    );

    let [edges, left, right] = over else { panic!("{over:?}") };
    let colors = Vec::from_iter(edges.shapes.iter().map(|it| it.fill.as_ref().unwrap().color));
    assert_eq!(colors, [[128, 128, 128, 255], [0, 255, 0, 255], [255, 0, 0, 255]]);
    assert!(edges.shapes[1].fill.as_ref().unwrap().vertices.contains(&[1000.0, -10.0]));
    assert_eq!(
        [left, right].map(|it| (it.position, it.scale)),
        [([100.0, 50.0], [-1.0, 1.0]), ([1100.0, 50.0], [1.0, 1.0])]
    );

    let (bytes, fetch) = (fs::read(&file).unwrap(), |name: &str| fs::read(top.path().join(name)));
    assert_eq!(backlot::load_stage_from_bytes("content/hill.scene", &bytes, fetch).unwrap(), stage);
}

#[test]
fn svg_and_godot_carry_a_built_in_style() {
    let top = tempfile::tempdir().unwrap();
    fs::create_dir(top.path().join("content")).unwrap();
    let file = write_stage(top.path(), content("land/snow.land").to_str().unwrap());
    let text = from_stage(&load_stage(&file).unwrap().value, &file).value;
    assert!(
        ["url(#finish0)", "#E6F1FB", "<title>Snow cap</title>"].iter().all(|it| text.contains(it))
    );

    exported(&file, export_godot, &top.path().join("out"));
    let scene = fs::read_to_string(top.path().join("out/hill.tscn")).unwrap();
    assert!(
        ["name=\"Finish\"", "snow_cap@still.tscn", "\"land_art\""]
            .iter()
            .all(|it| scene.contains(it))
    );
    assert_eq!(scene.matches("StaticBody2D").count(), 1);
}

#[test]
fn what_is_missing_or_too_long_to_dress_is_a_warning_in_a_game() {
    let top = tempfile::tempdir().unwrap();
    let style = write_style(top.path(), "#00FF00");
    let file = write_stage(top.path(), PLAIN);
    let said = |wanted: &str| {
        let stage = backlot::load_stage(&file).unwrap();
        assert!(stage.warnings.iter().any(|it| it.contains(wanted)), "{:?}", stage.warnings);
        stage.objects.len()
    };
    fs::remove_file(style.with_file_name("cap.prop")).unwrap();
    assert!(said("missing artwork cap.prop is left out") > 2);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("1000", "900000000")).unwrap();
    assert_eq!(said("land hill has only its fill"), 1);
    fs::remove_file(style).unwrap();
    assert_eq!(said("missing style res://content/land/plain.land"), 1);
}
