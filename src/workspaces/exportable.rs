//! The art of an open document, taken out so that another thread can convert it.

use std::path::{Path, PathBuf};

use super::prop::PropWorkspace;
use super::stage::StageWorkspace;
use crate::editor::{DocumentOf, Pane, Workspace};
use crate::export::{Converted, selection, svg};
use crate::paint::Image;
use crate::prop::Prop;
use crate::render::{RenderError, Renderer, objects_sprite, prop_sprite, stage_picture};
use crate::stage::Stage;

/// A stage comes with the file that its references start from.
pub enum Exportable {
    Prop(Box<Prop>),
    Stage(Stage, PathBuf),
    /// Part of a stage, which is shown without the sky.
    Objects(Stage, PathBuf),
}

fn workspace<W: Workspace>(pane: &dyn Pane) -> Option<&W> {
    pane.workspace().downcast_ref()
}

fn part<W: Workspace>(workspace: &W, only_selection: bool) -> DocumentOf<W> {
    let editor = workspace.editor();
    if only_selection {
        selection(editor.document(), editor.selection.iter().copied())
    } else {
        editor.committed()
    }
}

impl Exportable {
    /// `None` for a document that is not art.
    pub fn of(pane: &dyn Pane, only_selection: bool) -> Option<Self> {
        if let Some(prop) = workspace::<PropWorkspace>(pane) {
            return Some(Self::Prop(Box::new(part(prop, only_selection))));
        }
        let stage = workspace::<StageWorkspace>(pane)?;
        let file = stage.editor().art().library.stage_file().to_owned();
        let stage = Stage { camera: pane.camera().framing(), ..part(stage, only_selection) };
        Some(if only_selection { Self::Objects(stage, file) } else { Self::Stage(stage, file) })
    }

    pub fn is_prop(pane: &dyn Pane) -> bool {
        workspace::<PropWorkspace>(pane).is_some()
    }

    pub fn is_art(pane: &dyn Pane) -> bool {
        Self::is_prop(pane) || workspace::<StageWorkspace>(pane).is_some()
    }

    pub fn svg(&self) -> Converted<String> {
        match self {
            Self::Prop(prop) => svg::from_prop(prop),
            Self::Stage(stage, file) => svg::from_stage(stage, file),
            Self::Objects(stage, file) => svg::from_objects(stage, file),
        }
    }

    pub fn picture(
        &self,
        renderer: &mut Renderer,
        scale: f64,
    ) -> Result<Converted<Image>, RenderError> {
        let objects = |renderer: &mut Renderer, stage: &Stage, file: &Path| {
            let Converted { value, losses } = objects_sprite(renderer, stage, file, scale)?;
            Ok(Converted { value: value.image, losses })
        };
        match self {
            Self::Prop(prop) => Ok(Converted {
                value: prop_sprite(renderer, prop, scale)?.image,
                losses: Vec::new(),
            }),
            Self::Stage(stage, file) => stage_picture(renderer, stage, file, scale),
            Self::Objects(stage, file) => objects(renderer, stage, file),
        }
    }
}
