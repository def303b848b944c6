//! What becomes of each property: it is drawn, it changes no pixel, or it is reported.

use svgtypes::{
    FilterValueListParser, FontShorthand, FuncIRI, Length, LengthListParser, LengthUnit, Number,
    PaintOrder, TransformOrigin,
};

use super::{shapes, values};

pub enum Reading {
    /// The value, as usvg reads it.
    Drawn(String),
    /// The property is as if it were not set.
    Unset,
    Unsupported,
}

/// The values that a property takes. Keywords are listed with spaces between.
#[derive(Clone, Copy)]
enum Kind {
    Converted(fn(&str) -> Option<String>),
    /// One of the keywords, or what the function accepts.
    Checked(&'static str, fn(&str) -> bool),
    Keyword(&'static str),
    /// Not drawn, which makes no difference with these values.
    Undrawn(&'static str),
    Harmless,
}

/// The starts of the names of properties that are hints, are for editors or the pointer, or lay out
/// HTML. Editors write the lines of flowed text as spans too, so what lays those out is here.
const HARMLESS: &str = "-inkscape- inkscape- -moz- -ms- -webkit- -o- align- block-progression border \
    bottom box- buffered-rendering caret- color-interpolation-filters color-profile color-rendering \
    color-scheme contain cursor enable-background flex float flood- font-smooth forced-color- grid \
    image-rendering inline-size justify- left lighting-color line-height margin max- min- outline \
    overflow- padding pointer-events position print-color- right shape- solid- text-align \
    text-decoration-color text-decoration-style text-indent text-overflow text-rendering \
    text-size-adjust top touch-action transform-style transition user-select vertical-align \
    will-change word-break word-wrap z-index animation- background- perspective-origin";

const NOT_INHERITED: &str = "alignment-baseline baseline-shift clip-path display filter mask opacity \
    overflow stop-color stop-opacity text-decoration";

const BASELINES: &str = "auto baseline before-edge text-before-edge middle central after-edge \
    text-after-edge ideographic alphabetic hanging mathematical use-script no-change reset-size";

/// The kind of a property that may also be written as an attribute.
fn presentation(name: &str) -> Option<Kind> {
    use Kind::*;
    Some(match name {
        "fill" | "stroke" => Converted(values::paint),
        "color" | "stop-color" => Converted(values::color),
        "transform" => Converted(values::transform),
        "transform-origin" => Checked("", |it| it.parse::<TransformOrigin>().is_ok()),
        "opacity" | "fill-opacity" | "stroke-opacity" | "stop-opacity" => Checked("", |it| {
            let unit = it.parse::<Length>().map(|it| it.unit);
            matches!(unit, Ok(LengthUnit::None | LengthUnit::Percent))
        }),
        "fill-rule" | "clip-rule" => Keyword("nonzero evenodd"),
        "stroke-width" | "stroke-dashoffset" => Checked("", is_length),
        "stroke-miterlimit" => Checked("", is_number),
        "stroke-dasharray" => Checked("none", |it| LengthListParser::from(it).all(|it| it.is_ok())),
        "stroke-linecap" => Keyword("butt round square"),
        "stroke-linejoin" => Keyword("miter miter-clip round bevel"),
        "paint-order" => Checked("normal", |it| it.parse::<PaintOrder>().is_ok()),
        "clip-path" => Checked("none", |it| FuncIRI::from_str(it).is_ok() || shapes::is_shape(it)),
        "mask" | "marker-start" | "marker-mid" | "marker-end" => {
            Checked("none", |it| FuncIRI::from_str(it).is_ok())
        }
        "filter" => Checked("none", |it| FilterValueListParser::from(it).all(|it| it.is_ok())),
        "mask-type" => Keyword("luminance alpha"),
        "display" => Checked("none", |_| true),
        "visibility" => Keyword("visible hidden collapse"),
        "overflow" => Keyword("visible hidden scroll auto"),
        "color-interpolation" => Keyword("auto sRGB linearRGB"),
        "vector-effect" => Keyword("none non-scaling-stroke"),
        "font-family" | "font-variation-settings" => Checked("", |_| true),
        "font-size" => Checked(
            "xx-small x-small small medium large x-large xx-large smaller larger",
            is_length,
        ),
        "font-weight" => Checked("normal bold bolder lighter", is_number),
        "font-style" => Keyword("normal italic oblique"),
        "font-variant" => Keyword("normal small-caps"),
        "font-stretch" => Keyword(
            "normal narrower wider ultra-condensed extra-condensed condensed semi-condensed \
            semi-expanded expanded extra-expanded ultra-expanded",
        ),
        "font-optical-sizing" => Keyword("auto none"),
        "letter-spacing" | "word-spacing" => Checked("normal", is_length),
        "kerning" => Checked("auto", is_length),
        "baseline-shift" => Checked("baseline sub super", is_length),
        "alignment-baseline" | "dominant-baseline" => Keyword(BASELINES),
        "text-anchor" => Keyword("start middle end"),
        "text-decoration" => Checked("none", |it| {
            it.split(' ').any(|it| is_among(it, "none underline overline line-through"))
        }),
        "writing-mode" => {
            Keyword("lr lr-tb rl rl-tb horizontal-tb tb tb-rl vertical-rl vertical-lr")
        }
        "direction" => Undrawn("ltr"),
        "unicode-bidi" => Undrawn("normal embed isolate plaintext"),
        "font-size-adjust" => Undrawn("none"),
        "glyph-orientation-horizontal" | "glyph-orientation-vertical" => Undrawn("auto 0 0deg"),
        "clip" => Undrawn("auto"),
        _ => return None,
    })
}

fn kind(name: &str, tag: &str) -> Kind {
    use Kind::*;
    presentation(name).unwrap_or_else(|| match (name, tag) {
        ("mix-blend-mode", _) => Keyword(
            "normal multiply screen overlay darken lighten color-dodge color-burn hard-light \
            soft-light difference exclusion hue saturation color luminosity plus-lighter",
        ),
        ("isolation", _) => Keyword("auto isolate"),
        ("font-kerning", _) => Keyword("auto normal none"),
        ("white-space", _) => Checked("pre pre-wrap break-spaces", |_| true),
        ("transform-box", _) => Keyword("view-box fill-box stroke-box content-box border-box"),
        ("background-color", "svg") => Converted(values::color),
        ("background-image", "svg") => Undrawn("none"),
        ("d", "path") => Converted(values::path),
        ("x" | "y" | "width" | "height", "rect" | "image")
        | ("rx" | "ry", "rect" | "ellipse")
        | ("cx" | "cy", "circle" | "ellipse")
        | ("r", "circle") => Checked("auto", is_length),
        ("d" | "x" | "y" | "width" | "height" | "rx" | "ry" | "cx" | "cy" | "r", _) => Harmless,
        ("text-orientation", _) => Undrawn("mixed"),
        ("animation-name", _) => Undrawn("none"),
        _ if HARMLESS.split(' ').any(|start| name.starts_with(start)) => Harmless,
        _ => Undrawn("none normal auto 0 0px"),
    })
}

pub fn is_presentation_attribute(name: &str) -> bool {
    presentation(name).is_some()
}

/// Whether a property makes a difference only to text.
pub fn is_for_text(name: &str) -> bool {
    let words = "font text letter word kerning baseline writing direction unicode glyph line tab";
    name.split('-').any(|word| is_among(word, words))
}

/// Reads a property of an element with the name `tag`.
pub fn read(name: &str, value: &str, tag: &str) -> Reading {
    let keyword =
        |words: &str| words.split(' ').find(|it| it.eq_ignore_ascii_case(value)).map(str::to_owned);
    if value.eq_ignore_ascii_case("inherit") && is_among(name, NOT_INHERITED) {
        return Reading::Drawn("inherit".to_owned());
    } else if value.is_empty() || is_among(value, "inherit unset revert revert-layer") {
        return Reading::Unset;
    } else if value.eq_ignore_ascii_case("initial") {
        return initial(name).map_or(Reading::Unset, |it| Reading::Drawn(it.to_owned()));
    }
    let drawn = match kind(name, tag) {
        Kind::Converted(convert) => convert(value),
        Kind::Checked(words, accepts) => {
            keyword(words).or_else(|| accepts(value).then(|| value.to_owned()))
        }
        Kind::Keyword(words) => keyword(words),
        Kind::Undrawn(words) if !is_among(value, words) => None,
        Kind::Undrawn(_) | Kind::Harmless => return Reading::Unset,
    };
    drawn.map_or(Reading::Unsupported, Reading::Drawn)
}

/// The first value of a property that is inherited.
fn initial(name: &str) -> Option<&'static str> {
    Some(match name {
        "fill" | "color" => "black",
        "fill-opacity" | "stroke-opacity" | "stroke-width" => "1",
        "stroke-dashoffset" => "0",
        "stroke-miterlimit" => "4",
        "stroke" => "none",
        "font-size" => "medium",
        "font-family" => "serif",
        _ if is_among(name, NOT_INHERITED) => return None,
        _ => match presentation(name)? {
            Kind::Keyword(words) | Kind::Checked(words, _) => {
                words.split(' ').next().filter(|it| !it.is_empty())?
            }
            _ => return None,
        },
    })
}

/// The properties that a shorthand or a newer name stands for. `None` for any other property.
pub fn longhands<'a>(name: &str, value: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
    Some(match name {
        "marker" => ["marker-start", "marker-mid", "marker-end"].map(|it| (it, value)).into(),
        "background" if value.eq_ignore_ascii_case("none") => vec![("background-color", "unset")],
        "background" => vec![("background-color", value)],
        "text-decoration-line" => vec![("text-decoration", value)],
        "font-variant-caps" => vec![("font-variant", value)],
        "font" => {
            let font = FontShorthand::from_str(value).ok()?;
            vec![
                ("font-style", font.font_style.unwrap_or("normal")),
                ("font-variant", font.font_variant.unwrap_or("normal")),
                ("font-weight", font.font_weight.unwrap_or("normal")),
                ("font-stretch", font.font_stretch.unwrap_or("normal")),
                ("font-size", font.font_size),
                ("font-family", font.font_family),
            ]
        }
        _ => return None,
    })
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

fn is_length(value: &str) -> bool {
    value.parse::<Length>().is_ok()
}

fn is_number(value: &str) -> bool {
    value.parse::<Number>().is_ok()
}
