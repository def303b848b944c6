//! The names of the world's tools.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ToolKind {
    Select,
    DrawStage,
    Paint,
    Erase,
    MoveTiles,
    Socket,
    Anchor,
    Lift,
    Connect,
}

impl ToolKind {
    /// Whether the tool makes connections, which may end on a neighbouring layer.
    pub fn connects(self) -> bool {
        matches!(self, Self::Socket | Self::Anchor | Self::Lift | Self::Connect)
    }
}
