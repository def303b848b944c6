//! Rows that several sections of the inspector have.

use kurbo::Point;

use crate::editor::Editing;
use crate::prop::PropInfo;
use crate::property::Property;
use crate::ui::Ui;
use crate::workspaces::prop::canvas::PropCanvas;

pub const OUT_OF_RANGE: &str = "That would be outside the range of coordinates";

/// X and Y of the point that `get` and `set` reach.
pub fn point_row<T: 'static>(
    label: &'static str,
    get: impl Fn(&T) -> Option<Point> + Copy + 'static,
    set: impl Fn(&mut T, Point) + Copy + 'static,
) -> Property<T> {
    let set = move |it: &mut T, change: &dyn Fn(Point) -> Point| {
        if let Some(old) = get(it) {
            set(it, change(old));
        }
    };
    Property::row(
        label,
        [
            Property::number(
                "X",
                move |it| Some(get(it)?.x),
                move |it, x| set(it, &|old| Point { x, ..old }),
            ),
            Property::number(
                "Y",
                move |it| Some(get(it)?.y),
                move |it, y| set(it, &|old| Point { y, ..old }),
            ),
        ],
    )
}

/// A choice among `known` words, and any other that a file already has.
pub fn word_row<T: 'static>(
    label: &'static str,
    known: &[&str],
    now: &str,
    word: fn(&mut T) -> &mut String,
) -> Property<T> {
    let mut words: Vec<String> = known.iter().map(|it| (*it).to_owned()).collect();
    let place = known.iter().position(|it| *it == now).unwrap_or(known.len());
    words.extend((place == known.len()).then(|| now.to_owned()));
    let options = words.clone();
    Property::choice(
        label,
        move |_| Some(place),
        move |it, place| word(it).clone_from(&words[place]),
    )
    .options(options)
}

/// Rows for one item of a list in the prop's info.
pub fn inspect_item<T: Clone + 'static>(
    ui: &mut Ui,
    canvas: &mut PropCanvas,
    rows: &[Property<T>],
    index: usize,
    list: fn(&PropInfo) -> &Vec<T>,
    list_mut: fn(&mut PropInfo) -> &mut Vec<T>,
) {
    ui.scope(index, |ui| {
        canvas.editor_mut().inspect_derived(
            ui,
            rows,
            |prop| list(&prop.info).get(index).cloned(),
            |edit, item| list_mut(edit.info())[index] = item,
        );
    });
}
