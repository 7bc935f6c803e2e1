//! Files that come from the system's file manager.

use temblor::Input;
use temblor::prelude::*;

use super::{Desk, red_picture};

const FONT: &[u8] = include_bytes!("../../../../temblor-paint/fonts/JetBrainsMono-Regular.ttf");

fn drop_at(desk: &mut Desk, point: Point, files: &[&str]) {
    files.iter().for_each(|file| _ = desk.input(Input::FileDropped(file.into())));
    // Some systems say where the pointer is only once the drop is over.
    desk.hover(point);
    desk.play_for(200);
}

#[test]
fn a_picture_becomes_an_image_where_it_lands_or_replaces_the_one_under_it() {
    let mut desk = Desk::form();
    let mut wide = Vec::new();
    Bitmap::from_fn(800, 200, |_, _| Color::hex(0x0000ff)).write_png(&mut wide).unwrap();
    desk.files.put("/art/wide.PNG", wide);
    desk.files.put("/scenes/dot.png", red_picture());
    let gap = Point::new(desk.rect("secret").center().x, desk.rect("secret").y0 + 2.0);
    desk.in_one_step(|desk| drop_at(desk, gap, &["/art/wide.PNG", "/scenes/dot.png"]));
    assert_eq!(desk.children("card")[..4], ["title", "image", "image", "secret"]);
    let key = |desk: &Desk, key: &str| desk.node("card").children[1].properties[key].to_string();
    assert_eq!([key(&desk, "source"), key(&desk, "size")], ["\"../art/wide.PNG\"", "[200, 50]"]);

    let on_it = gap + Vec2::new(0.0, 20.0);
    assert_eq!(desk.pixel(on_it.x as u32, on_it.y as u32), Color::hex(0x0000ff));
    drop_at(&mut desk, on_it, &["/scenes/dot.png"]);
    assert_eq!((key(&desk, "source").as_str(), desk.children("card").len()), ("\"dot.png\"", 6));
}

#[test]
fn a_font_joins_the_scene_once_and_goes_to_the_text_under_it() {
    let mut desk = Desk::form();
    desk.files.put("/scenes/mono.ttf", FONT);
    let [side, title, button] = ["side", "title", "go"].map(|id| desk.rect(id).center());
    drop_at(&mut desk, side, &["/scenes/mono.ttf"]);
    assert!(desk.says("Added the font “JetBrains Mono”"));
    drop_at(&mut desk, title, &["/scenes/mono.ttf"]);
    drop_at(&mut desk, button, &["/scenes/mono.ttf"]);
    assert_eq!(desk.document().settings["fonts"].to_string(), r#"["mono.ttf"]"#);
    assert_eq!(desk.property("title", "font_family"), "\"JetBrains Mono\"");
    assert_eq!(
        desk.ui().theme_of(desk.widget("go")).text.family.as_deref(),
        Some("JetBrains Mono")
    );
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let mut desk = Desk::form();
    let side = desk.rect("side").center();
    desk.files.put("/cut.png", &red_picture()[..30]);
    desk.files.put("/cut.ttf", &FONT[..30]);
    desk.files.put("/notes.txt", "Milk");
    for name in ["cut.png", "cut.ttf", "notes.txt", "gone.png", "scenes"] {
        drop_at(&mut desk, side, &[&format!("/{name}")]);
        assert!(desk.says(&format!("Cannot use {name}: ")), "{name}");
    }
    desk.files.put("/dot.png", red_picture());
    desk.keys("F5");
    drop_at(&mut desk, side, &["/dot.png"]);
    assert!(desk.says("Stop playing to add") && !desk.state().project().is_modified());
}
