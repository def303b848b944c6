//! `backlot render`: a prop or a stage as a PNG.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use kurbo::{Point, Rect, Size};

use super::convert::load_art;
use super::output::{Outcome, tell, tell_each, warn};
use super::values::{self, RendererOption};
use crate::document::{Framing, limits};
use crate::exporters::{PngOptions, write_png};
use crate::file::{Error, Format, write_atomically};
use crate::graph::{Graph, Library, PropArt, View, paint_sky};
use crate::import;
use crate::paint::Image;
use crate::render::{Renderer, encode_png, snapshot};
use crate::stage::STAGE_PIXELS;
use crate::stage::load_flat_stage;

const PROP_SIZE: Size = Size::new(512.0, 512.0);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .prop, .lfa, .svg, .svgz or .scene file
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
    /// Pixels per unit for a prop, cropped to its ink; for a stage, a multiple of the usual size
    #[arg(long, value_name = "S", value_parser = values::zoom, conflicts_with_all = ["size", "center", "zoom"])]
    scale: Option<f64>,
    /// Crops to the ink, and scales that to fill a picture of this size; 64x or x64 leaves one side to
    /// the art
    #[arg(long, value_name = "WxH", value_parser = values::sides, conflicts_with_all = ["size", "center", "zoom", "scale"])]
    pixels: Option<[Option<u32>; 2]>,
    /// Crops a prop to its ink, with this many clear pixels on each side, which count towards --pixels
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "center", "zoom"],
        value_parser = clap::value_parser!(u32).range(..=i64::from(limits::PICTURE_SIDE)))]
    padding: Option<u32>,
    /// Crops a prop to its ink, and also writes each part alone at the same scale, as OUT_PART.png,
    /// with their pivots in OUT.parts.json
    #[arg(long, conflicts_with_all = ["size", "center", "zoom"])]
    parts: bool,
    #[command(flatten)]
    renderer: RendererOption,
}

type Drawn = Result<Image, Box<dyn std::error::Error>>;

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let mut renderer = arguments.renderer.start()?;
    let [width, height] = arguments.pixels.unwrap_or_default();
    let png = PngOptions {
        width,
        height,
        padding: arguments.padding.unwrap_or(0),
        parts: arguments.parts,
    };
    if arguments.scale.is_some() || arguments.padding.is_some() || png != PngOptions::default() {
        let (art, scale) = (load_art(&arguments.file)?, arguments.scale.unwrap_or(1.0));
        warn(&write_png(&mut renderer, &art, &arguments.output, scale, png)?);
    } else {
        let image = framed(&mut renderer, arguments)?;
        write_atomically(&arguments.output, |file| file.write_all(&encode_png(&image)))?;
    }
    tell_each("warning", &renderer.take_notices());
    Ok(ExitCode::SUCCESS)
}

fn is_stage(file: &Path) -> Result<bool, Error> {
    Ok(import::format_of(file, &[Format::Prop, Format::Lfa, Format::Scene])? == Format::Scene)
}

fn framed(renderer: &mut Renderer, arguments: &Arguments) -> Drawn {
    let file = &arguments.file;
    let (graph, size, framing, sky) = if is_stage(file)? {
        let stage = load_flat_stage(file)?;
        warn(&stage.warnings);
        let mut library = Library::new(file);
        let graph = Graph::new(&mut library, &stage.value);
        let sky = library.backdrop(&stage.value.info);
        for (reference, cause) in library.missing() {
            tell(
                "warning",
                format_args!("{}: artwork not found: {reference} ({cause})", file.display()),
            );
        }
        (graph, arguments.size.unwrap_or(STAGE_PIXELS), stage.value.game_framing(), Some(sky))
    } else {
        let prop = import::load_art(file)?;
        warn(&prop.warnings);
        let (graph, size) =
            (Graph::new(&mut PropArt::default(), &prop.value), arguments.size.unwrap_or(PROP_SIZE));
        let bounds = prop
            .value
            .visible_bounds()
            .unwrap_or(Rect::from_points(prop.value.info.origin, prop.value.info.origin));
        let share = if graph.glows() { 0.75 } else { 0.9 };
        let framing = match prop.value.info.size.filter(|_| import::is_svg(file)) {
            Some(page) => Framing::fitting(page.to_rect(), size),
            None => Framing::fitting(bounds, size * share),
        };
        (graph, size, framing, None)
    };
    let framing = Framing {
        center: arguments.center.unwrap_or(framing.center),
        zoom: arguments.zoom.unwrap_or(framing.zoom),
    };
    let view = View { framing, viewport: size.to_rect(), pixel_ratio: 1.0 };

    Ok(snapshot(renderer, &graph, view, |painter| {
        if let Some(sky) = &sky {
            paint_sky(painter, sky, &view);
        }
    })?)
}
