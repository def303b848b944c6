//! Walls, their eraser, and ground.

use backlot::internals::motifs::{GroundFinish, TerrainKind};
use backlot::internals::sim::Simulation;
use backlot::internals::stage::{Stickman, Terrain};
use kurbo::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const ROOM: Rect = Rect::new(-512.0, -800.0, 512.0, -160.0);

fn terrain(desk: &Desk) -> Vec<Terrain> {
    let terrain = |piece| if let Piece::Terrain(it) = piece { Some(it) } else { None };
    desk.pieces().into_iter().filter_map(terrain).collect()
}

#[test]
fn a_brick_wall_is_drawn_tinted_and_resized_without_changing_its_pitch() {
    let mut desk = open([]);
    desk.key_in('w');
    desk.pick_card("Brick");
    desk.fill(Role::TextInput, "Hex", "4F8F6A");
    desk.click_on((0.0, 0.0));
    assert!(desk.pieces().is_empty() && desk.text().contains("drag from one corner"));
    desk.drag_on((510.0, -158.0), (-514.0, -802.0));
    assert_eq!(
        desk.pieces(),
        [town::wall(ROOM.center(), ROOM.size(), WallFinish::Brick, 0x4F8F6A)]
    );

    desk.key_in('s');
    let (before, middle) = (desk.picture(), ROOM.inflate(-100.0, -100.0));
    desk.click_on(ROOM.center());
    desk.drag_on((512.0, -160.0), (640.0, -80.0));
    assert_eq!(desk.piece_bounds(), [Rect::new(-512.0, -800.0, 640.0, -80.0)]);
    desk.drag_on((-512.0, -650.0), (-606.0, -500.0));
    assert_eq!(desk.piece_bounds(), [Rect::new(-608.0, -800.0, 640.0, -80.0)], "one side moves");
    let after = desk.picture();
    assert_same_pixels(&desk.pixels_in(&before, middle), &desk.pixels_in(&after, middle));

    desk.drag_on((16.0, -800.0), (16.0, 200.0));
    assert_eq!(desk.piece_bounds()[0].height(), 16.0, "it neither vanishes nor turns over");
    desk.pick_card("Wood");
    desk.save_and_reopen_stage();
    assert_eq!(
        (desk.walls()[0].finish.builtin().unwrap(), desk.walls()[0].tint.color()),
        (WallFinish::Wood, Color::rgb(0x4F8F6A))
    );
}

