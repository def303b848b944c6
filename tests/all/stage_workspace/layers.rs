//! Layers: their list, their look, and editing under parallax.

use backlot::internals::motifs::GroundFinish;
use backlot::internals::stage::{Layer, LayerId, Layers, Stickman};
use kurbo::Vec2;

use super::*;
use crate::rendering::worst_difference;

const BROWN: u32 = 0xC08040;
/// Far from the origin, where parallax shifts a layer by a long way.
const CAMERA: Point = Point::new(4000.0, -400.0);

/// Pieces on "Hills", with a parallax of a quarter and a half, behind pieces on the main layer.
fn with_hills(far: impl IntoIterator<Item = Piece>, near: impl IntoIterator<Item = Piece>) -> Desk {
    let far = Vec::from_iter(far);
    let (mut desk, count) = (open([]), far.len());
    let mut stage = town::stage_of(far.into_iter().chain(near));
    let hills =
        Layer { parallax: Vec2::new(0.25, 0.5), ..Layer::new(LayerId::new("hills"), "Hills") };
    for id in Vec::from_iter(stage.objects.in_order().take(count).map(|(id, _)| id)) {
        stage.objects.get_mut(id).unwrap().layer = hills.id.clone();
    }
    (stage.info.layers, stage.camera.center) = (Layers::new(vec![hills]), CAMERA);
    save_stage(&stage, &desk.file).unwrap();
    desk.reopen_stage();
    desk
}

impl Desk {
    /// Where a point of a layer is on screen, by the rule of the file format alone.
    fn drawn_at(&self, at: impl Into<Point>, parallax: (f64, f64)) -> Point {
        let (framing, canvas) = (self.camera().framing(), self.camera().viewport());
        let center = framing.center;
        let drawn = at.into() + (center.x * (1.0 - parallax.0), center.y * (1.0 - parallax.1));
        canvas.center() + (drawn - center) * framing.zoom
    }

    fn color_on_screen(&mut self, Point { x, y }: Point) -> u32 {
        u32::from_be_bytes(self.picture().pixel(x as u32, y as u32)) >> 8
    }

    fn stage_layers(&self) -> Vec<&str> {
        self.stage().info.layers.iter().map(|layer| &*layer.name).collect()
    }

    fn layers_of_pieces(&self) -> Vec<&str> {
        let stage = self.stage();
        stage.objects.in_order().map(|(_, it)| &*stage.layer_of(it).name).collect()
    }

    fn choose_layer(&mut self, name: &str) {
        self.click(Role::Tab, "Objects");
        self.pick_card(name);
    }
}

const HILLS: (f64, f64) = (0.25, 0.5);
const MAIN: (f64, f64) = (1.0, 1.0);

#[test]
fn a_layer_is_added_named_drawn_on_reordered_and_deleted() {
    let mut desk = open([prop("crate", (0.0, -400.0))]);
    desk.click(Role::Tab, "Objects");
    desk.push_button("Add Layer");
    desk.fill(Role::TextInput, "Layer name", "Front");
    desk.key_in('w');
    desk.drag_on((-200.0, -600.0), (200.0, -200.0));
    desk.press(Key::Escape);
    assert_eq!(desk.layers_of_pieces(), ["Main", "Front"]);
    let middle = desk.screen((10.0, -390.0));
    assert_ne!(desk.color_on_screen(middle), BROWN, "a wall may lie in front of a prop");

    let [front, main] = ["Front", "Main"].map(|name| desk.get(Role::ListBoxOption, name).rect());
    desk.drag(front.origin() + (30.0, 20.0), Point::new(main.x0 + 30.0, main.y1 - 2.0));
    assert_eq!(desk.stage_layers(), ["Front", "Main"]);
    assert_eq!(desk.color_on_screen(middle), BROWN);
    desk.save_and_reopen_stage();
    assert_eq!(desk.layers_of_pieces(), ["Main", "Front"]);

    desk.choose_layer("Main");
    assert!(!desk.get(Role::Button, "Delete Layer").is_enabled());
    desk.press(Key::Escape);
    desk.key_in('<');
    desk.push_button("Delete Layer");
    assert_eq!(desk.layers_of_pieces(), ["Main"]);
    desk.press(Shortcut::ctrl('s'));
    assert!(fs::read_to_string(&desk.file).unwrap().contains("\"version\": \"1.5\""));
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.layers_of_pieces(), ["Main", "Front"]);
}

