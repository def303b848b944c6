//! An animated prop, cut into rigid pieces that any pose can place.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::drawing::figures_of;
use super::group::paint_in_groups;
use super::{Drawing, Group, Ink, Mask, Probe, SharedArt, StandIn, Visual};
use crate::geometry::rings::corners_of;
use crate::geometry::{touches, union_of};
use crate::paint::Painter;
use crate::prop::{Animation, Limbs, Pose, Prop, Rig, Shape, Sweep};

/// A prop's art cut into limbs to be posed, in the prop's own coordinates.
pub struct Puppet {
    rig: Rig,
    /// The limbs, each after its parent.
    limbs: Vec<Limb>,
    /// Back to front.
    pieces: Vec<Piece>,
}

struct Limb {
    place: usize,
    masks: Vec<Mask>,
    /// Around what the masks let show.
    window: Option<Rect>,
}

/// Shapes of one limb that follow each other. A picture of it serves every pose.
struct Piece {
    limb: Option<usize>,
    drawing: Drawing,
    bounds: Rect,
}

impl Puppet {
    pub fn new(prop: &Prop) -> Self {
        Self::cut(prop, &Limbs::of(prop))
    }

    /// One in which any part may move, whether or not it has a track yet.
    pub fn of_every_part(prop: &Prop) -> Self {
        let parts = &prop.info.parts;
        Self::cut(prop, &Limbs::carrying(parts, parts.iter().map(|part| &part.id)))
    }

    fn cut(prop: &Prop, all: &Limbs) -> Self {
        let masks = prop.masks();
        let limbs = all.places().into_iter().map(|place| {
            let masks = masks.get(&prop.info.parts[place].id).map_or(&[][..], Vec::as_slice);
            let boxes = masks.iter().filter_map(|mask| mask.geometry.bounds());
            let window = boxes.reduce(|a, b| a.intersect(b));
            Limb { place, masks: masks.iter().map(|mask| Mask::new(mask)).collect(), window }
        });

        // What a limb's mask clips may move behind it, so it is applied to each pose.
        let mut rigid = all.unfolded(prop);
        let is_of_a_limb = |shape: &Shape| {
            let place = shape.part.as_ref().and_then(|id| prop.info.parts.place_of(id));
            place.is_some() && all.owner(shape.part.as_ref()) == place
        };
        for (id, _) in prop.shapes.iter().filter(|(_, it)| it.mask && is_of_a_limb(it)) {
            if let Some(mask) = rigid.shapes.get_mut(id) {
                mask.hidden = true;
            }
        }
        let mut figures = figures_of(&rigid).into_iter().peekable();
        let mut pieces = Vec::new();
        while let Some(limb) = figures.peek().map(|it| all.owner(it.0.part.as_ref())) {
            let run = || figures.next_if(|it| all.owner(it.0.part.as_ref()) == limb);
            let drawing = Drawing::of_piece(std::iter::from_fn(run));
            pieces.extend(drawing.bounds().map(|bounds| Piece { limb, drawing, bounds }));
        }
        Self { rig: Rig::of(prop), limbs: limbs.collect(), pieces }
    }

    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// Around its ink in every pose of `animation`.
    pub fn sweep(&self, animation: &Animation) -> Option<Rect> {
        let sweep = Sweep::new(&self.rig, animation);
        union_of(self.pieces.iter().map(|piece| sweep.of(piece.limb, piece.bounds)))
    }
}

/// A puppet in one pose.
pub struct Posed {
    puppet: Arc<Puppet>,
    /// One for each of its pieces; `None` for one that does not show.
    placings: Vec<Option<Placing>>,
}

#[derive(PartialEq)]
struct Placing {
    transform: Affine,
    bounds: Rect,
    group: Option<Arc<Group>>,
}

impl Placing {
    fn meets(&self, drawing: &Drawing, transform: Affine, probe: Probe) -> bool {
        drawing.meets(transform * self.transform, probe)
            && self.group.as_ref().is_none_or(|it| it.shows_in(transform, probe))
    }
}

/// What fades and clips all that a limb carries.
#[derive(Clone, Default)]
struct Surround {
    group: Option<Arc<Group>>,
    window: Option<Rect>,
}

impl Posed {
    pub fn new(puppet: Arc<Puppet>, pose: &Pose) -> Self {
        let joints = puppet.rig.joints();
        let mut surrounds = vec![Surround::default(); joints.len()];
        for Limb { place, masks, window } in &puppet.limbs {
            let own = pose.at(Some(*place));
            let mut around =
                joints[*place].parent.map(|it| surrounds[it].clone()).unwrap_or_default();
            if own.opacity < 1.0 || !masks.is_empty() {
                around.group = Some(Arc::new(Group {
                    parent: around.group,
                    key: *place as u64,
                    opacity: own.opacity,
                    masks: masks.iter().map(|mask| mask.transformed(own.transform)).collect(),
                }));
            }
            if let Some(window) = window.map(|it| own.transform.transform_rect_bbox(it)) {
                around.window = Some(around.window.map_or(window, |it| it.intersect(window)));
            }
            surrounds[*place] = around;
        }
        let placings = puppet.pieces.iter().map(|piece| {
            let own = pose.at(piece.limb);
            let Surround { group, window } =
                piece.limb.map(|it| surrounds[it].clone()).unwrap_or_default();
            let bounds = own.transform.transform_rect_bbox(piece.bounds);
            let bounds = window.map_or(bounds, |it| it.intersect(bounds));
            let shows = own.visible
                && own.transform.determinant().is_normal()
                && !bounds.is_zero_area()
                && group.as_ref().is_none_or(|it| it.whole_opacity() > 0.0);
            shows.then_some(Placing { transform: own.transform, bounds, group })
        });
        Self { placings: placings.collect(), puppet }
    }

