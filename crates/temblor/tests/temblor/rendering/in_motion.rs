//! Tweens and screen transitions resample what they move, and leave it exact.

use temblor::Transform;

use super::*;

fn turning_card() -> (Harness<()>, Handle<Panel>) {
    let (app, Card { panel, .. }) = card(sideways());
    let mut screen = Harness::new(app, (400, 300));
    let turn = Tween::new().rotate_to(20.0).scale_to(1.5).duration(FRAME * 12);
    screen.edit(|ui, ()| _ = ui.tween(panel, turn));
    (screen, panel)
}

/// The card under a transform that no tween has ever touched.
fn still_card(transform: Transform) -> Bitmap {
    let (app, Card { panel, .. }) = card(sideways());
    let mut screen = Harness::new(app, (400, 300));
    screen.edit(|ui, ()| ui.set_transform(panel, transform));
    screen.screenshot()
}

#[test]
fn a_tween_is_resampled_on_its_way_and_exact_in_its_last_frame() {
    let (mut screen, panel) = turning_card();
    screen.advance(FRAME * 4);
    assert!(screen.screenshot() != still_card(screen.ui().transform(panel)));
    screen.advance(FRAME * 8);
    assert!(screen.screenshot() == still_card(screen.ui().transform(panel)));
}

#[test]
fn a_paused_tween_is_exact() {
    let (mut screen, panel) = turning_card();
    screen.advance(FRAME * 4);
    screen.edit(|ui, ()| ui.set_paused(true));
    assert!(screen.screenshot() == still_card(screen.ui().transform(panel)));
}

#[test]
fn a_zoom_between_screens_ends_as_a_cut_does() {
    let [zoomed, cut] = [ScreenTransition::Zoom, ScreenTransition::Cut].map(|transition| {
        let mut ui = Ui::new();
        let stack = ui.add(ui.root(), ScreenStack::new().with_transition(transition).grow(1.0));
        ui.add(stack, Label::new("The first screen"));
        let mut screen = Harness::new(App::new(ui, ()), (400, 300));
        screen.edit(|ui, ()| _ = ui.add(stack, Label::new("The second screen")));
        screen.advance(Duration::from_secs(1));
        screen.screenshot()
    });
    assert!(zoomed == cut);
}
