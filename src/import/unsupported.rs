//! Reports the elements, attributes and references that usvg passes over without a word.

use std::collections::HashMap;

use svgtypes::{FuncIRI, IRI, Length, LengthListParser, Paint, PathParser, Transform};
use usvg::roxmltree::Node;

use super::element::{Element, Role, is_svg};
use super::losses::Losses;

const OTHER_FILES: &str = "parts of other files are left out";

/// Reports an element that usvg does not know. `is_shown` says that it stands where it is drawn.
pub fn check_unknown(node: Node, is_shown: bool, losses: &mut Losses) {
    let has_words = |it: Node| it.is_text() && it.text().is_some_and(|it| !it.trim().is_empty());
    let is_in_switch = node.parent_element().is_some_and(|it| it.has_tag_name("switch"));
    match node.tag_name().name() {
        _ if !is_svg(node) => {}
        "animate" | "animateColor" | "animateMotion" | "animateTransform" | "set" => {
            losses.add("animation is left out");
        }
        "script" => losses.add("scripts are left out"),
        "font" => losses.add("fonts within the file are not used"),
        _ if !is_shown => {}
        "flowRoot" if node.descendants().any(has_words) => {
            losses.add("flowed text is left out; convert it to plain text or paths first");
        }
        "foreignObject" if !is_in_switch => losses.add("foreign objects are left out"),
        "flowRoot" | "foreignObject" | "title" | "desc" | "metadata" | "style" | "view"
        | "cursor" | "color-profile" => {}
        // Paint servers are reported where they are used.
        "hatch" | "mesh" | "meshgradient" | "meshGradient" | "solidcolor" | "solidColor" => {}
        name => losses.add_unsupported("the element", &format!("<{name}>")),
    }
}

/// Reports what is not drawn of an element that is.
pub fn check(element: &Element, ids: &HashMap<&str, Node>, losses: &mut Losses) {
    let is_gradient = element.tag().ends_with("Gradient");
    for (name, value) in element.attributes() {
        let is_drawn = match name {
            "fill" | "stroke" => {
                check_paint(value, ids, losses);
                true
            }
            "href" if matches!(element.tag(), "a" | "image") => true,
            "href" => {
                check_link(element.tag(), value, ids, losses);
                true
            }
            "vector-effect" if value == "non-scaling-stroke" => {
                losses.add("non-scaling strokes scale like any other");
                true
            }
            "d" if PathParser::from(value).any(|it| it.is_err()) && value != "none" => {
                losses.add("paths end at the first mistake in their data");
                true
            }
            _ if value.trim().is_empty() => true,
            "x" | "y" | "dx" | "dy" => LengthListParser::from(value).all(|it| it.is_ok()),
            "width" | "height" | "r" | "rx" | "ry" | "cx" | "cy" | "fx" | "fy" | "fr" | "x1"
            | "y1" | "x2" | "y2" | "offset" => {
                value == "auto" || value.trim().parse::<Length>().is_ok()
            }
            "gradientTransform" | "patternTransform" => value.parse::<Transform>().is_ok(),

            "color-interpolation" => !(is_gradient && value == "linearRGB"),
            "stroke-linejoin" => value != "miter-clip",
            "side" => !(element.tag() == "textPath" && value == "right"),
            "method" => !(element.tag() == "textPath" && value == "stretch"),
            _ => true,
        };
        if !is_drawn {
            losses.add_unsupported("the attribute", &format!("{name}=\"{value}\""));
        }
    }
}

fn check_paint(paint: &str, ids: &HashMap<&str, Node>, losses: &mut Losses) {
    let Ok(Paint::FuncIRI(id, fallback)) = Paint::from_str(paint) else { return };
    match ids.get(id).map(|it| it.tag_name().name()) {
        Some("linearGradient" | "radialGradient" | "pattern") => {}
        Some("mesh" | "meshgradient" | "meshGradient") => losses.add("mesh gradients are left out"),
        Some(other) => losses.add_unsupported("paint from", &format!("<{other}>")),
        None if fallback.is_some() => {}
        None => losses.add("paint that refers to nothing in the file is left out"),
    }
}

fn check_link(tag: &str, link: &str, ids: &HashMap<&str, Node>, losses: &mut Losses) {
    let Ok(IRI(id)) = IRI::from_str(link) else { return losses.add(OTHER_FILES) };
    match ids.get(id) {
        Some(target) if Role::of(*target) != Role::Unknown => {}
        _ if tag.ends_with("Gradient") => {}
        _ => losses.add(format!("a <{tag}> that refers to nothing that can be drawn is left out")),
    }
}

/// Whether a `filter` names an element that is not there. Browsers then draw no filter, but usvg
/// would drop the shape.
pub fn is_dangling(filter: &str, ids: &HashMap<&str, Node>) -> bool {
    FuncIRI::from_str(filter).is_ok_and(|FuncIRI(id)| !ids.contains_key(id))
}
