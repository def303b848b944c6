//! The dialogs of the Help menu: the sheet of shortcuts, and About.

use super::menus::keys_of;
use crate::app::dispatch;
use crate::app::state::Shell;
use crate::document::Named;
use crate::system::System;
use crate::ui::{Row, Ui, with_key_names};

/// What happens, and the input for it. A test copies these from the sheet to `docs/shortcuts.md`.
const MOUSE_AND_HELD_KEYS: [(&str, &str); 10] = [
    ("Zoom about the pointer", "Wheel or pinch"),
    ("Pan", "Middle drag, Space+drag or two fingers"),
    ("Add to the selection", "Shift+click"),
    ("Keep to an axis, 15° or the aspect ratio", "Shift or Ctrl while dragging"),
    ("Scale from the centre, or break a curve handle", "Alt while dragging"),
    ("Suspend snapping", "Hold Q"),
    ("Cancel the drag, or leave the tool", "Esc or right click"),
    ("In Play: walk, jump, drop down", "Arrows or A and D, Space, Down or S"),
    ("Go to the menus", "F10"),
    ("Go to the next control", "Tab"),
];

enum Line {
    Heading(&'static str),
    Shortcut { does: &'static str, input: String },
}

pub fn show_shortcuts(shell: &mut Shell) {
    let mut lines = Vec::new();
    let entries = dispatch::list(shell, |info| !info.shortcuts.is_empty());
    for menu in entries.chunk_by(|a, b| a.info().menu == b.info().menu) {
        lines.push(Line::Heading(menu[0].info().menu.label()));
        for entry in menu {
            lines.push(Line::Shortcut { does: entry.info().label(), input: keys_of(entry.info()) });
        }
    }
    lines.push(Line::Heading("Mouse and held keys"));
    for (does, input) in MOUSE_AND_HELD_KEYS {
        lines.push(Line::Shortcut { does, input: with_key_names(input, System::CURRENT) });
    }
    shell.dialogs.show(move |_, ui| sheet(ui, &lines), |_, ()| {});
}

fn sheet(ui: &mut Ui, lines: &[Line]) -> Option<()> {
    let row = |index: usize| match &lines[index] {
        Line::Heading(title) => Row::heading(*title),
        Line::Shortcut { does, input } => Row::new(*does).detail(input),
    };
    let height = (ui.size().height * 0.85).round();
    ui.dialog("Shortcuts", ()).width(600.0).height(height).show(|ui| {
        // The first line is a heading.
        ui.list("Shortcuts", lines.len()).current(1).show(row);
    })
}

pub fn show_about(shell: &mut Shell) {
    let lines = [
        env!("CARGO_PKG_DESCRIPTION"),
        concat!("Licence: ", env!("CARGO_PKG_LICENSE")),
        "Set in Inter, with icons from Lucide.",
    ];
    shell
        .dialogs
        .report(concat!("Backlot ", env!("CARGO_PKG_VERSION")), lines.map(str::to_owned).to_vec());
}
