//! Choosing a sky, and how it answers the camera.

use backlot::internals::document::Named;
use backlot::internals::motifs::{GroundFinish, Sky};
use backlot::internals::stage::{Depth, Stickman};

use super::*;

const SKIES: [Sky; 4] = [Sky::ClearDay, Sky::CloudyDay, Sky::Sunset, Sky::StarryNight];
const LAND: Rect = Rect::new(-60_000.0, 3000.0, 60_000.0, 9000.0);

/// The canvas, less its rulers and whatever floats at its top and foot.
fn canvas(desk: &mut Desk) -> Vec<[u8; 4]> {
    let (picture, area) =
        (desk.picture(), desk.camera().viewport().inset((-24.0, -96.0, 0.0, -96.0)));
    let rows = (area.y0 as u32..area.y1 as u32)
        .flat_map(|y| (area.x0 as u32..area.x1 as u32).map(move |x| (x, y)));
    rows.map(|(x, y)| picture.pixel(x, y)).collect()
}

fn share_changed(a: &[[u8; 4]], b: &[[u8; 4]]) -> f64 {
    a.iter().zip(b).filter(|(a, b)| a != b).count() as f64 / a.len() as f64
}

#[test]
fn each_sky_follows_the_camera_a_little_and_is_the_same_after_reopening() {
    let mut desk = open([]);
    assert!(!desk.has(Role::ListBoxOption, Sky::Neutral.label()));
    for sky in SKIES {
        desk.look_at((0.0, -400.0), 0.5);
        desk.pick_card(sky.label());
        assert_eq!(desk.stage().info.sky, sky);
        let ordinary = canvas(&mut desk);
        desk.pan((300.0, 0.0));
        let changed = share_changed(&ordinary, &canvas(&mut desk));
        assert!(changed > 0.0 && changed < 0.35, "{sky:?}: {changed} of it moved");
        desk.pan((-300.0, 0.0));
        assert_same_pixels(&canvas(&mut desk), &ordinary);

        desk.pan((170.0, -90.0));
        desk.send(Input::Wheel(kurbo::Vec2::new(0.0, 5.0)));
        let close = canvas(&mut desk);
        desk.save_and_reopen_stage();
        assert!(close != ordinary);
        assert_same_pixels(&canvas(&mut desk), &close);
    }
    desk.menu(&["Object", "Sky", "Sunset"]);
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(desk.stage().info.sky, Sky::StarryNight);
}

#[test]
fn a_sky_fills_any_window_at_any_zoom_and_tints_nothing() {
    let stickman =
        Piece::Stickman(Stickman { position: Point::new(0.0, 3200.0), ..Stickman::default() });
    let mut desk = open([town::ground((0.0, 3264.0), GroundFinish::Dirt), stickman]);
    desk.look_at((0.0, 3000.0), 0.005);
    desk.take_tool("Paint Ground", "Draw Background Ground");
    desk.key_in('%');
    desk.drag_on(LAND.origin(), (LAND.x1, LAND.y1));
    desk.push_button("Done");
    assert_near(desk.piece_bounds()[2], LAND);
    for (width, height, zoom) in [(1000, 700, 0.3), (800, 900, 1.0), (1300, 600, 0.05)] {
        desk.resize(width, height, 1.0);
        desk.look_at((0.0, 3150.0), zoom);
        let land = LAND
            .inflate(-40.0, -40.0)
            .intersect(desk.camera().visible().inflate(-90.0 / zoom, -90.0 / zoom));
        let shots = SKIES.map(|sky| {
            desk.menu(&["Object", "Sky", sky.label()]);
            let (whole, picture) = (canvas(&mut desk), desk.picture());
            assert!(whole.iter().all(|pixel| pixel[3] >= 254), "{sky:?} has an edge at {zoom}");
            (desk.pixels_in(&picture, land), whole)
        });
        for pair in shots.windows(2) {
            assert_same_pixels(&pair[0].0, &pair[1].0);
            assert!(pair[0].1 != pair[1].1, "at {zoom}");
        }
    }
    desk.save_and_reopen_stage();
}

#[test]
fn bands_are_drawn_in_their_order_whatever_that_of_the_file() {
    let at = Point::new(0.0, -400.0);
    let deep = |name, depth| {
        let Piece::Artwork(artwork) = art(name, at) else { unreachable!() };
        Piece::Artwork(Box::new(Artwork { depth, ..*artwork }))
    };
    let front_to_back = [
        prop("crate", at),
        deep("floor", Depth::Floor),
        town::ground(at, GroundFinish::Legacy),
        deep("near", Depth::Near),
        deep("far", Depth::Far),
        town::wall(at, (400.0, 400.0), WallFinish::Paint, 0x400000),
    ];
    let mut desk = open_with(front_to_back, |props| {
        for (name, reach, fill) in
            [("floor", 96.0, 0x100000), ("near", 150.0, 0x200000), ("far", 176.0, 0x300000)]
        {
            let prop = slab(name, &[], Rect::new(-reach, -40.0, reach, 40.0), fill);
            save_prop(&prop, &props.join(format!("{name}.prop"))).unwrap();
        }
    });
    desk.pick_card("Sunset");
    desk.pan((37.0, 11.0));
    desk.save_and_reopen_stage();
    let picture = desk.picture();
    let [actor, floor, ground, near, far, wall] =
        [0.0, 80.0, 112.0, 140.0, 164.0, 188.0].map(|x| desk.color_in(&picture, (x, at.y)));
    assert_eq!([actor, floor, near, far, wall], [0xC08040, 0x100000, 0x200000, 0x300000, 0x400000]);
    assert!(ground & 0xFF00 != 0, "the ground is green, and covers near artwork");
}

