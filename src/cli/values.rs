//! Option values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kurbo::{Point, Size};

use crate::app::Folders;
use crate::document::{Named, limits};
use crate::render::{RenderError, Renderer, RendererChoice, Trials};

#[derive(clap::Args)]
pub(super) struct RendererOption {
    /// Which Vello renderer draws [default: auto]
    #[arg(long = "renderer", value_name = "NAME", value_parser = renderer())]
    pub choice: Option<RendererChoice>,
}

impl RendererOption {
    /// Starts the chosen renderer, without a window.
    pub fn start(&self) -> Result<Renderer, RenderError> {
        let trials = Trials::load(&Folders::of_user().cache);
        Renderer::after_trials(&trials, self.choice.unwrap_or_default(), None)
    }
}

fn renderer() -> impl TypedValueParser<Value = RendererChoice> {
    let names = PossibleValuesParser::new(RendererChoice::ALL.iter().map(|choice| choice.id()));
    names.map(|name| RendererChoice::from_id(&name).unwrap_or_default())
}

fn side(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|side| (1..=limits::PICTURE_SIDE).contains(side))
}

pub(super) fn size(text: &str) -> Result<Size, String> {
    let most = limits::PICTURE_SIDE;
    let size =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) =
        size.ok_or(format!("expected WxH, each from 1 to {most}, such as 1920x1080"))?;
    Ok(Size::new(width.into(), height.into()))
}

/// A width and a height, of which one may be left out.
pub(super) fn sides(text: &str) -> Result<[Option<u32>; 2], String> {
    let sides = match text.trim().split_once(['x', 'X']) {
        Some((width, "")) => side(width).map(|width| [Some(width), None]),
        Some(("", height)) => side(height).map(|height| [None, Some(height)]),
        Some((width, height)) => side(width).zip(side(height)).map(|(a, b)| [Some(a), Some(b)]),
        None => None,
    };
    sides.ok_or(format!(
        "expected WxH, Wx or xH, each from 1 to {}, such as 64x64",
        limits::PICTURE_SIDE
    ))
}

pub(super) fn point(text: &str) -> Result<Point, String> {
    let coordinate = |text: &str| text.trim().parse::<f64>().ok();
    (text.split_once(','))
        .and_then(|(x, y)| Some(Point::new(coordinate(x)?, coordinate(y)?)))
        .filter(|point| limits::holds_point(*point))
        .ok_or(format!(
            "expected X,Y, each within ±{:e}, such as -120,48.5",
            limits::COORDINATE.end()
        ))
}

pub(super) fn zoom(text: &str) -> Result<f64, String> {
    (text.trim().parse().ok()).filter(|zoom| limits::ZOOM.contains(zoom)).ok_or(format!(
        "expected a number from {} to {}",
        limits::ZOOM.start(),
        limits::ZOOM.end()
    ))
}
