//! `.prop` 3.0: parts, masks and names, and what older files keep under the same keys.

use serde_json::json;

use super::*;

const WINDMILL: &str = include_str!("../../files/windmill-3.0.prop");

#[test]
fn parts_masks_and_animations_come_back_byte_for_byte() {
    let windmill = prop(WINDMILL, "a.prop");
    let sails = windmill.info.parts.get("sails").unwrap();
    assert_eq!((&*sails.name, sails.parent.as_deref(), sails.opacity), ("Sails", Some("top"), 0.8));
    assert_eq!(sails.pivot, Some((0.0, -42.0).into()));
    let (text, warnings) = saved_prop(&windmill, "a.prop");
    assert_eq!(text, WINDMILL);
    assert_says(&warnings, &["version 3.0", "parts", "masks"]);
}

#[test]
fn a_broken_tree_of_parts_is_refused_with_its_place() {
    let refused = |from, to| error(edited(WINDMILL, from, to), "a.prop");
    let circle = refused(r#""Cap","#, r#""Cap", "parent": "sails","#);
    assert_says(&circle, &["a.prop:7:", "parts[0].parent", "\"top\" is its own ancestor"]);
    let own = refused(r#""parent": "top""#, r#""parent": "sails""#);
    assert_says(&own, &["parts[1].parent", "\"sails\" is its own ancestor"]);
    let orphan = refused(r#""parent": "top""#, r#""parent": "roof""#);
    assert_says(&orphan, &["a.prop:8:", "parts[1].parent", "no part has the id \"roof\""]);
    assert_says(&refused(r#""part": "sails""#, r#""part": "x""#), &["shapes[0].part", "no part"]);
    assert_says(&refused(r#""id": "sails""#, r#""id": "top""#), &["parts[1].id", "two parts"]);
    assert_says(&refused("0.8", "1.5"), &["parts[1].opacity"]);
    assert_says(&refused(r#""grip", "part": "sails""#, r#""", "part": "x""#), &["tip", "no part"]);

    let chain = |length: usize| {
        let link = |at: usize| json!({"id": at.to_string(), "parent": at.checked_sub(1).map(|it| it.to_string())});
        json!({"version": "3.0", "parts": Vec::from_iter((0..length).map(link)), "shapes": []})
            .to_string()
    };
    assert_eq!(prop(&chain(128), "a.prop").info.parts.len(), 128);
    assert_says(&error(chain(129), "a.prop"), &["parts[128].parent", "nesting limit of 128"]);
}

#[test]
fn the_keys_of_3_0_are_unknown_data_in_an_older_file() {
    let mut file = json(&edited(WINDMILL, "3.0", "2.0"));
    let mut old = prop(&file.to_string(), "a.prop");
    assert!(old.info.parts.is_empty() && old.shapes.iter().all(|(_, it)| !it.mask));
    assert_eq!(json(&saved_prop(&old, "a.prop").0), file);

    let (id, _) = old.shapes.iter().next().unwrap();
    old.shapes.get_mut(id).unwrap().name = "Ours".into();
    let saved = json(&saved_prop(&old, "a.prop").0);
    assert_eq!((&saved["version"], &saved["shapes"][0]["name"]), (&json!("3.0"), &json!("Ours")));
    for place in
        ["/parts", "/animations", "/shapes/1/mask", "/anchors/tip/part", "/colliders/0/part"]
    {
        assert_eq!(saved.pointer(place), None);
        assert_eq!(saved.pointer(&format!("{place}_kept")), file.pointer_mut(place).as_deref());
    }
}

#[test]
fn numbered_groups_are_saved_as_they_were_read() {
    let mut file = json(&saved_prop(&prop(STOOL, "a.prop"), "a.prop").0);
    for (shape, groups) in [json!([7, 2]), json!([2]), json!([7])].into_iter().enumerate() {
        file["shapes"][shape]["in_groups"] = groups;
    }
    let grouped = prop(&file.to_string(), "a.prop");
    assert_eq!(grouped.info.parts.len(), 3);
    assert_eq!(json(&saved_prop(&grouped, "a.prop").0), file);
    assert_eq!(grouped.in_paint_order().unwrap(), grouped);
}
