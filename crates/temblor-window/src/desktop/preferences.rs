use std::any::Any;

use mundy::{Contrast, Interest, Subscription};
use temblor_core::{ColorScheme, Motion, Preferences, Remote};

/// Tells the app what the user asks of the system, now and on each change, while the result is kept.
///
/// The answers come from another thread, so a slow settings service holds up no frame.
pub(super) fn follow<S: Any>(remote: Remote<S>) -> Subscription {
    let interest = Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion;
    mundy::Preferences::subscribe(interest, move |system| {
        let scheme = match system.contrast {
            Contrast::More | Contrast::Custom => ColorScheme::HighContrast,
            _ if system.color_scheme.is_dark() => ColorScheme::Dark,
            _ => ColorScheme::Light,
        };
        let motion = if system.reduced_motion.is_reduce() { Motion::Reduced } else { Motion::Full };
        remote.send_to_ui(move |ui| ui.set_preferences(Preferences { scheme, motion })).ok();
    })
}
