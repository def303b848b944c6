//! Finds a graphics adapter, opens it, and notices when it fails.

use std::cell::Cell;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::habits;
use crate::render::backend::Result;
use crate::render::{GpuWork, RenderError, Window};
use crate::system::System;

/// The best adapter that can draw to the window, not yet opened.
pub(in crate::render) struct Adapter {
    pub(super) adapter: wgpu::Adapter,
    pub(super) surface: Option<wgpu::Surface<'static>>,
    pub(super) instance: wgpu::Instance,
}

impl Adapter {
    /// `WGPU_BACKEND` and `WGPU_POWER_PREF` in the environment steer the search.
    pub fn find(window: Option<&Arc<dyn Window>>) -> Result<Self> {
        let instance = instance(window, None);
        let surface = window
            .map(|window| instance.create_surface(window.clone()))
            .transpose()
            .map_err(RenderError::of)?;
        let adapter = pollster::block_on(
            instance.request_adapter(&wgpu::RequestAdapterOptions {
                power_preference: wgpu::PowerPreference::from_env()
                    .unwrap_or_else(|| habits::power(System::CURRENT, habits::has_battery)),
                compatible_surface: surface.as_ref(),
                ..Default::default()
            }),
        );
        let adapter = adapter.map_err(|_| RenderError::of("no graphics adapter was found"))?;
        Ok(Self { adapter, surface, instance })
    }

    /// The adapter of this identity, without a window.
    pub fn find_again(identity: &str) -> Result<Self> {
        Self::find_within(identity, None)
    }

    /// Finds the adapter with this `identity`. With a `share`, it refuses to allocate past that
    /// percentage of the driver's memory budget.
    pub(super) fn find_within(identity: &str, share: Option<u8>) -> Result<Self> {
        let instance = instance(None, share);
        (pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all())).into_iter())
            .map(|adapter| Self { adapter, surface: None, instance: instance.clone() })
            .find(|adapter| adapter.identity() == identity)
            .ok_or_else(|| RenderError(format!("the graphics adapter {identity:?} was not found")))
    }

    /// Names the hardware, the graphics API, and the driver with its version.
    pub fn identity(&self) -> String {
        let wgpu::AdapterInfo { name, backend, driver, driver_info, .. } = self.adapter.get_info();
        on_one_line(&format!("{name} ({backend}) {driver} {driver_info}"))
    }

    /// False where no graphics driver has a device file. Looking for an adapter would then only
    /// load a software one, which takes longer than all the rest of starting.
    pub fn may_be_hardware() -> bool {
        let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0", "/dev/kgsl-3d0"];
        !cfg!(target_os = "linux") || devices.iter().any(|device| Path::new(device).exists())
    }

    /// Whether vello's shaders would be compiled by FXC, which is slow, at every start.
    pub fn compiles_slowly(&self) -> bool {
        self.adapter.get_info().backend == wgpu::Backend::Dx12
    }

    pub fn kind(&self) -> wgpu::DeviceType {
        self.adapter.get_info().device_type
    }

    /// Asks for what vello needs if `compute`, and else for no more than WebGL2 gives.
    pub(super) fn open(&self, compute: bool) -> Result<Gpu> {
        let needs =
            wgpu::DownlevelFlags::COMPUTE_SHADERS | wgpu::DownlevelFlags::INDIRECT_EXECUTION;
        if compute && !self.adapter.get_downlevel_capabilities().flags.contains(needs) {
            return Err(RenderError::of("the graphics adapter has no compute shaders"));
        }
        let limits = if compute {
            wgpu::Limits::default()
        } else {
            wgpu::Limits::downlevel_webgl2_defaults()
        };
        let (device, queue) =
            pollster::block_on(self.adapter.request_device(&wgpu::DeviceDescriptor {
                required_limits: limits.using_resolution(self.adapter.limits()),
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            }))
            .map_err(RenderError::of)?;

        let failure = Arc::new(OnceLock::new());
        let (on_loss, on_error) = (failure.clone(), failure.clone());
        device.set_device_lost_callback(move |reason, _| {
            on_loss
                .get_or_init(|| RenderError(format!("the graphics device was lost ({reason:?})")));
        });
        // wgpu's own handler panics.
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| RenderError(on_one_line(&error.to_string())));
        }));
        Ok(Gpu { device, queue, failure, work: Cell::default() })
    }
}

fn on_one_line(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn instance(window: Option<&Arc<dyn Window>>, share: Option<u8>) -> wgpu::Instance {
    let mut descriptor = match window {
        Some(window) => wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone())),
        None => wgpu::InstanceDescriptor::new_without_display_handle(),
    };
    descriptor.flags = wgpu::InstanceFlags::empty();
    descriptor.backends = habits::backends(System::CURRENT);
    // Once a swap chain has been made for the window itself, vello-cpu can never draw there again.
    descriptor.backend_options.dx12.presentation_system = wgpu::Dx12SwapchainKind::DxgiFromVisual;
    // `with_env` resets the thresholds, so they come after it.
    descriptor = descriptor.with_env();
    descriptor.memory_budget_thresholds.for_resource_creation = share;
    wgpu::Instance::new(descriptor)
}

pub(super) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    failure: Arc<OnceLock<RenderError>>,
    pub work: Cell<GpuWork>,
}

impl Gpu {
    /// The first thing that went wrong on this device, if anything has.
    pub fn check(&self) -> Result {
        self.device.poll(wgpu::PollType::Poll).map_err(RenderError::of)?;
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    pub fn count(&self, add: impl FnOnce(&mut GpuWork)) {
        let mut work = self.work.get();
        add(&mut work);
        self.work.set(work);
    }

    pub fn wait(&self) -> Result {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(RenderError::of)?;
        self.check()
    }

    /// Records commands and submits them at once.
    pub fn submit<T>(&self, record: impl FnOnce(&mut wgpu::CommandEncoder) -> T) -> T {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let result = record(&mut encoder);
        self.queue.submit([encoder.finish()]);
        result
    }
}
