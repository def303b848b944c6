//! Changing the stage's sky.

use std::path::Path;
use std::sync::Arc;

use kurbo::{Point, Vec2};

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
use crate::workspaces::stage::tool_kind::ToolKind;

pub const SKY_IS_FULL: &str = "The sky is full.";
const CHOOSE_PROP: &str = "Choose a Prop for the Sky";

pub fn set_sky(canvas: &mut StageCanvas, sky: Sky) {
    canvas.editor_mut().edit("Set Sky", |edit| {
        let info = edit.info();
        (info.sky, info.own_sky, info.unknown_sky) = (sky, None, None);
    });
}

/// Gives the stage a sky of its own, which starts with the colours of the one that it has.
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

/// Takes up the tool, and gives the stage a sky of its own if it has none.
pub fn arrange_sky(canvas: &mut StageCanvas) {
    canvas.keep_unconfirmed();
    if canvas.editor().document().info.own_sky.is_none() {
        make_own_sky(canvas);
    }
    canvas.set_tool(ToolKind::Sky);
    canvas.note_tool_used();
}

/// How many units of the sky a logical pixel is.
pub fn sky_units(canvas: &StageCanvas) -> f64 {
    OwnSky::SCREEN_HEIGHT / canvas.editor().camera.viewport().height()
}

pub fn rounded_scale(scale: f64) -> f64 {
    (scale.clamp(*SkyProp::SCALES.start(), *SkyProp::SCALES.end()) * 100.0).round() / 100.0
}

pub fn add_file_to_sky(canvas: &mut StageCanvas, file: &Path) {
    reload_artwork(canvas, &normalize(file));
    let library = canvas.library();
    add_to_sky(canvas, library.project().reference_to(file, library.stage_file()).into(), None);
}

/// Puts a prop at a place in the window, or else high in the sky. It is at most a third of the
/// screen's height across.
pub fn add_to_sky(canvas: &mut StageCanvas, asset: Arc<str>, at: Option<Point>) {
    arrange_sky(canvas);
    if canvas.editor().document().info.sky_props().len() >= OwnSky::MOST_PROPS {
        return canvas.editor_mut().tell(Tone::Plain, SKY_IS_FULL);
    }
    let bounds = with_library(canvas.editor_mut(), |it| Some(it.load(&asset)?.visible_bounds));
    let Some(bounds) = bounds else {
        let cause = canvas.library().trouble(&asset).unwrap_or_default().to_owned();
        return canvas
            .editor_mut()
            .tell(Tone::Warning, format!("It cannot be in the sky. {cause}"));
    };
    let room = OwnSky::SCREEN_HEIGHT / 3.0;
    let scale = rounded_scale((room / bounds.size().max_side()).min(1.0));
    let from_middle = |at: Point| at - canvas.editor().camera.viewport().center();
    let center = at.map_or(Vec2::new(0.0, -0.7 * room), |at| from_middle(at) * sky_units(canvas));
    let position = (center - bounds.center().to_vec2() * scale).round().to_point();
    let prop = SkyProp { position, scale, ..SkyProp::new(asset) };
    change_sky(canvas, "Add to Sky", |sky| sky.props.push(prop));
}
