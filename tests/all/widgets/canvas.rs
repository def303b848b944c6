//! What reaches the canvas, and what floats over it.

use crate::driver::Driver;
use backlot::internals::ui::*;
use kurbo::{Point, Rect, Vec2};

use super::Rig;

#[derive(Default)]
struct Stage {
    inputs: Vec<Input>,
    log: Vec<String>,
    carried: Option<Carried>,
}

fn stage() -> Rig<Stage> {
    Rig::new(Stage::default(), |ui, stage| {
        ui.group(Layout::row().gap(0.0).grow(), |ui| {
            ui.side_panel("Library", Side::Left, 240.0, |ui| {
                let name = ui.text_field("Name", "").show();
                stage.log.extend(name.and_then(Edit::committed));
                ui.gallery("Props", 1).show(|_| Card::new("Tree").draggable("tree.prop"));
            });
            let canvas = ui.canvas("Stage", Cursor::Crosshair, |ui| {
                ui.canvas_object("Wall", Rect::new(300.0, 100.0, 400.0, 200.0));
                let done = ui.capture_bar(PROMPT, |ui| ui.button("Done").clicked());
                stage.log.extend(done.then(|| "done".into()));
            });
            stage
                .log
                .extend(matches!(canvas.input, Some(Input::Pressed(_))).then(|| "press".into()));
            stage.log.extend(
                canvas.carried.clone().filter(|card| card.dropped).map(|card| card.payload),
            );
            stage.inputs.extend(canvas.input);
            stage.carried = canvas.carried;
        });
    })
}

const PROMPT: &str = "Drag along the ground to draw a wall";
const INSIDE: Point = Point::new(500.0, 300.0);
const OUTSIDE: Point = Point::new(20.0, 500.0);

#[test]
fn the_canvas_keeps_the_pointer_until_every_button_is_up() {
    let mut rig = stage();
    let inputs = [
        Input::PointerMoved(INSIDE),
        Input::Wheel(Vec2::new(0.0, 1.0)),
        Input::Pressed(Button::Left),
        Input::PointerMoved(OUTSIDE),
        Input::Pressed(Button::Right),
        Input::Released(Button::Left),
        Input::PointerMoved(OUTSIDE),
        Input::Released(Button::Right),
    ];
    // All in one run, as a busy window delivers them.
    for input in &inputs {
        rig.ui.input(input.clone());
    }
    rig.run();
    rig.send(Input::PointerMoved(OUTSIDE + (1.0, 0.0)));
    assert_eq!(rig.state.inputs, inputs);
    rig.send(Input::PointerMoved(INSIDE));
    assert_eq!(rig.requests.cursor, Cursor::Crosshair);
    rig.send(Input::PointerMoved(OUTSIDE));
    assert_eq!(rig.state.inputs.last(), Some(&Input::PointerLeft));
}

#[test]
fn the_capture_bar_takes_its_clicks_and_leaves_space_to_the_canvas() {
    let mut rig = stage();
    rig.click(Role::Label, PROMPT);
    rig.click(Role::Button, "Done");
    rig.press(Key::Char(' '));
    assert_eq!(rig.state.log, ["done"]);
    assert!(matches!(rig.state.inputs[..], [Input::KeyDown { .. }, Input::KeyUp(Key::Char(' '))]));
}

#[test]
fn a_field_commits_before_a_press_on_the_canvas_can_change_the_selection() {
    let mut rig = stage();
    rig.click(Role::TextInput, "Name");
    rig.type_text("Oak");
    rig.click_at(INSIDE, Button::Left);
    assert_eq!(rig.state.log, ["Oak", "press"]);
}

#[test]
fn a_second_finger_cancels_the_first_then_pinches_and_pans() {
    let mut rig = stage();
    let touch = |finger, phase, x| Input::Touch {
        finger,
        phase,
        position: Point::new(x, 300.0),
        pressure: None,
    };
    rig.send(touch(1, TouchPhase::Started, 400.0));
    rig.send(touch(2, TouchPhase::Started, 500.0));
    rig.send(touch(2, TouchPhase::Moved, 600.0));
    rig.send(touch(2, TouchPhase::Ended, 600.0));
    rig.send(touch(1, TouchPhase::Moved, 300.0));
    rig.send(touch(1, TouchPhase::Ended, 300.0));
    let expected = [
        Input::PointerMoved(Point::new(400.0, 300.0)),
        Input::Pressed(Button::Left),
        Input::Focused(false),
        Input::PointerMoved(INSIDE),
        Input::Scroll(Vec2::new(50.0, 0.0)),
        Input::Pinch(2.0),
        Input::PointerLeft,
    ];
    assert_eq!(rig.state.inputs, expected);
}

#[test]
fn a_card_is_dropped_on_the_canvas_once_and_nowhere_else() {
    let mut rig = stage();
    let card = rig.hover(Role::ListBoxOption, "Tree");
    rig.drag(card, OUTSIDE);
    rig.begin_drag(card, INSIDE);
    assert_eq!(rig.state.carried.as_ref().map(|card| card.at), Some(INSIDE));
    rig.press(Key::Escape);
    rig.send(Input::Released(Button::Left));
    assert!(rig.state.log.is_empty());
    rig.drag(card, INSIDE);
    assert_eq!((rig.state.log, rig.state.carried), (vec!["tree.prop".into()], None));
}

#[test]
fn the_canvas_exposes_its_selection() {
    let mut rig = stage();
    let wall = rig.get(Role::GraphicsObject, "Wall");
    assert!(wall.is_on() && wall.rect() == Rect::new(300.0, 100.0, 400.0, 200.0));
    assert!(rig.get(Role::Canvas, "Stage").node.children().contains(&wall.id));
}

#[test]
fn over_a_narrow_canvas_the_capture_bar_wraps_and_toasts_stay_above_it() {
    let mut rig = stage();
    let wide = rig.get(Role::Button, "Done").rect();
    rig.ui.toast(Toast::new(Tone::Plain, "Copied"));
    rig.resize(460.0, 600.0, 1.0);
    let bar = rig.get(Role::Toolbar, "Current action").rect();
    assert_eq!(rig.get(Role::Button, "Done").rect().size(), wide.size());
    assert!(rig.get(Role::Canvas, "Stage").rect().contains_rect(bar) && bar.height() > 44.0);
    assert!(rig.get(Role::Status, "Copied").rect().y1 <= bar.y0);
}
