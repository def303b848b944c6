//! The list of a stage's groups, and the inspector's rows for several pieces.

use crate::editor::{Action, Editing};
use crate::stage::Group;
use crate::ui::{Edit, Icon, Layout, ListEvent, Row, Tone, Ui};
use crate::workspaces::stage::art::lookup::reachable_members;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::operations::groups::rename_group;
use crate::workspaces::stage::operations::marks::set_mark;
use crate::workspaces::stage::operations::selection::bring_into_view;
use crate::workspaces::stage::widgets::{MARKS, command_button, with_mark_buttons};

/// More than this scroll, to leave room for the objects.
const MOST_ROWS: usize = 4;

pub fn rows(ui: &mut Ui, canvas: &mut StageCanvas) {
    let summary = canvas.summary();
    if let Some(group) = &summary.group {
        let edit = ui.property("Group", |ui| {
            ui.text_field("Group name", group.name.as_str()).placeholder("No name").show()
        });
        if let Some(Edit::Commit(name)) = edit {
            rename_group(canvas, group, &name);
        }
    }
    ui.row(|ui| {
        if summary.group.is_some() {
            command_button(ui, canvas, "Ungroup", Icon::Ungroup, Action::Ungroup);
        } else {
            command_button(ui, canvas, "Group", Icon::Group, Action::Group);
        }
        command_button(ui, canvas, "Make prefab…", Icon::Component, Action::MakePrefab);
    });
}

/// Shows nothing on a stage that has no groups.
pub fn list(ui: &mut Ui, canvas: &mut StageCanvas) {
    let tree = canvas.editor().art().groups().tree();
    if tree.is_empty() {
        return;
    }
    let selected = canvas.summary().group;
    let height = ui.density().hit() * tree.len().min(MOST_ROWS) as f64;
    let event = ui.disabled_by(canvas.editor().why_busy(), |ui| {
        ui.group(Layout::column().height(height), |ui| {
            ui.list("Groups", tree.len()).renamable().show(|line| {
                let (group, depth) = &tree[line];
                let row = row(canvas, group).indent((*depth).min(8) as u8);
                row.selected(selected.as_ref() == Some(group))
            })
        })
    });
    ui.separator();
    let Some(
        ListEvent::Select(line)
        | ListEvent::Activate(line)
        | ListEvent::Rename(line, _)
        | ListEvent::Action { row: line, .. },
    ) = event
    else {
        return;
    };
    let group = tree[line].0.clone();
    match event {
        Some(ListEvent::Rename(_, name)) => rename_group(canvas, &group, &name),
        Some(ListEvent::Action { action, .. }) => toggle_mark(canvas, &group, action),
        _ => select(canvas, &group),
    }
}

/// A group shows the marks of its first member, so that no row looks through all of them.
fn row<'a>(canvas: &'a StageCanvas, group: &'a Group) -> Row<'a> {
    let members = canvas.editor().art().groups().members(group);
    let first = members.first().and_then(|id| canvas.object(*id));
    let name = if group.name.is_empty() { "Group" } else { &group.name };
    let row = Row::new(name).icon(Icon::Group).detail(members.len().to_string());
    with_mark_buttons(row, |mark| first.is_some_and(|it| it.is(mark)))
}

fn select(canvas: &mut StageCanvas, group: &Group) {
    let ids = Vec::from_iter(reachable_members(canvas.editor(), group));
    let Some(&first) = ids.first() else {
        return canvas.editor_mut().tell(Tone::Plain, "Show and unlock it to select it.");
    };
    canvas.select(ids);
    bring_into_view(canvas, first);
}

fn toggle_mark(canvas: &mut StageCanvas, group: &Group, button: usize) {
    let ids = Vec::from_iter(canvas.editor().art().groups().members(group).iter().copied());
    if let Some(((mark, buttons), first)) =
        MARKS.get(button).zip(ids.first().and_then(|id| canvas.object(*id)))
    {
        let was_on = first.is(*mark);
        set_mark(canvas, buttons[usize::from(was_on)].1, ids, *mark, !was_on);
    }
}
