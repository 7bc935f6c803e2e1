//! The size of text that the user has asked of a Linux desktop, read through its portal.

use std::any::Any;
use std::pin::pin;

use temblor_core::{Preferences, Remote};
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use zbus::export::ordered_stream::OrderedStreamExt;
use zbus::zvariant::OwnedValue;

const GROUP: &str = "org.gnome.desktop.interface";
const KEY: &str = "text-scaling-factor";

/// Tells the app the text scale, now and on each change, from a thread of its own.
///
/// On X11 the desktop puts the factor into `Xft.dpi`, which scales the whole window already.
pub(super) fn follow<S: Any>(remote: Remote<S>, display: &OwnedDisplayHandle) {
    if display.display_handle().is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Wayland(_)))
    {
        // With no thread, no portal or no such setting, text keeps its usual size.
        let thread = std::thread::Builder::new().name("temblor text scale".into());
        _ = thread.spawn(move || _ = pollster::block_on(listen(remote)));
    }
}

async fn listen<S: Any>(remote: Remote<S>) -> zbus::Result<()> {
    let bus = zbus::Connection::session().await?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let settings = zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
    let filter = [(0, GROUP), (1, KEY)];
    let mut changes = pin!(settings.receive_signal_with_args("SettingChanged", &filter).await?);
    let mut value: OwnedValue = settings.call("Read", &(GROUP, KEY)).await?;
    loop {
        let text_scale: f64 = value.downcast_ref()?;
        let sent = remote.send_to_ui(move |ui| {
            ui.set_preferences(Preferences { text_scale, ..ui.preferences() })
        });
        let Some(change) = (if sent.is_ok() { changes.next().await } else { None }) else {
            return Ok(());
        };
        (_, _, value) = change.body().deserialize::<(String, String, OwnedValue)>()?;
    }
}
