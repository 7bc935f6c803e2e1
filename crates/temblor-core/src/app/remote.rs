//! Messages from other threads.

use std::any::{Any, TypeId};
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, ThreadId};

use crate::Ui;

/// The most messages that wait for the app. A sender on another thread then waits too.
const CAPACITY: usize = 16_384;

type Message = Box<dyn FnOnce(&mut Ui, &mut dyn Any) + Send>;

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
    channel: Arc<Channel>,
    state: PhantomData<fn(&mut S)>,
}

/// The app has ended, so the message was not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the app has ended")]
pub struct AppClosed;

/// Why [`Remote::try_send`] did not send its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrySendError {
    /// The app has yet to catch up with earlier messages.
    #[error("{CAPACITY} messages are waiting for the app already")]
    Full,
    /// The app has ended.
    #[error("the app has ended")]
    Closed,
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
        let message = Self::message(change);
        let queue = self.channel.lock();
        if queue.messages.len() >= CAPACITY {
            return Err(TrySendError::Full);
        }
        self.channel.push(queue, message).map_err(|AppClosed| TrySendError::Closed)
    }

    /// As [`send`](Self::send), for a change that needs only the tree.
    pub fn send_to_ui(
        &self,
        change: impl FnOnce(&mut Ui) + Send + 'static,
    ) -> Result<(), AppClosed> {
        self.channel.send(Box::new(move |ui, _| change(ui)))
    }

    fn message(change: impl FnOnce(&mut Ui, &mut S) + Send + 'static) -> Message {
        Box::new(move |ui, state| match (&mut () as &mut dyn Any).downcast_mut() {
            Some(no_state) => change(ui, no_state),
            None => change(ui, Ui::state_as(state)),
        })
    }
}

impl<S> Clone for Remote<S> {
    fn clone(&self) -> Self {
        Self { channel: Arc::clone(&self.channel), state: PhantomData }
    }
}

/// A bounded queue. The standard one cannot let the app's own thread go past the bound, and that
/// thread would wait for itself.
struct Channel {
    queue: Mutex<Queue>,
    has_room: Condvar,
    app_thread: ThreadId,
    waker: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

#[derive(Default)]
struct Queue {
    messages: VecDeque<Message>,
    closed: bool,
}

impl Channel {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, message: Message) -> Result<(), AppClosed> {
        let must_wait = |queue: &mut Queue| {
            queue.messages.len() >= CAPACITY && thread::current().id() != self.app_thread
        };
        let queue = self.has_room.wait_while(self.lock(), must_wait);
        self.push(queue.unwrap_or_else(PoisonError::into_inner), message)
    }

    fn push(&self, mut queue: MutexGuard<Queue>, message: Message) -> Result<(), AppClosed> {
        if queue.closed {
            // The message may own something that sends as it is dropped.
            drop(queue);
            return Err(AppClosed);
        }
        queue.messages.push_back(message);
        // The app takes all the messages at once, so only the first has to wake it.
        let is_first = queue.messages.len() == 1;
        drop(queue);
        if let Some(wake) = self.waker.get().filter(|_| is_first) {
            wake();
        }
        Ok(())
    }
}

/// The app's end of every [`Remote`].
pub(crate) struct Mailbox(Arc<Channel>);

impl Mailbox {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Channel {
            queue: Mutex::default(),
            has_room: Condvar::new(),
            app_thread: thread::current().id(),
            waker: OnceLock::new(),
        }))
    }

    pub(crate) fn set_waker(&self, wake: impl Fn() + Send + Sync + 'static) {
        let wake = self.0.waker.get_or_init(|| Box::new(wake));
        if self.has_messages() {
            wake();
        }
    }

    pub(crate) fn has_messages(&self) -> bool {
        !self.0.lock().messages.is_empty()
    }

    /// Takes what has been sent so far. Later messages wait, so a fast sender cannot stop frames.
    pub(crate) fn take(&self) -> VecDeque<Message> {
        let messages = std::mem::take(&mut self.0.lock().messages);
        if messages.len() >= CAPACITY {
            self.0.has_room.notify_all();
        }
        messages
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.0.lock().closed = true;
        self.take();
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
            self.state_type.expect::<S>();
        }
        Remote { channel: Arc::clone(&self.mailbox.0), state: PhantomData }
    }
}
