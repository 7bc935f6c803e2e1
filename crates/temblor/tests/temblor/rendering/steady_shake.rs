use super::*;

#[test]
fn a_steady_shake_allocates_nothing() {
    let endless = || UIShaker::new().amplitude(9.0, 5.0).frequency(7.0).endless().enabled(true);
    let ways = [
        ("snapped", endless()),
        ("smooth", endless().snap(false)),
        ("turning", endless().max_angle(3.0)),
    ];
    for (way, shaker) in ways {
        let mut chain = Swapchain::new(card(shaker).0, 2);
        (0..20).for_each(|_| _ = chain.present());
        let mut pictures = [0_u64; 40];
        let made = allocation_counter::measure(|| {
            for picture in &mut pictures {
                *picture =
                    chain.present()[140 * 400..][..110].iter().map(|&pixel| u64::from(pixel)).sum();
            }
        });
        assert_eq!(made.count_total, 0, "{way}");
        assert!(pictures.windows(2).filter(|pair| pair[0] != pair[1]).count() > 30, "{way} moves");
    }
}

#[test]
fn the_layer_is_given_back_when_the_shake_ends() {
    let (app, card) = card(sideways());
    let mut screen = Harness::new(app, (400, 300));
    let at_rest = screen.app().stats().cached_bytes;
    screen.edit(|ui, ()| ui[card.shaker].set_enabled(true));
    screen.advance(FRAME);
    assert!(screen.app().stats().cached_bytes >= at_rest + 200 * 120 * 4);
    screen.play_until_still();
    assert_eq!(screen.app().stats().cached_bytes, at_rest);
}
