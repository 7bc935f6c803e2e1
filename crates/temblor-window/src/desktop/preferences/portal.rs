//! The preferences of a Linux desktop, read through its portal.
//!
//! mundy does not report the size of text, and would need a second connection and 700 kB of code.

use std::any::Any;
use std::thread;

use temblor_core::Remote;
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use zbus::export::ordered_stream::OrderedStreamExt;
use zbus::zvariant::Value;
use zbus::{Connection, MessageStream};

use super::Reported;

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const INTERFACE: &str = "org.freedesktop.portal.Settings";

/// The group and the key of a setting.
type Name<'a> = (&'a str, &'a str);

const COLOR_SCHEME: Name = ("org.freedesktop.appearance", "color-scheme");
const CONTRAST: Name = ("org.freedesktop.appearance", "contrast");
const REDUCED_MOTION: Name = ("org.freedesktop.appearance", "reduced-motion");
const ANIMATIONS: Name = ("org.gnome.desktop.interface", "enable-animations");
const TEXT_SCALE: Name = ("org.gnome.desktop.interface", "text-scaling-factor");

/// There is nothing to keep: the thread ends at the first change after the app has gone.
pub(crate) struct Subscription;

pub(crate) fn follow<S: Any>(remote: Remote<S>, display: &OwnedDisplayHandle) -> Subscription {
    // On X11 the desktop puts the text scale into `Xft.dpi`, which scales the whole window already.
    let scales_text = display
        .display_handle()
        .is_ok_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Wayland(_)));
    start(Box::new(move |mut reported| {
        reported.text_scale.take_if(|_| !scales_text);
        remote.send_to_ui(move |ui| reported.apply(ui)).is_ok()
    }));
    Subscription
}

/// Passes the preferences to the app, and tells whether the app is still there.
type Report = Box<dyn Fn(Reported) -> bool + Send>;

/// This is not generic, so that the D-Bus client is compiled here once and not in every app.
fn start(report: Report) {
    // With no thread or no bus, the app keeps the preferences that it has.
    let thread = thread::Builder::new().name("temblor preferences".into());
    _ = thread.spawn(move || _ = pollster::block_on(listen(report)));
}

async fn listen(report: Report) -> zbus::Result<()> {
    let bus = Connection::session().await?;
    let rule = format!(
        "type='signal',sender='{PORTAL}',path='{PATH}',interface='{INTERFACE}',member='SettingChanged'"
    );
    let mut changes = MessageStream::for_match_rule(rule.as_str(), &bus, None).await?;

    let mut settings = Settings::default();
    for name in [COLOR_SCHEME, CONTRAST, REDUCED_MOTION, ANIMATIONS, TEXT_SCALE] {
        // A setting that this desktop does not have is answered with an error.
        if let Ok(reply) = bus.call_method(Some(PORTAL), PATH, Some(INTERFACE), "Read", &name).await
            && let Ok(value) = reply.body().deserialize()
        {
            settings.set(name, &value);
        }
    }

    let mut last = None;
    loop {
        let reported = settings.reported();
        if last.replace(reported) != Some(reported) && !report(reported) {
            return Ok(());
        }
        let Some(change) = changes.next().await else { return Ok(()) };
        if let Ok((group, key, value)) = change?.body().deserialize() {
            settings.set((group, key), &value);
        }
    }
}

/// The settings' values, each of them `None` if the desktop has no such setting.
#[derive(Default)]
struct Settings {
    color_scheme: Option<u32>,
    contrast: Option<u32>,
    reduced_motion: Option<u32>,
    animations: Option<bool>,
    text_scale: Option<f64>,
}

impl Settings {
    fn set(&mut self, name: Name, value: &Value) {
        match name {
            COLOR_SCHEME => self.color_scheme = value.downcast_ref().ok(),
            CONTRAST => self.contrast = value.downcast_ref().ok(),
            REDUCED_MOTION => self.reduced_motion = value.downcast_ref().ok(),
            ANIMATIONS => self.animations = value.downcast_ref().ok(),
            TEXT_SCALE => self.text_scale = value.downcast_ref().ok(),
            _ => {}
        }
    }

    fn reported(&self) -> Reported {
        // In the portal's own settings, 1 asks for dark, for more contrast and for less motion.
        let is_on = |setting| setting == Some(1);
        Reported {
            is_dark: is_on(self.color_scheme),
            has_more_contrast: is_on(self.contrast),
            // Older desktops have only GNOME's switch.
            reduces_motion: is_on(self.reduced_motion.or(self.animations.map(|on| (!on).into()))),
            text_scale: self.text_scale,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gnomes_switch_counts_only_where_the_portal_has_no_setting_for_motion() {
        let mut settings = Settings::default();
        assert!(!settings.reported().reduces_motion);
        // `Read` wraps its answer in a second variant.
        settings.set(ANIMATIONS, &Value::Value(Box::new(false.into())));
        assert!(settings.reported().reduces_motion);
        settings.set(REDUCED_MOTION, &0_u32.into());
        assert!(!settings.reported().reduces_motion);
    }
}
