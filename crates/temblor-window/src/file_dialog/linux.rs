use std::process::Command;

/// Whether either of rfd's two ways works here: the desktop portal, or else zenity.
pub(super) fn has_dialog() -> bool {
    pollster::block_on(portal_version()).is_ok()
        || Command::new("zenity").arg("--version").output().is_ok()
}

async fn portal_version() -> zbus::Result<u32> {
    let bus = zbus::Connection::session().await?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let chooser = zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.FileChooser").await?;
    chooser.get_property("version").await
}
