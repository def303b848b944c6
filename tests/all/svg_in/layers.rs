//! Layers as Illustrator, Inkscape and Affinity write them.

use super::{page, read};

const DOT: &str = r#"<circle r="1"/>"#;

/// The names, with those of hidden layers in brackets.
fn layers(body: &str) -> Vec<String> {
    let loaded = read(&page(body));
    assert_eq!(loaded.warnings, []);
    let layers = loaded.value.info.layers.into_iter();
    layers.map(|it| if it.hidden { format!("({})", it.name) } else { it.name }).collect()
}

#[test]
fn a_layer_that_a_class_hides_is_kept_as_hidden() {
    let sheet = "<style>.st0{display:none;} .st1{display:inline;fill:#CC0000;}</style>";
    let groups = format!(
        r#"<g id="Sketch" class="st0"><circle class="st1" r="3"/></g>
        <g id="Final">{DOT}<g id="spare" class="st0">{DOT}</g></g>"#
    );
    assert_eq!(layers(&format!("{sheet}{groups}")), ["(Sketch)", "Final"]);
    let editable = format!("{sheet}<switch><foreignObject/><g>{groups}</g></switch>");
    assert_eq!(layers(&editable), ["(Sketch)", "Final"]);
    assert_eq!(read(&page(&editable)).value.shapes.len(), 2);
}

#[test]
fn a_clone_of_a_hidden_layer_shows_nothing() {
    let body = format!(r##"<g id="a" display="none">{DOT}</g><use href="#a"/>"##);
    assert_eq!(read(&page(&body)).value.visible_shapes().count(), 0);
}

#[test]
fn layers_need_no_id_of_their_own() {
    for id in ["", r#"id="same""#] {
        let layer = format!(r#"{id} inkscape:groupmode="layer" inkscape:label"#);
        let body = format!(
            r#"<g {layer}="Wall">{DOT}</g><g {layer}="Notes" style="display:none">{DOT}</g>"#
        );
        assert_eq!(layers(&body), ["Wall", "(Notes)"]);
    }
    assert_eq!(layers(&format!(r#"<g display="none">{DOT}</g>{DOT}"#)), ["(group 1)", "main"]);
}

#[test]
fn layers_and_parts_have_the_names_that_people_gave_them() {
    let named = |ids: &[&str]| String::from_iter(ids.iter().map(|id| format!("<g {id}>{DOT}</g>")));
    let groups = named(&[
        r#"id="_x31_st_x5F_floor""#,
        r#"xmlns:serif="http://www.serif.com/" serif:id="Roof / tiles" id="Layer1""#,
        r#"id="Layer_x0020_1""#,
        r#"id="box_x_2_1_""#,
    ]);
    let parts = read(&page(&groups)).value.info.parts;
    assert_eq!(
        Vec::from_iter(parts.iter().map(|it| &it.name)),
        ["1st_floor", "Roof / tiles", "Layer 1", "box_x_2_1_"]
    );
    let groups = named(&[r#"id="Far_hills_1_""#, r#"id="a_x5F_b""#, r#"id="_x31_""#]);
    let signed = format!("<!-- Generator: Adobe Illustrator 27.0 -->{groups}");
    assert_eq!(layers(&signed), ["Far hills", "a_b", "1"]);
}
