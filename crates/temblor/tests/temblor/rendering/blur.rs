//! Frosted panels and blurred nodes, among real widgets.

use super::*;

fn frosted() -> (Harness<()>, Handle<Label>, Handle<UIShaker>) {
    let mut ui = Ui::new();
    let tiles = Bitmap::from_fn(520, 220, |x, y| match (x / 20 + y / 20) % 2 {
        0 => Color::rgba(250 - (x / 3) as u8, 70 + (y / 2) as u8, 90 + (x / 4) as u8, 255),
        _ => Color::hex(0x1b1b3a),
    });
    ui.add(ui.root(), Image::new("", tiles).at(0.0, 0.0).size(520.0, 220.0));
    let glass = Panel::column().backdrop_blur(12.0).background(Color::WHITE.with_alpha(0.55));
    let glass = ui.add(
        ui.root(),
        glass.radius(16.0).padding(20.0).gap(8.0).at(30.0, 40.0).size(210.0, 140.0),
    );
    let label = ui.add(glass, Label::new("Frosted glass"));
    ui.add(glass, Button::new("Continue").primary());
    let card = ui.add(
        ui.root(),
        Panel::column().card().padding(20.0).gap(8.0).at(280.0, 40.0).size(210.0, 140.0),
    );
    ui.add(card, Label::new("A blurred card"));
    ui.add(card, Button::new("Continue").primary());
    ui.set_blur(card, 2.5);
    let shaker = ui.add(glass, sideways().snap(false));
    (Harness::new(App::new(ui, ()), (520, 220)), label, shaker)
}

#[test]
fn blurs_look_as_in_the_manual() {
    frosted().0.assert_snapshot("tests/snapshots/blur.png");
}

#[test]
fn a_frosted_panel_leaves_nothing_stale_as_it_changes_and_shakes() {
    let (mut screen, label, shaker) = frosted();
    let at_rest = screen.screenshot();
    screen.edit(|ui, ()| ui[label].set_text("Frosted pane"));
    assert!(screen.damage().iter().all(|rect| DeviceRect::new(30, 40, 240, 180).contains(*rect)));
    assert_nothing_is_stale(&mut screen);

    screen.edit(|ui, ()| {
        ui[label].set_text("Frosted glass");
        ui[shaker].shake();
    });
    for _ in 0..20 {
        screen.advance(FRAME);
        assert_nothing_is_stale(&mut screen);
    }
    assert!(screen.screenshot() == at_rest);
}
