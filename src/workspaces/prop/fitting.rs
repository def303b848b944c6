//! How the collision shapes were last fitted, and the silhouette that the slider works from.

use crate::editor::{Cached, Editor};
use crate::graph::PropArt;
use crate::prop::{Collider, Fit, Silhouette};
use crate::ui::Edit;

pub struct Fitting {
    fit: Fit,
    /// From 0 to 1.
    detail: f64,
    /// Where the slider is while it is dragged.
    sliding: Option<f64>,
    silhouette: Cached<Silhouette>,
}

impl Default for Fitting {
    fn default() -> Self {
        Self { fit: Fit::ConvexParts, detail: 1.0, sliding: None, silhouette: Cached::default() }
    }
}

impl Fitting {
    pub fn fit(&self) -> Fit {
        self.fit
    }

    pub fn set_fit(&mut self, fit: Fit) {
        (self.fit, self.silhouette) = (fit, Cached::default());
    }

    pub fn shown_detail(&self, editor: &Editor<PropArt>) -> f64 {
        self.sliding.filter(|_| editor.has_draft()).unwrap_or(self.detail)
    }

    pub fn slide(&mut self, edit: Edit<f64>) {
        self.sliding = if let Edit::Preview(detail) = edit { Some(detail) } else { None };
        self.detail = edit.committed().unwrap_or(self.detail);
    }

    pub fn colliders(&self, editor: &Editor<PropArt>, detail: f64) -> Vec<Collider> {
        let make = || Silhouette::of(editor.document(), self.fit);
        self.silhouette.settled(editor, make).colliders(detail)
    }
}
