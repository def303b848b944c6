//! The function that poses a prop.

use kurbo::{Affine, Point};

use super::{Prop, Track};
use crate::prop::{Joint, pose_joints};

/// Where a part is at one moment, with all that its ancestors do to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PartPose {
    /// `[a, b, c, d, e, f]` takes its (x, y) at rest to (ax + cy + e, bx + dy + f).
    pub transform: [f64; 6],
    /// From 0 to 1.
    pub opacity: f64,
    /// If not, it is neither drawn nor collided with.
    pub visible: bool,
}

impl PartPose {
    /// Where a point of the part has gone: a vertex, the corner of a collider, or an anchor.
    pub fn apply(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let Point { x, y } = Affine::new(self.transform) * Point::new(x, y);
        [x, y]
    }
}

impl Prop {
    /// The pose of each of [`Self::parts`], `seconds` after the animation of this name started. It
    /// repeats as the animation says. `None` if there is no such animation.
    pub fn pose(&self, animation: &str, seconds: f64) -> Option<Vec<PartPose>> {
        let animation = self.animations.iter().find(|it| it.name == animation)?;
        let playhead = animation.repeat.playhead(animation.seconds, seconds);
        // The fields may have been read from anywhere, so no index is trusted.
        let joints = Vec::from_iter(self.parts.iter().enumerate().map(|(place, part)| Joint {
            parent: part.parent.filter(|parent| *parent < place),
            pivot: Point::new(part.pivot[0], part.pivot[1]),
            opacity: part.opacity,
            hidden: part.hidden,
        }));
        let tracks = animation.tracks.iter().filter(|track| track.part < joints.len());
        let values = tracks.filter_map(|Track { part, property, keys }| {
            let value = property.sample(keys, |key| (key.at, key.value, key.ease), playhead)?;
            Some((*part, *property, value))
        });
        let mut poses: Vec<PartPose> = Vec::with_capacity(joints.len());
        for (joint, own) in joints.iter().zip(pose_joints(&joints, values)) {
            let opacity = own.opacity * joint.parent.map_or(1.0, |parent| poses[parent].opacity);
            poses.push(PartPose {
                transform: own.transform.as_coeffs(),
                opacity,
                visible: own.visible,
            });
        }
        Some(poses)
    }
}
