//! The panel left of the canvas: the tree of layers, parts and shapes, and the preview.

use super::animations::animation_list;
use super::preview::Preview;
use super::tree::TreePanel;
use crate::editor::{Editing, Jobs};
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;

pub struct SidePanel {
    tree: TreePanel,
    preview: Preview,
}

impl SidePanel {
    pub fn new(jobs: Jobs) -> Self {
        Self { tree: TreePanel::new(jobs.clone()), preview: Preview::new(jobs) }
    }

    pub fn show(&mut self, ui: &mut Ui, canvas: &mut PropCanvas) {
        if canvas.is_animating() {
            return animation_list(ui, canvas);
        }
        ui.disabled_by(canvas.editor().why_busy(), |ui| self.tree.show(ui, canvas));
        // In a low window the tree needs the room.
        if ui.size().height >= 560.0 {
            ui.separator();
            self.preview.show(ui, canvas);
        }
    }

    pub fn tick(&mut self, canvas: &PropCanvas) {
        if !canvas.is_animating() {
            self.tree.tick(canvas);
            self.preview.follow(canvas);
        }
    }
}
