//! Copy and paste, between tabs and with other programs.

use std::convert::Infallible;

use super::importing::import_text;
use crate::app::state::{Shell, Status};
use crate::exporters::svg_of;
use crate::workspaces::exportable::art_of;

pub fn can_copy(shell: &Shell) -> bool {
    shell.tabs.pane().is_some_and(|pane| pane.panels().can_copy())
}

/// Copies the selection, which other programs get as SVG. `cut` also deletes it.
pub fn copy(shell: &mut Shell, cut: bool) {
    let Some(pane) = shell.tabs.pane_mut() else { return };
    let art = art_of(pane, true);
    let Some(clip) = pane.panels_mut().copy(cut) else { return };
    let copy = shell.clipboard.put(clip, &mut shell.outbox);
    let Some(art) = art else { return };
    let work = move |_: &_| Ok::<_, Infallible>(svg_of(&art).value);
    shell.tasks.spawn(Status::Hidden, work, move |shell, svg| {
        if let Ok(svg) = svg {
            shell.clipboard.add_text(copy, svg, &mut shell.outbox);
        }
    });
}

pub fn can_paste(Shell { clipboard, tabs, .. }: &Shell) -> bool {
    (clipboard.svg().is_some() && !tabs.is_playing())
        || tabs.pane().is_some_and(|pane| pane.panels().can_paste(clipboard.clip()))
}

pub fn paste(shell: &mut Shell) {
    if !can_paste(shell) {
        return;
    }
    if let Some(svg) = shell.clipboard.svg() {
        import_text(shell, svg.to_owned());
    } else if let Some(pane) = shell.tabs.pane_mut() {
        pane.panels_mut().paste(shell.clipboard.clip());
    }
}

pub fn can_copy_style(shell: &Shell) -> bool {
    shell.tabs.pane().is_some_and(|pane| pane.panels().can_copy_style())
}

pub fn copy_style(shell: &mut Shell) {
    if let Some(style) = shell.tabs.pane().and_then(|pane| pane.panels().copy_style()) {
        shell.clipboard.put_style(style);
    }
}

pub fn can_paste_style(Shell { clipboard, tabs, .. }: &Shell) -> bool {
    tabs.pane().is_some_and(|pane| pane.panels().can_paste_style(clipboard.style()))
}

pub fn paste_style(shell: &mut Shell) {
    if let Some(pane) = shell.tabs.pane_mut() {
        pane.panels_mut().paste_style(shell.clipboard.style());
    }
}
