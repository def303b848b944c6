//! The icons of types and of the kinds of field.

use crate::paint::Color;
use crate::types::{FieldKind, TypeDef};
use crate::ui::Icon;

/// The icons that the dialog offers. A file may name any of Lucide's.
pub(super) const OFFERED: &str = "anchor apple axe bell bird bomb book-open box bug cake camera car \
    castle cat circle clock cloud coins crosshair crown diamond dog door-open droplet egg eye fish flag \
    flame flashlight flower gem ghost gift hammer heart hourglass house key-round lamp leaf lightbulb \
    lock magnet map-pin message-circle moon music package rabbit radar rocket route save scroll shield \
    ship signpost skull snowflake sparkles square star store sun swords target tent timer toggle-left \
    trees triangle-alert trophy user volume-2 wand wind wrench zap";

pub fn icon_of(type_def: &TypeDef) -> Icon {
    type_def.icon.as_deref().map_or(Icon::Shapes, icon_named)
}

pub(super) fn icon_named(name: &str) -> Icon {
    Icon::try_from(name).unwrap_or(Icon::Shapes)
}

/// A type without a colour is a grey that shows in both themes.
pub fn color_of(type_def: &TypeDef) -> Color {
    type_def.color.unwrap_or(Color::rgb(0x8A909C))
}

pub(super) fn icon_of_kind(kind: FieldKind) -> Icon {
    match kind {
        FieldKind::Bool => Icon::ToggleRight,
        FieldKind::Int => Icon::Hash,
        FieldKind::Float => Icon::Ruler,
        FieldKind::Text => Icon::Type,
        FieldKind::Color => Icon::Palette,
        FieldKind::Point => Icon::MapPin,
        FieldKind::Enum => Icon::ListChecks,
        FieldKind::File => Icon::File,
        FieldKind::Reference => Icon::Link,
    }
}
