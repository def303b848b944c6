//! The tools and panels of each kind of document.

mod bitmaps;
mod door_search;
pub mod exportable;
pub mod land;
mod land_picture;
mod legibility;
pub mod playing;
pub mod problems_panel;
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
use crate::editor::{Editing, Host, Pane, Progress, Services, Workspace};
use crate::file::{Error, Format, Loaded};
use crate::import;
use crate::inventory::{Contents, OpenDocument};
use crate::land::load_style;
use crate::prop::load_prop;
use crate::stage::load_stage_with;
use crate::ui::Icon;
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

/// A snapshot of a stage or a world, for another thread to check or to search.
pub fn open_document(pane: &dyn Pane, home: &Path) -> Option<OpenDocument> {
    let (origin, contents) = match pane.workspace().downcast_ref::<StageWorkspace>() {
        Some(stage) => {
            let editor = stage.editor();
            (editor.art().library().stage_file(), Contents::Stage(editor.committed()))
        }
        None => {
            let world = pane.workspace().downcast_ref::<WorldWorkspace>()?;
            (world.origin(), Contents::World(world.editor().committed()))
        }
    };
    Some(OpenDocument { home: home.to_owned(), origin: origin.to_owned(), contents })
}

pub fn file_icon(file: &Path) -> Icon {
    match Format::of(file) {
        Ok(Format::Prop | Format::Lfa) => Icon::Shapes,
        Ok(Format::Scene) => Icon::Clapperboard,
        Ok(Format::Land) => Icon::Mountain,
        Ok(Format::World) => Icon::Map,
        Err(_) => Icon::File,
    }
}

fn hosted<D, W: Workspace>(
    loaded: Loaded<D>,
    workspace: impl FnOnce(D) -> W,
) -> Loaded<Box<dyn Pane>> {
    Loaded { value: Box::new(Host::new(workspace(loaded.value))), warnings: loaded.warnings }
}
