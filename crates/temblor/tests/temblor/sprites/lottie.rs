use temblor::prelude::*;
use temblor::testing::Harness;

use super::{Log, ink, log, show};
use crate::stage::{BLUE, RED, ms};

const FILL: &str =
    r#"{ "ty": "fl", "c": { "a": 0, "k": [1, 0, 0, 1] }, "o": { "a": 0, "k": 100 } }"#;
const SQUARE: &str = r#"{ "ty": "rc", "p": { "a": 0, "k": [5, 5] }, "s": { "a": 0, "k": [10, 10] }, "r": { "a": 0, "k": 0 } }"#;
const SOLID: &str = r##""ty": 1, "sc": "#0000ff", "sw": 40, "sh": 20, "ks": {}"##;

/// Ten frames of 40 by 20 in a second. `layers` are the insides of their objects.
fn file(layers: &[&str], more: &str) -> Result<SpriteSheet, SheetError> {
    let layers: Vec<_> =
        layers.iter().map(|it| format!(r#"{{ "ip": 0, "op": 10, {it} }}"#)).collect();
    let head = r#""v": "5.5.2", "fr": 10, "ip": 0, "op": 10, "w": 40, "h": 20"#;
    SpriteSheet::decode(
        format!(r#"{{ {head}, {more} "layers": [{}] }}"#, layers.join(",")).as_bytes(),
    )
}

fn square(transform: &str, more_shapes: &str) -> String {
    format!(r#""ty": 4, "ks": {{ {transform} }}, "shapes": [{SQUARE}, {FILL} {more_shapes}]"#)
}

/// A red square that goes 3 pixels to the right in each frame. Its keyframes have the older form.
pub(super) fn slider() -> SpriteSheet {
    let keyframes = r#""p": { "a": 1, "k": [{ "t": 0, "s": [0, 0], "e": [30, 0] }, { "t": 10 }] }"#;
    file(&[&square(keyframes, "")], r#""markers": [{ "cm": "end", "tm": 6, "dr": 3 }],"#).unwrap()
}

fn stage(sheet: impl Into<SpriteSheet>) -> (Harness<Log>, Handle<Sprite>) {
    show(|ui| ui.add(ui.root(), Sprite::new("", sheet).with_zoom(2.0).at(0.0, 0.0)))
}

#[test]
fn it_moves_between_its_frames_too_and_is_sharp_at_any_size() {
    let (mut screen, _) = stage(slider());
    for (wait, left) in [(0, 0.0), (250, 15.0), (700, 57.0), (100, 3.0)] {
        screen.advance(ms(wait));
        assert_eq!(ink(&screen), (Rect::new(left, 0.0, left + 20.0, 20.0), 400.0));
    }
}

#[test]
fn a_shape_shows_at_the_very_time_of_its_last_keyframe() {
    let keyframes = r#""p": { "a": 1, "k": [{ "t": 0, "s": [0, 0] }, { "t": 4, "s": [30, 0] }] }"#;
    let (mut screen, _) = stage(file(&[&square(keyframes, "")], "").unwrap());
    screen.advance(ms(400));
    assert_eq!(ink(&screen).0, Rect::new(60.0, 0.0, 80.0, 20.0));
}

#[test]
fn a_marker_is_a_clip() {
    let (mut screen, sprite) = stage(slider());
    screen.edit(|ui, _| ui[sprite].play("end"));
    assert_eq!(ink(&screen).0.x0, 36.0);
    screen.advance(ms(300));
    assert_eq!(log(&screen), [(0, "started"), (300, "completed")]);
}

#[test]
fn solid_layers_and_mattes_are_drawn() {
    let matte = format!(r#""td": 1, {}"#, square("", ""));
    for (mode, wanted) in [(1, [BLUE, Color::BLACK]), (2, [Color::BLACK, BLUE])] {
        let (screen, _) = stage(file(&[&matte, &format!(r#""tt": {mode}, {SOLID}"#)], "").unwrap());
        assert_eq!([screen.pixel(10, 10), screen.pixel(60, 30)], wanted);
    }
}

/// A mask over the whole height, from `left` to `right`.
fn mask(mode: &str, is_inverted: bool, (left, right): (u32, u32)) -> String {
    let corners = format!("[[{left}, 0], [{right}, 0], [{right}, 20], [{left}, 20]]");
    let path = format!(r#"{{ "a": 0, "k": {{ "c": true, "v": {corners}, "i": [], "o": [] }} }}"#);
    format!(r#"{{ "mode": "{mode}", "inv": {is_inverted}, "pt": {path} }}"#)
}

#[test]
fn each_mask_works_on_those_before_it_also_in_a_matte() {
    for (masks, wanted) in [
        (vec![("a", false, (0, 10)), ("a", false, (20, 30))], [255, 0, 255, 0]),
        (
            vec![("a", false, (0, 30)), ("s", false, (10, 30)), ("a", false, (20, 40))],
            [255, 0, 255, 255],
        ),
        (
            vec![("a", false, (0, 30)), ("n", false, (0, 40)), ("i", false, (10, 40))],
            [0, 255, 255, 0],
        ),
        (vec![("s", false, (10, 20))], [255, 0, 255, 255]),
        (vec![("a", true, (0, 20))], [0, 0, 255, 255]),
    ] {
        let list: Vec<_> =
            masks.iter().map(|&(mode, inverted, span)| mask(mode, inverted, span)).collect();
        let masked = format!(r#""masksProperties": [{}], {SOLID}"#, list.join(","));
        let (matte, matted) = (format!(r#""td": 1, {masked}"#), format!(r#""tt": 1, {SOLID}"#));
        for layers in [&[&*masked][..], &[&matte, &matted]] {
            let (screen, _) = stage(file(layers, "").unwrap());
            assert_eq!([10, 30, 50, 70].map(|x| screen.pixel(x, 20).b), wanted, "{masks:?}");
        }
    }
}

#[test]
fn a_half_opaque_matte_lets_half_through() {
    let matte = format!(r#""td": 1, {}"#, square(r#""o": { "a": 0, "k": 40 }"#, ""));
    let (screen, _) = stage(file(&[&matte, &format!(r#""tt": 1, {SOLID}"#)], "").unwrap());
    assert_eq!(screen.pixel(10, 10), Color::rgb(0, 0, 102));
}

#[test]
fn the_oldest_files_have_their_colours() {
    let (screen, _) =
        stage(file(&[&square("", "").replace("[1, 0, 0, 1]", "[200, 100, 0, 255]")], "").unwrap());
    assert_eq!(screen.pixel(10, 10), Color::rgb(200, 100, 0));
}

#[test]
fn what_cannot_be_drawn_is_named_and_the_rest_is_drawn() {
    let text = r#""ty": 5, "ks": {}, "t": {}"#;
    let fancy = format!(
        r#""bm": 16, {}"#,
        square(r#""o": { "a": 0, "k": 100, "x": "time" }"#, r#", { "ty": "zz" }"#)
    );
    let sheet = file(&[text, &fancy], "").unwrap();
    assert_eq!(sheet.omissions(), ["blend modes", "expressions", "text layers", "zig-zags"]);
    assert_eq!(stage(sheet).0.pixel(10, 10), RED);
    assert_eq!(slider().omissions(), [""; 0]);
}

fn repeater(copies: &str) -> String {
    format!(
        r#", {{ "ty": "rp", "c": {copies}, "tr": {{ "ty": "tr", "p": {{ "a": 0, "k": [1, 0] }} }} }}"#
    )
}

#[test]
fn a_bad_file_gives_an_error_that_names_the_cause() {
    let itself = r#""ty": 0, "nm": "Echo", "refId": "a", "w": 4, "h": 4, "st": 0, "ks": {}"#;
    let assets =
        format!(r#""assets": [{{ "id": "a", "layers": [{{ "ip": 0, "op": 10, {itself} }}] }}],"#);
    let bare = |head: &str| {
        SpriteSheet::decode(format!(r#"{{ "layers": [], "ip": 0, {head} }}"#).as_bytes())
    };
    for (result, wanted) in [
        (file(&[itself], &assets), "the layer `Echo` holds itself"),
        (file(&[&format!(r#""ind": 1, "tt": 1, "tp": 1, {SOLID}"#)], ""), "holds itself"),
        (
            file(&[&square("", &repeater(r#"{ "a": 0, "k": 900 }"#).repeat(3))], ""),
            "over the limit of 500000 points",
        ),
        (
            file(&[&square("", r#", { "ty": "sr", "pt": { "a": 0, "k": 1e12 } }"#)], ""),
            "over the limit of 1000 points",
        ),
        (
            file(&[&SOLID.replace("#0000ff", "blue")], ""),
            "in a solid layer, `blue` is not a colour",
        ),
        (file(&[r#""ty": 4, "ks": {}"#], ""), "missing field `shapes`"),
        (file(&[SOLID; 2001], ""), "over the limit of painting its area 2000 times"),
        (
            file(&[], &format!(r#""markers": [{}0],"#, "0,".repeat(1000))),
            "over the limit of 1000 markers",
        ),
        (bare(r#""fr": 0, "op": 9, "w": 4, "h": 4"#), "its frame rate is 0"),
        (bare(r#""fr": 9, "op": 9, "w": 0, "h": 4"#), "it is 0x4"),
        (bare(r#""fr": 9, "op": 1e9, "w": 4, "h": 4"#), "this one has 1000000000"),
        (bare(r#""fr": 9, "op": -4, "w": 4, "h": 4"#), "this one has 0"),
        (
            SpriteSheet::decode(
                br#"{ "layers": [7, [], { "ty": 4, "shapes": [3] }], "assets": [1] }"#,
            ),
            "cannot read the Lottie",
        ),
    ] {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(wanted), "`{message}` lacks `{wanted}`");
    }
}

#[test]
fn a_frame_that_asks_for_too_much_is_refused_when_its_time_comes() {
    let spike = r#"{ "a": 1, "k": [{ "t": 0, "s": [1], "h": 1 }, { "t": 3, "s": [1e9], "h": 1 }, { "t": 3.5, "s": [1] }] }"#;
    let (mut screen, sprite) = stage(file(&[&square("", &repeater(spike))], "").unwrap());
    screen.advance(ms(320));
    assert!(screen.ui()[sprite].error().unwrap().to_string().contains("over the limit"));
    screen.advance(ms(100));
    assert_eq!((screen.ui()[sprite].error().is_none(), screen.pixel(10, 10)), (true, RED));
}