#[test]
fn a_layer_is_drawn_shifted_by_the_camera_and_the_switch_puts_it_back() {
    let mut desk = with_hills([prop("crate", (1000.0, -200.0))], [art("tree", (4400.0, -400.0))]);
    for by in [(0.0, 0.0), (-160.0, 40.0), (7.0, 3.0)] {
        desk.pan(by);
        for (at, parallax, color) in
            [((1060.0, -260.0), HILLS, BROWN), ((4520.0, -690.0), MAIN, GREEN)]
        {
            let inside = desk.drawn_at(at, parallax);
            assert_eq!(desk.color_on_screen(inside), color);
            assert_ne!(desk.color_on_screen(inside + (8.0, 0.0)), color);
        }
        desk.rest();
        let reused = desk.picture();
        desk.renderer.invalidate();
        assert!(worst_difference(&reused, &desk.picture()).0 <= 2);
    }
    desk.press(Shortcut::shift('l'));
    desk.look_at((1200.0, -400.0), 0.5);
    let inside = desk.drawn_at((1060.0, -260.0), MAIN);
    assert_eq!(desk.color_on_screen(inside), BROWN);
    assert_eq!(desk.done_steps(), [""; 0]);
}

#[test]
fn a_pan_shows_what_was_edited_since_the_last() {
    let mut desk = with_hills([prop("crate", (1000.0, -200.0))], [art("tree", (4400.0, -400.0))]);
    for (at, parallax) in [((1000.0, -200.0), HILLS), ((4400.0, -500.0), MAIN)] {
        desk.draw();
        desk.pan((8.0, 0.0));
        desk.draw();
        desk.key_in(if parallax == MAIN { 's' } else { 'v' });
        let grabbed = desk.drawn_at(at, parallax);
        desk.drag(grabbed, grabbed + (-90.0, 40.0));
        desk.draw();
        desk.pan((-20.0, 12.0));
        let reused = desk.picture();
        desk.renderer.invalidate();
        assert!(worst_difference(&reused, &desk.picture()).0 <= 2);
    }
    assert_eq!(desk.done_steps(), ["Move", "Move"]);
}

#[test]
fn picking_dragging_and_snapping_are_true_under_parallax() {
    let far = [prop("crate", (1000.0, -200.0)), prop("crate", (1403.0, 77.0))];
    let mut desk = with_hills(far, [prop("crate", (3600.0, -400.0))]);
    let grabbed = desk.drawn_at((1020.0, -200.0), HILLS);
    // To within a pixel of touching the other crate's left side, top to top.
    let dropped = desk.drawn_at((1403.0 - 128.0 + 22.0, 79.0), HILLS);
    desk.drag(grabbed, dropped);
    assert_near(desk.piece_bounds()[0], CRATE + Vec2::new(1275.0, 77.0));
    assert_eq!(desk.color_on_screen(dropped + (-20.0, 20.0)), BROWN);
    assert_ne!(desk.color_on_screen(grabbed), BROWN);

    desk.press(Shortcut::ctrl('a'));
    assert_eq!(desk.picked().len(), 2, "a selection has one parallax");
    desk.wait(Duration::from_secs(1));
    let on_main = desk.drawn_at((3600.0, -400.0), MAIN);
    desk.send(Input::Modifiers(Modifiers::SHIFT));
    desk.click_at(on_main, Button::Left);
    desk.send(Input::Modifiers(Modifiers::NONE));
    desk.press(Key::Left);
    assert_near(desk.piece_bounds()[2], CRATE + Vec2::new(3599.0, -400.0));
    assert_eq!(desk.picked().len(), 1);
}

#[test]
fn zooming_and_framing_hold_on_to_the_active_layer() {
    let mut desk = with_hills([prop("crate", (1000.0, -200.0))], []);
    let corner = desk.drawn_at((1064.0, -264.0), HILLS);
    desk.click_at(corner + (-10.0, 10.0), Button::Left);
    desk.send(Input::PointerMoved(corner));
    desk.send(Input::Wheel(Vec2::new(0.0, 60.0)));
    assert!(desk.camera().framing().zoom > 50.0);
    assert!(desk.drawn_at((1064.0, -264.0), HILLS).distance(corner) < 0.01);
    desk.key_in('f');
    let middle = desk.camera().viewport().center();
    assert!(desk.drawn_at((1000.0, -200.0), HILLS).distance(middle) < 0.01);
}

#[test]
fn what_moves_to_another_layer_stays_where_it_is_seen() {
    let mut desk = with_hills([], [prop("crate", (4200.0, -300.0))]);
    desk.click_on((4200.0, -300.0));
    let seen = desk.screen((4200.0, -300.0));
    desk.choose("On layer", "Hills");
    assert_eq!(desk.layers_of_pieces(), ["Hills"]);
    assert_eq!(desk.drawn_at(desk.piece_bounds()[0].center(), HILLS), seen);
    desk.press(Shortcut::ctrl('d'));
    assert_eq!(desk.layers_of_pieces(), ["Hills", "Hills"]);
    desk.press(Shortcut::ctrl('z'));
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.layers_of_pieces(), ["Main"]);
    assert_eq!(desk.piece_bounds()[0].center(), Point::new(4200.0, -300.0));
}

