use temblor::accesskit::Action;

use super::*;

fn carousel(locale: &str) -> (Harness<()>, Handle<Carousel>) {
    show(locale, Carousel::new("Offers").with_children(pages()))
}

#[track_caller]
fn assert_rests_on(screen: &mut Harness<()>, name: &str) {
    screen.play_until_still();
    assert_close(screen.bounds(name).center().x, 100.0, 0.5);
}

#[test]
fn a_drag_snaps_to_the_nearest_page_and_a_flick_turns_one() {
    for (locale, way) in [("en", -1.0), ("he", 1.0)] {
        let (mut screen, carousel) = carousel(locale);
        let drags =
            [(60.0, 2000, "One"), (120.0, 2000, "Two"), (-40.0, 50, "One"), (150.0, 20, "Two")];
        for (distance, time, name) in drags.into_iter().chain([(50.0, 50, "Three"); 2]) {
            let start = 100.0 - way * distance / 2.0;
            swipe(&mut screen, (start, 30.0), (start + way * distance, 30.0), time);
            assert_rests_on(&mut screen, name);
        }
        assert_eq!(screen.ui()[carousel].page(), 2);
    }
}

#[test]
fn a_cancelled_drag_goes_back_and_an_upright_one_is_left_alone() {
    let (mut screen, _) = carousel("en");
    screen.finger(0).touch((180.0, 30.0));
    stroke(&mut screen, 0, (180.0, 30.0), (20.0, 30.0), 100);
    screen.finger(0).cancel();
    assert_rests_on(&mut screen, "One");
    screen.finger(0).touch((100.0, 30.0));
    stroke(&mut screen, 0, (100.0, 30.0), (70.0, 160.0), 50);
    assert_close(screen.bounds("One").center().x, 100.0, 0.5);
}

#[test]
fn dots_keys_the_focus_and_screen_readers_turn_pages() {
    let (mut screen, _) = carousel("en");
    screen.click("Page 3");
    assert_rests_on(&mut screen, "Three");
    screen.keys("Left");
    assert_rests_on(&mut screen, "Two");
    screen.keys("Tab");
    assert_rests_on(&mut screen, "One");
    screen.act("Page 2", Action::Click, None);
    assert_rests_on(&mut screen, "Two");
    assert_eq!(screen.find("Page 2").is_selected(), Some(true));
}

#[test]
fn it_follows_a_signal_and_a_page_that_goes() {
    let mut ui = Ui::new();
    let page = ui.signal(2);
    let carousel =
        ui.add(ui.root(), Carousel::new("Offers").two_way(page).grow(1.0).with_children(pages()));
    let mut screen = Harness::new(App::new(ui, ()), (200, 200));
    assert_close(screen.bounds("Three").center().x, 100.0, 0.5);
    screen.edit(|ui, _| ui.remove(ui.children(carousel)[2]));
    assert_rests_on(&mut screen, "Two");
    screen.click("Page 1");
    assert_eq!(screen.ui()[page], 0);
}

#[test]
fn without_dots_the_pages_have_the_whole_height() {
    let (screen, it) = show("en", Carousel::new("Offers").without_dots().with_children(pages()));
    assert!(!screen.shows("Page 2"));
    assert_eq!(screen.bounds(screen.ui().children(it)[0]).height(), 200.0);
}
