//! The panels during play. They keep their size, so the picture does not move as play starts.

use super::colliders::LEGEND;
use super::{Plays, rules};
use crate::editor::{Action, Request};
use crate::ui::{Icon, Layout, Tone, Ui};

const MOST_WARNINGS: usize = 20;
const SHARED_CONTROLS: [(&str, &str); 8] = [
    ("Grab and throw", "Drag a prop"),
    ("Look around", "Drag elsewhere"),
    ("Zoom", "Wheel"),
    ("Hide the panels", "F7 and F8"),
    ("Mute", "F12"),
    ("Pause", "F6"),
    ("Restart", "Shift+F5"),
    ("Stop", "F5 or Esc"),
];

pub(super) fn controls(ui: &mut Ui, own: &[(&str, &str)]) {
    ui.inspector("Controls", |ui| {
        ui.padded(|ui| {
            for (does, input) in own.iter().chain(&SHARED_CONTROLS) {
                ui.group(Layout::row().height(28.0), |ui| {
                    ui.label(does);
                    ui.spring();
                    ui.caption(input);
                });
            }
        });
    });
}

pub(super) fn inspector<W: Plays>(workspace: &mut W, ui: &mut Ui) {
    let playback = workspace.playback();
    let (is_paused, shows_colliders) = (playback.is_paused(), playback.shows_colliders());
    let mut chosen = None;
    ui.inspector(W::TITLE, |ui| {
        chosen = ui.padded(|ui| transport(ui, is_paused));
        workspace.settings(ui);
        ui.section("Physics", |ui| {
            if ui.toggle("Show colliders", shows_colliders).is_some() {
                chosen = Some(Action::ShowColliders);
            }
            if shows_colliders {
                legend(ui);
            }
        });
        if let Some(simulation) = workspace.playback().simulation() {
            rules::sections(ui, simulation.rules());
            left_out(ui, simulation.warnings());
        }
    });
    workspace.editor_mut().requests.extend(chosen.map(Request::Run));
}

/// Returns the command that was asked for.
fn transport(ui: &mut Ui, is_paused: bool) -> Option<Action> {
    let pause = if is_paused {
        ("Resume", Icon::Play, Action::Pause)
    } else {
        ("Pause", Icon::Pause, Action::Pause)
    };
    let rows = [
        [pause, ("Step", Icon::StepForward, Action::Step)],
        [("Restart", Icon::RotateCcw, Action::Restart), ("Stop", Icon::Square, Action::Stop)],
    ];
    let mut chosen = None;
    for row in rows {
        ui.row(|ui| {
            for (label, icon, action) in row {
                if ui.button(label).icon(icon).wide().clicked() {
                    chosen = Some(action);
                }
            }
        });
    }
    chosen
}

fn legend(ui: &mut Ui) {
    for (color, meaning) in LEGEND {
        ui.group(Layout::row().gap(8.0).height(22.0), |ui| {
            ui.drawing(meaning, Layout::row().square(12.0), move |painter, rect| {
                painter.fill_shape(&rect.to_rounded_rect(3.0), color)
            });
            ui.caption(meaning);
        });
    }
}

fn left_out(ui: &mut Ui, warnings: &[String]) {
    if warnings.is_empty() {
        return;
    }
    ui.section("Left out", |ui| {
        for warning in warnings.iter().take(MOST_WARNINGS) {
            ui.banner(Tone::Warning, warning);
        }
        if warnings.len() > MOST_WARNINGS {
            ui.paragraph(&format!("And {} more.", warnings.len() - MOST_WARNINGS));
        }
    });
}
