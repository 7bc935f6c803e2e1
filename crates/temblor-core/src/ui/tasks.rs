//! Slow work that belongs to a node.

use std::sync::{Arc, Mutex, PoisonError};

use temblor_raster::NodeId;

use super::{Signal, Ui};
use crate::mailbox::Channel;
use crate::ownership::Owned;
use crate::tasks::{TaskError, TaskId, TaskState};

/// What a task has, to report progress and to learn that it is no longer wanted.
#[derive(Clone)]
pub struct TaskContext {
    state: Arc<TaskState>,
    channel: Arc<Channel<Ui>>,
    /// The newest progress that the app has not seen yet.
    progress: Arc<Mutex<Vec<Progress>>>,
}

type Progress = (crate::signals::Address, Box<dyn FnOnce(&mut Ui) + Send>);

impl TaskContext {
    /// Whether the task was cancelled, or its node or the app has gone. A long loop checks this, and returns.
    pub fn is_cancelled(&self) -> bool {
        self.state.has_ended()
    }

    /// Runs `change` on the app's thread, unless the task is cancelled first.
    ///
    /// Every report is run, in order and before the task's result, so this suits results that come
    /// in pieces. Like [`Remote::send`](crate::Remote::send), it waits if the app is far behind.
    pub fn report(&self, change: impl FnOnce(&mut Ui) + Send + 'static) {
        let state = Arc::clone(&self.state);
        // If the app has ended, so has the task, which `is_cancelled` tells it.
        _ = self.channel.send(Box::new(move |ui| {
            if !state.has_ended() {
                change(ui);
            }
        }));
    }

    /// Sets a signal on the app's thread. Only the newest value is kept for the app, so a task may
    /// call this as often as it likes.
    pub fn set<T: Send + 'static>(&self, signal: Signal<T>, value: T) {
        let mut waiting = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        let is_first = waiting.is_empty();
        waiting.retain(|(address, _)| *address != signal.address());
        let set = move |ui: &mut Ui| {
            if let Some(held) = signal.try_write(ui) {
                *held = value;
            }
        };
        waiting.push((signal.address(), Box::new(set)));
        drop(waiting);
        if is_first {
            let progress = Arc::clone(&self.progress);
            self.report(move |ui| {
                let waiting =
                    std::mem::take(&mut *progress.lock().unwrap_or_else(PoisonError::into_inner));
                waiting.into_iter().for_each(|(_, set)| set(ui));
            });
        }
    }
}

impl Ui {
    /// Runs `work` on another thread, and then `done` on the app's thread with what it returned.
    ///
    /// The task belongs to `node`. If the node goes first, the task is cancelled: `done` does not
    /// run, and nor do its reports. A panic in `work` reaches `done` as an error.
    ///
    /// ```
    /// # use temblor_core::Ui;
    /// # let mut ui = Ui::new();
    /// let (progress, total) = (ui.signal(0.0), ui.signal(0_u64));
    /// ui.spawn(
    ///     ui.root(),
    ///     move |task| {
    ///         let steps = (1..=100_u32).take_while(|_| !task.is_cancelled());
    ///         steps.inspect(|&step| task.set(progress, f64::from(step) / 100.0)).map(u64::from).sum()
    ///     },
    ///     move |ui, sum| ui[total] = sum.unwrap_or(0),
    /// );
    /// ```
    #[track_caller]
    pub fn spawn<T: Send + 'static>(
        &mut self,
        node: impl Into<NodeId>,
        work: impl FnOnce(&TaskContext) -> T + Send + 'static,
        done: impl FnOnce(&mut Ui, Result<T, TaskError>) + 'static,
    ) -> TaskId {
        self.spawn_future(node, |task| blocking::unblock(move || work(&task)), done)
    }

    /// As [`spawn`](Self::spawn), for the future that `start` makes. Cancelling the task drops the future.
    ///
    /// The future is polled on the app's thread, so it need not be `Send`, and must not block. One
    /// that needs a runtime, as tokio's do, is spawned on that runtime, and its handle is awaited here.
    #[track_caller]
    pub fn spawn_future<F: Future + 'static>(
        &mut self,
        node: impl Into<NodeId>,
        start: impl FnOnce(TaskContext) -> F,
        done: impl FnOnce(&mut Ui, Result<F::Output, TaskError>) + 'static,
    ) -> TaskId {
        let (node, channel) = (node.into(), self.mailbox.channel());
        self.tree.check(node);
        // The mailbox holds messages that hold the task's state, so this must not hold the mailbox.
        let mailbox = Arc::downgrade(&channel);
        let ask_for_poll = move |id| {
            if let Some(channel) = mailbox.upgrade() {
                _ = channel.send_now(Box::new(move |ui: &mut Self| ui.poll_task(id)));
            }
        };
        let start = |state| start(TaskContext { state, channel, progress: Arc::default() });
        let id = self.tasks.spawn(ask_for_poll, start, done);
        let tasks = &self.tasks;
        self.ownership
            .prune(node, |thing| !matches!(thing, Owned::Task(id) if !tasks.contains(id)));
        self.ownership.give(node, [Owned::Task(id)]);
        id
    }

    /// Cancels a task, as if its node had gone. One that has ended is ignored.
    pub fn cancel_task(&mut self, task: TaskId) {
        self.tasks.cancel(task);
    }

    /// Whether the task has neither finished nor been cancelled.
    pub fn is_task_running(&self, task: TaskId) -> bool {
        self.tasks.contains(task)
    }

    fn poll_task(&mut self, id: TaskId) {
        if self.tasks.poll(id) {
            // The result goes behind the reports that the task has sent so far.
            _ = self.mailbox.channel().send_now(Box::new(move |ui: &mut Self| {
                if let Some(completion) = ui.tasks.finish(id) {
                    completion(ui);
                }
            }));
        }
    }
}
