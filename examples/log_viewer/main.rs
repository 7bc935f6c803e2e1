//! A viewer for logs of any size. Give it a file, or it makes up a live log.

mod app;
mod data;
mod search;

use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    let path = std::env::args_os().nth(1).map(Into::into);
    let ui = Ui::build(|ui| {
        let settings = SettingsFile::for_app(ui, "temblor-log-viewer");
        app::viewer(ui, settings, path)
    });
    temblor::run(WindowOptions::new("Log viewer").size(1100.0, 720.0), App::new(ui, ()))
}
