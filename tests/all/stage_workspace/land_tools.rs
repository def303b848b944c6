//! Drawing, carving and reshaping land.

use backlot::internals::motifs::{GroundFinish, TerrainKind};
use backlot::internals::stage::{Collision, Land, Terrain};

use super::land::PLAIN;
use super::*;
use crate::land::{covers, form, rolling, slab};

const SLAB: Rect = Rect::new(-256.0, -160.0, 256.0, 160.0);
const TRIANGLE: [(f64, f64); 3] = [(-96.0, 96.0), (0.0, -96.0), (96.0, 96.0)];

impl Desk {
    fn click_each(&mut self, points: impl IntoIterator<Item = (f64, f64)>) {
        points.into_iter().for_each(|point| self.click_on(point));
    }

    /// Drags through the points in small steps, and lets go.
    pub(super) fn stroke(&mut self, points: &[(f64, f64)]) {
        self.wait(Duration::from_secs(1));
        self.point_to(points[0]);
        self.send(Input::Pressed(Button::Left));
        for leg in points.windows(2) {
            for step in 1..=8 {
                self.point_to(Point::from(leg[0]).lerp(leg[1].into(), f64::from(step) / 8.0));
            }
        }
        self.send(Input::Released(Button::Left));
    }

    fn has_land_at(&self, point: (f64, f64)) -> bool {
        self.pieces().iter().filter(|it| it.path().is_some()).any(|it| covers(it, point))
    }

    fn land_corners(&self, index: usize) -> Vec<(f64, f64)> {
        let land = &self.lands()[index];
        land.path.on_stage().nodes().map(|(_, node)| node.point.into()).collect()
    }

    fn take_land_brush(&mut self, size: &str) {
        self.key_in('l');
        self.fill(Role::SpinButton, "Brush size", size);
    }
}

#[test]
fn the_pen_makes_land_of_a_closed_path_and_a_ledge_of_an_open_one() {
    let mut desk = open([]);
    desk.key_in('p');
    desk.click_each([(-97.0, 95.0), (2.0, -94.0), (200.0, -200.0)]);
    desk.press(Key::Backspace);
    desk.click_each([(96.0, 96.0), (-96.0, 96.0)]);
    assert_eq!((desk.land_corners(0), desk.picked()), (TRIANGLE.to_vec(), vec!["Land".to_owned()]));

    desk.click(Role::RadioButton, "From above");
    desk.click_each([(-256.0, -192.0)]);
    desk.drag_on((0.0, -160.0), (96.0, -160.0));
    desk.click_each([(256.0, -192.0)]);
    desk.press(Key::Enter);
    assert_eq!((desk.done_steps(), desk.picked()), (vec!["Pen"; 2], vec!["Ledge".to_owned()]));
    let ledge = &desk.lands()[1];
    assert!(ledge.path.on_stage().has_curves() && ledge.collision == Collision::FromAbove);
    assert!(desk.has_land_at((0.0, -150.0)) && !desk.has_land_at((0.0, -170.0)));
    desk.save_and_reopen_stage();
}

#[test]
fn a_path_is_kept_by_another_tool_and_dropped_by_cancel() {
    let mut desk = open([]);
    desk.key_in('p');
    desk.click_each(TRIANGLE);
    desk.push_button("Cancel");
    assert!(desk.pieces().is_empty() && !desk.pane().is_pending());
    desk.click_each(TRIANGLE);
    desk.key_in('a');
    assert_eq!((desk.land_corners(0), desk.done_steps()), (TRIANGLE.to_vec(), vec!["Pen"]));
    assert_eq!(desk.picked(), ["Ledge"]);
}

