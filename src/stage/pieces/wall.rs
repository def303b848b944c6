//! A wall: an upright panel behind everything else, which can be cut.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};

use crate::document::Extra;
use crate::file::fault::Range;
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::motifs::{Finish, WallFinish};
use crate::paint::{Color, Tint};
use crate::property::Property;
use crate::stage::kind::PieceKind;
use crate::stage::reader::{self, ReadError, Reader};
use crate::stage::transform::{Transform, panel_factors};
use crate::stage::{
    Abilities, Band, Look, Placement, Resolved, Settings, Solid, Surface, Symbol, edge_slack,
    properties,
};

const PLAIN: Color = Color::rgb(0xD9C7A3);

#[derive(Clone, Debug, PartialEq)]
pub struct Wall {
    /// The centre.
    pub position: Point,
    pub size: Size,
    pub finish: Finish<WallFinish>,
    /// Shown by the built-in finishes alone.
    pub tint: Tint,
    /// From a fragment to the centre of the wall that it was cut from. Drawing ignores it.
    pub motif_origin_offset: Vec2,
}

impl PieceKind for Wall {
    const TYPE: &'static str = "wall_panel";
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        if let Some(rotation) = fields.peek("rotation")
            && rotation.number(Range::Finite).is_ok_and(|angle| angle != 0.0)
        {
            reader.notes().warn(rotation.raw, "walls never rotate, so this has no effect");
        }
        let offset = fields.point("motif_origin_offset", Range::Finite)?;
        Ok(Self {
            position: reader::position(fields)?,
            size: reader::size(fields)?,
            finish: fields.or_default("finish_id", |id| reader.finish(id))?,
            tint: fields.optional("color", Json::tint)?.unwrap_or(PLAIN.into()),
            motif_origin_offset: offset.unwrap_or_default().to_vec2(),
        })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        out.point("position", self.position);
        out.point("size", self.size.to_vec2().to_point());
        out.text("finish_id", self.finish.id());
        out.tint("color", &self.tint);
        out.point_unless_zero("motif_origin_offset", self.motif_origin_offset.to_point());
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        let surface = Surface::of(&self.finish, |finish| Surface::Wall(finish, self.tint.color()));
        Resolved {
            band: Band::Walls,
            placement: Placement::at(self.position),
            look: Look::Panel { surface, size: self.size },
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
        match self.finish.builtin() {
            Some(WallFinish::Paint) => "Painted wall",
            Some(WallFinish::Brick) => "Brick wall",
            Some(WallFinish::Wood) => "Wood wall",
            None => "Wall",
        }
    }

    fn symbol(&self) -> Symbol {
        self.finish.builtin().map_or(Symbol::Picture, |_| Symbol::Swatch(self.tint.color()))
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
        Settings {
            wall_finish: Some(self.finish.clone()),
            tint: Some(self.tint.color()),
            ..Settings::default()
        }
    }

    fn apply(&mut self, settings: Settings) {
        if let Some(finish) = settings.wall_finish {
            self.finish = finish;
        }
        if let Some(color) = settings.tint {
            self.tint = color.into();
        }
    }
}

impl Wall {
    pub fn bounds(&self) -> Rect {
        Rect::from_center_size(self.position, self.size)
    }

    /// What is left once `area` is cut out: up to four fragments, which do not overlap. `None` if
    /// `area` takes nothing away.
    pub fn without(&self, area: Rect) -> Option<Vec<Self>> {
        let (whole, slack) = (self.bounds(), edge_slack(self.bounds()));
        let is_real = |rect: &Rect| rect.size().min_side() > slack;
        let cut = Some(whole.intersect(area)).filter(is_real)?;
        let around = [
            Rect { x1: cut.x0, ..whole },
            Rect { x0: cut.x1, ..whole },
            Rect { y0: whole.y0, y1: cut.y0, ..cut },
            Rect { y0: cut.y1, y1: whole.y1, ..cut },
        ];
        let source = self.position + self.motif_origin_offset;
        let fragment = |rect: Rect| Self {
            position: rect.center(),
            size: rect.size(),
            motif_origin_offset: source - rect.center(),
            ..self.clone()
        };
        Some(around.into_iter().filter(is_real).map(fragment).collect())
    }
}
