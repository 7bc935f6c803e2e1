//! The steps of `docs/studio.md`. With `STUDIO_PICTURES` set to a folder, its pictures are saved there.

use temblor::accesskit::{Action, ActionData};
use temblor::prelude::*;

use super::Desk;

pub(super) fn picture(desk: &Desk, name: &str, area: Rect) {
    let Some(folder) = std::env::var_os("STUDIO_PICTURES") else { return };
    let (screen, file) =
        (desk.screenshot(), std::path::Path::new(&folder).join(format!("studio-{name}.png")));
    let part = Bitmap::from_fn(area.width() as u32, area.height() as u32, |x, y| {
        screen.color_at(area.x0 as u32 + x, area.y0 as u32 + y)
    });
    part.write_png(std::fs::File::create(file).unwrap()).unwrap();
}

#[test]
fn the_manuals_steps_make_a_form_that_shakes_when_it_is_empty() {
    let mut desk = Desk::blank();
    desk.resize((1160, 700));
    let (window, canvas) = (Rect::new(0.0, 0.0, 1160.0, 700.0), desk.bounds("Canvas"));
    desk.carry("Add panel", canvas.center());
    desk.fill("Id", "card");
    desk.fill("Size height", "auto");
    desk.fill("Padding", "24");
    desk.fill("Size width", "260");
    for (tile, id, key, text) in
        [("Add text input", "name", "Label", "Your name"), ("Add button", "go", "Text", "Sign in")]
    {
        desk.carry(tile, desk.corner("card"));
        desk.fill("Id", id);
        desk.fill(key, text);
    }
    let corner = desk.corner("card");
    desk.reach("Add shaker");
    desk.press("Add shaker");
    desk.hover(corner);
    picture(&desk, "drop", Rect::new(0.0, canvas.y0, canvas.x1, 480.0));
    desk.release();

    desk.fill("Amplitude x", "14");
    desk.act("Time", Action::SetValue, Some(ActionData::NumericValue(95.0)));
    let card = desk.rect("card");
    desk.click((card.x1 - 22.0, card.y0));
    desk.hover((600.0, 690.0));
    picture(&desk, "window", window);

    desk.click("View");
    desk.click("Dark theme");
    desk.select("go");
    desk.push("Add an action");
    desk.choose("Action 1 condition", "Text input #name");
    desk.click("Button #go");
    desk.advance(std::time::Duration::from_millis(300));
    picture(&desk, "action", Rect::new(canvas.x0 + 1.0, canvas.y0, window.x1, 580.0));

    desk.click("Play");
    desk.click("Sign in");
    assert_eq!(desk.ui().paint_wrapper_count(desk.widget("card")), 1);
}

const CARD: &str = r#"{ "format": 1, "size": [420, 260], "root": { "type": "panel", "align": "center", "justify": "center", "children": [
  { "type": "sequence", "id": "served", "steps": [
    { "stagger_ms": 120, "together": [
      [{ "do": "tween", "target": "card", "property": "offset", "value": [0, -16], "duration_ms": 300 },
       { "do": "tween", "target": "card", "property": "offset", "value": [0, 0], "spring": "snappy" }],
      { "do": "tween", "target": "brew", "property": "value", "value": 1, "duration_ms": 480, "easing": [0.5, -0.1, 0.2, 1.15] } ] },
    { "hit_stop_ms": 80 },
    { "do": "shake", "target": "nod" } ] },
  { "type": "panel", "id": "card", "card": true, "padding": 20, "gap": 12, "size": [260, "auto"], "children": [
    { "type": "label", "text": "Flat white" },
    { "type": "progress_bar", "id": "brew", "label": "Brewing", "value": 0.1 },
    { "type": "switch", "label": "Oat milk" },
    { "type": "button", "text": "Collect", "kind": "primary" },
    { "type": "shaker", "id": "nod", "duration_ms": 250 } ] } ] } }"#;

#[test]
fn the_manuals_steps_fade_a_card_out_and_recolour_it() {
    let mut desk = Desk::on(CARD);
    desk.resize((1160, 700));
    desk.select("served");
    let area = Rect::new(desk.bounds("Canvas").x0 + 1.0, desk.bounds("Canvas").y0, 1160.0, 670.0);
    desk.fill("Playhead", "300");
    desk.click("Add a keyframe");
    desk.choose("Widget", "Panel #card");
    desk.choose("Property", "Opacity");
    desk.click("Add at the playhead");
    desk.fill("Step value", "0");
    assert_eq!(desk.ui().opacity(desk.widget("card")), 0.0);
    desk.keys("Ctrl+Z Ctrl+Z");
    desk.fill("Playhead", "380");
    desk.click("brew value: To 1");
    desk.play_for(400);
    picture(&desk, "timeline", area);

    desk.select("card");
    desk.open_theme();
    desk.choose("Base", "Dark");
    desk.fill("Main accent", "#f9a826");
    desk.fill("Outline colour", "#444444");
    desk.reach("Base");
    assert!(desk.says("Outline has a contrast of"));
    picture(&desk, "theme", area);
}