#[test]
fn a_sky_of_ones_own_has_props_that_repeat_follow_the_camera_and_drift_in_play() {
    let mut desk = open([]);
    desk.menu(&["Object", "Sky", "Make My Own Sky"]);
    desk.push_button("Add a prop…");
    let file = desk.prop_file("crate");
    desk.choose_file(file.clone());
    for (row, value) in
        [("Position Y", "0"), ("Repeat every", "540"), ("Parallax X", "0.5"), ("Drift", "100")]
    {
        desk.act(
            Role::SpinButton,
            row,
            accesskit::Action::SetValue,
            Some(accesskit::ActionData::Value(value.into())),
        );
    }
    desk.save_and_reopen_stage();

    // Where crates begin along the middle row, in the sky's units from the middle of the screen.
    let crates = |desk: &mut Desk| {
        let (picture, canvas) = (desk.picture(), desk.camera().viewport());
        let is_crate =
            |x: u32| picture.pixel(x, canvas.center().y as u32) == [0xC0, 0x80, 0x40, 255];
        let starts =
            (canvas.x0 as u32 + 30..canvas.x1 as u32).filter(|x| is_crate(*x) && !is_crate(x - 1));
        Vec::from_iter(
            starts.map(|x| (f64::from(x) - canvas.center().x) * 2160.0 / canvas.height()),
        )
    };
    let assert_at = |starts: Vec<f64>, first: f64| {
        let off = |start: &f64| (start - first + 270.0).rem_euclid(540.0) - 270.0;
        assert!(starts.len() >= 3 && starts.iter().all(|it| off(it).abs() < 12.0), "{starts:?}");
    };
    assert_at(crates(&mut desk), -64.0);
    desk.look_at((400.0, 0.0), 7.0);
    assert_at(crates(&mut desk), -264.0);
    desk.press(Key::Function(5));
    desk.wait(Duration::from_secs(1));
    assert_at(crates(&mut desk), -164.0);
    desk.press(Key::Function(5));
    assert_at(crates(&mut desk), -264.0);

    fs::remove_file(&file).unwrap();
    desk.reopen_stage();
    assert!(desk.text().contains("shown as a placeholder: res://content/props/crate.prop"));
    desk.menu(&["Object", "Sky", "Sunset"]);
    assert_eq!(desk.stage().info.own_sky, None);
}

#[test]
fn a_card_is_dropped_into_the_sky_and_there_moved_and_resized() {
    let mut desk = open([]);
    desk.look_at((900.0, -300.0), 0.4);
    desk.menu(&["Object", "Sky", "Arrange the Sky"]);
    let (canvas, card) = (desk.camera().viewport(), desk.hover(Role::ListBoxOption, "Crate"));
    let (units, at) = (2160.0 / canvas.height(), canvas.center() + kurbo::Vec2::new(-100.0, -60.0));
    // The crate is 128 across, about its origin.
    let assert_box = |desk: &Desk, corner: Point, pixels: f64| {
        let prop = &desk.stage().info.sky_props()[0];
        let top_left = canvas.center()
            + (prop.position.to_vec2() - kurbo::Vec2::splat(64.0 * prop.scale)) / units;
        assert!(top_left.distance(corner) < 1.5, "{top_left} for {corner}");
        assert!((128.0 * prop.scale / units - pixels).abs() < 1.5, "{prop:?}");
    };
    let side = 128.0 / units;
    desk.drag(card, at);
    assert_box(&desk, at - (side / 2.0, side / 2.0), side);

    let moved = at + (150.0, 40.0);
    // The pointer has not moved since the drop.
    desk.send(Input::Pressed(Button::Left));
    desk.send(Input::PointerMoved(moved));
    desk.send(Input::Released(Button::Left));
    let corner = moved - (side / 2.0, side / 2.0);
    assert_box(&desk, corner, side);
    desk.drag(corner + (side, side), corner + (3.0 * side, 3.0 * side));
    assert_box(&desk, corner, 3.0 * side);
    let inside = corner + (2.5 * side, 2.5 * side);
    assert_eq!(desk.picture().pixel(inside.x as u32, inside.y as u32), [0xC0, 0x80, 0x40, 255]);
    assert_eq!(desk.done_steps(), ["Set Sky", "Add to Sky", "Move in Sky", "Resize in Sky"]);
    assert!(desk.pieces().is_empty());
    desk.save_and_reopen_stage();
}
