//! What Tiled makes of our maps. These need Debian's `tiled` and `lua5.1`.

use std::process::Command;

use backlot::internals::document::Framing;
use backlot::internals::graph::View;
use backlot::internals::render::{Frame, GraphView, stage_graph};
use backlot::internals::stage::load_flat_stage;
use kurbo::Rect;

use super::*;
use crate::export::content;
use crate::export_png::{cpu, decode};

#[track_caller]
fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder);
    let output = command.current_dir(folder).args(arguments).output().expect(program);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// The mean difference out of 255, over the pixels that either picture has drawn on.
fn difference(stage_file: &Path, scale: f64) -> f64 {
    let top = tempfile::tempdir().unwrap();
    let (source, top) = (stage_file.to_str().unwrap(), top.path());
    let arguments = [
        "export",
        source,
        "--to",
        "tiled",
        "--scale",
        &scale.to_string(),
        "-o",
        ".",
        "--renderer",
        "vello-cpu",
    ];
    let exported = backlot(top, &arguments);
    let map = exported.stdout.lines().find(|it| it.ends_with(".tmx")).expect(&exported.stderr);
    run(top, "tmxrasterizer", &["--hide-layer", "Sky", map, "tiled.png"]);
    let (theirs, map) =
        (decode(&top.join("tiled.png")), read(&top.join(map).with_extension("tmj")));

    // It knows no camera, which comes to having one on the map's corner.
    let origin = |name: &str| {
        number(&list(&map["properties"]).iter().find(|it| it["name"] == name).unwrap()["value"])
    };
    let center =
        Point::new(-origin("backlot_origin_x") / scale, -origin("backlot_origin_y") / scale);
    let (width, height) = (theirs.width(), theirs.height());
    let viewport = Rect::ZERO.inflate(width.into(), height.into());
    let view = View { framing: Framing { center, zoom: 1.0 }, viewport, pixel_ratio: scale };
    let (graph, _) = stage_graph(&load_flat_stage(stage_file).unwrap().value, stage_file).value;
    let world = Some(GraphView { graph: &graph, view, damage: Vec::new() });
    let mut renderer = cpu();
    renderer
        .draw(&Frame { width, height, world, is_for_export: true, ..Frame::default() })
        .unwrap();
    let ours = renderer.read().unwrap();

    let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let pairs = places.map(|(x, y)| (theirs.pixel(x, y), ours.pixel(x, y)));
    let (mut sum, mut count) = (0.0, 0.0);
    for (a, b) in pairs.filter(|(a, b)| a[3] > 0 || b[3] > 0) {
        sum += (0..4).map(|channel| f64::from(a[channel].abs_diff(b[channel]))).sum::<f64>();
        count += 4.0;
    }
    sum / count
}

#[test]
#[ignore = "needs Tiled"]
fn tmxrasterizer_draws_what_we_draw() {
    let top = yard();
    let starters = ["town_street", "living_room", "hillside", "cave"];
    let starters = starters.map(|name| (content(&format!("stages/starters/{name}.scene")), 0.25));
    let stages = [(top.path().join("content/stages/yard.scene"), 0.5)].into_iter().chain(starters);
    let found = Vec::from_iter(stages.map(|(file, scale)| difference(&file, scale)));
    println!("{found:.2?}");
    assert!(found.iter().all(|mean| *mean < 3.0), "{found:?}");
}

#[test]
#[ignore = "needs Tiled and Lua"]
fn tiled_reads_one_map_from_all_three_files() {
    let top = yard();
    export(top.path(), "content --to tiled --scale 0.25");
    let out = top.path().join("out/stages");
    let [from_xml, from_json] = ["yard.tmx", "yard.tmj"].map(|file| {
        run(&out, "tiled", &["--export-map", "json", file, "again.json"]);
        read(&out.join("again.json"))
    });
    assert_eq!(from_xml, from_json);
    assert_eq!(from_xml.to_string().matches(&json!(TRICKY).to_string()).count(), 5);

    run(&out, "tiled", &["--export-map", "lua", "yard.tmx", "again.lua"]);
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tools/same_map.lua");
    run(&out, "lua5.1", &[script.to_str().unwrap(), "yard.lua", "again.lua"]);

    run(&out, "tiled", &["--export-tileset", "json", "../props/arm.tsx", "arm.json"]);
    let arm = &read(&out.join("arm.json"))["tiles"][0];
    assert_eq!(
        (&arm["image"], list(&arm["objectgroup"]["objects"]).len()),
        (&json!("../props/arm.png"), 3)
    );
}
