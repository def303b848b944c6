//! What is not drawn is reported, and what changes no pixel is not.

use super::{page, read, shapes, warnings};

#[test]
fn whatever_is_not_drawn_is_reported() {
    for (body, words) in [
        (r#"<hatch id="h"><hatchpath/></hatch><circle r="9" fill="url(#h)"/>"#, "`<hatch>`"),
        (r#"<meshgradient id="h"/><circle r="9" fill="url(#h)"/>"#, "mesh gradients"),
        (r#"<circle r="9" fill="url(#gone)"/>"#, "refers to nothing"),
        (r#"<circle r="9" fill="url(other.svg#g)"/>"#, "other.svg"),
        (r##"<use href="#gone"/>"##, "refers to nothing"),
        ("<star/>", "`<star>`"),
        (r#"<text y="9" direction="rtl">EXIT</text>"#, "`direction: rtl`"),
        (r#"<text y="9" unicode-bidi="bidi-override">EXIT</text>"#, "bidi-override"),
        (r#"<g style="text-transform:uppercase"><text y="9">a</text></g>"#, "text-transform"),
        (r#"<circle r="9" style="sparkle: 3"/>"#, "`sparkle: 3`"),
        (r#"<circle r="9" style="rotate: 30deg"/>"#, "`rotate: 30deg`"),
        (r#"<circle r="9" style="transform: rotateX(9deg)"/>"#, "rotateX"),
        (r#"<circle r="9" style="fill: var(--gone)"/>"#, "--gone"),
        (r#"<circle r="9" stroke-linejoin="arcs"/>"#, "arcs"),
        (r#"<circle r="9" style="fill red"/>"#, "`fill red`"),
        (r#"<circle r="calc(4px + 5px)"/>"#, "calc"),
        (r#"<g style="clip-path: circle(40%)"><circle r="9"/></g>"#, "clip-path"),
        (r#"<path d="M0 0H9V9 oops"/>"#, "first mistake"),
        ("<style>g:has(circle) { fill: red }</style>", "`g:has(circle)`"),
        ("<style>@import url(a.css);</style>", "@import"),
        ("<style>@media (min-width: 9px) { g { fill: red } }</style>", "min-width"),
        (r#"<style>circle { animation: spin 1s }</style><circle r="9"/>"#, "animation"),
        (r#"<style>path { vector-effect: non-scaling-stroke }</style><path/>"#, "non-scaling"),
        (r##"<defs><circle id="c" r="9" fill="plaid"/></defs><use href="#c"/>"##, "plaid"),
    ] {
        assert!(warnings(body).contains(words), "{body}: {}", warnings(body));
    }
}

#[test]
fn reports_are_few_and_short() {
    let long = "x".repeat(500);
    let body = String::from_iter((0..500).map(|n| format!(r#"<circle r="9" fill="a{n}{long}"/>"#)));
    let warnings = read(&page(&body)).warnings;
    assert!(warnings.len() < 25 && warnings.iter().all(|it| it.cause.len() < 150));
}

#[test]
fn what_editors_leave_in_a_file_raises_no_alarm() {
    let inkscape = r##"<metadata><rdf:RDF xmlns:rdf="urn:rdf"><rdf:Work/></rdf:RDF></metadata>
        <defs><inkscape:perspective/><hatch id="unused"/><circle r="2" fill="plaid"/></defs>
        <flowRoot><flowRegion><rect width="9" height="9"/></flowRegion><flowPara/></flowRoot>
        <path d="M0 0H9V9Z" inkscape:connector-curvature="0" style="color:#000;font-style:normal;
        font-variant-ligatures:none;font-feature-settings:normal;font-size:medium;line-height:125%;
        -inkscape-font-specification:'Sans, Bold';text-indent:0;text-align:center;text-decoration-line:none;
        text-decoration-style:solid;text-transform:uppercase;direction:rtl;block-progression:tb;
        text-orientation:mixed;white-space:normal;shape-padding:0;clip-rule:nonzero;display:inline;
        overflow:visible;isolation:auto;mix-blend-mode:normal;color-interpolation:sRGB;
        color-interpolation-filters:linearRGB;solid-color:#000;solid-opacity:1;vector-effect:none;marker:none;
        stroke-dasharray:none;paint-order:markers fill stroke;color-rendering:auto;image-rendering:auto;
        shape-rendering:auto;enable-background:accumulate;stop-color:#000;-inkscape-stroke:none;;"/>"##;
    let illustrator = r#"<style type="text/css">.st0{fill:#C00;enable-background:new    ;}
        .unused{sparkle:3}</style><g style="enable-background:new 0 0 9 9;"><circle class="st0" r="9"/></g>"#;
    let draw_io = r#"<g style="background: transparent; color-scheme: light dark;" data-cell-id="0">
        <circle r="9" pointer-events="all" style="cursor: pointer; fill: light-dark(#fff, #000)"/></g>"#;
    for body in [inkscape, illustrator, draw_io] {
        assert_eq!(shapes(body).len(), 1);
    }
}

#[test]
fn a_filter_that_is_not_there_hides_nothing() {
    assert_eq!(shapes(r#"<circle r="9" filter="url(#gone)"/>"#).len(), 1);
}
