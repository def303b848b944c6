//! CSS as Figma, draw.io and browsers write it.

use std::f64::consts::PI;

use backlot::internals::paint::{Color, Paint};
use kurbo::Rect;

use super::{area, page, read, shapes};

const SQUARE: &str = r#"width="10" height="10""#;

/// As `0xRRGGBBAA`.
fn fills(body: &str) -> Vec<u32> {
    let colors = shapes(body).into_iter().map(|it| it.style.fill.flat_color());
    colors.map(|Color { r, g, b, a }| u32::from_be_bytes([r, g, b, a])).collect()
}

#[test]
fn figmas_wide_colours_give_way_to_their_fallbacks() {
    let [square, line] = &shapes(
        r##"<rect width="9" height="9" fill="#FF6A00" style="fill:#FF6A00;fill:color(display-p3 1 0.4157 0);fill-opacity:1;"/>
        <path d="M80 10v80" stroke="#0A84FF" style="stroke:#0A84FF;stroke:color(display-p3 0.04 0.52 1);"/>"##,
    )[..] else {
        panic!()
    };
    assert_eq!(square.style.fill.flat_color(), Color::rgb(0xFF6A00));
    assert_eq!(line.style.outline.flat_color(), Color::rgb(0x0A84FF));
}

#[test]
fn modern_colours_are_read_in_attributes_styles_and_stops() {
    for (color, expected) in [
        ("rgb(20 160 90 / 50%)", 0x14A05A80),
        ("oklch(0.7 0.15 150)", 0x4CB86AFF),
        ("hsl(120deg 100% 25%)", 0x008000FF),
        ("hwb(0 0% 0%)", 0xFF0000FF),
        ("color(srgb 0 0 1)", 0x0000FFFF),
        ("color-mix(in srgb, red 20%, blue)", 0x3300CCFF),
        ("light-dark(rgb(1, 2, 3), var(--dark, #121212))", 0x010203FF),
        ("RebeccaPurple", 0x663399FF),
        ("#123456 icc-color(press, 0.1, 0.2, 0.3, 0)", 0x123456FF),
    ] {
        let body = format!(
            r#"<rect {SQUARE} fill="{color}"/><rect {SQUARE} style="FILL: /* a; b */ {color}"/>
            <rect {SQUARE} color="{color}" fill="currentcolor"/><rect {SQUARE} fill="url(#none) {color}"/>"#
        );
        assert_eq!(fills(&body), [expected; 4], "{color}");
        let shapes = shapes(&format!(
            r#"<linearGradient id="g"><stop stop-color="{color}"/><stop offset="1"/></linearGradient>
            <rect {SQUARE} fill="url(#g)"/>"#
        ));
        let Paint::Gradient(gradient) = &shapes[0].style.fill else { panic!() };
        assert_eq!(gradient.stops[0].color, Color::rgba(expected), "{color}");
    }
}

