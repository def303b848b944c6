//! The slider that fits the collision shapes in more or less detail, and what they then come to.

use super::buttons::command_button;
use crate::document::Named;
use crate::editor::{Action, Editing};
use crate::prop::{Collider, Hitbox};
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;
use crate::workspaces::words::counted;

pub fn fitting_rows(ui: &mut Ui, canvas: &mut PropCanvas) {
    ui.row(|ui| {
        command_button(ui, canvas, Action::FitHull);
        command_button(ui, canvas, Action::FitConvexParts);
    });
    let why_not = canvas.art_bounds().is_none().then_some("Draw something first.");
    let percent = (canvas.fitting().shown_detail(canvas.editor()) * 100.0).round();
    let edit = ui.disabled_by(why_not, |ui| {
        ui.property("Detail", |ui| ui.slider("Detail", percent, 0.0..=100.0).step(1.0).show())
    });
    if let Some(edit) = edit {
        let edit = edit.map(|percent| percent / 100.0);
        canvas.fitting_mut().slide(edit);
        canvas.options_mut().shows_collision = true;
        canvas.set_marker(None);
        let (fitting, editor) = (canvas.fitting(), canvas.editor());
        let (label, edit) =
            (fitting.fit().label(), edit.map(|detail| fitting.colliders(editor, detail)));
        canvas.editor_mut().apply(label, edit, |edit, colliders| {
            if !colliders.is_empty() {
                edit.info().colliders = colliders.into_iter().map(Hitbox::from).collect();
            }
        });
    }
    let colliders = &canvas.info().colliders;
    if !colliders.is_empty() {
        let corners = colliders.iter().map(|hitbox| match &hitbox.collider {
            Collider::Circle(_) => 0,
            Collider::Rect(..) => 4,
            Collider::Triangle(_) => 3,
            Collider::Polygon(corners) => corners.len(),
        });
        let (parts, corners) = (counted(colliders.len(), "part"), corners.sum::<usize>());
        ui.caption(&format!("{parts}, {corners} vertices"));
    }
}
