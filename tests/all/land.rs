//! Land in files and exports, and the outline that it hands to its style.

use std::fs;
use std::path::Path as FilePath;

use backlot::internals::export::export_godot;
use backlot::internals::geometry::{signed_area, winding};
use backlot::internals::path::{Node, Path, Segment, Subpath};
use backlot::internals::stage::{
    Collision, Land, Landform, Look, Piece, load_stage, parse_stage, save_stage,
};
use backlot::{Body, Collider};
use kurbo::{ParamCurve, Point, Rect, Shape as _};
use proptest::prelude::*;

use crate::export::{exported, folder_of};
use crate::formats::{fixture, seeded};

const HILL: &str = include_str!("../files/hill-2.0.scene");

pub fn land(path: Path, collision: Collision) -> Piece {
    Piece::Land(Box::new(Land { path: path.into(), style: None, collision }))
}

pub fn slab(rect: Rect) -> Piece {
    land(Path::from_elements(rect.to_path(0.0)), Collision::Solid)
}

pub fn form(piece: &Piece) -> Landform<'_> {
    let Look::Land { form, .. } = piece.resolve().look else { panic!("{piece:?} is no land") };
    form
}

/// Whether the plain look of a piece of land covers `point`.
pub fn covers(piece: &Piece, point: impl Into<Point>) -> bool {
    let path = Path { subpaths: form(piece).region().rings().flat_map(ring).collect() };
    winding(&path.to_bez_path(), point.into(), 0.01) != 0
}

fn ring(points: Vec<Point>) -> Vec<Subpath> {
    Path::through(points, true).subpaths
}

/// The text of a stage once it is opened and saved, and what saving said.
fn resaved(text: &str, change: impl Fn(&mut Piece)) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.scene");
    let mut stage = parse_stage(text.as_bytes(), &file).unwrap().value;
    let first = stage.objects.iter().next().unwrap().0;
    change(&mut stage.objects.get_mut(first).unwrap().piece);
    let warnings = save_stage(&stage, &file).unwrap();
    (fs::read_to_string(file).unwrap(), warnings.into_iter().map(|it| it.cause).collect())
}

