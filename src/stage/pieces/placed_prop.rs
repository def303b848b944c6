//! A prop that is placed to take part in play.

use std::sync::Arc;

use crate::document::{Extra, Named};
use crate::file::fault::Range;
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::prop::Recolor;
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{
    Abilities, Band, Look, PlacedAnimation, Placement, Resolved, Role, Settings, Solid, Symbol,
    animation, properties, recolor,
};

#[derive(Clone, Debug, PartialEq)]
pub struct PlacedProp {
    /// The path of the prop, as the file gives it.
    pub asset: Arc<str>,
    pub placement: Placement,
    /// Never empty.
    pub recolor: Option<Arc<Recolor>>,
    pub animation: Option<Arc<PlacedAnimation>>,
    pub role: Role,
    /// -1, 0 or 1: behind, level with or before stickmen.
    pub draw_order: i8,
}

impl PieceKind for PlacedProp {
    const TYPE: &'static str = "prop";

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        let draw_order = fields.or_default("draw_order", |order| match order.integer()? {
            order @ -1..=1 => Ok(order as i8),
            _ => Err(order.expected("-1, 0 or 1")),
        })?;
        Ok(Self {
            asset: reader.asset(fields)?,
            role: fields.or_default("role", Json::named)?,
            placement: Placement::read(fields, Range::Coordinate)?,
            draw_order,
            // The keys of 2.0 come last, so that another program's object is kept in every version.
            recolor: recolor::read(fields, reader)?,
            animation: animation::read(fields, reader)?,
        })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        out.text("asset_id", &self.asset);
        self.placement.write(out);
        recolor::write(out, self.recolor.as_deref());
        animation::write(out, self.animation.as_deref());
        out.text("role", self.role.id());
        out.key("draw_order").literal(self.draw_order);
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        Resolved {
            band: match self.draw_order {
                ..0 => Band::BehindActors,
                0 => Band::Actors,
                1.. => Band::BeforeActors,
            },
            placement: self.placement,
            look: Look::Prop {
                reference: &self.asset,
                recolor: self.recolor.as_ref(),
                animation: self.animation.as_ref(),
                last_known_bounds: None,
            },
            solid: Solid::Prop { reference: &self.asset, role: self.role },
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities::PLACED
    }

    fn transform(&mut self, transform: Transform) {
        transform.apply_to(&mut self.placement);
    }

    fn symbol(&self) -> Symbol {
        Symbol::Package
    }

    fn properties() -> Vec<Property<Self>> {
        properties::of_placement(|it: &mut Self| &mut it.placement.scale)
    }

    fn settings(&self) -> Settings {
        Settings { role: Some(self.role), draw_order: Some(self.draw_order), ..Settings::default() }
    }

    fn apply(&mut self, settings: Settings) {
        self.role = settings.role.unwrap_or(self.role);
        self.draw_order = settings.draw_order.unwrap_or(self.draw_order);
    }

    fn set_reference(&mut self, reference: Arc<str>) {
        self.asset = reference;
    }

    fn set_recolor(&mut self, recolor: Option<Arc<Recolor>>) {
        self.recolor = recolor;
    }

    fn set_animation(&mut self, animation: Option<Arc<PlacedAnimation>>) {
        self.animation = animation;
    }
}
