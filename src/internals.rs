//! The modules, for the tests, benchmarks and fuzzer.
//!
//! They are private in every other build, so the compiler finds whatever the program does not use.

macro_rules! expose {
    ($($module:ident),*) => {
        $(pub mod $module {
            pub use crate::$module::*;
        })*
    };
}

expose!(
    system, geometry, document, path, paint, property, file, project, rules, types, prop, motifs,
    sound, land, stage, world, export
);
#[cfg(feature = "svg")]
expose!(import);
#[cfg(feature = "editor")]
expose!(
    inventory, text, graph, render, exporters, sim, ui, player, editor, workspaces, app, platform
);
