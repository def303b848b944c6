//! Every integration test, in one binary so that it links once.
mod animation;
mod art;
#[cfg(feature = "editor")]
mod city;
#[cfg(feature = "editor")]
mod cli;
mod collision;
mod content;
#[cfg(feature = "editor")]
mod desk;
#[cfg(feature = "editor")]
mod doors;
#[cfg(feature = "editor")]
mod driver;
#[cfg(feature = "editor")]
mod editing;
#[cfg(feature = "editor")]
mod engines;
mod export;
#[cfg(feature = "editor")]
mod export_png;
#[cfg(feature = "editor")]
mod export_png_sizes;
#[cfg(all(feature = "editor", unix))]
mod faults;
mod file_names;
mod finishes;
mod formats;
mod from_bytes;
mod gatehouse;
mod godot;
#[cfg(feature = "editor")]
mod harness;
#[cfg(feature = "editor")]
mod heap;
#[cfg(feature = "editor")]
mod land;
mod land_styles;
#[cfg(feature = "editor")]
mod land_workspace;
mod layering;
#[cfg(feature = "editor")]
mod masks;
#[cfg(feature = "editor")]
mod merging;
mod monkey;
#[cfg(feature = "editor")]
mod physics;
#[cfg(feature = "editor")]
mod playing;
#[cfg(feature = "editor")]
mod prefabs;
#[cfg(feature = "editor")]
mod project;
#[cfg(feature = "editor")]
mod prop_workspace;
#[cfg(feature = "editor")]
mod rendering;
mod rules;
mod sample_game;
#[cfg(feature = "editor")]
mod schemas;
#[cfg(feature = "editor")]
mod screen_reader;
#[cfg(feature = "editor")]
mod shared_tools;
#[cfg(feature = "editor")]
mod shell;
#[cfg(feature = "editor")]
mod small_window;
mod sound;
#[cfg(feature = "editor")]
mod stage_workspace;
#[cfg(feature = "editor")]
mod svg_in;
#[cfg(feature = "editor")]
mod svg_out;
#[cfg(feature = "editor")]
mod systems;
#[cfg(feature = "editor")]
mod town;
mod types;
#[cfg(feature = "editor")]
mod widgets;
#[cfg(all(feature = "editor", target_os = "linux"))]
mod window;
mod world;
#[cfg(feature = "editor")]
mod world_workspace;
