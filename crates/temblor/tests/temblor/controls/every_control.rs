//! What holds for all of them.

use temblor::prelude::*;

use crate::showcase::{Showcase, ms, page, watching};

/// Runs `check` on each control alone, with ordinary and with empty content.
fn for_each_control(check: impl Fn(&mut Showcase, NodeId, &str)) {
    for (text, options) in [("Text", &["One", "Two"][..]), ("", &[])] {
        let options = || options.iter().copied();
        let adders: [&dyn Fn(&mut Ui) -> NodeId; 12] = [
            &|ui| ui.add(ui.root(), Button::new(text).with_icon(Icon::Plus)).id(),
            &|ui| ui.add(ui.root(), IconButton::new(text, Icon::Plus)).id(),
            &|ui| ui.add(ui.root(), Link::new("Link")).id(),
            &|ui| ui.add(ui.root(), Checkbox::new(text)).id(),
            &|ui| ui.add(ui.root(), Switch::new(text)).id(),
            &|ui| ui.add(ui.root(), RadioGroup::new(text, options())).id(),
            &|ui| ui.add(ui.root(), Dropdown::new(text, options())).id(),
            &|ui| ui.add(ui.root(), Slider::new(text, 0.0..=text.len() as f64)).id(),
            &|ui| ui.add(ui.root(), NumberInput::new(text, 0.0..=text.len() as f64)).id(),
            &|ui| ui.add(ui.root(), ColorPicker::new(text, Color::WHITE).translucent()).id(),
            &|ui| ui.add(ui.root(), ProgressBar::new(text, 0.5)).id(),
            &|ui| ui.add(ui.root(), Spinner::new(text)).id(),
        ];
        for add in adders {
            let mut ui = page();
            let control = add(&mut ui);
            let name = ui.type_name(control);
            check(&mut watching(ui, control), control, name);
        }
    }
}

#[test]
fn each_takes_input_at_no_size_and_looks_as_before_when_its_size_returns() {
    for_each_control(|screen, control, name| {
        let (style, before) = (screen.ui().style(control).clone(), screen.screenshot());
        for side in [0.0, 3.0, f64::NAN] {
            screen.edit(|ui, _| {
                ui.restyle(control, |it| (it.width, it.height) = (side.into(), side.into()))
            });
        }
        screen.edit(|ui, _| ui.restyle(control, |it| *it = style));
        assert_eq!(screen.screenshot(), before, "{name}");

        screen.edit(|ui, _| {
            ui.restyle(control, |it| (it.width, it.height) = (0.0.into(), 0.0.into()))
        });
        screen.keys("Tab Down Up End Home Space Left PageDown Enter Escape");
        screen.drag((20.0, 20.0), (90.0, 90.0));
        assert_eq!(screen.screenshot(), screen.full_repaint(), "{name}");
    });
}

#[test]
fn each_is_moved_by_a_shaker_and_comes_back_to_rest() {
    for_each_control(|screen, control, name| {
        if screen.bounds(control).is_zero_area() {
            return;
        }
        // A whole number of a spinner's turns and of its breaths.
        let (before, duration) = (screen.screenshot(), ms(17_000));
        let shaker = UIShaker::new().amplitude(10.0, 0.0).times(1.0).duration(duration);
        let shaker = screen.edit(|ui, _| ui.add(control, shaker.enabled(true)));
        screen.advance(duration / 8);
        assert!(screen.ui()[shaker].offset().x.abs() > 1.0);
        assert_ne!(screen.screenshot(), before, "{name}");
        screen.advance(duration * 7 / 8);
        assert_eq!(screen.screenshot(), before, "{name}");
    });
}

#[test]
fn each_that_takes_the_focus_shows_it_and_none_reacts_while_disabled() {
    for_each_control(|screen, control, name| {
        let resting = screen.screenshot();
        screen.keys("Tab");
        if screen.ui().focused(control).is_some() && !screen.bounds(control).is_zero_area() {
            assert_ne!(screen.screenshot(), resting, "{name}");
        }
        screen.edit(|ui, _| ui.set_disabled(control, true));
        let disabled = screen.screenshot();
        screen.click(control);
        screen.keys("Tab Space Up");
        assert_eq!((screen.screenshot(), screen.state().len()), (disabled, 0), "{name}");
    });
}
