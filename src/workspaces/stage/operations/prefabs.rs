//! Making prefabs, placing and unpacking their copies, and playing what those hold.

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::{Point, Size};

use super::artwork::{reload_artwork, replace_artwork};
use super::groups::regroup_copies;
use crate::document::{Entry, FileIds, Framing, Id};
use crate::editor::{Action, Arrange, Editing, FileQuestion, Request, Snap, Transaction, Wanted};
use crate::export::safe_name;
use crate::file::{Error, Format, unused_name};
use crate::geometry::union_of;
use crate::graph::{Library, NodeBuilder};
use crate::stage::{
    Mark, Object, Piece, Stage, inner_id, is_among, pack, rebase_references, save_stage,
};
use crate::types::{Metadata, Types};
use crate::ui::Tone;
use crate::workspaces::stage::art::lookup::{entered_groups, with_library};
use crate::workspaces::stage::canvas::StageCanvas;
use crate::workspaces::stage::catalog::{Shelf, prefabs_folder};
use crate::workspaces::stage::snapping::GRID;
use crate::workspaces::stage::state::defaults::BrushAsset;
use crate::workspaces::stage::tool_kind::ToolKind;

pub const NO_COPY: &str = "Select a copy of a prefab first.";
const PLACE: &str = "Place a Stage as a Prefab";
const REPLACE: &str = "Choose Another Prefab";
/// A new prefab opens with its contents fitted to a canvas of this size.
const FIRST_VIEW: Size = Size::new(480.0, 400.0);

/// Opens the dialog that asks for the name, with that of the group or the piece as a start.
pub fn ask_for_prefab_name(canvas: &mut StageCanvas) {
    let of_group = canvas.summary().group.map(|group| group.name);
    let name = of_group.or(canvas.only_selected().map(|id| canvas.name_of(id)));
    *canvas.prefab_name_mut() = Some(name.unwrap_or_default());
}

/// The file that a new prefab of this name gets. It is never one that is there already.
pub fn new_prefab_file(library: &Library, name: &str) -> PathBuf {
    let stem = safe_name(&name.trim().to_lowercase().replace([' ', '.'], "_"));
    let stem: String = stem.chars().take(60).collect();
    unused_name(&prefabs_folder(library).join(format!("{stem}.{}", Format::Scene.extension())))
}

/// Saves the selection as a prefab, and puts a copy in its place. Undo leaves the file.
pub fn make_prefab(canvas: &mut StageCanvas, name: &str) -> Result<(), Error> {
    let objects = &canvas.editor().document().objects;
    let mut ids = canvas.editor().selected();
    ids.retain(|id| canvas.piece(*id).is_some_and(|it| it.abilities().is_editable));
    let (Some(front), Some(bounds)) =
        (ids.last().and_then(|id| objects.entry(*id)), canvas.selection_bounds())
    else {
        return Ok(());
    };
    let (library, types) = (canvas.library(), canvas.library().types().clone());
    let file = new_prefab_file(library, name);
    let reference: Arc<str> = library.project().reference_to(&file, library.stage_file()).into();
    let drawn = ids.iter().filter(|id| canvas.piece(**id).is_some_and(|it| !it.is_annotation()));
    let art = union_of(drawn.filter_map(|id| canvas.bounds_of(*id))).unwrap_or(bounds);
    // Its origin is the middle of its foot, and on the grid so that its contents stay on that.
    let origin = Snap::to_grid(Point::new(art.center().x, art.y1), GRID).point;
    let copy_id = FileIds::random().fresh("prefab");
    let mut contents: Vec<Object> = ids.iter().filter_map(|id| objects.get(*id).cloned()).collect();
    let packed: HashSet<Arc<str>> = contents.iter().map(|it| it.file_id.clone()).collect();
    let prefab = pack(&mut contents, (&copy_id, reference), origin, &types);

    let (around, whole) = (entered_groups(canvas.editor()), canvas.summary().group);
    for object in &mut contents {
        let inner = object.groups().skip(around.len()).filter(|it| Some(it) != whole.as_ref());
        object.set_groups(&Vec::from_iter(inner));
    }
    let mut stage = Stage { objects: contents.into_iter().collect(), ..Stage::default() };
    stage.info.name = name.trim().to_owned();
    stage.camera = Framing::fitting((bounds - origin.to_vec2()).inflate(GRID, GRID), FIRST_VIEW);
    rebase_references(&mut stage, library.stage_file(), &file);
    std::fs::create_dir_all(prefabs_folder(library))
        .map_err(|cause| Error::new(&file, format!("its folder was not made: {cause}")))?;
    save_stage(&stage, &file)?;

    let mut copy = Object::new(copy_id.clone(), Piece::Prefab(Box::new(prefab)));
    copy.layer = front.value.layer.clone();
    copy.set_groups(&around);
    let entry = Entry { order: front.order, value: copy };
    reload_artwork(canvas, &file);
    let id = canvas.editor_mut().edit("Make Prefab", |edit| {
        edit.remove_all(ids);
        follow_into_copy(edit, &types, &packed, &copy_id);
        edit.insert(entry)
    });
    canvas.editor_mut().requests.push(Request::Wrote(file));
    canvas.select([id]);
    Ok(())
}

