//! Compares a real screen with what the harness draws.

use std::any::Any;
use std::fs::File;
use std::path::Path;
use std::thread;

use temblor::Display;
use temblor::prelude::*;
use temblor::testing::Harness;

use super::eventually;
use crate::form;

/// The sign-in form at rest with no window, after it has been submitted this many times.
pub(crate) fn form_after(submissions: u32, display: Display) -> Harness<u32> {
    let (app, _, button) = form::sign_in();
    let mut headless = Harness::new(app, (1, 1));
    headless.set_display(display);
    for _ in 0..submissions {
        headless.edit(|ui, _| ui.activate(button));
    }
    headless.play_until_still();
    headless
}

/// Waits until the screen has exactly the harness's pixels. Failing that, both are left as files.
#[track_caller]
pub(crate) fn assert_shows<S: Any>(headless: &Harness<S>, mut read_screen: impl FnMut() -> Bitmap) {
    let expected = headless.screenshot();
    let test = thread::current().name().unwrap_or_default().replace("::", "-");
    let file = |side| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}-{side}.png"));
    eventually("the screen to equal the headless picture", || {
        let actual = read_screen();
        if (actual.size(), actual.pixels()) == (expected.size(), expected.pixels()) {
            return Ok(());
        }
        let pictures = [(file("screen"), &actual), (file("headless"), &expected)];
        Err(pictures.map(|(path, picture)| {
            picture.write_png(File::create(&path).unwrap()).unwrap();
            path
        }))
    });
}
