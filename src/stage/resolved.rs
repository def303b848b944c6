//! What a piece means to the screen, the exporters, physics and the editor, whatever its kind.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};

use super::{AreaShape, Landform, PlacedAnimation, PlacedPath, Placement, Role};
use crate::motifs::{
    Builtin, Finish, GroundFinish, TERRAIN_SIZE, TerrainKind, WallFinish, names_a_file,
};
use crate::paint::Color;
use crate::prop::Recolor;

/// A resolved piece borrows all it has and loads nothing, so it is cheaper to make again than to keep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Resolved<'a> {
    pub band: Band,
    /// From the space of the look and the solid to the stage.
    pub placement: Placement,
    pub look: Look<'a>,
    pub solid: Solid<'a>,
}

/// The semantic draw order, back to front. Within a band, the order of records decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Band {
    BackgroundGround,
    Walls,
    FarArt,
    NearArt,
    Terrain,
    FloorArt,
    BehindActors,
    Actors,
    BeforeActors,
    /// Where a copy of a prefab is listed and ordered. What it holds is drawn in bands of its own.
    Prefabs,
    /// Areas, markers and paths, which only the editor draws.
    Annotations,
}

impl Band {
    /// How many ranks the bands of one layer have between them.
    pub const RANKS: u32 = 16;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look<'a> {
    /// A rectangle about the origin. Its motif repeats from the stage's origin while the panel is
    /// upright, and otherwise turns with it.
    Panel {
        surface: Surface<'a>,
        size: Size,
    },
    /// A ramp or a step with a finish, which repeats as that of a panel does.
    Slope {
        surface: Surface<'a>,
        kind: TerrainKind,
    },
    Builtin(Builtin),
    /// The prop in another file. The bounds stand in for it while that is missing.
    Prop {
        reference: &'a Arc<str>,
        recolor: Option<&'a Arc<Recolor>>,
        animation: Option<&'a Arc<PlacedAnimation>>,
        last_known_bounds: Option<Rect>,
    },
    /// Ground of any shape, which is plain unless it has the reference to a style.
    Land {
        form: Landform<'a>,
        style: Option<&'a Arc<str>>,
    },
    /// A region. Like a marker and a path, it is drawn in the editor and unseen in a game.
    Area(AreaShape<'a>),
    /// A place and a direction, which are those of the placement.
    Marker,
    /// Lines to move along, each from its first point. Their coordinates are on the stage.
    Path(&'a PlacedPath),
    /// What the stage in another file holds. Play and the exporters meet this only where that cannot
    /// be placed, as they get a flattened stage.
    Prefab {
        reference: &'a Arc<str>,
    },
    /// A badge in the editor, and nothing in a game.
    Placeholder,
    /// Not even a place is known.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface<'a> {
    Wall(WallFinish, Color),
    /// Has an edge along its top, unless more ground lies on it.
    Ground(GroundFinish),
    /// The id of a [`Finish::Custom`]. It shows in its own colours, and has no edge.
    Custom(&'a Arc<str>),
}

impl<'a> Surface<'a> {
    pub(super) fn of<B: Copy>(finish: &'a Finish<B>, builtin: impl FnOnce(B) -> Self) -> Self {
        match finish {
            Finish::Builtin(finish) => builtin(*finish),
            Finish::Custom(id) => Self::Custom(id),
        }
    }
}

impl<'a> Look<'a> {
    pub fn surface(self) -> Option<Surface<'a>> {
        match self {
            Self::Panel { surface, .. } | Self::Slope { surface, .. } => Some(surface),
            _ => None,
        }
    }

    /// The reference to the file that it is drawn from.
    pub fn reference(self) -> Option<&'a Arc<str>> {
        match (self, self.surface()) {
            (Self::Prop { reference, .. } | Self::Prefab { reference }, _) => Some(reference),
            (Self::Land { style, .. }, _) => style,
            (_, Some(Surface::Custom(id))) => names_a_file(id).then_some(id),
            _ => None,
        }
    }
}

/// How a piece takes part in play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solid<'a> {
    None,
    /// A fixed polygon, clockwise.
    Ground(&'a [Point]),
    /// Fixed. If it is one-way, only its tops hold, and only what comes from above.
    Land {
        form: Landform<'a>,
        is_one_way: bool,
    },
    /// The colliders of the prop in another file.
    Prop {
        reference: &'a Arc<str>,
        role: Role,
    },
    Walker(Walker<'a>),
    /// It stops nothing, but can tell what is inside it.
    Sensor(AreaShape<'a>),
}

/// A character who walks. The points are on the stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker<'a> {
    /// The feet.
    pub position: Point,
    /// The places that he walks to in Play, in order.
    pub route: &'a [Point],
}

impl Resolved<'_> {
    /// The visible bounds of a placed prop about its origin: those that `live` gives for its
    /// reference, else the last known.
    #[inline]
    pub fn prop_bounds(&self, live: impl FnOnce(&str) -> Option<Rect>) -> Option<Rect> {
        let Look::Prop { reference, last_known_bounds, .. } = self.look else { return None };
        live(reference).or(last_known_bounds)
    }

    /// What the user sees as its edges on the stage; a point if its size is not known. `live` gives
    /// the visible bounds of a prop or a prefab.
    #[inline]
    pub fn bounds(&self, live: impl FnOnce(&str) -> Option<Rect>) -> Option<Rect> {
        let local = match self.look {
            Look::Panel { size, .. } => return Some(self.placement.bounds_of(size)),
            Look::Slope { .. } => return Some(self.placement.bounds_of(TERRAIN_SIZE)),
            Look::Builtin(builtin) => Some(builtin.visible_bounds()),
            Look::Prop { .. } => self.prop_bounds(live),
            Look::Prefab { reference } => live(reference),
            Look::Land { form, .. } if let Some(on_stage) = form.bounds() => return Some(on_stage),
            Look::Area(shape) if let Some(on_stage) = shape.bounds() => return Some(on_stage),
            Look::Path(path) if let Some(on_stage) = path.bounds() => return Some(on_stage),
            Look::Land { .. } | Look::Area(_) | Look::Path(_) => None,
            Look::Marker | Look::Placeholder => None,
            Look::Nothing => return None,
        };
        Some(match local {
            Some(local) => self.placement.transform().transform_rect_bbox(local),
            None => Rect::from_points(self.placement.position, self.placement.position),
        })
    }
}

/// Edges that are worked out from a centre and a size count as one within this distance.
pub fn edge_slack(rect: Rect) -> f64 {
    1e-9 + 1e-14 * (rect.x0.abs().max(rect.x1.abs()) + rect.y0.abs().max(rect.y1.abs()))
}
