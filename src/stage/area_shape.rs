//! What the path of an area means to the editor, the exporters and play.

use std::borrow::Cow;

use kurbo::{Point, Rect};

use super::PlacedPath;
use super::landform::tolerance;
use crate::geometry::Region;
use crate::path::Path;

/// All its coordinates are on the stage. A subpath inside another is a hole, and one that was left
/// open counts as closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AreaShape<'a>(pub(super) &'a PlacedPath);

impl<'a> AreaShape<'a> {
    /// Every subpath is closed.
    pub fn outline(self) -> Cow<'a, Path> {
        let mut path = self.0.on_stage();
        if path.subpaths.iter().any(|it| !it.closed) {
            for subpath in path.to_mut().subpaths.iter_mut().filter(|it| !it.closed) {
                subpath.close();
            }
        }
        path
    }

    /// `None` if it has no points.
    pub fn bounds(self) -> Option<Rect> {
        self.0.bounds()
    }

    pub fn contains(self, point: Point) -> bool {
        self.bounds().is_some_and(|it| it.contains(point)) && self.outline().encloses(point)
    }

    /// The inside in straight sides, for physics.
    pub fn region(self) -> Region {
        let path = self.outline().to_bez_path();
        Region::filled(&path, true, tolerance(&path))
    }
}
