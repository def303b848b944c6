//! The prop as the Animate mode shows it: posed at the playhead.

use std::sync::Arc;

use kurbo::{Affine, Point};

use super::frames::Frames;
use super::keys::value_of;
use super::outline::outline_of;
use super::posing::Held;
use crate::document::Named;
use crate::editor::gizmo::OrientedBox;
use crate::editor::{Editor, Pointer, Revision};
use crate::geometry::bounds_of;
use crate::graph::{Graph, Look, Node, Posed, Probe, PropArt, Puppet};
use crate::prop::{Animation, Channel, PartId, Pose, Prop, Repeat};

/// A pivot's path has no more points than this, however long the animation.
const MOST_PATH_POINTS: f64 = 120.0;

/// What is made of the drawing. Keys do not change it.
#[derive(Clone)]
pub struct Model {
    revision: Revision,
    puppet: Arc<Puppet>,
    /// The parts that are listed, each with its depth.
    pub outline: Arc<[(PartId, u8)]>,
    /// The height that the rest pose stands on.
    pub floor: Option<f64>,
}

impl Model {
    /// `earlier` is used again if nothing has been committed since.
    pub fn of(editor: &Editor<PropArt>, earlier: Option<&Self>) -> Self {
        let (prop, revision) = (editor.document(), editor.revision());
        earlier.filter(|it| it.revision == revision).cloned().unwrap_or_else(|| Self {
            floor: prop.visible_bounds().map(|bounds| bounds.y1),
            revision,
            puppet: Arc::new(Puppet::of_every_part(prop)),
            outline: outline_of(prop).into(),
        })
    }
}

pub struct Shown {
    pub model: Model,
    pose: Pose,
    posed: Arc<Posed>,
}

impl Shown {
    pub fn new(model: Model, animation: &Animation, playhead: f64) -> Self {
        let pose = model.puppet.rig().pose(animation, playhead);
        Self { posed: Arc::new(Posed::new(model.puppet.clone(), &pose)), pose, model }
    }

    /// Hides the drawing, until [`Editor::show_document`].
    pub fn clear_canvas(editor: &mut Editor<PropArt>) {
        editor.show_instead(Graph::new(&mut PropArt::default(), &Prop::default()));
    }

    pub fn put_on_canvas(&self, editor: &mut Editor<PropArt>) {
        let look = Look::Visual(self.posed.clone());
        let node = self.posed.bounds().map(|bounds| Node { rank: 0, order: 0.0, bounds, look });
        editor.show(vec![(Prop::default().shapes.next_id(), node)]);
    }

    pub fn posed(&self) -> &Posed {
        &self.posed
    }

    /// The prop some `frames` from `playhead`, unless that is past an end that does not loop.
    pub fn onion_skin(&self, animation: &Animation, playhead: f64, frames: f64) -> Option<Self> {
        let time = playhead + frames / animation.frame_rate;
        let is_inside = (0.0..=animation.seconds).contains(&time);
        let time = if is_inside { time } else { animation.playhead(time) };
        (is_inside || animation.repeat == Repeat::Loop)
            .then(|| Self::new(self.model.clone(), animation, time))
    }

    /// What is under the pointer and not locked: if it lies in a listed part.
    pub fn part_at(&self, prop: &Prop, pointer: &Pointer) -> Option<PartId> {
        let parts = &prop.info.parts;
        let around = |place: Option<usize>| parts.lineage(place.map(|it| &parts[it].id));
        let mut under = self.posed.parts_at(Probe::around(pointer.at, 1.0, pointer.pixel));
        let place = under.find(|place| around(*place).all(|part| !part.locked))?;
        let is_listed = |id: &PartId| self.model.outline.iter().any(|(listed, _)| listed == id);
        around(place).map(|part| part.id.clone()).find(is_listed)
    }

    pub fn pivot(&self, part: &PartId) -> Option<Point> {
        Some(self.pose.of(Some(part)).transform * self.model.puppet.rig().pivot(part)?)
    }

    /// Around what shows of a part, along its own axes.
    pub fn frame(&self, prop: &Prop, part: &PartId) -> Option<OrientedBox> {
        let (parts, angle) = (&prop.info.parts, self.pose.of(Some(part)).rotation);
        let is_inside = |place: usize| parts.is_within(Some(&parts[place].id), part);
        let to_local = Affine::rotate(-angle);
        let rect = bounds_of(self.posed.corners(is_inside).map(|corner| to_local * corner))?;
        Some(OrientedBox { rect, angle })
    }

    pub fn hold(&self, prop: &Prop, animation: &Animation, part: &PartId, at: f64) -> Option<Held> {
        let parts = &prop.info.parts;
        let value = |place: usize| value_of(parts, animation, (part, Channel::ALL[place]), at);
        Some(Held {
            part: part.clone(),
            pivot: self.pivot(part)?,
            parent: self.pose.of(parts.get(part)?.parent.as_ref()).transform,
            values: std::array::from_fn(value),
        })
    }

    /// Where a part's pivot is on each frame, or in a long animation at even steps.
    pub fn path(&self, prop: &Prop, animation: &Animation, part: &PartId) -> Vec<Point> {
        let (rig, parts) = (self.model.puppet.rig(), &prop.info.parts);
        let carries = |id: &PartId| parts.is_within(Some(part), id).then(|| id.clone());
        let Some((pivot, own)) = rig.pivot(part).zip(animation.excerpt(carries)) else {
            return Vec::new();
        };
        let steps = Frames::of(animation).length().round().clamp(1.0, MOST_PATH_POINTS);
        let times = (0..=steps as u32).map(|step| animation.seconds * f64::from(step) / steps);
        times.map(|time| rig.pose(&own, time).of(Some(part)).transform * pivot).collect()
    }
}
