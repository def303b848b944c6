//! Artwork: a prop that is placed as scenery, and takes no part in play.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use crate::document::{Extra, Named, limits};
use crate::file::fault::{Range, Read};
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::prop::Recolor;
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{self, ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{
    Abilities, Band, Depth, LastSeen, Look, PlacedAnimation, Placement, Resolved, Settings, Solid,
    Symbol, animation, properties, recolor,
};

const BOUNDS: &str = "last_known_local_bounds";
/// Bounds are a corner and a size in the file, but two corners in the model. Where subtracting
/// would not give the size back bit for bit, it is remembered under this key of an `Extra`.
const EXACT_SIZE: &str = "exact size of the bounds";

#[derive(Clone, Debug, PartialEq)]
pub struct Artwork {
    /// The path of a prop, as the file gives it.
    pub asset: Arc<str>,
    /// Stands in for the prop's name while it is missing.
    pub display_name: Arc<str>,
    pub depth: Depth,
    pub placement: Placement,
    /// Never empty.
    pub recolor: Option<Arc<Recolor>>,
    pub animation: Option<Arc<PlacedAnimation>>,
    /// The prop's visible bounds about its origin, when it was last seen.
    pub last_known_bounds: Option<Rect>,
}

impl PieceKind for Artwork {
    const TYPE: &'static str = "scenery_artwork";
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        let placement = Placement::read(fields, Range::Positive)?;
        let Vec2 { x, y } = placement.scale;
        if ![x, y].iter().all(|factor| limits::ARTWORK_SCALE.contains(factor)) {
            reader.notes().warn(fields.json.raw, "the scale is outside the usual 0.01 to 100");
        }
        let last_known_bounds = read_bounds(fields).unwrap_or_else(|fault| {
            reader.notes().add(fault.and("these cached bounds are ignored"));
            None
        });
        let display_name = fields.or_default("display_name", Json::text)?;
        Ok(Self {
            asset: reader.asset(fields)?,
            recolor: recolor::read(fields, reader)?,
            animation: animation::read(fields, reader)?,
            display_name: reader.share(&display_name),
            depth: fields.or_default("depth", Json::named)?,
            placement,
            last_known_bounds,
        })
    }

    fn write(&self, out: &mut ObjectWriter, extra: &Extra) {
        out.text("asset_id", &self.asset);
        out.text("display_name", &self.display_name);
        out.text("depth", self.depth.id());
        self.placement.write(out);
        recolor::write(out, self.recolor.as_deref());
        animation::write(out, self.animation.as_deref());
        out.account_for(EXACT_SIZE);
        if let Some(bounds) = self.last_known_bounds {
            out.part(BOUNDS, |out| {
                out.point("position", bounds.origin());
                out.point("size", exact_size(bounds, extra).to_point());
            });
        }
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        let band = match self.depth {
            Depth::Far => Band::FarArt,
            Depth::Near => Band::NearArt,
            Depth::Floor => Band::FloorArt,
        };
        let look = Look::Prop {
            reference: &self.asset,
            recolor: self.recolor.as_ref(),
            animation: self.animation.as_ref(),
            last_known_bounds: self.last_known_bounds,
        };
        Resolved { band, placement: self.placement, look, solid: Solid::None }
    }

    fn abilities(&self) -> Abilities {
        Abilities { is_scenery: true, is_picked_by_size: true, ..Abilities::PLACED }
    }

    fn transform(&mut self, transform: Transform) {
        transform.apply_to(&mut self.placement);
    }

    fn name(&self) -> &str {
        &self.display_name
    }

    fn symbol(&self) -> Symbol {
        Symbol::Picture
    }

    fn properties() -> Vec<Property<Self>> {
        properties::of_placement(|it: &mut Self| &mut it.placement.scale)
    }

    fn settings(&self) -> Settings {
        Settings { depth: Some(self.depth), ..Settings::default() }
    }

    fn apply(&mut self, settings: Settings) {
        self.depth = settings.depth.unwrap_or(self.depth);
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

    fn last_seen(&self) -> Option<LastSeen> {
        Some(LastSeen { name: self.display_name.clone(), bounds: self.last_known_bounds })
    }

    fn set_last_seen(&mut self, last_seen: LastSeen) {
        (self.display_name, self.last_known_bounds) = (last_seen.name, last_seen.bounds);
    }
}

fn read_bounds(fields: &mut Fields) -> Read<Option<Rect>> {
    let read = |bounds: &mut Fields| {
        Ok((reader::position(bounds)?, bounds.required_point("size", Range::Length)?.to_vec2()))
    };
    let Some((corner, size)) = fields.part(BOUNDS, read)? else { return Ok(None) };
    let far = corner + size;
    if far - corner != size {
        let mut exact = Extra::default();
        exact.insert("x", size.x.into());
        exact.insert("y", size.y.into());
        fields.extra.set_within(EXACT_SIZE, vec![exact]);
    }
    Ok(Some(Rect::new(corner.x, corner.y, far.x, far.y)))
}

/// The size that the file gave, while it still describes `bounds`.
fn exact_size(bounds: Rect, extra: &Extra) -> Vec2 {
    let remembered = |axis| extra.within(EXACT_SIZE).first()?.get(axis)?.as_f64();
    (remembered("x").zip(remembered("y")).map(Vec2::from))
        .filter(|&size| bounds.origin() + size == Point::new(bounds.x1, bounds.y1))
        .unwrap_or(bounds.size().to_vec2())
}
