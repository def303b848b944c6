//! A stickman, and the route that he walks in Play.

use kurbo::Point;

use crate::document::Extra;
use crate::file::json::{Fields, ObjectWriter};
use crate::motifs::Builtin;
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{self, ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{
    Abilities, Band, Look, Placement, Resolved, Solid, Symbol, Walker, properties, route,
};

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
        let route = fields.unless_foreign(route::KEY, reader.notes(), route::read)?;
        Ok(Self { position, route })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        out.point("position", self.position);
        route::write(out, &self.route);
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

    fn transform(&mut self, transform: Transform) {
        route::carry(&mut self.route, self.position, transform);
        match transform {
            Transform::MoveTo(to) => self.position = to,
            Transform::Within(outer) => self.position = outer.place(self.position),
            _ => {}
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
