//! The timeline under the canvas, with the buttons that play it.

use super::buttons::{command_icon, command_item};
use crate::document::Named;
use crate::editor::{Action, Editing};
use crate::prop::{Channel, Ease};
use crate::ui::{Edit, Icon, Lane, Layout, Shortcut, Side, TimelineEvent, Ui};
use crate::workspaces::prop::animator::{KeySelection, Sheet, SheetRow, value_of};
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::prop::edits::animations;
use crate::workspaces::prop::edits::keys::{self, Selecting};
use crate::workspaces::prop::names::part_name;

const KEY_MENU: &str = "Key menu";
/// In a narrower window the bar has only the buttons that are needed most. The rest are in menus.
const WIDE: f64 = 1200.0;

pub fn timeline_panel(ui: &mut Ui, canvas: &mut PropCanvas) {
    canvas.follow_animation();
    let height = (ui.size().height * 0.36).clamp(200.0, 360.0).round();
    ui.side_panel("Timeline", Side::Bottom, height, |ui| {
        ui.group(Layout::row().gap(0.0).pad((8.0, 0.0)), |ui| bar(ui, canvas));
        let sheet = canvas.animator().sheet(canvas.prop());
        if let Some(event) = rows(ui, canvas, &sheet) {
            follow(ui, canvas, &sheet, event);
        }
        ui.context_menu(KEY_MENU, |ui| key_menu(ui, canvas));
    });
}

fn bar(ui: &mut Ui, canvas: &mut PropCanvas) {
    let is_wide = ui.size().width >= WIDE;
    let buttons = |ui: &mut Ui, canvas: &mut PropCanvas, actions: &[(Action, bool)]| {
        for (action, _) in actions.iter().filter(|(_, is_needed)| is_wide || *is_needed) {
            command_icon(ui, canvas, *action);
        }
    };
    let (all, open) = (&canvas.info().animations, canvas.animator().current);
    let names = all.iter().chain(all.is_empty().then(|| canvas.animation())).map(|it| &it.name);
    let width = Layout::row().width(if is_wide { 156.0 } else { 110.0 });
    if let Some(place) = ui.group(width, |ui| ui.dropdown("Animation", names, open)) {
        animations::open(canvas, place);
    }
    buttons(ui, canvas, &[(Action::NewAnimation, true)]);
    ui.spring();
    let back =
        [(Action::FirstFrame, false), (Action::PreviousKey, true), (Action::PreviousFrame, false)];
    buttons(ui, canvas, &back);
    let is_playing = canvas.animator().transport.is_playing();
    let (icon, name) = if is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
    if ui.icon_button(icon, name).shortcut(Shortcut::plain(' ')).clicked() {
        canvas.play_or_pause();
    }
    let on = [(Action::NextFrame, false), (Action::NextKey, true), (Action::LoopPlaying, true)];
    buttons(ui, canvas, &on);
    let time = format!("{:.2} s", canvas.playhead());
    let at_rest = (!is_playing).then(|| time.clone());
    ui.announce_change("Time", at_rest.clone(), |_| at_rest);
    ui.group(Layout::row().width(52.0).pad((6.0, 0.0, 0.0, 0.0)), |ui| ui.caption(&time));
    ui.spring();
    let others = [
        (Action::KeyPose, true),
        (Action::OnionSkins, true),
        (Action::PivotPath, false),
        (Action::OnlyAnimatedParts, false),
    ];
    buttons(ui, canvas, &others);
}

fn rows(ui: &mut Ui, canvas: &PropCanvas, sheet: &Sheet) -> Option<TimelineEvent> {
    let (animator, name) = (canvas.animator(), "All keys".to_owned());
    let summary = Lane { name, is_minor: true, marks: sheet.summary.clone(), ..Lane::default() };
    let is_current = |row: &SheetRow| {
        animator.parts().last() == Some(&row.part) && animator.channel() == row.channel
    };
    let current = sheet.rows.iter().position(is_current).filter(|_| animator.parts().len() == 1);
    // Each animation keeps its own zoom.
    ui.scope(animator.current, |ui| {
        let timeline = ui.timeline("Parts", sheet.rows.len(), canvas.frames().length());
        let timeline = timeline.playhead(canvas.frame()).current(current);
        timeline.show(&summary, |at| lane(canvas, &sheet.rows[at]))
    })
}

