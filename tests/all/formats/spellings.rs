//! Files as people save them read like the clean file; what is ambiguous is named.

use super::*;

const FILES: [(&str, &str); 3] = [(GATE, "a.prop"), (KITE, "a.lfa"), (YARD, "a.scene")];

#[test]
fn encodings_and_line_ends() {
    for (text, name) in FILES {
        let text =
            text.replace("Gate", "Bråma 門 🚪").replace("kite", "凧 🪁").replace("Yard", "Двор");
        let utf16 =
            |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let marked = format!("\u{FEFF}{text}");
        let variants: [Vec<u8>; 6] = [
            marked.clone().into(),
            text.replace('\n', "\r\n").into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ];
        let clean = parse(&text, name).unwrap().value;
        for bytes in variants {
            assert_eq!(parse(bytes, &name.to_uppercase()).unwrap().value, clean);
        }
    }
}

#[test]
fn other_spellings_of_the_same_value() {
    let cases = [
        (YARD, "a.scene", r#""1.5""#, "1.5"),
        (YARD, "a.scene", "#AABBCC", "#abc"),
        (YARD, "a.scene", "#AABBCC", "aabbcc"),
        (YARD, "a.scene", "finish_wall_brick", "Finish_Wall_Brick"),
        (YARD, "a.scene", r#""wall_panel""#, r#""Wall_Panel""#),
        (YARD, "a.scene", "res://art/", r"res://art\\"),
        (YARD, "a.scene", r#""rotation": 0,"#, r#""rotation": null, "flip_x": null,"#),
        (YARD, "a.scene", r#""draw_order": -1"#, r#""draw_order": -1.0"#),
        (YARD, "a.scene", r#""zoom": 0.75"#, r#""z\u006fom": 75E-2"#),
        (STOOL, "a.prop", r#""1.0""#, "1"),
        (STOOL, "a.prop", r#""shape_type": "polygon","#, ""),
        (
            STOOL,
            "a.prop",
            r#""radius": 5.5"#,
            r#""radius": 5.5, "points": null, "fill_color": null"#,
        ),
        (STOOL, "a.prop", r#""shapes""#, r#""tags": null, "anchors": null, "shapes""#),
        (LANTERN, "a.prop", "wood", "Wood"),
        (LANTERN, "a.prop", "circle", "Circle"),
        (LANTERN, "a.prop", r#""roads""#, r#""Roads", "objects""#),
        (KITE, "a.lfa", "(origin 20 20)", "; twice\n(origin 1 2)(origin +20. .2e2)"),
    ];
    for (text, name, from, to) in cases {
        let (clean, other) =
            (parse(text, name).unwrap(), parse(edited(text, from, to), name).unwrap());
        assert_eq!(other.value, clean.value, "{to}");
        assert_eq!(other.warnings.len(), clean.warnings.len(), "{to}");
    }
}

#[test]
fn what_is_ambiguous_is_named_with_its_line() {
    let cases = [
        (r#"0.75}"#, "0,75}", "decimal comma"),
        (r#"0.75}"#, "0.75,}", "trailing comma"),
        (r#"0.75}"#, "0.75} // near", "no comments"),
        (r#"0.75}"#, "NaN}", "finite"),
        (r#""zoom""#, "“zoom”", "straight double quotes"),
        (r#"0.75}"#, r#"0.75, "zoom": 2}"#, "appears twice"),
        (r#"0.75}"#, r#"0.75, "from": "C:\games"}"#, "backslash"),
        (r#"  "camera""#, "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n  \"camera\"", "merge conflict"),
    ];
    for (from, to, cause) in cases {
        assert_says(&error(edited(YARD, from, to), "a.scene"), &["a.scene:5:", cause]);
    }
    let in_list = edited(LANTERN, r#""roads"]"#, r#""roads",]"#);
    assert_says(&error(in_list, "a.prop"), &["a.prop:5:", "trailing comma"]);
    assert_says(&error(edited(KITE, "1.5", "1,5"), "a.lfa"), &["a.lfa:8:", "decimal comma"]);
    let conflict = edited(KITE, "  (kind", "<<<<<<< HEAD\n  (kind");
    assert_says(&error(conflict, "a.lfa"), &["a.lfa:3:1", "merge conflict"]);
    assert_says(&error(b"{\n\"caf\xE9\": 1}", "a.prop"), &["a.prop:2:5", "UTF-8"]);
}
