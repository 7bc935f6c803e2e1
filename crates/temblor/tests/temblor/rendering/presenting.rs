use super::*;

#[test]
fn rotating_buffers_each_show_a_full_repaint_through_resizes() {
    for buffers in [2, 3] {
        let [(mut chain, card), (mut reference, _)] = [buffers, 1].map(|buffers| {
            let (app, card) = card(sideways().enabled(true));
            (Swapchain::new(app, buffers), card)
        });
        for frame in 0..40 {
            for chain in [&mut chain, &mut reference] {
                match frame % 13 {
                    // The same number of pixels, so only the size tells that the buffers are useless.
                    6 => chain.show_on(Display::new(300, 400)),
                    7 | 11 => chain.show_on(Display::new(400, 300)),
                    _ if frame % 5 == 0 => {
                        chain.edit(|ui| ui[card.status].set_text(frame.to_string()))
                    }
                    _ => {}
                }
            }
            assert!(
                chain.present() == reference.present_in_full(),
                "{buffers} buffers, frame {frame}"
            );
        }
    }
}

#[test]
fn a_window_is_whole_at_once_after_being_minimised() {
    let mut chain = Swapchain::new(card(sideways()).0, 1);
    let before = chain.present().to_vec();
    chain.show_on(Display::new(0, 0));
    assert!(chain.present().is_empty());
    chain.show_on(Display::new(400, 300));
    assert!(chain.present() == before);
}

#[test]
fn a_buffer_whose_contents_were_lost_is_whole_at_once() {
    let mut chain = Swapchain::new(card(sideways()).0, 1);
    let before = chain.present().to_vec();
    let mut pixels = vec![0; before.len()];
    let surface = Surface { pixels: &mut pixels, width: 400, height: 300, age: 0 };
    let damage = chain.app.frame(chain.app.ui().root(), chain.now, surface).damage;
    assert_eq!(damage, [DeviceRect::new(0, 0, 400, 300)]);
    assert!(pixels == before);
}
