//! Where a prop's parts are at one moment of an animation.

use kurbo::{Affine, Point, Rect, Vec2};

use super::{Animation, Channel, PartId, Parts, Prop};

/// All that posing needs to know of a prop, worked out once.
#[derive(Clone, Debug)]
pub struct Rig {
    parts: Parts,
    /// One for each of `parts`.
    joints: Vec<Joint>,
}

/// A part at rest.
#[derive(Clone, Copy, Debug)]
pub struct Joint {
    /// The place of its parent among the parts.
    pub parent: Option<usize>,
    pub pivot: Point,
    pub opacity: f64,
    pub hidden: bool,
}

impl Rig {
    pub fn of(prop: &Prop) -> Self {
        let parts = prop.info.parts.clone();
        let mut bounds: Vec<Option<Rect>> = vec![None; parts.len()];
        for (_, shape) in prop.shapes.iter() {
            let around = parts.lineage(shape.part.as_ref()).filter(|part| part.pivot.is_none());
            let mut places = around.filter_map(|part| parts.place_of(&part.id)).peekable();
            let Some(own) = places.peek().and_then(|_| shape.geometry.bounds()) else { continue };
            for place in places {
                bounds[place] = Some(bounds[place].map_or(own, |it| it.union(own)));
            }
        }
        let joints = parts.iter().zip(bounds).map(|(part, bounds)| Joint {
            parent: part.parent.as_ref().and_then(|id| parts.place_of(id)),
            pivot: part.pivot.or(bounds.map(|it| it.center())).unwrap_or(prop.info.origin),
            opacity: part.opacity,
            hidden: part.hidden,
        });
        Self { joints: joints.collect(), parts }
    }

    /// In the order of the prop's parts.
    pub fn joints(&self) -> &[Joint] {
        &self.joints
    }

    pub fn place_of(&self, part: &str) -> Option<usize> {
        self.parts.place_of(part)
    }

    /// What a part turns about, at rest: its pivot, else its centre, else the prop's origin.
    pub fn pivot(&self, part: &str) -> Option<Point> {
        Some(self.joints[self.parts.place_of(part)?].pivot)
    }

    pub fn rest(&self) -> Pose {
        Pose { parts: self.parts.clone(), poses: pose_joints(&self.joints, std::iter::empty()) }
    }

    /// The pose at a `playhead` from 0 to the animation's length. [`Animation::playhead`] gives that
    /// for a time at which it may have repeated.
    pub fn pose(&self, animation: &Animation, playhead: f64) -> Pose {
        let values = animation.tracks.iter().filter_map(|track| {
            Some((self.parts.place_of(&track.part)?, track.channel, track.value_at(playhead)?))
        });
        Pose { parts: self.parts.clone(), poses: pose_joints(&self.joints, values) }
    }
}

/// One moment of an animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    parts: Parts,
    poses: Vec<PartPose>,
}

impl Pose {
    /// The pose of the part that a shape, an anchor or a collider names. What is in no part stays.
    pub fn of(&self, part: Option<&PartId>) -> PartPose {
        self.at(part.and_then(|id| self.parts.place_of(id)))
    }

    /// Like [`Self::of`], for a part's place in the prop's list.
    pub fn at(&self, place: Option<usize>) -> PartPose {
        place.map_or(PartPose::STILL, |place| self.poses[place])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartPose {
    /// From the rest pose to this one, in the prop's coordinates, with all that its ancestors do.
    pub transform: Affine,
    /// How far it and its ancestors have turned it, in radians. Unlike the angle of `transform`, it
    /// does not jump where a scale passes zero.
    pub rotation: f64,
    /// From 0 to 1, for the part as a whole, and without that of its ancestors.
    pub opacity: f64,
    /// Whether it and all its ancestors are shown.
    pub visible: bool,
}

impl PartPose {
    pub const STILL: Self =
        Self { transform: Affine::IDENTITY, rotation: 0.0, opacity: 1.0, visible: true };
}

/// The value of each channel of one part, where it has a track.
#[derive(Clone, Copy, Default)]
struct Values([Option<f64>; Channel::COUNT]);

impl Values {
    fn pose(self, joint: &Joint, parent: PartPose) -> PartPose {
        let get = |channel: Channel| self.0[channel as usize].unwrap_or(channel.rest());
        let (sin, cos) = get(Channel::Rotation).sin_cos();
        let (wide, tall) = (get(Channel::ScaleX), get(Channel::ScaleY));
        let turn = Affine::new([cos * wide, sin * wide, -sin * tall, cos * tall, 0.0, 0.0]);
        // In this order, a part that only shifts does so by exactly its keys.
        let shift = joint.pivot - turn * joint.pivot + Vec2::new(get(Channel::X), get(Channel::Y));
        let transform = parent.transform * turn.with_translation(shift);
        let shows = self.0[Channel::Visible as usize].map_or(!joint.hidden, |it| it != 0.0);
        // Scales multiply down the tree, and can leave the range of numbers.
        let is_sane = transform.as_coeffs().iter().all(|it| it.abs() <= FURTHEST);
        PartPose {
            transform: if is_sane { transform } else { Affine::IDENTITY },
            rotation: parent.rotation
                + get(Channel::Rotation) * parent.transform.determinant().signum(),
            opacity: (joint.opacity * get(Channel::Opacity)).clamp(0.0, 1.0),
            visible: parent.visible && shows && is_sane,
        }
    }
}

/// A part that is shifted or scaled by more than this is not shown.
const FURTHEST: f64 = 1e12;

/// The pose of each of `joints`, given values for the channels of some. Where a channel has two, the
/// first counts. No joint may be its own ancestor.
pub fn pose_joints(
    joints: &[Joint],
    values: impl Iterator<Item = (usize, Channel, f64)>,
) -> Vec<PartPose> {
    let mut own = vec![Values::default(); joints.len()];
    for (place, channel, value) in values {
        own[place].0[channel as usize].get_or_insert(value);
    }
    let mut poses: Vec<Option<PartPose>> = vec![None; joints.len()];
    // A file may list a part before its parent.
    let mut waiting = Vec::new();
    for first in 0..joints.len() {
        let lineage = std::iter::successors(Some(first), |place| joints[*place].parent);
        waiting.extend(lineage.take_while(|place| poses[*place].is_none()));
        while let Some(place) = waiting.pop() {
            let parent = joints[place].parent.and_then(|parent| poses[parent]);
            poses[place] = Some(own[place].pose(&joints[place], parent.unwrap_or(PartPose::STILL)));
        }
    }
    poses.into_iter().flatten().collect()
}
