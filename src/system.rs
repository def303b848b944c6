//! The operating system as a value, so that what differs between systems is tested on each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Also the BSDs.
    Linux,
    Windows,
    Mac,
}

impl System {
    pub const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Linux
    };
}
