//! The places in a stage at which the endpoints of its world lie.

use kurbo::{BezPath, Point, Rect, Vec2};

use crate::document::Id;
use crate::geometry::{meets_rect, touches, winding};
use crate::sim::Simulation;
use crate::stage::{Look, MARKER_DOOR_SIDE, Stage};
use crate::world::{EndpointKind, WorldIndex};

/// How far below a door its floor may be.
const SILL: f64 = 32.0;
/// Where in a door's width to look for a floor. A door at the end of a stage may overhang it.
const FOOTHOLDS: [f64; 5] = [0.5, 0.25, 0.75, 0.0, 1.0];

pub(super) struct Door {
    object: Id,
    /// Where the object is before any rule moves it.
    origin: Point,
    /// The door's endpoint in the world.
    pub endpoint: Id,
    pub waits_for_use: bool,
    /// Whoever arrives in it must leave it before it takes them anywhere.
    pub is_armed: bool,
    bounds: Rect,
    /// A marker has none.
    outline: Option<BezPath>,
}

impl Door {
    /// The doors of `stage` that are endpoints of the world's stage `own`, in the order of the file.
    /// A scene that several stages share may have others.
    pub fn all_in(stage: &Stage, world: &WorldIndex, own: Id) -> Vec<Self> {
        let mut doors = Vec::from_iter(stage.objects.iter().filter_map(|(id, object)| {
            let endpoint = world.find_endpoint(object.piece.endpoint()?)?;
            if world.stage_of(endpoint) != Some(own) || !stage.layer_of(object).takes_part_in_play()
            {
                return None;
            }
            let resolved = object.piece.resolve();
            let (bounds, outline) = match resolved.look {
                Look::Area(shape) => (shape.bounds()?, Some(shape.outline().to_bez_path())),
                _ => {
                    let square = (MARKER_DOOR_SIDE, MARKER_DOOR_SIDE);
                    (Rect::from_center_size(resolved.placement.position, square), None)
                }
            };
            let waits_for_use = world.world().endpoint(endpoint)?.kind != EndpointKind::Socket;
            let origin = resolved.placement.position;
            Some(Self {
                object: id,
                origin,
                endpoint,
                waits_for_use,
                is_armed: true,
                bounds,
                outline,
            })
        }));
        doors.sort_by(|a, b| stage.objects.compare(a.object, b.object));
        doors
    }

    /// Where it is before any rule moves it.
    pub fn middle(&self) -> Point {
        self.bounds.center()
    }

    fn shift(&self, simulation: &Simulation) -> Vec2 {
        simulation.rules().placement(self.object).map_or(Vec2::ZERO, |it| it.position - self.origin)
    }

    pub fn is_within(&self, reach: f64, simulation: &Simulation) -> bool {
        let bounds = self.bounds + self.shift(simulation);
        simulation.player_bounds().is_some_and(|body| touches(body.inset(reach), bounds))
    }

    /// False while a rule hides it.
    pub fn is_there(&self, simulation: &Simulation) -> bool {
        simulation.rules().is_shown(self.object)
    }

    pub fn holds_player(&self, simulation: &Simulation) -> bool {
        let Some(body) = simulation.player_bounds().map(|it| it - self.shift(simulation)) else {
            return false;
        };
        let meets = |outline: &BezPath| {
            meets_rect(outline, body, 1.0) || winding(outline, body.center(), 1.0) % 2 != 0
        };
        touches(self.bounds, body) && self.outline.as_ref().is_none_or(meets)
    }

    /// Where the feet of whoever arrives go: on the floor in it, if it has one.
    pub fn landing(&self, simulation: &Simulation) -> Point {
        let bounds = self.bounds + self.shift(simulation);
        let middle = bounds.center();
        let places =
            FOOTHOLDS.map(|share| Point::new(bounds.x0 + share * bounds.width(), middle.y));
        let mut floors = places.into_iter().filter_map(|place| simulation.floor_of(place));
        let in_the_air =
            if self.outline.is_some() { Point::new(middle.x, bounds.y1) } else { middle };
        floors.find(|floor| (bounds.y0..=bounds.y1 + SILL).contains(&floor.y)).unwrap_or(in_the_air)
    }
}
