//! What stages, games, `.lfa` and SVG get of parts and masks.

use std::f64::consts::PI;
use std::path::Path;

use backlot::internals::export::svg;
use backlot::internals::geometry::{Region, signed_area};
use backlot::internals::import;
use backlot::internals::prop::{Prop, Shape, load_prop, save_prop};
use kurbo::{Point, Rect};

use crate::cli::backlot;
use crate::export_png::decode;
use crate::formats::fixture;

/// A red disc of radius 50 with an outline 2 wide, at 80 %, of which a mask leaves the right half.
fn windmill() -> Prop {
    load_prop(&fixture("windmill-3.0.prop")).unwrap().value
}

fn area(shape: &Shape) -> f64 {
    Region::filled(&shape.geometry.to_bez_path(1e-3), false, 1e-3).area()
}

#[track_caller]
fn assert_close(found: f64, wanted: f64) {
    assert!((found / wanted - 1.0).abs() < 0.004, "{found} is not {wanted}");
}

fn read_svg(body: &str) -> Prop {
    let text =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">{body}</svg>"#);
    let loaded = import::parse(&text, Path::new("a.svg")).unwrap();
    assert_eq!(loaded.warnings, []);
    loaded.value
}

#[test]
fn a_game_gets_the_clipped_fill_outline_and_colliders() {
    let loaded = backlot::load_prop(fixture("windmill-3.0.prop")).unwrap();
    let inks = Vec::from_iter(loaded.shapes.iter().map(|shape| {
        let fill = shape.fill.as_ref().filter(|_| shape.outline.is_none()).unwrap();
        let corner =
            |at: u32| Point::new(fill.vertices[at as usize][0], fill.vertices[at as usize][1]);
        assert!(fill.vertices.iter().all(|[x, _]| *x >= 0.0));
        (fill.color, fill.triangles.iter().map(|it| signed_area(&it.map(corner))).sum::<f64>())
    }));
    let [(red, inside), (black, outline)] = inks[..] else { panic!("{inks:?}") };
    assert_eq!((red, black), ([255, 0, 0, 204], [0, 0, 0, 204]));
    assert_close(inside, PI * 1250.0);
    assert_close(outline, PI * 100.0);

    let mut prop = windmill();
    assert_eq!(prop.visible_bounds(), Some(Rect::new(0.0, -51.0, 51.0, 51.0)));
    prop.info.colliders.clear();
    let solid: f64 = prop.play_colliders().iter().map(|it| signed_area(&it.points())).sum();
    assert!((solid / (PI * 1250.0) - 1.0).abs() < 0.01, "{solid}");
}

#[test]
fn an_outline_wider_than_its_dot_is_cut_with_no_hole() {
    let mut prop = windmill();
    let (id, _) = prop.shapes.iter().next().unwrap();
    let dot = prop.shapes.get_mut(id).unwrap();
    dot.transform(kurbo::Affine::scale(0.02));
    dot.style.pen.width = 10.0;
    let baked = prop.baked();
    let outline = area(baked.shapes.in_order().last().unwrap().1);
    assert!((outline / (PI * 18.0) - 1.0).abs() < 0.02, "{outline}");
}

#[test]
fn a_shape_that_no_mask_crosses_stays_as_it_is_or_goes() {
    for (shift, count) in [(50.0, 1), (-60.0, 0)] {
        let mut prop = windmill();
        prop.info.parts.get_mut("sails").unwrap().opacity = 1.0;
        let (id, _) = prop.shapes.iter().next().unwrap();
        let blade = prop.shapes.get_mut(id).unwrap();
        blade.transform(kurbo::Affine::scale(0.5).then_translate((shift, 0.0).into()));
        let blade = blade.clone();
        assert_eq!(Vec::from_iter(prop.baked().shapes.iter().map(|it| it.1)), vec![&blade; count]);
    }
}

#[test]
fn lfa_gets_the_clipped_geometry_and_names_what_it_loses() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.lfa");
    let warnings = format!("{:?}", save_prop(&windmill(), &file).unwrap());
    for word in ["parts", "masks", "opacity", "names", "animations"] {
        assert!(warnings.contains(word), "no {word} in {warnings}");
    }
    let back = load_prop(&file).unwrap().value;
    let areas = Vec::from_iter(back.visible_shapes().map(|(_, shape)| area(shape)));
    assert_eq!(areas.len(), 2);
    assert_close(areas[0], PI * 1250.0);
    assert_close(areas[1], PI * 100.0);
}

