//! Works an interface as a person would: finds a widget by role and name in the accessibility
//! tree, then sends real input at it.

use accesskit::{Action, ActionData, ActionRequest, NodeId, Role, Toggled, TreeId, TreeUpdate};
use backlot::internals::ui::{Button, Input, Key, Shortcut};
use kurbo::{Point, Rect};

/// A widget as assistive technology sees it.
#[derive(Clone, Debug)]
pub struct Widget {
    pub id: NodeId,
    pub node: accesskit::Node,
}

impl Widget {
    pub fn name(&self) -> &str {
        self.node.label().or(self.node.value()).unwrap_or_default()
    }

    pub fn value(&self) -> &str {
        self.node.value().unwrap_or_default()
    }

    /// In logical pixels.
    pub fn rect(&self) -> Rect {
        self.node.bounds().map_or(Rect::ZERO, |r| Rect::new(r.x0, r.y0, r.x1, r.y1))
    }

    /// Whether the widget is checked, switched on or selected.
    pub fn is_on(&self) -> bool {
        self.node.toggled() == Some(Toggled::True) || self.node.is_selected() == Some(true)
    }

    pub fn is_enabled(&self) -> bool {
        !self.node.is_disabled()
    }
}

pub trait Driver {
    /// Handles the input, and runs until the interface shows the outcome.
    fn send(&mut self, input: Input);

    /// Handles a request from assistive technology, and runs until the interface shows the outcome.
    fn request(&mut self, request: ActionRequest);

    fn tree(&mut self) -> TreeUpdate;

    /// Every widget of a role in reading order, with dialogs and popups last.
    fn all(&mut self, role: Role) -> Vec<Widget> {
        let nodes = self.tree().nodes.into_iter().filter(|(_, node)| node.role() == role);
        nodes.map(|(id, node)| Widget { id, node }).collect()
    }

    fn names(&mut self, role: Role) -> Vec<String> {
        self.all(role).iter().map(|widget| widget.name().to_owned()).collect()
    }

    /// Finds the last widget with this role and name, so one in a dialog wins over one behind it.
    fn find(&mut self, role: Role, name: &str) -> Option<Widget> {
        self.all(role).into_iter().rfind(|widget| widget.name() == name)
    }

    fn has(&mut self, role: Role, name: &str) -> bool {
        self.find(role, name).is_some()
    }

    /// Finds a widget, or panics with the names of all widgets of that role.
    #[track_caller]
    fn get(&mut self, role: Role, name: &str) -> Widget {
        match self.find(role, name) {
            Some(widget) => widget,
            None => panic!("no {role:?} is named {name:?}; there are {:?}", self.names(role)),
        }
    }

    fn focused(&mut self) -> Option<Widget> {
        let tree = self.tree();
        let found = tree.nodes.into_iter().find(|(id, _)| *id == tree.focus);
        found.map(|(id, node)| Widget { id, node })
    }

    #[track_caller]
    fn act(&mut self, role: Role, name: &str, action: Action, data: Option<ActionData>) {
        let target_node = self.get(role, name).id;
        self.request(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data });
    }

    /// Scrolls the widget into view and puts the pointer on its middle, which is returned.
    #[track_caller]
    fn hover(&mut self, role: Role, name: &str) -> Point {
        self.act(role, name, Action::ScrollIntoView, None);
        let middle = self.get(role, name).rect().center();
        self.send(Input::PointerMoved(middle));
        middle
    }

    fn click_at(&mut self, point: Point, button: Button) {
        self.send(Input::PointerMoved(point));
        self.send(Input::Pressed(button));
        self.send(Input::Released(button));
    }

    #[track_caller]
    fn click(&mut self, role: Role, name: &str) {
        let middle = self.hover(role, name);
        self.click_at(middle, Button::Left);
    }

    #[track_caller]
    fn double_click(&mut self, role: Role, name: &str) {
        let middle = self.hover(role, name);
        self.click_at(middle, Button::Left);
        self.click_at(middle, Button::Left);
    }

    #[track_caller]
    fn right_click(&mut self, role: Role, name: &str) {
        let middle = self.hover(role, name);
        self.click_at(middle, Button::Right);
    }

    /// Presses at `from` and moves to `to` in a few steps. The button stays down.
    fn begin_drag(&mut self, from: Point, to: Point) {
        self.send(Input::PointerMoved(from));
        self.send(Input::Pressed(Button::Left));
        for point in [from.lerp(to, 0.25), from.midpoint(to), to] {
            self.send(Input::PointerMoved(point));
        }
    }

    fn drag(&mut self, from: Point, to: Point) {
        self.begin_drag(from, to);
        self.send(Input::Released(Button::Left));
    }

    /// Presses and releases a [`Key`] or a [`Shortcut`].
    fn press(&mut self, shortcut: impl Into<Shortcut>) {
        for input in shortcut.into().keystrokes() {
            self.send(input);
        }
    }

    fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let key = Key::Char(letter.to_lowercase().next().unwrap_or(letter));
            self.send(Input::KeyDown { key, text: Some(letter.into()), repeat: false });
            self.send(Input::KeyUp(key));
        }
    }

    /// Replaces a field's text and presses Enter.
    #[track_caller]
    fn fill(&mut self, role: Role, name: &str, text: &str) {
        self.click(role, name);
        self.press(Shortcut::ctrl('a'));
        self.press(Key::Backspace);
        self.type_text(text);
        self.press(Key::Enter);
    }

    /// Opens a dropdown and clicks one of its options.
    #[track_caller]
    fn choose(&mut self, dropdown: &str, option: &str) {
        self.click(Role::ComboBox, dropdown);
        self.click(Role::ListBoxOption, option);
    }

    /// Clicks each item of a menu path in turn, such as `["Object", "Align", "Left"]`.
    #[track_caller]
    fn menu(&mut self, path: &[&str]) {
        for name in path {
            let checks = self.has(Role::MenuItemCheckBox, name);
            self.click(if checks { Role::MenuItemCheckBox } else { Role::MenuItem }, name);
        }
    }
}