#[test]
fn the_pen_and_the_pencil_carve_caves() {
    let ends: [fn(&mut Desk); 2] =
        [|desk| desk.click_on(TRIANGLE[0]), |desk| desk.press(Key::Enter)];
    for end in ends {
        let mut desk = open([slab(SLAB)]);
        desk.key_in('p');
        desk.click(Role::RadioButton, "Carve");
        desk.click_each(TRIANGLE);
        end(&mut desk);
        assert_eq!((desk.lands().len(), desk.land_corners(0).len()), (1, 7));
        assert!(!desk.has_land_at((0.0, 0.0)) && desk.has_land_at((200.0, 0.0)));

        desk.press(Shortcut::shift('p'));
        desk.stroke(&[(150.0, -60.0), (300.0, -60.0), (300.0, 60.0), (150.0, 60.0)]);
        assert!(!desk.has_land_at((200.0, 0.0)) && desk.has_land_at((200.0, -100.0)));
        assert_eq!((desk.lands().len(), desk.done_steps()), (1, vec!["Carve Land"; 2]));
    }
}

#[test]
fn the_pencil_draws_an_island() {
    let mut desk = open([]);
    desk.press(Shortcut::shift('p'));
    let round = (0..=12).map(|step| kurbo::Vec2::from_angle(f64::from(step).to_radians() * 30.0));
    desk.stroke(&Vec::from_iter(round.map(|way| (way.x * 200.0, way.y * 120.0))));
    let picture = desk.picture();
    assert_eq!((desk.color_in(&picture, (0.0, 0.0)), desk.done_steps()), (PLAIN, vec!["Pencil"]));
    assert!(desk.lands()[0].path.on_stage().is_closed());
}

#[test]
fn the_brush_adds_joins_and_carves() {
    let mut desk = open([]);
    desk.take_land_brush("100");
    desk.click_each([(-200.0, 0.0), (200.0, 0.0)]);
    assert_eq!(desk.piece_bounds().len(), 2);
    assert_near(desk.piece_bounds()[0], Rect::new(-250.0, -50.0, -150.0, 50.0));
    desk.stroke(&[(-200.0, 0.0), (0.0, -100.0), (200.0, 0.0)]);
    assert!(
        desk.lands().len() == 1 && desk.has_land_at((0.0, -100.0)) && !desk.has_land_at((0.0, 0.0))
    );
    assert!(desk.land_corners(0).len() < 40, "{} vertices", desk.land_corners(0).len());

    (0..4).for_each(|_| desk.key_in('['));
    desk.send(Input::Modifiers(Modifiers::ALT));
    desk.click_on((-200.0, 0.0));
    desk.click_on((0.0, 200.0));
    desk.send(Input::Modifiers(Modifiers::NONE));
    assert!(!desk.has_land_at((-200.0, 20.0)) && desk.has_land_at((-200.0, 30.0)));
    assert!(desk.text().contains("no land there"));
    assert_eq!(desk.done_steps(), ["Add Land", "Add Land", "Add Land", "Carve Land"]);
    desk.save_and_reopen_stage();
}

#[test]
fn the_brush_carries_on_the_land_that_it_starts_on_and_leaves_other_kinds() {
    let Piece::Land(solid) = slab(SLAB) else { unreachable!() };
    let mut desk = open([Piece::Land(Box::new(Land { collision: Collision::None, ..*solid }))]);
    desk.take_land_brush("60");
    desk.stroke(&[(0.0, 0.0), (0.0, -220.0)]);
    assert!(desk.lands().len() == 1 && desk.has_land_at((0.0, -230.0)));
    desk.stroke(&[(200.0, -220.0), (200.0, 0.0)]);
    let collisions = Vec::from_iter(desk.lands().iter().map(|it| it.collision));
    assert_eq!(collisions, [Collision::None, Collision::Solid]);
}

#[test]
fn each_way_of_cancelling_a_stroke_leaves_nothing() {
    for (cancel, tool) in
        CANCELS.into_iter().flat_map(|it| [(it, Shortcut::plain('l')), (it, Shortcut::shift('p'))])
    {
        let mut desk = open([]);
        desk.press(tool);
        desk.hold_on((-100.0, 0.0), (100.0, 50.0));
        cancel(&mut desk);
        desk.let_go_at((100.0, 50.0));
        assert!(desk.pieces().is_empty() && desk.done_steps().is_empty());
    }
}

