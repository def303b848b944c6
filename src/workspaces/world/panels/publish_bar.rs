//! The Publish button, beside whether the world has changed since it was published.

use crate::editor::{Action, Editing};
use crate::ui::{Align, Icon, Layout, Tone, Ui};
use crate::workspaces::world::canvas::WorldCanvas;
use crate::workspaces::world::publisher::PublishStatus;

/// On a narrower canvas the status would run into the Play button.
const ROOMY: f64 = 520.0;

pub fn show(ui: &mut Ui, canvas: &mut WorldCanvas, status: PublishStatus) {
    let (icon, tone, text) = match status {
        PublishStatus::Running => (Icon::CircleDashed, Tone::Secondary, "Publishing…"),
        PublishStatus::Never => (Icon::CircleDashed, Tone::Secondary, "Not published yet"),
        PublishStatus::Comparing => (Icon::CircleDashed, Tone::Secondary, "Comparing…"),
        PublishStatus::UpToDate => (Icon::CircleCheck, Tone::Success, "Published"),
        PublishStatus::Outdated => (Icon::CircleAlert, Tone::Warning, "Changed since published"),
    };
    ui.overlay("Publishing", Align::End, Align::Start, |ui| {
        if canvas.editor().camera.viewport().width() >= ROOMY {
            ui.group(Layout::row().pad((6.0, 4.0)), |ui| {
                ui.icon(icon, tone);
                ui.label(text);
            });
        }
        let is_due = canvas.analysis().errors() == 0 && status != PublishStatus::UpToDate;
        let button = ui.button(Action::Publish.label()).icon(Icon::Upload).tooltip(text);
        let button = if is_due { button.primary() } else { button };
        if button.clicked() {
            canvas.editor_mut().run(Action::Publish);
        }
    });
}
