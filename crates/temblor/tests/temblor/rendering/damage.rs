use super::*;

const SHADOWED_CARD: DeviceRect = DeviceRect::new(70, 50, 330, 230);

fn shown() -> (Harness<()>, Card) {
    let (app, card) = card(sideways());
    (Harness::new(app, (400, 300)), card)
}

#[test]
fn a_label_change_repaints_only_its_text() {
    let (mut screen, card) = shown();
    screen.edit(|ui, ()| ui[card.status].set_text("Done"));
    let [damage] = *screen.damage() else { panic!("{:?}", screen.damage()) };
    assert!(DeviceRect::covering(screen.bounds(card.status)).inflate(1).contains(damage));
    assert!((30..50).contains(&damage.width()), "{damage:?} is not the width of a short word");
    assert_nothing_is_stale(&mut screen);
}

#[test]
fn a_hover_repaints_only_the_button() {
    let (mut screen, _) = shown();
    let button = DeviceRect::covering(screen.bounds("Sign in"));
    screen.hover("Sign in");
    let mut damage = screen.damage().to_vec();
    for _ in 0..30 {
        screen.advance(FRAME);
        damage.extend(screen.damage());
    }
    damage.dedup();
    assert_eq!(damage, [button]);
    assert_nothing_is_stale(&mut screen);
}

#[test]
fn a_shake_repaints_where_the_card_was_and_where_it_is() {
    let (mut screen, card) = shown();
    screen.edit(|ui, ()| ui[card.shaker].set_enabled(true));
    let offset = |screen: &Harness<()>| screen.ui()[card.shaker].offset().x.round() as i32;
    let mut before = offset(&screen);
    for _ in 0..10 {
        screen.advance(FRAME);
        let now = offset(&screen);
        let both = SHADOWED_CARD.translate(before, 0).union(SHADOWED_CARD.translate(now, 0));
        assert_eq!(screen.damage(), Vec::from_iter((now != before).then_some(both)));
        before = now;
    }
}

#[test]
fn a_shadow_is_never_left_behind_or_drawn_twice() {
    let (mut screen, card) = shown();
    let at_rest = screen.screenshot();
    for transform in [Transform::default().moved(-41.0, 17.0), Transform::default()] {
        screen.edit(|ui, ()| ui.set_transform(card.panel, transform));
        assert_nothing_is_stale(&mut screen);
    }
    screen.edit(|ui, ()| ui.set_visible(card.panel, false));
    assert_eq!(screen.damage(), [SHADOWED_CARD]);
    let empty = screen.screenshot();
    assert!(empty.pixels().iter().all(|&pixel| pixel == empty.pixels()[0]));

    screen.edit(|ui, ()| ui.set_visible(card.panel, true));
    screen.edit(|ui, ()| ui[card.shaker].set_enabled(true));
    screen.play(Duration::from_millis(130));
    assert_nothing_is_stale(&mut screen);
    screen.play_until_still();
    assert!(screen.screenshot() == at_rest);
}

#[test]
fn a_new_background_shows_everywhere_also_behind_a_shaking_card() {
    let (mut screen, card) = shown();
    screen.edit(|ui, ()| ui[card.shaker].set_enabled(true));
    screen.play(Duration::from_millis(30));
    let (window, teal) = (screen.ui().root(), Color::hex(0x008080));
    screen.app_mut().ui_mut()[window].set_background(teal);
    screen.advance(FRAME);
    assert_eq!([screen.pixel(0, 0), screen.pixel(399, 299)], [teal; 2]);
    assert_nothing_is_stale(&mut screen);
}