#[test]
fn vertices_are_dragged_snapped_added_nudged_and_removed() {
    let other = Rect::new(300.3, -200.7, 340.0, -100.0);
    let mut desk = open([slab(SLAB), slab(other)]);
    let screen = desk.screen((0.0, 0.0));
    (0..2).for_each(|_| desk.click_at(screen, Button::Left));
    assert_eq!(desk.stage_tool(), Action::VertexTool);
    desk.drag_on((256.0, -160.0), (298.0, -198.0));
    assert!(desk.land_corners(0).contains(&(300.3, -200.7)), "{:?}", desk.land_corners(0));

    let screen = desk.screen((0.0, 160.0));
    (0..2).for_each(|_| desk.click_at(screen, Button::Left));
    desk.press(Key::Down);
    desk.fill(Role::SpinButton, "Vertex X", "0.125");
    assert!(desk.land_corners(0).contains(&(0.125, 161.0)), "{:?}", desk.land_corners(0));
    desk.press(Key::Delete);
    assert_eq!(desk.land_corners(0).len(), 4);
    desk.save_and_reopen_stage();
}

#[test]
fn a_vertex_of_far_land_is_placed_exactly_at_the_closest_zoom() {
    let mut far = slab(SLAB);
    far.translate((1e6, 0.0).into());
    let (mut desk, corner) = (open([far]), Point::new(1e6 + 256.0, -160.0));
    desk.press(Shortcut::ctrl('a'));
    desk.key_in('a');
    desk.look_at(corner, 1e6);
    // The grid has come down to cells of 1/16,384.
    desk.drag_on(corner, corner + (125e-6, -58e-6));
    let moved = desk
        .land_corners(0)
        .into_iter()
        .map(|it| Point::from(it) - corner)
        .find(|it| it.hypot() < 1.0);
    assert!((moved.unwrap() - kurbo::Vec2::new(2.0, -1.0) / 16384.0).hypot() == 0.0, "{moved:?}");
    desk.save_and_reopen_stage();
}

#[test]
fn a_vertex_drag_on_long_land_damages_only_its_neighbourhood() {
    use backlot::internals::graph::{Graph, Library, NodeBuilder};
    let mut stage = town::stage_of([crate::land::land(rolling(2000), Collision::Solid)]);
    let (mut library, id) =
        (Library::new(Path::new("a.scene")), stage.objects.iter().next().unwrap().0);
    let mut graph = Graph::new(&mut library, &stage);
    let path =
        stage.objects.get_mut(id).unwrap().piece.path_mut().unwrap().geometry_mut().make_path();
    path.move_node(path::NodeId { subpath: 0, index: 1000 }, Point::new(256_000.0, -700.0));
    graph.update([(id, library.node(&stage, id))]);
    let [damage] = graph.take_damage()[..] else { panic!("not one area") };
    assert!(damage.bounds.contains((256_000.0, -699.0)) && damage.bounds.width() < 2000.0);
}

#[test]
fn booleans_and_the_knife_work_on_land_and_leave_ids_unique() {
    let mut desk =
        open([slab(SLAB), slab(Rect::new(-64.0, -64.0, 64.0, 64.0)), prop("crate", (0.0, -260.0))]);
    desk.press(Shortcut::ctrl('a'));
    desk.push_button("Subtract");
    assert!(desk.pieces().len() == 2 && !desk.has_land_at((0.0, 0.0)));
    desk.key_in('k');
    desk.drag_on((160.0, -208.0), (160.0, 208.0));
    assert_eq!((desk.lands().len(), desk.done_steps()), (2, vec!["Subtract", "Knife"]));
    desk.save_and_reopen_stage();
}

