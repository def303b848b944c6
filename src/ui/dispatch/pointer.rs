//! Hovering, pressing, dragging and the wheel.

use kurbo::{Point, Vec2};

use super::passes::{View, cancel_grab, deliver, flush, settle};
use crate::ui::id::Id;
use crate::ui::node::{Focus, Sense};
use crate::ui::signal::Signal;
use crate::ui::state::{FINGER_SLOP, Grab, Hold, MOUSE_SLOP, scroll};
use crate::ui::{Button, Input, Ui};

pub fn moved(ui: &mut Ui, point: Point, view: View) {
    let (before, was_hovered) = (ui.pointer.position().unwrap_or(point), ui.pointer.hovered());
    ui.pointer.set_position(Some(point));
    ui.stale |= ui.pointer.follow(&ui.tree);
    let moved = Signal::Input(Input::PointerMoved(point));
    let Some(Grab { id, hold, from }) = ui.pointer.grab() else {
        let hovered = ui.pointer.hovered();
        if hovered != was_hovered {
            leave(ui, was_hovered, view);
        }
        match ui.pointer.canvas_hit(&ui.tree) {
            Some(canvas) => deliver(ui, canvas, moved, view),
            None if hovered != was_hovered => deliver(ui, hovered, Signal::Enter, view),
            None => {}
        }
        return;
    };
    let slop = if ui.touches.is_down() { FINGER_SLOP } else { MOUSE_SLOP };
    match hold {
        Hold::Canvas(_) => deliver(ui, id, moved, view),
        Hold::Thumb => ui.scroll_by(scroll::by_thumb(&ui.tree, id, point, point - before)),
        Hold::Content => ui.scroll_by(scroll::by_finger(&ui.tree, id, point - before)),
        Hold::Drag => deliver(ui, id, Signal::Drag(point - from), view),
        Hold::Press if point.distance(from) > slop => begin_drag(ui, id, from, point, view),
        Hold::Press => {}
    }
}

fn begin_drag(ui: &mut Ui, id: Id, from: Point, point: Point, view: View) {
    ui.pointer.forget_clicks();
    if ui.touches.is_down()
        && let Some(area) = scroll::area_to_swipe(&ui.tree, id, point - from)
    {
        cancel_grab(ui, view);
        ui.pointer.set_grab(Some(Grab { id: area, hold: Hold::Content, from }));
        ui.scroll_by(scroll::by_finger(&ui.tree, area, point - from));
    } else if ui.tree.get(id).is_some_and(|node| node.sense == Sense::Drag) {
        ui.pointer.set_grab(Some(Grab { id, hold: Hold::Drag, from }));
        deliver(ui, id, Signal::Drag(point - from), view);
    }
}

pub fn left(ui: &mut Ui, view: View) {
    if ui.pointer.grab().is_none() {
        ui.pointer.set_position(None);
        leave(ui, ui.pointer.hovered(), view);
        ui.stale |= ui.pointer.follow(&ui.tree);
    }
}

/// Tells a node that the pointer has left it. Only the canvas wants to know.
fn leave(ui: &mut Ui, id: Option<Id>, view: View) {
    let canvas = id.filter(|&id| ui.tree.get(id).is_some_and(|node| node.sense == Sense::Canvas));
    deliver(ui, canvas, Signal::Input(Input::PointerLeft), view);
}

pub fn pressed(ui: &mut Ui, button: Button, view: View) {
    let Some(point) = ui.pointer.position() else { return };
    ui.pointer.count_click(button, point, ui.now);
    ui.focus.set_by_keyboard(false);
    ui.layers.set_menu_point(point);
    ui.notices.hide_tooltip();
    ui.stale = true;
    match ui.pointer.grab() {
        Some(Grab { id, hold: Hold::Canvas(down), from }) => {
            ui.pointer.set_grab(Some(Grab { id, hold: Hold::Canvas(down | bit(button)), from }));
            deliver(ui, id, Signal::Input(Input::Pressed(button)), view);
        }
        Some(_) if button == Button::Right => cancel_grab(ui, view),
        Some(_) => {}
        None => first_press(ui, button, point, view),
    }
}

