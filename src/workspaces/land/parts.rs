//! The list of a style's parts, from the back.

use super::canvas::{Part, Slot, StyleCanvas};
use crate::editor::{Action, Editing};
use crate::land::{Site, Slopes};
use crate::ui::{Icon, ListEvent, Row, Tone, Ui};

pub const NO_ROOM: &str = "A style holds at most 32 edges and 32 scatters.";

pub fn show(ui: &mut Ui, canvas: &mut StyleCanvas) {
    ui.panel_header("Parts", |_| {});
    let parts = canvas.parts();
    let current = parts.iter().position(|part| *part == canvas.chosen());
    let list = ui.list("Parts", parts.len()).current(current).reorderable();
    match list.show(|at| row(canvas, parts[at]).selected(current == Some(at))) {
        Some(ListEvent::Select(at) | ListEvent::Activate(at)) => canvas.choose(parts[at]),
        Some(ListEvent::Move { from, to }) => canvas.reorder(parts[from], parts[to]),
        Some(ListEvent::Action { row, .. }) => canvas.delete(parts[row]),
        _ => {}
    }
    ui.padded(|ui| {
        for (label, icon, slot, action) in [
            ("Add an edge…", Icon::Spline, Slot::NewEdge, Action::AddEdge),
            ("Scatter a prop…", Icon::Sprout, Slot::NewScatter, Action::AddScatter),
        ] {
            let why_not = (!canvas.has_room_for(slot)).then_some(NO_ROOM);
            if ui.disabled_by(why_not, |ui| ui.button(label).icon(icon).wide().clicked()) {
                canvas.editor_mut().run(action);
            }
        }
    });
}

fn row(canvas: &StyleCanvas, part: Part) -> Row<'static> {
    let style = canvas.style();
    let (icon, art, site, Slopes { min, max }) = match part {
        Part::Fill => return Row::new("Fill").swatch(style.fill.color),
        Part::Edge(at) => {
            let edge = &style.edges[at];
            (Icon::Spline, &edge.art, edge.site, edge.slopes)
        }
        Part::Scatter(at) => {
            let scatter = &style.scatters[at];
            (Icon::Sprout, &scatter.prop, scatter.site, scatter.slopes)
        }
    };
    let detail =
        if site == Site::Ledges { "Ledges".to_owned() } else { format!("{min:.0}–{max:.0}°") };
    let row = Row::new(canvas.name_of(art)).detail(detail).action(Icon::Trash2, "Delete");
    match canvas.trouble(art) {
        Some(_) => row.toned_icon(Icon::TriangleAlert, Tone::Warning).description("Not found"),
        None => row.icon(icon),
    }
}
