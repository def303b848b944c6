//! Text, search and number fields.

use crate::driver::Driver;
use accesskit::{Action, ActionData};
use backlot::internals::ui::*;

use super::Rig;

#[derive(Default)]
struct Form {
    name: String,
    width: f64,
    names: Vec<Edit<String>>,
    widths: Vec<Edit<f64>>,
    /// Each with the name as it was when the shortcut fired.
    shortcuts: Vec<(Shortcut, String)>,
}

fn form() -> Rig<Form> {
    Rig::new(Form { name: "Oak tree".into(), width: 100.0, ..Form::default() }, |ui, form| {
        form.shortcuts.extend(ui.shortcut().map(|shortcut| (shortcut, form.name.clone())));
        if let Some(edit) = ui.text_field("Name", &*form.name).show() {
            match edit.clone().committed() {
                Some(name) if name.is_empty() => ui.refuse("A prop needs a name."),
                Some(name) => form.name = name,
                None => {}
            }
            form.names.push(edit);
        }
        if let Some(edit) = ui.number("Width", form.width).range(0.0..=1000.0).unit("px").show() {
            form.width = edit.committed().unwrap_or(form.width);
            form.widths.push(edit);
        }
    })
}

fn shown(rig: &mut Rig<Form>) -> String {
    rig.get(Role::TextInput, "Name").value().into()
}

#[test]
fn typing_previews_then_commits_or_cancels() {
    let mut rig = form();
    rig.press(Key::Tab);
    rig.type_text("El");
    rig.press(Key::Escape);
    assert_eq!(shown(&mut rig), "Oak tree");
    rig.type_text("F");
    rig.press(Key::Tab);
    let [e, el, f] = ["E", "El", "F"].map(|text| Edit::Preview(text.to_owned()));
    assert_eq!(rig.state.names, [e, el, Edit::Cancel, f, Edit::Commit("F".into())]);
    assert_eq!(rig.focus(), "Width");
}

#[test]
fn typing_never_fires_a_shortcut_and_save_sees_what_was_typed() {
    let mut rig = form();
    rig.press(Key::Tab);
    rig.type_text("v% 1");
    for key in [Key::Delete.into(), Key::Up.into(), Shortcut::ctrl('z'), Shortcut::ctrl('y')] {
        rig.press(key);
    }
    rig.press(Shortcut::ctrl('s'));
    rig.press(Key::Escape);
    rig.type_text("v");
    let fired = [Shortcut::ctrl('s'), Shortcut::plain('v')].map(|key| (key, "v% 1".to_owned()));
    assert_eq!(rig.state.shortcuts, fired);
}

#[test]
fn selection_clipboard_and_undo() {
    let mut rig = form();
    let field = rig.get(Role::TextInput, "Name").rect();
    let first_word = kurbo::Point::new(field.x0 + 16.0, field.center().y);
    rig.click_at(first_word, Button::Left);
    rig.click_at(first_word, Button::Left);
    rig.press(Shortcut::ctrl('x'));
    rig.press(Key::End);
    rig.press(Shortcut::ctrl('v'));
    assert_eq!((shown(&mut rig), &*rig.clipboard), (" treeOak".into(), "Oak"));
    rig.press(Shortcut::new(Key::Left, Modifiers::SHIFT));
    rig.type_text("ts");
    assert_eq!(shown(&mut rig), " treeOats");
    for before in [" treeOak", " tree", "Oak tree", "Oak tree"] {
        rig.press(Shortcut::ctrl('z'));
        assert_eq!(shown(&mut rig), before);
    }
    rig.press(Shortcut::ctrl_shift('z'));
    rig.drag(field.center(), field.origin());
    rig.send(Input::Commit("two\r\nlines\n".into()));
    assert_eq!(shown(&mut rig), "two lines");
}

#[test]
fn an_input_method_composes_before_it_commits() {
    let mut rig = form();
    assert_eq!(rig.requests.ime, None);
    rig.click(Role::TextInput, "Name");
    let caret = rig.requests.ime.unwrap();
    rig.send(Input::Preedit { text: "ki".into(), cursor: Some((2, 2)) });
    assert!(rig.state.names.is_empty() && rig.requests.ime.unwrap().x0 > caret.x0);
    rig.send(Input::Preedit { text: "き".into(), cursor: Some((1, 99)) });
    rig.send(Input::Commit("木".into()));
    rig.press(Key::Enter);
    assert_eq!((&*rig.state.name, rig.requests.ime), ("Oak tree木", None));
}