#[test]
fn a_colour_that_is_not_understood_leaves_the_one_before_it() {
    let loaded = read(&page(&format!(r#"<rect {SQUARE} fill="red" style="fill: plaid(3)"/>"#)));
    assert_eq!(loaded.value.paint_order()[0].2.style.fill.flat_color(), Color::rgb(0xFF0000));
    assert!(loaded.warnings[0].cause.contains("`fill: plaid(3)`"));
}

#[test]
fn variables_inherit_fall_back_and_reach_into_clones() {
    let body = format!(
        r##"<style>svg {{ --hull: #22aa88; --alias: var(--hull); --loop: var(--loop) }} .a {{ fill: var(--hull) }}</style>
        <symbol id="s"><rect class="a" {SQUARE}/></symbol>
        <rect class="a" {SQUARE}/>
        <g style="--hull: red"><rect class="a" {SQUARE}/><rect fill="var(--alias)" {SQUARE}/></g>
        <rect style="--g: 2; fill: var(--loop, rgb(1 var(--g) 3))" {SQUARE}/>
        <use href="#s" style="--hull: blue"/><use href="#s"/>"##
    );
    let hull = 0x22AA88FF;
    assert_eq!(fills(&body), [hull, 0xFF0000FF, hull, 0x010203FF, 0x0000FFFF, hull]);
}

#[test]
fn selectors_pick_what_a_browser_picks() {
    for (selector, expected) in [
        (":root", "abcd"),
        ("svg > rect", "d"),
        ("g rect", "ac"),
        ("#a + *", "b"),
        ("#a ~ rect", "c"),
        (".x.y", "a"),
        (r".w\/2", "d"),
        ("rect:not(.x, #d)", "c"),
        (":is(circle, #c)", "bc"),
        ("g > :nth-child(odd)", "ac"),
        ("g > :last-child", "c"),
        ("rect:nth-of-type(2)", "c"),
        ("[data-kind^=wo]", "b"),
        ("rect:hover, circle", "b"),
    ] {
        let fills = fills(&format!(
            r#"<style>{selector} {{ fill: red }}</style>
            <g><rect id="a" class="x y" {SQUARE}/><circle class="x" data-kind="wood" r="2"/><rect id="c" {SQUARE}/></g>
            <rect id="d" class="w/2" {SQUARE}/>"#
        ));
        let picked = "abcd".chars().zip(fills).filter(|it| it.1 == 0xFF0000FF).map(|it| it.0);
        assert_eq!(String::from_iter(picked), expected, "{selector}");
    }
}

#[test]
fn the_cascade_ranks_importance_specificity_order_and_conditions() {
    for sheet in [
        "#a { fill: red } .b { fill: blue }",
        ".b { fill: blue } .b { fill: red }",
        "rect { fill: red !important } #a { fill: blue }",
        ".b { fill: blue !important } .b { fill: red !important }",
        "rect { fill: red } :where(#a) { fill: blue }",
        ".b { fill: red } @media (prefers-color-scheme: dark) { .b { fill: blue } }",
        "@media screen { .b { fill: red } } @media print { .b { fill: blue } }",
        "@supports (color: light-dark(#000, #fff)) { .b { fill: red } }",
        "svg { fill: red } .b { fill: unset }",
    ] {
        let body = format!(r#"<style>{sheet}</style><rect id="a" class="b" fill="tan" {SQUARE}/>"#);
        assert_eq!(fills(&body), [0xFF0000FF], "{sheet}");
    }
}

#[test]
fn transforms_and_geometry_in_css_place_a_shape() {
    for (style, [x0, y0, x1, y1]) in [
        ("transform: translate(70px, 70px)", [80, 70, 100, 80]),
        ("transform: translateY(1in) scaleX(200%)", [20, 96, 60, 106]),
        ("transform: rotate(0.25turn)", [-10, 10, 0, 30]),
        (
            "transform: rotate(90deg); transform-box: fill-box; transform-origin: center",
            [15, -5, 25, 15],
        ),
        ("x: 1px; height: 5px", [1, 0, 21, 5]),
    ] {
        let shapes = shapes(&format!(r#"<rect x="10" width="20" height="10" style="{style}"/>"#));
        let expected = Rect::new(x0.into(), y0.into(), x1.into(), y1.into());
        assert_eq!(shapes[0].geometry.bounds().unwrap().round(), expected, "{style}");
    }
}

#[test]
fn shapes_in_css_clip() {
    for (clip, expected) in [
        ("circle(40%)", PI * 32.0 * 32.0),
        ("circle()", PI * 40.0 * 40.0),
        ("circle(20px at left top)", PI * 100.0),
        ("ellipse(10px 25%)", PI * 200.0),
        ("inset(10px 25%)", 2400.0),
        ("polygon(0 0, 100% 0, 50% 100%)", 3200.0),
    ] {
        let body =
            format!(r#"<rect x="10" y="10" width="80" height="80" style="clip-path:{clip}"/>"#);
        let area = area(&shapes(&body)[0]);
        assert!((area / expected - 1.0).abs() < 0.01, "{clip}: {area}");
    }
}
