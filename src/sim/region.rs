//! One part of a stage, far from the others, with a physics world of its own.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use super::character::Character;
use super::grab::Grab;
use super::ground::{add_ground, add_one_way_ground, surface_above};
use super::jointed::{Blueprint, Jointed};
use super::loose_prop::LooseProp;
use super::participants::{Body, Participant, unscaled};
use super::physics::Physics;
use super::solidity::Solidity;
use super::sounds::Sounds;
use super::supports::{ledge_collider, ledges};
use super::units::units;
use crate::document::Id;
use crate::geometry::union_of;
use crate::stage::{PlacedAnimation, Role};

pub(super) struct Region {
    physics: Physics,
    props: Vec<LooseProp>,
    characters: Vec<Character>,
    jointed: Vec<Jointed>,
    grab: Option<Grab>,
    bounds: Rect,
}

impl Region {
    pub fn new(participants: &[Participant]) -> Self {
        let movers = participants.iter().filter(|it| it.can_move());
        let bounds = union_of(participants.iter().map(|it| it.bounds)).unwrap_or_default();
        let middle = union_of(movers.map(|it| it.bounds)).unwrap_or(bounds).center();
        let mut physics = Physics::around(middle);
        let blocks = participants.iter().filter_map(|it| match &it.body {
            Body::Ground(rings) => Some(rings.iter().cloned()),
            _ => None,
        });
        add_ground(&mut physics, &Vec::from_iter(blocks.flatten()));
        physics.refresh();

        let (props, characters, jointed) = Default::default();
        let mut region = Self { physics, props, characters, jointed, grab: None, bounds };
        // Only the ground is there yet, so that nothing else can seem to bury what moves.
        let lifts: Vec<Vec2> =
            participants.iter().map(|it| region.lift_out_of_ground(it)).collect();
        for (participant, lift) in participants.iter().zip(lifts) {
            region.add(participant, lift);
        }
        region.physics.refresh();
        region
    }

    /// The ground pushes out only what touches its outline. This lifts out what starts deeper.
    fn lift_out_of_ground(&self, participant: &Participant) -> Vec2 {
        let probe = match participant.body {
            _ if !participant.can_move() => return Vec2::ZERO,
            Body::Character(walker) => walker.position - (0.0, 1.0),
            _ => participant.bounds.center(),
        };
        let surface = surface_above(&self.physics, probe, self.bounds.y0);
        surface.map_or(Vec2::ZERO, |level| Vec2::new(0.0, level - participant.bounds.y1))
    }

    fn add(&mut self, participant: &Participant, lift: Vec2) {
        let (id, physics) = (participant.id, &mut self.physics);
        match &participant.body {
            Body::Ground(_) => {}
            Body::OneWayGround(rings) => add_one_way_ground(physics, rings),
            Body::Character(walker) => {
                self.characters.push(Character::new(
                    id,
                    physics,
                    walker.position + lift,
                    walker.route,
                ));
            }
            Body::Prop { placement, role, asset, shape, skeleton, animation } => {
                let position = placement.position + lift;
                let angle = Vec2::from_angle(placement.rotation).atan2() as f32;
                let solid =
                    |solidity: Solidity| shape.collider().collision_groups(solidity.meeting_all());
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
                    (Role::Support, None) => {
                        for ledge in ledges(shape, unscaled(&placement)) {
                            physics.add_fixed(shape.with_material(ledge_collider(physics, ledge)));
                        }
                    }
                    (Role::Block, None) => physics.add_fixed(
                        solid(Solidity::Fixed).translation(physics.local(position)).rotation(angle),
                    ),
                    (Role::Loose, plan) => {
                        let body = physics.body_at(position).rotation(angle);
                        let body = if let Some(plan) = plan {
                            let body = physics
                                .add_body(body.additional_mass_properties(shape.mass_properties()));
                            self.jointed.push(Jointed::new(physics, plan, Some(body)));
                            body
                        } else {
                            physics.add_solid(body, solid(Solidity::Loose))
                        };
                        let mut prop = LooseProp::new(id, body, asset.clone(), placement, shape);
                        prop.play(animation);
                        self.props.push(prop);
                    }
                }
            }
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
            && self.jointed.iter().all(Jointed::is_still)
            && self.characters.iter().all(|it| it.is_at_rest(&self.physics))
            && self.props.iter().all(|it| it.is_at_rest(&self.physics))
    }

    /// Gives the prop `id` another animation, if it is in this region.
    pub fn play(&mut self, id: Id, animation: Option<&Arc<PlacedAnimation>>) {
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

    /// Notes the sounds of the step that was just taken.
    pub fn make_sounds(&mut self, sounds: &mut Sounds) {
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
