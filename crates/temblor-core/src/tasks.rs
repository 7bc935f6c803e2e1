//! Futures that are polled on the app's thread. Work on another thread is a future that waits for it.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use slotmap::SlotMap;

slotmap::new_key_type! {
    /// Names a task, for [`Ui::cancel_task`](crate::Ui::cancel_task). Dropping it does nothing.
    pub struct TaskId;
}

/// A task panicked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the task panicked: {message}")]
#[non_exhaustive]
pub struct TaskError {
    /// The panic's message.
    pub message: String,
}

impl TaskError {
    fn new(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref().copied()).unwrap_or("it gave no message");
        Self { message: message.to_owned() }
    }
}

/// Hands a task's result to its handler.
pub(crate) type Completion<C> = Box<dyn FnOnce(&mut C)>;

/// What a task shares with other threads.
pub(crate) struct TaskState {
    ended: AtomicBool,
    /// Whether a poll has been asked for, so that a task has at most one message waiting.
    woken: AtomicBool,
    ask_for_poll: Box<dyn Fn() + Send + Sync>,
}

impl TaskState {
    /// Whether it has finished or been cancelled.
    pub(crate) fn has_ended(&self) -> bool {
        self.ended.load(Ordering::Acquire)
    }
}

impl Wake for TaskState {
    fn wake(self: Arc<Self>) {
        if !self.woken.swap(true, Ordering::AcqRel) {
            (self.ask_for_poll)();
        }
    }
}

type Polling<C> = Box<dyn FnMut(&mut Context) -> Poll<Completion<C>>>;

struct Task<C> {
    state: Arc<TaskState>,
    poll: Polling<C>,
    completion: Option<Completion<C>>,
}

impl<C> Drop for Task<C> {
    fn drop(&mut self) {
        self.state.ended.store(true, Ordering::Release);
    }
}

pub(crate) struct Tasks<C>(SlotMap<TaskId, Task<C>>);

impl<C: 'static> Tasks<C> {
    pub(crate) fn new() -> Self {
        Self(SlotMap::with_key())
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn contains(&self, id: TaskId) -> bool {
        self.0.contains_key(id)
    }

    /// Starts a task. `ask_for_poll` is called, on any thread, when [`poll`](Self::poll) is due.
    pub(crate) fn spawn<F: Future + 'static>(
        &mut self,
        ask_for_poll: impl Fn(TaskId) + Send + Sync + 'static,
        start: impl FnOnce(Arc<TaskState>) -> F,
        done: impl FnOnce(&mut C, Result<F::Output, TaskError>) + 'static,
    ) -> TaskId {
        self.0.insert_with_key(|id| {
            let ask_for_poll = Box::new(move || ask_for_poll(id));
            let state =
                Arc::new(TaskState { ended: false.into(), woken: false.into(), ask_for_poll });
            let (mut future, mut done) = (Box::pin(start(Arc::clone(&state))), Some(done));
            Arc::clone(&state).wake();
            let poll = move |context: &mut Context| {
                let result = match catch_unwind(AssertUnwindSafe(|| future.as_mut().poll(context)))
                {
                    Ok(Poll::Pending) => return Poll::Pending,
                    Ok(Poll::Ready(output)) => Ok(output),
                    Err(payload) => Err(TaskError::new(&*payload)),
                };
                let done = done.take().expect("a finished task is not polled again");
                Poll::Ready(Box::new(move |context: &mut C| done(context, result)) as Completion<C>)
            };
            Task { state, poll: Box::new(poll), completion: None }
        })
    }

    /// Polls a task, and says whether it has just become ready to [`finish`](Self::finish).
    pub(crate) fn poll(&mut self, id: TaskId) -> bool {
        let Some(task) = self.0.get_mut(id).filter(|task| task.completion.is_none()) else {
            return false;
        };
        task.state.woken.swap(false, Ordering::AcqRel);
        let waker = Waker::from(Arc::clone(&task.state));
        if let Poll::Ready(completion) = (task.poll)(&mut Context::from_waker(&waker)) {
            task.completion = Some(completion);
        }
        task.completion.is_some()
    }

    /// Ends a task that is ready, unless it was cancelled meanwhile.
    pub(crate) fn finish(&mut self, id: TaskId) -> Option<Completion<C>> {
        self.0.remove(id)?.completion.take()
    }

    pub(crate) fn cancel(&mut self, id: TaskId) {
        self.0.remove(id);
    }
}