#[test]
fn a_prop_is_clipped_and_faded_by_itself_on_a_stage_and_by_way_of_svg() {
    let top = tempfile::tempdir().unwrap();
    save_prop(&windmill(), &top.path().join("a.prop")).unwrap();
    let object = r#"{"file_id": "a", "type": "scenery_artwork", "asset_id": "res://a.prop", "position": {"x": 0, "y": 0}}"#;
    std::fs::write(
        top.path().join("a.scene"),
        format!(r#"{{"version": "1.5", "objects": [{object}]}}"#),
    )
    .unwrap();
    assert_eq!(backlot(top.path(), &["convert", "a.prop", "a.svg"]).code, 0);
    for file in ["a.prop", "a.svg", "a.scene"] {
        let view =
            ["--size", "200x200", "--center", "0,0", "--zoom", "1", "--renderer", "vello-cpu"];
        let run = backlot(top.path(), &[&["render", file, "-o", "a.png"], &view[..]].concat());
        assert_eq!(run.code, 0, "{}", run.stderr);
        let picture = decode(&top.path().join("a.png"));
        let [bare, cut, kept, masked] = [10, 75, 125, 175].map(|x| picture.pixel(x, 100));
        assert_eq!([cut, masked], [bare; 2], "{file}");
        let red = f64::from(kept[0]);
        assert!((red - 204.0 - 0.2 * f64::from(bare[0])).abs() < 3.0, "{file}: {kept:?}");
    }
}

#[test]
fn parts_and_masks_come_back_from_svg() {
    let mut prop = windmill();
    prop.info.parts.get_mut("sails").unwrap().name = r#"<"Sails" & co>"#.into();
    prop.info.parts.get_mut("sails").unwrap().locked = true;
    let (_, blade) = prop.shapes.iter().next().unwrap();
    let (loose, again) = (Shape { part: None, hidden: true, ..blade.clone() }, blade.clone());
    prop.shapes.push(loose);
    prop.shapes.push(again);
    let text = svg::from_prop(&prop).value;
    assert!(text.contains("<clipPath") && text.contains(r#"opacity="0.8""#), "{text}");
    for is_hidden in [false, true] {
        prop.info.parts.get_mut("top").unwrap().hidden = is_hidden;
        let back = import::parse(&svg::from_prop(&prop).value, Path::new("a.svg")).unwrap();
        assert_eq!(back.warnings, []);
        let facts = |prop: &Prop| {
            let shapes = prop.paint_order().into_iter().map(|(_, layer, shape)| {
                let parts = prop.info.parts.lineage(shape.part.as_ref());
                let parts =
                    parts.map(|it| (it.name.clone(), it.opacity, it.pivot, it.hidden, it.locked));
                let bounds = shape.geometry.bounds().map(|it| it.round());
                (
                    layer.name.clone(),
                    shape.name.clone(),
                    shape.mask,
                    shape.hidden,
                    bounds,
                    Vec::from_iter(parts),
                )
            });
            (prop.info.parts.len(), Vec::from_iter(shapes))
        };
        assert_eq!(facts(&back.value), facts(&prop));
    }
}

#[test]
fn groups_with_names_opacity_or_a_clip_path_become_parts() {
    let prop = read_svg(
        r##"<clipPath id="round"><circle r="5" transform="translate(1 2)"/></clipPath>
        <clipPath id="page"><rect width="100" height="100"/></clipPath>
        <g id="arm" opacity="0.5" transform="translate(10 0)"><rect id="sleeve" width="9" height="9"/>
          <g id="hand" clip-path="url(#round)"><rect id="rect12" width="9" height="9"/></g></g>
        <g clip-path="url(#page)"><g id="g7"><rect width="9" height="9"/></g></g>"##,
    );
    let parts = Vec::from_iter(
        prop.info.parts.iter().map(|it| (&*it.name, it.opacity, it.parent.is_some())),
    );
    assert_eq!(parts, [("arm", 0.5, false), ("hand", 1.0, true), ("", 1.0, false)]);
    let shapes = Vec::from_iter(
        prop.shapes.in_order().map(|(_, it)| (&*it.name, it.mask, it.style.fill.flat_color().a)),
    );
    assert_eq!((shapes[0], shapes[1], shapes.len()), (("sleeve", false, 255), ("", false, 255), 4));
    let (_, mask) = prop.shapes.iter().find(|(_, it)| it.mask).unwrap();
    assert_eq!(mask.geometry.bounds().map(|it| it.round()), Some(Rect::new(6.0, -3.0, 16.0, 7.0)));
    assert_eq!(mask.part.as_ref(), Some(&prop.info.parts[1].id));
}

#[test]
fn a_clip_path_of_several_shapes_cuts_instead() {
    let prop = read_svg(
        r##"<clipPath id="c"><rect width="2" height="9"/><rect x="5" width="3" height="9"/></clipPath>
        <g id="bars" clip-path="url(#c)"><rect width="9" height="4"/></g>"##,
    );
    let areas = Vec::from_iter(prop.shapes.iter().map(|(_, shape)| area(shape)));
    assert_eq!((areas, &*prop.info.parts[0].name), (vec![20.0], "bars"));
}

#[test]
fn a_hidden_layer_keeps_its_clip() {
    let mut prop = windmill();
    prop.info.layers[0].hidden = true;
    assert!(svg::from_prop(&prop).value.contains("<clipPath"));
    let baked = prop.baked();
    assert_close(area(baked.shapes.iter().next().unwrap().1), PI * 1250.0);
}

#[test]
fn godot_gets_the_clipped_outline_as_a_polygon() {
    let top = tempfile::tempdir().unwrap();
    // A mask that a part moves behind is a node instead.
    let mut still = windmill();
    still.info.animations.clear();
    save_prop(&still, &top.path().join("a.prop")).unwrap();
    let run = backlot(top.path(), &["export", "a.prop", "--to", "godot", "-o", "out"]);
    assert!(run.code == 0 && run.stderr.contains("opacity"), "{}", run.stderr);
    let scene = std::fs::read_to_string(top.path().join("out/a.tscn")).unwrap();
    let count = |class: &str| scene.matches(&format!("type=\"{class}\"")).count();
    assert_eq!((count("Polygon2D"), count("Line2D")), (2, 0), "{scene}");
}
