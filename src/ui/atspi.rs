//! What AccessKit does not hand on to the screen readers of Linux, put where they read it.

use accesskit::{Node, Role, TreeUpdate};

/// AT-SPI gets no text value of a button or a combo box, no expanded state, shortcut or tooltip. They
/// become part of each node's name and description.
pub fn spell_out_for_atspi(tree: &mut TreeUpdate) {
    for (_, node) in &mut tree.nodes {
        if let Some(label) = label_with_value(node) {
            node.set_label(label);
        }
        let description = whole_description(node);
        if !description.is_empty() {
            node.set_description(description);
        }
    }
}

fn label_with_value(node: &Node) -> Option<String> {
    let hides_value =
        matches!(node.role(), Role::Button | Role::ComboBox | Role::ColorWell | Role::Slider);
    let value = node.value().filter(|_| hides_value && node.numeric_value().is_none())?;
    Some(format!("{}: {value}", node.label()?))
}

fn whole_description(node: &Node) -> String {
    let state = match (node.role(), node.is_expanded()) {
        (Role::MenuItem, Some(_)) => Some("Opens a menu"),
        (Role::DisclosureTriangle | Role::TreeItem, Some(true)) => Some("Expanded"),
        (Role::DisclosureTriangle | Role::TreeItem, Some(false)) => Some("Collapsed"),
        _ => None,
    };
    let help = node.description().or(node.tooltip().filter(|it| Some(*it) != node.label()));
    Vec::from_iter([state, help, node.keyboard_shortcut()].into_iter().flatten()).join(". ")
}
