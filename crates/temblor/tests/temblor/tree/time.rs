use temblor::Wake;

use super::*;

/// A timer of 100 ms in a panel, with the real time of each tick kept as the state.
fn ticking() -> (Harness<Vec<u128>>, Handle<Panel>, Handle<Timer>) {
    let mut ui = Ui::new();
    let panel = ui.add(ui.root(), Panel::column());
    let timer = ui.add(panel, Timer::every(ms(100)));
    let mut app = App::new(ui, Vec::new());
    app.on(timer, |ui, ticks, _: &Tick| ticks.push(ui.real_time().as_millis()));
    (Harness::new(app, (50, 50)), panel, timer)
}

#[test]
fn a_timer_ticks_at_its_own_times_and_needs_no_frames() {
    let (mut screen, _, timer) = ticking();
    assert_eq!(screen.wake(), Wake::At(ms(100)));
    screen.advance(ms(350));
    assert_eq!(screen.state(), &[100, 200, 300]);
    screen.edit(|ui, _| ui[timer].stop());
    assert_eq!(screen.wake(), Wake::Idle);
}

#[test]
fn a_delay_counts_from_its_trigger_after_an_idle_hour() {
    let mut screen = show(Ui::new());
    let hour = Duration::from_secs(3600);
    screen.app_mut().edit(hour, |ui, _| ui.after(ui.root(), ms(10), Ui::quit));
    assert_eq!(screen.app().next_alarm(), Some(hour + ms(10)));
    screen.advance(hour + ms(10));
    assert!(screen.ui().is_quitting());
    assert_eq!(screen.app().stats().nodes, 1);
}

#[test]
fn time_scales_multiply_down_the_tree() {
    let (mut screen, panel, _) = ticking();
    screen.advance(ms(50));
    screen.edit(|ui, _| {
        ui.set_time_scale(0.5);
        ui.set_subtree_time_scale(panel, 0.5);
    });
    screen.advance(ms(700));
    assert_eq!(screen.state(), &[250, 650]);
}

#[test]
fn a_pause_holds_timers_unless_their_subtree_runs_on_real_time() {
    let (mut screen, panel, _) = ticking();
    screen.advance(ms(40));
    screen.edit(|ui, _| ui.set_paused(true));
    assert_eq!(screen.wake(), Wake::Idle);
    screen.advance(ms(1000));
    screen.edit(|ui, _| ui.set_time_source(panel, TimeSource::Real));
    screen.advance(ms(100));
    assert_eq!(screen.state(), &[1100]);
}

#[test]
fn a_hit_stop_delays_a_subtree_by_its_length() {
    let (mut screen, panel, _) = ticking();
    screen.advance(ms(90));
    screen.edit(|ui, _| ui.hit_stop_subtree(panel, ms(30)));
    screen.advance(ms(200));
    assert_eq!(screen.state(), &[130, 230]);
}

#[test]
fn time_does_not_jump_for_a_node_that_moves_under_another_clock() {
    let (mut screen, panel, _) = ticking();
    let fast = screen.edit(|ui, _| {
        let fast = ui.add(ui.root(), Panel::column());
        ui.set_subtree_time_scale(fast, 10.0);
        fast
    });
    screen.advance(ms(50));
    screen.edit(|ui, _| ui.move_to(panel, fast, 0)).unwrap();
    screen.advance(ms(16));
    assert_eq!(screen.state(), &[55, 65]);
}

#[test]
fn a_timer_counts_anew_when_its_period_or_its_repeating_is_set() {
    let (mut screen, _, timer) = ticking();
    screen.advance(ms(150));
    screen.edit(|ui, _| ui[timer].set_period(ms(200)));
    screen.advance(ms(450));
    screen.edit(|ui, _| ui[timer].set_repeats(false));
    screen.advance(ms(1000));
    assert_eq!(screen.state(), &[100, 350, 550, 800]);
}
