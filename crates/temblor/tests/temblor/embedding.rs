//! An app inside someone else's loop: what a game is told, and the pixels that it gets.

use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{CursorIcon, Input, KeyPress, Wake};

const GLASS: Color = Color::rgba(0, 0, 200, 128);

/// A tinted bar with a button and a field, over a clear window. The state counts clicks.
fn hud() -> (Harness<u32>, Handle<UIShaker>) {
    let mut ui = Ui::new();
    let root = ui.root();
    ui[root].set_background(Color::TRANSPARENT);
    let bar = ui.add(root, Panel::row().background(GLASS).padding(10.0).at(20.0, 20.0));
    let heal = ui.add(bar, Button::new("Heal"));
    ui.add(bar, TextInput::new("Chat").width(100.0));
    let shaker = ui.add(bar, UIShaker::new());
    let mut app = App::new(ui, 0);
    app.on(heal, |_, clicks, _: &Clicked| *clicks += 1);
    (Harness::new(app, (400, 200)), shaker)
}

#[test]
fn a_click_on_a_button_is_consumed_and_one_on_the_empty_space_beside_it_is_not() {
    let (mut screen, _) = hud();
    assert_eq!([screen.press("Heal"), screen.release()], [true; 2]);
    assert_eq!([screen.press((350.0, 40.0)), screen.release()], [false; 2]);
    assert!(!screen.scroll((350.0, 40.0), (0.0, 60.0)));
    assert_eq!(*screen.state(), 1);
}

#[test]
fn a_panel_that_only_arranges_lets_clicks_through_and_a_painted_one_does_not() {
    let (mut screen, _) = hud();
    let panel =
        screen.edit(|ui, _| ui.add(ui.root(), Panel::row().size(50.0, 50.0).at(0.0, 100.0)));
    assert!(!screen.click(panel));
    screen.edit(|ui, _| ui[panel].set_background(GLASS));
    assert!(screen.click(panel));
}

#[test]
fn a_release_goes_to_whoever_had_the_press() {
    let (mut screen, _) = hud();
    screen.press("Heal");
    assert_eq!([screen.hover((350.0, 150.0)), screen.release()], [true; 2]);

    screen.press((350.0, 150.0));
    screen.hover("Heal");
    assert!(!screen.release());
    assert_eq!(*screen.state(), 0);
}

#[test]
fn the_game_has_the_keys_until_a_field_takes_them() {
    let (mut screen, _) = hud();
    let steering = [KeyPress::typing('w'), KeyPress::typing(' '), Key::Left.into()];
    let press =
        |screen: &mut Harness<u32>| steering.clone().map(|key| screen.input(Input::KeyDown(key)));
    assert_eq!(press(&mut screen), [false; 3]);
    screen.click("Chat");
    assert_eq!(press(&mut screen), [true; 3]);
    assert_eq!(screen.app().cursor(screen.ui().root()), Some(CursorIcon::Text));
    screen.click((350.0, 150.0));
    assert_eq!(press(&mut screen), [false; 3]);
}

#[test]
fn pixels_are_premultiplied_and_clear_where_there_is_no_widget() {
    let (screen, _) = hud();
    let picture = screen.screenshot();
    let pixel = |x: usize, y: usize| picture.pixels()[y * 400 + x];
    assert_eq!([pixel(5, 5), pixel(23, 23)], [0, 0x8000_0064]);
    let within_alpha =
        |pixel: &u32| pixel.to_be_bytes().iter().all(|&part| u32::from(part) <= pixel >> 24);
    assert!(picture.pixels().iter().all(within_alpha));
}

#[test]
fn a_shake_over_a_clear_background_leaves_no_trail_and_does_not_darken() {
    let (mut screen, shaker) = hud();
    let at_rest = screen.screenshot();
    let coverage = |picture: &Bitmap| picture.pixels().iter().map(|pixel| pixel >> 24).sum::<u32>();
    screen.edit(|ui, _| ui[shaker].shake());
    while screen.wake() == Wake::NextFrame {
        assert_eq!(coverage(&screen.screenshot()), coverage(&at_rest));
        let edge = 20.0 + screen.ui()[shaker].offset().x.round();
        let alphas = [edge - 1.0, edge].map(|x| screen.pixel(x as u32, 23).a);
        assert_eq!(alphas, [0, 128]);
        screen.advance(Duration::from_millis(16));
    }
    assert!(screen.now() >= Duration::from_millis(400));
    assert!(screen.screenshot().pixels() == at_rest.pixels());
    assert_eq!(screen.wake(), Wake::Idle);
}

#[test]
#[cfg(feature = "file-dialogs")]
fn with_no_desktop_a_file_dialog_answers_that_it_is_unavailable() {
    let mut ui = Ui::new();
    let dialog = ui.add(ui.root(), FileDialog::save("scene.json"));
    let mut app = App::new(ui, Vec::new());
    app.on(dialog, |_, answers, answer: &FileAnswer| answers.push(answer.clone()));
    let mut screen = Harness::new(app, (10, 10));
    for _ in 0..2 {
        screen.edit(|ui, _| ui[dialog].show());
    }
    assert_eq!(*screen.state(), [FileAnswer::Unavailable, FileAnswer::Unavailable]);
}
