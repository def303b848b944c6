//! A prop in play whose collision shapes follow its animation.
//!
//! Each limb of a block or a support is a kinematic body, which carries and pushes what touches it.
//! The limbs of a loose prop are colliders of its one body.

use std::f64::consts::{PI, TAU};
use std::sync::Arc;

use kurbo::{Affine, Line, Point, Vec2};
use rapier2d::prelude::{
    ColliderBuilder, ColliderHandle, Pose, RigidBodyBuilder, RigidBodyHandle, SharedShape, Vector,
};

use super::changes::Change;
use super::physics::Physics;
use super::prop_shape::{LARGEST, PropShape, SMALLEST};
use super::skeleton::{Bone, Skeleton};
use super::solidity::Solidity;
use super::supports::as_ledge;
use super::units::{DT, in_metres};
use crate::document::Id;
use crate::graph::Asset;
use crate::prop::{self, Animation};
use crate::stage::{PlacedAnimation, Placement, Role, is_top};

/// A limb that gets further than this in a step may have jumped.
const SMALLEST_JUMP: f64 = 4.0;
/// A limb has jumped if less than this share of the way lies in one half of the step.
const LOPSIDED: f64 = 0.05;

pub(super) struct Jointed {
    id: Id,
    asset: Arc<Asset>,
    skeleton: Arc<Skeleton>,
    role: Role,
    /// From the prop to the stage; for a loose prop, to its body.
    placement: Placement,
    /// One for each bone.
    limbs: Vec<Limb>,
    animation: Option<Arc<PlacedAnimation>>,
    is_still: bool,
    /// The next pose is of another animation, and so no movement from the last.
    is_cut: bool,
    /// How far a rule has moved the whole of it since the last pose.
    shift: Vec2,
}

struct Limb {
    body: RigidBodyHandle,
    /// One, or for a support one for each side.
    colliders: Vec<ColliderHandle>,
    /// `None` while it does not collide.
    frame: Option<Frame>,
    /// What the colliders' shapes were last made for.
    shaped_for: Option<Affine>,
}

/// Where a bone is: stretched about its pivot, then turned, then moved.
#[derive(Clone, Copy, PartialEq)]
struct Frame {
    stretch: Affine,
    angle: f64,
    position: Point,
}

impl Frame {
    /// About how far any of `bone` is from where `other` has it.
    fn distance(&self, other: &Self, bone: &Bone) -> f64 {
        let turn = (self.angle - other.angle + PI).rem_euclid(TAU) - PI;
        let reach = bone.reach * self.stretch.spectral_norm();
        self.position.distance(other.position) + turn.abs() * reach
    }

    fn is_stretched_as(&self, stretch: Affine, bone: &Bone) -> bool {
        let pairs = self.stretch.as_coeffs().into_iter().zip(stretch.as_coeffs());
        pairs.map(|(a, b)| (a - b).abs()).all(|gap| gap * bone.reach < SMALLEST)
    }
}

/// What a placement of an animated prop is made from.
pub(super) struct Blueprint<'a> {
    pub id: Id,
    pub asset: &'a Arc<Asset>,
    pub skeleton: &'a Arc<Skeleton>,
    /// The prop's shape at rest, which gives the material.
    pub shape: &'a PropShape,
    pub animation: Option<&'a Arc<PlacedAnimation>>,
    pub placement: Placement,
    pub role: Role,
}

impl Jointed {
    /// `own_body` is that of a loose prop, which has all of its mass.
    pub fn new(physics: &mut Physics, plan: Blueprint, own_body: Option<RigidBodyHandle>) -> Self {
        let Blueprint { id, asset, skeleton, shape, animation, mut placement, role } = plan;
        if own_body.is_some() {
            (placement.position, placement.rotation) = (Point::ZERO, 0.0);
        }
        // Until the first pose gives them their shapes.
        let solid = |solidity: Solidity| {
            ColliderBuilder::ball(1.0).collision_groups(solidity.meeting_all())
        };
        let limbs = skeleton.bones.iter().map(|bone| {
            let kinematic = RigidBodyBuilder::kinematic_position_based();
            let body = own_body.unwrap_or_else(|| physics.add_body(kinematic));
            let colliders = match role {
                Role::Support => {
                    let ledge = as_ledge(ColliderBuilder::segment(Vector::ZERO, Vector::X));
                    vec![ledge; bone.sides(Affine::IDENTITY).count()]
                }
                Role::Loose => vec![solid(Solidity::Loose)],
                Role::Block | Role::Still => vec![solid(Solidity::Fixed)],
            };
            let colliders = colliders.into_iter().map(|collider| {
                physics.attach(shape.with_material(collider).mass(0.0).enabled(false), body)
            });
            Limb { body, colliders: colliders.collect(), frame: None, shaped_for: None }
        });
        let mut jointed = Self {
            id,
            asset: asset.clone(),
            skeleton: skeleton.clone(),
            role,
            placement,
            limbs: limbs.collect(),
            animation: animation.cloned(),
            is_still: false,
            is_cut: true,
            shift: Vec2::ZERO,
        };
        jointed.move_to(physics, 0.0);
        jointed
    }

    pub fn id(&self) -> Id {
        self.id
    }

    pub fn is_still(&self) -> bool {
        self.is_still
    }

    pub fn play(&mut self, animation: Option<Arc<PlacedAnimation>>) {
        (self.animation, self.is_still, self.is_cut) = (animation, false, true);
    }

