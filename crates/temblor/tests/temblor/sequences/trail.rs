//! The trail of a progress bar.

use std::time::Duration;

use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::stage::{BLUE, RED, ms};

struct Bar {
    screen: Harness<()>,
    bar: Handle<ProgressBar>,
}

impl Bar {
    /// It is 100 pixels long and 80% full, with a red fill and a blue trail.
    fn new() -> Self {
        let mut ui = Ui::new();
        let flat = |color: Color| Look::blank().fill(color).radius(0.0);
        let skin =
            Skin::new().with(part::PROGRESS_FILL, flat(RED)).with(part::PROGRESS_TRAIL, flat(BLUE));
        ui.set_theme(Theme::light().with_skin(skin));
        let bar = ProgressBar::new("Health", 1.0).with_trail().width(100.0);
        let bar = ui.add(ui.root(), bar.follow(|_| 0.8, ProgressBar::set_value));
        Self { screen: Harness::new(App::new(ui, ()), (100, 8)), bar }
    }

    fn set(&mut self, value: f64) {
        self.screen.edit(|ui, _| ui[self.bar].set_value(value));
    }

    /// The lengths of the fill and of the trail, after a wait.
    fn after(&mut self, wait: u64) -> [usize; 2] {
        self.screen.advance(ms(wait));
        [RED, BLUE].map(|color| (0..100).filter(|&x| self.screen.pixel(x, 4) == color).count())
    }
}

#[test]
fn a_loss_stays_with_no_frames_and_then_drains_with_no_layout() {
    let mut bar = Bar::new();
    assert_eq!((bar.after(0), bar.screen.wake()), ([80, 0], Wake::Idle));
    let layouts = bar.screen.app().stats().layouts;
    bar.set(0.4);
    assert_eq!((bar.after(300), bar.screen.wake()), ([40, 40], Wake::At(ms(400))));
    assert_eq!((bar.after(350), bar.screen.wake()), ([40, 20], Wake::NextFrame));
    assert_eq!((bar.after(250), bar.screen.wake()), ([40, 0], Wake::Idle));
    assert_eq!(bar.screen.app().stats().layouts, layouts);
}

#[test]
fn a_second_loss_holds_the_trail_where_it_is_and_a_gain_covers_it() {
    let mut bar = Bar::new();
    bar.set(0.4);
    bar.after(650);
    bar.set(0.1);
    assert_eq!(bar.after(399), [10, 50]);
    bar.set(0.5);
    assert_eq!(bar.after(0), [50, 10]);
    bar.set(0.9);
    assert_eq!((bar.after(0), bar.screen.wake()), ([90, 0], Wake::Idle));
}

#[test]
fn it_is_the_same_at_any_frame_rate() {
    for rate in [30, 60, 144] {
        let mut bar = Bar::new();
        bar.set(0.1);
        for frame in 1..=rate * 2 / 3 {
            bar.screen.advance(Duration::from_secs(frame.into()) / rate - bar.screen.now());
        }
        assert_eq!(bar.after(0), [10, 31], "{rate}");
    }
}

#[test]
fn it_obeys_time_and_asks_for_no_frames_while_hidden() {
    let mut bar = Bar::new();
    bar.screen.edit(|ui, _| {
        ui.set_time_scale(0.5);
        ui.hit_stop(ms(100));
    });
    bar.set(0.4);
    assert_eq!(bar.after(1400), [40, 20]);
    bar.screen.edit(|ui, _| ui.set_visible(bar.bar, false));
    assert_eq!(bar.screen.wake(), Wake::Idle);
    bar.screen.advance(ms(1000));
    bar.screen.edit(|ui, _| ui.set_visible(bar.bar, true));
    assert_eq!(bar.after(0), [40, 0]);
}

#[test]
fn under_reduced_motion_it_stays_and_then_goes_at_once() {
    let mut bar = Bar::new();
    bar.screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    bar.set(0.4);
    assert_eq!([bar.after(399), bar.after(1)], [[40, 40], [40, 0]]);
    assert_eq!(bar.screen.wake(), Wake::Idle);
}

#[test]
fn its_times_can_be_set_and_it_can_be_switched_off() {
    let mut bar = Bar::new();
    bar.screen.edit(|ui, _| {
        ui[bar.bar].set_trail_delay(ms(0));
        ui[bar.bar].set_trail_duration(ms(100));
    });
    bar.set(0.4);
    assert_eq!(bar.after(50), [40, 20]);
    bar.screen.edit(|ui, _| ui[bar.bar].set_trail(false));
    assert_eq!(bar.after(0), [40, 0]);
}
