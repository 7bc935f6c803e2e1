//! Sheets from Aseprite and from animated pictures, and what is refused.

use temblor::prelude::*;
use temblor::testing::GifRecorder;

use super::{counter, ink, log, show};
use crate::stage::{BLUE, RED, ms};

fn picture() -> Bitmap {
    Bitmap::from_fn(24, 2, |x, _| Color::rgb((x / 2) as u8 * 10, 0, 200))
}

/// Twelve frames of 8 by 8, each trimmed to 2 by 2. In a hash their names do not sort in their order.
fn aseprite(is_hash: bool, meta: &str) -> String {
    let frame = |number: u32| {
        let (x, time, name) = (2 * number, 10 + number, format!(r#""hero {number}.aseprite""#));
        let fields = format!(
            r#""frame": {{ "x": {x}, "y": 0, "w": 2, "h": 2 }}, "rotated": false, "trimmed": true,
            "spriteSourceSize": {{ "x": 5, "y": 1, "w": 2, "h": 2 }}, "sourceSize": {{ "w": 8, "h": 8 }}, "duration": {time}"#
        );
        if is_hash {
            format!("{name}: {{ {fields} }}")
        } else {
            format!(r#"{{ "filename": {name}, {fields} }}"#)
        }
    };
    let frames = (0..12).map(frame).collect::<Vec<_>>().join(",\n");
    let frames = if is_hash { format!("{{ {frames} }}") } else { format!("[ {frames} ]") };
    format!(r#"{{ "frames": {frames}, "meta": {{ "scale": "1", {meta} }} }}"#)
}

const META: &str = r#""image": "C:\\art\\hero.png",
    "frameTags": [
        { "name": "walk", "from": 0, "to": 2, "direction": "forward" },
        { "name": "back", "from": 9, "to": 11, "direction": "reverse", "repeat": "2" },
        { "name": "wave", "from": 3, "to": 5, "direction": "pingpong", "repeat": "0" },
        { "name": "wave", "from": 3, "to": 5, "direction": "pingpong_reverse" }
    ],
    "layers": [{ "name": "Body", "cels": [{ "frame": 10, "data": "step" }] }, { "name": "Hat" }]"#;

#[test]
fn both_forms_of_aseprites_json_give_its_tags_times_and_events() {
    for is_hash in [true, false] {
        let sheet = SpriteSheet::aseprite(aseprite(is_hash, META).as_bytes(), picture()).unwrap();
        assert_eq!(sheet.clip_names().collect::<Vec<_>>(), ["back", "walk", "wave", "wave 2"]);
        assert_eq!(sheet.clip("walk"), Some(&SpriteClip::new(0..3)));
        assert_eq!(sheet.clip("wave"), Some(&SpriteClip::new(3..6).ping_pong()));
        assert_eq!(sheet.clip("wave 2"), Some(&SpriteClip::new(3..6).ping_pong().reversed()));
        assert_eq!(sheet.clip_duration("walk"), Some(ms(10 + 11 + 12)));

        let (mut screen, _) =
            show(|ui| ui.add(ui.root(), Sprite::new("", sheet).with_clip("back").at(0.0, 0.0)));
        assert_eq!(screen.pixel(5, 1).r, 110);
        screen.advance(ms(1000));
        assert_eq!(log(&screen), [(0, "started"), (21, "step"), (81, "step"), (120, "completed")]);
        assert_eq!(screen.pixel(5, 1).r, 90);
    }
}

#[test]
fn a_trimmed_frame_keeps_its_place_also_when_it_is_flipped() {
    let sheet = SpriteSheet::aseprite(aseprite(true, META).as_bytes(), picture());
    let (mut screen, hero) =
        show(|ui| ui.add(ui.root(), Sprite::new("", sheet).with_zoom(2.0).at(0.0, 0.0)));
    assert_eq!(ink(&screen).0, Rect::new(10.0, 2.0, 14.0, 6.0));
    screen.edit(|ui, _| ui[hero].set_flipped_x(true));
    assert_eq!(ink(&screen).0, Rect::new(2.0, 2.0, 6.0, 6.0));
}

#[test]
fn a_sheet_that_was_saved_on_windows_opens_with_the_picture_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("hero.json");
    std::fs::write(&path, format!("\u{feff}{}", aseprite(true, META).replace('\n', "\r\n")))
        .unwrap();
    let message = SpriteSheet::open(&path).unwrap_err().to_string();
    assert!(message.starts_with("cannot read the sheet's picture `hero.png`: "), "{message}");
    picture().write_png(std::fs::File::create(folder.path().join("hero.png")).unwrap()).unwrap();
    assert_eq!(SpriteSheet::open(&path).unwrap().frame_count(), 12);
}

#[test]
fn a_bad_sheet_gives_an_error_that_names_the_cause() {
    let good = aseprite(false, META);
    let changed =
        |from, to| SpriteSheet::aseprite(good.replacen(from, to, 1).as_bytes(), picture());
    let clip = |clip| counter().with_clip("run", clip);
    for (result, wanted) in [
        (
            changed(r#""x": 22"#, r#""x": 23"#),
            "frame 11 is 2x2 at (23, 0), outside the 24x2 picture",
        ),
        (changed(r#""x": 22"#, r#""x": -1"#), "invalid value: integer `-1`"),
        (changed(r#""rotated": false"#, r#""rotated": true"#), "frame 0 is stored turned"),
        (
            changed(r#""to": 11"#, r#""to": 12"#),
            "the clip `back` has frame 12, but the sheet's last is 11",
        ),
        (
            changed(r#""to": 11"#, r#""to": 99999999999999"#),
            "the clip `back` must have from 1 to 20000 frames",
        ),
        (changed(r#""to": 11"#, r#""to": 8"#), "the tag `back` ends before it starts"),
        (changed("reverse", "sideways"), "unknown variant `sideways`"),
        (changed(r#""2""#, r#""often""#), r#"the tag `back` has the repeat "often""#),
        (changed(r#""frames""#, r#""films""#), "missing field `frames`"),
        (
            SpriteSheet::aseprite(br#"{ "frames": [], "meta": {} }"#, picture()),
            "and this one has 0",
        ),
        (SpriteSheet::aseprite(&vec![b' '; 17 << 20], picture()), "over the limit of 16 MiB"),
        (SpriteSheet::decode(&good.as_bytes()[..300]), "cannot read the JSON: EOF"),
        (SpriteSheet::decode(good.as_bytes()), "give it to `SpriteSheet::aseprite`"),
        (SpriteSheet::decode(b"\0\0\0\0\xe0\xa5"), "Aseprite's own file"),
        (SpriteSheet::decode(b"PK\x03\x04"), "ZIP file"),
        (SpriteSheet::decode(b""), "is not a PNG, JPEG, GIF"),
        (SpriteSheet::open("no such.gif"), "cannot read no such.gif"),
        (SpriteSheet::grid(picture(), 5, 2), "a 24x2 picture cannot be cut into cells of 5x2"),
        (SpriteSheet::grid(picture(), 0, 2), "cells of 0x2"),
        (SpriteSheet::grid(Bitmap::from_fn(200, 101, |_, _| RED), 1, 1), "this one has 20200"),
        (clip(SpriteClip::new(0..)), "the clip `run` must have from 1 to 20000 frames"),
        (clip(SpriteClip::new(0..2).fps(f64::NAN)), "between 1 ms and an hour"),
        (
            clip(SpriteClip::new(0..2).event(2, "step")),
            "has the event `step` at 2, but its last frame is at 1",
        ),
        (counter().with_event("run", 0, "step"), "the sheet has no clip `run`"),
    ] {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(wanted), "`{message}` lacks `{wanted}`");
    }
}

#[test]
fn a_gif_plays_with_its_own_delays() {
    let mut recorder = GifRecorder::new(Vec::new());
    for (color, time) in [(RED, 40), (BLUE, 200)] {
        recorder.add_frame(&Bitmap::from_fn(6, 6, |_, _| color), ms(time)).unwrap();
    }
    let sheet = SpriteSheet::decode(&recorder.finish().unwrap());
    let (mut screen, _) = show(|ui| ui.add(ui.root(), Sprite::new("", sheet).at(0.0, 0.0)));
    let seen = [39, 1, 199, 1].map(|wait| {
        screen.advance(ms(wait));
        screen.pixel(3, 3)
    });
    assert_eq!(seen, [RED, BLUE, BLUE, RED]);
}
