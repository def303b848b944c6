//! One neighbourhood of a stage, with a physics world of its own.

use std::sync::Arc;

use kurbo::{Affine, Line, Point, Rect, Vec2};
use rapier2d::prelude::{CoefficientCombineRule, ColliderBuilder, RigidBodyHandle};

use super::cast::{Member, Part, stance};
use super::drag::Drag;
use super::hand::Hand;
use super::physics::{Physics, Solidity};
use super::route::Route;
use super::shapes::{Form, merged, sides};
use super::supports::{ledge_collider, ledges};
use super::walker::{Walker, Wishes};
use crate::document::Id;
use crate::geometry::union_of;
use crate::graph::Asset;
use crate::motifs::Pose;
use crate::stage::{Placement, Role};

/// How far below everything a prop ends. That is 128 m, or five seconds of falling.
const ABYSS: f64 = 65_536.0;
/// The same for a stickman, whom the player is waiting for.
const STICKMAN_ABYSS: f64 = 6000.0;
/// Contacts with longer sides of the ground would be less exact.
const LONGEST_SIDE: f64 = 4096.0;
const MOST_PIECES_OF_A_SIDE: f64 = 4096.0;

pub(super) struct LooseProp {
    pub id: Id,
    pub body: RigidBodyHandle,
    pub asset: Arc<Asset>,
    /// Where it started.
    pub placement: Placement,
    drag: Drag,
}

pub(super) struct Actor {
    pub id: Id,
    pub walker: Walker,
    pub route: Route,
    /// Whether the player has taken over from his route.
    pub is_played: bool,
    start: Point,
    /// Since he was last at the start. Without this he could fall from there for ever.
    has_stood: bool,
}

impl Actor {
    /// Ends his route, and leaves his wishes to the player.
    pub fn take_over(&mut self) -> &mut Wishes {
        if !std::mem::replace(&mut self.is_played, true) {
            (self.route, self.walker.wishes) = (Route::new(&[]), Wishes::default());
        }
        &mut self.walker.wishes
    }
}

pub(super) struct Site {
    pub physics: Physics,
    pub props: Vec<LooseProp>,
    pub actors: Vec<Actor>,
    pub hand: Option<Hand>,
    bounds: Rect,
}

impl Site {
    pub fn new(members: &[Member]) -> Self {
        let movers = members.iter().filter(|member| member.can_move());
        let bounds = union_of(members.iter().map(|member| member.bounds)).unwrap_or_default();
        let middle = union_of(movers.map(|member| member.bounds)).unwrap_or(bounds).center();
        let mut site = Self {
            physics: Physics::around(middle),
            props: Vec::new(),
            actors: Vec::new(),
            hand: None,
            bounds,
        };
        site.add_terrain(members);
        site.physics.refresh();
        // Only terrain is there yet, so that nothing else can seem to bury what moves.
        let lifts: Vec<Vec2> = members.iter().map(|member| site.way_out(member)).collect();
        members.iter().zip(lifts).for_each(|(member, lift)| site.add(member, lift));
        site.physics.refresh();
        site
    }

    /// As the outline of all blocks together, which has no joints for anything to catch on.
    fn add_terrain(&mut self, members: &[Member]) {
        let blocks = members.iter().filter_map(|member| match &member.part {
            Part::Terrain(ring) => Some(ring.clone()),
            _ => None,
        });
        for outline in merged(&Vec::from_iter(blocks)) {
            let corners = sides(&outline).flat_map(starts_of_pieces);
            let mut corners: Vec<_> = corners.map(|corner| self.physics.local(corner)).collect();
            corners.dedup();
            let count = corners.len() as u32;
            if count >= 3 {
                let sides = (0..count).map(|corner| [corner, (corner + 1) % count]).collect();
                // These values leave friction and bounce to the material of the prop.
                let collider = ColliderBuilder::oriented_polyline(corners, Some(sides))
                    .friction(1.0)
                    .friction_combine_rule(CoefficientCombineRule::Min);
                self.physics.add_fixed(collider.collision_groups(Solidity::Fixed.meeting_all()));
            }
        }
    }

