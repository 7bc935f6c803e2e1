//! Snapping, the refresh rate, the window's edges, and input.

use std::f64::consts::TAU;

use temblor::Display;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::stage::{RED, Stage, assert_close, assert_near, holding, ms};

#[test]
fn shaken_text_is_the_resting_picture_moved_by_whole_device_pixels() {
    for scale in [1.0, 1.25, 2.0] {
        let mut ui = Ui::new();
        let label = ui.add(ui.root(), Label::new("Sharp").at(20.0, 12.0));
        let shaker = ui.add(label, UIShaker::new().amplitude(7.3, 4.1).times(2.3));
        let mut screen = Harness::scaled(App::new(ui, ()), (80, 48), scale);
        let rest = screen.screenshot();
        screen.edit(|ui, _| ui[shaker].shake());
        for _ in 0..10 {
            screen.advance(ms(37));
            let shift = (screen.ui()[shaker].offset() * scale).round();
            let moved = Bitmap::from_fn(rest.width(), rest.height(), |x, y| {
                let from = Point::new(x.into(), y.into()) - shift;
                let (x, y) = (from.x as u32, from.y as u32);
                rest.color_at(x.min(rest.width() - 1), y.min(rest.height() - 1))
            });
            let (moved, shown) = (moved.to_rgba(), screen.screenshot().to_rgba());
            let worst = moved.iter().zip(shown).map(|(a, b)| a.abs_diff(b)).max();
            assert!(worst <= Some(1), "off by {worst:?} at scale {scale}");
        }
    }
}

#[test]
fn two_shakers_are_rounded_once_and_one_without_snap_frees_both() {
    let (mut stage, _) = Stage::shaking(holding(1.4, 0.0));
    stage.add(holding(1.4, 0.0).enabled(true));
    assert_eq!(stage.drawn_offset().x, 3.0);
    stage.add(holding(0.5, 0.0).snap(false).enabled(true));
    assert_near(stage.drawn_offset(), (3.3, 0.0), 0.05);
}

#[test]
fn twelve_cycles_in_200_ms_play_at_27_hz_on_a_60_hz_display() {
    let fast = || holding(10.0, 0.0).waveform(Waveform::Orbit).times(12.0).duration(ms(200));
    for (refresh_rate, hertz) in [(Some(60.0), 27.0), (Some(144.0), 60.0), (None, 60.0)] {
        let mut stage = Stage::new();
        let display = Display { refresh_rate, ..stage.display() };
        stage.set_display(display);
        let shaker = stage.add(fast().enabled(true));
        for time in (0..200).step_by(17) {
            stage.go_to(time);
            let wanted = 10.0 * (TAU * hertz * time as f64 / 1000.0).cos();
            assert_close(stage.ui()[shaker].offset().x, wanted, 1e-9);
        }
        stage.go_to(300);
        assert_eq!(stage.ends(), [(200, FinishReason::Completed)]);
    }
}

#[test]
fn after_a_resize_a_centred_panel_shakes_about_its_new_place_and_rests_there() {
    let centred = |size| {
        let mut ui = Ui::new();
        let page = ui.add(ui.root(), Panel::column().grow(1.0).centered());
        let card = ui.add(page, Panel::row().background(RED).size(20.0, 20.0));
        let shaker = ui.add(card, holding(10.0, 0.0));
        (Harness::new(App::new(ui, ()), size), shaker)
    };
    let (mut screen, shaker) = centred((100, 100));
    screen.edit(|ui, _| ui[shaker].shake());
    screen.resize((160, 60));
    let red: Vec<u32> = (0..160).filter(|&x| screen.pixel(x, 30) == RED).collect();
    assert_eq!(red, Vec::from_iter(80..100));
    screen.advance(ms(400));
    assert_eq!(screen.screenshot(), centred((160, 60)).0.screenshot());
}

/// A stage that is red all over, with a shaker in its root.
fn shaking_root(shaker: UIShaker) -> Stage {
    let mut stage = Stage::new();
    stage.change(|ui| {
        ui.add(ui.root(), Panel::row().background(RED).at(0.0, 0.0).size(160.0, 120.0));
    });
    stage.change(|ui| ui.add(ui.root(), shaker.enabled(true)));
    stage
}

#[test]
fn a_shaking_root_uncovers_the_background_and_never_old_pixels() {
    let mut stage = shaking_root(holding(8.0, 8.0).waveform(Waveform::Orbit));
    for (time, uncovered, covered) in
        [(0, (7, 60), (8, 60)), (25, (80, 7), (0, 60)), (50, (152, 60), (80, 0))]
    {
        stage.go_to(time);
        assert_eq!(stage.pixel(uncovered.0, uncovered.1), Color::BLACK);
        assert_eq!(stage.pixel(covered.0, covered.1), RED);
    }
    assert_eq!(stage.screenshot(), stage.full_repaint());
}

#[test]
fn cover_edges_hides_the_gap_in_every_frame() {
    let mut stage = shaking_root(UIShaker::explosion().pivot(0.2, 0.9).cover_edges(true));
    for _ in 0..30 {
        stage.advance(ms(29));
        let dimmest =
            stage.screenshot().pixels().iter().map(|&pixel| Color::from_pixel(pixel).r).min();
        assert!(dimmest >= Some(253), "{dimmest:?} at {:?}", stage.now());
    }
}

#[test]
fn cover_edges_zooms_no_more_than_it_must() {
    // Moved by 4, the card's half width of 20 has to reach 24.
    let (stage, _) = Stage::shaking(holding(4.0, 0.0).cover_edges(true));
    assert_close((stage.drawn_area() / 800.0).sqrt(), 1.2, 0.04);
}

#[test]
fn a_shaking_button_is_pressed_where_it_rests_and_a_turned_one_where_it_is_drawn() {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::row().at(60.0, 60.0));
    let button = ui.add(panel, Button::new("Go").size(80.0, 30.0));
    ui.add(panel, holding(0.0, 40.0).enabled(true));
    let mut app = App::new(ui, 0);
    app.on(button, |_, clicks, _: &Clicked| *clicks += 1);
    let mut screen = Harness::new(app, (200, 160));
    let presses = |screen: &mut Harness<u32>, point: (f64, f64)| {
        screen.click(point);
        screen.edit(|_, clicks| std::mem::take(clicks))
    };
    assert_eq!([presses(&mut screen, (65.0, 75.0)), presses(&mut screen, (100.0, 110.0))], [1, 0]);

    screen.edit(|ui, _| ui.set_transform(panel, Transform::IDENTITY.rotated(90.0)));
    assert_eq!([presses(&mut screen, (65.0, 75.0)), presses(&mut screen, (100.0, 110.0))], [0, 1]);
}
