//! Sharing jobs among the calling thread and a private pool.

use std::num::NonZero;
use std::sync::{Mutex, PoisonError};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::worker::Worker;

/// Beyond this many, memory is the limit and more threads only wait.
const MOST_BY_DEFAULT: usize = 8;

/// Less work than this, in nanoseconds, is done sooner than another thread is woken for it.
const WORTH_A_THREAD: f32 = 120_000.0;

pub(super) struct Threads {
    /// The most threads to use, with the caller. The default is looked up when it first matters.
    limit: Option<usize>,
    /// It starts with the first large frame. Its threads sleep between frames.
    pool: Option<ThreadPool>,
    /// The first is the calling thread's.
    pub(super) workers: Vec<Worker>,
    /// The most threads that have shared a job since this was last reset.
    pub(super) used: usize,
}

impl Default for Threads {
    fn default() -> Self {
        Self { limit: None, pool: None, workers: vec![Worker::default()], used: 0 }
    }
}

impl Threads {
    pub(super) fn set_limit(&mut self, limit: Option<usize>) {
        let limit = limit.map(|limit| limit.max(1));
        if limit != self.limit {
            (self.limit, self.pool) = (limit, None);
            self.workers.truncate(1);
        }
    }

    pub(super) fn are_off(&self) -> bool {
        self.limit == Some(1)
    }

    /// How many threads to put on work of this cost.
    pub(super) fn count_for(&mut self, cost: f32) -> usize {
        let worth = (cost / WORTH_A_THREAD) as usize;
        if worth < 2 {
            return 1;
        }
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let limit = *self.limit.get_or_insert_with(|| cores().min(MOST_BY_DEFAULT));
        if limit > 1 && self.pool.is_none() {
            let builder = ThreadPoolBuilder::new().num_threads(limit - 1);
            self.pool = builder.thread_name(|_| "temblor-render".into()).build().ok();
            if self.pool.is_none() {
                // A system that allows no more threads still gets its picture.
                self.limit = Some(1);
                return 1;
            }
        }
        worth.min(limit)
    }

    /// Does all the `jobs` on `count` threads, each taking the next as it becomes free.
    pub(super) fn share<T>(
        &mut self,
        count: usize,
        jobs: impl Iterator<Item = T> + Send,
        work: impl Fn(&mut Worker, T) + Sync,
    ) {
        self.used = self.used.max(count);
        let Some(pool) = self.pool.as_ref().filter(|_| count > 1) else {
            return jobs.for_each(|job| work(&mut self.workers[0], job));
        };
        self.workers.resize_with(self.workers.len().max(count), Worker::default);
        let jobs = Mutex::new(jobs);
        let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let keep_busy = &|worker: &mut Worker| {
            while let Some(job) = next() {
                work(worker, job);
            }
        };
        let (own, others) = self.workers[..count].split_at_mut(1);
        pool.in_place_scope(|scope| {
            for worker in others {
                scope.spawn(move |_| keep_busy(worker));
            }
            keep_busy(&mut own[0]);
        });
    }
}
