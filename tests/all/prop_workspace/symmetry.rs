//! Edits that symmetry carries to the other side.

use backlot::internals::path::Subpath;
use kurbo::{Affine, ParamCurve, ParamCurveNearest, PathSeg};

use super::*;

/// Every vertex and every curve has its image across x = 0.
#[track_caller]
fn assert_symmetric(desk: &Desk) {
    let paths = Vec::from_iter(desk.shapes().iter().map(|it| it.geometry.as_path().to_bez_path()));
    let segments: Vec<PathSeg> = paths.iter().flat_map(|path| path.segments()).collect();
    for segment in &segments {
        let image = Affine::FLIP_X * segment.start();
        assert!(
            segments
                .iter()
                .any(|it| it.start().distance(image).min(it.end().distance(image)) < 1e-6),
            "no vertex at {image:?}"
        );
        for t in [0.2, 0.5, 0.8] {
            let image = Affine::FLIP_X * segment.eval(t);
            assert!(
                segments.iter().any(|it| it.nearest(image, 1e-9).distance_sq < 1e-8),
                "nothing at {image:?}"
            );
        }
    }
}

#[track_caller]
fn changes_both_sides(desk: &mut Desk, act: impl FnOnce(&mut Desk)) {
    let before = desk.shapes();
    act(desk);
    assert_ne!(desk.shapes(), before);
    assert_symmetric(desk);
}

fn with_vertices_of_the_first(shapes: Vec<Shape>, inside: (f64, f64)) -> Desk {
    let mut desk = desk_of(shapes);
    desk.key('m');
    desk.click_on(inside);
    desk.key('a');
    desk
}

#[test]
fn handles_bends_and_nudges_keep_one_shape_symmetric() {
    let oval = Path { subpaths: vec![Subpath::ellipse(Rect::new(-120.0, -90.0, 120.0, 90.0))] };
    let oval = Shape { geometry: Geometry::Path(oval), ..disc(0.0, 0.0, 1.0) };
    let mut desk = with_vertices_of_the_first(vec![oval], (40.0, 30.0));
    let subpath = |desk: &Desk| desk.shapes()[0].geometry.as_path().subpaths[0].clone();
    for (vertex, index) in [((120.0, 0.0), 0), ((0.0, 90.0), 1)] {
        desk.click_on(vertex);
        let handle = subpath(&desk).segment(index).unwrap().to_cubic().p2;
        changes_both_sides(&mut desk, |desk| desk.drag_on(handle, handle + (22.0, -17.0)));
    }
    let on_curve = subpath(&desk).segment(0).unwrap().eval(0.4);
    changes_both_sides(&mut desk, |desk| desk.drag_on(on_curve, on_curve + (12.0, -23.0)));
    changes_both_sides(&mut desk, |desk| desk.press(Key::Right));
    changes_both_sides(&mut desk, |desk| desk.drag_on((0.0, 90.0), (33.0, 120.0)));
    desk.click_on((121.0, 0.0));
    changes_both_sides(&mut desk, |desk| desk.fill(Role::SpinButton, "Vertex X", "140"));
    changes_both_sides(&mut desk, |desk| desk.click(Role::Button, "Remove Point"));
}

#[test]
fn a_side_across_the_axis_is_bent_and_split_evenly() {
    let mut desk =
        with_vertices_of_the_first(vec![block(-120.0, -60.0, 120.0, 60.0)], (40.0, 30.0));
    changes_both_sides(&mut desk, |desk| desk.drag_on((50.0, -60.0), (60.0, -90.0)));
    for at in [(-80.0, 60.0), (30.0, 60.0), (120.0, 20.0), (-120.0, -20.0)] {
        changes_both_sides(&mut desk, |desk| desk.choose_on(at, "Create Point Here"));
        let picked = ["Vertex X", "Vertex Y"]
            .map(|name| desk.get(Role::SpinButton, name).node.numeric_value().unwrap());
        assert!(Point::from(at).distance((picked[0], picked[1]).into()) < 1.0, "{picked:?}");
    }
}

#[test]
fn the_twin_of_a_shape_follows_without_being_selected() {
    let shapes = vec![
        block(30.0, -90.0, 120.0, -30.0),
        block(-120.0, -90.0, -30.0, -30.0),
        disc(90.0, 90.0, 30.0),
        disc(-90.0, 90.0, 30.0),
    ];
    let mut desk = with_vertices_of_the_first(shapes, (60.0, -50.0));
    changes_both_sides(&mut desk, |desk| desk.drag_on((120.0, -90.0), (135.0, -120.0)));
    changes_both_sides(&mut desk, |desk| desk.drag_on((60.0, -30.0), (65.0, -10.0)));
    desk.key('v');
    desk.click_on((90.0, 90.0));
    desk.key('a');
    changes_both_sides(&mut desk, |desk| desk.drag_on((111.2, 68.8), (125.0, 55.0)));
}

#[test]
fn drawing_aids_leave_an_lfa_saved_and_bring_no_dialog() {
    let mut desk = Desk::on(backlot::internals::render::RendererChoice::VelloCpu, |folder| {
        backlot::internals::prop::save_prop(&Prop::linefire_asset(), &folder.join("a.lfa"))
            .unwrap();
        folder.join("a.lfa")
    });
    desk.key('m');
    for is_first in [true, false] {
        desk.key('#');
        desk.press(Shortcut::ctrl('s'));
        assert!(desk.dialogs().is_empty() && !desk.desktop.title.contains('•'), "{}", desk.text());
        assert_eq!(desk.text().contains("holds no guides"), is_first);
        assert!(desk.prop().info.aids.symmetry.is_some());
        desk.wait(Duration::from_secs(30));
    }
}
