use temblor_core::accesskit::Role;
use temblor_core::paint::Canvas;
use temblor_core::{
    Behavior, Changes, Context, Description, Emits, Event, Invalidates, Key, KeyPress, Modifiers,
    Motion, Pointer, View, Widget, properties,
};

type Paint<T> = dyn FnMut(&T, &mut View, &mut Canvas);

/// Paints by a closure, inside its own rectangle. It has no size until layout gives it one.
///
/// It holds the data that it draws, and is painted again whenever that is borrowed mutably.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let dots = Painter::with_data("Dots", Vec::new(), |dots: &Vec<Point>, view, canvas| {
///     for &dot in dots {
///         canvas.fill(Circle::new(dot, 4.0), view.theme().colors.accent);
///     }
/// });
/// let dots = ui.add(ui.root(), dots.interactive().grow(1.0));
/// ui.on(dots, move |ui, pointed: &Pointed| {
///     if let Pointed::Down(pointer) = pointed {
///         ui[dots].data_mut().push(pointer.position);
///     }
/// });
/// ```
#[must_use]
pub struct Painter<T = ()> {
    label: String,
    data: T,
    paint: Box<Paint<T>>,
    animated: bool,
    interactive: bool,
    focusable: bool,
    changes: Changes,
}

/// What the pointer did on an [interactive](Painter::interactive) [`Painter`], in its coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    /// A button, or a finger, went down.
    Down(Pointer),
    /// It moved. During a drag, it may be outside the painter.
    Moved(Pointer),
    /// The button came up.
    Up(Pointer),
    /// The drag ended with no release.
    Cancelled,
    /// It is no longer on the painter.
    Left,
}

/// What a key did while a [focusable](Painter::focusable) [`Painter`] had the focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keyed {
    /// It went down, or repeated.
    Down(KeyPress),
    /// It came up.
    Up(KeyPress),
    /// The focus has gone, so no `Up` will come for the keys that are down.
    Cancelled,
}

impl Painter {
    /// A painter with no data. The label is for screen readers.
    pub fn new(
        label: impl Into<String>,
        mut paint: impl FnMut(&mut View, &mut Canvas) + 'static,
    ) -> Self {
        Self::with_data(label, (), move |(), view, canvas| paint(view, canvas))
    }
}

#[properties]
impl<T: 'static> Painter<T> {
    /// A painter that draws `data`. The label is for screen readers.
    pub fn with_data(
        label: impl Into<String>,
        data: T,
        paint: impl FnMut(&T, &mut View, &mut Canvas) + 'static,
    ) -> Self {
        let (label, paint) = (label.into(), Box::new(paint));
        Self {
            label,
            data,
            paint,
            animated: false,
            interactive: false,
            focusable: false,
            changes: Changes::default(),
        }
    }

    /// What it draws.
    pub fn data(&self) -> &T {
        &self.data
    }

    /// What it draws, to change.
    pub fn data_mut(&mut self) -> &mut T {
        self.repaint();
        &mut self.data
    }

    /// Has it painted again, after a change to something else that its closure reads.
    pub fn repaint(&mut self) {
        self.changes.note(Invalidates::Paint);
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether it is painted in every frame, unless motion is reduced. [`View::now`] gives the time.
    #[property(paint)]
    pub fn is_animated(&self) -> bool;

    /// Whether it takes the pointer, and emits [`Pointed`].
    #[property(nothing)]
    pub fn is_interactive(&self) -> bool;

    /// Whether it takes the focus, and emits [`Keyed`]. Tab, Escape and shortcuts still work.
    #[property(paint)]
    pub fn is_focusable(&self) -> bool;
}

impl<T: 'static> Emits<Pointed> for Painter<T> {}
impl<T: 'static> Emits<Keyed> for Painter<T> {}

impl<T: 'static> Widget for Painter<T> {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        if self.focusable { Behavior::FOCUSABLE } else { Behavior::empty() }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.animated && cx.ui().motion() == Motion::Full {
            cx.request_frame();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Frame | Event::MotionChanged => {
                cx.request_paint();
                self.update(cx);
            }
            Event::FocusLost => cx.emit(Keyed::Cancelled),
            Event::KeyDown(press) if cx.is_focused() => {
                cx.emit(Keyed::Down((*press).clone()));
                let for_the_app =
                    matches!(press.key, Key::Tab | Key::Escape | Key::Menu | Key::F(_));
                if !for_the_app && Modifiers::SHIFT.contains(press.modifiers) {
                    cx.consume();
                }
            }
            Event::KeyUp(press) if cx.is_focused() => cx.emit(Keyed::Up((*press).clone())),
            _ if self.interactive => relay_pointer(cx, event),
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        if !view.rect().is_zero_area() {
            canvas.clip(view.rect());
            (self.paint)(&self.data, view, canvas);
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        if !self.label.is_empty() {
            description.set_role(Role::Canvas);
            description.set_label(self.label());
        }
    }
}

fn relay_pointer(cx: &mut Context, event: &Event) {
    let pointed = match *event {
        Event::PointerDown(pointer) => Pointed::Down(pointer),
        Event::PointerMoved(pointer) => Pointed::Moved(pointer),
        Event::PointerUp(pointer) if cx.has_pointer() => Pointed::Up(pointer),
        Event::PointerCancelled => Pointed::Cancelled,
        Event::PointerLeft => Pointed::Left,
        _ => return,
    };
    cx.emit(pointed);
    // A hover is left for its ancestors to see too.
    if cx.has_pointer() || matches!(pointed, Pointed::Down(_)) {
        cx.consume();
    }
}