#[test]
fn the_caret_of_a_long_text_stays_in_the_field() {
    let mut rig = form();
    rig.press(Key::Tab);
    rig.send(Input::Commit("long ".repeat(200)));
    assert!(rig.get(Role::TextInput, "Name").rect().contains_rect(rig.requests.ime.unwrap()));
}

#[test]
fn a_field_follows_the_document_and_a_refusal_says_why() {
    let mut rig = form();
    rig.press(Key::Tab);
    rig.state.name = "Birch".into();
    rig.run();
    assert_eq!(shown(&mut rig), "Birch");
    rig.fill(Role::TextInput, "Name", "");
    assert!(shown(&mut rig) == "Birch" && rig.has(Role::Alert, "A prop needs a name."));
    rig.act(Role::TextInput, "Name", Action::SetValue, Some(ActionData::Value("Ash".into())));
    assert!(rig.state.name == "Ash" && rig.all(Role::Alert).is_empty());
}

#[test]
fn a_number_takes_sums_commas_units_and_every_digit() {
    let mut rig = form();
    for (text, value) in [("48*2+5", 101.0), ("1,5 px", 1.5), ("0.30000000000000004", 0.1 + 0.2)] {
        rig.fill(Role::SpinButton, "Width", text);
        assert_eq!(std::mem::take(&mut rig.state.widths), [Edit::Commit(value)]);
    }
    rig.click(Role::SpinButton, "Width");
    assert_eq!(rig.get(Role::SpinButton, "Width").value(), "0.30000000000000004");
    rig.press(Key::Enter);
    assert_eq!(rig.state.widths, []);
}

#[test]
fn a_bad_number_keeps_the_old_one_and_says_why() {
    let mut rig = form();
    for (text, reason) in
        [("wide", "“wide” is not a number."), ("-1", "Enter a number from 0 to 1000.")]
    {
        rig.fill(Role::SpinButton, "Width", text);
        assert_eq!(rig.names(Role::Alert), [reason]);
        assert_eq!(rig.get(Role::SpinButton, "Width").value(), "100");
    }
    rig.wait(6000);
    assert!(rig.state.widths.is_empty() && rig.all(Role::Alert).is_empty());
}

#[test]
fn a_scrub_is_one_commit_and_escape_takes_it_back() {
    let mut rig = form();
    let from = rig.hover(Role::SpinButton, "Width");
    rig.drag(from, from + (40.0, 0.0));
    let [a, b, c] = [110.0, 120.0, 140.0].map(Edit::Preview);
    assert_eq!(std::mem::take(&mut rig.state.widths), [a, b, c, Edit::Commit(140.0)]);
    rig.begin_drag(from, from - (300.0, 0.0));
    rig.press(Shortcut::ctrl('z'));
    rig.press(Key::Escape);
    rig.send(Input::Released(Button::Left));
    assert!(rig.state.widths.ends_with(&[Edit::Preview(0.0), Edit::Cancel]));
    assert!(rig.state.width == 140.0 && rig.state.shortcuts.is_empty());
}

#[test]
fn arrows_step_a_number_without_binary_noise() {
    let mut rig = form();
    rig.click(Role::SpinButton, "Width");
    rig.type_text("0.2");
    rig.press(Shortcut::new(Key::Up, Modifiers::ALT));
    rig.press(Shortcut::new(Key::Up, Modifiers::SHIFT));
    rig.act(Role::SpinButton, "Width", Action::Decrement, None);
    assert_eq!(rig.state.widths, [0.3, 10.3, 9.3].map(Edit::Commit));
}

#[test]
fn a_search_field_filters_as_it_is_typed_in_and_clears() {
    let mut rig = Rig::new(String::new(), |ui, query| _ = ui.search("Search", query));
    rig.click(Role::SearchInput, "Search");
    rig.type_text("tree");
    assert_eq!(rig.state, "tree");
    rig.press(Shortcut::ctrl('z'));
    rig.type_text("a");
    assert_eq!(rig.state, "a");
    rig.click(Role::Button, "Clear");
    assert_eq!((rig.state.clone(), rig.focus()), (String::new(), "Search".into()));
}
