//! The objects of a stage that take part in play, and which of them can ever meet.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::costume::Costume;
use super::prop_shape::{PropShape, SMALLEST};
use super::skeleton::Skeleton;
use super::supports::ledges;
use crate::document::{Id, limits};
use crate::geometry::bounds_of;
use crate::geometry::rings::transformed;
use crate::graph::Asset;
use crate::motifs::STICKMAN_BOUNDS;
use crate::stage::{
    Object, Piece, PlacedAnimation, Placement, Resolved, Role, Solid, Stage, Walker,
};

/// About a kilometre. Objects with a wider gap between them are played apart.
const WIDEST_GAP: f64 = 524_288.0;
/// More loose props than this are a crowd, in which curvy ones collide by simpler shapes.
const CROWD: usize = 200;

pub(super) struct Participant<'a> {
    pub id: Id,
    pub bounds: Rect,
    pub body: Body<'a>,
    /// Where it starts, if a rule could hide or move it.
    pub ruled: Option<Placement>,
}

pub(super) enum Body<'a> {
    /// Clockwise rings, and those of holes the other way.
    Ground(Vec<Vec<Point>>),
    /// The rings of ground that holds only from above.
    OneWayGround(Vec<Vec<Point>>),
    Prop {
        placement: Placement,
        role: Role,
        asset: Arc<Asset>,
        shape: Arc<PropShape>,
        /// If any of the prop's animations moves what collides.
        skeleton: Option<Arc<Skeleton>>,
        animation: Option<&'a Arc<PlacedAnimation>>,
    },
    /// The walker's position is that of the feet. A stickman has no costume.
    Character(Walker<'a>, Option<Box<Costume>>),
}

impl Participant<'_> {
    pub fn can_move(&self) -> bool {
        match self.body {
            Body::Ground(_) | Body::OneWayGround(_) => false,
            Body::Prop { role, .. } => role == Role::Loose,
            Body::Character(..) => true,
        }
    }
}

/// Finds the prop that a piece shows.
pub(super) type FindAsset<'a> = &'a dyn Fn(&Piece) -> Option<Arc<Asset>>;

/// The participants among `objects`, and warnings about those that were left out.
pub(super) fn gather<'a>(
    stage: &'a Stage,
    objects: impl Iterator<Item = (Id, &'a Object)> + Clone,
    find: FindAsset,
    is_ruled: &dyn Fn(Id) -> bool,
) -> (Vec<Participant<'a>>, Vec<String>) {
    let mut shapes = ShapeCache::default();
    let mut left_out = BTreeMap::<(String, &str), (&str, usize)>::new();
    let mut participants = Vec::new();
    let in_play = || objects.clone().filter(|(_, it)| stage.layer_of(it).takes_part_in_play());
    let is_loose = |it: &Piece| matches!(it.resolve().solid, Solid::Prop { role: Role::Loose, .. });
    let is_crowded = in_play().filter(|(_, it)| is_loose(&it.piece)).count() > CROWD;
    for (id, object) in in_play() {
        let Resolved { placement, solid, .. } = object.piece.resolve();
        let found = match solid {
            Solid::Ground(outline) => {
                let ring = transformed(outline, placement.transform());
                (bounds_of(ring.iter().copied()).filter(|bounds| is_playable(*bounds)))
                    .map(|bounds| (bounds, Body::Ground(vec![ring])))
                    .ok_or_else(|| ("terrain".to_owned(), "it is too large or too small"))
            }
            Solid::Land { form, is_one_way } => {
                let region = form.region();
                let body = if is_one_way { Body::OneWayGround } else { Body::Ground };
                (region.bounds().filter(|bounds| is_playable(*bounds)))
                    .map(|bounds| (bounds, body(region.rings().collect())))
                    .ok_or_else(|| ("land".to_owned(), "it is too large or too small"))
            }
            Solid::None | Solid::Sensor(_) | Solid::Prop { role: Role::Still, .. } => continue,
            Solid::Prop { reference, role } => {
                let (asset, animation) = (find(&object.piece), object.piece.animation());
                prop((reference, animation), placement, role, asset, is_crowded, &mut shapes)
            }
            Solid::Walker(walker) if let Some(player) = object.piece.player() => {
                let costume = find(&object.piece).and_then(|asset| Costume::new(player, asset));
                let body = |costume: Costume| {
                    let walker = Walker { position: costume.feet(), ..walker };
                    (costume.body(), Body::Character(walker, Some(Box::new(costume))))
                };
                match costume.map(body) {
                    Some(found) if is_playable(found.0) => Ok(found),
                    Some(_) => Err((player.asset.to_string(), "it is too large or too small")),
                    None => Err((player.asset.to_string(), "it cannot be loaded")),
                }
            }
            Solid::Walker(walker) => {
                Ok((STICKMAN_BOUNDS + walker.position.to_vec2(), Body::Character(walker, None)))
            }
        };
        match found {
            Ok((bounds, body)) => {
                let ruled = is_ruled(id).then_some(placement);
                participants.push(Participant { id, bounds, body, ruled });
            }
            Err(fault) => left_out.entry(fault).or_insert((&object.file_id, 0)).1 += 1,
        }
    }
    let warnings = left_out.into_iter().map(|((name, cause), (first, count))| {
        let more = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
        format!("{first}{more}: {name} takes no part in play, as {cause}")
    });
    (participants, warnings.collect())
}

