use super::*;

/// A button that fills the screen, and a timer of a second that blanks it. Each thing that happens is noted.
fn kiosk() -> (Harness<()>, Signal<String>) {
    let mut ui = Ui::new();
    let log = ui.signal(String::new());
    let timer = IdleTimer::after(ms(1000)).when(move |ui, _: &Active| ui[log] += "active ").when(
        move |ui, _: &Idle| {
            let note = format!("idle@{} ", ui.real_time().as_millis());
            ui[log] += &note;
            ui.set_screen_blank(true);
        },
    );
    let button = Button::new("Order").grow(1.0).when(move |ui, _: &Clicked| ui[log] += "order ");
    ui.add_children(ui.root(), (timer, button.focused(), Spinner::new("Busy")));
    (Harness::new(App::new(ui, ()), (200, 200)), log)
}

#[test]
fn any_input_puts_idleness_off_and_it_is_told_once_in_real_time() {
    let (mut screen, log) = kiosk();
    screen.edit(|ui, _| ui.set_paused(true));
    screen.advance(ms(900));
    screen.hover((5.0, 5.0));
    screen.advance(ms(900));
    screen.pad([PadButton::Select]);
    screen.advance(ms(9000));
    screen.keys("F3");
    screen.advance(ms(5000));
    assert_eq!(screen.ui()[log], "idle@2800 active idle@11800 ");
}

#[test]
fn a_blank_screen_is_black_and_asleep_and_what_wakes_it_presses_nothing() {
    let wakes: [fn(&mut Harness<()>); 4] = [
        |screen| tap(screen, (50.0, 50.0)),
        |screen| _ = screen.click((50.0, 50.0)),
        |screen| _ = screen.keys("Space"),
        |screen| _ = screen.pad([PadButton::Accept]),
    ];
    for wake in wakes {
        let (mut screen, log) = kiosk();
        screen.advance(ms(1000));
        assert!(
            screen.screenshot().pixels().iter().all(|&it| Color::from_pixel(it) == Color::BLACK)
        );
        assert_eq!(screen.wake(), Wake::Idle);
        for wait in [100, 200] {
            screen.advance(ms(wait));
            wake(&mut screen);
        }
        assert_eq!(screen.ui()[log], "idle@1000 active ");
        assert_ne!(screen.pixel(50, 50), Color::BLACK);
        assert_eq!(screen.screenshot(), screen.full_repaint());
        screen.advance(ms(300));
        wake(&mut screen);
        assert_eq!(screen.ui()[log], "idle@1000 active order ");
    }
}

#[test]
fn a_timer_is_idle_from_its_timeout_until_the_next_input() {
    let mut ui = Ui::new();
    let timer = ui.add(ui.root(), IdleTimer::after(ms(1000)));
    let mut screen = Harness::new(App::new(ui, ()), (200, 200));
    screen.advance(ms(999));
    assert!(!screen.ui()[timer].is_idle());
    screen.advance(ms(1));
    assert!(screen.ui()[timer].is_idle());
    screen.hover((5.0, 5.0));
    assert!(!screen.ui()[timer].is_idle());
}
