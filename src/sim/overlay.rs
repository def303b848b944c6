//! Colliders and contacts, to be drawn over a stage in play.

use kurbo::{BezPath, Point, Rect};

use super::Simulation;
use super::physics::{Physics, Solidity, units};
use crate::geometry::touches;

/// The solver also holds contacts that are still to come.
const TOUCHING: f64 = 1.0;

/// The sides of one collider, in stage units, to be stroked.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub path: BezPath,
    pub solidity: Solidity,
    /// False for what is asleep or fixed.
    pub is_awake: bool,
}

impl Simulation {
    /// Every side of a collider that touches `area`.
    pub fn outlines(&self, area: Rect) -> Vec<Outline> {
        self.sites.iter().flat_map(|site| outlines(&site.physics, area)).collect()
    }

    /// Where things touch within `area`, the feet of standing stickmen included.
    pub fn contacts(&self, area: Rect) -> Vec<Point> {
        let points = self.sites.iter().flat_map(|site| {
            let standing = site.actors.iter().filter(|actor| actor.walker.floor.is_some());
            let feet = standing.map(|actor| site.physics.position(actor.walker.body));
            contacts(&site.physics).chain(feet)
        });
        points.filter(|&point| touches(area, Rect::from_points(point, point))).collect()
    }
}

fn outlines(physics: &Physics, area: Rect) -> impl Iterator<Item = Outline> {
    physics.near(area).filter_map(move |collider| {
        let mut path = BezPath::new();
        for edge in physics.edges(collider, area) {
            if touches(area, Rect::from_points(edge.p0, edge.p1)) {
                if path.current_position() != Some(edge.p0) {
                    path.move_to(edge.p0);
                }
                path.line_to(edge.p1);
            }
        }
        let is_awake = collider.parent().is_some_and(|it| !physics.world.bodies[it].is_sleeping());
        (!path.is_empty()).then(|| Outline { path, solidity: Solidity::of(collider), is_awake })
    })
}

fn contacts(physics: &Physics) -> impl Iterator<Item = Point> {
    let manifolds = physics.world.contact_pairs().flat_map(|pair| pair.solver_manifolds());
    manifolds.map(|manifold| &manifold.data).flat_map(move |data| {
        data.solver_contacts.iter().filter_map(move |contact| {
            let (a, b) = data.solver_contact_world_points(contact, &physics.world.bodies);
            (units((b - a).dot(data.normal)) < TOUCHING).then(|| physics.on_stage(a.midpoint(b)))
        })
    })
}
