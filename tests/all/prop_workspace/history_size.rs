//! What the steps of the history keep, in bytes, and their cap.

use backlot::internals::document::{Framing, Id};
use backlot::internals::editor::{Editor, HISTORY_BYTES};
use backlot::internals::graph::PropArt;
use backlot::internals::path::Subpath;
use backlot::internals::prop::Collider;
use kurbo::{Affine, Vec2};
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::formats::seeded;
use crate::heap::cost_of;

/// A ring that starts at the origin, with vertices about 3 units apart.
fn ring(vertices: usize) -> Shape {
    let radius = vertices as f64 / 2.0;
    let corner =
        |step| Vec2::from_angle(step as f64 * std::f64::consts::TAU / vertices as f64) * radius;
    polygon(&Vec::from_iter((0..vertices).map(|step| (corner(step).x - radius, corner(step).y))))
}

fn editor_of(prop: Prop) -> (Editor<PropArt>, Id) {
    let id = prop.shapes.iter().next().unwrap().0;
    (Editor::new(prop, PropArt::default(), Framing::default()), id)
}

#[test]
fn a_nudge_of_one_vertex_keeps_that_vertex_and_not_its_path() {
    let mut desk = desk_of([ring(20_000)]);
    let start = desk.shapes();
    desk.press(Shortcut::ctrl('a'));
    desk.key(']');
    desk.press(Key::Right);
    let cost = cost_of(|| {
        for _ in 0..10 {
            desk.press(Key::Right);
        }
    });
    assert_eq!((desk.corners(0)[0], desk.pane().steps().1), ((11.0, 0.0), 11));
    assert!(cost.kept_bytes < 10 * 4096, "{cost:?}, and the path takes 1.3 MB");
    let cost = cost_of(|| {
        for _ in 0..11 {
            desk.undo_step();
        }
    });
    assert!(cost.kept_bytes < 11 * 4096, "{cost:?}");
    assert_eq!(desk.shapes(), start);
}

#[test]
fn a_step_shares_the_rest_of_the_path_whatever_else_it_changes() {
    let mut prop = Prop { shapes: [ring(5000)].into_iter().collect(), ..Prop::default() };
    prop.info.colliders = vec![Collider::Polygon(vec![Point::ZERO; 50_000]).into()];
    let (mut editor, id) = editor_of(prop);
    let changes: [fn(&mut Shape, &mut Collider); 5] = [
        |shape, _| shape.style.pen.width = 7.0,
        |shape, _| shape.geometry.make_path().subpaths[0].closed = false,
        |shape, _| shape.geometry.make_path().subpaths.push(Subpath::default()),
        |shape, _| {
            let nodes = &mut shape.geometry.make_path().subpaths[0].nodes;
            nodes.remove(4000);
            nodes.remove(1000);
        },
        |_, collider| collider.points_mut()[25_000].x = 1.0,
    ];
    for (at, change) in changes.into_iter().enumerate() {
        let cost = cost_of(|| {
            editor.edit("Change", |edit| {
                let mut collider = edit.info().colliders[0].clone();
                change(edit.record(id).unwrap(), &mut collider);
                edit.info().colliders[0] = collider;
            });
        });
        assert!(cost.kept_bytes < 16_000, "change {at}: {cost:?}");
    }
}

#[test]
fn past_the_cap_the_oldest_steps_go_and_the_saved_state_with_them() {
    const VERTICES: usize = 100_000;
    // The shape is hidden only because drawing it would slow the test.
    let mut desk = desk_of([Shape { hidden: true, ..ring(VERTICES) }]);
    desk.menu(&["Object", "Transform Whole Prop"]);
    let fit = HISTORY_BYTES / (VERTICES * size_of::<Node>());
    let cost = cost_of(|| {
        for _ in 0..fit + 3 {
            desk.press(Key::Right);
        }
    });
    assert_eq!(desk.pane().steps().1, fit);
    assert!(cost.kept_bytes < (HISTORY_BYTES + (1 << 20)) as isize, "{cost:?}");

    desk.escape();
    desk.press(Shortcut::ctrl_shift('h'));
    desk.act(Role::ListBox, "Undo History", accesskit::Action::Focus, None);
    desk.press(Key::Home);
    assert_eq!((desk.corners(0)[0], desk.pane().steps().1), ((3.0, 0.0), 0));
    assert!(desk.desktop.title.contains('•'), "the earliest state left is not the saved one");
    desk.press(Shortcut::ctrl('s'));
    desk.press(Shortcut::ctrl('y'));
    assert!(desk.desktop.title.contains('•'));
    desk.undo_step();
    assert!(!desk.desktop.title.contains('•'));
}

fn change_path(path: &mut Path, (what, subpath, node, x): (u8, Index, Index, f64)) {
    let (at, count) = (subpath.index(path.subpaths.len()), path.subpaths.len());
    let nodes = &mut path.subpaths[at].nodes;
    let place = node.index(nodes.len());
    match what {
        0 | 1 => nodes[place].point.x = x,
        2 => nodes.insert(place, Node::at(Point::new(x, 0.0))),
        3 => nodes.truncate(place + 1),
        4 if nodes.len() > 1 => drop(nodes.remove(place)),
        5 => nodes.rotate_left(place),
        6 => path.subpaths.insert(node.index(count), path.subpaths[at].clone()),
        7 if count > 1 => drop(path.subpaths.remove(at)),
        _ => path.transform(Affine::translate((0.0, x))),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Few values, so that nodes repeat; and states are compared as text, which tells 0 from -0.
    #[test]
    fn packed_steps_undo_and_redo_to_the_bit(
        steps in prop::collection::vec(
            prop::collection::vec(
                (0..9_u8, any::<Index>(), any::<Index>(), prop::sample::select(vec![0.0, -0.0, 1.0])),
                1..4,
            ),
            1..12,
        ),
        pending_from in any::<Index>(),
    ) {
        let shape = polygon(&Vec::from_iter((0..30).map(|at| (0.0, f64::from(at % 7)))));
        let (mut editor, id) = editor_of(Prop { shapes: [shape].into_iter().collect(), ..Prop::default() });
        let text = |prop: &Prop| format!("{:?} {:?}", prop.shapes.get(id), prop.info.colliders);
        let (mut states, pending_from) = (vec![text(editor.document())], pending_from.index(steps.len()));
        for (at, changes) in steps.into_iter().enumerate() {
            if at == pending_from {
                editor.begin_pending();
            }
            editor.edit("Change", |edit| {
                let shape = edit.record(id).unwrap();
                shape.style.pen.width += 1.0;
                let path = shape.geometry.make_path();
                for change in changes {
                    change_path(path, change);
                }
                let polygons = path.subpaths.iter().map(|it| Collider::Polygon(it.flatten()).into());
                edit.info().colliders = polygons.collect();
            });
            if at < pending_from {
                states.push(text(editor.document()));
            }
        }
        prop_assert_eq!(&text(&editor.committed()), &states[pending_from]);
        editor.keep_pending("Changes");
        states.push(text(editor.document()));
        for done in (0..states.len()).rev().chain(0..states.len()).chain([0]) {
            editor.go_to(done);
            prop_assert_eq!(&text(editor.document()), &states[done]);
        }
    }
}
