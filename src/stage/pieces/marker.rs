//! A marker: a place and a direction that a game does not draw, such as where an enemy appears.

use std::f64::consts::PI;
use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::Point;

use crate::document::Extra;
use crate::file::fault::Range;
use crate::file::json::{Fields, ObjectWriter};
use crate::property::Property;
use crate::stage::door::{read_endpoint, write_endpoint};
use crate::stage::kind::PieceKind;
use crate::stage::reader::{self, ReadError, Reader};
use crate::stage::transform::{Transform, within_a_turn};
use crate::stage::{Abilities, Band, Look, Placement, Resolved, Solid, Symbol, properties};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marker {
    pub position: Point,
    /// Radians, clockwise from facing right.
    pub rotation: f64,
    /// The id of the world's endpoint that lies here.
    pub endpoint: Option<Arc<str>>,
}

impl Marker {
    fn placement(&self) -> Placement {
        Placement { rotation: self.rotation, ..Placement::at(self.position) }
    }
}

impl PieceKind for Marker {
    const TYPE: &'static str = "marker";
    const SINCE_2: bool = true;
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        Ok(Self {
            position: reader::position(fields)?,
            rotation: fields.number("rotation", Range::Finite)?.unwrap_or(0.0),
            endpoint: read_endpoint(fields, reader)?,
        })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        write_endpoint(out, self.endpoint.as_deref());
        out.point("position", self.position);
        out.number("rotation", self.rotation);
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: Band::Annotations,
            placement: self.placement(),
            look: Look::Marker,
            solid: Solid::None,
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { turns: true, flips: true, ..Abilities::BASIC }
    }

    /// A marker that is mirrored faces the other way.
    fn transform(&mut self, transform: Transform) {
        let mut placement = self.placement();
        transform.apply_to(&mut placement);
        let Placement { position, rotation, flip_x, .. } = placement;
        let rotation = if flip_x { within_a_turn(rotation + PI) } else { rotation };
        (self.position, self.rotation) = (position, rotation);
    }

    fn name(&self) -> &str {
        "Marker"
    }

    fn symbol(&self) -> Symbol {
        Symbol::Pin
    }

    /// It has no size, but keeps its place among pieces that are resized together.
    fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        Some(0.0..=f64::MAX)
    }

    fn endpoint(&self) -> Option<&Arc<str>> {
        self.endpoint.as_ref()
    }

    fn set_endpoint(&mut self, endpoint: Option<Arc<str>>) {
        self.endpoint = endpoint;
    }

    fn properties() -> Vec<Property<Self>> {
        vec![properties::position(), properties::rotation()]
    }
}
