//! Bringing the nodes up to another order of layers, or to another shown layer.

use super::art::{LayerView, WorldArt};
use super::changes::drawn_with;
use super::layer_stack::LayerStack;
use crate::document::Id;
use crate::editor::Editor;
use crate::graph::Graph;
use crate::world::WorldIndex;

/// Keeps the nodes of the layer that was shown last, as an undo or the next key often goes back.
#[derive(Default)]
pub struct LayerSwitch(Option<(Graph, LayerView)>);

impl LayerSwitch {
    pub fn show(&mut self, editor: &mut Editor<WorldArt>, index: &WorldIndex, stack: LayerStack) {
        if editor.art().stack().shown_id() != stack.shown_id() {
            let kept = self.0.take().filter(|(_, view)| editor.art().can_return_to(view, &stack));
            let (graph, mut view) = match kept {
                Some((graph, view)) => (Some(graph), view),
                None => (None, editor.art().blank_view(stack.clone())),
            };
            let (is_kept, mut missed) = (graph.is_some(), Vec::new());
            let left = editor.exchange_graph(graph, |art| missed = art.exchange_view(&mut view));
            self.0 = Some((left, view));
            if is_kept {
                restack(editor, index, stack, missed);
            }
            editor.change_art(|art, _| {
                art.note_remade();
                Vec::new()
            });
        } else {
            restack(editor, index, stack, Vec::new());
        }
    }
}

/// Makes again the nodes of `outdated`, and those that look different under `stack`.
fn restack(
    editor: &mut Editor<WorldArt>,
    index: &WorldIndex,
    stack: LayerStack,
    mut outdated: Vec<Id>,
) {
    editor.change_art(|art, _| {
        outdated.extend(drawn_with(&stages_between(art.stack(), &stack, index), index));
        art.set_stack(stack);
        outdated
    });
}

/// The stages that look different under the two stacks.
fn stages_between(a: &LayerStack, b: &LayerStack, index: &WorldIndex) -> Vec<Id> {
    // Layers that are further away than the next all look alike.
    let look = |stack: &LayerStack, layer: &str| Some(stack.height_of(layer)?.clamp(-2, 2));
    let layers = a.layers().iter().chain(b.layers()).map(|(_, id)| id);
    let moved: Vec<_> = layers.filter(|id| look(a, id) != look(b, id)).collect();
    if moved.is_empty() {
        return Vec::new();
    }
    let stages = index.world().records.iter().filter_map(|(id, it)| Some((id, it.as_stage()?)));
    stages.filter(|(_, stage)| moved.contains(&&stage.layer)).map(|(id, _)| id).collect()
}
