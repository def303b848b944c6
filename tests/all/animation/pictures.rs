//! One moment, animated PNG and GIF, and film strips: from the command line and the Export menu.

use std::fs::{self, File};
use std::io::BufReader;

use accesskit::Role;
use backlot::internals::paint::Image;
use backlot::internals::ui::Shortcut;

use super::*;
use crate::cli::backlot;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::export::folder_of;
use crate::export_png::decode;
use crate::rendering::worst_difference;

const RED: [u8; 4] = [255, 0, 0, 255];

fn try_render(top: &Path, arguments: &str) -> crate::cli::Run {
    let all = format!("render {arguments} --renderer vello-cpu");
    backlot(top, &Vec::from_iter(all.split(' ')))
}

#[track_caller]
fn render(top: &Path, arguments: &str) -> Image {
    let run = try_render(top, &format!("{arguments} -o out.png"));
    assert_eq!((run.code, &*run.stderr), (0, ""));
    decode(&top.join("out.png"))
}

/// How often it plays, and each frame's milliseconds and straight pixels.
fn png_frames(file: &Path) -> (u32, Vec<(u16, Vec<u8>)>) {
    let mut reader =
        png::Decoder::new(BufReader::new(File::open(file).unwrap())).read_info().unwrap();
    let control = *reader.info().animation_control().unwrap();
    let frames = (0..control.num_frames).map(|_| {
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgba).unwrap();
        (reader.info().frame_control().unwrap().delay_num, rgba)
    });
    (control.num_plays, frames.collect())
}

#[test]
fn one_moment_of_a_prop_or_of_a_stage() {
    let top = folder_of(&[("arm.prop", "arm-3.0.prop")]);
    let (top, view) = (top.path(), "--size 200x200 --center 100,100 --zoom 1");
    let at_rest = render(top, "arm.prop");
    assert!(worst_difference(&at_rest, &render(top, "arm.prop --animation reach --time 0")).0 <= 2);
    let reached = render(top, &format!("arm.prop --animation reach --time 9 {view}"));
    assert_eq!([reached.pixel(10, 60), reached.pixel(80, 2)], [RED, [0; 4]]);
    let [early, late] =
        [0, 2].map(|time| render(top, &format!("arm.prop --time {time} --scale 2")));
    assert_eq!((early.width(), early.height()), (late.width(), late.height()));

    let object = r#"{"file_id": "a", "type": "scenery_artwork", "asset_id": "arm.prop",
        "position": {"x": 0, "y": 0}, "animation": "reach", "animation_speed": 2, "animation_offset": 1}"#;
    fs::write(top.join("a.scene"), format!(r#"{{"version": "2.0", "objects": [{object}]}}"#))
        .unwrap();
    assert_eq!(render(top, &format!("a.scene {view}")).pixel(80, 2), RED);
    assert_eq!(render(top, &format!("a.scene --time 0.5 {view}")).pixel(10, 60), RED);
    assert!(backlot(top, &["convert", "a.scene", "a.svg"]).stderr.contains("animations"));
}

#[test]
fn a_whole_animation_as_png_gif_and_strip() {
    let top = folder_of(&[("arm.prop", "arm-3.0.prop")]);
    let (top, bob) = (top.path(), "arm.prop --animation bob --size 100x100 --center 80,0 --zoom 1");
    // The upper arm rises by 40 and comes back, so its middle is at these rows.
    let rows = [50, 37, 23, 10, 23, 37];
    let at = |row: usize| (row * 100 + 30) * 4;
    render(top, &format!("{bob} --fps 3"));
    let (plays, frames) = png_frames(&top.join("out.png"));
    assert_eq!((plays, frames.len(), frames.iter().map(|it| it.0).sum()), (0, 6, 2000));
    for ((_, rgba), row) in frames.iter().zip(rows) {
        assert_eq!([&rgba[at(row)..][..4], &rgba[at(row + 13)..][..4]], [RED, [0; 4]]);
    }
    render(top, "arm.prop --animation reach --fps 2 --pixels 32x");
    let (plays, frames) = png_frames(&top.join("out.png"));
    assert_eq!((plays, frames.len()), (1, 5));

    assert_eq!(try_render(top, &format!("{bob} --fps 3 -o out.GIF")).code, 0);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(top.join("out.GIF")).unwrap()).unwrap();
    let frames = Vec::from_iter(decoder.into_iter().map(Result::unwrap));
    assert_eq!((frames.len(), frames.iter().map(|it| it.delay).sum()), (6, 200));
    for (frame, row) in frames.iter().zip(rows) {
        assert_eq!(
            [&frame.buffer[at(row)..][..4], &frame.buffer[at(row + 13)..][..4]],
            [RED, [255; 4]]
        );
    }

    let strip = render(top, &format!("{bob} --strip 6"));
    assert_eq!((strip.width(), strip.height()), (600, 100));
    assert!((0..).zip(rows).all(|(frame, row)| strip.pixel(frame * 100 + 30, row as u32) == RED));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_reason() {
    let top = folder_of(&[
        ("arm.prop", "arm-3.0.prop"),
        ("stool.prop", "stool-1.0.prop"),
        ("a.scene", "yard-1.5.scene"),
    ]);
    fs::write(top.path().join("long.prop"), ARM.replace(r#""seconds": 2"#, r#""seconds": 1e9"#))
        .unwrap();
    for (arguments, says) in [
        ("arm.prop --animation wave -o a.png", "no animation \"wave\"; it has reach, bob"),
        ("stool.prop --time 1 -o a.png", "stool.prop: the prop has no animations"),
        ("arm.prop --time 1 -o a.gif", "not a GIF"),
        ("arm.prop --time nan -o a.png", "seconds"),
        ("long.prop -o a.gif", "over the limit of 3600"),
        ("arm.prop --size 16000x16000 -o a.gif", "1,000,000,000 pixels"),
        ("a.scene --animation reach -o a.png", "a stage takes only --time"),
    ] {
        let run = try_render(top.path(), arguments);
        assert!(run.code != 0 && run.stderr.contains(says), "{arguments}: {}", run.stderr);
    }
    assert!(!top.path().join("a.png").exists() && !top.path().join("a.gif").exists());
}

#[test]
fn the_export_menu_asks_which_animation_and_repeats_it() {
    let mut prop = arm();
    prop.info.animations[1].frame_rate = 2.0;
    let mut desk = Desk::with_prop(&prop);
    let file = desk.folder.path().join("bob.png");
    desk.menu(&["File", "Export", "Export Animated PNG…"]);
    desk.choose("Animation", "bob");
    desk.click(Role::Button, "Export");
    desk.choose_file(&file);
    assert_eq!(png_frames(&file).1.len(), 4);
    fs::remove_file(&file).unwrap();
    desk.press(Shortcut::ctrl('e'));
    assert_eq!(png_frames(&file).1.len(), 4);

    let mut still = Desk::with_prop(&Prop::default());
    still.menu(&["File", "Export"]);
    assert!(!still.get(Role::MenuItem, "Export Animated GIF…").is_enabled());
}
