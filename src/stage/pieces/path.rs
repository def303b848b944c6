//! A path: a line that a game does not draw, for things to move along.

use std::ops::RangeInclusive;

use crate::document::Extra;
use crate::file::json::{Fields, ObjectWriter};
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{
    Abilities, Band, Look, PlacedPath, Placement, Resolved, Solid, Symbol, properties,
};

#[derive(Clone, Debug, PartialEq)]
pub struct PathPiece {
    pub path: PlacedPath,
}

impl PieceKind for PathPiece {
    const TYPE: &'static str = "path";
    const SINCE_2: bool = true;
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        Ok(Self { path: PlacedPath::read(fields, reader)? })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        self.path.write(out);
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: Band::Annotations,
            placement: Placement::at(self.path.position()),
            look: Look::Path(&self.path),
            solid: Solid::None,
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { turns: true, flips: true, ..Abilities::BASIC }
    }

    fn transform(&mut self, transform: Transform) {
        self.path.transform(transform);
    }

    fn name(&self) -> &str {
        "Path"
    }

    fn symbol(&self) -> Symbol {
        Symbol::Curve
    }

    fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        self.path.resize_factors()
    }

    fn properties() -> Vec<Property<Self>> {
        vec![properties::top_left(|it: &Self| &it.path)]
    }

    fn path(&self) -> Option<&PlacedPath> {
        Some(&self.path)
    }

    fn path_mut(&mut self) -> Option<&mut PlacedPath> {
        Some(&mut self.path)
    }
}
