//! Small files that expand without measure are refused, and large drawings are not.

use std::io::Write;
use std::path::Path;

use backlot::internals::import;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::page;

fn refusal(text: &str) -> String {
    import::parse(text, Path::new("art.svg")).map(|_| ()).unwrap_err().to_string()
}

fn count(body: &str) -> usize {
    import::parse(&page(body), Path::new("art.svg")).unwrap().value.shapes.len()
}

fn zigzag(corners: usize) -> String {
    String::from_iter((0..corners).map(|n| format!("{} {} ", n % 97, n % 89)))
}

/// Definitions in which `#g{levels}` holds ten to the power of `levels` clones of `seed`.
fn clones(seed: &str, levels: usize) -> String {
    let level =
        |n| format!(r#"<g id="g{}">{}</g>"#, n + 1, format!(r##"<use href="#g{n}"/>"##).repeat(10));
    format!(r#"<defs><g id="g0">{seed}</g>{}</defs>"#, String::from_iter((0..levels).map(level)))
}

/// Eight levels of a definition, each of which uses the one below 40 times or more.
fn nested(tag: &str, attributes: &str, property: &str) -> String {
    let users =
        |n| format!(r#"<polygon points="0 0 9 0 9 9" {property}="url(#d{n})"/>"#).repeat(40);
    let level = |n| format!(r#"<{tag} id="d{}" {attributes}>{}</{tag}>"#, n + 1, users(n));
    String::from_iter((0..8).map(level)) + &users(8)
}

#[test]
fn whatever_multiplies_is_measured_before_it_is_expanded() {
    let long = format!(r#"<path d="M{}"/>"#, zigzag(2_000));
    let words = format!("<text>{}</text>", "lorem ipsum ".repeat(50));
    let stops = "<stop/>".repeat(10_000);
    let dot = r#"<circle r="1"/>"#;
    for body in [
        clones(&long, 5) + r##"<use href="#g5"/>"##,
        clones(&words, 4) + r##"<use href="#g4"/>"##,
        clones(&format!("<text>{}</text>", "a".repeat(100_000)), 4),
        clones(r##"<text><tref href="#t"/></text>"##, 4)
            + &format!(r##"<g id="t">{words}</g><use href="#g4"/>"##),
        clones(dot, 4)
            + &format!(
                r##"<linearGradient id="s">{stops}</linearGradient><use href="#g4" fill="url(#s)"/>"##
            ),
        clones(dot, 4)
            + &format!(r##"<use href="#g4" stroke="red" stroke-dasharray="{}"/>"##, zigzag(5_000)),
        format!(
            r#"<style>g {{ marker: url(#m) }}</style><marker id="m">{long}</marker><g>{long}{long}</g>"#
        ),
        nested("marker", "", "marker-mid"),
        nested("pattern", r#"width="1" height="1""#, "fill"),
        nested("pattern", r#"width="1" height="1" patternUnits="userSpaceOnUse""#, "fill"),
        nested("mask", "", "mask"),
        nested("clipPath", "", "clip-path"),
    ] {
        let refusal = refusal(&page(&body));
        assert!(refusal.starts_with("art.svg: over the limit of"), "{refusal}");
        assert!(
            refusal.ends_with("with its clones, markers, text and patterns drawn out"),
            "{refusal}"
        );
    }
}

#[test]
fn references_styles_and_entities_are_bounded_too() {
    let chain = (0..5_000).map(|n| format!(r#"<mask id="m{n}" mask="url(#m{})"/>"#, n + 1));
    assert!(refusal(&page(&String::from_iter(chain))).contains("limit on nesting"));

    let doubling = (0..40).map(|n| format!("--v{}: var(--v{n}) var(--v{n});", n + 1));
    let body = format!(r#"<g style="--v0: a; {} fill: var(--v40)"/>"#, String::from_iter(doubling));
    assert!(refusal(&page(&body)).contains("selectors and variables"));

    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]>"#, "a".repeat(100_000));
    let text = entity + &page(&format!("<desc>{}</desc>", "&a;".repeat(10_000)));
    assert_eq!(refusal(&text), "art.svg: over the limit of 512 MB a file");
}

#[test]
fn compressed_svg_is_held_to_the_limit_on_a_file() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    let megabyte = vec![b' '; 1 << 20];
    for _ in 0..513 {
        packer.write_all(&megabyte).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.svgz");
    std::fs::write(&file, packer.finish().unwrap()).unwrap();
    assert!(
        import::load(&file).unwrap_err().to_string().ends_with("over the limit of 512 MB a file")
    );
}

#[test]
fn large_drawings_still_come_in() {
    let rules = String::from_iter((0..5_000).map(|n| format!(".st{n}{{fill:#{n:06x}}}")));
    let paths = (0..50_000).map(|n| format!(r#"<path class="st{}" d="M0 0H9V9Z"/>"#, n % 5_000));
    assert_eq!(count(&format!("<style>{rules}</style>{}", String::from_iter(paths))), 50_000);
    assert_eq!(count(&(clones(r#"<circle r="1"/>"#, 4) + r##"<use href="#g4"/>"##)), 10_000);
}

#[test]
fn circles_of_references_end() {
    let marked = r#"<g marker-end="url(#m)"><marker id="m"><path d="M0 0H1V1Z"/></marker><path d="M0 0H9V9Z"/></g>"#;
    assert_eq!(count(marked), 2);
    assert_eq!(count(r##"<g id="a"><circle r="1"/><use href="#a"/></g>"##), 1);
}
