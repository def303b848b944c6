//! A world in the export of its folder: its Journey graph, which also names each stage's export.

use std::path::Path;

use serde_json::Value;

use super::names::export_name;
use crate::file::{Error, Loaded, Warning};
use crate::project::Project;
use crate::world::{WorldIndex, check_world, journey_graph, load_world};

const PUBLISHED_AT: &str = "publishedAt";

/// The graph of the world at `file`, in an export of the folder `source` whose stages have
/// `extension`. `earlier` is what the last export wrote.
pub fn graph(
    file: &Path,
    source: &Path,
    extension: &str,
    earlier: Option<&[u8]>,
) -> Result<Loaded<Value>, Error> {
    let Loaded { value: world, mut warnings } = load_world(file)?;
    let index = WorldIndex::new(&world).with_types_of(file)?;
    if let Some(error) = check_world(&index, file).errors.first() {
        return Err(Error::new(file, &error.cause));
    }
    let written = journey_graph(&index, &index.content_hash());
    warnings.extend(written.remarks.into_iter().map(|remark| Warning::new(file, remark)));
    let mut graph: Value =
        serde_json::from_str(&written.text).map_err(|cause| Error::new(file, cause.to_string()))?;

    let project = Project::of(file);
    let source = project.normalize(source);
    for stage in graph["stages"].as_array_mut().into_iter().flatten() {
        let Some(reference) = stage["scene"].as_str() else { continue };
        let scene = project.resolve(reference, file);
        if scene.starts_with(&source) && scene.is_file() {
            stage["exportedAs"] = format!("{}.{extension}", export_name(&project, &scene)).into();
        } else {
            warnings
                .push(Warning::new(file, format!("its scene {reference} is not in this export")));
        }
    }
    keep_date_if_unchanged(&mut graph, earlier);
    Ok(Loaded { value: graph, warnings })
}

/// Keeps the date of the earlier export, so that an export changes no file without cause.
fn keep_date_if_unchanged(graph: &mut Value, earlier: Option<&[u8]>) {
    let earlier = earlier.and_then(|bytes| serde_json::from_slice::<Value>(bytes).ok());
    let Some(earlier) = earlier.filter(|it| it[PUBLISHED_AT].is_string()) else { return };
    let now = std::mem::replace(&mut graph[PUBLISHED_AT], earlier[PUBLISHED_AT].clone());
    if *graph != earlier {
        graph[PUBLISHED_AT] = now;
    }
}
