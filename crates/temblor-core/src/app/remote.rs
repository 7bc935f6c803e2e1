use std::any::Any;
use std::marker::PhantomData;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};

use crate::Ui;

type Message = Box<dyn FnOnce(&mut Ui, &mut dyn Any) + Send>;
type Waker = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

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
    sender: Sender<Message>,
    waker: Waker,
    state: PhantomData<fn(&mut S)>,
}

/// The app has ended, so the message was not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the app has ended")]
pub struct AppClosed;

impl<S: Any> Remote<S> {
    /// Runs `change` on the app's thread, after the messages sent before it.
    pub fn send(
        &self,
        change: impl FnOnce(&mut Ui, &mut S) + Send + 'static,
    ) -> Result<(), AppClosed> {
        self.post(Box::new(move |ui, state| change(ui, Ui::state_as(state))))
    }

    /// As [`send`](Self::send), for a change that needs only the tree. `S` does not matter to it.
    pub fn send_to_ui(
        &self,
        change: impl FnOnce(&mut Ui) + Send + 'static,
    ) -> Result<(), AppClosed> {
        self.post(Box::new(move |ui, _| change(ui)))
    }

    fn post(&self, message: Message) -> Result<(), AppClosed> {
        self.sender.send(message).map_err(|_| AppClosed)?;
        if let Some(wake) = self.waker.get() {
            wake();
        }
        Ok(())
    }
}

impl<S> Clone for Remote<S> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), waker: Arc::clone(&self.waker), state: PhantomData }
    }
}

/// The app's end of every [`Remote`].
pub(crate) struct Mailbox {
    sender: Sender<Message>,
    receiver: Receiver<Message>,
    pub waker: Waker,
}

impl Mailbox {
    /// A thread that sends without pause must not keep the app from drawing.
    const MOST_AT_ONCE: usize = 10_000;

    pub(crate) fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver, waker: Waker::default() }
    }

    pub(crate) fn take(&self) -> Vec<Message> {
        let messages: Vec<_> = self.receiver.try_iter().take(Self::MOST_AT_ONCE).collect();
        if let Some(wake) = self.waker.get().filter(|_| messages.len() == Self::MOST_AT_ONCE) {
            wake();
        }
        messages
    }
}

impl Ui {
    /// A handle for other threads. `S` is the type of the app's state; see also [`App::remote`](crate::App::remote).
    pub fn remote<S: Any>(&self) -> Remote<S> {
        let Mailbox { sender, waker, .. } = &self.mailbox;
        Remote { sender: sender.clone(), waker: Arc::clone(waker), state: PhantomData }
    }
}
