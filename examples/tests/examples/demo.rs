#[path = "../../demo/app.rs"]
mod app;
#[path = "../../demo/battle.rs"]
mod battle;
#[path = "../../demo/nested.rs"]
mod nested;
#[path = "../../demo/playground/mod.rs"]
mod playground;
#[path = "../../demo/plot.rs"]
mod plot;
#[path = "../../demo/presets.rs"]
mod presets;
#[path = "../../demo/sign_in.rs"]
mod sign_in;

use temblor::Wake;
use temblor::accesskit::{Action, ActionData};
use temblor::testing::Harness;

fn demo() -> Harness<()> {
    Harness::new(app::app(), (920, 600))
}

#[test]
fn a_wrong_password_is_announced_and_the_right_one_lets_you_in() {
    let mut screen = demo();
    screen.click("Sign in");
    assert_eq!(screen.announcements(), ["Wrong password"]);
    screen.click("Password");
    screen.type_text("open sesame\n");
    assert!(screen.shows("You are in"));
}

#[test]
fn a_strike_shakes_the_whole_window_and_then_it_sleeps() {
    let mut screen = demo();
    screen.click("Strike");
    assert_eq!(screen.ui().paint_wrapper_count(screen.ui().root()), 1);
    screen.play_until_still();
    assert_eq!(screen.ui().paint_wrapper_count(screen.ui().root()), 0);
    assert_eq!(screen.wake(), Wake::Idle);
}

#[test]
fn the_playground_shows_its_settings_as_rust() {
    let mut screen = demo();
    screen.click("Playground");
    screen.click("Preset");
    screen.click("bump");
    screen.act("X", Action::SetValue, Some(ActionData::NumericValue(-3.0)));
    let code = "UIShaker::new()
    .amplitude(-3.0, 9.0)
    .times(1.5)
    .duration(Duration::from_millis(300))
    .waveform(Waveform::Punch { damping: 0.35 })
    .amplitude_modifier(AmplitudeModifier::Constant)";
    assert!(screen.shows(code), "{:?}", screen.labels());
    assert!(screen.shows("Damping") && !screen.shows("Octaves"));
}

#[test]
fn a_monkey_cannot_break_the_demo() {
    temblor::testing::Monkey::unleash((800, 500), app::app);
}

/// This is the manual's picture too.
#[test]
fn the_inspector_shows_a_shake_at_work() {
    let mut screen = Harness::new(app::app(), (760, 480));
    screen.edit(|ui, _| ui.set_inspecting(ui.root(), true));
    screen.click("Sign in");
    screen.play(std::time::Duration::from_millis(40));
    screen.assert_snapshot("../docs/pictures/inspector.png");
}
