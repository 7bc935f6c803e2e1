//! Messages from other threads, each a closure to run with a `C` on the app's thread.
//!
//! The standard bounded channel does not serve: the app's own thread, and the waker of a task, must
//! be able to go past the bound, or the app would wait for itself.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

/// The most messages that wait for the app. A sender on another thread then waits too.
const CAPACITY: usize = 16_384;

pub(crate) type Message<C> = Box<dyn FnOnce(&mut C) + Send>;

/// The app has ended, so the message was not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the app has ended")]
pub struct AppClosed;

/// Why [`Remote::try_send`](crate::Remote::try_send) did not send its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrySendError {
    /// The app has yet to catch up with earlier messages.
    #[error("{CAPACITY} messages are waiting for the app already")]
    Full,
    /// The app has ended.
    #[error("the app has ended")]
    Closed,
}

/// The senders' end.
pub(crate) struct Channel<C> {
    queue: Mutex<Queue<C>>,
    has_room: Condvar,
    has_messages: Condvar,
    app_thread: ThreadId,
    waker: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

struct Queue<C> {
    messages: VecDeque<Message<C>>,
    closed: bool,
}

impl<C> Channel<C> {
    /// Sends, and waits for room first unless this is the app's thread.
    pub(crate) fn send(&self, message: Message<C>) -> Result<(), AppClosed> {
        let must_wait = |queue: &mut Queue<C>| {
            queue.messages.len() >= CAPACITY && thread::current().id() != self.app_thread
        };
        let queue = self.has_room.wait_while(self.lock(), must_wait);
        self.push(queue.unwrap_or_else(PoisonError::into_inner), message)
    }

    pub(crate) fn try_send(&self, message: Message<C>) -> Result<(), TrySendError> {
        let queue = self.lock();
        if queue.messages.len() >= CAPACITY {
            return Err(TrySendError::Full);
        }
        self.push(queue, message).map_err(|AppClosed| TrySendError::Closed)
    }

    /// Sends whether or not there is room. The caller bounds its own messages.
    pub(crate) fn send_now(&self, message: Message<C>) -> Result<(), AppClosed> {
        self.push(self.lock(), message)
    }

    fn lock(&self) -> MutexGuard<'_, Queue<C>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, mut queue: MutexGuard<Queue<C>>, message: Message<C>) -> Result<(), AppClosed> {
        if queue.closed {
            // The message may own something that sends as it is dropped.
            drop(queue);
            return Err(AppClosed);
        }
        queue.messages.push_back(message);
        // The app takes all the messages at once, so only the first has to wake it.
        let is_first = queue.messages.len() == 1;
        drop(queue);
        if is_first {
            self.has_messages.notify_one();
            self.waker.get().inspect(|wake| wake());
        }
        Ok(())
    }
}

/// The app's end.
pub(crate) struct Mailbox<C>(Arc<Channel<C>>);

impl<C> Mailbox<C> {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Channel {
            queue: Mutex::new(Queue { messages: VecDeque::new(), closed: false }),
            has_room: Condvar::new(),
            has_messages: Condvar::new(),
            app_thread: thread::current().id(),
            waker: OnceLock::new(),
        }))
    }

    pub(crate) fn channel(&self) -> Arc<Channel<C>> {
        Arc::clone(&self.0)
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

    /// Blocks until there is a message, and says whether one came within `timeout`.
    pub(crate) fn wait(&self, timeout: Duration) -> bool {
        let is_empty = |queue: &mut Queue<C>| queue.messages.is_empty();
        let waited = self.0.has_messages.wait_timeout_while(self.0.lock(), timeout, is_empty);
        !waited.unwrap_or_else(PoisonError::into_inner).1.timed_out()
    }

    /// Takes what has been sent so far. Later messages wait, so a fast sender cannot stop frames.
    pub(crate) fn take(&self) -> VecDeque<Message<C>> {
        let messages = std::mem::take(&mut self.0.lock().messages);
        if messages.len() >= CAPACITY {
            self.0.has_room.notify_all();
        }
        messages
    }
}

impl<C> Drop for Mailbox<C> {
    fn drop(&mut self) {
        self.0.lock().closed = true;
        self.take();
    }
}
