//! Giving stages the thumbnails of their scenes.

use std::collections::HashMap;
use std::sync::Arc;

use super::canvas::WorldCanvas;
use super::view::in_view;
use crate::editor::Editing;
use crate::paint::Image;
use crate::workspaces::thumbnails::Thumbnails;

/// Only stages that are in view, and large enough to show a picture, ask for one.
pub fn update_pictures(canvas: &mut WorldCanvas, thumbnails: &mut Thumbnails) {
    thumbnails.poll();
    let (art, world) = (canvas.editor().art(), canvas.editor().document());
    let stages = in_view(canvas).into_iter().filter(|id| art.footprint(*id).is_some());
    let mut fresh: HashMap<Arc<str>, Option<Image>> = HashMap::new();
    for scene in stages.filter_map(|id| world.stage(id)?.scene.as_ref()) {
        let picture = canvas.analysis().scenes().file(scene).and_then(|file| thumbnails.get(file));
        if picture.as_ref() != art.picture(scene) {
            fresh.insert(scene.clone(), picture);
        }
    }
    // The second poll starts on the pictures that were just asked for.
    thumbnails.poll();
    if !fresh.is_empty() {
        canvas.editor_mut().change_art(|art, world| art.set_pictures(world, &fresh));
    }
}
