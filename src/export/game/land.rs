//! What land and areas give to a game's physics.

use kurbo::{Line as Side, Point, Rect, Shape as _};

use super::collider::colliders;
use super::{Collider, Line};
use crate::geometry::{Region, convex_parts};
use crate::prop as authored;
use crate::stage::{Landform, is_top};

/// Land is split into convex parts in areas no larger than this, as physics engines are poor with
/// slivers that are kilometres long.
const LARGEST_AREA: f64 = 32_768.0;
const MOST_HALVINGS: u32 = 10;

/// The colliders that fill `region`, about `origin`.
pub fn region_colliders(region: &Region, origin: Point) -> Vec<Collider> {
    let mut parts = Vec::new();
    add_parts(region, MOST_HALVINGS, &mut parts);
    colliders(&Vec::from_iter(parts.into_iter().map(authored::Collider::Polygon)), origin)
}

fn add_parts(region: &Region, halvings: u32, parts: &mut Vec<Vec<Point>>) {
    let Some(bounds) = region.bounds() else { return };
    if halvings == 0 || bounds.size().max_side() <= LARGEST_AREA {
        return parts.extend(convex_parts(&Vec::from_iter(region.rings()), false));
    }
    let (Point { x, y }, all) = (bounds.center().round(), bounds.inflate(1.0, 1.0));
    let halves = if bounds.width() > bounds.height() {
        [Rect { x1: x, ..all }, Rect { x0: x, ..all }]
    } else {
        [Rect { y1: y, ..all }, Rect { y0: y, ..all }]
    };
    for half in halves.map(|half| Region::filled(&half.to_path(1.0), false, 1.0)) {
        add_parts(&region.intersection(&half), halvings - 1, parts);
    }
}

/// The sides that hold things, about `origin`: all of them, or the tops of land that is one-way.
pub fn land_edges(form: Landform, is_one_way: bool, origin: Point) -> Vec<Line> {
    let line = |points: &[Point], closed| Line {
        points: points.iter().map(|it| [it.x - origin.x, it.y - origin.y]).collect(),
        closed,
    };
    let mut lines = Vec::new();
    for mut ring in form.region().rings() {
        if !is_one_way {
            lines.push(line(&ring, true));
            continue;
        }
        // No top runs on through the leftmost corner.
        let leftmost = (0..ring.len()).min_by(|a, b| ring[*a].x.total_cmp(&ring[*b].x));
        ring.rotate_left(leftmost.unwrap_or_default());
        let tops = ring.chunk_by(|from, to| is_top(Side::new(*from, *to)));
        lines.extend(tops.filter(|top| top.len() > 1).map(|top| line(top, false)));
    }
    lines
}
