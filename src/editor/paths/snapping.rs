//! Snapping a point to the paths, anchors, guides and grid of a document.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::{Line, PathSeg, Point, Rect, Vec2};

use super::edge::around;
use super::targets::Targets;
use super::{PathCanvas, SnapAids, Vertex};
use crate::document::limits;
use crate::editor::{Compass, DocumentOf, Drag, Pointer, Snap, SnapKind};
use crate::geometry::{at_round_angle, crossing, unit};
use crate::path::NodeId;

/// What a gesture moves, and so cannot snap to.
#[derive(Clone, Copy)]
pub enum Moving<'a> {
    Nothing,
    Selection,
    Vertices(&'a BTreeSet<Vertex>),
    /// The anchor or the origin that was here.
    Anchor(Point),
    Guide,
}

impl<C: PathCanvas> Snapping for C {}

pub trait Snapping: PathCanvas {
    /// Call it before a gesture's first preview, or the index would hold that preview.
    fn targets(&self) -> Arc<Targets<DocumentOf<Self>>> {
        let editor = self.editor();
        self.paths().targets().settled(editor, || Targets::new(editor.document(), self.snap_aids()))
    }

    fn snap(&self, wanted: Point, pointer: &Pointer, moving: Moving) -> Option<Snap> {
        let settings = self.snap_settings().filter(|_| pointer.may_snap)?;
        let (targets, reach) = (self.targets(), settings.reach * pointer.pixel);
        let (mut snaps, edges) = targets.near(wanted, reach, |id, node| match (moving, node) {
            (Moving::Selection, _) => !self.editor().selection.contains(&id),
            (Moving::Vertices(moved), Some(node)) => !moved.contains(&(id, node)),
            (Moving::Vertices(moved), None) => {
                let first = (id, NodeId { subpath: 0, index: 0 });
                moved.range(first..).next().is_none_or(|vertex| vertex.0 != id)
            }
            _ => true,
        });
        let SnapAids { anchors, guides, kinds, .. } = targets.aids();
        let anchors = anchors
            .iter()
            .copied()
            .filter(|at| !matches!(moving, Moving::Anchor(moved) if moved == *at));
        snaps.extend(anchors.map(|at| Snap::new(at, SnapKind::Anchor)));
        snaps.extend(edges.iter().map(|edge| Snap::new(edge.point(), SnapKind::Edge)));
        let mut lines: Vec<(PathSeg, f64)> = edges.iter().map(|it| (it.segment, it.t)).collect();
        if !matches!(moving, Moving::Guide) && kinds.contains(&SnapKind::Guide) {
            let grid = kinds
                .contains(&SnapKind::Grid)
                .then(|| Snap::to_grid(wanted, settings.grid_spacing));
            for guide in guides.iter().filter(|it| it.nearest(wanted).distance(wanted) <= reach) {
                let on_grid = grid
                    .iter()
                    .map(|it| guide.nearest(it.point))
                    .find(|it| it.distance(wanted) <= reach);
                snaps.push(Snap::new(on_grid.unwrap_or(guide.nearest(wanted)), SnapKind::Guide));
                lines.push((guide.line_within(around(wanted, reach)).into(), 0.5));
            }
        }
        for (index, first) in lines.iter().enumerate() {
            let crossings =
                lines[index + 1..].iter().filter_map(|second| crossing(*first, *second));
            snaps.extend(crossings.map(|at| Snap::new(at, SnapKind::Intersection)));
        }
        snaps.push(Snap::to_grid(wanted, settings.grid_spacing));
        snaps.retain(|snap| kinds.contains(&snap.kind) && limits::holds_point(snap.point));
        Snap::best(snaps, wanted, reach)
    }

    /// Where `wanted` ends up, and what it hit.
    fn place(&self, wanted: Point, pointer: &Pointer, moving: Moving) -> (Point, Option<Snap>) {
        let snap = self.snap(wanted, pointer, moving);
        (snap.as_ref().map_or(wanted, |snap| snap.point), snap)
    }

    /// Where `wanted` ends up if it must stay on the line from `from` through it.
    fn place_in_line(
        &self,
        from: Point,
        wanted: Point,
        pointer: &Pointer,
        moving: Moving,
    ) -> (Point, Option<Snap>) {
        let (Some(snap), way) = (self.snap(wanted, pointer, moving), unit(wanted - from)) else {
            return (wanted, None);
        };
        let point = match way {
            Vec2 { y: 0.0, .. } => Point::new(snap.point.x, from.y),
            Vec2 { x: 0.0, .. } => Point::new(from.x, snap.point.y),
            _ if way.cross(snap.point - from).abs() < pointer.pixel * 1e-6 => snap.point,
            _ => return (wanted, None),
        };
        let guides = Vec::from_iter((point != snap.point).then(|| Line::new(snap.point, point)));
        (point, Some(Snap { point, guides, ..snap }))
    }

    /// Where a drag takes the point that was at `from`.
    fn dragged(&self, from: Point, drag: &Drag, moving: Moving) -> (Point, Option<Snap>) {
        if drag.is_constrained() {
            self.place_in_line(from, from + drag.delta(), &drag.pointer, moving)
        } else {
            self.place(from + drag.delta(), &drag.pointer, moving)
        }
    }

    /// The far end of a line from `from` to the pointer; at a multiple of 15°, if constrained.
    fn aimed(&self, from: Point, pointer: &Pointer, moving: Moving) -> (Point, Option<Snap>) {
        if pointer.is_constrained() {
            self.place_in_line(from, at_round_angle(from, pointer.at), pointer, moving)
        } else {
            self.place(pointer.at, pointer, moving)
        }
    }

    /// The point of the selection that snaps best once it is moved `by`: the vertex that was
    /// grabbed, or else a corner, the middle of a side or the centre.
    fn snap_selection(
        &self,
        bounds: Rect,
        grabbed: Point,
        by: Vec2,
        pointer: &Pointer,
    ) -> Option<(Point, Snap)> {
        let is_selected = |id, _| self.editor().selection.contains(&id);
        let (own, _) = self.targets().near(grabbed, 24.0 * pointer.pixel, is_selected);
        let own = own.into_iter().filter(|snap| snap.kind == SnapKind::Vertex);
        let vertex = Snap::best(own, grabbed, f64::INFINITY).map(|snap| snap.point);
        let places = (-1..=1).flat_map(|x| (-1..=1).map(move |y| Compass(x, y).on(bounds)));
        let sources: Vec<Point> = vertex.map_or_else(|| places.collect(), |vertex| vec![vertex]);
        let snaps = sources
            .into_iter()
            .filter_map(|from| Some((from, self.snap(from + by, pointer, Moving::Selection)?)));
        // Among busy art some edge is always near, and the selection would never move freely.
        let snaps = snaps.filter(|(_, snap)| vertex.is_some() || snap.kind != SnapKind::Edge);
        let rank = |(from, snap): &(Point, Snap)| {
            let measured_to = if snap.kind == SnapKind::Grid { grabbed } else { snap.point - by };
            (snap.kind as u8, from.distance(measured_to))
        };
        snaps.min_by(|a, b| rank(a).0.cmp(&rank(b).0).then(rank(a).1.total_cmp(&rank(b).1)))
    }
}
