//! The inspector of Direct: the chosen stickman's places.

use kurbo::Point;

use crate::document::limits;
use crate::editor::{Action, Editing};
use crate::ui::{Icon, ListEvent, Row, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::routes::{
    MOVE_PLACE, directed, directed_route, edit_route, keeping_floors, remove_place, route_in,
    selected_place, stickmen,
};
use crate::workspaces::stage::tools;
use crate::workspaces::stage::widgets::command_button;

pub fn inspect_route(ui: &mut Ui, canvas: &mut StageCanvas) {
    ui.inspector("Route", |ui| {
        ui.padded(|ui| {
            ui.paragraph(tools::current(canvas).description(canvas));
            next_stickman_button(ui, canvas);
        });
        if let Some(index) = selected_place(canvas) {
            ui.scope(index, |ui| ui.section("Place", |ui| place_fields(ui, canvas, index)));
        }
        if !directed_route(canvas).is_empty() {
            ui.section("Places", |ui| {
                place_list(ui, canvas);
                command_button(ui, canvas, "Clear route", Icon::RouteOff, Action::ClearRoute);
            });
        }
    });
}

pub fn next_stickman_button(ui: &mut Ui, canvas: &mut StageCanvas) {
    if stickmen(canvas).len() > 1 {
        command_button(ui, canvas, "Next stickman", Icon::PersonStanding, Action::NextStickman);
    }
}

fn place_fields(ui: &mut Ui, canvas: &mut StageCanvas, index: usize) {
    type Axis = fn(&mut Point) -> &mut f64;
    for (name, axis) in [("X", (|it| &mut it.x) as Axis), ("Y", |it| &mut it.y)] {
        let Some((id, walker)) = directed(canvas) else { return };
        let Some(mut place) = walker.route.get(index).copied() else { return };
        let field =
            |ui: &mut Ui| ui.number(name, *axis(&mut place)).range(limits::COORDINATE).show();
        let Some(typed) = ui.property(name, field) else { continue };
        keeping_floors(canvas, |editor| {
            editor.apply(MOVE_PLACE, typed, |edit, value| {
                if let Some(place) = route_in(edit, id).and_then(|route| route.get_mut(index)) {
                    *axis(place) = value;
                }
            });
        });
    }
}

fn place_list(ui: &mut Ui, canvas: &mut StageCanvas) {
    let (route, selected) = (directed_route(canvas), selected_place(canvas));
    let row = |index: usize| {
        let Point { x, y } = route.get(index).copied().unwrap_or_default();
        let camera = &canvas.editor().camera;
        Row::new(format!("Place {}", index + 1))
            .detail(format!("{}, {}", camera.format(x), camera.format(y)))
            .selected(selected == Some(index))
            .action(Icon::X, "Remove")
    };
    match ui.list("Places", route.len()).current(selected).reorderable().show(row) {
        Some(ListEvent::Select(index)) => canvas.routes_mut().place = Some(index),
        Some(ListEvent::Action { row, .. }) => remove_place(canvas, row),
        Some(ListEvent::Move { from, to }) if from.max(to) < route.len() => {
            edit_route(canvas, "Reorder Route", |route| {
                let place = route.remove(from);
                route.insert(to, place);
            });
            canvas.routes_mut().place = Some(to);
        }
        _ => {}
    }
}