    /// The bodies of the limbs. A loose prop's limbs have none of their own.
    pub fn own_bodies(&self) -> impl Iterator<Item = RigidBodyHandle> {
        self.limbs.iter().filter(|_| self.role != Role::Loose).map(|limb| limb.body)
    }

    pub fn change(&mut self, physics: &mut Physics, change: Change) {
        match change {
            Change::Enable(is_enabled, _) => {
                for body in self.own_bodies() {
                    physics.body_mut(body).set_enabled(is_enabled);
                }
            }
            Change::Glide(to) | Change::Restart(to) => {
                let is_flipped =
                    std::mem::replace(&mut self.placement.flip_x, to.flip_x) != to.flip_x;
                self.is_cut |= is_flipped || matches!(change, Change::Restart(_));
                self.is_still = false;
                if self.role != Role::Loose {
                    self.shift += to.position - self.placement.position;
                    self.placement = to;
                }
            }
            Change::LetGo | Change::Push(_) => {}
        }
    }

    /// Sends each limb to where it is at `seconds`, the end of the coming step.
    pub fn move_to(&mut self, physics: &mut Physics, seconds: f64) {
        if self.is_still {
            return;
        }
        let (pose, skeleton) = (self.pose_at(seconds), self.skeleton.clone());
        let (mut halfway, mut has_moved) = (None, false);
        let shift = std::mem::take(&mut self.shift);
        for (place, bone) in skeleton.bones.iter().enumerate() {
            let (from, to) = (self.limbs[place].frame, self.frame(bone, &pose));
            if from == to {
                continue;
            }
            has_moved = true;
            // A held key, or the end of a loop, must not fling what stands on the limb.
            let glides = !self.is_cut
                && from.zip(to).is_some_and(|(from, to)| {
                    let from = Frame { position: from.position + shift, ..from };
                    let way = to.distance(&from, bone);
                    way <= SMALLEST_JUMP || {
                        let pose = halfway.get_or_insert_with(|| self.pose_at(seconds - DT / 2.0));
                        let is_apart = |it: Frame, end| it.distance(end, bone) > LOPSIDED * way;
                        self.frame(bone, pose)
                            .is_some_and(|it| is_apart(it, &from) && is_apart(it, &to))
                    }
                });
            self.limbs[place].go_to(physics, bone, self.role, to, glides);
        }
        let has_ended = |(it, timing): (&Animation, &PlacedAnimation)| {
            it.has_ended(timing.time_after(seconds), timing.speed)
        };
        // It takes one step without moving for the bodies to lose their speed.
        self.is_still = (self.is_cut || !has_moved) && self.playing().is_none_or(has_ended);
        self.is_cut = false;
    }

    fn playing(&self) -> Option<(&Animation, &PlacedAnimation)> {
        let timing = self.animation.as_deref()?;
        Some((self.asset.prop.info.animation(&timing.name)?, timing))
    }

    fn pose_at(&self, seconds: f64) -> prop::Pose {
        self.asset.pose_after(self.animation.as_deref(), seconds)
    }

    fn frame(&self, bone: &Bone, pose: &prop::Pose) -> Option<Frame> {
        let (part, placed) = (pose.at(bone.limb), self.placement.transform());
        let origin = self.asset.prop.info.origin.to_vec2();
        let whole = placed * part.transform.then_translate(-origin);
        let angle = self.placement.rotation + part.rotation * placed.determinant().signum();
        let stretch = Affine::rotate(-angle) * whole.with_translation(Vec2::ZERO);
        let position = whole * bone.pivot;
        let size = bone.reach * stretch.spectral_norm();
        let is_playable =
            size >= SMALLEST && size + position.distance(self.placement.position) < LARGEST;
        (part.visible && is_playable).then_some(Frame { stretch, angle, position })
    }
}

impl Limb {
    fn go_to(
        &mut self,
        physics: &mut Physics,
        bone: &Bone,
        role: Role,
        to: Option<Frame>,
        glides: bool,
    ) {
        self.frame = to;
        let Some(frame) = to else {
            self.shaped_for = None;
            for collider in &self.colliders {
                physics.enable(*collider, false);
            }
            return;
        };
        let is_reshaped = !self.shaped_for.is_some_and(|it| frame.is_stretched_as(it, bone));
        if is_reshaped {
            self.shaped_for = Some(frame.stretch);
        }
        if role == Role::Support {
            let turn = Affine::rotate(frame.angle);
            for (collider, side @ Line { p0, p1 }) in
                self.colliders.iter().zip(bone.sides(frame.stretch))
            {
                if is_reshaped {
                    let [from, to] = [p0, p1].map(|it| in_metres(it.to_vec2()));
                    physics.collider_mut(*collider).set_shape(SharedShape::segment(from, to));
                }
                physics.enable(*collider, is_top(turn * side) && side.length() >= SMALLEST);
            }
        } else if is_reshaped {
            let shape = bone.shape(frame.stretch);
            physics.enable(self.colliders[0], shape.is_some());
            if let Some(shape) = shape {
                physics.collider_mut(self.colliders[0]).set_shape(shape);
            }
        }

        let angle = Vec2::from_angle(frame.angle).atan2() as f32;
        if role == Role::Loose {
            let within = Pose::new(in_metres(frame.position.to_vec2()), angle);
            physics.collider_mut(self.colliders[0]).set_position_wrt_parent(within);
            return physics.wake_up(self.body);
        }
        let place = Pose::new(physics.local(frame.position), angle);
        if glides {
            physics.glide(self.body, place);
        } else {
            physics.body_mut(self.body).set_position(place, true);
        }
    }
}
