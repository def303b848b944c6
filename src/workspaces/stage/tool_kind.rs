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

    pub fn makes_land(self) -> bool {
        matches!(self, Self::LandBrush | Self::Pen | Self::Pencil)
    }

    /// Whether it snaps to paths.
    pub fn is_path_tool(self) -> bool {
        self.reshapes() || matches!(self, Self::Pen | Self::Pencil)
    }

    pub fn picks(self) -> bool {
        matches!(self, Self::Select | Self::EditScenery)
    }
}
