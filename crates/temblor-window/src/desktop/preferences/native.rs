//! The preferences of Windows and macOS, from mundy.

use std::any::Any;

pub(crate) use mundy::Subscription;
use mundy::{Contrast, Interest};
use temblor_core::Remote;
use winit::event_loop::OwnedDisplayHandle;

use super::Reported;

/// Follows the preferences while the result is kept.
pub(crate) fn follow<S: Any>(remote: Remote<S>, _: &OwnedDisplayHandle) -> Subscription {
    let interest = Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion;
    mundy::Preferences::subscribe(interest, move |system| {
        let reported = Reported {
            is_dark: system.color_scheme.is_dark(),
            has_more_contrast: matches!(system.contrast, Contrast::More | Contrast::Custom),
            reduces_motion: system.reduced_motion.is_reduce(),
            text_scale: None,
        };
        _ = remote.send_to_ui(move |ui| reported.apply(ui));
    })
}
