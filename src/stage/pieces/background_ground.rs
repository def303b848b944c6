//! Background ground: a panel of land between the sky and the walls, which nobody stands on.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Point, Size};

use crate::document::Extra;
use crate::file::json::{Fields, ObjectWriter};
use crate::motifs::{Finish, GroundFinish};
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{self, ReadError, Reader};
use crate::stage::transform::{Transform, panel_factors};
use crate::stage::{
    Abilities, Band, Look, Placement, Resolved, Settings, Solid, Surface, Symbol, properties,
};

#[derive(Clone, Debug, PartialEq)]
pub struct BackgroundGround {
    /// The centre.
    pub position: Point,
    pub size: Size,
    pub finish: Finish<GroundFinish>,
}

impl PieceKind for BackgroundGround {
    const TYPE: &'static str = "background_ground";

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        Ok(Self {
            position: reader::position(fields)?,
            size: reader::size(fields)?,
            finish: fields.or_default("finish_id", |id| reader.finish(id))?,
        })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        out.point("position", self.position);
        out.point("size", self.size.to_vec2().to_point());
        out.text("finish_id", self.finish.id());
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: Band::BackgroundGround,
            placement: Placement::at(self.position),
            look: Look::Panel {
                surface: Surface::of(&self.finish, Surface::Ground),
                size: self.size,
            },
            solid: Solid::None,
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { is_scenery: true, stretches: true, ..Abilities::BASIC }
    }

    fn transform(&mut self, transform: Transform) {
        transform.apply_to_panel(&mut self.position, &mut self.size);
    }

    fn name(&self) -> &str {
        "Background ground"
    }

    fn symbol(&self) -> Symbol {
        Symbol::Mountain
    }

    fn resize_factors(&self) -> Option<RangeInclusive<f64>> {
        Some(panel_factors(self.size))
    }

    fn properties() -> Vec<Property<Self>> {
        vec![properties::position(), properties::size(|it: &Self| it.size, |it| &mut it.size)]
    }

    fn set_reference(&mut self, reference: Arc<str>) {
        self.finish = Finish::Custom(reference);
    }

    fn settings(&self) -> Settings {
        Settings { ground_finish: Some(self.finish.clone()), ..Settings::default() }
    }

    fn apply(&mut self, settings: Settings) {
        if let Some(finish) = settings.ground_finish {
            self.finish = finish;
        }
    }
}
