//! The names of the tools.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToolKind {
    Select,
    EditScenery,
    Brush,
    Stickman,
    Wall,
    EraseWall,
    Ground,
    Ramp,
    Step,
    BackgroundGround,
    /// The one tool of Direct mode. Choosing any other leaves that mode.
    Direct,
}

impl ToolKind {
    /// The tool that picks scenery, or the one that picks the rest.
    pub fn picking(scenery: bool) -> Self {
        if scenery { Self::EditScenery } else { Self::Select }
    }

    pub fn picks(self) -> bool {
        matches!(self, Self::Select | Self::EditScenery)
    }
}
