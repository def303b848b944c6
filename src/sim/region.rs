//! One part of a stage, far from the others, with a physics world of its own.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};
use rapier2d::prelude::ColliderBuilder;

use super::changes::Change;
use super::character::Character;
use super::fixture::{Fixture, fixed_colliders};
use super::grab::Grab;
use super::ground::{ground_colliders, one_way_colliders, surface_above};
use super::jointed::{Blueprint, Jointed};
use super::loose_prop::LooseProp;
use super::participants::{Body, Participant};
use super::physics::Physics;
use super::solidity::Solidity;
use super::sounds::Sounds;
use super::units::units;
use crate::document::Id;
use crate::geometry::union_of;
use crate::stage::{PlacedAnimation, Role};

/// One step carries a change out, and in the next what was moved loses its speed.
const STEPS_TO_SETTLE: u8 = 2;

pub(super) struct Region {
    physics: Physics,
    props: Vec<LooseProp>,
    characters: Vec<Character>,
    jointed: Vec<Jointed>,
    fixtures: HashMap<Id, Fixture>,
    grab: Option<Grab>,
    bounds: Rect,
    /// The steps that it must still take, since a rule changed something.
    unsettled: u8,
}

impl Region {
    pub fn new(participants: &[Participant]) -> Self {
        let movers = participants.iter().filter(|it| it.can_move());
        let bounds = union_of(participants.iter().map(|it| it.bounds)).unwrap_or_default();
        let middle = union_of(movers.map(|it| it.bounds)).unwrap_or(bounds).center();
        let (physics, unsettled) = (Physics::around(middle), 0);
        let (props, characters, jointed, fixtures, grab) = Default::default();
        let mut region =
            Self { physics, props, characters, jointed, fixtures, grab, bounds, unsettled };
        let mut blocks = Vec::new();
        for participant in participants {
            match &participant.body {
                Body::Ground(rings) if participant.ruled.is_none() => {
                    blocks.extend_from_slice(rings)
                }
                Body::Ground(_) => region.add(participant, Vec2::ZERO),
                _ => {}
            }
        }
        for collider in ground_colliders(&region.physics, &blocks) {
            region.physics.add_fixed(collider);
        }
        region.physics.refresh();

        // Only the ground is there yet, so that nothing else can seem to bury what moves.
        let lifts: Vec<Vec2> =
            participants.iter().map(|it| region.lift_out_of_ground(it)).collect();
        for (participant, lift) in participants.iter().zip(lifts) {
            if !matches!(participant.body, Body::Ground(_)) {
                region.add(participant, lift);
            }
        }
        region.physics.refresh();
        region
    }

    /// The ground pushes out only what touches its outline. This lifts out what starts deeper.
    fn lift_out_of_ground(&self, participant: &Participant) -> Vec2 {
        let probe = match participant.body {
            _ if !participant.can_move() => return Vec2::ZERO,
            Body::Character(walker, _) => walker.position - (0.0, 1.0),
            _ => participant.bounds.center(),
        };
        let surface = surface_above(&self.physics, probe, self.bounds.y0);
        surface.map_or(Vec2::ZERO, |level| Vec2::new(0.0, level - participant.bounds.y1))
    }