/// A press while the pointer holds nothing.
fn first_press(ui: &mut Ui, button: Button, from: Point, view: View) {
    let grab = |ui: &mut Ui, id: Option<Id>, hold| {
        ui.pointer.set_grab(id.map(|id| Grab { id, hold, from }));
    };
    let hit = ui.pointer.hit(&ui.tree);
    if button == Button::Left
        && !ui.touches.is_down()
        && let Some(area) = hit.and_then(|at| scroll::thumb_at(&ui.tree, at, from))
    {
        grab(ui, Some(area), Hold::Thumb);
        return ui.scroll_by(scroll::by_track(&ui.tree, area, from));
    }
    let takes_focus = hit.and_then(|at| {
        let mut around = ui.tree.ancestors(at).map(|at| &ui.tree.nodes[at]);
        around.find(|node| node.focus == Focus::Press)?.id
    });
    if takes_focus != ui.focus.holder() {
        flush(ui, view);
    }
    let closed_popup = ui.layers.close_outside(&ui.tree, hit);
    ui.stale |= closed_popup;
    let Some(hit) = hit else { return ui.set_focus(None) };
    let (id, sense) = (ui.tree.nodes[hit].id, ui.tree.nodes[hit].sense);
    let area = ui.tree.ancestors(hit).find_map(|at| ui.tree.nodes[at].id);
    ui.set_focus(takes_focus);
    if let Some(id) = id {
        ui.focus.resume_tabbing_at(id);
    }
    // The press may change what a field edits, so the field must finish first.
    settle(ui, view);
    match (sense, button) {
        (Sense::Canvas, _) if closed_popup && button != Button::Right => {}
        (Sense::Canvas, _) => {
            grab(ui, id, Hold::Canvas(bit(button)));
            deliver(ui, id, Signal::Input(Input::Pressed(button)), view);
        }
        (Sense::Nothing | Sense::Block, Button::Left) if ui.touches.is_down() => {
            grab(ui, area, Hold::Press);
        }
        (Sense::Nothing | Sense::Block, _) => {}
        (_, Button::Left) => {
            grab(ui, id, Hold::Press);
            deliver(ui, id, Signal::Press, view);
        }
        (_, Button::Middle) => deliver(ui, id, Signal::MiddleClick, view),
        (_, Button::Right) => deliver(ui, id, Signal::Menu, view),
    }
}

pub fn released(ui: &mut Ui, button: Button, view: View) {
    let Some(Grab { id, hold, from }) = ui.pointer.grab() else { return };
    if let Hold::Canvas(down) = hold {
        let down = down & !bit(button);
        ui.pointer.set_grab((down != 0).then_some(Grab { id, hold: Hold::Canvas(down), from }));
        return deliver(ui, id, Signal::Input(Input::Released(button)), view);
    }
    if button != Button::Left {
        return;
    }
    ui.pointer.set_grab(None);
    ui.stale = true;
    match (hold, ui.tree.get(id).map(|node| node.sense)) {
        (Hold::Drag, _) => {
            ui.pointer.mark_dropped();
            deliver(ui, id, Signal::Release, view);
            ui.pointer.set_carry(None);
            // The canvas heard nothing of the drag, and may be pressed before the pointer moves again.
            if let Some(point) = ui.pointer.position() {
                let moved = Signal::Input(Input::PointerMoved(point));
                deliver(ui, ui.pointer.canvas_hit(&ui.tree), moved, view);
            }
        }
        (Hold::Press, Some(Sense::Drag)) => deliver(ui, id, Signal::Click, view),
        (Hold::Press, Some(Sense::Click)) if ui.pointer.hovered() == Some(id) => {
            deliver(ui, id, Signal::Click, view);
        }
        _ => {}
    }
}

/// Gives a wheel, scroll or pinch to the canvas, or else scrolls the area under the pointer.
pub fn wheel(ui: &mut Ui, input: Input, view: View) {
    let held = ui.pointer.grab().filter(Grab::is_on_canvas).map(|grab| grab.id);
    if let Some(canvas) = held.or(ui.pointer.canvas_hit(&ui.tree)) {
        return deliver(ui, canvas, Signal::Input(input), view);
    }
    let movement = match input {
        Input::Wheel(notches) => notches * scroll::NOTCH,
        Input::Scroll(movement) => movement,
        _ => Vec2::ZERO,
    };
    let Some(hit) = ui.pointer.hit(&ui.tree) else { return };
    let is_plain = movement.y.abs() > movement.x.abs() && !ui.modifiers.ctrl && !ui.modifiers.shift;
    let panning = ui.tree.ancestors(hit).map(|at| &ui.tree.nodes[at]).find(|node| node.pans);
    match panning.and_then(|node| node.id).filter(|_| !is_plain) {
        Some(id) => deliver(ui, id, Signal::Input(input), view),
        None => ui.scroll_by(scroll::by_wheel(&ui.tree, hit, movement)),
    }
}

/// The bit of a button in [`Hold::Canvas`].
fn bit(button: Button) -> u8 {
    1 << button as u8
}