    /// Terrain pushes out only what touches its outline. This lifts out what starts deeper.
    fn way_out(&self, member: &Member) -> Vec2 {
        let probe = match member.part {
            _ if !member.can_move() => return Vec2::ZERO,
            Part::Stickman(stickman) => stickman.position - (0.0, 1.0),
            _ => member.bounds.center(),
        };
        let above = Rect::new(probe.x - 1.0, self.bounds.y0 - 1.0, probe.x + 1.0, probe.y);
        let edges = self.physics.near(above).flat_map(|it| self.physics.edges(it, above));
        let crossings = edges.filter_map(|Line { p0, p1 }| {
            let level = p0.lerp(p1, (probe.x - p0.x) / (p1.x - p0.x)).y;
            let crosses = (p0.x <= probe.x) != (p1.x <= probe.x) && level < probe.y;
            crosses.then_some((level, p0.x < p1.x))
        });
        match crossings.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((surface, true)) => Vec2::new(0.0, surface - member.bounds.y1),
            _ => Vec2::ZERO,
        }
    }

    fn add(&mut self, member: &Member, lift: Vec2) {
        let (id, physics) = (member.id, &mut self.physics);
        match &member.part {
            Part::Terrain(_) => {}
            Part::Stickman(stickman) => {
                let start = stickman.position + lift;
                let (walker, route) = (Walker::new(physics, start), Route::new(&stickman.route));
                self.actors.push(Actor {
                    id,
                    walker,
                    route,
                    is_played: false,
                    start,
                    has_stood: false,
                });
            }
            Part::Prop { placed, asset, form } => {
                let placement = placed.placement;
                let (position, angle) = (placement.position + lift, placement.rotation);
                let angle = Vec2::from_angle(angle).atan2() as f32;
                let solid = |solidity: Solidity| {
                    let collider = ColliderBuilder::new(form.shape.clone());
                    of_material(collider, form).collision_groups(solidity.meeting_all())
                };
                match placed.role {
                    Role::Still => {}
                    Role::Support => ledges(form, stance(&placement)).for_each(|ledge| {
                        physics.add_fixed(of_material(ledge_collider(physics, ledge), form));
                    }),
                    Role::Block => physics.add_fixed(
                        solid(Solidity::Fixed).translation(physics.local(position)).rotation(angle),
                    ),
                    Role::Loose => {
                        let body = physics.body_at(position).rotation(angle);
                        let (body, _) = physics.world.insert(body, solid(Solidity::Loose));
                        let (asset, drag) = (asset.clone(), Drag::new(form));
                        self.props.push(LooseProp { id, body, asset, placement, drag });
                    }
                }
            }
        }
    }

    pub fn is_gone(&self, body: RigidBodyHandle) -> bool {
        !self.physics.world.bodies[body].is_enabled()
    }

    pub fn is_at_rest(&self) -> bool {
        let sleeps = |body: RigidBodyHandle| self.physics.world.bodies[body].is_sleeping();
        let is_idle = |Actor { walker, route, .. }: &Actor| {
            let is_still = sleeps(walker.body) && !walker.wishes.any() && route.is_finished();
            is_still || self.is_gone(walker.body)
        };
        self.hand.is_none()
            && self.actors.iter().all(is_idle)
            && self.props.iter().all(|prop| sleeps(prop.body) || self.is_gone(prop.body))
    }

    pub fn step(&mut self) {
        if self.is_at_rest() {
            return;
        }
        let physics = &mut self.physics;
        for actor in &mut self.actors {
            if physics.world.bodies[actor.walker.body].is_enabled() {
                actor.route.lead(&mut actor.walker, physics);
                actor.walker.steer(physics);
                actor.has_stood |= actor.walker.floor.is_some();
            }
        }
        for prop in &mut self.props {
            let body = &physics.world.bodies[prop.body];
            let damping = prop.drag.update(body);
            if damping != body.angular_damping() {
                physics.world.bodies[prop.body].set_angular_damping(damping);
            }
        }
        self.hand.iter().for_each(|hand| hand.pull(physics));
        physics.step();
        self.end_the_fallen();
    }

    /// The player's stickman starts again instead.
    fn end_the_fallen(&mut self) {
        let (physics, bottom) = (&mut self.physics, self.bounds.y1);
        let held = self.hand.as_ref().map(|hand| hand.body);
        for body in self.props.iter().map(|prop| prop.body).filter(|body| Some(*body) != held) {
            if physics.position(body).y > bottom + ABYSS && physics.world.bodies[body].is_enabled()
            {
                physics.world.bodies[body].set_enabled(false);
            }
        }
        for actor in &mut self.actors {
            let body = actor.walker.body;
            if physics.position(body).y > bottom + STICKMAN_ABYSS {
                match actor.is_played && std::mem::take(&mut actor.has_stood) {
                    true => physics.teleport(body, actor.start),
                    false => physics.world.bodies[body].set_enabled(false),
                }
            }
        }
    }

    pub fn placement_of(&self, prop: &LooseProp) -> Placement {
        let rotation = self.physics.world.bodies[prop.body].rotation().angle().into();
        Placement { position: self.physics.position(prop.body), rotation, ..prop.placement }
    }

    pub fn stance_of(&self, Actor { walker, .. }: &Actor) -> (Affine, Pose) {
        let feet = Placement::at(self.physics.position(walker.body));
        (Placement { flip_x: walker.faces_left, ..feet }.transform(), walker.pose)
    }
}

fn of_material(collider: ColliderBuilder, Form { material, .. }: &Form) -> ColliderBuilder {
    collider
        .mass(material.mass() as f32)
        .friction(material.friction() as f32)
        .restitution(material.bounce() as f32)
        .restitution_combine_rule(CoefficientCombineRule::Max)
}

fn starts_of_pieces(side: Line) -> impl Iterator<Item = Point> {
    let count = (side.length() / LONGEST_SIDE).ceil().min(MOST_PIECES_OF_A_SIDE);
    (0..count as u32).map(move |piece| side.p0.lerp(side.p1, f64::from(piece) / count))
}
