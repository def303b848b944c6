//! The list of a prop's animations, and what floats over the canvas to switch to them.

use super::buttons::{command_icon, command_item};
use crate::editor::{Action, Editing};
use crate::prop::Repeat;
use crate::ui::{Align, Icon, Layout, ListEvent, Row, Tone, Ui};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::animations;
use crate::workspaces::prop::names::{name_of, part_name};

const MENU: &str = "Animation menu";

pub fn mode_pill(ui: &mut Ui, canvas: &mut PropCanvas) {
    let mode = usize::from(canvas.is_animating());
    let chosen = ui.overlay("Modes", Align::Center, Align::Start, |ui| {
        ui.disabled_by(canvas.editor().why_busy(), |ui| {
            ui.group(Layout::row().width(160.0), |ui| ui.choice("Mode", ["Draw", "Animate"], mode))
        })
    });
    if chosen.is_some() {
        canvas.editor_mut().run(Action::AnimateMode);
    }
}

/// Offers to make a part of art that is in none, and tells a screen reader of the selection.
pub fn over_the_pose(ui: &mut Ui, canvas: &mut PropCanvas) {
    let (prop, camera) = (canvas.prop(), &canvas.editor().camera);
    for part in canvas.animator().parts().iter().filter_map(|id| prop.info.parts.get(id)).take(50) {
        if let Some(bounds) = canvas.bounds_of_part(&part.id) {
            ui.canvas_object(part_name(part), camera.rect_to_screen(bounds));
        }
    }
    let has_parts = canvas.pose().is_some_and(|shown| !shown.model.outline.is_empty());
    let (prompt, offer) = match canvas.animator().loose_shape {
        Some(id) => (format!("{} is in no part", name_of(canvas.shape(id))), "Make it a part"),
        None if has_parts || prop.shapes.is_empty() => return,
        None => ("Only parts can be animated".to_owned(), "Make the whole prop a part"),
    };
    if ui.capture_bar(&prompt, |ui| ui.button(offer).primary().clicked()) {
        animations::make_part(canvas);
    }
}

pub fn animation_list(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.panel_header("Animations", |ui| {
        for action in [Action::DuplicateAnimation, Action::DeleteAnimation] {
            command_icon(ui, canvas, action);
        }
    });
    let (all, open) = (&canvas.info().animations, canvas.animator().current);
    if all.is_empty() {
        let advice = "Move the playhead, then drag a part. The first key starts an animation.";
        return ui.empty_state(Icon::Film, "No animations", advice);
    }
    let row = |place: usize| {
        let icon = match all[place].repeat {
            Repeat::Loop => Icon::Repeat,
            Repeat::Once => Icon::ArrowRightToLine,
            Repeat::PingPong => Icon::ArrowLeftRight,
        };
        let length = format!("{:.2} s", all[place].seconds);
        Row::new(&all[place].name).icon(icon).detail(length).selected(place == open)
    };
    match ui.list("Animations", all.len()).current(open).renamable().reorderable().show(row) {
        Some(ListEvent::Select(place) | ListEvent::Activate(place)) => {
            animations::open(canvas, place)
        }
        Some(ListEvent::Rename(place, name)) => {
            animations::open(canvas, place);
            if let Err(cause) = animations::rename(canvas, &name) {
                canvas.editor_mut().tell(Tone::Warning, format!("{cause}."));
            }
        }
        Some(ListEvent::Move { from, to }) => animations::reorder(canvas, from, to),
        Some(ListEvent::Menu(place)) => {
            animations::open(canvas, place);
            ui.open_context_menu(MENU);
        }
        _ => {}
    }
    ui.context_menu(MENU, |ui| {
        for action in [Action::NewAnimation, Action::DuplicateAnimation, Action::DeleteAnimation] {
            command_item(ui, canvas, action);
        }
    });
}
