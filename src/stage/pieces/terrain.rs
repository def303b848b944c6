//! Terrain: a solid block of ground, a ramp or a step. Each takes the room of its whole block.

use std::sync::Arc;

use kurbo::{Point, Rect, Vec2};

use crate::document::{Extra, Named};
use crate::file::fault::Range;
use crate::file::json::{Fields, Json, ObjectWriter};
use crate::motifs::{Builtin, Finish, GroundFinish, TERRAIN_SIZE, TerrainKind};
use crate::stage::kind::PieceKind;
use crate::stage::reader::{ReadError, Reader};
use crate::stage::transform::Transform;
use crate::stage::{Abilities, Band, Look, Placement, Resolved, Settings, Solid, Surface, Symbol};

#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    pub kind: TerrainKind,
    pub placement: Placement,
    pub finish: Finish<GroundFinish>,
}

// It has no position among its properties, as a setter could not tell whether there is room.
impl PieceKind for Terrain {
    const TYPE: &'static str = "terrain";
    const MAY_BE_FOREIGN: bool = false;

    fn read(fields: &mut Fields, reader: &mut Reader) -> Result<Self, ReadError> {
        let kind = fields.required("asset_id", Json::named).map_err(ReadError::Foreign)?;
        // Older programs leave the finish of a ramp or a step blank.
        let finish = fields.or_default("finish_id", |id| match id.raw {
            "\"\"" if kind != TerrainKind::Ground => Ok(Finish::default()),
            _ => reader.finish(id),
        })?;
        Ok(Self { kind, placement: Placement::read(fields, Range::Coordinate)?, finish })
    }

    fn write(&self, out: &mut ObjectWriter, _extra: &Extra) {
        out.text("asset_id", self.kind.id());
        self.placement.write(out);
        if !self.is_plain_slope() {
            out.text("finish_id", self.finish.id());
        }
    }

    #[inline]
    fn resolve(&self) -> Resolved<'_> {
        let surface = Surface::of(&self.finish, Surface::Ground);
        let look = if self.is_plain_slope() {
            Look::Builtin(Builtin::Slope(self.kind))
        } else if self.is_slope() {
            Look::Slope { surface, kind: self.kind }
        } else {
            Look::Panel { surface, size: TERRAIN_SIZE }
        };
        let solid = Solid::Ground(self.kind.outline());
        Resolved { band: Band::Terrain, placement: self.placement, look, solid }
    }

    fn abilities(&self) -> Abilities {
        Abilities { flips: self.is_slope(), takes_room: true, ..Abilities::BASIC }
    }

    fn transform(&mut self, transform: Transform) {
        transform.apply_to(&mut self.placement);
    }

    fn name(&self) -> &str {
        match self.finish.builtin().unwrap_or_default() {
            _ if self.is_slope() => self.kind.label(),
            GroundFinish::Legacy => "Ground",
            GroundFinish::Grass => "Grass ground",
            GroundFinish::Dirt => "Dirt ground",
            GroundFinish::Sidewalk => "Sidewalk ground",
            GroundFinish::Asphalt => "Asphalt ground",
            GroundFinish::Brick => "Brick ground",
            GroundFinish::Wood => "Wood ground",
        }
    }

    fn symbol(&self) -> Symbol {
        Symbol::Shovel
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

impl Terrain {
    fn is_slope(&self) -> bool {
        self.kind != TerrainKind::Ground
    }

    fn is_plain_slope(&self) -> bool {
        self.is_slope() && self.finish.builtin() == Some(GroundFinish::Legacy)
    }

    /// The room that a block of the usual size takes.
    pub fn block_at(center: Point) -> Rect {
        Rect::from_center_size(center, TERRAIN_SIZE)
    }

    pub fn bounds(&self) -> Rect {
        self.placement.bounds_of(TERRAIN_SIZE)
    }

    /// The centre of the block that holds `point`, in the rows and columns of the one at `first`.
    pub fn cell(first: Point, point: Point) -> Point {
        let (columns, rows) = steps(first, point);
        first + Vec2::new(columns * TERRAIN_SIZE.width, rows * TERRAIN_SIZE.height)
    }

    /// The centres of the blocks from the one at `first` to the one that holds `to`, row by row.
    pub fn run(first: Point, to: Point) -> impl Iterator<Item = Point> {
        let along = |steps: f64, pitch: f64| {
            (0..=steps.abs() as u64).map(move |step| step as f64 * pitch.copysign(steps))
        };
        let (columns, rows) = steps(first, to);
        along(rows, TERRAIN_SIZE.height).flat_map(move |y| {
            along(columns, TERRAIN_SIZE.width).map(move |x| first + Vec2::new(x, y))
        })
    }
}

fn steps(from: Point, to: Point) -> (f64, f64) {
    let way = to - from;
    ((way.x / TERRAIN_SIZE.width).round(), (way.y / TERRAIN_SIZE.height).round())
}
