//! The tools and panels of each kind of document.

pub mod exportable;
pub mod land;
mod legibility;
pub mod playing;
pub mod prop;
mod rules;
pub mod stage;
pub mod thumbnails;
mod tint_field;
mod types;
pub mod words;
pub mod world;

use std::path::Path;

use self::land::LandWorkspace;
use self::prop::PropWorkspace;
use self::stage::StageWorkspace;
use self::world::WorldWorkspace;
use crate::editor::{Host, Pane, Progress, Services, Workspace};
use crate::file::{Error, Format, Loaded};
use crate::import;
use crate::land::load_style;
use crate::prop::load_prop;
use crate::stage::load_stage_with;
use crate::world::load_world;

/// Reads `file` as the document that lives at `home`, from where its references are resolved. The
/// two differ for a recovery copy and for a starter.
pub fn open(
    file: &Path,
    home: &Path,
    services: &Services,
    progress: &Progress,
) -> Result<Loaded<Box<dyn Pane>>, Error> {
    if import::is_svg(file) {
        return Ok(hosted(import::load(file)?, |prop| PropWorkspace::new(prop, home, services)));
    }
    Ok(match import::format_of(file, &Format::ALL)? {
        Format::Prop | Format::Lfa => {
            hosted(load_prop(file)?, |prop| PropWorkspace::new(prop, home, services))
        }
        Format::Scene => {
            // Making the scene takes the rest.
            let loaded = load_stage_with(file, &|done| progress.report(0.25 + 0.5 * done))?;
            hosted(loaded, |stage| StageWorkspace::new(stage, home, services))
        }
        Format::Land => hosted(load_style(file)?, |style| LandWorkspace::new(style, home)),
        Format::World => {
            hosted(load_world(file)?, |world| WorldWorkspace::new(world, home, services))
        }
    })
}

fn hosted<D, W: Workspace>(
    loaded: Loaded<D>,
    workspace: impl FnOnce(D) -> W,
) -> Loaded<Box<dyn Pane>> {
    Loaded { value: Box::new(Host::new(workspace(loaded.value))), warnings: loaded.warnings }
}
