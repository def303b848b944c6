//! Changing the stage's sky.

use std::path::Path;
use std::sync::Arc;

use kurbo::Point;

use super::artwork::reload_artwork;
use crate::editor::{Editing, FileQuestion, Request, Wanted};
use crate::file::Format;
use crate::motifs::{Sky, sky_colors};
use crate::project::normalize;
use crate::stage::{OwnSky, SkyProp};
use crate::ui::Tone;
use crate::workspaces::stage::art::lookup::with_library;
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::props_folder;

const CHOOSE_PROP: &str = "Choose a Prop for the Sky";

pub fn set_sky(canvas: &mut StageCanvas, sky: Sky) {
    canvas.editor_mut().edit("Set Sky", |edit| {
        let info = edit.info();
        (info.sky, info.own_sky, info.unknown_sky) = (sky, None, None);
    });
}

/// It starts with the colours of the sky that the stage has.
pub fn make_own_sky(canvas: &mut StageCanvas) {
    let [top, _, middle, _, bottom] = sky_colors(canvas.editor().document().info.sky);
    let sky = OwnSky { colors: vec![top, middle, bottom], props: Vec::new() };
    canvas.editor_mut().edit("Set Sky", |edit| edit.info().own_sky = Some(sky));
}

pub fn change_sky(canvas: &mut StageCanvas, label: &str, change: impl FnOnce(&mut OwnSky)) {
    canvas.editor_mut().edit(label, |edit| edit.info().own_sky.as_mut().map(change));
}

pub fn ask_for_sky_prop(canvas: &mut StageCanvas) {
    let folder = props_folder(canvas.library());
    canvas.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
        title: CHOOSE_PROP,
        wanted: Wanted::ExistingFile,
        folder: folder.ancestors().find(|it| it.is_dir()).unwrap_or(&folder).to_owned(),
        extensions: vec![Format::Prop.extension(), Format::Lfa.extension()],
    }));
}

pub fn asks_for_sky_prop(question: &FileQuestion) -> bool {
    question.title == CHOOSE_PROP
}

/// Puts the prop in `file` high in the sky, at most a third of the screen's height across.
pub fn add_sky_prop(canvas: &mut StageCanvas, file: &Path) {
    reload_artwork(canvas, &normalize(file));
    let library = canvas.library();
    let asset: Arc<str> = library.project().reference_to(file, library.stage_file()).into();
    let bounds = with_library(canvas.editor_mut(), |it| Some(it.load(&asset)?.visible_bounds));
    let Some(bounds) = bounds else {
        let cause = canvas.library().trouble(&asset).unwrap_or_default().to_owned();
        return canvas
            .editor_mut()
            .tell(Tone::Warning, format!("It cannot be in the sky. {cause}"));
    };
    let room = OwnSky::SCREEN_HEIGHT / 3.0;
    let scale = ((room / bounds.size().max_side()).clamp(0.01, 1.0) * 100.0).round() / 100.0;
    let position = (Point::new(0.0, -0.7 * room) - bounds.center().to_vec2() * scale).round();
    change_sky(canvas, "Add to Sky", |sky| {
        if sky.props.len() < OwnSky::MOST_PROPS {
            sky.props.push(SkyProp { position, scale, ..SkyProp::new(asset) });
        }
    });
}
