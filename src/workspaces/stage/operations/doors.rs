//! Tying areas and markers to the endpoints of a world.

use std::sync::Arc;

use kurbo::{Point, Rect, Shape as _, Size, Vec2};

use super::adding::Adder;
use super::player::floor_in_view;
use super::selection::go_to_object;
use crate::document::{Id, limits};
use crate::editor::{Arrange, DoorPlace, Editing, Snap};
use crate::geometry::touches;
use crate::path::Path;
use crate::stage::{Area, Piece};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::snapping::GRID;

/// A stickman fits through it.
const DOOR: Size = Size::new(512.0, 1152.0);
/// Between the player and a new door, and between two of them.
const STRIDE: f64 = 1024.0;
const MOST_STRIDES: u32 = 32;

/// The areas and markers that name an endpoint, each with that endpoint.
pub fn doors(canvas: &StageCanvas) -> impl Iterator<Item = (Id, &Arc<str>)> {
    let annotations = canvas.editor().art().annotations().iter();
    annotations.filter_map(|&id| Some((id, canvas.piece(id)?.endpoint()?)))
}

/// Gives one object an endpoint, or takes its own away.
pub fn set_endpoint(canvas: &mut StageCanvas, id: Id, endpoint: Option<Arc<str>>) {
    canvas.editor_mut().edit(if endpoint.is_some() { "Tie Door" } else { "Untie Door" }, |edit| {
        if let Some(object) = edit.record(id) {
            object.piece.set_endpoint(endpoint);
        }
    });
}

/// Makes `place` the only one of `endpoint`, and shows what has changed.
pub fn tie(canvas: &mut StageCanvas, endpoint: &Arc<str>, place: DoorPlace) {
    canvas.keep_unconfirmed();
    canvas.show_annotations(true);
    let old = Vec::from_iter(doors(canvas).filter(|it| it.1 == endpoint).map(|it| it.0));
    let (label, new) = match place {
        DoorPlace::NewArea(direction) => return add_door(canvas, endpoint, direction),
        DoorPlace::Nowhere => ("Untie Door", None),
        DoorPlace::Object(file_id) => {
            let objects = &canvas.editor().document().objects;
            let found = objects.iter().find(|(_, it)| it.file_id == file_id).map(|it| it.0);
            let Some(id) = found else {
                return canvas.refuse("That place lies in a prefab, or is gone.");
            };
            ("Tie Door", Some(id))
        }
    };
    canvas.editor_mut().edit(label, |edit| {
        for id in old.iter().copied().chain(new) {
            if let Some(object) = edit.record(id) {
                object.piece.set_endpoint((Some(id) == new).then(|| endpoint.clone()));
            }
        }
    });
    if let Some(id) = new.or(old.first().copied()) {
        show(canvas, id);
    }
}

pub fn show(canvas: &mut StageCanvas, id: Id) {
    if let Some(file_id) = canvas.object(id).map(|it| it.file_id.clone()) {
        canvas.show_annotations(true);
        go_to_object(canvas, &file_id);
    }
}

/// Adds a door beside the player, where it is sure to be seen and likely to have a floor. With no
/// player, it stands on the floor in the middle of the view.
fn add_door(canvas: &mut StageCanvas, endpoint: &Arc<str>, direction: f64) {
    let player = canvas.editor().document().played_id();
    let feet =
        player.and_then(|id| canvas.bounds_of(id)).map(|it| Point::new(it.center().x, it.y1));
    let middle = canvas.editor().camera.framing().center;
    let floor = || floor_in_view(canvas, middle).unwrap_or(middle + (0.0, DOOR.height / 2.0));
    let foot = Snap::to_grid(feet.unwrap_or_else(floor), GRID).point;
    let rect_at = |strides: u32| {
        let foot = foot + Vec2::new(direction * STRIDE * f64::from(strides), 0.0);
        let corners = [(-DOOR.width / 2.0, -DOOR.height), (DOOR.width / 2.0, 0.0)];
        let [from, to]: [Point; 2] = corners.map(|it| limits::clamp_point(foot + it));
        Rect::from_points(from, to)
    };
    let taken = Vec::from_iter(doors(canvas).filter_map(|(id, _)| canvas.bounds_of(id)));
    let mut rects = (u32::from(feet.is_some())..MOST_STRIDES).map(rect_at);
    let rect = rects.find(|rect| !taken.iter().any(|it| touches(*it, *rect))).unwrap_or(rect_at(1));
    if let Some(player) = player {
        canvas.activate_layer_of(player);
    }
    let path = Path::from_elements(rect.path_elements(0.0)).into();
    let adder = Adder::new(canvas);
    adder.preview(canvas, [Piece::Area(Box::new(Area { path, endpoint: Some(endpoint.clone()) }))]);
    if canvas.commit_added("Add Door") {
        show(canvas, adder.first_id());
    }
}
