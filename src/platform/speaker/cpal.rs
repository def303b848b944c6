//! Sound on Windows and macOS.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::sound::Mixer;

/// Plays until it is dropped.
pub struct Stream {
    _stream: cpal::Stream,
    is_broken: Arc<AtomicBool>,
}

impl Stream {
    pub fn open(mixer: Arc<Mutex<Mixer>>) -> Result<Self, String> {
        let device = cpal::default_host().default_output_device().ok_or("none was found")?;
        Self::on(&device, mixer).map_err(|cause| cause.to_string())
    }

    /// Both systems mix in `f32`, at a rate of their own.
    fn on(device: &cpal::Device, mixer: Arc<Mutex<Mixer>>) -> Result<Self, cpal::Error> {
        let config = device.default_output_config()?.config();
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            samples.fill(0.0);
            let Ok(mut mixer) = mixer.lock() else { return };
            for frame in samples.chunks_mut(config.channels.into()) {
                match (frame, mixer.next_frame(config.sample_rate)) {
                    ([left, right, ..], both) => [*left, *right] = both,
                    (single, [left, right]) => single.fill(left.midpoint(right)),
                }
            }
        };
        let is_broken = Arc::new(AtomicBool::new(false));
        let has_failed = is_broken.clone();
        let note_failure = move |error: cpal::Error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
                has_failed.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, note_failure, None)?;
        stream.play()?;
        Ok(Self { _stream: stream, is_broken })
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken.load(Ordering::Relaxed)
    }
}
