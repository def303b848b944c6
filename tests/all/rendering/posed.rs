//! Posed props: where their ink is, how close their cached pieces are, and what a frame repaints.

use std::sync::Arc;
use std::time::Duration;

use backlot::internals::document::Framing;
use backlot::internals::graph::{Graph, Library, View};
use backlot::internals::prop::save_prop;
use backlot::internals::render::{PixelRect, RendererChoice, snapshot};
use backlot::internals::stage::{Piece, PlacedAnimation};
use backlot::internals::ui::Key;
use kurbo::{Point, Rect};

use super::city::{canvas_of, cropped};
use super::{mean_difference, start, worst_difference};
use crate::animation::arm;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::town::{artwork, stage_of, write_project};

fn placed(name: &str, at: (f64, f64), offset: f64) -> Piece {
    let mut piece = artwork("res://content/props/arm.prop", at);
    piece.set_animation(Some(Arc::new(PlacedAnimation { offset, ..PlacedAnimation::new(name) })));
    piece
}

fn project(
    folder: &std::path::Path,
    pieces: impl IntoIterator<Item = Piece>,
) -> std::path::PathBuf {
    let mut stage = stage_of(pieces);
    stage.camera = Framing { center: Point::ZERO, zoom: 0.5 };
    let file = write_project(folder, &stage);
    save_prop(&arm(), &folder.join("content/props/arm.prop")).unwrap();
    file
}

pub fn a_pose_is_drawn_where_it_is_worked_out_to_be(choice: RendererChoice) {
    let (folder, piece) = (tempfile::tempdir().unwrap(), placed("reach", (0.0, 0.0), 0.0));
    let mut library = Library::new(&project(folder.path(), [piece.clone()]));
    let mut graph = Graph::new(&mut library, &stage_of([piece]));
    let viewport = Rect::new(0.0, 0.0, 200.0, 200.0);
    let view = View {
        framing: Framing { center: viewport.center(), zoom: 1.0 },
        viewport,
        pixel_ratio: 1.0,
    };
    graph.pose(Some(2.0), &view);
    let [cpu, image] = [RendererChoice::VelloCpu, choice]
        .map(|it| snapshot(&mut start(it), &graph, view, |_| {}).unwrap());
    assert!(mean_difference(&cpu, &image) < 0.2);
    // The hand is about (130, 105), 28 by 42 in radius, and 0.4 opaque. Its mask ends 30 below that.
    for (what, x, y, wanted) in [
        ("the upper arm", 10, 60, [255, 0, 0, 255]),
        ("where that was", 80, 2, [0; 4]),
        ("the forearm", 60, 105, [0, 192, 0, 255]),
        ("the hand", 130, 130, [0, 0, 102, 102]),
        ("what the mask cuts", 130, 139, [0; 4]),
        ("the spark, faded with the hand", 130, 105, [102, 102, 0, 102]),
    ] {
        let found = image.pixel(x, y);
        assert!((0..4).all(|at| found[at].abs_diff(wanted[at]) <= 2), "{what}: {found:?}");
    }
}

pub fn many_poses_share_pictures_and_settle_to_a_full_repaint(choice: RendererChoice) {
    let arms = (0..12).map(|index| {
        let at = (f64::from(index % 4) * 220.0 - 450.0, f64::from(index / 4) * 220.0 - 330.0);
        placed(["reach", "bob"][index as usize % 2], at, f64::from(index) * 0.13)
    });
    let mut desk = Desk::on(choice, |folder| project(folder, arms));
    desk.press(Key::Function(5));
    for _ in 0..8 {
        desk.skip(Duration::from_millis(50));
        desk.rest();
    }
    assert!(desk.renderer.cached_bytes() > 0);
    let stepwise = canvas_of(&mut desk);
    desk.renderer.invalidate();
    assert!(worst_difference(&stepwise, &canvas_of(&mut desk)).0 <= 2);
    let exact = desk.exact_picture().unwrap();
    assert!(mean_difference(&stepwise, &cropped(&desk, &exact)) < 0.3);
}

#[test]
fn only_what_moves_is_repainted_and_nothing_is_drawn_once_nothing_in_view_does() {
    let arms = [placed("reach", (0.0, 0.0), 0.0), placed("bob", (9000.0, 0.0), 0.0)];
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| project(folder, arms));
    desk.press(Key::Function(5));
    desk.rest();
    desk.skip(Duration::from_millis(50));
    // The shoulder, which is in no part, reaches to x = -15.
    let moving = Rect::from_points(desk.screen((2.0, -24.0)), desk.screen((192.0, 30.0)));
    let (stats, moving) = (desk.draw(), PixelRect::around(moving));
    assert!(stats.world_pixels() > 0);
    assert!(stats.world.iter().all(|rect| rect.intersect(moving) == *rect), "{:?}", stats.world);

    desk.wait(Duration::from_secs(3));
    desk.rest();
    desk.skip(Duration::from_millis(50));
    assert!(desk.is_idle() && !desk.draw().presented);
    desk.look_at((9000.0, 0.0), 0.5);
    desk.update();
    desk.rest();
    desk.skip(Duration::from_millis(50));
    assert!(!desk.is_idle() && desk.draw().world_pixels() > 0);
}
