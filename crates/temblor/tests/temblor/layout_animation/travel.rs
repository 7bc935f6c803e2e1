use super::*;

const SMALL: Rect = Rect::new(10.0, 10.0, 30.0, 30.0);
const LARGE: Rect = Rect::new(100.0, 60.0, 180.0, 140.0);

fn page(place: Rect) -> NewNode<Panel> {
    let hero =
        Panel::row().background(RED).at(place.x0, place.y0).size(place.width(), place.height());
    Panel::column().background(Color::BLACK).with_children(hero.travel_as("hero"))
}

fn screens() -> (Harness<()>, Handle<ScreenStack>) {
    let mut ui = Ui::new();
    let stack = ui.add(ui.root(), ScreenStack::new().grow(1.0).with_children(page(SMALL)));
    (Harness::new(App::new(ui, ()), (200, 160)), stack)
}

/// Checks that the one red square goes straight from `from` to `to`, and rests there.
fn assert_flies(screen: &mut Harness<()>, from: Rect, to: Rect) {
    assert_eq!(extent(screen, RED), Some(from));
    let mut last = 0.0;
    for _ in 0..6 {
        screen.advance(ms(30));
        let drawn = extent(screen, RED).unwrap();
        let share = (drawn.x0 - from.x0) / (to.x0 - from.x0);
        assert!(share > last && share < 1.0, "{drawn}");
        assert_close(drawn.width(), from.width() + share * (to.width() - from.width()), 2.5);
        assert_close(drawn.y0, from.y0 + share * (to.y0 - from.y0), 2.5);
        assert_eq!(screen.screenshot(), screen.full_repaint());
        last = share;
    }
    screen.play_until_still();
    assert_eq!((extent(screen, RED), screen.wake()), (Some(to), Wake::Idle));
}

#[test]
fn an_element_flies_to_the_next_screen_and_back_while_the_screens_slide() {
    let (mut screen, stack) = screens();
    screen.edit(|ui, _| ui.add(stack, page(LARGE)));
    assert_flies(&mut screen, SMALL, LARGE);
    screen.edit(|ui, _| ui[stack].pop());
    assert_flies(&mut screen, LARGE, SMALL);
}

#[test]
fn it_flies_from_a_twin_that_has_just_been_removed_but_not_from_one_long_gone() {
    let mut ui = Ui::new();
    let place = ui.signal(Some(SMALL));
    let pages =
        Panel::column().grow(1.0).child_if_some(move |ui| ui[place], |_, &it| page(it).grow(1.0));
    ui.add(ui.root(), pages);
    let mut screen = Harness::new(App::new(ui, ()), (200, 160));
    screen.edit(|ui, _| ui[place] = Some(LARGE));
    assert_flies(&mut screen, SMALL, LARGE);

    screen.edit(|ui, _| ui[place] = None);
    screen.advance(ms(100));
    screen.edit(|ui, _| ui[place] = Some(SMALL));
    assert_eq!(extent(&screen, RED), Some(SMALL));
}

#[test]
fn going_back_in_mid_air_keeps_its_place_and_its_speed() {
    let (mut screen, stack) = screens();
    screen.edit(|ui, _| ui.add(stack, page(LARGE)));
    screen.advance(ms(60));
    let turning = extent(&screen, RED).unwrap();
    screen.edit(|ui, _| ui[stack].pop());
    assert_eq!(extent(&screen, RED), Some(turning));
    screen.advance(ms(8));
    assert!(extent(&screen, RED).unwrap().x0 > turning.x0);
    screen.play_until_still();
    assert_eq!(extent(&screen, RED), Some(SMALL));
}

#[test]
fn a_flight_is_the_same_at_any_frame_rate_and_is_left_out_under_reduced_motion() {
    let pictures = [30.0, 60.0, 144.0].map(|rate| {
        let (mut screen, stack) = screens();
        screen.edit(|ui, _| ui.after(stack, ms(7), move |ui| _ = ui.add(stack, page(LARGE))));
        play_to(&mut screen, ms(110), rate);
        screen.screenshot()
    });
    assert!(pictures[0] == pictures[1] && pictures[1] == pictures[2]);

    let (mut screen, stack) = screens();
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    screen.edit(|ui, _| ui.add(stack, page(LARGE)));
    assert_eq!(extent(&screen, RED), Some(LARGE));
}

#[test]
fn it_is_moving_only_while_it_flies() {
    let (mut screen, stack) = screens();
    let travel = screen.edit(|ui, _| {
        let hero = ui.add(stack, Panel::column());
        ui.add(hero, Travel::new("hero"))
    });
    screen.advance(ms(30));
    assert!(screen.ui()[travel].is_moving());
    screen.play_until_still();
    assert!(!screen.ui()[travel].is_moving());
}
