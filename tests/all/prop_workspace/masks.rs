//! Masks: making them, seeing them, and editing both them and what they clip.

use backlot::internals::paint::Color;

use super::parts::{open, painted};
use super::*;

const RED: [u8; 4] = [255, 0, 0, 255];

/// A red band, clipped to a box over its right half.
fn masked() -> Desk {
    let mut desk = desk_of([
        painted("Band", 0xFF0000, block(-100.0, -20.0, 100.0, 20.0)),
        painted("Window", 0x00FF00, block(20.0, -60.0, 80.0, 60.0)),
    ]);
    desk.press(Shortcut::ctrl('a'));
    desk.press(Shortcut::ctrl('m'));
    desk
}

impl Desk {
    fn red_on(&mut self, xs: [f64; 3]) -> [bool; 3] {
        xs.map(|x| self.color_on((x, 11.0)) == RED)
    }
}

#[test]
fn a_mask_is_not_drawn_and_clips_the_picture_and_picking() {
    let mut desk = masked();
    assert_eq!(desk.outline(), ["/Band", "/Window"]);
    let edge = Rect::from_center_size(desk.screen((20.0, 40.0)), (6.0, 2.0));
    let outlined = desk.shown_in(edge);
    desk.escape();
    assert_ne!(desk.shown_in(edge), outlined);
    assert_eq!(desk.red_on([-51.0, 51.0, 91.0]), [false, true, false]);
    assert!(desk.color_on((51.0, 41.0))[1] < 100);
    for outside in [(-50.0, 0.0), (20.0, 40.0)] {
        desk.click_times(outside, 1);
        assert_eq!(desk.selected_rows(), ["main"]);
    }
    desk.assert_reopens();
    let file = std::fs::read_to_string(&desk.file).unwrap();
    assert!(file.contains("\"parts\"") && !file.contains("in_groups"), "{file}");

    desk.click_times((50.0, 0.0), 1);
    desk.click(Role::Button, "Release Mask");
    assert_eq!(desk.color_on((51.0, 41.0)), [0, 255, 0, 255]);
    desk.undo_step();
    assert_eq!(desk.red_on([-51.0, 51.0, 91.0]), [false, true, false]);
}

#[test]
fn the_clip_follows_the_mask_as_it_is_moved_reshaped_hidden_and_deleted() {
    let mut desk = masked();
    desk.click_times((50.0, 0.0), 2);
    desk.click_times((20.0, 50.0), 1);
    assert_eq!(desk.selected_rows(), ["Window"]);
    let [from, to] = [(20.0, 30.0), (-80.0, 30.0)].map(|at| desk.screen(at));
    desk.wait(Duration::from_secs(1));
    desk.begin_drag(from, to);
    assert_eq!(desk.red_on([-51.0, 51.0, 91.0]), [true, false, false]);
    desk.send(Input::Released(Button::Left));
    desk.undo_step();

    desk.key('a');
    desk.drag_on((80.0, 60.0), (130.0, 60.0));
    assert_eq!(desk.red_on([-51.0, 51.0, 91.0]), [false, true, true]);
    desk.key('v');
    desk.click(Role::Button, "Hide Window");
    assert_eq!(desk.red_on([-51.0, 51.0, 91.0]), [true; 3]);
    desk.undo_step();
    desk.click(Role::TreeItem, "Window");
    assert!(!desk.red_on([-51.0; 3])[0]);
    desk.press(Key::Delete);
    assert_eq!(desk.red_on([-51.0, 51.0, 91.0]), [true; 3]);
}

#[test]
fn shading_stays_inside_the_outline_of_its_shape_and_moves_with_it() {
    for body in [disc(0.0, 0.0, 60.0), block(-60.0, -60.0, 60.0, 60.0)] {
        let mut body = painted("Head", 0x00FF00, body);
        (body.style.outline, body.style.pen.width) = (Color::rgb(0x0000FF).into(), 12.0);
        let mut prop = Prop { shapes: [body].into_iter().collect(), ..Prop::default() };
        prop.info.layers[0].style = painted("", 0xFF0000, disc(0.0, 0.0, 1.0)).style;
        prop.info.editor.snap = false;
        let mut desk = open(&prop);
        desk.click_times((-20.0, 20.0), 1);
        desk.press(Shortcut::ctrl_shift('m'));
        desk.key('r');
        desk.drag_on((20.0, -100.0), (100.0, 100.0));
        assert_eq!(desk.outline(), ["Head/Head", "Head/Shading/", "Head/Shading/"]);
        assert_near(desk.extent(1), Rect::new(-54.0, -54.0, 54.0, 54.0));
        desk.key('v');
        desk.click_times((-120.0, 120.0), 1);
        assert_eq!(
            [-20.0, 40.0, 57.0].map(|x| desk.color_on((x, 3.0))),
            [[0, 255, 0, 255], RED, [0, 0, 255, 255]]
        );
        assert_ne!(desk.color_on((80.0, 3.0)), RED);
        desk.drag_on((-20.0, 20.0), (-70.0, 20.0));
        assert_eq!([0, 1, 2].map(|shape| desk.extent(shape).x0), [-110.0, -104.0, -30.0]);
        assert_eq!([-20.0, 40.0].map(|x| desk.color_on((x, 3.0)) == RED), [true, false]);
        desk.assert_reopens();
    }
}

#[test]
fn the_box_of_a_part_leaves_out_what_its_mask_clips() {
    let mut desk = masked();
    let shown =
        ["Position X", "Size W"].map(|name| desk.get(Role::SpinButton, name).value().to_owned());
    assert_eq!(shown, ["20", "60"]);
    desk.fill(Role::SpinButton, "Position X", "0");
    assert_eq!([0, 1].map(|shape| desk.extent(shape).x0), [-120.0, 0.0]);
}

#[test]
fn the_look_of_shading_does_not_pass_to_the_next_shape_outside_the_mask() {
    let mut desk = desk_of([]);
    let draw = |desk: &mut Desk, x: f64, width: Option<&str>| {
        desk.press(Shortcut::plain('r'));
        desk.drag_on((x, -50.0), (x + 60.0, 50.0));
        if let Some(width) = width {
            desk.fill(Role::SpinButton, "Width", width);
        }
        desk.press(Shortcut::plain('v'));
    };
    draw(&mut desk, -100.0, Some("7"));
    desk.menu(&["Object", "Masks", "Shade Inside"]);
    draw(&mut desk, -70.0, Some("0"));
    (0..3).for_each(|_| desk.press(Key::Escape));
    draw(&mut desk, 50.0, None);
    assert_eq!(desk.shapes().last().unwrap().style.pen.width, 7.0);
}
