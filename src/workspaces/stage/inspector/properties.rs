//! The rows of the inspector that are typed into.

use kurbo::{Point, Size, Vec2};

use crate::document::limits;
use crate::editor::Property;
use crate::stage::{Object, Piece, StageInfo};

pub fn stage_name() -> Property<StageInfo> {
    Property::text(
        "Name",
        |info: &StageInfo| Some(info.name.clone()),
        |info, name| info.name = name,
    )
}

/// What has no known size cannot be given another.
pub fn of_objects(lacks_bounds: bool) -> Vec<Property<Object>> {
    let mut rows = vec![
        Property::row(
            "Position",
            [coordinate("X", |at| &mut at.x), coordinate("Y", |at| &mut at.y)],
        ),
        Property::row(
            "Size",
            [side("W", |size| &mut size.width), side("H", |size| &mut size.height)],
        )
        .min(limits::MIN_WALL_SIDE),
    ];
    rows.extend((!lacks_bounds).then(scale));
    rows.push(rotation());
    rows
}

/// Terrain has none, as it must be moved by what checks that there is room.
fn coordinate(name: &'static str, axis: fn(&mut Point) -> &mut f64) -> Property<Object> {
    let get = move |it: &Object| match &it.piece {
        Piece::Terrain(_) | Piece::Unknown { .. } => None,
        piece => Some(*axis(&mut piece.position()?)),
    };
    Property::number(name, get, move |it, value| {
        if let Some(mut at) = it.piece.position() {
            *axis(&mut at) = value;
            it.piece.move_to(at);
        }
    })
}

fn side(name: &'static str, axis: fn(&mut Size) -> &mut f64) -> Property<Object> {
    Property::number(
        name,
        move |it: &Object| Some(*axis(&mut it.piece.size()?)),
        move |it, value| it.piece.size_mut().into_iter().for_each(|size| *axis(size) = value),
    )
}

/// That of the x axis. An uneven scale keeps its ratio.
fn scale() -> Property<Object> {
    let get = |it: &Object| Some(it.piece.asset()?.1.scale.x.abs() * 100.0);
    let set = |it: &mut Object, percent: f64| {
        let Some(placement) = it.piece.placement_mut() else { return Ok(()) };
        let Vec2 { x, y } = placement.scale;
        placement.scale = Vec2::new(x.signum(), y / x.abs()) * (percent / 100.0);
        let fits = limits::ARTWORK_SCALE.contains(&placement.scale.y.abs());
        if fits { Ok(()) } else { Err("Its height would be out of range".to_owned()) }
    };
    let range = limits::ARTWORK_SCALE.start() * 100.0..=limits::ARTWORK_SCALE.end() * 100.0;
    Property::number("Scale", get, set).unit("%").range(range)
}

fn rotation() -> Property<Object> {
    let get = |it: &Object| Some(it.piece.asset()?.1.rotation.to_degrees());
    let set = |it: &mut Object, degrees: f64| {
        it.piece.position().into_iter().for_each(|at| it.piece.turn_to(degrees.to_radians(), at))
    };
    Property::number("Rotation", get, set).unit("°").range(-360.0..=360.0)
}
