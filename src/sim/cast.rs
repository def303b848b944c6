//! The objects of a stage that take part in play, and which of them can ever meet.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Vec2};

use super::shapes::{Form, SMALLEST, transformed};
use super::supports::ledges;
use crate::document::{Id, limits};
use crate::geometry::bounds_of;
use crate::graph::Asset;
use crate::motifs::STICKMAN_BOUNDS;
use crate::stage::{Piece, PlacedProp, Placement, Role, Stage, Stickman};

/// About a kilometre. Objects with a wider gap between them are played apart.
const WIDEST_GAP: f64 = 524_288.0;

pub(super) struct Member<'a> {
    pub id: Id,
    pub bounds: Rect,
    pub part: Part<'a>,
}

pub(super) enum Part<'a> {
    Terrain(Vec<Point>),
    Prop { placed: &'a PlacedProp, asset: Arc<Asset>, form: Arc<Form> },
    Stickman(&'a Stickman),
}

impl Member<'_> {
    pub fn can_move(&self) -> bool {
        match self.part {
            Part::Terrain(_) => false,
            Part::Prop { placed, .. } => placed.role == Role::Loose,
            Part::Stickman(_) => true,
        }
    }
}

/// Finds the prop that a reference names.
pub(super) type Assets<'a> = &'a dyn Fn(&str) -> Option<Arc<Asset>>;

/// The members, and warnings about the objects that were left out.
pub(super) fn gather<'a>(stage: &'a Stage, assets: Assets) -> (Vec<Member<'a>>, Vec<String>) {
    let mut forms = Forms::new();
    let mut left_out = BTreeMap::<(String, &str), (&str, usize)>::new();
    let mut members = Vec::new();
    for (id, object) in stage.objects.iter() {
        let found = match &object.piece {
            Piece::Terrain(terrain) => {
                let ring = transformed(terrain.kind.outline(), terrain.placement.transform());
                (bounds_of(ring.iter().copied()).filter(|bounds| is_playable(*bounds)))
                    .map(|bounds| (bounds, Part::Terrain(ring)))
                    .ok_or_else(|| ("terrain".to_owned(), "it is too large or too small"))
            }
            Piece::Prop(placed) if placed.role != Role::Still => prop(placed, assets, &mut forms),
            Piece::Stickman(man) => {
                Ok((STICKMAN_BOUNDS + man.position.to_vec2(), Part::Stickman(man)))
            }
            _ => continue,
        };
        match found {
            Ok((bounds, part)) => members.push(Member { id, bounds, part }),
            Err(fault) => left_out.entry(fault).or_insert((&object.file_id, 0)).1 += 1,
        }
    }
    let warnings = left_out.into_iter().map(|((name, cause), (first, count))| {
        let more = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        format!("{first}{more}: {name} takes no part in play, as {cause}")
    });
    (members, warnings.collect())
}

fn is_playable(bounds: Rect) -> bool {
    (SMALLEST..=*limits::COORDINATE.end()).contains(&bounds.size().max_side())
}

/// By reference and scale, so that a hundred crates are worked out once.
type Forms<'a> = HashMap<(&'a str, [u64; 2]), Result<Arc<Form>, &'static str>>;

/// The error holds the prop's name, and why it is left out.
fn prop<'a>(
    placed: &'a PlacedProp,
    assets: Assets,
    forms: &mut Forms<'a>,
) -> Result<(Rect, Part<'a>), (String, &'static str)> {
    let reference = &*placed.asset;
    let asset = assets(reference).ok_or_else(|| (reference.to_owned(), "it cannot be loaded"))?;
    let fault = |cause| match asset.prop.info.name.as_str() {
        "" => (reference.to_owned(), cause),
        name if name == reference => (format!("\"{name}\""), cause),
        name => (format!("\"{name}\" ({reference})"), cause),
    };
    let Placement { scale, flip_x, .. } = placed.placement;
    let scale = Vec2::new(if flip_x { -scale.x } else { scale.x }, scale.y);
    let form = (forms.entry((reference, [scale.x, scale.y].map(f64::to_bits))))
        .or_insert_with(|| Form::new(&asset.prop, scale).map(Arc::new))
        .clone()
        .map_err(fault)?;
    let stance = stance(&placed.placement);
    if placed.role == Role::Support && ledges(&form, stance).next().is_none() {
        return Err(fault("it has no top to stand on"));
    }
    Ok((stance.transform_rect_bbox(form.bounds), Part::Prop { placed, asset, form }))
}

/// What is left of a placement once its scale is in the [`Form`].
pub(super) fn stance(placement: &Placement) -> Affine {
    Affine::rotate(placement.rotation).then_translate(placement.position.to_vec2())
}

/// Groups that are too far apart to meet.
pub(super) fn neighbourhoods(members: Vec<Member>) -> Vec<Vec<Member>> {
    let columns = split_at_gaps(members, |bounds| (bounds.x0, bounds.x1));
    (columns.into_iter())
        .flat_map(|column| split_at_gaps(column, |bounds| (bounds.y0, bounds.y1)))
        .collect()
}

fn split_at_gaps(mut members: Vec<Member>, span: fn(Rect) -> (f64, f64)) -> Vec<Vec<Member>> {
    members.sort_by(|a, b| span(a.bounds).0.total_cmp(&span(b.bounds).0));
    let (mut groups, mut reached) = (Vec::<Vec<Member>>::new(), f64::NEG_INFINITY);
    for member in members {
        let (start, end) = span(member.bounds);
        match groups.last_mut() {
            Some(group) if start - reached <= WIDEST_GAP => group.push(member),
            _ => groups.push(vec![member]),
        }
        reached = reached.max(end);
    }
    groups
}