    fn add(&mut self, participant: &Participant, lift: Vec2) {
        let (id, physics) = (participant.id, &mut self.physics);
        match &participant.body {
            Body::Ground(rings) => self.fix(participant, ground_colliders(&self.physics, rings)),
            Body::OneWayGround(rings) => {
                self.fix(participant, one_way_colliders(&self.physics, rings));
            }
            Body::Character(walker, costume) => {
                self.characters.push(Character::new(
                    id,
                    physics,
                    walker.position + lift,
                    walker.route,
                    costume.clone(),
                ));
            }
            Body::Prop { placement, role, asset, shape, skeleton, animation } => {
                let position = placement.position + lift;
                let angle = Vec2::from_angle(placement.rotation).atan2() as f32;
                let (placement, role, animation) = (*placement, *role, *animation);
                let plan = skeleton.as_ref().map(|skeleton| Blueprint {
                    id,
                    asset,
                    skeleton,
                    shape,
                    animation,
                    placement,
                    role,
                });
                match (role, plan) {
                    (Role::Still, _) => {}
                    (Role::Support | Role::Block, Some(plan)) => {
                        self.jointed.push(Jointed::new(physics, plan, None));
                    }
                    (Role::Support | Role::Block, None) => {
                        let colliders = fixed_colliders(physics, shape, &placement, role);
                        self.fix(participant, colliders);
                    }
                    (Role::Loose, plan) => {
                        let body = physics.body_at(position).rotation(angle);
                        let body = if let Some(plan) = plan {
                            let body = physics
                                .add_body(body.additional_mass_properties(shape.mass_properties()));
                            self.jointed.push(Jointed::new(physics, plan, Some(body)));
                            body
                        } else {
                            physics.add_solid(
                                body,
                                shape.collider().collision_groups(Solidity::Loose.meeting_all()),
                            )
                        };
                        let mut prop = LooseProp::new(id, body, asset.clone(), placement, shape);
                        prop.play(animation);
                        self.props.push(prop);
                    }
                }
            }
        }
    }

    fn fix(&mut self, participant: &Participant, colliders: Vec<ColliderBuilder>) {
        let Some(start) = participant.ruled else {
            for collider in colliders {
                self.physics.add_fixed(collider);
            }
            return;
        };
        let prop = match &participant.body {
            Body::Prop { asset, role, .. } => Some((asset.clone(), *role)),
            _ => None,
        };
        let fixture = Fixture::new(&mut self.physics, colliders, (start, participant.bounds), prop);
        self.fixtures.insert(participant.id, fixture);
    }

    /// Adds what a rule has spawned.
    pub fn add_later(&mut self, participant: &Participant) {
        self.add(participant, Vec2::ZERO);
        (self.bounds, self.unsettled) = (self.bounds.union(participant.bounds), STEPS_TO_SETTLE);
    }

    /// False if `id` is not in this region.
    pub fn change(&mut self, id: Id, change: Change) -> bool {
        let physics = &mut self.physics;
        if let Some(fixture) = self.fixtures.get_mut(&id) {
            fixture.change(physics, change);
        } else if let Some(character) = self.characters.iter_mut().find(|it| it.id() == id) {
            character.change(physics, change);
        } else {
            let jointed = self.jointed.iter_mut().find(|it| it.id() == id);
            match (self.props.iter_mut().find(|it| it.id() == id), jointed) {
                (None, None) => return false,
                (prop, jointed) => {
                    if let Some(prop) = prop {
                        prop.change(physics, change, jointed.is_some());
                    }
                    if let Some(jointed) = jointed {
                        jointed.change(physics, change);
                    }
                }
            }
        }
        match change {
            Change::Enable(_, bounds) => physics.wake_within(bounds),
            // Riding a lift down is no fall off the stage.
            Change::Glide(to) => self.bounds = self.bounds.union_pt(to.position),
            _ => {}
        }
        self.unsettled = STEPS_TO_SETTLE;
        true
    }

    /// Takes out for good what a rule had spawned.
    pub fn discard(&mut self, id: Id) {
        let mut bodies = Vec::from_iter(self.fixtures.remove(&id).map(|it| it.body()));
        bodies.extend(self.props.extract_if(.., |it| it.id() == id).map(|it| it.body()));
        bodies.extend(self.characters.extract_if(.., |it| it.id() == id).map(|it| it.body()));
        for jointed in self.jointed.extract_if(.., |it| it.id() == id) {
            bodies.extend(jointed.own_bodies());
        }
        for body in bodies {
            self.grab.take_if(|grab| grab.body() == body);
            self.physics.remove(body);
        }
    }

    pub fn physics(&self) -> &Physics {
        &self.physics
    }

    pub fn props(&self) -> &[LooseProp] {
        &self.props
    }

    pub fn characters(&self) -> &[Character] {
        &self.characters
    }

    pub fn characters_mut(&mut self) -> &mut [Character] {
        &mut self.characters
    }

