//! The names of the tools.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToolKind {
    Select,
    EditScenery,
    Vertices,
    Knife,
    Brush,
    Scatter,
    Eyedropper,
    Stickman,
    Wall,
    EraseWall,
    EraseGround,
    LandBrush,
    Pen,
    Pencil,
    Ground,
    Ramp,
    Step,
    BackgroundGround,
    Area,
    RoundArea,
    AreaPen,
    Marker,
    PathPen,
    GameView,
    Sky,
    /// The one tool of Direct mode. Choosing any other leaves that mode.
    Direct,
}

impl ToolKind {
    /// The tool that picks scenery, or the one that picks the rest.
    pub fn picking(scenery: bool) -> Self {
        if scenery { Self::EditScenery } else { Self::Select }
    }

    /// Whether it picks pieces that have paths, to change their shape.
    pub fn reshapes(self) -> bool {
        matches!(self, Self::Vertices | Self::Knife)
    }

    /// Whether a click places one piece.
    pub fn places_one(self) -> bool {
        matches!(self, Self::Brush | Self::Stickman | Self::Marker)
    }

    pub fn makes_land(self) -> bool {
        matches!(self, Self::LandBrush | Self::Pen | Self::Pencil)
    }

    pub fn makes_areas(self) -> bool {
        matches!(self, Self::Area | Self::RoundArea | Self::AreaPen)
    }

    pub fn makes_annotations(self) -> bool {
        self.makes_areas() || matches!(self, Self::Marker | Self::PathPen)
    }

    pub fn is_pen(self) -> bool {
        matches!(self, Self::Pen | Self::AreaPen | Self::PathPen)
    }

    /// Whether it snaps to paths.
    pub fn is_path_tool(self) -> bool {
        self.reshapes() || self.is_pen() || self.makes_areas() || self == Self::Pencil
    }

    /// Whether fields have their arrows and handles. What is drawn stays selected, to be given values.
    pub fn shows_fields(self) -> bool {
        self.picks() || self.makes_annotations()
    }

    pub fn picks(self) -> bool {
        matches!(self, Self::Select | Self::EditScenery)
    }
}
