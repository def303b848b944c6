//! The object list: the layers, and what is on the active one, front to back by draw band.

use super::{groups, layers};
use crate::document::Id;
use crate::editor::{Arrange, Editing};
use crate::stage::Symbol;
use crate::ui::{Icon, ListEvent, Row, Tone, Ui};
use crate::workspaces::stage::art::lookup::search_objects;
use crate::workspaces::stage::art::object_index::{ListLine, ObjectIndex};
use crate::workspaces::stage::assets::object_name;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::marks::set_mark;
use crate::workspaces::stage::operations::selection::{bring_into_view, choose_by_name};
use crate::workspaces::stage::widgets::{MARKS, inset, with_mark_buttons};
use crate::workspaces::types::icon_of;
use crate::workspaces::words::at_position;

pub fn show(ui: &mut Ui, canvas: &mut StageCanvas) {
    layers::list(ui, canvas);
    groups::list(ui, canvas);
    let mut query = canvas.editor().art().object_index().map_or("", ObjectIndex::query).to_owned();
    let searched = ui.group(inset(ui), |ui| ui.search("Search objects", &mut query));
    let listed_layer = canvas.editor().art().object_index().map(ObjectIndex::layer);
    if searched || listed_layer != Some(&canvas.active_layer().id) {
        search_objects(canvas.editor_mut(), query);
    }
    let Some(index) = canvas.editor().art().object_index() else { return };
    if canvas.editor().document().objects.is_empty() {
        return ui.empty_state(
            Icon::Layers,
            "The stage is empty",
            "Place something from the library.",
        );
    } else if index.line_count() == 0 && index.query().trim().is_empty() {
        let advice = "What you place or draw next goes on it.";
        return ui.empty_state(Icon::Layers, "This layer is empty", advice);
    } else if index.line_count() == 0 {
        return ui.empty_state(
            Icon::SearchX,
            "Nothing fits",
            "Search by name, type, tag or value, as in type:door, tag:boss or cost>5.",
        );
    }
    let current = canvas.only_selected().and_then(|id| index.line_of(id));
    let event = ui.disabled_by(canvas.editor().why_busy(), |ui| {
        let list = ui.list("Objects", index.line_count()).multiple().current(current);
        list.show(|line| row(canvas, index.lines(line).next()))
    });
    if let Some(event) = event {
        answer_list(canvas, event);
    }
}

fn row(canvas: &StageCanvas, line: Option<ListLine>) -> Row<'_> {
    let (id, object) = match line {
        Some(ListLine::Heading { title, section, count }) => {
            let is_folded =
                canvas.editor().art().object_index().is_some_and(|it| it.is_folded(section));
            let (icon, verb) = if is_folded {
                (Icon::ChevronRight, "Unfold")
            } else {
                (Icon::ChevronDown, "Fold")
            };
            return Row::heading(title).detail(count.to_string()).action(icon, verb);
        }
        Some(ListLine::Object(id)) if let Some(object) = canvas.object(id) => (id, object),
        _ => return Row::default(),
    };
    let (name, type_def) =
        (object_name(object, canvas.library()), canvas.describe(object).type_def());
    let type_name = type_def.map(|it| it.name.clone()).filter(|it| it != name);
    let tags = object.metadata.tags().iter().map(|tag| format!("#{tag}"));
    let row = Row::new(name).subtitle(Vec::from_iter(type_name.into_iter().chain(tags)).join(" "));
    let row = row.description(object.piece.position().map(at_position).unwrap_or_default());
    let row = match object.piece.symbol() {
        _ if canvas.is_missing(id) => row.toned_icon(Icon::ImageOff, Tone::Warning),
        _ if let Some(type_def) = type_def.filter(|it| it.icon.is_some()) => {
            row.icon(icon_of(type_def))
        }
        Symbol::Swatch(color) => row.swatch(color),
        Symbol::Mountain => row.icon(Icon::Mountain),
        Symbol::Hills => row.icon(Icon::MountainSnow),
        Symbol::Shovel => row.icon(Icon::Shovel),
        Symbol::Picture => row.icon(Icon::Image),
        Symbol::Package => row.icon(Icon::Package),
        Symbol::Person => row.icon(Icon::PersonStanding),
        Symbol::DashedBox => row.icon(Icon::SquareDashed),
        Symbol::Pin => row.icon(Icon::MapPin),
        Symbol::Curve => row.icon(Icon::Spline),
        Symbol::Component => row.icon(Icon::Component),
        Symbol::QuestionMark => row.icon(Icon::CircleQuestionMark),
    };
    let row = row.selected(canvas.editor().selection.contains(&id));
    with_mark_buttons(row.dimmed(!canvas.is_within_reach(id)), |mark| object.is(mark))
}

fn listed(canvas: &StageCanvas, first: usize, count: usize) -> Vec<Id> {
    let lines =
        canvas.editor().art().object_index().into_iter().flat_map(|index| index.lines(first));
    lines
        .take(count)
        .filter_map(|line| if let ListLine::Object(id) = line { Some(id) } else { None })
        .collect()
}

fn answer_list(canvas: &mut StageCanvas, event: ListEvent) {
    let (ListEvent::Select(line)
    | ListEvent::Menu(line)
    | ListEvent::Toggle(line)
    | ListEvent::Activate(line)
    | ListEvent::Action { row: line, .. }) = event
    else {
        if let ListEvent::SelectRange(lines) = event {
            canvas.select(listed(canvas, *lines.start(), lines.count()));
        }
        return;
    };
    let Some(id) = listed(canvas, line, 1).pop() else { return fold(canvas, line) };
    match event {
        ListEvent::Action { action, .. } => toggle_mark(canvas, id, action),
        _ if !canvas.is_within_reach(id) => {
            canvas.editor_mut().tell(Tone::Plain, "Show and unlock it to select it.");
        }
        ListEvent::Toggle(_) if canvas.editor_mut().selection.remove(&id) => {}
        ListEvent::Toggle(_) => {
            canvas.select([id].into_iter().chain(canvas.editor().selection.clone()))
        }
        ListEvent::Activate(_) => {
            choose_by_name(canvas, id);
            if let Some(bounds) = canvas.bounds_of(id) {
                canvas.editor_mut().camera.frame(bounds);
            }
        }
        _ => {
            choose_by_name(canvas, id);
            bring_into_view(canvas, id);
        }
    }
}

fn fold(canvas: &mut StageCanvas, line: usize) {
    canvas.editor_mut().change_art(|art, _| {
        if let Some(index) = art.object_index_mut() {
            index.toggle_fold(line);
        }
        Vec::new()
    });
}

fn toggle_mark(canvas: &mut StageCanvas, id: Id, button: usize) {
    if let Some(((mark, buttons), object)) = MARKS.get(button).zip(canvas.object(id)) {
        let was_on = object.is(*mark);
        set_mark(canvas, buttons[usize::from(was_on)].1, vec![id], *mark, !was_on);
    }
}