    pub fn distance_to(&self, point: Point) -> f64 {
        let Rect { x0, y0, x1, y1 } = self.bounds;
        point.distance(Point::new(point.x.clamp(x0, x1), point.y.clamp(y0, y1)))
    }

    /// Takes out a character who goes to another region.
    pub fn give_up(&mut self, id: Id) -> Option<Character> {
        let character = self.characters.extract_if(.., |it| it.id() == id).next()?;
        character.leave(&mut self.physics);
        Some(character)
    }

    pub fn take_in(&mut self, mut character: Character) {
        character.enter(&mut self.physics);
        self.characters.push(character);
    }

    pub fn put(&mut self, id: Id, feet: Point) {
        if let Some(character) = self.characters.iter_mut().find(|it| it.id() == id) {
            character.put(&mut self.physics, feet);
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.grab.is_none()
            && self.unsettled == 0
            && self.jointed.iter().all(Jointed::is_still)
            && self.characters.iter().all(|it| it.is_at_rest(&self.physics))
            && self.props.iter().all(|it| it.is_at_rest(&self.physics))
    }

    /// Gives the prop `id` another animation, if it is in this region.
    pub fn play(&mut self, id: Id, animation: Option<&Arc<PlacedAnimation>>, seconds: f64) {
        let character = self.characters.iter_mut().find(|it| it.id() == id);
        if let Some(costume) = character.and_then(Character::costume_mut) {
            costume.play(animation.cloned(), seconds);
        }
        if let Some(jointed) = self.jointed.iter_mut().find(|it| it.id() == id) {
            jointed.play(animation.cloned());
        }
        if let Some(prop) = self.props.iter_mut().find(|it| it.id() == id) {
            prop.play(animation);
        }
    }

    /// Takes the step that ends at `seconds`.
    pub fn step(&mut self, seconds: f64) {
        if self.is_at_rest() {
            return;
        }
        self.unsettled = self.unsettled.saturating_sub(1);
        let physics = &mut self.physics;
        for jointed in &mut self.jointed {
            jointed.move_to(physics, seconds);
        }
        for character in &mut self.characters {
            character.before_step(physics);
        }
        for prop in &mut self.props {
            prop.before_step(physics);
        }
        if let Some(grab) = &self.grab {
            grab.pull(physics);
        }
        physics.step();

        let held = self.grab.as_ref().map(Grab::body);
        for prop in self.props.iter().filter(|prop| Some(prop.body()) != held) {
            prop.end_fall(physics, self.bounds.y1);
        }
        for character in &mut self.characters {
            character.end_fall(physics, self.bounds.y1);
        }
    }

    /// Follows the step that ended at `seconds` with its sounds and its changes of animation.
    pub fn act(&mut self, seconds: f64, sounds: &mut Sounds) {
        for character in &mut self.characters {
            character.act(&self.physics, seconds, sounds);
        }
        let held = self.grab.as_ref().map(Grab::body);
        for prop in &mut self.props {
            prop.make_sounds(&self.physics, Some(prop.body()) == held, sounds);
        }
    }

    /// Each loose prop within `reach` of `point`, with its distance.
    pub fn props_near(&self, point: Point, reach: f64) -> impl Iterator<Item = (Id, f64)> {
        let area = Rect::from_points(point, point).inflate(reach, reach);
        self.physics.near(area).filter_map(move |collider| {
            let prop = self.props.iter().find(|prop| Some(prop.body()) == collider.parent())?;
            let (shape, at) = (collider.shape(), self.physics.local(point));
            let distance = units(shape.distance_to_point(collider.position(), at, true));
            (distance <= reach).then_some((prop.id(), distance))
        })
    }

    /// Holds the prop `id` at `point` if it is in this region, and lets go of any other.
    pub fn grab(&mut self, id: Option<Id>, point: Point) {
        let prop = self.props.iter().find(|prop| Some(prop.id()) == id);
        self.grab = prop.map(|prop| Grab::new(&self.physics, prop.body(), point));
    }

    pub fn drag_to(&mut self, point: Point) {
        if let Some(grab) = &mut self.grab {
            grab.set_target(point);
        }
    }

    pub fn release(&mut self) {
        self.grab = None;
    }
}
