use std::path::PathBuf;

use temblor_paint::{Bitmap, Canvas, Point, Size};

use super::{Context, Emits, Scroller, View, Widget};
use crate::behavior::Behavior;
use crate::behavior::Hit;
use crate::description::Description;
use crate::event::Event;
use crate::input::{Key, KeyPress};
use crate::theme::{ColorRole, Part, PartState, ThemeColor};

/// The widget at the root of a window. It fills the window, and is a column unless restyled.
///
/// [`Ui::root`](crate::Ui::root) is the main one, and [`Ui::open_window`](crate::Ui::open_window)
/// adds more. A window scrolls while its content does not fit in it.
#[derive(Debug)]
pub struct Window {
    /// What is asked of the window system. Changes take effect while the window is open.
    pub options: WindowOptions,
    background: ThemeColor,
    pub(super) closing: bool,
    restored_size: Option<Size>,
    scroller: Scroller,
    /// Whether something shows through the window. Input that no widget takes is then for that.
    is_transparent: bool,
}

/// What a [`Window`] asks of the window system. Sizes are logical pixels.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct WindowOptions {
    /// The text of the title bar.
    pub title: String,
    /// Its size outside fullscreen, which follows the real window. With `None` it fits its content.
    pub size: Option<Size>,
    /// The smallest that the user can make it.
    pub min_size: Option<Size>,
    /// Its icon, on systems where a window has one.
    pub icon: Option<Bitmap>,
    /// Whether it covers its monitor, with no frame. It follows the real window.
    pub fullscreen: bool,
    /// Whether the user can resize it.
    pub resizable: bool,
    /// Whether the pointer shows over it.
    pub cursor_visible: bool,
}

/// The user asked to close the window. It closes unless a handler calls [`Window::refuse_close`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CloseRequested;

/// The app is about to end, and nothing can stop it. Edits have been committed, so it is the last
/// chance to save. The main window emits it once, however the end comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quitting;

/// A file was dropped on the window. Several files make one event each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileDropped(pub PathBuf);

impl Window {
    /// A window with a title, or with full [`WindowOptions`].
    pub fn new(options: impl Into<WindowOptions>) -> Self {
        Self {
            options: options.into(),
            background: ColorRole::Background.into(),
            closing: false,
            restored_size: None,
            scroller: Scroller::new(),
            is_transparent: false,
        }
    }

    /// What shows behind the widgets. It stays still when the root is moved by a paint wrapper.
    pub fn background(&self) -> ThemeColor {
        self.background
    }

    /// Sets the background. A transparent one lets a game show through.
    pub fn set_background(&mut self, background: impl Into<ThemeColor>) {
        self.background = background.into();
    }

    /// Keeps the window open, from a handler of [`CloseRequested`].
    pub fn refuse_close(&mut self) {
        self.closing = false;
    }

    /// Gives it the size that it had in an earlier run. If it has yet to open, this wins over the size
    /// in the options that it is then run with, and is cut down to its monitor.
    pub fn restore_size(&mut self, size: Size) {
        if self.options.resizable {
            (self.options.size, self.restored_size) = (Some(size), Some(size));
        }
    }

    /// For a driver that is about to open it: the size that was [restored](Self::restore_size), if any.
    pub fn take_restored_size(&mut self) -> Option<Size> {
        self.restored_size.take().filter(|_| self.options.resizable)
    }

    fn check_background(&mut self, view: &View) {
        self.is_transparent = self.background.resolve(&view.theme()).a < u8::MAX;
    }

    /// Whether the key is better left to a shortcut, or to a game behind the window.
    fn passes_on(&self, view: &View, press: &KeyPress) -> bool {
        let is_bound = || !view.ui.shortcuts.matching(view.id, press, &view.ui.tree).is_empty();
        self.is_transparent || press.key == Key::Space || is_bound()
    }
}

impl Emits<CloseRequested> for Window {}
impl Emits<FileDropped> for Window {}
impl Emits<Quitting> for Window {}

impl Widget for Window {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    // The renderer clears to the background, so that a wrapper on the root cannot move it.
    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if self.background == ColorRole::Background.into() && view.theme().skins(Part::WINDOW) {
            // It goes on behind a docked overlay, which takes room from the window's box.
            let height = view.snap_length(view.ui.display(view.id).logical_size().height);
            let whole = Size { height, ..view.size() }.to_rect();
            view.appearance(Part::WINDOW, PartState::ANY).paint(canvas, whole);
        }
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.scroller.paint(view, canvas);
    }

    fn update(&mut self, cx: &mut Context) {
        self.check_background(cx);
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => {
                self.check_background(cx);
                let (port, overflow) = (cx.rect(), cx.overflow());
                self.scroller.fit_children(cx, port, port.size() + overflow.to_size());
            }
            Event::KeyDown(press) if self.passes_on(cx, press) => {}
            _ => _ = self.scroller.scroll_children(cx, event),
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(accesskit::Role::Window);
        description.set_label(self.options.title.as_str());
        self.scroller.describe(description);
    }

    fn hit(&self, _: Size, point: Point) -> Hit {
        match self.scroller.hit_or(point, Hit::Through) {
            Hit::BehindChildren if self.is_transparent => Hit::Through,
            hit => hit,
        }
    }
}

impl WindowOptions {
    /// A resizable window that fits its content.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            size: None,
            min_size: None,
            icon: None,
            fullscreen: false,
            resizable: true,
            cursor_visible: true,
        }
    }

    /// Opens at this size.
    pub fn size(self, width: f64, height: f64) -> Self {
        Self { size: Some(Size::new(width, height)), ..self }
    }

    /// Cannot be made smaller than this.
    pub fn min_size(self, width: f64, height: f64) -> Self {
        Self { min_size: Some(Size::new(width, height)), ..self }
    }

    /// Has this icon.
    pub fn icon(self, icon: Bitmap) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Covers its monitor.
    pub fn fullscreen(self) -> Self {
        Self { fullscreen: true, ..self }
    }

    /// Cannot be resized by the user.
    pub fn fixed_size(self) -> Self {
        Self { resizable: false, ..self }
    }

    /// Hides the pointer, as on a touch kiosk.
    pub fn hide_cursor(self) -> Self {
        Self { cursor_visible: false, ..self }
    }
}

impl From<&str> for WindowOptions {
    fn from(title: &str) -> Self {
        Self::new(title)
    }
}

impl From<String> for WindowOptions {
    fn from(title: String) -> Self {
        Self::new(title)
    }
}