fn is_playable(bounds: Rect) -> bool {
    (SMALLEST..=*limits::COORDINATE.end()).contains(&bounds.size().max_side())
}

/// Shares shapes between placements, so that a hundred crates are worked out once.
#[derive(Default)]
struct ShapeCache<'a> {
    shapes: HashMap<ShapeKey<'a>, Result<Arc<PropShape>, &'static str>>,
    skeletons: HashMap<&'a str, Option<Arc<Skeleton>>>,
}

/// The reference, the scale, and whether it is in a crowd.
type ShapeKey<'a> = (&'a str, [u64; 2], bool);

/// The error holds the prop's name, and why it is left out.
fn prop<'a>(
    (reference, animation): (&'a str, Option<&'a Arc<PlacedAnimation>>),
    placement: Placement,
    role: Role,
    asset: Option<Arc<Asset>>,
    is_crowded: bool,
    ShapeCache { shapes, skeletons }: &mut ShapeCache<'a>,
) -> Result<(Rect, Body<'a>), (String, &'static str)> {
    let asset = asset.ok_or_else(|| (reference.to_owned(), "it cannot be loaded"))?;
    let fault = |cause| match asset.prop.info.name.as_str() {
        "" => (reference.to_owned(), cause),
        name if name == reference => (format!("\"{name}\""), cause),
        name => (format!("\"{name}\" ({reference})"), cause),
    };
    let (scale, is_in_a_crowd) = (placement.signed_scale(), is_crowded && role == Role::Loose);
    let shape = (shapes.entry((reference, [scale.x, scale.y].map(f64::to_bits), is_in_a_crowd)))
        .or_insert_with(|| PropShape::new(&asset.prop, scale, is_in_a_crowd).map(Arc::new))
        .clone()
        .map_err(fault)?;
    let transform = unscaled(&placement);
    let skeleton =
        skeletons.entry(reference).or_insert_with(|| Skeleton::of(&asset).map(Arc::new)).clone();
    if role == Role::Support && skeleton.is_none() && ledges(&shape, transform).next().is_none() {
        return Err(fault("it has no top to stand on"));
    }
    let mut bounds = transform.transform_rect_bbox(shape.bounds());
    if skeleton.is_some() && role != Role::Loose {
        bounds = bounds.union(placement.transform().transform_rect_bbox(asset.reach()));
    }
    Ok((bounds, Body::Prop { placement, role, asset, shape, skeleton, animation }))
}

/// What is left of a placement once its scale is in the [`PropShape`].
pub(super) fn unscaled(placement: &Placement) -> Affine {
    Affine::rotate(placement.rotation).then_translate(placement.position.to_vec2())
}

/// Sorts them into groups that are too far apart to meet.
pub(super) fn split_into_regions(participants: Vec<Participant>) -> Vec<Vec<Participant>> {
    let columns = split_at_gaps(participants, |bounds| (bounds.x0, bounds.x1));
    (columns.into_iter())
        .flat_map(|column| split_at_gaps(column, |bounds| (bounds.y0, bounds.y1)))
        .collect()
}

fn split_at_gaps(
    mut participants: Vec<Participant>,
    span: fn(Rect) -> (f64, f64),
) -> Vec<Vec<Participant>> {
    participants.sort_by(|a, b| span(a.bounds).0.total_cmp(&span(b.bounds).0));
    let (mut groups, mut reached) = (Vec::<Vec<Participant>>::new(), f64::NEG_INFINITY);
    for participant in participants {
        let (start, end) = span(participant.bounds);
        match groups.last_mut() {
            Some(group) if start - reached <= WIDEST_GAP => group.push(participant),
            _ => groups.push(vec![participant]),
        }
        reached = reached.max(end);
    }
    groups
}
