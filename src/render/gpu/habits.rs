//! Which graphics API and which adapter suit each system.

use std::fs;

use wgpu::{Backends, PowerPreference};

use crate::system::System;

/// wgpu would take Vulkan first on Windows too, where some of Intel's drivers crash in it.
pub(super) fn backends(system: System) -> Backends {
    if system == System::Windows { Backends::DX12 } else { Backends::all() }
}

/// A laptop's second GPU is left asleep.
pub(super) fn power(system: System, has_battery: impl FnOnce() -> bool) -> PowerPreference {
    match system {
        // The first adapter is the screen's, or the one that the user set for this program.
        System::Windows => PowerPreference::None,
        System::Linux if !has_battery() => PowerPreference::HighPerformance,
        System::Linux | System::Mac => PowerPreference::LowPower,
    }
}

/// Whether Linux lists a battery of the computer. A mouse's battery has another name.
pub(super) fn has_battery() -> bool {
    let supplies = fs::read_dir("/sys/class/power_supply").into_iter().flatten().flatten();
    supplies.map(|it| it.file_name()).any(|name| name.as_encoded_bytes().starts_with(b"BAT"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_direct3d_alone() {
        assert_eq!(backends(System::Windows), Backends::DX12);
        assert!(backends(System::Linux).contains(Backends::VULKAN | Backends::GL));
    }

    #[test]
    fn only_a_desktop_asks_for_the_strongest_adapter() {
        assert_eq!(power(System::Linux, || false), PowerPreference::HighPerformance);
        assert_eq!(power(System::Linux, || true), PowerPreference::LowPower);
        assert_eq!(power(System::Windows, || unreachable!()), PowerPreference::None);
    }
}
