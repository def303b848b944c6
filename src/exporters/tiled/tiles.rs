//! The tiles of a map, and the objects that place them.

use std::collections::HashMap;

use kurbo::{Affine, Point, Rect};

use super::colliders;
use super::map::{FLIPPED_ACROSS, FLIPPED_DOWN, Object, Shape, Tile};
use super::pictures::Picture;
use crate::export::CornerLimit;
use crate::export::game::Body;
use crate::prop::Prop;
use crate::stage::Placement;

pub struct Tiles {
    /// The place of the map in the export folder.
    name: String,
    pub all: Vec<Tile>,
    /// Each tile's id, by its file and whether it collides. Loaders give a tile's colliders to
    /// every placement.
    gids: HashMap<(String, bool), u32>,
}

impl Tiles {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), all: Vec::new(), gids: HashMap::new() }
    }

    fn gid(&mut self, picture: &Picture, collides: bool, furnish: impl FnOnce(&mut Tile)) -> u32 {
        *self.gids.entry((picture.file.clone(), collides)).or_insert_with(|| {
            let (type_name, properties, objects) = Default::default();
            let (image, size) = (relative(&self.name, &picture.file), picture.size);
            let mut tile = Tile { image, size, type_name, properties, objects };
            furnish(&mut tile);
            self.all.push(tile);
            self.all.len() as u32
        })
    }

    /// The gid of a picture that is nothing more.
    pub fn plain(&mut self, picture: &Picture) -> u32 {
        self.gid(picture, false, |_| {})
    }

    /// The gid of a prop's picture. With a limit for their corners, it has the prop's colliders.
    pub fn prop(
        &mut self,
        picture: &Picture,
        (name, prop): (&str, &Prop),
        corners: Option<CornerLimit>,
    ) -> u32 {
        let (info, to_pixels) = (&prop.info, picture.to_pixels);
        let to_origin = Affine::translate(-info.origin.to_vec2());
        self.gid(picture, corners.is_some(), |tile| {
            tile.properties.text("backlot_prop", name);
            tile.properties.point("backlot_pivot", to_pixels * Point::ZERO);
            if let Some(corners) = corners {
                tile.properties.number("backlot_mass", info.material.mass());
                tile.objects =
                    colliders::shapes(&prop.play_colliders(), to_origin, corners, to_pixels);
                for shape in &mut tile.objects {
                    shape.properties = colliders::properties(Body::Dynamic, Some(info.material));
                }
            }
            tile.objects.extend(info.anchors.iter().map(|anchor| Object {
                name: anchor.name.clone(),
                type_name: anchor.role.clone(),
                rotation: anchor.angle.to_radians(),
                ..Object::new(to_pixels * to_origin * anchor.position, Shape::Point)
            }));
        })
    }
}

/// The way from the folder of one exported file to another.
fn relative(from: &str, to: &str) -> String {
    match from.split_once('/').zip(to.split_once('/')) {
        Some(((ours, from), (theirs, to))) if ours == theirs => relative(from, to),
        _ => "../".repeat(from.matches('/').count()) + to,
    }
}

/// `to_map` only scales both ways alike and shifts.
pub fn placed(gid: u32, picture: &Picture, placement: Placement, to_map: Affine) -> Object {
    let scale = placement.signed_scale();
    let area = Affine::scale_non_uniform(scale.x, scale.y).transform_rect_bbox(picture.area());
    let Rect { x0, y1, .. } = area;
    let corner = Affine::rotate(placement.rotation) * Point::new(x0, y1);
    let flip = |factor: f64, bit| if factor < 0.0 { bit } else { 0 };
    let shape = Shape::Picture {
        gid: gid | flip(scale.x, FLIPPED_ACROSS) | flip(scale.y, FLIPPED_DOWN),
        size: to_map.transform_rect_bbox(area).size(),
    };
    let position = to_map * (placement.position + corner.to_vec2());
    Object { rotation: placement.rotation, ..Object::new(position, shape) }
}
