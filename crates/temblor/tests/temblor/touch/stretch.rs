use super::*;

fn view() -> NewNode<ScrollView> {
    ScrollView::new("Story").with_children(Panel::row().background(RED).height(600.0))
}

/// How many rows of pixels at the top and at the bottom show no content.
fn gaps(screen: &Harness<()>) -> [usize; 2] {
    let is_bare = |&y: &u32| screen.pixel(50, y) != RED;
    [(0..200).take_while(is_bare).count(), (0..200).rev().take_while(is_bare).count()]
}

#[test]
fn content_gives_a_little_at_its_end_and_comes_back_even_while_paused() {
    let (mut screen, view) = show("en", view());
    let rest = screen.screenshot();
    screen.edit(|ui, _| ui.set_paused(true));
    screen.finger(0).touch((50.0, 50.0));
    stroke(&mut screen, 0, (50.0, 50.0), (50.0, 150.0), 200);
    assert_eq!((gaps(&screen), screen.ui()[view].offset()), ([33, 0], Vec2::ZERO));
    screen.finger(0).cancel();
    screen.advance(ms(100));
    assert!((5..30).contains(&gaps(&screen)[0]));
    screen.play_until_still();
    assert_eq!(screen.screenshot(), rest);
}

#[test]
fn a_fling_bounces_off_the_end_in_the_same_way_at_any_frame_rate() {
    let gaps = [2, 10, 40].map(|step| {
        let (mut screen, _) = show("en", view());
        swipe(&mut screen, (50.0, 190.0), (50.0, 10.0), 60);
        (0..160 / step).for_each(|_| screen.advance(ms(step)));
        gaps(&screen)[1]
    });
    assert!(gaps[0] > 20 && gaps == [gaps[0]; 3], "{gaps:?}");
}

#[test]
fn a_scroller_further_out_that_has_room_comes_first_and_reduced_motion_stretches_nothing() {
    let around =
        ScrollView::new("Page").with_children((Panel::row().height(100.0), view().height(200.0)));
    let (mut screen, page) = show("en", around);
    screen.edit(|ui, _| ui[page].scroll_to_end());
    screen.finger(0).touch((50.0, 50.0));
    stroke(&mut screen, 0, (50.0, 50.0), (50.0, 110.0), 200);
    assert_eq!(screen.ui()[page].offset().y, 40.0);

    let (mut screen, _) = show("en", view());
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    screen.finger(0).touch((50.0, 50.0));
    stroke(&mut screen, 0, (50.0, 50.0), (50.0, 150.0), 200);
    assert_eq!(gaps(&screen), [0, 0]);
}
