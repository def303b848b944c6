//! Each widget, found by role and name and worked with real input.

mod canvas;
mod controls;
mod fields;
mod layers;
mod layout;
mod lists;
mod monkey;
mod showcase;

use std::time::Duration;

use crate::driver::Driver;
use accesskit::{ActionRequest, TreeUpdate};
use backlot::internals::paint::DisplayList;
use backlot::internals::text::Fonts;
use backlot::internals::ui::{Input, Requests, Ui};
use kurbo::Size;

/// A view of `S`, in a window of 800 by 600.
struct Rig<S> {
    ui: Ui,
    state: S,
    view: fn(&mut Ui, &mut S),
    now: Duration,
    requests: Requests,
    clipboard: String,
}

impl<S> Rig<S> {
    fn new(state: S, view: fn(&mut Ui, &mut S)) -> Self {
        let (ui, requests) = (Ui::new(Fonts::bundled()), Requests::default());
        let mut rig =
            Self { ui, state, view, now: Duration::ZERO, requests, clipboard: String::new() };
        rig.run();
        rig
    }

    fn run(&mut self) {
        self.requests = self.ui.run(self.now, |ui| (self.view)(ui, &mut self.state));
        if let Some(copied) = self.requests.copy.take() {
            self.clipboard = copied;
        }
        if self.requests.paste {
            self.send(Input::Commit(self.clipboard.clone()));
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.run();
    }

    fn resize(&mut self, width: f64, height: f64, scale: f64) {
        self.ui.resize(Size::new(width, height), scale);
        self.run();
    }

    fn painted(&mut self) -> DisplayList {
        let mut list = DisplayList::default();
        self.ui.paint(&mut list);
        list
    }

    fn focus(&mut self) -> String {
        self.focused().unwrap().name().to_owned()
    }
}

impl<S> Driver for Rig<S> {
    fn send(&mut self, input: Input) {
        self.ui.input(input);
        self.run();
    }

    fn request(&mut self, request: ActionRequest) {
        self.ui.action(request);
        self.run();
    }

    fn tree(&mut self) -> TreeUpdate {
        self.ui.accessibility()
    }
}

/// Every node but the root has one parent, and every reference leads to a node. The platform's
/// adapter panics on anything else.
pub fn assert_whole(tree: &TreeUpdate) {
    let nodes = || tree.nodes.iter().map(|(_, node)| node);
    let mut reached: Vec<_> = nodes().flat_map(|node| node.children()).map(|id| id.0).collect();
    reached.extend(tree.tree.as_ref().map(|info| info.root.0));
    let mut ids: Vec<_> = tree.nodes.iter().map(|(id, _)| id.0).collect();
    reached.sort_unstable();
    ids.sort_unstable();
    ids.dedup();
    assert_eq!(reached, ids);
    let active = nodes().filter_map(|node| node.active_descendant());
    assert!(active.chain([tree.focus]).all(|id| ids.contains(&id.0)));
}
