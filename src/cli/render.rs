//! `backlot render`: a prop or a stage as a PNG, or an animation as a moving picture.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use kurbo::{Point, Rect, Size};

use super::convert::load_art;
use super::film::{FilmOptions, Shot};
use super::output::{Outcome, tell, tell_each, warn};
use super::values::{self, RendererOption};
use crate::document::{Framing, limits};
use crate::exporters::{PngOptions, write_png};
use crate::file::{Error, Format, write_atomically};
use crate::graph::{Graph, Library, PropArt, View, paint_sky};
use crate::import;
use crate::paint::Image;
use crate::prop::Prop;
use crate::render::{Renderer, encode_png, snapshot};
use crate::stage::STAGE_PIXELS;
use crate::stage::load_flat_stage;

const PROP_SIZE: Size = Size::new(512.0, 512.0);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .prop, .lfa, .svg, .svgz or .scene file
    file: PathBuf,
    /// The PNG file to write, or a GIF for an animation
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// In pixels [default: 1920x1080 for a stage, 512x512 for a prop]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// The point in the middle of the picture; y points down [default: a stage's game view, a
    /// prop's middle]
    #[arg(long, value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true)]
    center: Option<Point>,
    /// Pixels per unit [default: a stage's game view, a prop fitted]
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
    #[arg(long, conflicts_with_all = ["size", "center", "zoom", "animation", "time", "strip", "fps"])]
    parts: bool,
    #[command(flatten)]
    film: FilmOptions,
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
    let is_cropped =
        arguments.scale.is_some() || arguments.padding.is_some() || png != PngOptions::default();
    let Arguments { file, output, film, .. } = arguments;
    if film.is_wanted(output) && !is_stage(file)? {
        let prop = import::load_art(file)?;
        warn(&prop.warnings);
        let framed = |ink| prop_view(arguments, &prop.value, ink);
        let shot = if is_cropped {
            Shot::Cropped(arguments.scale.unwrap_or(1.0), png)
        } else if arguments.size.is_some() || arguments.center.is_some() || arguments.zoom.is_some()
        {
            Shot::Framed(&framed)
        } else {
            Shot::Usual(&framed)
        };
        film.write(&mut renderer, &prop.value, shot, output)
            .map_err(|why| Error::new(file, why.to_string()))?;
    } else if film.is_wanted(output) && (is_cropped || !film.is_one_moment(output)) {
        let cause = "a stage takes only --time, with --size, --center and --zoom, and gives a PNG";
        return Err(Error::new(file, cause).into());
    } else if is_cropped {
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
    let (mut graph, view, sky) = if is_stage(file)? {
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
        let size = arguments.size.unwrap_or(STAGE_PIXELS);
        let sky = sky.after(arguments.film.time.unwrap_or(0.0));
        (graph, view_of(arguments, stage.value.game_framing(), size), Some(sky))
    } else {
        let prop = import::load_art(file)?;
        warn(&prop.warnings);
        (
            Graph::new(&mut PropArt::default(), &prop.value),
            prop_view(arguments, &prop.value, None),
            None,
        )
    };
    graph.pose(arguments.film.time, &view);
    Ok(snapshot(renderer, &graph, view, |painter| {
        if let Some(sky) = &sky {
            paint_sky(painter, sky, &view);
        }
    })?)
}

/// A view that fits the prop at rest, and is widened only if that would cut `posed_ink`.
fn prop_view(arguments: &Arguments, prop: &Prop, posed_ink: Option<Rect>) -> View {
    let size = arguments.size.unwrap_or(PROP_SIZE);
    let bounds =
        prop.visible_bounds().unwrap_or(Rect::from_points(prop.info.origin, prop.info.origin));
    let glows = prop.visible_shapes().any(|(layer, it)| layer.glow > 0.0 && it.style.has_outline());
    let room = size * if glows { 0.75 } else { 0.9 };
    let usual = match prop.info.size.filter(|_| import::is_svg(&arguments.file)) {
        Some(page) => Framing::fitting(page.to_rect(), size),
        None => Framing::fitting(bounds, room),
    };
    let seen = Rect::from_center_size(usual.center, size / usual.zoom);
    let cut = posed_ink.filter(|ink| !seen.contains_rect(*ink));
    view_of(arguments, cut.map_or(usual, |ink| Framing::fitting(bounds.union(ink), room)), size)
}

/// `usual` gives what the arguments leave out.
fn view_of(arguments: &Arguments, usual: Framing, size: Size) -> View {
    let framing = Framing {
        center: arguments.center.unwrap_or(usual.center),
        zoom: arguments.zoom.unwrap_or(usual.zoom),
    };
    View { framing, viewport: size.to_rect(), pixel_ratio: 1.0 }
}
