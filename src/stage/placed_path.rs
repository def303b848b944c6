//! The `position` and `subpaths` of any kind of piece that is drawn as a path.

use std::borrow::Cow;
use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use kurbo::{Affine, Point, Rect};

use super::reader::{self, Reader};
use super::transform::Transform;
use crate::document::{Packable, Packer, limits};
use crate::file::fault::{Fault, Read};
use crate::file::json::{
    Fields, Layout, ObjectWriter, PointKeys, write_subpath, write_vertex_flags,
};
use crate::path::Path;
use crate::prop::Geometry;

/// Resizing leaves the longer side no shorter than this.
const SMALLEST: f64 = 1.0;

/// Tools work on the stage, but a file holds points about a position, and adding or subtracting
/// that rounds. So a path that is only moved keeps the file's points, and one that is reshaped gets
/// the origin as its position. Either way it is read back bit for bit.
#[derive(Clone)]
pub struct PlacedPath {
    on_stage: Geometry,
    /// The position and the points about it, unless those are the points on the stage.
    relative: Option<(Point, Arc<Path>)>,
    /// Asked for many times in each frame.
    bounds: OnceLock<Option<Rect>>,
}

impl PartialEq for PlacedPath {
    fn eq(&self, other: &Self) -> bool {
        self.position() == other.position() && self.on_stage == other.on_stage
    }
}

impl fmt::Debug for PlacedPath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("PlacedPath").field(&self.position()).field(&self.on_stage).finish()
    }
}

impl From<Path> for PlacedPath {
    fn from(on_stage: Path) -> Self {
        Self { on_stage: Geometry::Path(on_stage), relative: None, bounds: OnceLock::new() }
    }
}

impl PlacedPath {
    fn at(position: Point, relative: Arc<Path>) -> Self {
        if position == Point::ZERO {
            return Arc::unwrap_or_clone(relative).into();
        }
        let mut on_stage = Path::clone(&relative);
        on_stage.move_points(|point| point + position.to_vec2());
        Self { relative: Some((position, relative)), ..on_stage.into() }
    }

    pub fn position(&self) -> Point {
        self.relative.as_ref().map_or(Point::ZERO, |(position, _)| *position)
    }

    pub fn on_stage(&self) -> Cow<'_, Path> {
        self.on_stage.as_path()
    }

    pub fn geometry(&self) -> &Geometry {
        &self.on_stage
    }

    pub fn geometry_mut(&mut self) -> &mut Geometry {
        (self.relative, self.bounds) = (None, OnceLock::new());
        &mut self.on_stage
    }

    /// The path's bounds on the stage. `None` if it has no points.
    pub fn bounds(&self) -> Option<Rect> {
        *self.bounds.get_or_init(|| self.on_stage.bounds())
    }

    /// Whether a file can hold every point and control.
    pub fn is_within_limits(&self) -> bool {
        let path = self.on_stage();
        let mut nodes = path.subpaths.iter().flat_map(|subpath| &subpath.nodes);
        nodes.all(|it| {
            limits::holds_point(it.point) && it.segment.controls().all(limits::holds_point)
        })
    }

    /// Controls that would leave the stage stop at its edge.
    pub fn reshape(&mut self, transform: Affine) {
        self.geometry_mut().make_path().move_points(|it| limits::clamp_point(transform * it));
    }

    pub(super) fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        let side = self.bounds()?.size().max_side();
        (side > 0.0).then_some(SMALLEST / side..=f64::MAX)
    }

    /// Stretches the path to fill `to`. Along an axis in which it has no extent, it only moves.
    fn stretch_to(&mut self, to: Rect) {
        let Some(from) = self.bounds() else { return };
        let share =
            |at: f64, start: f64, side: f64| if side > 0.0 { (at - start) / side } else { 0.0 };
        // Mixing the two ends leaves what lies on a side exactly on it.
        let mix = |start: f64, end: f64, share: f64| start * (1.0 - share) + end * share;
        self.geometry_mut().make_path().move_points(|Point { x, y }| {
            let x = mix(to.x0, to.x1, share(x, from.x0, from.width()));
            let y = mix(to.y0, to.y1, share(y, from.y0, from.height()));
            limits::clamp_point(Point::new(x, y))
        });
    }

    pub(super) fn transform(&mut self, transform: Transform) {
        match transform {
            Transform::MoveTo(to) => self.move_to(to),
            Transform::Resize { fixed, factor } => self.reshape(Affine::scale_about(factor, fixed)),
            Transform::Within(outer) if outer.is_shift() => {
                self.move_to(outer.place(self.position()))
            }
            Transform::Within(outer) => self.reshape(outer.transform()),
            Transform::Stretch(to) => self.stretch_to(to),
            Transform::Turn { rotation: 0.0, .. } => {}
            Transform::Turn { rotation, pivot } => {
                self.reshape(Affine::rotate_about(rotation, pivot))
            }
            Transform::Flip { x } => {
                self.reshape(Affine::FLIP_X.then_translate((2.0 * x, 0.0).into()))
            }
        }
    }

    fn move_to(&mut self, to: Point) {
        let relative = match &self.relative {
            Some((_, relative)) => relative.clone(),
            None => Arc::new(self.on_stage().into_owned()),
        };
        *self = Self::at(to, relative);
        if !(limits::holds_point(to) && self.is_within_limits()) {
            self.reshape(Affine::IDENTITY);
        }
    }

    pub(super) fn read(fields: &mut Fields, reader: &mut Reader) -> Read<Self> {
        let position = reader::position(fields)?;
        let list = fields.peek("subpaths").ok_or_else(|| fields.missing("subpaths"))?;
        let subpaths = fields.parts("subpaths", |it| reader.subpath(it))?;
        let path = Self::at(position, Arc::new(Path { subpaths }));
        if !path.is_within_limits() {
            return Err(Fault::invalid(
                list.raw,
                "with the position added, a point is beyond ±1e9",
            ));
        }
        Ok(path)
    }

    pub(super) fn write(&self, out: &mut ObjectWriter) {
        let on_stage = self.on_stage();
        let path = self.relative.as_ref().map_or(&*on_stage, |(_, relative)| relative);
        out.point("position", self.position());
        out.parts("subpaths", [Layout::Inline; 2], &path.subpaths, |out, subpath| {
            write_subpath(out, subpath, PointKeys::ALL);
            if subpath.nodes.iter().any(|node| node.user_made) {
                write_vertex_flags(out, subpath);
            }
        });
    }
}

impl Packable for PlacedPath {
    fn pack(&mut self, base: &Self, packer: &mut Packer) {
        if let (Geometry::Path(own), Geometry::Path(base)) = (&mut self.on_stage, &base.on_stage) {
            own.pack(base, packer);
        }
    }

    fn heap_bytes(&self) -> usize {
        self.on_stage().heap_bytes() + self.relative.as_ref().map_or(0, |it| it.1.heap_bytes())
    }
}
