//! Reading SVG.

mod css;
mod layers;
mod limits;
mod reports;

use std::fs;
use std::path::Path;

use backlot::internals::export::svg;
use backlot::internals::file::Loaded;
use backlot::internals::geometry::Region;
use backlot::internals::import;
use backlot::internals::paint::{Color, FillRule, Paint};
use backlot::internals::prop::{Geometry, Prop, Shape, load_prop, save_prop};
use kurbo::{Cap, Circle, Join, Point, Rect, Size};

use crate::cli::backlot;
use crate::formats::fixture;

fn page(body: &str) -> String {
    let spaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
        xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape""#;
    format!(r#"<svg {spaces} width="100" height="100">{body}</svg>"#)
}

/// Whatever is read must also save.
fn read(text: &str) -> Loaded<Prop> {
    let loaded = import::parse(text, Path::new("art.svg")).unwrap();
    save_prop(&loaded.value, &tempfile::tempdir().unwrap().path().join("a.prop")).unwrap();
    loaded
}

fn shapes(body: &str) -> Vec<Shape> {
    let loaded = read(&page(body));
    assert_eq!(loaded.warnings, []);
    loaded.value.baked().paint_order().into_iter().map(|it| it.2.clone()).collect()
}

fn warnings(body: &str) -> String {
    read(&page(body)).warnings.iter().map(|it| format!("{it}\n")).collect()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packer, bytes).unwrap();
    packer.finish().unwrap()
}

fn area(shape: &Shape) -> f64 {
    let even_odd = shape.style.fill_rule == FillRule::EvenOdd;
    Region::filled(&shape.geometry.to_bez_path(1e-3), even_odd, 1e-3).area()
}

fn has_curves(shape: &Shape) -> bool {
    matches!(&shape.geometry, Geometry::Path(path) if path.has_curves())
}

#[test]
fn units_view_box_and_nested_transforms_reach_points_and_pens() {
    let prop = read(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="2in" height="1in" viewBox="10 0 96 48">
        <g transform="translate(10 4)"><g transform="scale(3)">
        <path d="M0 0L10 2" stroke="#123" stroke-width="0.5" stroke-dasharray="2 1" stroke-dashoffset="1"
            stroke-linecap="square" stroke-linejoin="bevel"/></g></g></svg>"##,
    )
    .value;
    assert_eq!((prop.info.size, prop.info.name.as_str()), (Some(Size::new(192.0, 96.0)), "art"));
    let [(_, _, line)] = prop.paint_order()[..] else { panic!("{prop:?}") };
    assert_eq!(line.geometry.bounds(), Some(Rect::new(0.0, 8.0, 60.0, 20.0)));
    let pen = &line.style.pen;
    assert_eq!((pen.width, &pen.dashes[..], pen.dash_offset), (3.0, &[12.0, 6.0][..], 6.0));
    assert_eq!((pen.cap, pen.join), (Cap::Square, Join::Bevel));
}

#[test]
fn classes_use_and_opacity_apply_and_circles_stay_circles() {
    let shapes = shapes(
        r##"<style>.a { fill: #f00; fill-opacity: 0.5 }</style><defs><circle id="c" class="a" r="5"/></defs>
        <use xlink:href="#c" x="20" y="30" opacity="0.5"/><ellipse rx="5" ry="4"/>"##,
    );
    assert_eq!(shapes[0].geometry, Geometry::Circle(Circle::new((20.0, 30.0), 5.0)));
    assert_eq!(shapes[0].style.fill.flat_color(), Color::rgba(0xFF000040));
    assert!(has_curves(&shapes[1]));
}

