//! Finds out whether an adapter has the video memory that vello's compute shaders need.
//!
//! wgpu does not tell the size of the memory. But where the driver reports a budget, on Direct3D 12
//! and mostly on Vulkan, wgpu can refuse an allocation that would pass a share of it.

use super::device::Adapter;
use crate::render::RenderError;
use crate::render::backend::Result;

/// vello's fixed buffers take 165 MiB, and Backlot's layers and caches up to 128 MB at 1080p.
const COMPUTE_BYTES: u64 = 320 << 20;
/// The percentage of the budget that may then be in use. The rest is for a larger window.
const SHARE: u8 = 75;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::render) enum VideoMemory {
    Enough,
    Short,
    Unknown,
}

impl VideoMemory {
    /// An error unless the adapter of this identity is known to have enough just now.
    pub fn check(adapter: &str) -> Result {
        match Self::judge(|bytes, share| is_granted(adapter, bytes, share).ok()) {
            Self::Enough => Ok(()),
            Self::Short => Err(RenderError::of("the graphics adapter is short of memory")),
            Self::Unknown => Err(RenderError::of("the driver does not report its free memory")),
        }
    }

    /// `is_granted` asks for some bytes within a percentage of the budget, if it can.
    fn judge(is_granted: impl Fn(u64, u8) -> Option<bool>) -> Self {
        // A driver that grants anything within none of its budget has no budget. It may well grant
        // more than it has, and then page.
        if is_granted(1 << 20, 0) != Some(false) {
            return Self::Unknown;
        }
        if is_granted(COMPUTE_BYTES, SHARE) == Some(true) { Self::Enough } else { Self::Short }
    }
}

/// The share belongs to a whole instance of wgpu, so each question has its own.
fn is_granted(adapter: &str, size: u64, share: u8) -> Result<bool> {
    let adapter = Adapter::find_within(adapter, Some(share))?.adapter;
    let opened = pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..Default::default()
    }));
    // A device makes small buffers of its own, so the refusal can come as early as this.
    let Ok((device, _queue)) = opened else { return Ok(false) };
    let scopes = [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::OutOfMemory]
        .map(|filter| device.push_error_scope(filter));
    let _buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage: wgpu::BufferUsages::STORAGE,
        mapped_at_creation: false,
    });
    let errors = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop()));
    Ok(errors.count() == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_enough_only_within_a_budget_that_the_driver_keeps() {
        let with_mebibytes = |budget: u64, used: u64| {
            VideoMemory::judge(|bytes, share| {
                Some(used + (bytes >> 20) < budget * u64::from(share) / 100)
            })
        };
        assert_eq!(with_mebibytes(2048, 100), VideoMemory::Enough);
        assert_eq!(with_mebibytes(384, 0), VideoMemory::Short);
        assert_eq!(with_mebibytes(2048, 1300), VideoMemory::Short);
        assert_eq!(VideoMemory::judge(|_, _| Some(true)), VideoMemory::Unknown);
        assert_eq!(VideoMemory::judge(|_, _| None), VideoMemory::Unknown);
    }
}