/// Makes the references to the `packed` objects lead to those of the copy.
fn follow_into_copy(
    edit: &mut Transaction<Stage>,
    types: &Types,
    packed: &HashSet<Arc<str>>,
    copy_id: &str,
) {
    let leads_in = |it: &Metadata| it.references(types).any(|id| is_among(packed, id));
    let follow = |it: &mut Metadata| {
        it.remap_references(types, |id| is_among(packed, id).then(|| inner_id(copy_id, id)))
    };
    let referrers =
        edit.document().objects.iter().filter(|(_, it)| it.all_metadata().any(leads_in));
    for id in Vec::from_iter(referrers.map(|(id, _)| id)) {
        for metadata in edit.record(id).into_iter().flat_map(Object::all_metadata_mut) {
            follow(metadata);
        }
    }
    if leads_in(&edit.document().info.metadata) {
        follow(&mut edit.info().metadata);
    }
}

/// Replaces each selected copy by what it holds. One that has metadata, or is referred to, leaves a
/// marker.
pub fn unpack(canvas: &mut StageCanvas) {
    let (stage, library) = (canvas.editor().document(), canvas.library());
    let (assets, types) = (library.assets(), library.types());
    let all =
        stage.objects.iter().flat_map(|(_, it)| it.all_metadata()).chain([&stage.info.metadata]);
    let targets: HashSet<&str> = all.flat_map(|it| it.references(types)).collect();
    let mut unpacked = Vec::new();
    for id in canvas.editor().selected() {
        let Some(Entry { order, value: copy }) = stage.objects.entry(id) else { continue };
        let Some(template) = copy.piece.prefab().and_then(|it| library.prefab(&it.asset)) else {
            continue;
        };
        let mut objects = Vec::from_iter(template.unpack(copy, assets, types));
        // An unknown object cannot be moved, so it stays in the prefab's file.
        objects.retain(|it| it.piece.abilities().is_editable);
        regroup_copies(&mut objects, &[]);
        for object in &mut objects {
            object.set_groups(&Vec::from_iter(copy.groups().chain(object.groups())));
            object.set(Mark::Hidden, false);
            object.set(Mark::Locked, false);
        }
        let remnant = template.remnant(copy, assets, types);
        if !remnant.metadata.is_empty() || targets.contains(&*copy.file_id) {
            objects.push(remnant);
        }
        unpacked.push((id, *order, objects));
    }
    let first_new = stage.objects.next_id();
    canvas.editor_mut().preview(|edit| {
        for (id, order, objects) in unpacked {
            edit.remove(id);
            // Equal keys are ordered by id, so they keep their order and the place of the copy.
            for value in objects {
                edit.insert(Entry { order, value });
            }
        }
    });
    if canvas.commit_added(Action::UnpackPrefab.label()) {
        canvas.editor_mut().select_from(first_new);
        canvas.select(canvas.editor().selected());
    }
}

/// Asks for any stage, to put on the brush or else to take the place of the selected copies' prefab.
pub fn ask_for_prefab(canvas: &mut StageCanvas, replaces: bool) {
    let folder = Some(prefabs_folder(canvas.library())).filter(|it| it.is_dir());
    let folder = folder.unwrap_or_else(|| canvas.library().project().root().to_owned());
    canvas.editor_mut().requests.push(Request::ChooseFile(FileQuestion {
        title: if replaces { REPLACE } else { PLACE },
        wanted: Wanted::ExistingFile,
        folder,
        extensions: vec![Format::Scene.extension()],
    }));
}

pub fn asks_for_prefab(question: &FileQuestion) -> bool {
    [PLACE, REPLACE].contains(&question.title)
}

pub fn prefab_chosen(canvas: &mut StageCanvas, question: &FileQuestion, file: &Path) {
    let library = canvas.library();
    let reference: Arc<str> = library.project().reference_to(file, library.stage_file()).into();
    if question.title == REPLACE {
        replace_prefab(canvas, reference);
    } else if can_place(canvas, &reference) {
        canvas.defaults_mut().brush = Some(BrushAsset::new(reference, Shelf::Prefabs));
        canvas.set_tool(ToolKind::Brush);
    }
}

/// Gives the selected copies another prefab. Their overrides are kept.
pub fn replace_prefab(canvas: &mut StageCanvas, reference: Arc<str>) {
    if can_place(canvas, &reference) {
        let mut copies = canvas.editor().selected();
        copies.retain(|id| canvas.piece(*id).and_then(Piece::prefab).is_some());
        replace_artwork(canvas, copies, &reference);
    }
}

/// Says why not.
pub fn can_place(canvas: &mut StageCanvas, reference: &Arc<str>) -> bool {
    let is_loaded = with_library(canvas.editor_mut(), |it| it.load_prefab(reference)).is_some();
    if let Some(cause) = canvas.library().trouble(reference).filter(|_| !is_loaded) {
        let message = format!("It cannot be placed here: {cause}");
        canvas.editor_mut().tell(Tone::Warning, message);
    }
    is_loaded
}

/// Shows what the copies hold as objects of their own, which play can move, until the editor shows
/// its document again. Returns the stage that has those objects.
pub fn show_unpacked(canvas: &mut StageCanvas) -> Stage {
    let stage = canvas.editor().document().clone();
    let flat = canvas.library().flattened(&stage).map(Cow::into_owned).unwrap_or_else(|problem| {
        canvas
            .editor_mut()
            .tell(Tone::Warning, format!("Prefabs take no part: {}", problem.message));
        stage.clone()
    });
    let mut nodes = Vec::new();
    canvas.editor_mut().change_art(|art, _| {
        let changed: Vec<Id> = flat.objects.differences(&stage.objects);
        nodes.extend(changed.into_iter().map(|id| (id, art.node(&flat, id))));
        Vec::new()
    });
    canvas.editor_mut().show(nodes);
    flat
}
