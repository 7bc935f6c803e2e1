//! The event loop: sleep until a device, a thread or a timer has something, and then catch up.

use std::any::Any;
use std::os::fd::{AsFd, OwnedFd};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::event::{EventfdFlags, PollFd, PollFlags, Timespec, eventfd, poll};
use rustix::io::{self, Errno};
use temblor_core::{App, Display, Handle, Input, Window};

use crate::Error;
use crate::hotplug::Hotplug;
use crate::input::{Devices, Seat};
use crate::pointer::Pose;
use crate::presenter::Presenter;
use crate::settings::Settings;

/// Wakes the loop from another thread.
#[derive(Clone)]
pub(crate) struct Waker {
    counter: Arc<OwnedFd>,
    is_ending: Arc<AtomicBool>,
}

impl Waker {
    pub(crate) fn new() -> Result<Self, Error> {
        let counter = eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK);
        let counter = Arc::new(counter.map_err(Error::could_not("make an event loop"))?);
        Ok(Self { counter, is_ending: Arc::default() })
    }

    fn wake(&self) {
        // It fails only when the counter is full, and then the loop wakes anyway.
        _ = io::write(&self.counter, &1_u64.to_ne_bytes());
    }

    pub(crate) fn request_end(&self) {
        self.is_ending.store(true, Ordering::SeqCst);
        self.wake();
    }
}

pub(crate) struct Driver<S> {
    app: App<S>,
    started: Instant,
    waker: Waker,
    hotplug: Hotplug,
    presenter: Presenter,
    devices: Devices,
    seat: Seat,
    /// The window that has the screen, and what it has been told of the screen.
    shown: Option<(Handle<Window>, Display)>,
}

impl<S: Any> Driver<S> {
    pub(crate) fn new(mut app: App<S>, settings: Settings, waker: Waker) -> Result<Self, Error> {
        // Listening comes first, so that no device can slip in between the search and the news.
        let hotplug = Hotplug::listen()?;
        let presenter = Presenter::open(&settings)?;
        let seat = Seat::new(&settings, presenter.layout())?;
        let devices = Devices::open()?;

        let (started, for_mail) = (Instant::now(), waker.clone());
        app.set_waker(move || for_mail.wake());
        app.set_stopwatch(move || started.elapsed());
        let locale = sys_locale::get_locales().find_map(|tag| tag.parse().ok());
        app.ui_mut().set_system_locale(locale.unwrap_or_default());
        Ok(Self { app, started, waker, hotplug, presenter, devices, seat, shown: None })
    }

    pub(crate) fn run(mut self) -> Result<(), Error> {
        let outcome = catch_unwind(AssertUnwindSafe(|| self.run_loop()));
        self.app.shut_down(self.started.elapsed());
        outcome.unwrap_or_else(|panic| resume_unwind(panic))
    }

    fn run_loop(&mut self) -> Result<(), Error> {
        // The app learns of the screen before any of its timers run.
        self.window();
        while !self.waker.is_ending.load(Ordering::SeqCst) {
            self.app.advance(self.started.elapsed());
            let Some(window) = self.window() else { break };
            let (pointer, now) = (self.pointer(window), self.started.elapsed());
            self.presenter.catch_up(&mut self.app, window, pointer, now)?;
            self.seat.set_layout(self.presenter.layout());

            // Frames run handlers too, which may have opened or closed a window.
            let Some(window) = self.window() else { break };
            let frame = self.presenter.deadline(&self.app, window, self.pointer(window));
            self.sleep(frame.into_iter().chain(self.app.next_alarm()).min())?;
            self.read_devices()?;
        }
        Ok(())
    }

    /// Gives the screen and the keys to the newest window. There is none once the app has ended.
    fn window(&mut self) -> Option<Handle<Window>> {
        loop {
            let ui = self.app.ui();
            let newest = *ui.windows().last().filter(|_| !ui.is_quitting())?;
            let display = self.presenter.display();
            let former = self.shown.replace((newest, display));
            if former == self.shown {
                return Some(newest);
            }
            self.app.set_display(newest, display);
            self.app.forget_pixels(newest);
            if former.is_none_or(|(former, _)| former != newest) {
                let now = self.started.elapsed();
                if let Some((former, _)) = former {
                    self.seat.leave_window(|input| _ = self.app.input(former, now, input));
                }
                self.app.input(newest, now, Input::WindowFocused);
            }
        }
    }

    fn pointer(&self, window: Handle<Window>) -> Option<Pose> {
        let mouse = self.seat.mouse().filter(|_| !self.app.ui().is_screen_blank())?;
        Some(Pose::new(mouse, self.app.cursor(window)?, self.presenter.display().scale))
    }

    fn sleep(&self, deadline: Option<Duration>) -> Result<(), Error> {
        let own = [self.waker.counter.as_fd(), self.hotplug.as_fd()];
        let sources = own.into_iter().chain(self.presenter.events()).chain(self.devices.files());
        let mut sources: Vec<_> =
            sources.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)).collect();
        let wait = deadline.map(|time| time.saturating_sub(self.started.elapsed()));
        match poll(&mut sources, wait.and_then(|wait| Timespec::try_from(wait).ok()).as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(Error::could_not("wait for input")(error)),
        }
    }

    /// No source blocks, so each is simply asked.
    fn read_devices(&mut self) -> Result<(), Error> {
        _ = io::read(&self.waker.counter, &mut [0; 8]);
        let news = self.hotplug.read();
        self.presenter.read_events(news.of_screens)?;

        let mut inputs = Vec::new();
        for report in self.devices.read(news.of_input) {
            self.seat.translate(report, &mut inputs);
            for input in inputs.drain(..) {
                let Some(window) = self.window() else { return Ok(()) };
                self.app.input(window, self.started.elapsed(), input);
            }
        }
        Ok(())
    }
}
