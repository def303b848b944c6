//! An object of a type or layout that Backlot does not know, which is kept exactly as it was read.

use std::sync::Arc;

use kurbo::Point;

use crate::document::Extra;
use crate::file::fault::Range;
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{Abilities, Band, Look, Placement, Resolved, Solid, Symbol};

/// All its keys but the type are in the object's `extra`, the position too.
#[derive(Clone, Debug, PartialEq)]
pub struct Unknown {
    pub type_name: Arc<str>,
    pub position: Option<Point>,
}

impl PieceKind for Unknown {
    /// Each unknown object has a type of its own.
    const TYPE: &'static str = "";

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        let type_name = reader.share(&fields.required("type", Json::text)?);
        let position = fields.peek("position").map(|it| it.fields()?.xy(Range::Coordinate));
        Ok(Self { type_name, position: position.and_then(Result::ok) })
    }

    fn write(&self, _out: &mut ObjectWriter, _extra: &Extra) {}

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: Band::Actors,
            placement: Placement::at(self.position.unwrap_or_default()),
            look: if self.position.is_some() { Look::Placeholder } else { Look::Nothing },
            solid: Solid::None,
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { is_editable: false, ..Abilities::BASIC }
    }

    /// Only its marker moves with a copy of a prefab. Its keys stay as they are.
    fn transform(&mut self, transform: Transform) {
        if let Transform::Within(outer) = transform {
            self.position = self.position.map(|it| outer.place(it));
        }
    }

    fn name(&self) -> &str {
        &self.type_name
    }

    fn symbol(&self) -> Symbol {
        Symbol::QuestionMark
    }

    fn type_name(&self) -> &str {
        &self.type_name
    }
}
