//! Where tiles and endpoints are on the canvas.

use kurbo::{Point, Rect, Vec2};

use crate::document::Named;
use crate::world::{Side, Tile};

/// The side of a tile in the canvas's units, whatever it measures in the game.
pub const TILE: f64 = 128.0;
/// The distance from the middle of a tile to a socket. Two that face each other leave room for
/// their connection.
const TO_SOCKET: f64 = 43.0;
/// The most tiles that one drag covers.
pub const MOST_DRAGGED: i64 = 65_536;

pub fn tile_at(point: Point) -> Tile {
    [point.x, point.y].map(|at| (at / TILE).floor() as i32)
}

pub fn rect_of([x, y]: Tile) -> Rect {
    Rect::from_origin_size((f64::from(x) * TILE, f64::from(y) * TILE), (TILE, TILE))
}

pub fn center_of(tile: Tile) -> Point {
    rect_of(tile).center()
}

pub fn outwards(side: Side) -> Vec2 {
    match side {
        Side::North => Vec2::new(0.0, -1.0),
        Side::East => Vec2::new(1.0, 0.0),
        Side::South => Vec2::new(0.0, 1.0),
        Side::West => Vec2::new(-1.0, 0.0),
    }
}

/// Where an endpoint of the shown layer is drawn.
pub fn spot(tile: Tile, side: Option<Side>) -> Point {
    center_of(tile) + side.map_or(Vec2::ZERO, outwards) * TO_SOCKET
}

/// The side of its tile that `point` is nearest to.
pub fn side_at(point: Point) -> Side {
    let offset = point - center_of(tile_at(point));
    let towards = |side: &Side| outwards(*side).dot(offset);
    Side::ALL.iter().copied().max_by(|a, b| towards(a).total_cmp(&towards(b))).unwrap_or_default()
}

pub fn offset(from: Tile, to: Tile) -> [i32; 2] {
    [to[0].saturating_sub(from[0]), to[1].saturating_sub(from[1])]
}

pub fn whole_tiles(by: Vec2) -> [i32; 2] {
    [by.x, by.y].map(|length| (length / TILE).round() as i32)
}

/// The least x and the least y among `tiles`.
pub fn corner_of<'a>(tiles: impl IntoIterator<Item = &'a Tile>) -> Option<Tile> {
    tiles.into_iter().copied().reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])])
}

/// The box with these two corners, unless it is too large for one drag.
pub fn tiles_between(a: Tile, b: Tile) -> Option<Vec<Tile>> {
    let [across, down] = [0, 1].map(|axis| a[axis].min(b[axis])..=a[axis].max(b[axis]));
    let [width, height] = [0, 1].map(|axis| i64::from(a[axis].abs_diff(b[axis])) + 1);
    (width.saturating_mul(height) <= MOST_DRAGGED)
        .then(|| down.flat_map(|y| across.clone().map(move |x| [x, y])).collect())
}

/// The tiles from `from` to `to`, each sharing a side with the one before.
pub fn tiles_along(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let whole = offset(from, to).map(|length| f64::from(length).abs());
    std::iter::successors(Some(from), move |&tile| {
        let left = offset(tile, to);
        let share_left = |axis: usize| match left[axis] {
            0 => f64::MIN,
            steps => (f64::from(steps).abs() - 0.5) / whole[axis],
        };
        let (axis, mut next) = (usize::from(share_left(1) > share_left(0)), tile);
        next[axis] += left[axis].signum();
        (tile != to).then_some(next)
    })
}