#[test]
fn each_layer_has_room_for_its_own_ground_and_keeps_its_walls_from_the_eraser() {
    let panel = Rect::new(-600.0, -900.0, -200.0, -500.0);
    let mut desk = open([town::ground((0.0, 0.0), GroundFinish::Grass), wall(panel)]);
    desk.menu(&["Object", "Layers", "Add Layer"]);
    desk.key_in('g');
    desk.click_on((0.0, 0.0));
    desk.key_in('x');
    desk.drag_on((-500.0, -800.0), (-300.0, -600.0));
    assert_eq!(desk.layers_of_pieces(), ["Main", "Main", "Layer 2"]);
    desk.key_in('v');
    desk.press(Shortcut::ctrl('a'));
    assert_eq!(desk.picked().len(), 1, "Select All keeps to the active layer");
    desk.menu(&["Object", "Layers", "Move to Layer Behind"]);
    assert!(desk.text().contains("There is ground there already."));
    assert_eq!(desk.layers_of_pieces(), ["Main", "Main", "Layer 2"]);
}

#[test]
fn a_hidden_or_locked_layer_is_out_of_reach_and_a_hidden_one_shows_in_play() {
    let mut desk = with_hills([prop("crate", (1000.0, -200.0))], []);
    desk.choose_layer("Hills");
    let seen = desk.drawn_at((1000.0, -200.0), HILLS);
    for (on, off, state) in [("Lock", "Unlock", "locked"), ("Hide", "Show", "hidden")] {
        desk.hover(Role::ListBoxOption, "Hills");
        desk.push_button(&format!("{on} Hills"));
        desk.click_at(seen, Button::Left);
        assert_eq!(desk.picked(), [""; 0]);
        desk.key_in('w');
        desk.drag(seen + (50.0, 50.0), seen + (150.0, 150.0));
        assert!(desk.text().contains(&format!("The layer Hills is {state}.")));
        assert_eq!(desk.pieces().len(), 1);
        desk.press(Key::Escape);
        assert_eq!(desk.color_on_screen(seen) == BROWN, state == "locked");
        desk.press(Key::Function(5));
        let playing = desk.drawn_at((1000.0, -200.0), HILLS);
        assert_eq!(desk.color_on_screen(playing), BROWN);
        desk.press(Key::Function(5));
        desk.hover(Role::ListBoxOption, "Hills");
        desk.push_button(&format!("{off} Hills"));
    }
    desk.click_at(seen, Button::Left);
    assert_eq!(desk.picked(), ["Crate"]);
}

#[test]
fn a_layer_fades_as_a_whole_and_its_tint_multiplies() {
    let crates = [(1000.0, -200.0), (1060.0, -200.0)].map(|at| prop("crate", at));
    let mut desk = with_hills(crates, []);
    desk.choose_layer("Hills");
    let [alone, overlap] = [960.0, 1030.0].map(|x| desk.drawn_at((x, -200.0), HILLS));
    desk.fill(Role::SpinButton, "Opacity", "50");
    let faded = desk.color_on_screen(alone);
    assert!(faded != BROWN && faded == desk.color_on_screen(overlap));
    desk.fill(Role::SpinButton, "Parallax X", "0.3");
    let moved = desk.drawn_at((960.0, -200.0), (0.3, 0.5));
    assert!(moved.distance(alone) > 90.0 && desk.color_on_screen(moved) == faded);
    desk.press(Shortcut::ctrl('z'));
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.color_on_screen(alone), BROWN);

    let mut stage = desk.stage().clone();
    stage.info.layers.get_mut(&LayerId::new("hills")).tint = Color::rgb(0x80FF00);
    save_stage(&stage, &desk.file).unwrap();
    desk.reopen_stage();
    assert_eq!(desk.color_on_screen(alone), 0x608000);
}

#[test]
fn only_layers_without_parallax_take_part_in_play() {
    let floor = |y| [-256.0, 0.0, 256.0].map(|x| town::ground((x, y), GroundFinish::Dirt));
    let stickman =
        Piece::Stickman(Stickman { position: Point::new(0.0, -100.0), ..Stickman::default() });
    let far = floor(64.0).into_iter().chain([prop("crate", (0.0, -3000.0))]);
    let desk = with_hills(far, floor(1064.0).into_iter().chain([stickman]));
    let mut library = backlot::internals::graph::Library::new(&desk.file);
    backlot::internals::graph::Graph::new(&mut library, desk.stage());
    let mut simulation = backlot::internals::sim::Simulation::new(desk.stage(), &library);
    (0..240).for_each(|_| simulation.step());
    let [mover] = simulation.movers()[..] else { panic!("the crate is no body") };
    assert!((mover.position.y - 1000.0).abs() < 2.0, "{mover:?}");
}
