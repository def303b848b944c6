//! The rows of the inspector that several kinds of piece have.

use kurbo::{Point, Size, Vec2};

use super::kind::PieceKind;
use super::transform::Transform;
use super::{PlacedPath, Placement};
use crate::document::limits;
use crate::property::Property;

pub const SCALE: &str = "Scale";

fn placement(piece: &impl PieceKind) -> Placement {
    piece.resolve().placement
}

pub fn position<K: PieceKind>() -> Property<K> {
    position_of(|piece| Some(placement(piece).position))
}

/// The row for the top left corner of a path, whose own position may be anywhere.
pub fn top_left<K: PieceKind>(path: fn(&K) -> &PlacedPath) -> Property<K> {
    position_of(move |piece| Some(path(piece).bounds()?.origin()))
}

/// Shows a point of the piece, and moves the piece to put it where it is typed.
fn position_of<K: PieceKind>(
    point: impl Fn(&K) -> Option<Point> + Copy + Send + Sync + 'static,
) -> Property<K> {
    let coordinate = |name, axis: fn(&mut Point) -> &mut f64| {
        let get = move |piece: &K| Some(*axis(&mut point(piece)?));
        Property::number(name, get, move |piece, value| {
            let mut to = placement(piece).position;
            let offset = get(piece).map_or(0.0, |shown| *axis(&mut to) - shown);
            *axis(&mut to) = if offset == 0.0 { value } else { value + offset };
            piece.transform(Transform::MoveTo(to));
        })
    };
    Property::row("Position", [coordinate("X", |at| &mut at.x), coordinate("Y", |at| &mut at.y)])
}

pub fn size<K: PieceKind>(get: fn(&K) -> Size, get_mut: fn(&mut K) -> &mut Size) -> Property<K> {
    size_row(|name, axis| {
        Property::number(
            name,
            move |piece: &K| Some(*axis(&mut get(piece))),
            move |piece, value| *axis(get_mut(piece)) = value,
        )
    })
}

/// Stretches a path from its top left.
pub fn path_size<K: PieceKind>() -> Property<K> {
    size_row(|name, axis| {
        let get = move |piece: &K| Some(*axis(&mut piece.path()?.bounds()?.size()));
        Property::number(name, get, move |piece, value| {
            if let Some(bounds) = piece.path().and_then(PlacedPath::bounds) {
                let mut size = bounds.size();
                *axis(&mut size) = value;
                piece.transform(Transform::Stretch(bounds.with_size(size)));
            }
        })
    })
}

fn size_row<K: PieceKind>(
    side: impl Fn(&'static str, fn(&mut Size) -> &mut f64) -> Property<K>,
) -> Property<K> {
    let sides = [side("W", |size| &mut size.width), side("H", |size| &mut size.height)];
    Property::row("Size", sides).min(limits::MIN_WALL_SIDE)
}

/// The rows of a piece that places a file.
pub fn of_placement<K: PieceKind>(scale_mut: fn(&mut K) -> &mut Vec2) -> Vec<Property<K>> {
    vec![position(), scale(scale_mut), rotation()]
}

/// Shows the scale of the x axis. An uneven scale keeps its ratio.
fn scale<K: PieceKind>(scale_mut: fn(&mut K) -> &mut Vec2) -> Property<K> {
    let get = |piece: &K| Some(placement(piece).scale.x.abs() * 100.0);
    let set = move |piece: &mut K, percent: f64| {
        let scale = scale_mut(piece);
        *scale = Vec2::new(scale.x.signum(), scale.y / scale.x.abs()) * (percent / 100.0);
        let fits = limits::ARTWORK_SCALE.contains(&scale.y.abs());
        if fits { Ok(()) } else { Err("Its height would be out of range".to_owned()) }
    };
    let range = limits::ARTWORK_SCALE.start() * 100.0..=limits::ARTWORK_SCALE.end() * 100.0;
    Property::number(SCALE, get, set).unit("%").range(range)
}

pub fn rotation<K: PieceKind>() -> Property<K> {
    let get = |piece: &K| Some(placement(piece).rotation.to_degrees());
    let set = |piece: &mut K, degrees: f64| {
        let pivot = placement(piece).position;
        piece.transform(Transform::Turn { rotation: degrees.to_radians(), pivot });
    };
    Property::number("Rotation", get, set).unit("°").range(-360.0..=360.0)
}
