//! What the tools give to the pieces that they make.

use std::sync::Arc;

use super::brush_size::BrushSize;
use super::scatter::ScatterSettings;
use crate::document::Named;
use crate::motifs::{Finish, GroundFinish, TerrainKind, WallFinish};
use crate::paint::Color;
use crate::path::Path;
use crate::project::Project;
use crate::stage::{Collision, Depth, Land, Piece, Role};
use crate::workspaces::stage::catalog::Shelf;

/// Changing a default never changes what is already on the stage.
pub struct PieceDefaults {
    pub brush: Option<BrushAsset>,
    /// The type of what the tool in use places or draws, until another tool or card is taken.
    pub type_id: Option<Arc<str>>,
    pub wall: Finish<WallFinish>,
    pub tint: Color,
    pub ground: Finish<GroundFinish>,
    /// The finish of ramps and steps.
    pub slope: Finish<GroundFinish>,
    pub background: Finish<GroundFinish>,
    /// Which way ramps and steps rise.
    pub rises_left: bool,
    pub depth: Depth,
    pub role: Role,
    pub draw_order: i8,
    pub land_style: Option<Arc<str>>,
    pub collision: Collision,
    /// Whether the tools that make land take it away instead.
    pub carves: bool,
    pub land_brush: BrushSize,
    /// The cards that the scatter brush chooses from.
    pub scattered: Vec<BrushAsset>,
    pub scatter: ScatterSettings,
}

impl Default for PieceDefaults {
    fn default() -> Self {
        Self {
            brush: None,
            type_id: None,
            wall: WallFinish::Paint.into(),
            tint: usual_tint(WallFinish::Paint),
            ground: GroundFinish::Grass.into(),
            slope: GroundFinish::Legacy.into(),
            background: GroundFinish::Grass.into(),
            rises_left: false,
            depth: Depth::Near,
            role: Role::Loose,
            draw_order: 0,
            land_style: None,
            collision: Collision::Solid,
            carves: false,
            land_brush: BrushSize::new(1024.0),
            scattered: Vec::new(),
            scatter: ScatterSettings::default(),
        }
    }
}

impl PieceDefaults {
    /// New land is a meadow, in a project that has that style.
    pub fn for_project_of(stage_file: &std::path::Path) -> Self {
        const MEADOW: &str = "res://content/land/grass.land";
        let has_meadow = Project::of(stage_file).resolve(MEADOW, stage_file).is_file();
        Self { land_style: has_meadow.then(|| MEADOW.into()), ..Self::default() }
    }

    pub fn new_land(&self, path: Path) -> Land {
        Land { path: path.into(), style: self.land_style.clone(), collision: self.collision }
    }

    /// Every reference that a tool holds.
    pub fn references_mut(&mut self) -> impl Iterator<Item = &mut Arc<str>> {
        let cards = self.brush.iter_mut().chain(&mut self.scattered);
        cards.map(|card| &mut card.reference).chain(&mut self.land_style)
    }

    pub fn terrain(&self, kind: TerrainKind) -> &Finish<GroundFinish> {
        if kind == TerrainKind::Ground { &self.ground } else { &self.slope }
    }

    pub fn terrain_mut(&mut self, kind: TerrainKind) -> &mut Finish<GroundFinish> {
        if kind == TerrainKind::Ground { &mut self.ground } else { &mut self.slope }
    }
}

/// The card of the library that the brush places.
#[derive(Clone, PartialEq)]
pub struct BrushAsset {
    pub reference: Arc<str>,
    pub shelf: Shelf,
    /// The piece that the eyedropper took it from, whose size, turn and colours it keeps.
    pub model: Option<Piece>,
    /// The role that the brush's type gives, in place of the default.
    pub role: Option<Role>,
}

impl BrushAsset {
    pub fn new(reference: Arc<str>, shelf: Shelf) -> Self {
        Self { reference, shelf, model: None, role: None }
    }
}

pub fn usual_tint(finish: WallFinish) -> Color {
    Color::rgb(match finish {
        WallFinish::Paint => 0xF3D9B1,
        WallFinish::Brick => 0xB9624B,
        WallFinish::Wood => 0xB98A5A,
    })
}

/// A wall that still has the usual tint of its finish takes that of its new one, so that bricks
/// come out red. A tint that the user chose stays.
pub fn tint_after(tint: Color, from: &Finish<WallFinish>, to: &Finish<WallFinish>) -> Color {
    // A prop shows no tint, and leaves that of the finish before it.
    let was_usual = match from.builtin() {
        Some(from) => tint == usual_tint(from),
        None => WallFinish::ALL.iter().any(|finish| tint == usual_tint(*finish)),
    };
    to.builtin().filter(|_| was_usual).map_or(tint, usual_tint)
}
