use std::any::Any;

use mundy::{Contrast, Interest, Subscription};
use temblor_core::{ColorScheme, Motion, Preferences, Remote};

/// Tells the app what the user asks of the system, now and on each change, while the result is kept.
///
/// The answers come from another thread, so a slow settings service holds up no frame.
pub(super) fn follow<S: Any>(remote: Remote<S>) -> Subscription {
    let interest = Interest::ColorScheme | Interest::Contrast | Interest::ReducedMotion;
    mundy::Preferences::subscribe(interest, move |system| {
        let scheme = scheme(system.contrast, system.color_scheme);
        let motion = if system.reduced_motion.is_reduce() { Motion::Reduced } else { Motion::Full };
        remote
            .send_to_ui(move |ui| {
                ui.set_preferences(Preferences { scheme, motion, ..ui.preferences() })
            })
            .ok();
    })
}

/// Each system reports contrast apart from light or dark. GNOME's light look is "no preference".
fn scheme(contrast: Contrast, colors: mundy::ColorScheme) -> ColorScheme {
    match (matches!(contrast, Contrast::More | Contrast::Custom), colors.is_dark()) {
        (true, true) => ColorScheme::HighContrast,
        (true, false) => ColorScheme::HighContrastLight,
        (false, true) => ColorScheme::Dark,
        (false, false) => ColorScheme::Light,
    }
}

#[cfg(test)]
mod tests {
    use ColorScheme::*;

    use super::*;

    #[test]
    fn more_contrast_keeps_a_light_system_light_and_a_dark_one_dark() {
        use mundy::ColorScheme as System;
        let schemes = |contrast| {
            [System::NoPreference, System::Light, System::Dark]
                .map(|colors| scheme(contrast, colors))
        };
        for contrast in [Contrast::More, Contrast::Custom] {
            assert_eq!(schemes(contrast), [HighContrastLight, HighContrastLight, HighContrast]);
        }
        for contrast in [Contrast::NoPreference, Contrast::Less] {
            assert_eq!(schemes(contrast), [Light, Light, Dark]);
        }
    }
}