    fn shown(&self) -> impl Iterator<Item = (&Drawing, &Placing)> {
        let pieces = self.puppet.pieces.iter().zip(&self.placings);
        pieces.filter_map(|(piece, placing)| Some((&piece.drawing, placing.as_ref()?)))
    }

    /// Around all its ink.
    pub fn bounds(&self) -> Option<Rect> {
        union_of(self.shown().map(|(_, placing)| placing.bounds))
    }

    /// Front to back, the limb of each piece whose ink is in the probe.
    pub fn parts_at(&self, probe: Probe) -> impl Iterator<Item = Option<usize>> {
        let pieces = self.puppet.pieces.iter().zip(&self.placings).rev();
        pieces.filter_map(move |(piece, placing)| {
            placing.as_ref()?.meets(&piece.drawing, Affine::IDENTITY, probe).then_some(piece.limb)
        })
    }

    /// The corners of the boxes around what shows of the `wanted` limbs, turned as they are.
    pub fn corners(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Point> {
        let pieces = self.puppet.pieces.iter().zip(&self.placings);
        let placed = pieces.filter(move |(piece, _)| piece.limb.is_some_and(&wanted));
        placed.filter_map(|(piece, placing)| Some((piece, placing.as_ref()?))).flat_map(
            |(piece, at)| {
                let own = self.puppet.limbs.iter().find(|limb| Some(limb.place) == piece.limb);
                let window = own.and_then(|limb| limb.window);
                let shown = window.map_or(piece.bounds, |it| it.intersect(piece.bounds));
                corners_of(shown).map(|corner| at.transform * corner)
            },
        )
    }

    /// Like [`Self::bounds`], but slower, and close around pieces that are turned.
    pub fn tight_bounds(&self) -> Option<Rect> {
        let shown = self.shown();
        union_of(
            shown.filter_map(|(it, at)| Some(it.bounds_under(at.transform)?.intersect(at.bounds))),
        )
    }

    pub(super) fn piece_count(&self) -> usize {
        self.placings.len()
    }

    /// Around all that differs from an `earlier` pose of the same puppet.
    pub(super) fn difference(&self, earlier: &Self) -> Option<Rect> {
        let changed = self.placings.iter().zip(&earlier.placings).filter(|(new, old)| new != old);
        union_of(changed.flat_map(|(new, old)| [new, old]).flatten().map(|it| it.bounds))
    }

    /// Draws it, and offers each piece to `stand_in` as a piece of the shared art `whole`.
    pub(super) fn paint_pieces(
        &self,
        painter: &mut Painter,
        whole: u64,
        ink: Ink,
        stand_in: StandIn,
    ) {
        // A picture's soft edge reaches a little beyond the ink.
        let window = painter.window().inflate(2.0 / painter.scale(), 2.0 / painter.scale());
        let has_ink = |drawing: &Drawing| ink == Ink::Paint || drawing.glows();
        let shown = self.shown().filter(|(it, at)| has_ink(it) && touches(at.bounds, window));
        let shown = Vec::from_iter(shown);
        let paint = |painter: &mut Painter, (drawing, placing): (&Drawing, &Placing)| {
            let transform = placing.transform;
            let art = drawing.shared_art().map(|art| SharedArt { whole, transform, ..art });
            if !art.is_some_and(|art| stand_in(painter, &art)) {
                ink.paint(drawing, &mut painter.transformed(transform), 1.0);
            }
        };
        paint_in_groups(painter, &shown, |(_, placing)| placing.group.as_deref(), paint);
    }
}

impl Visual for Posed {
    fn paint(&self, painter: &mut Painter, _pixel_ratio: f64) {
        self.paint_pieces(painter, 0, Ink::Paint, &mut |_, _| false);
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        self.shown().any(|(drawing, placing)| placing.meets(drawing, transform, probe))
    }

    fn glows(&self) -> bool {
        self.puppet.pieces.iter().any(|piece| piece.drawing.glows())
    }

    fn paint_glow(&self, painter: &mut Painter) {
        self.paint_pieces(painter, 0, Ink::Light, &mut |_, _| false);
    }

    fn cost(&self, scale: f64) -> f64 {
        self.shown().map(|(drawing, _)| drawing.cost(scale)).sum()
    }
}