#[test]
fn erasing_leaves_fragments_in_their_order_with_unbroken_courses() {
    let (hole, covered) =
        (Rect::new(-208.0, -608.0, 96.0, -352.0), Rect::new(-64.0, -512.0, 0.0, -448.0));
    let front = town::wall((400.0, -700.0), (96.0, 96.0), WallFinish::Paint, 0x3050C0);
    let mut desk = open([wall(ROOM), wall(covered), front.clone(), art("crate", (-200.0, -350.0))]);
    let (whole, before) = (desk.stage().clone(), desk.picture());
    desk.key_in('x');
    for cancel in CANCELS {
        desk.key_in('x');
        desk.hold_on(hole.origin(), (hole.x1, hole.y1));
        cancel(&mut desk);
        desk.let_go_at((hole.x1, hole.y1));
        assert_eq!(*desk.stage(), whole);
    }
    desk.hold_on(hole.origin(), (hole.x1, hole.y1));
    let preview = desk.picture();
    assert!(
        desk.color_in(&preview, (30.0, -550.0)) >> 16
            > desk.color_in(&before, (30.0, -550.0)) >> 16
    );
    desk.let_go_at((hole.x1, hole.y1));
    desk.push_button("Done");
    assert_eq!(
        (desk.done_steps(), &desk.pieces()[4..]),
        (vec!["Erase Wall Area"], &[front, art("crate", (-200.0, -350.0))][..])
    );

    let after = desk.picture();
    for band in [Rect::new(-500.0, -790.0, 500.0, -620.0), Rect::new(-100.0, -340.0, 500.0, -170.0)]
    {
        assert_same_pixels(&desk.pixels_in(&before, band), &desk.pixels_in(&after, band));
    }
    desk.press(Shortcut::ctrl('z'));
    assert_eq!(*desk.stage(), whole);
    desk.press(Shortcut::ctrl('y'));
    desk.key_in('x');
    desk.drag_on((-400.0, -560.0), (-304.0, -448.0));
    desk.save_and_reopen_stage();
    let fragments = &desk.walls()[..7];
    assert!(fragments.iter().all(|it| it.position + it.motif_origin_offset == ROOM.center()));
    assert_eq!(
        fragments.iter().map(|it| it.size.area()).sum::<f64>(),
        ROOM.area() - hole.area() - 96.0 * 112.0
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn fragments_tile_what_the_eraser_leaves(corners in prop::array::uniform4(-40_i32..40)) {
        let [x0, y0, x1, y1] = corners.map(|at| f64::from(at) * 25.6);
        let (area, Piece::Wall(whole)) = (Rect::new(x0, y0, x1, y1).abs(), wall(ROOM)) else { unreachable!() };
        let left = whole.without(area).unwrap_or(vec![whole]);
        let rects: Vec<Rect> = left.iter().map(Wall::bounds).chain([area.intersect(ROOM)]).collect();
        prop_assert!(left.len() <= 4 && left.iter().all(|it| it.size.min_side() > 1e-6));
        prop_assert!((rects.iter().map(Rect::area).sum::<f64>() - ROOM.area()).abs() < 1e-6);
        for (index, rect) in rects.iter().enumerate() {
            prop_assert!(rects[..index].iter().all(|other| other.intersect(*rect).area() < 1e-6));
        }
    }
}

#[test]
fn a_wood_run_fills_only_free_blocks_and_one_is_restyled_under_a_stickmans_feet() {
    let stickman =
        Piece::Stickman(Stickman { position: Point::new(-368.0, 16.0), ..Stickman::default() });
    let mut desk = open([town::ground((144.0, 80.0), GroundFinish::Dirt), stickman]);
    desk.key_in('g');
    desk.pick_card("Wood");
    desk.drag_on((400.0, 60.0), (-600.0, 100.0));
    let blocks = |desk: &Desk| -> Vec<_> {
        terrain(desk)
            .iter()
            .map(|it| {
                (it.placement.position.x, it.placement.position.y, it.finish.builtin().unwrap())
            })
            .collect()
    };
    let mut expected = vec![(144.0, 80.0, GroundFinish::Dirt)];
    expected.extend([400.0, -112.0, -368.0, -624.0].map(|x| (x, 80.0, GroundFinish::Wood)));
    assert_eq!((blocks(&desk), desk.done_steps()), (expected.clone(), vec!["Paint Ground"]));
    desk.pick_card("Asphalt");
    desk.click_on((-112.0, 80.0));
    assert!(blocks(&desk) == expected && desk.text().contains("ground there already"));

    let feet = |desk: &Desk| {
        let mut play =
            Simulation::new(desk.stage(), desk.stage_workspace().editor().art().library());
        play.walk(1.0);
        let step = |_| (play.step(), play.stickman().unwrap()).1;
        (0..30).map(step).collect::<Vec<Point>>()
    };
    let walked = feet(&desk);
    assert!(
        walked.iter().all(|at| (at.y - 16.0).abs() < 4.0) && walked[29].x > -300.0,
        "{walked:?}"
    );
    desk.push_button("Done");
    desk.click_on((-368.0, 100.0));
    desk.pick_card("Grass");
    expected[3].2 = GroundFinish::Grass;
    desk.save_and_reopen_stage();
    assert_eq!((blocks(&desk), feet(&desk)), (expected, walked));
}

#[test]
fn a_painted_run_looks_like_one_long_block() {
    let long = Terrain {
        kind: TerrainKind::Ground,
        placement: Placement {
            scale: Vec2::new(4.0, 1.0),
            ..Placement::at(Point::new(0.0, -448.0))
        },
        finish: GroundFinish::Wood.into(),
    };
    let (mut one, mut run) = (open([Piece::Terrain(long.clone())]), open([]));
    run.key_in('g');
    run.pick_card("Wood");
    run.drag_on((-400.0, -450.0), (400.0, -450.0));
    run.push_button("Done");
    let pictures = (one.picture(), run.picture());
    let area = long.bounds().inflate(-8.0, -8.0);
    assert_same_pixels(&one.pixels_in(&pictures.0, area), &run.pixels_in(&pictures.1, area));
}

#[test]
fn terrain_never_comes_to_overlap() {
    let mut desk = open([town::ground((128.0, 64.0), GroundFinish::Grass)]);
    desk.take_tool("Paint Ground", "Place Ramp");
    desk.click(Role::RadioButton, "Left");
    desk.drag_on((-400.0, -400.0), (100.0, -50.0));
    desk.take_tool("Place Ramp", "Place Step");
    desk.click_on((100.0, -100.0));
    desk.click_on((-100.0, 30.0));
    let kinds: Vec<_> = terrain(&desk)
        .iter()
        .map(|it| (it.kind, it.placement.position, it.placement.flip_x))
        .collect();
    let (ramp, step) = (Point::new(128.0, -64.0), Point::new(-128.0, 64.0));
    assert_eq!(kinds[1..], [(TerrainKind::Ramp, ramp, true), (TerrainKind::Step, step, true)]);

    let placed = desk.stage().clone();
    desk.key_in('v');
    desk.drag_on((128.0, 64.0), (60.0, 64.0));
    desk.press(Key::Up);
    desk.fill(Role::SpinButton, "Position X", "100");
    assert_eq!(*desk.stage(), placed);
    desk.fill(Role::SpinButton, "Position X", "200");
    desk.press(Shortcut::ctrl('d'));
    desk.press(Shortcut::ctrl('c'));
    desk.point_to((200.0, 64.0));
    desk.press(Shortcut::ctrl('v'));
    let row: Vec<f64> = terrain(&desk).iter().map(|it| it.placement.position.x).collect();
    assert_eq!(row, [200.0, 128.0, -128.0, 456.0, 712.0]);
    desk.save_and_reopen_stage();
}
