use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use temblor_core::{Behavior, Context, Emits, Event, Widget};

use super::SettingsError;
use super::disk::{Disk, Values};
use crate::shared::keep_real_time;
use crate::{Toast, ToastKind, phrase};

/// How long after a change it is saved. Those that follow in that time are saved with it.
const SAVE_DELAY: Duration = Duration::from_millis(500);

/// Holds the settings in the tree, saves them when that is due, and reports what goes wrong.
#[derive(Default)]
pub(super) struct Store {
    disk: Option<Arc<Disk>>,
    values: Values,
    /// Whether there are changes for which no save has been planned.
    has_changes: bool,
    is_save_planned: bool,
    /// What has yet to be reported.
    errors: Vec<SettingsError>,
    /// Each message is reported once, though a save may fail in the same way again and again.
    reported: Vec<String>,
    /// Whether the app shows the errors in its own way.
    pub has_error_handler: bool,
}

impl Store {
    pub(super) fn on(disk: Disk) -> Self {
        let mut store = Self::default();
        match disk.load() {
            Ok(values) => store.values = values,
            Err(error) => store.report(error),
        }
        store.disk = Some(Arc::new(disk));
        store
    }

    pub(super) fn disk(&self) -> Option<&Disk> {
        self.disk.as_deref()
    }

    /// Someone who edits the file may write a number or a flag without quotes.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.values.get(key).map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned))
    }

    pub(super) fn set(&mut self, key: &str, text: String) {
        if let Some(disk) = &self.disk {
            disk.change(key.to_owned(), text.as_str().into());
        }
        self.values.insert(key.to_owned(), Value::String(text));
        self.has_changes = true;
    }

    pub(super) fn report(&mut self, error: SettingsError) {
        let message = error.to_string();
        if !self.reported.contains(&message) {
            self.reported.push(message);
            self.errors.push(error);
        }
    }

    /// Waiting for the disk could hold up a frame, so a worker does it.
    fn save_in_background(&mut self, cx: &mut Context) {
        let (Some(disk), id) = (self.disk.clone(), cx.id()) else { return };
        cx.ui_mut().spawn(
            id,
            move |_| disk.save(),
            move |ui, outcome| {
                if let (Ok(Err(error)), Some(store)) = (outcome, ui.downcast::<Self>(id)) {
                    ui[store].report(error);
                }
            },
        );
    }

    fn save_now(&mut self) {
        if let Some(Err(error)) = self.disk().map(Disk::save) {
            self.report(error);
        }
    }

    fn show_errors(&mut self, cx: &mut Context) {
        for error in std::mem::take(&mut self.errors) {
            if self.has_error_handler {
                cx.emit(error);
            } else if cx.ui().is_quitting() {
                print(&error);
            } else {
                let text =
                    cx.translate(phrase::SETTINGS_PROBLEM, &[("reason", &error.to_string())]);
                let (toast, ui) = (Toast::new(text).with_kind(ToastKind::Warning), cx.ui_mut());
                ui.add(ui.root(), toast.with_duration(None));
            }
        }
    }
}

/// For when there is no window left to show it in.
fn print(error: &SettingsError) {
    eprintln!("temblor: settings: {error}");
}

/// A program with a loop of its own may end without quitting.
impl Drop for Store {
    fn drop(&mut self) {
        self.save_now();
        self.errors.iter().for_each(print);
    }
}

impl Emits<SettingsError> for Store {}

impl Widget for Store {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let has_changes = std::mem::take(&mut self.has_changes) && self.disk.is_some();
        if cx.ui().is_quitting() {
            self.save_now();
        } else if has_changes && !std::mem::replace(&mut self.is_save_planned, true) {
            let due = cx.now() + SAVE_DELAY;
            cx.set_alarm(due);
        }
        self.show_errors(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached => keep_real_time(cx),
            Event::Alarm => {
                self.is_save_planned = false;
                self.save_in_background(cx);
            }
            _ => {}
        }
    }
}
