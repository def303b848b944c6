//! Land in a style on a stage: choosing one, following its files, and what an edit repaints.

use backlot::internals::stage::{Collision, Land};

use super::*;
use crate::land_styles::{PLAIN, write_style};

const BROWN: u32 = 0x804000;
/// In the band along the top of the block, and well within it.
const ON_TOP: (f64, f64) = (30.0, -385.0);
const WITHIN: (f64, f64) = (30.0, -250.0);

fn block(style: Option<&str>) -> Piece {
    let corners = [(-400.0, -400.0), (400.0, -400.0), (400.0, -100.0), (-400.0, -100.0)];
    let path = path::Path::through(corners.map(Point::from), true).into();
    Piece::Land(Box::new(Land { path, style: style.map(Into::into), collision: Collision::Solid }))
}

fn open_with_style(pieces: impl IntoIterator<Item = Piece>) -> Desk {
    open_with(pieces, |props| drop(write_style(props.ancestors().nth(2).unwrap(), "#00FF00")))
}

fn colors(desk: &mut Desk) -> [u32; 2] {
    let picture = desk.picture();
    [ON_TOP, WITHIN].map(|at| desk.color_in(&picture, at))
}

#[test]
fn land_follows_its_style_as_that_is_edited_and_saved() {
    let mut desk = open_with_style([block(Some(PLAIN))]);
    assert_eq!(colors(&mut desk), [0x00FF00, BROWN]);
    let art = write_style(desk.folder.path(), "#00FFFF").with_file_name("top.prop");
    desk.file_changes(&art);
    assert_eq!(colors(&mut desk), [0x00FFFF, BROWN]);

    desk.click_on(WITHIN);
    desk.push_button("Edit the style");
    desk.click(Role::ListBoxOption, "top");
    desk.press(Key::Delete);
    desk.press(Shortcut::ctrl('s'));
    desk.press(Shortcut::ctrl('w'));
    desk.wait(Duration::from_secs(1));
    assert_eq!(colors(&mut desk), [BROWN, BROWN]);
}

#[test]
fn a_missing_style_is_a_placeholder_and_is_saved_back() {
    let mut desk = open([block(Some(PLAIN))]);
    assert!(desk.text().contains(PLAIN), "{}", desk.text());
    assert!(!colors(&mut desk).contains(&BROWN));
    desk.save_and_reopen_stage();
    assert_eq!(desk.pieces(), [block(Some(PLAIN))]);

    let file = write_style(desk.folder.path(), "#00FF00");
    desk.file_changes(&file);
    assert_eq!(colors(&mut desk), [0x00FF00, BROWN]);
}

#[test]
fn a_drag_of_a_vertex_leaves_the_picture_that_a_new_window_has() {
    let mut desk = open_starter("blank");
    desk.key_in('l');
    desk.drag_on((-900.0, -500.0), (900.0, -700.0));
    let style = desk.pieces().iter().find_map(|piece| piece.reference().cloned());
    assert_eq!(style.as_deref(), Some("res://content/land/grass.land"));

    desk.key_in('a');
    let top = |desk: &Desk| {
        let Some(Piece::Land(land)) = desk.pieces().pop() else { panic!() };
        let path = land.path.on_stage();
        path.nodes().map(|(_, node)| node.point).min_by(|a, b| a.y.total_cmp(&b.y)).unwrap()
    };
    desk.picture();
    let vertex = top(&desk);
    desk.hold_on(vertex, vertex + (0.0, 60.0));
    for by in [(90.0, 200.0), (-200.0, -150.0)] {
        desk.point_to(vertex + by);
        desk.picture();
    }
    desk.let_go_at(vertex + (-100.0, -90.0));
    assert!(top(&desk).y < vertex.y - 50.0);
    let area = Rect::from_center_size(vertex + (-300.0, 300.0), (1600.0, 900.0));
    let seen = |desk: &mut Desk| {
        desk.press(Key::Escape);
        desk.press(Key::Escape);
        desk.press(Key::Escape);
        desk.send(Input::PointerMoved(Point::ZERO));
        let picture = desk.picture();
        desk.pixels_in(&picture, area)
    };
    let edited = seen(&mut desk);
    desk.save_and_reopen_stage();
    let gaps =
        edited.as_flattened().iter().zip(seen(&mut desk).concat()).map(|(a, b)| a.abs_diff(b));
    assert!(gaps.max() <= Some(4));
}

#[test]
fn a_stage_takes_its_style_and_the_props_of_that_into_another_project() {
    let mut desk = open_with_style([block(Some(PLAIN))]);
    let other = tempfile::tempdir().unwrap();
    fs::create_dir(other.path().join("content")).unwrap();
    let file = other.path().join("content/hill.scene");
    desk.press(Shortcut::ctrl_shift('s'));
    desk.choose_file(&file);
    desk.push_button("Copy Along");
    assert_eq!(
        load_stage(&file).unwrap().value.objects.iter().next().unwrap().1.piece,
        block(Some(PLAIN))
    );
    assert!(
        ["plain.land", "top.prop", "cap.prop"].iter().all(|it| other
            .path()
            .join("content/land")
            .join(it)
            .is_file())
    );
    assert_eq!(colors(&mut desk), [0x00FF00, BROWN]);
}
