//! The `embedding` example, whose loop and window are its own.

use std::ops::Range;
use std::time::{Duration, Instant};

use temblor::prelude::{Bitmap, Theme};

use crate::desktop::{X11, becomes, eventually};
use crate::waking::assert_falls_asleep;

/// Two squares of the lawn, far from the HUD.
fn world(picture: &Bitmap) -> Vec<u32> {
    region(picture, 256..384, 256..320)
}

/// The word "Health" on the HUD's card.
fn caption(picture: &Bitmap) -> Vec<u32> {
    region(picture, 26..72, 30..58)
}

fn region(picture: &Bitmap, columns: Range<usize>, rows: Range<usize>) -> Vec<u32> {
    let lines = picture.pixels().chunks(picture.width() as usize).take(rows.end).skip(rows.start);
    lines.flat_map(|line| line[columns.clone()].to_vec()).collect()
}

#[test]
fn a_click_on_the_world_shakes_the_camera_under_a_still_hud_and_one_on_the_hud_does_not() {
    let x11 = X11::bare();
    let game = x11.example("embedding", &[]);
    let window = x11.window("Game");
    becomes(0xff4c_8c4a, || world(&window.read())[0]);
    assert_falls_asleep(&game);
    let at_first = window.read();
    assert!(caption(&at_first).contains(&Theme::dark().colors.surface.to_pixel()));

    eventually("the world to move", || {
        window.click((500.0, 300.0));
        let clicked = Instant::now();
        while clicked.elapsed() < Duration::from_millis(600) {
            let picture = window.read();
            assert!(caption(&picture) == caption(&at_first), "the HUD moved");
            if world(&picture) != world(&at_first) {
                return Ok(());
            }
        }
        Err("it is still")
    });
    assert_falls_asleep(&game);
    let wounded = window.read();
    assert!(world(&wounded) == world(&at_first) && wounded.pixels() != at_first.pixels());

    // Had this click reached the game too, it would have cost health again.
    window.click((288.0, 44.0));
    x11.park_pointer();
    becomes(true, || window.read().pixels() == at_first.pixels());
}
