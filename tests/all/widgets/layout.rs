//! How widgets are laid out.

use crate::driver::{Driver, Widget};
use backlot::internals::ui::*;
use kurbo::{Point, Vec2};

use super::Rig;

#[test]
fn growing_children_share_a_row_and_edges_fall_on_device_pixels() {
    let mut rig = Rig::new((), |ui, ()| {
        ui.row(|ui| ["A", "Longer", "C"].map(|name| ui.button(name).wide().clicked()));
    });
    for scale in [1.0, 1.5, 2.0] {
        rig.resize(801.0, 600.0, scale);
        for rect in rig.all(Role::Button).iter().map(Widget::rect) {
            assert!((rect.width() - 785.0 / 3.0).abs() <= 1.0, "{rect}");
            assert!(
                [rect.x0, rect.x1].iter().all(|x| (x * scale - (x * scale).round()).abs() < 1e-9)
            );
        }
    }
}

#[test]
fn a_paragraph_wraps_in_the_frame_that_narrows_it() {
    let mut rig = Rig::new((), |ui, ()| {
        ui.paragraph("Drag on the canvas to draw a wall, or pick a prop from the library.");
        ui.label("After");
    });
    assert_eq!(rig.get(Role::Label, "After").rect().y0, 26.0);
    rig.resize(260.0, 600.0, 1.0);
    assert_eq!(rig.get(Role::Label, "After").rect().y0, 44.0);
}

fn inspector() -> Rig<Vec<usize>> {
    Rig::new(Vec::new(), |ui, pressed| {
        ui.inspector("Wall", |ui| {
            ui.section("Look", |ui| {
                pressed.extend((0..50).filter(|at| ui.button(&format!("Button {at}")).clicked()));
            })
        });
    })
}

fn scrolled(rig: &mut Rig<Vec<usize>>) -> f64 {
    rig.get(Role::ScrollView, "Properties").node.scroll_y().unwrap_or(0.0)
}

#[test]
fn an_inspector_scrolls_under_its_header_by_wheel_thumb_and_key() {
    let mut rig = inspector();
    let header = rig.get(Role::Heading, "Wall").rect();
    rig.hover(Role::Button, "Button 3");
    rig.send(Input::Wheel(Vec2::new(0.0, -2.0)));
    assert_eq!(scrolled(&mut rig), 120.0);
    rig.drag(Point::new(796.0, 100.0), Point::new(796.0, 900.0));
    assert_eq!(rig.get(Role::Button, "Button 49").rect().y1, 592.0);
    rig.press(Key::Tab);
    assert_eq!(scrolled(&mut rig), 0.0);
    rig.press(Key::PageDown);
    assert!(scrolled(&mut rig) > 400.0);
    assert!(rig.get(Role::Heading, "Wall").rect() == header && rig.state.is_empty());
}

#[test]
fn a_finger_taps_buttons_and_swipes_past_them() {
    let mut rig = inspector();
    let at = rig.get(Role::Button, "Button 5").rect().center();
    let touch =
        |phase, rise| Input::Touch { finger: 1, phase, position: at - (0.0, rise), pressure: None };
    let (down, moved, up) = (TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended);
    for (phase, rise) in [(down, 0.0), (up, 2.0), (down, 0.0), (moved, 20.0), (up, 100.0)] {
        rig.send(touch(phase, rise));
    }
    assert_eq!((scrolled(&mut rig), rig.state), (100.0, vec![5]));
}

#[test]
fn a_section_folds() {
    let mut rig = inspector();
    rig.click(Role::DisclosureTriangle, "Look");
    assert!(rig.all(Role::Button).is_empty());
    rig.press(Key::Tab);
    rig.press(Key::Enter);
    assert_eq!(rig.all(Role::Button).len(), 50);
}

#[test]
fn a_splitter_resizes_and_collapses_its_panel() {
    let mut rig = Rig::new(0.0, |ui, canvas_width| {
        ui.group(Layout::row().gap(0.0).grow(), |ui| {
            *canvas_width = ui.canvas("Stage", Cursor::Default, |_| ()).rect.width();
            ui.side_panel("Inspector", Side::Right, 300.0, |ui| ui.label("Wall"));
        });
    });
    let edge = rig.hover(Role::Splitter, "Resize Inspector");
    assert_eq!((rig.state, rig.requests.cursor), (500.0, Cursor::ResizeHorizontal));
    rig.drag(edge, edge - (50.0, 0.0));
    assert_eq!(rig.state, 450.0);
    rig.act(Role::Splitter, "Resize Inspector", accesskit::Action::Focus, None);
    rig.press(Key::Right);
    assert_eq!(rig.state, 466.0);
    let edge = rig.hover(Role::Splitter, "Resize Inspector");
    rig.drag(edge, Point::new(790.0, 300.0));
    assert!(!rig.has(Role::Label, "Wall"));
    rig.click(Role::Button, "Show Inspector");
    assert_eq!(rig.state, 466.0);
    rig.resize(520.0, 600.0, 1.0);
    assert_eq!(rig.state, 240.0, "the panel gives way once the canvas is at its least");
}
