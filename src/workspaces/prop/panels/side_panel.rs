//! The panel left of the canvas: layers, shapes and the preview.

use super::layers::layer_list;
use super::preview::Preview;
use super::shapes::ShapeList;
use crate::editor::{Editing, Jobs};
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;

pub struct SidePanel {
    shapes: ShapeList,
    preview: Preview,
}

impl SidePanel {
    pub fn new(jobs: Jobs) -> Self {
        Self { shapes: ShapeList::default(), preview: Preview::new(jobs) }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        ui.disabled_by(canvas.editor().why_busy(), |ui| {
            layer_list(ui, canvas);
            ui.separator();
            self.shapes.show(ui, canvas);
        });
        // In a low window the lists need the room.
        if ui.size().height >= 560.0 {
            ui.separator();
            self.preview.show(ui, canvas);
        }
    }

    pub fn tick(&mut self, canvas: &PropCanvas) {
        self.preview.follow(canvas);
    }
}
