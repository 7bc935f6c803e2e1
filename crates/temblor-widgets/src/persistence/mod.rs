//! Settings that last between runs.

mod disk;
mod error;
mod store;
mod window_size;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use disk::Disk;
pub use error::SettingsError;
use etcetera::BaseStrategy;
use store::Store;
use temblor_core::{Handle, Quitting, Signal, Ui, Window};
use window_size::{SizeWatcher, WindowSize};

/// A copyable name for a file that keeps signals and the sizes of windows between runs.
///
/// A change is saved half a second later, and on quitting. The file is replaced whole or not at all.
/// What goes wrong is shown in a toast, unless the app has [its own handler](Self::on_error).
///
/// ```no_run
/// # use temblor::prelude::*;
/// # let ui = &mut Ui::new();
/// let settings = SettingsFile::for_app(ui, "notes");
/// settings.keep_window(ui, "window", ui.root());
/// let wraps = settings.signal(ui, "wraps", true);
/// let panes = settings.signal(ui, "panes", PaneSizes::default());
/// ui.add(ui.root(), Splitter::row("Sidebar width").two_way(panes));
/// ```
#[derive(Clone, Copy)]
pub struct SettingsFile(Handle<Store>);

impl SettingsFile {
    /// Reads `settings.json` in a folder of this name, in the system's folder for configuration.
    pub fn for_app(ui: &mut Ui, name: &str) -> Self {
        let Ok(folders) = etcetera::base_strategy::choose_native_strategy() else {
            let settings = Self::in_memory(ui);
            ui[settings.0].report(SettingsError::NoFolder);
            return settings;
        };
        // A Mac's folder of preferences is for the system's own format.
        let folder =
            if cfg!(target_os = "macos") { folders.data_dir() } else { folders.config_dir() };
        Self::at(ui, folder.join(name).join("settings.json"))
    }

    /// Reads the file at `path`. Neither the file nor its folder is made until there is a change to save.
    pub fn at(ui: &mut Ui, path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        // The program may change its working directory before the next save.
        Self::add(ui, Store::on(Disk::new(std::path::absolute(&path).unwrap_or(path))))
    }

    /// Settings with no file, for tests.
    pub fn in_memory(ui: &mut Ui) -> Self {
        Self::add(ui, Store::default())
    }

    /// Where the file is, if there is one.
    pub fn path(self, ui: &Ui) -> Option<&Path> {
        ui[self.0].disk().map(Disk::path)
    }

    /// Makes a signal that starts with the saved value, or else with `default`, and whose changes are saved.
    #[track_caller]
    pub fn signal<T: Display + FromStr + 'static>(
        self,
        ui: &mut Ui,
        key: &str,
        default: T,
    ) -> Signal<T> {
        let signal = ui.signal(default);
        self.keep(ui, key, signal);
        signal
    }

    /// Gives a signal the saved value, if there is one, and saves its changes.
    #[track_caller]
    pub fn keep<T: Display + FromStr + 'static>(self, ui: &mut Ui, key: &str, signal: Signal<T>) {
        if let Some(saved) = self.get(ui, key) {
            ui[signal] = saved;
        }
        // A default is not saved, so that a later version of the app can change it.
        let (key, mut last) = (key.to_owned(), ui[signal].to_string());
        let save = move |ui: &mut Ui, text: String| {
            if text != last {
                self.set(ui, &key, &text);
                last = text;
            }
        };
        ui.follow(self.0, move |ui| ui[signal].to_string(), save);
    }

    /// Gives a window the saved size, if there is one, and saves its size when that changes. The saved
    /// size wins over the one that `run` is given.
    pub fn keep_window(self, ui: &mut Ui, key: &str, window: Handle<Window>) {
        if let Some(WindowSize(size)) = self.get(ui, key) {
            ui[window].restore_size(size);
        }
        let watcher = SizeWatcher { settings: self, key: key.to_owned(), last: None };
        let watcher = ui.add_part(window, watcher);
        ui.on(ui.root(), move |ui, _: &Quitting| ui.request_update(watcher));
    }

    /// The saved value of a setting. One that does not parse is reported, and counts as none.
    pub fn get<T: FromStr>(self, ui: &mut Ui, key: &str) -> Option<T> {
        let text = ui[self.0].text(key)?;
        let value = text.parse().ok();
        if value.is_none() {
            let (key, text) = (key.to_owned(), text.chars().take(60).collect());
            ui[self.0].report(SettingsError::BadValue { key, text });
        }
        value
    }

    /// Saves a value that is in no signal, such as the folder that was last opened.
    pub fn set(self, ui: &mut Ui, key: &str, value: impl Display) {
        if let Some(store) = ui.get_mut(self.0) {
            store.set(key, value.to_string());
        }
    }

    /// Has `handler` hear of what goes wrong, in place of the toast. That includes reading the file.
    pub fn on_error(self, ui: &mut Ui, handler: impl FnMut(&mut Ui, &SettingsError) + 'static) {
        ui[self.0].has_error_handler = true;
        ui.on(self.0, handler);
    }

    fn add(ui: &mut Ui, store: Store) -> Self {
        // As a part, it outlasts the window's content.
        let store = ui.add_part(ui.root(), store);
        ui.on(ui.root(), move |ui, _: &Quitting| ui.request_update(store));
        Self(store)
    }
}
