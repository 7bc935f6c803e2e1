//! Tells the app what the user asks of the system, now and on each change.
//!
//! The answers come from another thread, so a slow settings service holds up no frame.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod portal;

#[cfg(not(target_os = "linux"))]
pub(super) use native::{Subscription, follow};
#[cfg(target_os = "linux")]
pub(super) use portal::{Subscription, follow};
use temblor_core::{ColorScheme, Motion, Preferences, Ui};

/// What a system reports. Each one reports contrast apart from light or dark.
#[derive(Clone, Copy, Default, PartialEq)]
struct Reported {
    is_dark: bool,
    has_more_contrast: bool,
    reduces_motion: bool,
    text_scale: Option<f64>,
}

impl Reported {
    fn apply(self, ui: &mut Ui) {
        let scheme = match (self.has_more_contrast, self.is_dark) {
            (true, true) => ColorScheme::HighContrast,
            (true, false) => ColorScheme::HighContrastLight,
            (false, true) => ColorScheme::Dark,
            (false, false) => ColorScheme::Light,
        };
        let motion = if self.reduces_motion { Motion::Reduced } else { Motion::Full };
        let mut preferences = Preferences { scheme, motion, ..ui.preferences() };
        preferences.text_scale = self.text_scale.unwrap_or(preferences.text_scale);
        ui.set_preferences(preferences);
    }
}