fn lane(canvas: &PropCanvas, row: &SheetRow) -> Lane {
    let (animator, parts) = (canvas.animator(), &canvas.info().parts);
    let lane = Lane {
        depth: row.depth,
        selected: animator.parts().contains(&row.part) && animator.channel() == row.channel,
        marks: row.marks.clone(),
        ..Lane::default()
    };
    let Some(channel) = row.channel else {
        let part = parts.get(&row.part);
        return Lane {
            name: part.map_or_else(|| format!("Missing: {}", row.part), |it| part_name(it).into()),
            expanded: Some(animator.is_expanded(&row.part)),
            has_warning: part.is_none(),
            ..lane
        };
    };
    let value = value_of(parts, canvas.animation(), (&row.part, channel), canvas.playhead());
    let detail = match channel {
        Channel::X | Channel::Y => format!("{value:.1}"),
        Channel::Rotation => format!("{:.1}°", value.to_degrees()),
        Channel::Visible => if value == 0.0 { "No" } else { "Yes" }.to_owned(),
        _ => format!("{:.0} %", value * 100.0),
    };
    Lane { name: channel.label().to_owned(), detail, is_minor: true, ..lane }
}

fn follow(ui: &mut Ui, canvas: &mut PropCanvas, sheet: &Sheet, event: TimelineEvent) {
    let rows_of = |row: Option<usize>| row.map(|row| &sheet.rows[row..=row]);
    let select_row = |canvas: &mut PropCanvas, row: Option<usize>| {
        let row = row.map(|row| &sheet.rows[row]);
        let parts = Vec::from_iter(row.map(|row| row.part.clone()));
        canvas.animator_mut().select_parts(parts, row.and_then(|row| row.channel));
    };
    match event {
        TimelineEvent::Scrub(frame) => canvas.go_to_frame(frame),
        TimelineEvent::SelectRow { row, toggles: false } => select_row(canvas, Some(row)),
        TimelineEvent::SelectRow { row, .. } => {
            canvas.animator_mut().toggle_part(sheet.rows[row].part.clone());
        }
        TimelineEvent::Expand(row, is_open) => {
            canvas.animator_mut().expand(sheet.rows[row].part.clone(), is_open);
        }
        TimelineEvent::SelectMark { row, frame, toggles: false } => {
            keys::select(canvas, rows_of(row), frame..=frame, Selecting::Alone);
            canvas.go_to_frame(frame);
        }
        TimelineEvent::SelectMark { row, frame, .. } => {
            let marks = row.map_or(&sheet.summary, |row| &sheet.rows[row].marks);
            let was_selected = marks.iter().any(|mark| mark.frame == frame && mark.selected);
            let how = if was_selected { Selecting::Removing } else { Selecting::Adding };
            keys::select(canvas, rows_of(row), frame..=frame, how);
        }
        TimelineEvent::SelectBox { rows, frames, adds } => {
            let how = if adds { Selecting::Adding } else { Selecting::Alone };
            keys::select(canvas, rows.map(|rows| &sheet.rows[rows]), frames, how);
        }
        TimelineEvent::Deselect { frame } => {
            canvas.animator_mut().select_keys(KeySelection::default());
            canvas.go_to_frame(frame);
        }
        TimelineEvent::AddKey { row, frame } => {
            select_row(canvas, row);
            canvas.go_to_frame(frame);
            keys::key_pose(canvas);
        }
        TimelineEvent::Retime(retime) => keys::retime(canvas, retime, |_, retime| retime),
        TimelineEvent::Menu(mark) => {
            if let Some((row, frame)) = mark {
                keys::select(canvas, rows_of(row), frame..=frame, Selecting::Alone);
            }
            ui.open_context_menu(KEY_MENU);
        }
    }
}

fn key_menu(ui: &mut Ui, canvas: &mut PropCanvas) {
    let has_keys = !canvas.animator().keys().is_empty();
    for (_, label, ease) in Ease::PRESETS {
        if ui.item(label).enabled(has_keys).clicked() {
            keys::set_ease(canvas, Edit::Commit(ease));
        }
    }
    ui.separator();
    for (action, is_enabled) in
        [(Action::Cut, has_keys), (Action::Copy, has_keys), (Action::Paste, true)]
    {
        if ui.item(action.label()).enabled(is_enabled).clicked() {
            canvas.editor_mut().run(action);
        }
    }
    ui.separator();
    for action in [Action::ReverseKeys, Action::DeleteKeys] {
        command_item(ui, canvas, action);
    }
}
