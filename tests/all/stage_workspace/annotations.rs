//! Areas, markers and paths.

use std::f64::consts::{FRAC_PI_2, PI};

use backlot::Body;
use backlot::internals::export::{export_godot, svg};
use backlot::internals::stage::{Area, Marker, Object, PathPiece};

use super::*;

const ZONE: Rect = Rect::new(-192.0, -128.0, 192.0, 128.0);

pub(super) fn area(rect: Rect) -> Piece {
    Piece::Area(Box::new(Area {
        path: path::Path::from_elements(rect.to_path(0.0)).into(),
        endpoint: None,
    }))
}

pub(super) fn marker(at: impl Into<Point>) -> Piece {
    Piece::Marker(Marker { position: at.into(), ..Marker::default() })
}

fn track(points: &[(f64, f64)]) -> Piece {
    let path = path::Path::through(points.iter().copied().map(Point::from), false);
    Piece::Path(Box::new(PathPiece { path: path.into() }))
}

fn corners(piece: &Piece) -> Vec<(f64, f64)> {
    piece.path().unwrap().on_stage().nodes().map(|(_, node)| node.point.into()).collect()
}

#[test]
fn a_drag_draws_an_area_which_stays_selected_and_has_sides_that_move_alone() {
    let mut desk = open([]);
    desk.key_in('t');
    desk.drag_on((-190.0, -130.0), (194.0, 126.0));
    assert_eq!(desk.piece_bounds(), [ZONE]);
    desk.key_in('v');
    assert_eq!(desk.picked(), ["Area"]);
    assert!(desk.has(Role::ComboBox, "Game type"), "an area is there to be given one");
    desk.drag_on((192.0, 40.0), (256.0, 40.0));
    assert_eq!(desk.piece_bounds(), [Rect { x1: 256.0, ..ZONE }]);
    desk.fill(Role::SpinButton, "Size H", "64");
    assert_eq!(desk.piece_bounds(), [Rect::new(-192.0, -128.0, 256.0, -64.0)]);
    desk.save_and_reopen_stage();
    assert!(fs::read_to_string(&desk.file).unwrap().contains(r#""version": "2.0""#));
}

#[test]
fn a_round_area_reopens_as_it_was_drawn() {
    let mut desk = open([]);
    desk.take_tool("Draw Area", "Draw Round Area");
    desk.drag_on((-128.0, -128.0), (128.0, 128.0));
    assert_near(desk.piece_bounds()[0], Rect::new(-128.0, -128.0, 128.0, 128.0));
    desk.save_and_reopen_stage();
}

#[test]
fn the_area_pen_closes_its_outline_and_the_path_pen_leaves_it_open_even_while_land_is_carved() {
    let mut desk = open([]);
    desk.key_in('p');
    desk.click(Role::RadioButton, "Carve");
    for (key, y) in [('t', -160.0), ('m', 64.0)] {
        desk.press(Shortcut::shift(key));
        for point in [(-96.0, y + 96.0), (0.0, y), (96.0, y + 96.0)] {
            desk.click_on(point);
        }
        desk.press(Key::Enter);
    }
    let pieces = desk.pieces();
    let is_closed = |piece: &Piece| piece.path().unwrap().on_stage().is_closed();
    assert!(
        matches!(&pieces[..], [a @ Piece::Area(_), b @ Piece::Path(_)] if is_closed(a) && !is_closed(b))
    );
    assert_eq!(desk.done_steps(), ["Pen", "Pen"]);

    desk.key_in('a');
    desk.drag_on((0.0, 64.0), (32.0, 16.0));
    assert_eq!(corners(&desk.pieces()[1]), [(-96.0, 160.0), (32.0, 16.0), (96.0, 160.0)]);
    desk.save_and_reopen_stage();
}

#[test]
fn the_land_pen_does_not_carry_on_with_a_path() {
    let mut desk = open([track(&[(-96.0, 0.0), (96.0, 0.0)])]);
    desk.key_in('p');
    desk.click_on((96.0, 0.0));
    desk.click_on((192.0, 96.0));
    desk.press(Key::Enter);
    assert!(matches!(desk.pieces()[..], [Piece::Path(_), Piece::Land(_)]));
}

#[test]
fn a_marker_is_placed_turned_by_its_knob_and_mirrored() {
    let mut desk = open([]);
    desk.key_in('m');
    desk.click_on((33.0, -47.0));
    assert_eq!(desk.pieces(), [marker((32.0, -48.0))]);
    desk.key_in('v');
    desk.key_in('h');
    assert_eq!(desk.pieces()[0].resolve().placement.rotation, PI);
    desk.press(Shortcut::ctrl('z'));
    let middle = desk.screen((32.0, -48.0));
    desk.wait(Duration::from_secs(1));
    desk.drag(middle - (0.0, 36.0), middle + (60.0, 0.0));
    assert_eq!(desk.pieces()[0].resolve().placement.rotation, FRAC_PI_2);
    desk.save_and_reopen_stage();
}

#[test]
fn the_inside_of_an_area_gives_way_to_what_is_in_it() {
    let mut desk = open([prop("crate", (0.0, 0.0)), area(ZONE)]);
    desk.click_on((0.0, 0.0));
    assert_eq!(desk.picked(), ["Crate"]);
    desk.press(Key::Escape);
    desk.drag_on((-150.0, -100.0), (0.0, 0.0));
    assert_eq!((desk.picked(), desk.piece_bounds()[1]), (vec!["Crate".to_owned()], ZONE));
    desk.press(Key::Escape);
    desk.click_on((-140.0, -60.0));
    assert_eq!(desk.picked(), ["Area"]);
    desk.drag_on((-140.0, -60.0), (-140.0, -252.0));
    assert_eq!(desk.piece_bounds()[1], ZONE - kurbo::Vec2::new(0.0, 192.0));
}

#[test]
fn one_switch_hides_them_and_play_never_shows_them() {
    let around = ZONE.inflate(48.0, 48.0);
    let mut empty = open([]);
    let picture = empty.picture();
    let bare = empty.pixels_in(&picture, around);
    let mut desk = open([area(ZONE), marker((0.0, 0.0)), track(&[(-96.0, 64.0), (96.0, 64.0)])]);
    let shows_them = |desk: &mut Desk| {
        let picture = desk.picture();
        desk.pixels_in(&picture, around) != bare
    };
    assert!(shows_them(&mut desk));
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::shift('h'));
    assert!(!shows_them(&mut desk) && desk.picked().is_empty());
    desk.press(Shortcut::ctrl('a'));
    assert!(desk.picked().is_empty());
    desk.key_in('m');
    desk.key_in('v');
    assert!(shows_them(&mut desk), "a tool that makes them shows them");

    let nodes = |desk: &Desk| {
        let editor = desk.stage_workspace().editor();
        desk.stage().objects.iter().filter(|(id, _)| editor.graph().node(*id).is_some()).count()
    };
    desk.press(Key::Function(5));
    assert_eq!(nodes(&desk), 0);
    desk.press(Key::Function(5));
    assert_eq!(nodes(&desk), 3);
}

#[test]
fn an_area_and_its_label_have_the_colour_of_its_type() {
    let types =
        r##"{"version": "1.0", "types": [{"id": "lava", "name": "Lava", "color": "#FF2000"}]}"##;
    let mut desk = open_with([], |props| fs::write(props.join("../../types.json"), types).unwrap());
    let red_pixels = |desk: &mut Desk, type_id: Option<&str>| {
        let mut zone = Object::new("zone", area(ZONE));
        zone.metadata.set_type_id(type_id.map(Into::into));
        let stage = Stage { objects: [zone].into_iter().collect(), ..Stage::default() };
        save_stage(&stage, &desk.file).unwrap();
        desk.reopen_stage();
        let picture = desk.picture();
        let [label, edge] =
            [Rect::new(-188.0, -124.0, -100.0, -90.0), Rect::new(188.0, -64.0, 196.0, 64.0)];
        let is_red = |pixel: &&[u8; 4]| pixel[0] > 160 && pixel[1] < 80;
        [label, edge].map(|part| desk.pixels_in(&picture, part).iter().filter(is_red).count())
    };
    assert_eq!(red_pixels(&mut desk, None), [0, 0]);
    let counts = red_pixels(&mut desk, Some("lava"));
    assert!(counts.iter().all(|count| *count > 100), "{counts:?}");
}

#[test]
fn each_can_be_added_from_the_menu() {
    let mut desk = open([]);
    for name in ["Area", "Marker", "Path"] {
        desk.menu(&["Object", "Areas, Markers and Paths", &format!("Add {name}")]);
        assert_eq!(desk.picked(), [name]);
    }
    desk.save_and_reopen_stage();
}

#[test]
fn games_get_their_shapes_and_pictures_leave_them_out() {
    let mut zone = area(ZONE);
    zone.translate((1000.0, 0.0).into());
    let desk = open([zone, marker((5.0, 6.0)), track(&[(0.0, 0.0), (64.0, 0.0), (64.0, 32.0)])]);
    let stage = backlot::load_stage(&desk.file).unwrap();
    let [zone, spawn, rail] = &stage.objects[..] else { panic!("{:?}", stage.objects) };
    assert_eq!((&*zone.kind, zone.body, zone.position), ("area", Body::Sensor, [1000.0, 0.0]));
    assert!(zone.lines[0].closed && zone.lines[0].points.contains(&[-192.0, -128.0]));
    assert_eq!((zone.colliders.len(), zone.shapes.len()), (1, 0));
    assert_eq!((&*spawn.kind, spawn.body, spawn.position), ("marker", Body::None, [5.0, 6.0]));
    assert_eq!(rail.lines[0].points, [[0.0, 0.0], [64.0, 0.0], [64.0, 32.0]]);

    let folder = desk.folder.path().join("godot");
    crate::export::exported(&desk.file, export_godot, &folder);
    let scene = fs::read_to_string(folder.join("yard.tscn")).unwrap();
    for class in ["Area2D", "CollisionPolygon2D", "Marker2D", "Path2D", "Curve2D"] {
        assert!(scene.contains(&format!("type=\"{class}\"")), "{class}: {scene}");
    }
    assert!(scene.contains("(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 0, 0, 0, 0, 0, 64, 32)"), "{scene}");

    let picture = svg::from_stage(desk.stage(), &desk.file);
    assert_eq!(picture.value, svg::from_stage(&Stage::default(), &desk.file).value);
    assert_eq!(picture.losses, ["SVG holds only art; left out: areas, markers and paths"]);
}
