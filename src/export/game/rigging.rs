//! The parts, pieces and animations of a prop's game data.

use std::collections::HashMap;

use kurbo::Affine;

use super::shape::{fill, shape};
use super::{Animation, Key, Part, Piece, Prop, Track, colliders};
use crate::export::cutout::Cutout;
use crate::paint::Color;
use crate::prop::{self as authored, PartId};

/// Adds to `data`, which is the prop at rest, what it takes to pose it.
pub fn add_rigging(data: &mut Prop, cutout: &Cutout) {
    let (info, joints) = (&cutout.source.info, cutout.rig.joints());
    let mut order = Vec::from_iter(0..joints.len());
    order.sort_by_cached_key(|place| cutout.lineage(Some(*place)).count());
    let mut indices = vec![0; order.len()];
    for (index, place) in order.iter().enumerate() {
        indices[*place] = index;
    }
    let index_of = |part: Option<&PartId>| Some(indices[cutout.place_of(part)?]);
    let about_origin = |shape: &authored::Shape| {
        let mut moved = shape.clone();
        moved.transform(Affine::translate(-info.origin.to_vec2()));
        moved
    };

    let parts = order.iter().map(|place| {
        let (part, pivot) = (&info.parts[*place], joints[*place].pivot - info.origin);
        let masks = cutout.masks.get(place).into_iter().flatten().filter_map(|mask| {
            let mut mask = about_origin(mask);
            mask.style.fill = Color::WHITE.into();
            fill(&mask)
        });
        Part {
            id: part.id.to_string(),
            name: part.name.clone(),
            parent: index_of(part.parent.as_ref()),
            pivot: [pivot.x, pivot.y],
            opacity: part.opacity,
            hidden: part.hidden,
            masks: masks.collect(),
        }
    });
    data.parts = parts.collect();

    let shapes = Vec::from_iter(cutout.flat.visible_shapes());
    let pieces = shapes.chunk_by(|a, b| a.1.part == b.1.part).map(|run| Piece {
        part: index_of(run[0].1.part.as_ref()),
        shapes: run.iter().map(|(on, it)| shape(&about_origin(it), &on.name, on.glow)).collect(),
        colliders: Vec::new(),
    });
    data.pieces = pieces.collect();
    let mut last_pieces: HashMap<_, _> = data.pieces.iter().map(|it| it.part).zip(0..).collect();
    for hitbox in &cutout.hitboxes {
        let part = index_of(hitbox.part.as_ref());
        let piece = *last_pieces.entry(part).or_insert_with(|| {
            data.pieces.push(Piece { part, shapes: Vec::new(), colliders: Vec::new() });
            data.pieces.len() - 1
        });
        let convex = std::slice::from_ref(&hitbox.collider);
        data.pieces[piece].colliders.extend(colliders(convex, info.origin));
    }
    for (anchor, authored) in data.anchors.iter_mut().zip(&info.anchors) {
        anchor.part = index_of(authored.part.as_ref());
    }

    let animations = info.animations.iter().map(|animation| {
        let tracks = cutout.tracks(animation).map(|(place, track)| Track {
            part: indices[place],
            property: track.channel,
            keys: track
                .keys
                .iter()
                .map(|it| Key { at: it.at, value: it.value, ease: it.ease })
                .collect(),
        });
        let (name, seconds, repeat) = (animation.name.clone(), animation.seconds, animation.repeat);
        Animation { name, seconds, repeat, tracks: tracks.collect() }
    });
    data.animations = animations.collect();
}
