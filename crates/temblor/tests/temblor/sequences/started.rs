//! The event that marks the end of an effect's delay.

use temblor::prelude::*;

use crate::stage::{Stage, ms};

/// A signal of the milliseconds at which anything has emitted `Started`.
pub(super) fn starts(stage: &mut Stage) -> Signal<Vec<u128>> {
    stage.change(|ui| {
        let times = ui.signal(Vec::new());
        ui.on_any(move |ui, _, _: &Started| {
            let now = ui.real_time().as_millis();
            ui[times].push(now);
        });
        times
    })
}

#[test]
fn every_effect_starts_when_its_delay_is_over_with_or_without_motion() {
    for motion in [Motion::Full, Motion::Reduced] {
        let mut stage = Stage::new();
        stage.change(|ui| ui.set_motion(motion));
        let times = starts(&mut stage);
        stage.add(UIShaker::new().repeat(2).enabled(true));
        stage.add(Flash::new().delay(ms(35)).enabled(true));
        stage.add(Pulse::new().delay(ms(70)).enabled(true));
        stage.add(Tween::new().delay(ms(105)).move_to(5.0, 0.0).then().fade_to(0.5));
        stage.go_to(2000);
        assert_eq!(stage.ui()[times], [0, 35, 70, 105]);
    }
}

#[test]
fn an_effect_that_is_stopped_in_its_delay_finishes_and_never_starts() {
    let mut stage = Stage::new();
    let times = starts(&mut stage);
    let shaker = stage.add(UIShaker::new().delay(ms(100)).enabled(true));
    stage.go_to(50);
    stage.change(|ui| ui[shaker].set_enabled(false));
    stage.go_to(500);
    assert!(stage.ui()[times].is_empty());
    assert_eq!(stage.ends(), [(50, FinishReason::Stopped)]);
}