#[test]
fn land_is_saved_as_it_was_read_and_a_move_changes_one_number() {
    assert_eq!(resaved(HILL, |_| {}), (HILL.to_owned(), Vec::new()));
    let (moved, _) = resaved(HILL, |piece| piece.translate((0.0, 0.7).into()));
    assert_eq!(moved, HILL.replace(r#"100.1, "y": 0}"#, r#"100.1, "y": 0.7}"#));
}

#[test]
fn reshaped_land_reopens_bit_for_bit() {
    let turn = |piece: &mut Piece| piece.turn_to(0.3, Point::new(1e-3, 7.0));
    let first = |text: &str| {
        let stage = parse_stage(text.as_bytes(), FilePath::new("a.scene")).unwrap().value;
        stage.objects.iter().next().unwrap().1.piece.clone()
    };
    let mut turned = first(HILL);
    turn(&mut turned);
    assert_ne!(turned, first(HILL));
    assert_eq!(first(&resaved(HILL, turn).0), turned);
}

#[test]
fn in_an_older_file_land_is_another_programs_and_stays_so() {
    let old = HILL.replace(r#""2.0""#, r#""1.5""#);
    let (kept, _) = resaved(&old, |piece| assert!(matches!(piece, Piece::Unknown(_))));
    assert!(kept.contains(r#""version": "1.5""#) && kept.matches(r#""land""#).count() == 2);

    let (upgraded, said) = resaved(&old, |piece| *piece = slab(Rect::new(0.0, 0.0, 9.0, 9.0)));
    assert!(upgraded.contains(r#""bridge", "type": "land_kept""#), "{upgraded}");
    assert!(said.iter().any(|it| it.contains("land_kept")), "{said:?}");
}

#[test]
fn damaged_land_is_refused_with_its_place() {
    for (from, to, message) in [
        (r#""x": 0.3"#, r#""x": "left""#, "a.scene:9:13: objects[0].subpaths[0].points[1].x"),
        ("from_above", "sticky", "objects[1].collision"),
        ("100.1", "1e9", "objects[0].subpaths: with the position added, a point is beyond"),
        (r#""subpaths""#, r#""paths""#, "\"subpaths\" is missing"),
    ] {
        let text = HILL.replace(from, to);
        let error = parse_stage(text.as_bytes(), FilePath::new("a.scene")).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_outline_keeps_the_curves_and_turns_caves_and_ledges() {
    let stage = load_stage(&fixture("hill-2.0.scene")).unwrap().value;
    let pieces = Vec::from_iter(stage.objects.in_order().map(|(_, it)| &it.piece));
    let [hill, cave] = &form(pieces[0]).outline().subpaths[..] else { panic!("not two rings") };
    assert_eq!(*hill, pieces[0].path().unwrap().on_stage().subpaths[0]);
    assert!(signed_area(&hill.flatten()) > 0.0 && signed_area(&cave.flatten()) < 0.0);
    let bridge = &form(pieces[1]).outline().subpaths[0];
    assert_eq!((bridge.closed, bridge.nodes[0].point), (false, Point::new(-800.0, -1800.0)));
    assert!(covers(pieces[1], (0.0, -1699.0)) && !covers(pieces[1], (0.0, -1701.0)));
}

/// Polygons on a coarse grid, so that points repeat, and sides cross, touch and overlap.
fn tangles() -> impl Strategy<Value = Path> {
    let point = (0..6, 0..6).prop_map(|(x, y)| Point::new(f64::from(x * 100), f64::from(y * 100)));
    let rings = prop::collection::vec(prop::collection::vec(point, 0..7), 1..4);
    rings.prop_map(|rings| Path { subpaths: rings.into_iter().flat_map(ring).collect() })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_tangle_has_the_ground_on_the_right_hand_of_its_outline(path in tangles()) {
        let is_ground = |point| winding(&path.to_bez_path(), point, 0.01) % 2 != 0;
        let piece = land(path.clone(), Collision::Solid);
        let outline = form(&piece).outline();
        for (_, side) in outline.subpaths.iter().flat_map(Subpath::segments) {
            let (at, right) = (side.eval(0.371), (side.end() - side.start()).normalize().turn_90());
            prop_assert!(is_ground(at + right * 1e-3) && !is_ground(at - right * 1e-3), "{side:?}");
        }
        prop_assert!((outline.to_bez_path().area() - form(&piece).region().area()).abs() < 0.1);
    }
}

fn corners(collider: &Collider) -> Vec<Point> {
    let Collider::Polygon { points } = collider else { panic!("{collider:?}") };
    points.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

#[test]
fn a_game_gets_the_mesh_the_parts_and_the_edges() {
    let stage = backlot::load_stage(fixture("hill-2.0.scene")).unwrap();
    let [hill, bridge, _] = &stage.objects[..] else { panic!("{:?}", stage.objects) };
    assert_eq!((&*hill.kind, hill.body, hill.position), ("land", Body::Static, [100.1, 0.0]));
    let area = 4000.0 * 1900.0 - 1000.0 * 1200.0;
    let solid: f64 = hill.colliders.iter().map(|it| signed_area(&corners(it))).sum();
    let fill = hill.shapes[0].fill.as_ref().unwrap();
    let corner = |index: u32| Point::from(<(f64, f64)>::from(fill.vertices[index as usize]));
    let drawn: f64 = fill.triangles.iter().map(|it| signed_area(&it.map(corner))).sum();
    assert!((solid - area).abs() < 500.0 && (drawn - area).abs() < 500.0, "{solid} {drawn}");
    assert_eq!((fill.color[3], hill.edges.len()), (255, 2));
    assert!(fill.vertices.contains(&[-2000.0, 1600.0]), "the mesh is about the position");

    let [top] = &bridge.edges[..] else { panic!("{:?}", bridge.edges) };
    assert_eq!((bridge.body, top.closed), (Body::OneWay, false));
    assert!(top.points.iter().all(|[x, y]| (y - 100.0 + x * x / 6400.0).abs() < 1.0), "{top:?}");
}

/// Rolling hills whose top has `count` curved segments, each 256 units wide, from x = 0.
pub fn rolling(count: u32) -> Path {
    let top = |step: f64| Point::new(step * 256.0, 300.0 * (step / 3.0).sin() + 40.0 * step.sin());
    let node = |step: f64| Node {
        segment: Segment::Cubic(top(step - 2.0 / 3.0), top(step - 1.0 / 3.0)),
        ..Node::at(top(step))
    };
    let mut nodes = vec![Node::at(top(0.0))];
    nodes.extend((1..=count).map(f64::from).map(node));
    nodes.extend([f64::from(count) * 256.0, 0.0].map(|x| Node::at(Point::new(x, 2000.0))));
    Path { subpaths: vec![Subpath { nodes, closed: true }] }
}

#[test]
fn the_parts_of_long_land_cover_all_of_it() {
    let (folder, path) = (tempfile::tempdir().unwrap(), rolling(600));
    let (file, area) = (folder.path().join("long.scene"), path.to_bez_path().area());
    save_stage(&crate::town::stage_of([land(path, Collision::Solid)]), &file).unwrap();
    let parts = &backlot::load_stage(file).unwrap().objects[0].colliders;
    let solid: f64 = parts.iter().map(|it| signed_area(&corners(it))).sum();
    assert!((solid - area).abs() < 0.05 * 600.0 * 256.0, "{solid} of {area}");
}

#[test]
fn godot_gets_static_bodies_and_one_way_tops() {
    let top = folder_of(&[("hill.scene", "hill-2.0.scene")]);
    assert_eq!(exported(top.path(), export_godot, &top.path().join("out")).errors, []);
    let scene = fs::read_to_string(top.path().join("out/hill.tscn")).unwrap();
    for (name, collider) in [("Land", "CollisionPolygon2D"), ("Ledge", "CollisionShape2D")] {
        assert!(scene.contains(&format!(r#"name="{name}" type="StaticBody2D""#)));
        assert!(scene.contains(&format!(r#"type="Polygon2D" parent="Main/{name}""#)));
        assert!(scene.contains(&format!(r#"type="{collider}" parent="Main/{name}""#)));
    }
    let one_way = scene.matches("one_way_collision = true").count();
    assert_eq!(one_way, scene.matches(r#"type="CollisionShape2D" parent="Main/Ledge""#).count());
}

#[test]
fn svg_keeps_the_curves_and_the_cave() {
    let file = fixture("hill-2.0.scene");
    let svg = backlot::internals::export::svg::from_stage(&load_stage(&file).unwrap().value, &file);
    let hill = svg.value.lines().find(|it| it.contains(r#"label="hill""#)).unwrap();
    assert!(hill.contains("evenodd") && hill.matches('C').count() == 2, "{hill}");
}
