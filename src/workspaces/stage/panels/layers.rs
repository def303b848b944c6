//! The list of layers, front to back, and the inspector's rows about layers.

use crate::editor::{Action, Editing};
use crate::stage::{Layer, LayerId, Mark};
use crate::ui::{Icon, Layout, ListEvent, Row, Ui};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::layers::{
    change_layer, choose_layer, move_to_layer, reorder_layer, toggle_layer_mark,
};
use crate::workspaces::stage::widgets::{MARKS, with_mark_buttons};

pub const MAIN_STAYS: &str = "The main layer cannot be deleted.";
/// With more layers than this, their list scrolls.
const MOST_ROWS: f64 = 7.5;

pub fn list(ui: &mut Ui, canvas: &mut StageCanvas) {
    let why_busy = canvas.editor().why_busy();
    let why_not_delete = why_busy.or(canvas.active_layer().id.is_main().then_some(MAIN_STAYS));
    ui.panel_header("Layers", |ui| {
        for (icon, action, why_not) in [
            (Icon::Plus, Action::AddLayer, why_busy),
            (Icon::Trash2, Action::DeleteLayer, why_not_delete),
        ] {
            if ui.disabled_by(why_not, |ui| ui.icon_button(icon, action.label()).clicked()) {
                canvas.editor_mut().run(action);
            }
        }
    });
    let (layers, active) = (canvas.layers(), &canvas.active_layer().id);
    let flipped = |index: usize| (layers.len() - 1).saturating_sub(index);
    // The objects below need room too.
    let room = (ui.size().height * 0.3 / ui.density().hit()).floor() - 0.5;
    let height = (layers.len() as f64).min(MOST_ROWS).min(room.max(2.5)) * ui.density().hit() + 8.0;
    let event = ui.group(Layout::column().height(height), |ui| {
        ui.disabled_by(why_busy, |ui| {
            let list = ui.list("Layers", layers.len()).current(flipped(layers.place_of(active)));
            list.renamable().reorderable().show(|line| row(&layers[flipped(line)], active))
        })
    });
    let id_at = |line: usize| layers[flipped(line)].id.clone();
    match event {
        Some(ListEvent::Select(line) | ListEvent::Activate(line)) => {
            let id = id_at(line);
            choose_layer(canvas, id);
        }
        Some(ListEvent::Rename(line, name)) => {
            let id = id_at(line);
            change_layer(canvas, "Rename Layer", &id, |layer| layer.name = name);
        }
        Some(ListEvent::Move { from, to }) => {
            let (id, place) = (id_at(from), flipped(to));
            reorder_layer(canvas, &id, place);
        }
        Some(ListEvent::Action { row, action })
            if let Some((mark, buttons)) = MARKS.get(action) =>
        {
            let (id, (_, verb)) =
                (id_at(row), buttons[usize::from(layers[flipped(row)].is(*mark))]);
            toggle_layer_mark(canvas, verb, &id, *mark);
        }
        _ => {}
    }
}

fn row<'a>(layer: &'a Layer, active: &LayerId) -> Row<'a> {
    let mut row = Row::new(&*layer.name).selected(layer.id == *active);
    if !layer.takes_part_in_play() {
        row = row.detail(format!("×{}", layer.parallax.x));
    }
    with_mark_buttons(row.dimmed(layer.is(Mark::Hidden)), |mark| layer.is(mark))
}

/// The active layer's own settings, once there is more to a stage than its main layer.
pub fn settings(ui: &mut Ui, canvas: &mut StageCanvas) {
    if canvas.layers().are_plain() {
        return;
    }
    let id = canvas.active_layer().id.clone();
    ui.section("Layer", |ui| {
        ui.scope(&id, |ui| {
            canvas.editor_mut().inspect_derived(
                ui,
                &Layer::properties(),
                |stage| Some(stage.info.layers.get(&id).clone()),
                |edit, layer| *edit.info().layers.get_mut(&id) = layer,
            );
        });
        ui.paragraph(if canvas.active_layer().takes_part_in_play() {
            "A parallax below 1 puts it far away, and one above 1 close by."
        } else {
            "With a parallax other than 1, nothing on it collides."
        });
    });
}

/// Which layer the tool adds to.
pub fn for_tool(ui: &mut Ui, canvas: &mut StageCanvas) {
    let active = canvas.active_layer().id.clone();
    if let Some(layer) = choose(ui, canvas, Some(&active)) {
        choose_layer(canvas, layer);
    }
}

/// Which layer the selection is on.
pub fn for_selection(ui: &mut Ui, canvas: &mut StageCanvas) {
    let selection = canvas.editor().selection.iter();
    let mut layers = selection.filter_map(|id| Some(&canvas.object(*id)?.layer));
    let first = layers.next().filter(|_| canvas.layers().len() > 1);
    let shared = first.filter(|first| layers.all(|layer| layer == *first));
    if let Some(layer) = choose(ui, canvas, shared) {
        move_to_layer(canvas, layer);
    }
}

fn choose(ui: &mut Ui, canvas: &StageCanvas, chosen: Option<&LayerId>) -> Option<LayerId> {
    let layers = canvas.layers();
    if layers.len() < 2 {
        return None;
    }
    let names: Vec<&str> = layers.iter().rev().map(|layer| &*layer.name).collect();
    let line = chosen.map(|id| layers.len() - 1 - layers.place_of(id));
    let line =
        ui.padded(|ui| ui.property("On layer", |ui| ui.dropdown("On layer", &names, line)))?;
    Some(layers.iter().nth_back(line)?.id.clone())
}
