//! What the decorators that draw around their parent have in common.

use std::cell::RefCell;
use std::rc::Rc;

use temblor_core::paint::Canvas;
use temblor_core::{
    Animation, Context, Event, FinishReason, MAX_WRAPPERS, PaintSelf, Playback, PlaybackRequest,
    Runs, WrapperId,
};

/// The area from which the core counts one node's flashes, in square logical pixels.
pub(crate) const FLASH_AREA: f64 = 21_824.0;

/// Past this many runs of one decorator the oldest gives way, so that a frame's cost has a bound.
const MOST_RUNS: usize = 64;

/// What a decorator draws in one frame.
pub(crate) trait Drawing: Default + 'static {
    fn paint(&self, canvas: &mut Canvas, paint_parent: PaintSelf);
}

/// A drawing, and the wrapper that shows it on the parent.
#[derive(Default)]
pub(crate) struct Decoration<D>(Option<(WrapperId, Rc<RefCell<D>>)>);

impl<D: Drawing> Decoration<D> {
    /// Lets `change` bring the drawing up to date, and has it painted.
    pub(crate) fn show(&mut self, cx: &mut Context, change: impl FnOnce(&mut Context, &mut D)) {
        // A storm of hits on one node could use up its wrappers, and nobody would miss the last ones.
        if self.0.is_none() && cx.ui().paint_wrapper_count(cx.parent()) >= MAX_WRAPPERS / 4 {
            return;
        }
        let (wrapper, drawing) = self.0.get_or_insert_with(|| {
            let drawing = Rc::<RefCell<D>>::default();
            let shared = drawing.clone();
            let paint =
                move |canvas: &mut Canvas, parent: PaintSelf| shared.borrow().paint(canvas, parent);
            (cx.wrap_parent_paint_outside(paint), drawing)
        });
        change(cx, &mut drawing.borrow_mut());
        cx.repaint_wrapper(*wrapper);
    }

    /// Takes the wrapper off, and frees the drawing.
    pub(crate) fn hide(&mut self, cx: &mut Context) {
        if let Some((wrapper, _)) = self.0.take() {
            cx.unwrap_parent_paint(wrapper);
        }
    }
}

pub(crate) fn make_room_for_a_run<T>(cx: &mut Context, runs: &mut Runs<T>) {
    let mut reason = (runs.len() >= MOST_RUNS).then_some(FinishReason::Restarted);
    runs.finish(cx, |_| reason.take());
}

/// The playback of such a decorator.
pub(crate) struct Decorator<A: Animation> {
    pub(crate) playback: Playback<A>,
    /// Whether it removes itself when it has finished.
    pub(crate) is_temporary: bool,
    /// Until it has, it is still being built, and later builders count for a start that was asked for.
    pub(crate) has_parent: bool,
}

impl<A: Animation> Decorator<A> {
    pub(crate) fn new(animation: A) -> Self {
        Self { playback: Playback::new(animation), is_temporary: false, has_parent: false }
    }

    /// With `true` it starts by `request`, unless it is playing. With `false` it stops at once.
    pub(crate) fn set_enabled(&mut self, enabled: bool, request: A::Request) {
        match enabled {
            true if self.playback.is_running() => {}
            true => self.playback.request(PlaybackRequest::Start(request)),
            false if self.has_parent => self.playback.request(PlaybackRequest::Stop),
            false => self.playback.cancel_requests(),
        }
    }

    pub(crate) fn update(&mut self, cx: &mut Context) {
        self.playback.update(cx);
        self.remove_if_done(cx);
    }

    pub(crate) fn event(&mut self, cx: &mut Context, event: &Event) {
        self.has_parent |= matches!(event, Event::Attached);
        if self.playback.runs().is_empty() {
            return;
        }
        // The drawing is placed by the parent's size.
        self.playback.event(cx, if let Event::LaidOut = event { &Event::Frame } else { event });
        self.remove_if_done(cx);
    }

    fn remove_if_done(&self, cx: &mut Context) {
        if self.is_temporary {
            self.playback.remove_node_if_done(cx);
        }
    }
}

/// Makes a widget of a type whose field `decorator` is a [`Decorator`].
macro_rules! impl_decorator {
    ($widget:ty) => {
        impl temblor::Emits<temblor::Started> for $widget {}
        impl temblor::Emits<temblor::Finished> for $widget {}

        impl temblor::Widget for $widget {
            fn behavior(&self) -> temblor::Behavior {
                temblor::Behavior::DECORATOR
            }

            fn update(&mut self, cx: &mut temblor::Context) {
                self.decorator.update(cx);
            }

            fn event(&mut self, cx: &mut temblor::Context, event: &temblor::Event) {
                self.decorator.event(cx, event);
            }
        }
    };
}
pub(crate) use impl_decorator;
