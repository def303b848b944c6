//! A stickman, and the route that he walks in Play.

use kurbo::Point;

use crate::document::{Extra, limits};
use crate::file::fault::Range;
use crate::file::json::{Fields, Layout, ObjectWriter};
use crate::motifs::Builtin;
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{self, ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{Abilities, Band, Look, Placement, Resolved, Solid, Symbol, Walker, properties};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stickman {
    /// The feet.
    pub position: Point,
    /// The places on the stage that he walks to in Play, in order.
    pub route: Vec<Point>,
}

impl PieceKind for Stickman {
    const TYPE: &'static str = "stickman";

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        let position = reader::position(fields)?;
        let route = fields.unless_foreign("route", reader.notes(), |fields| {
            fields.parts("route", |place| place.xy(Range::Coordinate))
        })?;
        Ok(Self { position, route })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        out.point("position", self.position);
        if !self.route.is_empty() {
            out.parts("route", [Layout::Inline; 2], &self.route, |out, it| out.xy(*it));
        }
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: Band::Actors,
            placement: Placement::at(self.position),
            look: Look::Builtin(Builtin::Stickman),
            solid: Solid::Walker(Walker { position: self.position, route: &self.route }),
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities::BASIC
    }

    /// A stickman takes his route along.
    fn transform(&mut self, transform: Transform) {
        if let Transform::MoveTo(to) = transform {
            let by = to - self.position;
            for place in &mut self.route {
                *place = limits::clamp_point(*place + by);
            }
            self.position = to;
        } else if let Transform::Within(outer) = transform {
            for place in self.route.iter_mut().chain([&mut self.position]) {
                *place = outer.place(*place);
            }
        }
    }

    fn name(&self) -> &str {
        "Stickman"
    }

    fn symbol(&self) -> Symbol {
        Symbol::Person
    }

    fn properties() -> Vec<Property<Self>> {
        vec![properties::position()]
    }

    fn route_mut(&mut self) -> Option<&mut Vec<Point>> {
        Some(&mut self.route)
    }
}
