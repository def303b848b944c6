//! `--to spritesheet`.

use backlot::internals::paint::Image;

use super::*;
use crate::animation::ARM;
use crate::export_png::decode;

fn rect(value: &Value) -> [u32; 4] {
    ["x", "y", "w", "h"].map(|key| number(&value[key]) as u32)
}

/// The pixel of a frame at a place about its pivot, as an engine finds it.
fn pixel(page: &Image, frame: &Value, x: f64, y: f64) -> [u8; 4] {
    let ([left, top, ..], [across, down, width, height]) =
        (rect(&frame["frame"]), rect(&frame["spriteSourceSize"]));
    let pivot =
        |axis, side| (number(&frame["pivot"][axis]) * number(&frame["sourceSize"][side])).round();
    let (x, y) = (x + pivot("x", "w") - f64::from(across), y + pivot("y", "h") - f64::from(down));
    let is_inside = (0.0..width.into()).contains(&x) && (0.0..height.into()).contains(&y);
    if is_inside { page.pixel(left + x as u32, top + y as u32) } else { [0; 4] }
}

/// The arm, at two frames a second.
fn project() -> tempfile::TempDir {
    let top = folder_of(&[]);
    let slow = ARM.replace(r#""repeat""#, r#""frame_rate": 2, "repeat""#);
    fs::write(top.path().join("arm.prop"), slow).unwrap();
    top
}

#[test]
fn frames_are_trimmed_extruded_and_line_up_on_one_pivot() {
    let top = project();
    assert_eq!(export(top.path(), "arm.prop --to spritesheet --scale 2"), "");
    let (sheet, page) =
        (read(&top.path().join("out/sheet.json")), decode(&top.path().join("out/sheet.png")));
    assert_eq!(
        sheet["animations"]["arm@bob"],
        json!(["arm@bob_0001", "arm@bob_0002", "arm@bob_0003", "arm@bob_0004"])
    );
    assert_eq!(
        sheet["meta"]["timing"],
        json!({"arm@reach": {"fps": 2.0, "loop": false}, "arm@bob": {"fps": 2.0, "loop": true}})
    );
    let (frames, red) = (&sheet["frames"], [255, 0, 0, 255]);
    // The upper arm lies level, has risen by 40, and points down.
    for (name, x, y) in
        [("arm", 160.0, 0.0), ("arm@bob_0003", 160.0, -80.0), ("arm@reach_0005", 20.0, 120.0)]
    {
        let at_rest = if name == "arm" { red } else { [0; 4] };
        assert_eq!(
            [(x, y), (160.0, 0.0)].map(|(x, y)| pixel(&page, &frames[name], x, y)),
            [red, at_rest],
            "{name}"
        );
    }
    assert_eq!(frames["arm@bob_0003"]["anchors"][0]["position"], json!([340.0, -80.0]));
    assert_eq!(
        frames["arm"]["colliders"][0],
        json!({"kind": "circle", "center": [20.0, 0.0], "radius": 48.0})
    );
    // On its way back, it has a picture that is already there.
    assert_eq!(frames["arm@bob_0002"]["frame"], frames["arm@bob_0004"]["frame"]);

    for frame in frames.as_object().unwrap().values() {
        assert!(
            ["sourceSize", "pivot", "anchor"].iter().all(|key| frame[key] == frames["arm"][key])
        );
        let [x, y, w, h] = rect(&frame["frame"]);
        let column = |x| Vec::from_iter((y..y + h).map(|y| page.pixel(x, y)));
        let row = |y| Vec::from_iter((x..x + w).map(|x| page.pixel(x, y)));
        for [edge, beyond] in [
            [x, x - 1].map(column),
            [x + w - 1, x + w].map(column),
            [y, y - 1].map(row),
            [y + h - 1, y + h].map(row),
        ] {
            assert!(edge == beyond && edge.iter().any(|pixel| pixel[3] > 0));
        }
    }
}

#[test]
fn further_pages_are_found_from_the_first_and_from_the_multiatlas() {
    let top = folder_of(&[("stool.prop", "stool-1.0.prop")]);
    let pole = json!({"version": "3.0", "shapes": [{"points": [xy(0.0, 0.0), xy(9.0, 0.0), xy(0.0, 5000.0)]}]});
    fs::write(top.path().join("pole.prop"), pole.to_string()).unwrap();
    export(top.path(), ". --to spritesheet");
    let [first, second, all] = ["sheet", "sheet-1", "sheet.multiatlas"]
        .map(|it| read(&top.path().join(format!("out/{it}.json"))));
    assert_eq!(first["meta"]["related_multi_packs"], json!(["sheet-1.json"]));
    assert_eq!(
        number(&second["meta"]["size"]["h"]),
        f64::from(decode(&top.path().join("out/sheet-1.png")).height())
    );
    for (page, (own, name)) in
        list(&all["textures"]).iter().zip([(first, "stool"), (second, "pole")])
    {
        assert_eq!(
            (&page["image"], &page["frames"][0]["filename"]),
            (&own["meta"]["image"], &json!(name))
        );
        assert_eq!(page["frames"][0]["frame"], own["frames"][name]["frame"]);
    }
}

#[test]
fn an_animation_that_is_too_much_is_left_out_with_a_warning() {
    let top = folder_of(&[]);
    let long = ARM
        .replace(r#""seconds": 2"#, r#""seconds": 1e9"#)
        .replace(r#""seconds": 1,"#, r#""seconds": 55,"#);
    fs::write(top.path().join("arm.prop"), long).unwrap();
    let warnings = export(top.path(), "arm.prop --to spritesheet --scale 3");
    for said in [
        "animation reach (that would be",
        "animation bob (at this scale the sheet would fill more than 16 pages",
    ] {
        assert!(warnings.contains(said), "{warnings}");
    }
    assert!(
        read(&top.path().join("out/sheet.json"))["frames"].as_object().unwrap().keys().eq(["arm"])
    );
    let warnings = export(top.path(), "arm.prop --to spritesheet --scale 2");
    assert!(
        warnings.contains("bob (at this scale it alone would fill more than 2 pages"),
        "{warnings}"
    );
}
