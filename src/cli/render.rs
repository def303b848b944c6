//! `backlot render`: a prop or a stage as a PNG.

use std::path::PathBuf;
use std::process::ExitCode;

use kurbo::{Point, Rect, Size};

use super::values::{self, RendererOption};
use super::{Outcome, tell, warn};
use crate::formats::{Format, load_prop, load_stage, write_atomically};
use crate::model::Framing;
use crate::render::{encode_png, snapshot};
use crate::scene::{Library, PropArt, Scene, View, paint_sky};

const STAGE_SIZE: Size = Size::new(1920.0, 1080.0);
const PROP_SIZE: Size = Size::new(512.0, 512.0);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .prop, .lfa or .scene file
    file: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// In pixels [default: 1920x1080 for a stage, 512x512 for a prop]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// The point in the middle of the picture; y points down [default: a stage's saved camera, a
    /// prop's middle]
    #[arg(long, value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true)]
    center: Option<Point>,
    /// Pixels per unit [default: a stage's saved camera, a prop fitted]
    #[arg(long, value_name = "Z", value_parser = values::zoom, allow_hyphen_values = true)]
    zoom: Option<f64>,
    #[command(flatten)]
    renderer: RendererOption,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let file = &arguments.file;
    let (scene, size, framing, sky) = if Format::of(file)? == Format::Scene {
        let stage = load_stage(file)?;
        warn(&stage.warnings);
        let mut library = Library::new(file);
        let scene = Scene::new(&mut library, &stage.value);
        for (reference, cause) in library.missing() {
            tell(
                "warning",
                format_args!("{}: artwork not found: {reference} ({cause})", file.display()),
            );
        }
        (
            scene,
            arguments.size.unwrap_or(STAGE_SIZE),
            stage.value.camera,
            Some(stage.value.info.sky),
        )
    } else {
        let prop = load_prop(file)?;
        warn(&prop.warnings);
        let (scene, size) =
            (Scene::new(&mut PropArt, &prop.value), arguments.size.unwrap_or(PROP_SIZE));
        let bounds = prop
            .value
            .visible_bounds()
            .unwrap_or(Rect::from_points(prop.value.info.origin, prop.value.info.origin));
        let share = if scene.glows() { 0.75 } else { 0.9 };
        (scene, size, Framing::fitting(bounds, size * share), None)
    };
    let framing = Framing {
        center: arguments.center.unwrap_or(framing.center),
        zoom: arguments.zoom.unwrap_or(framing.zoom),
    };
    let view = View { framing, viewport: size.to_rect(), pixel_ratio: 1.0 };

    let mut renderer = arguments.renderer.start()?;
    let image = snapshot(&mut renderer, &scene, view, |painter| {
        sky.into_iter().for_each(|sky| paint_sky(painter, sky, &view))
    })?;
    renderer.take_notices().into_iter().for_each(|notice| tell("warning", notice));
    write_atomically(&arguments.output, |file| file.write_all(&encode_png(&image)))?;
    Ok(ExitCode::SUCCESS)
}
