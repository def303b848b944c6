//! Seams, draw order and missing artwork.

use std::fs;

use backlot::internals::app::Event;
use backlot::internals::document::Named;
use backlot::internals::graph::{Graph, Library, Probe};
use backlot::internals::motifs::{GroundFinish, WallFinish};
use backlot::internals::paint::{Color, Style};
use backlot::internals::prop::{Geometry, LayerId, Prop, Shape, save_prop};
use backlot::internals::render::RendererChoice;
use backlot::internals::stage::{Depth, Piece, load_stage};
use backlot::internals::ui::{Key, Shortcut};
use kurbo::{Circle, Point, Rect};

use super::{covered_area, draw_stage, is_opaque, start, worst_difference};
use crate::desk::Desk;
use crate::driver::Driver;
use crate::town::{artwork, ground, stage_of, wall};

pub fn neighbours_leave_no_seam(choice: RendererChoice) {
    let renderer = &mut start(choice);
    for zoom in [0.137, 0.61, 3.3] {
        let mut picture = |pieces: Vec<Piece>| {
            draw_stage(renderer, &stage_of(pieces), Point::new(3.7, 70.1), zoom, 48.0)
        };
        for &finish in WallFinish::ALL {
            let panel = |(x0, y0, x1, y1)| {
                let rect = Rect::new(x0, y0, x1, y1);
                wall(rect.center(), rect.size(), finish, 0xB0553C)
            };
            let whole = picture(vec![panel((-900.0, -900.0, 900.0, 900.0))]);
            let cuts = [
                (-900.0, -900.0, 900.0, 68.3),
                (-900.0, 68.3, 1.9, 900.0),
                (1.9, 68.3, 900.0, 73.6),
                (1.9, 73.6, 900.0, 900.0),
            ];
            let (difference, ..) = worst_difference(&whole, &picture(cuts.map(panel).to_vec()));
            assert!(
                difference <= 2,
                "{finish:?} at {zoom}: fragments differ from the whole by {difference}"
            );
        }
        for &finish in GroundFinish::ALL {
            let blocks = (-2..2).flat_map(|x| {
                (-2..3).map(move |y| (128.0 + 256.0 * f64::from(x), 128.0 * f64::from(y)))
            });
            let run = picture(blocks.map(|at| ground(at, finish)).collect());
            assert!(is_opaque(&run), "{finish:?} at {zoom}");
        }
    }
}

#[test]
fn bands_decide_the_order_whatever_the_file_says() {
    let at_depth = |depth| {
        let mut piece = artwork("gone.prop", (0.0, 0.0));
        if let Piece::Artwork(artwork) = &mut piece {
            artwork.depth = depth;
        }
        piece
    };
    let front_to_back = [
        Piece::Stickman(Default::default()),
        at_depth(Depth::Floor),
        ground((0.0, 0.0), GroundFinish::Grass),
        at_depth(Depth::Near),
        at_depth(Depth::Far),
        wall((0.0, 0.0), (99.0, 99.0), WallFinish::Paint, 0),
    ];
    let stage = stage_of(front_to_back);
    let graph = Graph::new(&mut Library::new("stage.scene".as_ref()), &stage);
    let picked: Vec<usize> =
        graph.pick(Probe::around(Point::ZERO, 1.0, 1.0)).iter().map(|id| id.index()).collect();
    assert_eq!(picked, [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_missing_artwork_has_a_marker_of_one_size_at_any_zoom() {
    let (stage, renderer) =
        (stage_of([artwork("gone.prop", (5.0, 5.0))]), &mut start(RendererChoice::VelloCpu));
    let [far, near] = [0.001, 1000.0]
        .map(|zoom| covered_area(&draw_stage(renderer, &stage, Point::new(5.0, 5.0), zoom, 300.0)));
    assert!(far > 500.0 && (far - near).abs() < 1.0, "{far} and {near}");
}

#[test]
fn artwork_follows_its_file_and_keeps_its_footprint_when_that_goes() {
    let mut desk =
        Desk::with_stage(&stage_of([artwork("res://content/props/ornament.prop", (0.0, -400.0))]));
    desk.resize(800, 600, 1.0);
    let prop_file = desk.folder.path().join("content/props/ornament.prop");
    let color_at = |desk: &mut Desk, x: f64| {
        desk.event(Event::FileChanged(prop_file.clone()));
        desk.wait(std::time::Duration::from_secs(1));
        let at = desk.screen((x, -400.0));
        desk.picture().pixel(at.x as u32, at.y as u32)
    };
    let sky = color_at(&mut desk, 180.0);

    let disc = Shape::new(
        Geometry::Circle(Circle::new(Point::ZERO, 200.0)),
        Style::flat(Color::rgb(0x00FF00), Color::BLACK, 2.0),
        LayerId(0),
    );
    save_prop(&Prop { shapes: [disc].into_iter().collect(), ..Prop::default() }, &prop_file)
        .unwrap();
    assert_eq!(color_at(&mut desk, 180.0), [0, 255, 0, 255]);
    assert!(!desk.desktop.title.contains('•'));

    desk.press(Shortcut::ctrl('s'));
    fs::remove_file(&prop_file).unwrap();
    let marked = color_at(&mut desk, 180.0);
    assert!(marked != sky && marked != [0, 255, 0, 255], "its footprint is marked");
    desk.press(Key::Escape);
    desk.press(Shortcut::ctrl('s'));
    let saved = load_stage(&desk.file).unwrap().value;
    let Some(Piece::Artwork(saved)) = saved.objects.iter().next().map(|(_, object)| &object.piece)
    else {
        panic!()
    };
    assert_eq!(saved.last_known_bounds, Some(Rect::new(-201.0, -201.0, 201.0, 201.0)));
}