#[test]
fn both_fill_rules_hold() {
    let ring = |rule| format!(r#"<path fill-rule="{rule}" d="M0 0H10V10H0Z M2 2H8V8H2Z"/>"#);
    assert_eq!(area(&shapes(&ring("evenodd"))[0]), 64.0);
    assert_eq!(area(&shapes(&ring("nonzero"))[0]), 100.0);
}

#[test]
fn an_open_path_is_filled_but_its_outline_stays_open() {
    let [fill, line] = &shapes(r#"<path d="M0 0Q5 10 10 0" stroke="red"/>"#)[..] else { panic!() };
    assert!(fill.has_fill() && !fill.style.has_outline() && has_curves(fill));
    assert!(!line.geometry.is_closed() && line.style.has_outline());
    let under = shapes(r#"<rect width="5" height="5" stroke="red" paint-order="stroke"/>"#);
    assert_eq!(Vec::from_iter(under.iter().map(Shape::has_fill)), [false, true]);
}

#[test]
fn an_unevenly_stretched_outline_keeps_its_shape() {
    let line =
        &shapes(r#"<path d="M5 0V10" stroke="red" stroke-width="2" transform="scale(4 1)"/>"#)[0];
    assert_eq!(line.visible_bounds(), Some(Rect::new(16.0, 0.0, 24.0, 10.0)));
    let round = r#"<path d="M5 0V10" stroke="red" stroke-linecap="round" transform="scale(4 1)"/>"#;
    assert!(shapes(round)[0].has_fill());
}

#[test]
fn gradients_keep_their_place_and_their_repeats() {
    let color_at = |spread: &str, x: f64| {
        let shapes = shapes(&format!(
            r##"<linearGradient id="g" x2="0.25" spreadMethod="{spread}"><stop stop-color="#000"/>
            <stop offset="1" stop-color="#fff"/></linearGradient><rect x="20" width="80" height="9" fill="url(#g)"/>"##
        ));
        let Paint::Gradient(gradient) = &shapes[0].style.fill else { panic!() };
        gradient.color_at((gradient.transform.inverse() * Point::new(x, 3.0)).x).r
    };
    assert_eq!(["pad", "repeat", "reflect"].map(|it| color_at(it, 25.0)), [64; 3]);
    assert_eq!(["pad", "repeat", "reflect"].map(|it| color_at(it, 45.0)), [255, 64, 191]);
}

#[test]
fn a_clip_cuts_only_what_crosses_it() {
    let shapes = shapes(
        r##"<clipPath id="c"><circle cx="50" cy="50" r="20"/></clipPath><g clip-path="url(#c)">
        <rect x="50" width="50" height="100"/><ellipse cx="50" cy="50" rx="9" ry="5"/><rect width="34" height="34"/>
        <path d="M0 50H100" stroke="red" stroke-width="2"/></g>"##,
    );
    let [half, inside, line] = &shapes[..] else { panic!("{shapes:?}") };
    assert!((area(half) - 200.0 * std::f64::consts::PI).abs() < 1.0);
    assert!(has_curves(inside));
    assert!(
        (area(line) - 80.0).abs() < 0.2 && line.style.fill.flat_color() == Color::rgb(0xFF0000)
    );
}

#[test]
fn a_pattern_is_drawn_out_unless_it_has_too_many_repeats() {
    let checks = |side: f64| {
        let half = side / 2.0;
        format!(
            r##"<pattern id="p" width="{side}" height="{side}" patternUnits="userSpaceOnUse">
            <rect width="{half}" height="{half}"/></pattern><rect width="40" height="40" fill="url(#p)"/>"##
        )
    };
    let drawn = read(&page(&checks(10.0)));
    assert_eq!(drawn.value.visible_shapes().map(|it| area(it.1)).sum::<f64>(), 400.0);
    assert!(drawn.warnings[0].cause.contains("separate shapes"));
    assert!(warnings(&checks(0.01)).contains("too many repeats"));
}

#[test]
fn groups_become_layers_and_parts_in_paint_order() {
    let dot = r#"<circle r="1"/>"#;
    let prop = read(&page(&format!(
        r#"{dot}<g id="a" data-name="Sky">{dot}<g id="inner">{dot}</g></g>{dot}
        <g id="b" inkscape:groupmode="layer" inkscape:label="Rough &amp; ready" style="display:none">{dot}</g>"#
    )))
    .value;
    let layers = Vec::from_iter(prop.paint_order().iter().map(|(_, layer, shape)| {
        let part = prop.info.parts.lineage(shape.part.as_ref()).last();
        (part.map_or(&*layer.name, |it| &it.name), layer.hidden)
    }));
    assert_eq!(
        layers,
        [("main", false), ("Sky", false), ("Sky", false), ("main", false), ("Rough & ready", true)]
    );

    let framed =
        read(&page(&format!(r#"<g id="Frame"><g id="head">{dot}</g><g id="hat">{dot}</g></g>"#)))
            .value;
    assert_eq!(
        Vec::from_iter(framed.info.parts.iter().map(|it| it.name.as_str())),
        ["Frame", "head", "hat"]
    );
}

#[test]
fn text_becomes_outlines_even_without_its_font() {
    let loaded =
        read(&page(r#"<text x="10" y="50" font-size="40" font-family="No Such Face">Go</text>"#));
    assert!(loaded.value.visible_shapes().any(|(_, shape)| has_curves(shape)));
    assert!(loaded.value.visible_bounds().unwrap().width() > 30.0);
    assert!(loaded.warnings[0].cause.contains("No Such Face is not installed"));
}

#[test]
fn what_cannot_be_carried_is_named() {
    let square = r#"width="9" height="9""#;
    for (body, word) in [
        (
            format!(
                r##"<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><rect {square} filter="url(#f)"/>"##
            ),
            "filters",
        ),
        (
            format!(
                r##"<mask id="m"><rect {square} fill="#888"/></mask><rect {square} mask="url(#m)"/>"##
            ),
            "masks",
        ),
        (format!(r#"<image {square} href="data:image/png;base64,AAAA"/>"#), "bitmaps"),
        (format!(r#"<rect {square} style="mix-blend-mode:multiply"/>"#), "blend modes"),
        (format!(r#"<rect {square}><animate attributeName="x"/></rect>"#), "animation"),
        (format!(r#"<rect {square} transform="scale(1e12)"/>"#), "coordinate limit"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>".to_owned(), "flowed text"),
    ] {
        assert!(warnings(&body).contains(word), "{body}: {}", warnings(&body));
    }
}

#[test]
fn no_other_file_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    fs::write(&other, page(r#"<rect id="r" width="9" height="9"/>"#)).unwrap();
    let other = other.display();
    let loaded = read(&page(&format!(
        r#"<image width="9" height="9" href="{other}"/><use href="{other}#r"/>"#
    )));
    assert_eq!((loaded.value.shapes.len(), loaded.warnings.len()), (0, 3));
}

#[test]
fn bad_files_are_refused_by_cause() {
    let deep = page(&format!("{}{}", "<g>".repeat(50_000), "</g>".repeat(50_000)));
    for (text, message) in [
        ("<svg>\n<g></svg>", "art.svg:2:4: not valid SVG: expected 'g' tag, not 'svg'"),
        ("<html/>", "art.svg: not SVG: it begins with <html>"),
        (&deep, "art.svg: over the limit of 128 levels of nesting"),
    ] {
        assert_eq!(import::parse(text, Path::new("art.svg")).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_prop_comes_back_with_its_place_names_and_glow() {
    let mut gate = load_prop(&fixture("gate-2.0.prop")).unwrap().value;
    gate.info.name = r#"<b> & "c's" ]]>"#.to_owned();
    gate.info.layers[0].name = r#""/><script>"#.to_owned();
    let back = read(&svg::from_prop(&gate).value);
    assert_eq!(back.warnings, []);
    let facts = |prop: &Prop| {
        let shapes = prop.paint_order().into_iter().map(|(_, layer, shape)| {
            let bounds = shape.geometry.bounds().map(|it| it.scale_from_origin(100.0).round());
            (
                layer.name.clone(),
                layer.glow,
                layer.hidden,
                bounds,
                shape.style.pen.clone(),
                shape.has_fill(),
            )
        });
        (prop.info.name.clone(), prop.info.origin, Vec::from_iter(shapes))
    };
    assert_eq!(facts(&back.value), facts(&gate));
}

#[test]
fn the_command_line_converts_and_renders_svg_in_any_encoding() {
    let top = tempfile::tempdir().unwrap();
    let text = page(r#"<title>Café</title><circle cx="50" cy="50" r="9"/>"#);
    let declared = format!(r#"<?xml version="1.0" encoding="ISO-8859-1"?>{text}"#);
    let latin = Vec::from_iter(declared.chars().map(|it| it as u8));
    let wide = Vec::from_iter(format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, output) in [(latin, "a.prop"), (wide, "a.lfa")] {
        fs::write(top.path().join("a.SVG"), bytes).unwrap();
        assert_eq!(backlot(top.path(), &["convert", "a.SVG", output]).code, 0);
        assert_eq!(load_prop(&top.path().join(output)).unwrap().value.info.name, "Café");
    }
    let render = ["render", "a.SVG", "-o", "a.png", "--size", "100x100", "--renderer", "vello-cpu"];
    assert_eq!(backlot(top.path(), &render).code, 0);
    let picture = crate::export_png::decode(&top.path().join("a.png"));
    assert_eq!([picture.pixel(57, 50)[3], picture.pixel(60, 50)[3]], [255, 0]);
    assert_eq!(backlot(top.path(), &["convert", "a.SVG", "a.scene"]).code, 1);
}

#[test]
fn a_boundless_arc_is_refused_before_it_is_cut_into_curves() {
    for element in [
        r#"<path d="M0 0a5 4 0 1 1 1e55 2"/>"#,
        r#"<path d="M1e55 0A5 4 0 1 1 9 2"/>"#,
        r#"<path d="M0 0a.0001 1e9 0 1 1 1e9 2"/>"#,
        r#"<circle r="1e38"/>"#,
    ] {
        let refusal = import::parse(&page(element), Path::new("art.svg")).unwrap_err().to_string();
        assert!(refusal.contains("an arc on line 2 is far past"), "{refusal}");
    }
    assert_eq!(shapes(r#"<path d="M0 0a1e8 1e8 0 0 1 9 2a0 4 0 0 0 5 5"/>"#).len(), 1);
}

#[test]
fn the_command_line_takes_compressed_svg_and_lists_the_extensions_that_it_takes() {
    let top = tempfile::tempdir().unwrap();
    let packed = gzip(page(r#"<circle cx="50" cy="50" r="9"/>"#).as_bytes());
    for name in ["a.svgz", "a.svg", "a.txt"] {
        fs::write(top.path().join(name), &packed).unwrap();
    }
    for name in ["a.svgz", "a.svg"] {
        assert_eq!(backlot(top.path(), &["convert", name, "a.prop"]).code, 0);
        assert_eq!(load_prop(&top.path().join("a.prop")).unwrap().value.shapes.len(), 1);
    }
    let render = |file| ["render", file, "-o", "a.png", "--renderer", "vello-cpu"];
    assert_eq!(backlot(top.path(), &render("a.svgz")).code, 0);

    fs::write(top.path().join("cut.svgz"), &packed[..packed.len() / 2]).unwrap();
    for (arguments, words) in [
        (&["convert", "a.txt", "a.prop"][..], ".prop, .lfa, .scene, .world, .land, .svg, .svgz\n"),
        (&["convert", "a.svgz", "b.txt"], "one of .prop, .lfa, .svg\n"),
        (&render("a.txt"), ".prop, .lfa, .scene, .svg, .svgz\n"),
        (&["convert", "cut.svgz", "a.prop"], "cut.svgz: its compressed data is damaged"),
    ] {
        let run = backlot(top.path(), arguments);
        assert!(run.code == 1 && run.stderr.contains(words), "{}", run.stderr);
    }
}
