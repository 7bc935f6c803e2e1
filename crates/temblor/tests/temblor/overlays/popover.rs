use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;

fn filter(popover: Popover, x: f64, y: f64) -> (Harness<()>, Signal<bool>, Handle<Button>) {
    let mut ui = Ui::new();
    let is_open = ui.signal(false);
    let popover = popover.two_way(is_open).size(200.0, 80.0).with_children(Button::new("Apply"));
    let button = ui.add(ui.root(), Button::new("Filter").at(x, y).with_children(popover));
    (Harness::new(App::new(ui, ()), (400, 300)), is_open, button)
}

#[test]
fn the_parent_opens_and_closes_it_and_a_click_inside_does_neither() {
    let (mut screen, is_open, _) = filter(Popover::new("Filters"), 150.0, 20.0);
    type Way = fn(&mut Harness<()>) -> bool;
    let steps: [(Way, bool); 7] = [
        (|screen| screen.click("Filter"), true),
        (|screen| screen.click("Apply"), true),
        (|screen| screen.click("Filter"), false),
        (|screen| screen.keys("Enter"), true),
        (|screen| screen.keys("Escape"), false),
        (|screen| screen.act("Filter", Action::Click, None), true),
        (|screen| screen.click((5.0, 290.0)), false),
    ];
    for (index, (step, is_expected)) in steps.into_iter().enumerate() {
        step(&mut screen);
        let said = screen.find("Filter").data().is_expanded() == Some(true);
        assert_eq!(
            [screen.ui()[is_open], screen.shows("Apply"), said],
            [is_expected; 3],
            "step {index}"
        );
    }
}

#[test]
fn a_manual_one_opens_only_by_its_signal() {
    let (mut screen, is_open, _) = filter(Popover::new("Filters").manual(), 150.0, 20.0);
    screen.click("Filter");
    assert!(!screen.shows("Apply"));
    screen.edit(|ui, _| ui[is_open] = true);
    assert_eq!(screen.focused_label().as_deref(), Some("Apply"));
}

#[test]
fn the_arrow_points_at_the_parent_from_any_side_and_follows_it() {
    let red = Skin::new().with(part::POPOVER_ARROW, Look::new().fill(crate::stage::RED));
    let cases = [
        (Side::Bottom, 20.0, (0.0, 1.0)),
        (Side::Bottom, 250.0, (0.0, -1.0)),
        (Side::Right, 120.0, (1.0, 0.0)),
    ];
    for (side, y, towards) in cases {
        for (locale, sign) in [("en", 1.0), ("he", -1.0)] {
            let (mut screen, _, button) = filter(Popover::new("Filters").with_side(side), 10.0, y);
            screen.edit(|ui, _| {
                ui.set_theme(Theme::light().with_skin(red.clone()));
                ui.set_locale(locale.parse().ok());
            });
            screen.click("Filter");
            for x in [10.0, 40.0] {
                screen.edit(|ui, _| {
                    ui.restyle(button, |it| it.position = temblor::Position::Pinned(Pins::at(x, y)))
                });
                screen.play_until_still();
                let parent = screen.bounds(button);
                let reach = parent.size().to_vec2() / 2.0 + Vec2::splat(7.0);
                let tip =
                    parent.center() + Vec2::new(sign * towards.0 * reach.x, towards.1 * reach.y);
                assert_eq!(
                    screen.pixel(tip.x as u32, tip.y as u32),
                    crate::stage::RED,
                    "{side:?} {locale} {x}"
                );
            }
        }
    }
}
