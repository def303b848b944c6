//! Land: ground of any shape. A subpath inside another is a cave, and an open one is a ledge.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::document::{Extra, Named};
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{
    Abilities, Band, Collision, Landform, Look, PlacedPath, Placement, Resolved, Settings, Solid,
    Symbol, properties,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Land {
    pub path: PlacedPath,
    /// The path of a `.land` file, as the stage gives it. Without one the land is plain.
    pub style: Option<Arc<str>>,
    pub collision: Collision,
}

impl PieceKind for Land {
    const TYPE: &'static str = "land";
    const SINCE_2: bool = true;
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        let style = fields.optional("style", Json::text)?.filter(|it| !it.is_empty());
        Ok(Self {
            style: style.map(|it| reader.reference(&it)),
            collision: fields.or_default("collision", Json::named)?,
            path: PlacedPath::read(fields, reader)?,
        })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        if let Some(style) = &self.style {
            out.text("style", style);
        }
        if self.collision != Collision::default() {
            out.text("collision", self.collision.id());
        }
        self.path.write(out);
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        let form = Landform(&self.path);
        Resolved {
            band: Band::Terrain,
            placement: Placement::at(self.path.position()),
            look: Look::Land { form, style: self.style.as_ref() },
            solid: match self.collision {
                Collision::None => Solid::None,
                other => Solid::Land { form, is_one_way: other == Collision::FromAbove },
            },
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { turns: true, flips: true, ..Abilities::BASIC }
    }

    fn transform(&mut self, transform: Transform) {
        self.path.transform(transform);
    }

    fn name(&self) -> &str {
        let path = self.path.on_stage();
        if path.is_closed() || path.subpaths.is_empty() { "Land" } else { "Ledge" }
    }

    fn symbol(&self) -> Symbol {
        Symbol::Hills
    }

    fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        self.path.resize_factors()
    }

    fn properties() -> Vec<Property<Self>> {
        vec![properties::top_left(|it: &Self| &it.path)]
    }

    fn settings(&self) -> Settings {
        Settings { collision: Some(self.collision), ..Settings::default() }
    }

    fn apply(&mut self, settings: Settings) {
        self.collision = settings.collision.unwrap_or(self.collision);
    }

    fn set_reference(&mut self, reference: Arc<str>) {
        self.style = Some(reference);
    }

    fn path(&self) -> Option<&PlacedPath> {
        Some(&self.path)
    }

    fn path_mut(&mut self) -> Option<&mut PlacedPath> {
        Some(&mut self.path)
    }
}
