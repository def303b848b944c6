//! The stage's own rows of the inspector.

use crate::editor::Property;
use crate::stage::StageInfo;

pub fn stage_name() -> Property<StageInfo> {
    Property::text(
        "Name",
        |info: &StageInfo| Some(info.name.clone()),
        |info, name| info.name = name,
    )
}
