//! Props as finishes: where their tiles lie, their seams, and how they look from afar.

use std::fs;
use std::path::Path;

use backlot::internals::document::Framing;
use backlot::internals::graph::{FinishArt, Library};
use backlot::internals::motifs::{Finish, GroundFinish, TerrainKind};
use backlot::internals::paint::{DisplayList, Image, Painter};
use backlot::internals::prop::load_prop;
use backlot::internals::render::{Renderer, RendererChoice};
use backlot::internals::stage::{Piece, Placement, Terrain};
use kurbo::{Affine, Point, Rect};

use super::{draw, is_opaque, start, worst_difference};
use crate::finishes::{BLUE, RED, STRIPES, project, striped_wall};
use crate::town::stage_of;

fn picture(
    renderer: &mut Renderer,
    top: &Path,
    pieces: &[Piece],
    at: (f64, f64),
    zoom: f64,
) -> Image {
    let (library, stage) = (Library::new(&top.join("content/a.scene")), stage_of(pieces.to_vec()));
    draw(renderer, library, &stage, Framing { center: at.into(), zoom }, (120.0, 120.0))
}

pub fn tiles_lie_from_the_origin_and_leave_no_seam(choice: RendererChoice) {
    let (renderer, top) = (&mut start(choice), project());
    let whole = [striped_wall(Rect::new(-9e3, -9e3, 9e3, 9e3))];
    let cuts = [(-9e3, -9e3, 9e3, 68.3), (-9e3, 68.3, 1.9, 9e3), (1.9, 68.3, 9e3, 9e3)];
    let cuts = cuts.map(|(x0, y0, x1, y1)| striped_wall(Rect { x0, y0, x1, y1 }));
    for zoom in [0.093, 0.137, 0.61, 3.3, 7.7, 1e5] {
        let image = picture(renderer, top.path(), &whole, (0.0, 68.3), zoom);
        let fragments = picture(renderer, top.path(), &cuts, (0.0, 68.3), zoom);
        assert!(is_opaque(&image) && worst_difference(&image, &fragments).0 <= 2, "at {zoom}");
        assert!(image.rgba().chunks(4).all(|pixel| pixel[1] <= 2), "the box crops, at {zoom}");
        if zoom > 0.5 {
            assert_eq!((image.pixel(50, 30), image.pixel(70, 30)), (BLUE, RED), "at {zoom}");
        }
    }
    // The pitch does not drift, however far from the origin.
    let far = [striped_wall(Rect::new(9e7, -500.0, 1.1e8, 500.0))];
    let image = picture(renderer, top.path(), &far, (1e8, 0.0), 0.613);
    assert_eq!((image.pixel(55, 30), image.pixel(65, 30)), (BLUE, RED));
}

#[test]
fn from_afar_a_finish_is_its_mean_colour_without_moire() {
    let (renderer, top) = (&mut start(RendererChoice::VelloCpu), project());
    let wall = [striped_wall(Rect::new(-1e7, -1e7, 1e7, 1e7))];
    for zoom in [0.0001, 0.003, 0.0107, 0.021, 0.047, 0.069] {
        let image = picture(renderer, top.path(), &wall, (3.0, 4.0), zoom);
        assert!(
            image.rgba().chunks(4).all(|it| it[0].abs_diff(128) <= 2 && it[2].abs_diff(128) <= 2)
        );
    }
    // Forty stripes in a tile of 37 px would beat against the pixels.
    let stripe = |index: u32| {
        crate::finishes::slab(
            Rect::new(0.0, 0.0, 1.25, 100.0) + kurbo::Vec2::new(2.5 * f64::from(index), 0.0),
            "#FF0000",
        )
    };
    let ground = crate::finishes::slab(Rect::new(0.0, 0.0, 100.0, 100.0), "#0000FF");
    let shapes = Vec::from_iter([ground].into_iter().chain((0..40).map(stripe)));
    let fine = serde_json::json!({"version": "1.1", "shapes": shapes});
    fs::write(top.path().join("content/finishes/stripes.prop"), fine.to_string()).unwrap();
    let image = picture(renderer, top.path(), &wall, (3.0, 4.0), 0.37);
    assert!(image.rgba().chunks(4).all(|pixel| pixel[0].abs_diff(128) <= 8));
}

#[test]
fn the_work_for_a_panel_is_bounded_at_every_zoom() {
    let top = project();
    let prop = load_prop(&top.path().join("content/finishes/stripes.prop")).unwrap().value;
    let (art, screen) = (FinishArt::new(&prop).unwrap(), Rect::new(0.0, 0.0, 1920.0, 1080.0));
    for zoom in (-40..60).map(|step| 1.26_f64.powi(step)) {
        let mut list = DisplayList::default();
        art.paint(&mut Painter::new(&mut list, Affine::scale(zoom), screen));
        assert!((1..12_000).contains(&list.items().len()), "at {zoom}");
    }
}

#[test]
fn a_ramp_shows_its_finish_below_its_diagonal_alone() {
    let (renderer, top) = (&mut start(RendererChoice::VelloCpu), project());
    let mut ramp = |finish, flip_x| {
        let placement = Placement { flip_x, ..Placement::at(Point::ZERO) };
        let pieces = [Piece::Terrain(Terrain { kind: TerrainKind::Ramp, placement, finish })];
        picture(renderer, top.path(), &pieces, (0.0, 0.0), 0.5)
    };
    let own = ramp(Finish::Custom(STRIPES.into()), false);
    assert_eq!([own.pixel(70, 80), own.pixel(50, 80), own.pixel(50, 40)], [RED, BLUE, [0; 4]]);
    let mirrored = ramp(Finish::Custom(STRIPES.into()), true);
    assert_eq!([mirrored.pixel(22, 50), mirrored.pixel(100, 50)], [RED, [0; 4]]);

    // Asphalt has a dark band along its top, which follows the slope.
    let asphalt = ramp(GroundFinish::Asphalt.into(), false);
    assert_eq!(asphalt.pixel(60, 65), asphalt.pixel(100, 45));
    assert!(asphalt.pixel(60, 65)[2] < asphalt.pixel(60, 78)[2] && asphalt.pixel(60, 55) == [0; 4]);
}
