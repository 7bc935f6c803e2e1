//! Messages from other threads.

use std::any::{Any, TypeId};
use std::marker::PhantomData;
use std::sync::Arc;

use super::Ui;
use crate::mailbox::{AppClosed, Channel, Message, TrySendError};

/// Lets another thread change the app, whose state is an `S`. Sending wakes the event loop.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{App, Ui};
/// let mut app = App::new(Ui::new(), 0);
/// let remote = app.remote();
/// std::thread::spawn(move || remote.send(|_ui, answer| *answer = 42)).join().unwrap()?;
/// app.advance(Duration::ZERO);
/// assert_eq!(*app.state(), 42);
/// # Ok::<(), temblor_core::AppClosed>(())
/// ```
pub struct Remote<S> {
    channel: Arc<Channel<Ui>>,
    state: PhantomData<fn(&mut S)>,
}

impl<S: Any> Remote<S> {
    /// Runs `change` on the app's thread, after the messages sent before it.
    ///
    /// While 16,384 messages are waiting, this waits for the app to take them, so a fast sender
    /// cannot use up memory. On the app's own thread it never waits.
    pub fn send(
        &self,
        change: impl FnOnce(&mut Ui, &mut S) + Send + 'static,
    ) -> Result<(), AppClosed> {
        self.channel.send(Self::message(change))
    }

    /// As [`send`](Self::send), but it gives [`TrySendError::Full`] in place of waiting.
    pub fn try_send(
        &self,
        change: impl FnOnce(&mut Ui, &mut S) + Send + 'static,
    ) -> Result<(), TrySendError> {
        self.channel.try_send(Self::message(change))
    }

    /// As [`send`](Self::send), for a change that needs only the tree.
    pub fn send_to_ui(
        &self,
        change: impl FnOnce(&mut Ui) + Send + 'static,
    ) -> Result<(), AppClosed> {
        self.channel.send(Box::new(change))
    }

    fn message(change: impl FnOnce(&mut Ui, &mut S) + Send + 'static) -> Message<Ui> {
        Box::new(move |ui| match (&mut () as &mut dyn Any).downcast_mut() {
            Some(no_state) => change(ui, no_state),
            None => ui.with_state(change),
        })
    }
}

impl<S> Clone for Remote<S> {
    fn clone(&self) -> Self {
        Self { channel: Arc::clone(&self.channel), state: PhantomData }
    }
}

impl Ui {
    /// A handle for other threads. See also [`App::remote`](crate::App::remote).
    ///
    /// `S` is the type of the app's state. A `Remote<()>` suits any app, and reaches only the tree.
    ///
    /// # Panics
    ///
    /// If `S` is another type: here, or else in [`App::new`](crate::App::new) if that comes later.
    #[track_caller]
    pub fn remote<S: Any>(&self) -> Remote<S> {
        if TypeId::of::<S>() != TypeId::of::<()>() {
            self.state.expect::<S>();
        }
        Remote { channel: self.mailbox.channel(), state: PhantomData }
    }
}
