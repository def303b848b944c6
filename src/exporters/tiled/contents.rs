//! What a map takes of a stage: how much of it, which objects, and what it loses.

use std::collections::{HashMap, HashSet};

use kurbo::{Rect, Vec2};

use super::map::CELL;
use crate::export::svg::ink_bounds;
use crate::export::{Converted, Item, Layout, Look};
use crate::geometry::union_of;
use crate::motifs::Builtin;
use crate::prop::Prop;
use crate::stage::{self, Band, STAGE_PIXELS};
use crate::types::{self, Description, Types};

/// Engines keep positions in single precision, which beyond this loses whole pixels.
const LONGEST_SIDE: f64 = 16_777_216.0;

/// Around all that is on the stage, in pixels from its origin. Background ground is often all but
/// endless, so it counts only as far as a camera on anything else could see.
pub fn map_area(layout: &Layout, scale: f64) -> Result<Converted<Rect>, String> {
    let about_origin = |prop: &Prop| Some(ink_bounds(prop)? - prop.info.origin.to_vec2());
    let of_props = Vec::from_iter(layout.props.iter().map(|it| about_origin(&it.prop)));
    let [ground, rest] = [true, false].map(|is_ground| {
        let items = layout.items.iter();
        let items =
            items.filter(|it| (it.object.piece.band() == Band::BackgroundGround) == is_ground);
        union_of(items.filter_map(|item| {
            layout
                .bounds_of(item, &of_props)
                .or_else(|| item.object.piece.resolve().bounds(|_| None))
        }))
    });
    let camera = layout.stage.game_framing();
    let Vec2 { x, y } = STAGE_PIXELS.to_vec2() / camera.zoom / 2.0;
    let seen = rest.unwrap_or(Rect::from_points(camera.center, camera.center)).inflate(x, y);
    let kept = ground.map(|it| it.intersect(seen)).filter(|it| !it.is_zero_area());

    let cells = union_of(rest.into_iter().chain(kept))
        .unwrap_or_default()
        .scale_from_origin(scale / CELL)
        .expand();
    let value = cells.with_size(cells.size().max((1.0, 1.0).into())).scale_from_origin(CELL);
    if value.size().max_side() > LONGEST_SIDE {
        return Err(format!("at this scale the map would be over {LONGEST_SIDE} px a side"));
    }
    let loss = "background ground ends half a screen beyond all else";
    Ok(Converted { value, losses: Vec::from_iter((kept != ground).then(|| loss.to_owned())) })
}

/// Whether it is drawn into squares with its neighbours, and not placed as a picture of its own.
pub fn is_baked(item: &Item) -> bool {
    match item.look {
        Look::Panel(_) | Look::Land(..) | Look::Builtin(Builtin::Slope(_)) => true,
        Look::Prop(_) | Look::EdgeArt(_) => item.is_trimming(),
        Look::Builtin(Builtin::Stickman) | Look::Nothing => false,
    }
}

fn things<'a>(layout: &'a Layout, types: &'a Types) -> impl Iterator<Item = Description<'a>> {
    let of_items = layout.items.iter().map(|item| layout.describe(item, types));
    of_items.chain([types.describe(layout.stage.info.carrier(), None)])
}

/// The id in the map of all that gets an object of its own. A wall needs none unless it is
/// described or referred to.
pub fn object_ids<'a>(layout: &Layout<'a>, types: &Types) -> HashMap<&'a str, u32> {
    let mut referred = HashSet::new();
    for (field, stored) in things(layout, types).flat_map(|thing| thing.values()) {
        referred.extend(field.items(&stored).filter_map(|item| match item {
            types::Item::Reference(id) => Some(id.to_owned()),
            _ => None,
        }));
    }
    let own = layout.items.iter().filter(|item| !item.is_trimming()).filter(|item| {
        !is_baked(item)
            || !item.object.metadata.is_empty()
            || referred.contains(&*item.object.file_id)
    });
    own.map(|item| item.object).map(|object| &*object.file_id).zip(1..).collect()
}

pub fn other_losses(layout: &Layout, types: &Types) -> Vec<String> {
    let has_rules = |thing: Description| {
        !thing.own.metadata.rules().is_empty() || thing.lineage().any(|it| !it.rules.is_empty())
    };
    let plays = |item: &Item| item.object.piece.animation().is_some();
    let moves = |prop: &stage::SkyProp| prop.drift != 0.0 || prop.parallax != Vec2::ZERO;
    let info = &layout.stage.info;
    let losses = [
        (things(layout, types).any(has_rules), "left out: rules"),
        (layout.items.iter().any(plays), "props are at rest; a sprite sheet has their animations"),
        (info.sky_props().iter().any(moves), "the sky is one picture, so its props stand still"),
        (
            info.layers.iter().any(|layer| layer.opacity < 1.0),
            "a layer's opacity goes to each of its pictures, so overlaps show through",
        ),
    ];
    losses.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()).collect()
}
