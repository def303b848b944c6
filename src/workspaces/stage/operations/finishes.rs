//! Giving walls and ground a finish, and the files of finishes that are props.

use std::path::Path;
use std::sync::Arc;

use super::artwork::reload_artwork;
use super::selection::edit_each;
use crate::editor::{Arrange, Editing, FileQuestion, Request, Wanted};
use crate::file::Format;
use crate::motifs::{Finish, GroundFinish, TerrainKind, WallFinish};
use crate::project::normalize;
use crate::stage::Settings;
use crate::ui::Tone;
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::state::defaults::tint_after;
use crate::workspaces::stage::tool_kind::ToolKind;

const CHOOSE_FINISH: &str = "Choose a Prop as the Finish";

pub fn set_wall_finish(canvas: &mut StageCanvas, finish: &Finish<WallFinish>) {
    edit_each(canvas, "Set Wall Look", |piece| {
        if let Settings { wall_finish: Some(before), tint: Some(old), .. } = piece.settings() {
            let tint = Some(tint_after(old, &before, finish)).filter(|new| *new != old);
            piece.apply(Settings {
                wall_finish: Some(finish.clone()),
                tint,
                ..Settings::default()
            });
        }
    });
}

pub fn set_ground_finish(canvas: &mut StageCanvas, finish: &Finish<GroundFinish>) {
    edit_each(canvas, "Set Ground Look", |piece| {
        piece.apply(Settings { ground_finish: Some(finish.clone()), ..Settings::default() })
    });
}

/// Asks for a prop. `folder` is where the dialog starts, if it is there.
pub fn ask_for_finish(canvas: &mut StageCanvas, folder: &Path) {
    let folder = folder.ancestors().find(|it| it.is_dir()).unwrap_or(folder).to_owned();
    canvas.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
        title: CHOOSE_FINISH,
        wanted: Wanted::ExistingFile,
        folder,
        extensions: vec![Format::Prop.extension(), Format::Lfa.extension()],
    }));
}

pub fn asks_for_finish(question: &FileQuestion) -> bool {
    question.title == CHOOSE_FINISH
}

/// Makes the prop in `file` the finish of the selection, or else of what the tool makes next.
pub fn use_as_finish(canvas: &mut StageCanvas, file: &Path) {
    reload_artwork(canvas, &normalize(file));
    let library = canvas.library();
    let id: Arc<str> = library.project().reference_to(file, library.stage_file()).into();
    with_library(canvas.editor_mut(), |library| library.load(&id).map(drop));
    if let Some(cause) = canvas.library().trouble(&id).map(str::to_owned) {
        return canvas.editor_mut().tell(Tone::Warning, format!("It cannot be a finish. {cause}"));
    }
    let (wall, ground) = (Finish::Custom(id.clone()), Finish::Custom(id));
    if canvas.has_selection() {
        let both = Settings {
            wall_finish: Some(wall),
            ground_finish: Some(ground),
            ..Settings::default()
        };
        return edit_each(canvas, "Set Finish", |piece| piece.apply(both.clone()));
    }
    let tool = canvas.tool();
    let defaults = canvas.defaults_mut();
    match tool {
        ToolKind::Wall => defaults.wall = wall,
        ToolKind::BackgroundGround => defaults.background = ground,
        ToolKind::Ground => *defaults.terrain_mut(TerrainKind::Ground) = ground,
        ToolKind::Ramp | ToolKind::Step => *defaults.terrain_mut(TerrainKind::Ramp) = ground,
        _ => {}
    }
}

/// Names the finishes and styles that show as placeholders, once, when a stage is opened.
pub fn tell_of_missing_looks(canvas: &mut StageCanvas) {
    const MOST_NAMED: usize = 3;
    let mut missing = canvas.library().missing_looks();
    let of_sky = canvas.editor().document().info.sky_props().iter().map(|prop| &*prop.asset);
    missing.extend(of_sky.filter(|reference| canvas.library().trouble(reference).is_some()));
    let more = if missing.len() > MOST_NAMED { " and more" } else { "" };
    missing.truncate(MOST_NAMED);
    if !missing.is_empty() {
        let text = format!("Not found, and shown as a placeholder: {}{more}.", missing.join(", "));
        canvas.editor_mut().tell(Tone::Warning, text);
    }
}