#[test]
fn blocks_and_ramps_become_one_piece_of_land() {
    let placement = Placement { flip_x: true, ..Placement::at(Point::new(128.0, -64.0)) };
    let ramp = Piece::Terrain(Terrain {
        kind: TerrainKind::Ramp,
        placement,
        finish: GroundFinish::Legacy.into(),
    });
    let blocks = [(-128.0, 64.0), (128.0, 64.0), (-128.0, -64.0)]
        .map(|at| town::ground(at, GroundFinish::Grass));
    let pieces = Vec::from_iter(blocks.into_iter().chain([ramp, prop("crate", (0.0, -260.0))]));
    let mut desk = open(pieces.clone());
    desk.press(Shortcut::ctrl('a'));
    desk.push_button("Convert to land");
    assert_eq!((desk.pieces().len(), desk.picked()), (2, vec!["Land".to_owned()]));
    assert_eq!(
        (desk.land_corners(0).len(), form(&desk.pieces()[0]).region().area()),
        (5, 3.5 * 256.0 * 128.0)
    );
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.pieces(), pieces);
}

#[test]
fn a_prop_is_placed_standing_on_a_slope() {
    let slope =
        path::Path::through([(-400.0, 200.0), (400.0, 0.0), (400.0, 300.0)].map(Point::from), true);
    let mut desk = open([crate::land::land(slope, Collision::Solid)]);
    desk.pick_card("Crate");
    desk.click_on((0.0, 25.0));
    assert_near(desk.piece_bounds()[1], Rect::new(-64.0, -28.0, 64.0, 100.0));
}

#[test]
fn carving_breaks_a_bridge() {
    let line = path::Path::through([(-256.0, 0.0), (256.0, 0.0)].map(Point::from), false);
    let mut desk = open([crate::land::land(line, Collision::FromAbove)]);
    desk.key_in('e');
    desk.drag_on((-64.0, -96.0), (96.0, 96.0));
    assert_eq!(desk.land_corners(0), [(-256.0, 0.0), (-64.0, 0.0), (96.0, 0.0), (256.0, 0.0)]);
    desk.drag_on((-320.0, -96.0), (320.0, 96.0));
    assert!(desk.pieces().is_empty());
}

#[test]
fn the_brush_leaves_no_crumbs_of_its_own() {
    let speck = Rect::new(200.0, 100.0, 204.0, 104.0);
    let ground =
        path::Path::from_elements([SLAB, speck].iter().flat_map(|it| it.path_elements(0.0)));
    let mut desk = open([crate::land::land(ground, Collision::Solid)]);
    desk.take_land_brush("100");
    desk.click(Role::RadioButton, "Carve");
    // The dab cuts off the corner, and the hole of 4 units was there before.
    desk.click_on((-220.0, -124.0));
    assert!(!desk.has_land_at((-255.9, -159.9)) && !desk.has_land_at((202.0, 102.0)));
    assert_eq!(desk.lands()[0].path.on_stage().subpaths.len(), 2);
}

#[test]
fn land_is_made_and_shaped_by_keyboard_alone() {
    let mut desk = open([]);
    desk.press(Shortcut::ctrl('k'));
    desk.type_text("add land");
    desk.press(Key::Enter);
    let before = desk.land_corners(0);
    desk.key_in(']');
    desk.press(Key::Up);
    assert_eq!(desk.land_corners(0)[0], (before[0].0, before[0].1 - 1.0));
    assert_eq!(
        (desk.land_corners(0)[1..].to_vec(), desk.done_steps()),
        (before[1..].to_vec(), vec!["Add Land", "Nudge"])
    );
}

#[test]
fn a_click_that_snaps_onto_the_first_point_closes_the_path() {
    let mut desk = open([]);
    desk.look_at((0.0, 0.0), 1.0);
    desk.key_in('p');
    // Snapping takes the first point 8 px from where it was clicked.
    let first = (-101.7, 101.7);
    desk.click_each([first, TRIANGLE[1], TRIANGLE[2], first]);
    assert_eq!((desk.land_corners(0), desk.picked()), (TRIANGLE.to_vec(), vec!["Land".to_owned()]));
}
