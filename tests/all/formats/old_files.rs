//! The files in `tests/files` open whole, for ever.

use backlot::internals::motifs::{GroundFinish, Sky, TerrainKind};
use backlot::internals::paint::*;
use backlot::internals::path::Path;
use backlot::internals::path::*;
use backlot::internals::prop::load_prop;
use backlot::internals::prop::*;
use backlot::internals::stage::*;
use kurbo::{Cap, Circle, Join, Point, Size, Vec2};

use super::*;

fn shapes(prop: &Prop) -> Vec<&Shape> {
    prop.shapes.in_order().map(|(_, shape)| shape).collect()
}

#[test]
fn prop_1_0() {
    let stool = load_prop(&fixture("stool-1.0.prop")).unwrap();
    assert_eq!(stool.warnings, []);
    let (info, shapes) = (&stool.value.info, shapes(&stool.value));
    assert_eq!((info.name.as_str(), info.material), ("Stool", Material::Metal));
    let [seat, leg, foot] = shapes[..] else { panic!("{shapes:?}") };
    let Geometry::Path(outline) = &seat.geometry else { panic!("{seat:?}") };
    let flags: Vec<_> = outline.nodes().map(|(_, node)| node.user_made).collect();
    assert_eq!(flags, [false, true, false, false, false]);
    assert_eq!(seat.style, Style::flat(Color::rgb(0xAA3322), Color::rgb(0x201010), 3.0));
    let line = Path::through([Point::new(0.0, -50.0), Point::ZERO], false);
    assert_eq!((&leg.geometry, &leg.style), (&Geometry::Path(line), &Material::Metal.style()));
    assert_eq!(foot.geometry, Geometry::Circle(Circle::new(Point::ZERO, 5.5)));
    assert!(info.extra.get("metadata").is_some());
}

#[test]
fn scene_2_0_with_types_rules_and_a_player() {
    let toys = load_stage(&fixture("toys-2.0.scene")).unwrap();
    assert_eq!(toys.warnings, []);
    let objects = Vec::from_iter(toys.value.objects.in_order().map(|(_, it)| it));
    let [_, _, ferry, _, _, greeting, fox] = objects[..] else { panic!("{objects:?}") };
    assert_eq!(ferry.metadata.get("platform_path").unwrap(), "line");
    assert_eq!(greeting.metadata.rules()[0].stored()["do"][1]["hide"]["object"], "lever");
    assert_eq!(fox.piece.player().unwrap().gait, Gait::STICKMAN);
}

#[test]
fn prop_1_1() {
    let lantern = prop(LANTERN, "a.prop");
    assert_eq!(lantern.info.tags, ["objects", "roads"]);
    let glass = shapes(&lantern)[0];
    assert_eq!(glass.geometry, Geometry::Circle(Circle::new((4.0, -20.25), 12.0)));
    assert_eq!(glass.style.fill, Color::rgba(0xFFDD8880).into());
    let (name, role, position) = ("handle".into(), "grip".into(), Point::new(4.0, -36.0));
    assert_eq!(
        lantern.info.anchors,
        [Anchor { name, role, position, angle: -90.0, ..Anchor::default() }]
    );
}

#[test]
fn prop_2_0() {
    let gate = prop(GATE, "a.prop");
    let (info, arch) = (&gate.info, shapes(&gate)[0]);
    assert!(info.extra.is_empty() && arch.extra.is_empty(), "every key is understood");
    assert_eq!((info.origin, info.size), (Point::new(50.0, 100.0), Some(Size::new(100.0, 100.0))));
    assert_eq!((info.layers[0].glow, info.layers[1].hidden), (0.5, true));
    assert_eq!((info.colliders.len(), info.sounds[0].seed, info.editor.grid_size), (2, 12, 5.0));
    let pen = &arch.style.pen;
    assert_eq!((pen.cap, pen.join, &pen.dashes[..]), (Cap::Butt, Join::Miter, &[8.0, 4.0][..]));
    let Geometry::Path(path) = &arch.geometry else { panic!("{arch:?}") };
    assert_eq!(path.subpaths[0].nodes[1].segment, Segment::Quad(Point::ZERO));
    assert_eq!(saved_prop(&gate, "a.prop").0, GATE);
}

#[test]
fn lfa_2() {
    let kite = load_prop(&fixture("kite-2.lfa")).unwrap();
    assert_eq!(kite.warnings, []);
    let info = &kite.value.info;
    assert_eq!((info.layers[1].name.as_str(), info.layers[1].hidden), ("say \"hi\"\n", true));
    assert_eq!((info.anchors[1].angle, info.sounds[0].seed), (-12.5, -9));
    let style = &shapes(&kite.value)[0].style;
    assert_eq!(style.outline.flat_color(), Color::rgb(0xFFCC66));
    assert_eq!(style.fill.flat_color(), Color::rgba(0x80400080), "alpha was premultiplied");
}

#[test]
fn scenes_before_1_5_gain_only_a_sky_and_a_finish() {
    for minor in 0..5 {
        let old = fs::read_to_string(fixture(&format!("yard-1.{minor}.scene"))).unwrap();
        let mut expected = json(&old);
        expected["version"] = "1.5".into();
        expected["sky_id"] = "sky_neutral".into();
        expected["objects"][0]["finish_id"] = "finish_ground_legacy".into();
        assert_eq!(json(&saved_stage(&stage(&old))), expected, "1.{minor}");
    }
}

#[test]
fn scene_1_5() {
    let yard = stage(YARD);
    assert_eq!((yard.info.sky, yard.camera.zoom), (Sky::Sunset, 0.75));
    let pieces: Vec<_> = yard.objects.in_order().map(|(_, object)| &object.piece).collect();
    let [
        Piece::Terrain(ground),
        Piece::Terrain(ramp),
        Piece::Stickman(_),
        Piece::Prop(stool),
        Piece::Unknown(Unknown { position: area, .. }),
        Piece::BackgroundGround(field),
        Piece::Wall(wall),
        Piece::Artwork(lantern),
    ] = pieces[..]
    else {
        panic!("{pieces:?}")
    };
    assert_eq!((ground.finish.builtin(), ramp.kind), (Some(GroundFinish::Dirt), TerrainKind::Ramp));
    assert_eq!((stool.role, stool.draw_order, stool.placement.rotation), (Role::Support, -1, 0.25));
    assert_eq!((*area, field.size), (Some(Point::new(500.0, -100.0)), Size::new(4000.0, 120.0)));
    assert_eq!((wall.tint.spelling(), wall.motif_origin_offset), (None, Vec2::new(8.0, -16.0)));
    assert_eq!((lantern.depth, lantern.placement.flip_x), (Depth::Far, true));
    assert_eq!(saved_stage(&yard), YARD);
}
