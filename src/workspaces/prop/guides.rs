//! Guides, which are dragged out of the rulers, and the axis of symmetry.

use kurbo::{Line, Point, Rect};

use super::pull::{Feedback, Pull};
use super::snapping::Moving;
use super::{Held, PropWorkspace};
use crate::editor::{Overlay, Pointer, ruler_at};
use crate::paint::Color;
use crate::prop::{Guide, Orientation, PropInfo};
use crate::ui::Cursor;

const REACH: f64 = 4.0;
const GUIDE: Color = Color::rgba(0x3FD8D0C0);
const AXIS: Color = Color::rgba(0xC79BFFE0);

/// The guides, then the axis of symmetry.
pub fn all(info: &PropInfo) -> impl Iterator<Item = Guide> {
    info.aids.guides.iter().chain(&info.aids.symmetry).copied()
}

pub fn line_within(guide: Guide, area: Rect) -> Line {
    Line::new(guide.nearest(area.origin()), guide.nearest(Point::new(area.x1, area.y1)))
}

pub fn cursor(orientation: Orientation) -> Cursor {
    match orientation {
        Orientation::Vertical => Cursor::ResizeHorizontal,
        Orientation::Horizontal => Cursor::ResizeVertical,
    }
}

pub fn paint(info: &PropInfo, overlay: &mut Overlay) {
    let (visible, half) = (overlay.camera.visible(), overlay.camera.pixel() / 2.0);
    for (index, guide) in all(info).enumerate() {
        let Line { p0, p1 } = line_within(guide, visible);
        let color = if index < info.aids.guides.len() { GUIDE } else { AXIS };
        overlay.document().rect(Rect::from_points(p0, p1).inflate(half, half), color);
    }
}

impl PropWorkspace {
    pub(super) fn ruler_under(&self, pointer: &Pointer) -> Option<Orientation> {
        ruler_at(&self.editor.camera, pointer.screen).filter(|_| !self.options.hides_rulers)
    }

    /// With its place in [`all`].
    pub(super) fn guide_under(&self, pointer: &Pointer) -> Option<(usize, Guide)> {
        let is_near =
            |guide: &Guide| guide.nearest(pointer.at).distance(pointer.at) <= REACH * pointer.pixel;
        all(self.info()).enumerate().find(|(_, guide)| is_near(guide))
    }

    /// Moves the guide at `index`, or makes a new one. Back on a ruler, it is removed.
    pub(super) fn drag_guide(index: Option<usize>, orientation: Orientation) -> Option<Held> {
        let label = if index.is_some() { "Move Guide" } else { "Add Guide" };
        let pull = Pull::new(label, move |workspace, drag| {
            let (at, snap) = workspace.place(drag.pointer.at, &drag.pointer, Moving::Guide);
            let guide = Guide::through(at, orientation);
            let kept = Some(guide).filter(|_| workspace.ruler_under(&drag.pointer).is_none());
            workspace.show(|edit| {
                let aids = &mut edit.info().aids;
                match index {
                    None => aids.guides.extend(kept),
                    Some(index) if index < aids.guides.len() => {
                        drop(aids.guides.splice(index..=index, kept))
                    }
                    Some(_) => aids.symmetry = kept,
                }
            });
            Feedback::new(snap, at, workspace.editor.camera.format(guide.at))
        });
        pull.hint("Drop it on a ruler to remove it. Esc cancels.", cursor(orientation)).held()
    }

    /// Through the origin; off, if it already runs that way.
    pub(super) fn toggle_symmetry(&mut self, orientation: Orientation) {
        let was_on = self.mirrors(orientation);
        self.change_info("Set Symmetry", |info| {
            info.aids.symmetry = (!was_on).then(|| Guide::through(info.origin, orientation));
        });
    }

    pub(super) fn mirrors(&self, orientation: Orientation) -> bool {
        self.info().aids.symmetry.is_some_and(|axis| axis.orientation == orientation)
    }
}
