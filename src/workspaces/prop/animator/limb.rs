//! Bending a chain of parts, so that its end reaches a point.

use kurbo::{Affine, Point, Vec2};

use super::outline::children_of;
use super::posing::{Held, Value};
use crate::geometry::angle_between;
use crate::prop::{Part, PartId, Parts};

/// A chain has arrived within this share of its length, and counts as straight within `STRAIGHT`.
const NEAR: f64 = 1e-9;
const STRAIGHT: f64 = 1e-3;
/// A chain that is nearly straight closes in slowly.
const MOST_ROUNDS: usize = 2000;

#[derive(Clone, Copy, Default)]
pub struct Bending {
    /// The last part keeps its angle, as a foot on the ground does.
    pub keeps_end_angle: bool,
    /// The joints fold to the other side.
    pub flips: bool,
}

/// A chain of parts as it was posed at the press, from its root outwards.
pub struct Limb {
    pub joints: Vec<Held>,
    /// The point of the last part that follows the pointer.
    pub tip: Point,
}

impl Limb {
    /// `end` and the parts that carry it, from the root outwards, up to one where limbs branch.
    pub fn chain(parts: &Parts, end: &PartId, most: usize) -> Vec<PartId> {
        let is_joint_of =
            |outer: &Part, part: &Part| part.pivot.is_none() || part.pivot != outer.pivot;
        let mut chain: Vec<&Part> = Vec::new();
        for part in parts.lineage(Some(end)) {
            let mut joints = children_of(parts, &part.id).filter(|it| is_joint_of(part, it));
            if !chain.is_empty() && joints.nth(1).is_some() {
                break;
            }
            // Of two parts on one pivot, the outer is the joint.
            chain.pop_if(|inner| !is_joint_of(part, inner));
            chain.push(part);
        }
        chain.into_iter().take(most).rev().map(|part| part.id.clone()).collect()
    }

    /// The rotations that take the tip `by` a distance, or as near as the limb reaches.
    pub fn bent(&self, by: Vec2, bending: Bending) -> Vec<Value> {
        let Some(root) = self.joints.first() else { return Vec::new() };
        let keeps_end = bending.keeps_end_angle && self.joints.len() > 1;
        let points = self.joints.iter().map(|it| it.pivot).chain((!keeps_end).then_some(self.tip));
        let points = Vec::from_iter(points);
        // Bones keep their lengths in the root's parent, however that is stretched.
        let to_parent = root.parent.inverse();
        let target = to_parent * (points[points.len() - 1] + by);
        let before = Vec::from_iter(points.iter().map(|point| to_parent * *point));
        let after = reach(&before, target, bending.flips);
        let bones = before.windows(2).zip(after.windows(2));
        let turns = bones.map(|(old, new)| angle_between(old[1] - old[0], new[1] - new[0]));
        let mut carried = 0.0;
        let values = self.joints.iter().zip(turns.chain([0.0])).map(|(joint, turn)| {
            let own = Vec2::from_angle(turn - std::mem::replace(&mut carried, turn)).atan2();
            joint.turned(own * root.parent.determinant().signum())
        });
        values.collect()
    }
}

/// Moves a chain of points so that the last is as near `target` as it can be. The first stays, and
/// so do the distances between them. It is FABRIK, from a start that settles which way joints fold.
fn reach(chain: &[Point], target: Point, flips: bool) -> Vec<Point> {
    let lengths = Vec::from_iter(chain.windows(2).map(|bone| bone[0].distance(bone[1])));
    let (root, last, whole) = (chain[0], lengths.len(), lengths.iter().sum::<f64>());
    let way = Vec2::from_angle((target - root).atan2());
    if root.distance(target) >= whole {
        let along = (0..=last).map(|count| lengths[..count].iter().sum::<f64>());
        return along.map(|distance| root + way * distance).collect();
    }
    let aim = Affine::rotate_about(angle_between(chain[last] - root, way), root);
    let mut points = Vec::from_iter(chain.iter().map(|point| aim * *point));
    // A straight chain could only slide along itself.
    if points.iter().all(|point| way.cross(*point - root).abs() < STRAIGHT * whole) {
        for point in points.iter_mut().take(last).skip(1) {
            *point -= way.turn_90() * (0.05 * whole);
        }
    }
    if flips {
        points = points.into_iter().map(|point| Affine::reflect(root, way) * point).collect();
    }
    let towards =
        |from: Point, to: Point, length: f64| from + Vec2::from_angle((to - from).atan2()) * length;
    for _ in 0..MOST_ROUNDS {
        points[last] = target;
        for at in (0..last).rev() {
            points[at] = towards(points[at + 1], points[at], lengths[at]);
        }
        points[0] = root;
        for at in 0..last {
            points[at + 1] = towards(points[at], points[at + 1], lengths[at]);
        }
        if points[last].distance(target) <= NEAR * whole {
            break;
        }
    }
    points
}
