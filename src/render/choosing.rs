//! Which renderer `auto` takes, and the record of the trials that it goes by.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::document::{Named, named};
use crate::file::{self, write_atomically};

named! {
    /// Which renderer to use. Those after `Auto` are in the order of falling back.
    RendererChoice {
        Auto = "auto" "Automatic",
        Vello = "vello" "Vello (compute shaders)",
        VelloGpu = "vello-gpu" "Vello GPU (any graphics adapter)",
        VelloCpu = "vello-cpu" "Vello CPU",
    }
}

impl RendererChoice {
    pub(super) fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().skip_while(|choice| *choice != self).nth(1)
    }
}

/// Another renderer replaces vello-gpu only by taking less than this share of its time. A trial
/// shares the machine with the user, and leaves out the copy to the window that the CPU pays for.
const CLEARLY_FASTER: f64 = 0.8;

/// The milliseconds of a round of the trial, by the id of each renderer that finished it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timings(BTreeMap<String, f64>);

impl Timings {
    pub fn set(&mut self, renderer: RendererChoice, milliseconds: f64) {
        self.0.insert(renderer.id().into(), milliseconds);
    }

    fn of(&self, renderer: RendererChoice) -> Option<f64> {
        self.0.get(renderer.id()).copied().filter(|time| *time > 0.0)
    }

    /// What `auto` takes. `has_room_for_compute` is slow, and is asked only if it decides.
    pub(super) fn choose(
        &self,
        adapter: wgpu::DeviceType,
        has_room_for_compute: impl Fn() -> bool,
    ) -> RendererChoice {
        use RendererChoice::{Vello, VelloCpu, VelloGpu};
        if adapter == wgpu::DeviceType::Cpu {
            return VelloCpu;
        }
        let Some(usual) = self.of(VelloGpu) else { return VelloGpu };
        let mut faster: Vec<(RendererChoice, f64)> = ([Vello, VelloCpu].into_iter())
            .filter_map(|renderer| Some((renderer, self.of(renderer)?)))
            .filter(|(_, time)| *time < usual * CLEARLY_FASTER)
            .collect();
        faster.sort_by(|a, b| a.1.total_cmp(&b.1));
        (faster.into_iter().map(|(renderer, _)| renderer))
            .find(|renderer| *renderer != Vello || has_room_for_compute())
            .unwrap_or(VelloGpu)
    }
}

/// The timings on each adapter that has been tried, by adapter, driver and version of Backlot.
#[derive(Default, Serialize, Deserialize)]
pub struct Trials(BTreeMap<String, Timings>);

impl Trials {
    /// A record that is missing or damaged is an empty one.
    pub fn load(cache: &Path) -> Self {
        let bytes = file::read_file(&record_in(cache)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub fn keep(cache: &Path, adapter: &str, timings: &Timings) -> Result<(), file::Error> {
        let mut trials = Self::load(cache);
        trials.0.insert(key(adapter), timings.clone());
        // Writing says what is wrong with a folder that could not be made.
        fs::create_dir_all(cache).ok();
        write_atomically(&record_in(cache), |file| Ok(serde_json::to_writer_pretty(file, &trials)?))
    }

    pub(super) fn on(&self, adapter: &str) -> Option<&Timings> {
        self.0.get(&key(adapter))
    }
}

fn record_in(cache: &Path) -> PathBuf {
    cache.join("renderers.json")
}

fn key(adapter: &str) -> String {
    format!("{adapter}, Backlot {}", env!("CARGO_PKG_VERSION"))
}

#[cfg(test)]
mod tests {
    use wgpu::DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other, VirtualGpu};

    use super::RendererChoice::{Vello, VelloCpu, VelloGpu};
    use super::*;

    fn timings(times: &[(RendererChoice, f64)]) -> Timings {
        Timings(times.iter().map(|(renderer, time)| (renderer.id().into(), *time)).collect())
    }

    fn of_all(vello: f64, gpu: f64, cpu: f64) -> Timings {
        timings(&[(Vello, vello), (VelloGpu, gpu), (VelloCpu, cpu)])
    }

    #[test]
    fn an_untried_gpu_gets_vello_gpu_without_a_look_at_its_memory() {
        let choices = [DiscreteGpu, IntegratedGpu, VirtualGpu, Other, Cpu]
            .map(|kind| Timings::default().choose(kind, || unreachable!()));
        assert_eq!(choices, [VelloGpu, VelloGpu, VelloGpu, VelloGpu, VelloCpu]);
    }

    #[test]
    fn the_fastest_is_chosen_if_it_is_clearly_faster() {
        let choose = |timings: Timings| timings.choose(IntegratedGpu, || true);
        assert_eq!(choose(of_all(10.0, 50.0, 20.0)), Vello);
        assert_eq!(choose(of_all(20.0, 50.0, 10.0)), VelloCpu);
        assert_eq!(choose(of_all(60.0, 50.0, 70.0)), VelloGpu);
        assert_eq!(choose(of_all(45.0, 50.0, 41.0)), VelloGpu);
        assert_eq!(choose(of_all(-1.0, 50.0, 0.0)), VelloGpu);
        // A trial that was cut short has compared nothing.
        assert_eq!(choose(timings(&[(VelloCpu, 10.0)])), VelloGpu);
        assert_eq!(of_all(1.0, 2.0, 50.0).choose(Cpu, || true), VelloCpu);
    }

    #[test]
    fn a_gpu_that_is_short_of_memory_gets_the_next_fastest() {
        assert_eq!(of_all(10.0, 50.0, 90.0).choose(DiscreteGpu, || false), VelloGpu);
        assert_eq!(of_all(10.0, 50.0, 20.0).choose(DiscreteGpu, || false), VelloCpu);
    }

    #[test]
    fn timings_are_kept_for_each_adapter_and_version() {
        let folder = tempfile::tempdir().unwrap();
        let cache = folder.path().join("new");
        let (first, second) = (of_all(1.0, 2.0, 3.0), Timings::default());
        Trials::keep(&cache, "A, driver 1", &first).unwrap();
        Trials::keep(&cache, "B, driver 1", &second).unwrap();
        let trials = Trials::load(&cache);
        let found = ["A, driver 1", "B, driver 1", "A, driver 2"].map(|it| trials.on(it));
        assert_eq!(found, [Some(&first), Some(&second), None]);

        let text = fs::read_to_string(record_in(&cache)).unwrap();
        fs::write(record_in(&cache), text.replace(env!("CARGO_PKG_VERSION"), "0.0.0")).unwrap();
        assert_eq!(Trials::load(&cache).on("A, driver 1"), None);
    }

    #[test]
    fn a_damaged_record_is_ignored_and_then_replaced() {
        let (cache, timings) = (tempfile::tempdir().unwrap(), of_all(1.0, 2.0, 3.0));
        let wrong_type = format!(r#"{{"{}": {{"vello": "fast"}}}}"#, key("A"));
        for damaged in [b"".as_slice(), b"{\"A", b"[1]", b"\xff\xfe", wrong_type.as_bytes()] {
            fs::write(record_in(cache.path()), damaged).unwrap();
            assert_eq!(Trials::load(cache.path()).on("A"), None);
            Trials::keep(cache.path(), "A", &timings).unwrap();
            assert_eq!(Trials::load(cache.path()).on("A"), Some(&timings));
        }
    }
}
