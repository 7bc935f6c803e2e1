use std::fmt;
use std::str::FromStr;

use temblor_core::paint::Size;
use temblor_core::{Behavior, Context, Event, MAX_WINDOW_SIDE, Widget};

use super::SettingsFile;

/// A size in logical pixels, which is written as `800x600`.
pub(super) struct WindowSize(pub Size);

impl fmt::Display for WindowSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0.width.round(), self.0.height.round())
    }
}

impl FromStr for WindowSize {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let allowed = 1.0..=f64::from(MAX_WINDOW_SIDE);
        let side =
            |text: &str| text.trim().parse().ok().filter(|it| allowed.contains(it)).ok_or(());
        let (width, height) = text.split_once('x').ok_or(())?;
        Ok(Self(Size::new(side(width)?, side(height)?)))
    }
}

/// A part of a window, which notes each change of the window's size in the settings.
pub(super) struct SizeWatcher {
    pub settings: SettingsFile,
    pub key: String,
    /// The size in the window's options when they were last looked at. It is `None` until the first
    /// layout, since the size that the window opens with is not the user's choice.
    pub last: Option<Option<Size>>,
}

impl Widget for SizeWatcher {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let ui = cx.ui();
        let Some(window) = ui.get(ui.window_of(cx.id())) else { return };
        let size = window.options.size;
        if let Some(last) = &mut self.last
            && std::mem::replace(last, size) != size
            && let Some(size) = size
        {
            self.settings.set(cx.ui_mut(), &self.key, WindowSize(size));
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut if self.last.is_none() => {
                self.last = cx.ui().get(cx.ui().window_of(cx.id())).map(|it| it.options.size);
            }
            Event::LaidOut | Event::Detached => self.update(cx),
            _ => {}
        }
    }
}
