//! `backlot trial`, which times the renderers for `auto`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Map, Value, json};

fn trial(cache: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backlot"));
    command.env("XDG_CACHE_HOME", cache).arg("trial").args(arguments).output().unwrap()
}

fn record(cache: &Path) -> Map<String, Value> {
    serde_json::from_slice(&fs::read(cache.join("backlot/renderers.json")).unwrap()).unwrap()
}

#[test]
#[ignore = "needs a GPU"]
fn a_trial_times_the_renderers_and_keeps_what_it_prints() {
    let cache = tempfile::tempdir().unwrap();
    let output = trial(cache.path(), &[]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let [adapter, cpu, gpu, compute, auto] = printed.lines().collect::<Vec<_>>()[..] else {
        panic!("{printed}");
    };
    let timings =
        &record(cache.path())[&format!("{adapter}, Backlot {}", env!("CARGO_PKG_VERSION"))];
    let line = |id: &str| Some(format!("{id}: {:.1} ms", timings[id].as_f64()?));
    assert_eq!([line("vello-cpu"), line("vello-gpu")], [Some(cpu.into()), Some(gpu.into())]);
    match line("vello") {
        Some(timed) => assert_eq!(timed, compute),
        None => assert!(compute.starts_with("vello: left out: ") && compute.ends_with("memory")),
    }
    assert!(line(auto.strip_prefix("auto: ").unwrap()).is_some(), "{printed}");
}

#[test]
fn a_trial_that_fails_is_noted_so_that_no_start_repeats_it() {
    let cache = tempfile::tempdir().unwrap();
    let output = trial(cache.path(), &["--adapter", "Abacus"]);
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(error.ends_with("error: the graphics adapter \"Abacus\" was not found\n"), "{error}");
    assert_eq!(record(cache.path()).values().collect::<Vec<_>>(), [&json!({})]);
}
