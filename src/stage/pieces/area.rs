//! An area: a region that a game does not draw, such as a trigger or a door.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::document::Extra;
use crate::file::json::{Fields, ObjectWriter};
use crate::property::Property;
use crate::stage::door::{read_endpoint, write_endpoint};
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{
    Abilities, AreaShape, Band, Look, PlacedPath, Placement, Resolved, Solid, Symbol, properties,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub path: PlacedPath,
    /// The id of the world's endpoint that lies here.
    pub endpoint: Option<Arc<str>>,
}

impl PieceKind for Area {
    const TYPE: &'static str = "area";
    const SINCE_2: bool = true;
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        Ok(Self {
            path: PlacedPath::read(fields, reader)?,
            endpoint: read_endpoint(fields, reader)?,
        })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        write_endpoint(out, self.endpoint.as_deref());
        self.path.write(out);
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        let shape = AreaShape(&self.path);
        Resolved {
            band: Band::Annotations,
            placement: Placement::at(self.path.position()),
            look: Look::Area(shape),
            solid: Solid::Sensor(shape),
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { stretches: true, turns: true, flips: true, ..Abilities::BASIC }
    }

    fn transform(&mut self, transform: Transform) {
        self.path.transform(transform);
    }

    fn name(&self) -> &str {
        "Area"
    }

    fn symbol(&self) -> Symbol {
        Symbol::DashedBox
    }

    fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        self.path.resize_factors()
    }

    fn endpoint(&self) -> Option<&Arc<str>> {
        self.endpoint.as_ref()
    }

    fn set_endpoint(&mut self, endpoint: Option<Arc<str>>) {
        self.endpoint = endpoint;
    }

    fn properties() -> Vec<Property<Self>> {
        vec![properties::top_left(|it: &Self| &it.path), properties::path_size()]
    }

    fn path(&self) -> Option<&PlacedPath> {
        Some(&self.path)
    }

    fn path_mut(&mut self) -> Option<&mut PlacedPath> {
        Some(&mut self.path)
    }
}
