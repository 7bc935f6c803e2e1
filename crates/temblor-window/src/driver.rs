//! The event loop: events go to the app as they come, and before each sleep the windows catch up.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use temblor_core::App;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use crate::Error;
use crate::native::NativeWindow;

/// What wakes the event loop from outside.
pub(crate) enum Message {
    /// A [`Remote`](temblor_core::Remote) has sent something.
    Mail,
    #[cfg(feature = "desktop")]
    ScreenReader(accesskit_winit::Event),
    #[cfg(target_os = "linux")]
    DisplayLost,
}

pub(crate) struct Driver<S> {
    app: App<S>,
    started: Instant,
    windows: Vec<NativeWindow>,
    proxy: EventLoopProxy<Message>,
    /// One wake serves any amount of mail, so that a busy thread cannot flood the event loop.
    woken_for_mail: Arc<AtomicBool>,
    failure: Option<Error>,
    #[cfg(feature = "desktop")]
    _desktop: crate::desktop::Connection,
}

impl<S: Any> Driver<S> {
    pub(crate) fn new(mut app: App<S>, proxy: EventLoopProxy<Message>) -> Self {
        let woken_for_mail = Arc::new(AtomicBool::new(false));
        let (woken, waker) = (Arc::clone(&woken_for_mail), proxy.clone());
        app.set_waker(move || {
            if !woken.swap(true, Ordering::AcqRel) {
                waker.send_event(Message::Mail).ok();
            }
        });
        let started = Instant::now();
        app.set_stopwatch(move || started.elapsed());

        Self {
            #[cfg(feature = "desktop")]
            _desktop: crate::desktop::Connection::new(&mut app),
            app,
            started,
            windows: Vec::new(),
            proxy,
            woken_for_mail,
            failure: None,
        }
    }

    pub(crate) fn run(mut self, event_loop: EventLoop<Message>) -> Result<(), Error> {
        event_loop.run_app(&mut self).map_err(Error::from_event_loop)?;
        self.failure.map_or(Ok(()), Err)
    }

    /// Opens and closes windows to match the app's, draws what is due, and says when to wake next.
    fn catch_up(&mut self, event_loop: &ActiveEventLoop) -> Result<ControlFlow, Error> {
        let app = &mut self.app;
        self.woken_for_mail.swap(false, Ordering::AcqRel);
        app.advance(self.started.elapsed());
        if app.ui().is_quitting() {
            return Ok(ControlFlow::Wait);
        }
        for window in &mut self.windows {
            window.draw_if_due(app, self.started.elapsed())?;
        }

        // Frames run handlers too, so what follows has to come after them.
        self.windows.retain(|window| window.is_open(app));
        for root in app.ui().windows() {
            if app.ui().contains(root) && self.windows.iter().all(|window| window.root() != root) {
                self.windows.push(NativeWindow::open(event_loop, &self.proxy, app, root)?);
            }
        }
        for window in &mut self.windows {
            window.follow(app, self.started.elapsed())?;
        }

        let deadlines = self.windows.iter().filter_map(|window| window.deadline(app));
        let next = deadlines.chain(app.next_alarm()).min();
        let deadline = next.and_then(|time| self.started.checked_add(time));
        Ok(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil))
    }

    /// Runs a step of the loop, unless the loop is ending, and ends it if that is the outcome.
    fn step(
        &mut self,
        event_loop: &ActiveEventLoop,
        step: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) {
        if event_loop.exiting() {
            return;
        }
        self.failure = step(self).err();
        if self.failure.is_some() || self.app.ui().is_quitting() {
            event_loop.exit();
        }
    }

    /// The window with this id, unless the app has closed it, and the app.
    fn find(&mut self, id: WindowId) -> Option<(&mut NativeWindow, &mut App<S>)> {
        let window = self.windows.iter_mut().find(|window| window.id() == id)?;
        window.is_open(&self.app).then_some((window, &mut self.app))
    }
}

impl<S: Any> ApplicationHandler<Message> for Driver<S> {
    // The first window opens like any other, in `about_to_wait`.
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let now = self.started.elapsed();
        self.step(event_loop, |driver| {
            driver.find(id).map_or(Ok(()), |(window, app)| window.handle(app, now, event))
        });
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::Key(key) = event
            && key.state.is_pressed()
        {
            self.windows.iter_mut().for_each(|window| window.expect_key(key.physical_key));
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            // It is read as the loop catches up.
            Message::Mail => self.step(event_loop, |_| Ok(())),
            #[cfg(feature = "desktop")]
            Message::ScreenReader(event) => self.step(event_loop, |driver| {
                let now = driver.started.elapsed();
                if let Some((window, app)) = driver.find(event.window_id) {
                    window.screen_reader.serve(app, now, event.window_event);
                }
                Ok(())
            }),
            #[cfg(target_os = "linux")]
            Message::DisplayLost => self.step(event_loop, |_| Err(Error::DisplayLost)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.step(event_loop, |driver| {
            driver.catch_up(event_loop).map(|flow| event_loop.set_control_flow(flow))
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.windows.clear();
    }
}
