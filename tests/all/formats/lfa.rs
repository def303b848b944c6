//! `.lfa`: faithful to the game's reader and writer.

use backlot::internals::prop::Geometry;

use super::*;

fn asset(forms: &str) -> String {
    format!("(asset \"a\" (version 2) (size 8 8) (editor (snap-radius 8))\n{forms})")
}

fn rewritten(forms: &str) -> String {
    saved_prop(&prop(&asset(forms), "a.lfa"), "a.lfa").0
}

#[test]
fn comes_back_byte_for_byte_directly_and_by_way_of_prop() {
    let kite = prop(KITE, "a.lfa");
    assert_eq!(saved_prop(&kite, "a.lfa"), (KITE.to_owned(), String::new()));
    let (as_prop, _) = saved_prop(&kite, "a.prop");
    assert_eq!(json(&as_prop)["tags"], serde_json::json!(["objects"]));
    assert_eq!(json(&as_prop)["shapes"][0]["fill_color"], "#80400080");
    assert_eq!(saved_prop(&prop(&as_prop, "a.prop"), "a.lfa"), (KITE.to_owned(), String::new()));
}

#[test]
fn shorthands_become_paths() {
    let text = rewritten("(layer \"l\" (rect 1 2 3 4) (circle 0 0 1))");
    let rect = "(path (move 1 2) (line 4 2) (line 4 6) (line 1 6) (close))";
    let circle = "(path (move 1 0) (cubic 1 0.5522847498307936 0.5522847498307936 1 0 1) (cubic";
    assert_says(&text, &[rect, circle, "(stroke \"\") (width 0) (fill \"\") (glow 0)"]);
}

#[test]
fn closing_leaves_the_pen_where_it_was() {
    let text = rewritten("(layer \"l\" (path (move 0 0) (line 4 4) (close) (line 9 9)))");
    assert_says(&text, &["(close) (move 4 4) (line 9 9))"]);
}

#[test]
fn numbers_take_exponents_where_the_game_does() {
    let text = rewritten("(collision \"triangle\" 0.0001 0.00009 999999.5 1234567 -1e-100 5.0)");
    assert_says(&text, &["0.0001 9e-05 999999.5 1.234567e+06 -1e-100 5)"]);
    assert_says(&rewritten("(sound \"a\" \"b\" (seed 20000000.9))"), &["(seed 20000000)"]);
}

#[test]
fn what_the_game_refuses_is_refused_with_its_line() {
    let cases = [
        ("(origin (+ 1 2) 0)", "computed expression (+ …) is unsupported"),
        ("(origin half 0)", "computed expression half is unsupported"),
        ("(if #t (kind \"a\"))", "computed expression (if …)"),
        ("(sparkle 1)", "unknown form (sparkle …)"),
        ("(origin 1 2 3)", "too many arguments"),
        ("(origin nan 0)", "expected a number, found nan"),
        ("(origin 0x10 0)", "expected a number"),
        ("(origin 1;c\n 2)", "expected a number, found 1;c"),
        ("(origin 1e999 0)", "finite"),
        ("(origin 2e9 0)", "±1e9"),
        ("(kind 7)", "expected text"),
        ("(kind \"\\u00e9\")", "unknown escape \\u"),
        ("(size 0 1)", "positive"),
        ("(layer \"l\" (width -1))", "from 0"),
        ("(layer \"l\" (hidden #t))", "too many arguments"),
        ("(layer \"l\" (path))", "must not be empty"),
        ("(layer \"l\" (path (line 1 1)))", "must begin with (move"),
        ("(hardpoint \"h\" \"grip\" 0 0 0)", "weapon, thruster"),
        ("(collision \"oval\" 0 0 1)", "circle, rect, triangle"),
        ("(sound \"\" \"blip\")", "needs an event"),
        ("(sound \"a\" \"b\") (sound \"a\" \"c\")", "same event"),
        ("(sound \"a\" \"b\" (volume 1.5))", "from 0 to 1"),
        ("(editor (snap))", "(snap-radius …) is missing"),
    ];
    for (forms, cause) in cases {
        assert_says(&error(asset(forms), "a.lfa"), &["a.lfa:2:", cause]);
    }
    assert_says(&error(format!("(def w 8)\n{KITE}"), "a.lfa"), &["a.lfa:1:", "(def …)"]);
    assert_says(&error("(asset \"a\" (version 2))", "a.lfa"), &["(size …) is missing"]);
}

#[test]
fn what_the_game_would_not_draw_is_a_warning_and_no_guess() {
    let text = asset("(layer \"l\" (stroke \"ff0000\") (fill \"#f00f\") (width 1) (rect 0 0 1 1))");
    assert_says(&warnings(&text, "a.lfa"), &["nothing for \"ff0000\"", "nothing for \"#f00f\""]);
    assert_eq!(prop(&text, "a.lfa").visible_bounds(), None);

    let sized =
        |lines| asset(&format!("(layer \"l\" (path (move 0 0){}))", "(line 1 1)".repeat(lines)));
    assert_eq!(warnings(&sized(3328), "a.lfa"), "", "exactly 10,000 steps");
    assert_says(&warnings(&sized(3329), "a.lfa"), &["10,000"]);
    assert_says(&saved_prop(&prop(&sized(3329), "a.lfa"), "a.lfa").1, &["10,000"]);
}

#[test]
fn two_vertices_that_become_one_are_named() {
    let mut drop =
        prop(&asset("(layer \"a\" (path (move 0 0) (line 9 0) (quad 9 9 1 1) (close)))"), "a.lfa");
    assert_eq!(saved_prop(&drop, "a.lfa").1, "");
    let id = drop.shapes.iter().next().unwrap().0;
    let Geometry::Path(path) = &mut drop.shapes.get_mut(id).unwrap().geometry else { panic!() };
    path.subpaths[0].nodes[2].point = kurbo::Point::ZERO;
    assert_says(&saved_prop(&drop, "a.lfa").1, &["the two become one"]);
}

#[test]
fn all_that_it_cannot_hold_is_named() {
    let (text, warnings) = saved_prop(&prop(GATE, "a.prop"), "a.lfa");
    let lost = [
        "material",
        "gradients",
        "dashes",
        "even-odd",
        "circles",
        "flags",
        "smooth",
        "locked",
        "polygon",
        "latch",
    ];
    assert_says(&warnings, &lost);
    assert_eq!(text.matches("(collision \"triangle\"").count(), 2);

    let (text, warnings) = saved_prop(&prop(STOOL, "a.prop"), "a.lfa");
    assert_says(&warnings, &["metadata", "split into 2"]);
    assert_eq!(text.matches("(layer ").count(), 2, "the leg and the foot share a style");
}
