//! Figures that are drawn as a whole: faded together, or clipped by masks.

use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::Probe;
use super::outline::{Outline, encloses};
use crate::geometry::meets_rect;
use crate::paint::{FillRule, Painter};
use crate::prop::Shape;

#[derive(PartialEq)]
pub struct Group {
    pub parent: Option<Arc<Group>>,
    /// Neighbouring figures are drawn together if their groups have the same key.
    pub key: u64,
    pub opacity: f64,
    /// Only what is inside all the masks shows.
    pub masks: Vec<Mask>,
}

#[derive(PartialEq)]
pub struct Mask {
    outline: Arc<Outline>,
    rule: FillRule,
    /// From the outline to the space that the group is drawn in.
    transform: Affine,
}

impl Mask {
    pub fn new(shape: &Shape) -> Self {
        let outline = Arc::new(Outline::new(&shape.geometry));
        Self { outline, rule: shape.style.fill_rule, transform: Affine::IDENTITY }
    }

    pub fn transformed(&self, transform: Affine) -> Self {
        Self { outline: self.outline.clone(), transform: transform * self.transform, ..*self }
    }

    fn meets(&self, transform: Affine, probe: Probe) -> bool {
        let transform = transform * self.transform;
        let (scale, tolerance) = (transform.determinant().abs().sqrt(), probe.tolerance());
        let window: Rect = transform.inverse().transform_rect_bbox(probe.area);
        let path = transform * &*self.outline.near(window, tolerance / scale);
        encloses(&path, self.rule, probe.area.center(), tolerance)
            || meets_rect(&path, probe.area, tolerance)
    }
}

impl Group {
    /// This group, and then those that it lies in.
    fn outwards(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |group| group.parent.as_deref())
    }

    /// The group that holds this one and has `depth` others around it.
    fn at_depth(&self, depth: usize) -> Option<&Self> {
        self.outwards().nth(self.outwards().count().checked_sub(depth + 1)?)
    }

    pub(super) fn whole_opacity(&self) -> f64 {
        self.outwards().map(|group| group.opacity).product()
    }

    /// Whether the masks, under `transform`, let anything show in the probe's area.
    pub(super) fn shows_in(&self, transform: Affine, probe: Probe) -> bool {
        self.outwards().flat_map(|group| &group.masks).all(|mask| mask.meets(transform, probe))
    }
}

/// Paints `members` in order, each run of them within its groups.
pub(super) fn paint_in_groups<'a, T: Copy>(
    painter: &mut Painter,
    members: &[T],
    group_of: impl Fn(T) -> Option<&'a Group>,
    mut paint: impl FnMut(&mut Painter, T),
) {
    paint_at_depth(painter, members, 0, &group_of, &mut paint);
}

fn paint_at_depth<'a, T: Copy>(
    painter: &mut Painter,
    members: &[T],
    depth: usize,
    group_of: &impl Fn(T) -> Option<&'a Group>,
    paint: &mut impl FnMut(&mut Painter, T),
) {
    let group_at = |member: T| group_of(member)?.at_depth(depth);
    let key = |member: &T| group_at(*member).map(|group| group.key);
    for run in members.chunk_by(|a, b| key(a) == key(b)) {
        if let Some(group) = group_at(run[0]) {
            painter.group(group.opacity, None, |painter| {
                masked(painter, &group.masks, &mut |painter| {
                    paint_at_depth(painter, run, depth + 1, group_of, paint)
                })
            });
        } else {
            for member in run {
                paint(painter, *member);
            }
        }
    }
}

fn masked(painter: &mut Painter, masks: &[Mask], paint: &mut dyn FnMut(&mut Painter)) {
    let Some((mask, others)) = masks.split_first() else { return paint(painter) };
    let local = painter.transformed(mask.transform);
    let mut path = mask.outline.near(local.window(), local.tolerance());
    if mask.transform != Affine::IDENTITY {
        path.to_mut().apply_affine(mask.transform);
    }
    painter.group(1.0, Some((&path, mask.rule)), |painter| masked(painter, others, paint));
}
