//! What the renderers draw. Each check runs on all three; those that need a GPU, real or emulated,
//! are ignored by default and fail where there is none.

mod agreement;
mod budget;
mod city;
mod command_line;
mod damage;
mod finishes;
mod geometry;
mod gradients;
mod groups;
mod impostors;
mod posed;
mod precision;
mod settling;
mod stages;
#[cfg(target_os = "linux")]
mod trial;

pub use self::settling::sampler;

use backlot::internals::document::Framing;
use backlot::internals::graph::{Graph, Library, NodeBuilder, PropArt, View};
use backlot::internals::paint::Image;
use backlot::internals::prop::Prop;
use backlot::internals::render::{Renderer, RendererChoice, snapshot};
use backlot::internals::stage::Stage;
use kurbo::{Point, Size};

macro_rules! on_renderer {
    ($module:ident, $choice:ident, $(#[$ignore:meta])? [$($file:ident::$check:ident),*]) => {
        on_renderer!(@tests $module, $choice, [$(#[$ignore])?], $($file::$check),*);
    };
    (@tests $module:ident, $choice:ident, $ignore:tt, $($file:ident::$check:ident),*) => {
        mod $module {
            $(on_renderer!(@test $choice, $ignore, $file::$check);)*
        }
    };
    (@test $choice:ident, [$($ignore:tt)*], $file:ident::$check:ident) => {
        #[test]
        $($ignore)*
        fn $check() {
            super::$file::$check(backlot::internals::render::RendererChoice::$choice);
        }
    };
}

macro_rules! on_renderers {
    (all: [$($file:ident::$check:ident),*], gpus: [$($gpu_file:ident::$gpu_check:ident),*]) => {
        on_renderer!(on_cpu, VelloCpu, [$($file::$check),*]);
        on_renderer!(on_compute, Vello, #[ignore = "needs a GPU"] [$($file::$check,)* $($gpu_file::$gpu_check),*]);
        on_renderer!(on_strips, VelloGpu, #[ignore = "needs a GPU"] [$($file::$check,)* $($gpu_file::$gpu_check),*]);
    };
}

on_renderers! {
    all: [
        precision::edges_are_within_a_quarter_pixel_at_a_million,
        gradients::hard_stops_show_only_their_own_colours,
        stages::neighbours_leave_no_seam,
        finishes::tiles_lie_from_the_origin_and_leave_no_seam,
        damage::a_drag_repaints_only_its_old_and_new_place,
        damage::a_pan_repaints_only_what_comes_into_view,
        damage::a_zoom_with_a_great_deal_in_view_stands_in_and_then_settles,
        budget::a_pan_after_a_pause_paints_nothing,
        budget::frame_all_shows_the_whole_city_before_any_of_it_is_painted,
        groups::a_group_fades_and_clips_as_a_whole,
        impostors::the_city_settles_close_to_the_exact_picture,
        posed::a_pose_is_drawn_where_it_is_worked_out_to_be,
        posed::many_poses_share_pictures_and_settle_to_a_full_repaint,
        settling::a_city_settles_to_a_full_repaint,
        settling::a_stage_settles_to_a_full_repaint,
        settling::a_prop_settles_to_a_full_repaint
    ],
    gpus: [
        damage::video_memory_stays_within_128_mb,
        impostors::a_zoom_sends_bytes_for_each_placement,
        agreement::the_city_matches_the_cpu,
        agreement::content_matches_the_cpu,
        agreement::the_interface_matches_the_cpu,
        agreement::a_whole_town_matches_the_cpu,
        agreement::no_load_drops_content,
        agreement::images_match_the_cpu,
        agreement::thousands_of_hard_stops_match_the_cpu,
        agreement::a_panic_hands_over_with_the_picture_whole,
        agreement::a_lost_device_falls_back_with_the_picture_whole
    ]
}

/// On transparency.
fn draw<A: NodeBuilder>(
    renderer: &mut Renderer,
    mut art: A,
    document: &A::Document,
    framing: Framing,
    size: impl Into<Size>,
) -> Image {
    let view = View { framing, viewport: size.into().to_rect(), pixel_ratio: 1.0 };
    let image = snapshot(renderer, &Graph::new(&mut art, document), view, |_| {}).unwrap();
    assert_eq!(renderer.take_notices(), [""; 0]);
    image
}

fn draw_prop(renderer: &mut Renderer, prop: &Prop, center: Point, zoom: f64, side: f64) -> Image {
    draw(renderer, PropArt::default(), prop, Framing { center, zoom }, (side, side))
}

/// Where no artwork can be found.
fn draw_stage(
    renderer: &mut Renderer,
    stage: &Stage,
    center: Point,
    zoom: f64,
    side: f64,
) -> Image {
    draw(
        renderer,
        Library::new("nowhere/stage.scene".as_ref()),
        stage,
        Framing { center, zoom },
        (side, side),
    )
}

fn start(choice: RendererChoice) -> Renderer {
    Renderer::new(choice, None).unwrap()
}

fn differences<'a>(a: &'a Image, b: &'a Image) -> impl Iterator<Item = u8> + 'a {
    assert_eq!((a.width(), a.height()), (b.width(), b.height()));
    a.rgba().iter().zip(b.rgba()).map(|(a, b)| a.abs_diff(*b))
}

/// Out of 255.
fn mean_difference(a: &Image, b: &Image) -> f64 {
    differences(a, b).map(f64::from).sum::<f64>() / a.rgba().len() as f64
}

/// The greatest difference in any channel, and the pixel that has it.
pub fn worst_difference(a: &Image, b: &Image) -> (u8, u32, u32) {
    if a.rgba() == b.rgba() {
        return (0, 0, 0);
    }
    let (worst, index) = differences(a, b).zip(0_u32..).max().unwrap();
    (worst, index / 4 % a.width(), index / 4 / a.width())
}

/// In pixels.
fn covered_area(image: &Image) -> f64 {
    image.rgba().chunks(4).map(|pixel| f64::from(pixel[3]) / 255.0).sum()
}

/// Blending in eight bits may leave an opaque pixel one short.
pub fn is_opaque(image: &Image) -> bool {
    image.rgba().chunks(4).all(|pixel| pixel[3] >= 254)
}
