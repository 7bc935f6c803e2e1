//! The event loop: events go to the app as they come, and before each sleep the windows catch up.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use temblor_core::App;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use crate::Error;
use crate::input::InputQueue;
use crate::message::Message;
use crate::native::{self, NativeWindow};
use crate::platform::event_loop_error;

pub(crate) struct Driver<S> {
    app: App<S>,
    started: Instant,
    windows: Vec<NativeWindow>,
    inputs: InputQueue,
    proxy: EventLoopProxy<Message>,
    /// One wake serves any amount of mail, so that a busy thread cannot flood the event loop.
    woken_for_mail: Arc<AtomicBool>,
    failure: Option<Error>,
    #[cfg(feature = "gamepads")]
    gamepads: crate::gamepads::Gamepads,
    #[cfg(feature = "desktop")]
    _desktop: crate::desktop::Connection,
}

impl<S: Any> Driver<S> {
    pub(crate) fn new(mut app: App<S>, event_loop: &EventLoop<Message>) -> Self {
        let woken_for_mail = Arc::new(AtomicBool::new(false));
        let woken = Arc::clone(&woken_for_mail);
        app.set_waker(move || {
            if !woken.swap(true, Ordering::AcqRel) {
                Message::Wake.post();
            }
        });
        let started = Instant::now();
        app.set_stopwatch(move || started.elapsed());

        let inputs = InputQueue::default();
        Self {
            #[cfg(feature = "desktop")]
            _desktop: crate::desktop::Connection::new(
                &mut app,
                event_loop.owned_display_handle(),
                inputs.pastes.clone(),
            ),
            app,
            started,
            windows: Vec::new(),
            inputs,
            proxy: event_loop.create_proxy(),
            woken_for_mail,
            failure: None,
            #[cfg(feature = "gamepads")]
            gamepads: crate::gamepads::Gamepads::start(),
        }
    }

    pub(crate) fn run(mut self, event_loop: EventLoop<Message>) -> Result<(), Error> {
        // winit panics if the display goes at the wrong moment, and the app has to hear of that end too.
        let outcome = catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut self)));
        self.shut_down();
        outcome.unwrap_or_else(|panic| resume_unwind(panic)).map_err(event_loop_error)?;
        self.failure.map_or(Ok(()), Err)
    }

    fn shut_down(&mut self) {
        self.flush_input();
        self.app.shut_down(self.started.elapsed());
    }

    fn deliver_input(&mut self) {
        let now = self.started.elapsed();
        self.inputs.deliver(now, |window, input| _ = self.app.input(window, now, input));
    }

    /// Delivers even the input that is waiting for a paste, so that no typed text is lost at the end.
    fn flush_input(&mut self) {
        for (window, input) in self.inputs.drain() {
            self.app.input(window, self.started.elapsed(), input);
        }
    }

    /// Opens and closes windows to match the app's, draws what is due, and says when to wake next.
    fn catch_up(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        self.woken_for_mail.swap(false, Ordering::AcqRel);
        self.deliver_input();
        let app = &mut self.app;
        app.advance(self.started.elapsed());
        if app.ui().is_quitting() {
            return Ok(());
        }
        for window in &mut self.windows {
            window.draw_if_due(app, self.started.elapsed())?;
        }

        // Frames run handlers too, so what follows has to come after them.
        self.windows.extract_if(.., |window| !window.is_open(app)).for_each(NativeWindow::close);
        for root in app.ui().windows() {
            if app.ui().contains(root) && self.windows.iter().all(|window| window.root() != root) {
                self.windows.push(NativeWindow::open(event_loop, &self.proxy, app, root)?);
            }
        }
        for window in &mut self.windows {
            window.follow(app, self.started.elapsed())?;
        }

        #[cfg(feature = "gamepads")]
        self.gamepads.set_rumble(app.ui().rumble_strength());

        let deadlines = self.windows.iter().filter_map(|window| window.deadline(app));
        let next = deadlines.chain(app.next_alarm()).chain(self.inputs.deadline()).min();
        let deadline = next.and_then(|time| self.started.checked_add(time));
        event_loop.set_control_flow(deadline.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        Ok(())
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

    /// The index of the window with this id, unless the app has closed it.
    fn find(&self, id: WindowId) -> Option<usize> {
        self.windows.iter().position(|window| window.id() == id && window.is_open(&self.app))
    }
}

impl<S: Any> ApplicationHandler<Message> for Driver<S> {
    // The first window opens like any other, in `about_to_wait`. An effect may start before that.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let root = self.app.ui().root();
        if self.windows.is_empty() && self.app.ui().contains(root) {
            native::report_likely_display(event_loop, &mut self.app, root);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let now = self.started.elapsed();
        self.step(event_loop, |driver| {
            let Some(index) = driver.find(id) else { return Ok(()) };
            #[cfg(feature = "gamepads")]
            if let WindowEvent::Focused(is_focused) = event {
                driver.gamepads.follow_focus(driver.windows[index].root(), is_focused);
            }
            driver.windows[index].handle(&mut driver.app, &mut driver.inputs, now, event)?;
            driver.deliver_input();
            Ok(())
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
            Message::Wake => {}
            #[cfg(windows)]
            Message::CatchUp => self.about_to_wait(event_loop),
            Message::End(ending, answer) => self.step(event_loop, |driver| {
                driver.flush_input();
                answer.send(ending.deliver(&mut driver.app, driver.started.elapsed())).ok();
                Ok(())
            }),
            #[cfg(feature = "gamepads")]
            Message::Pad(pad) => self.step(event_loop, |driver| {
                if let Some(window) = driver.gamepads.window(driver.app.ui()) {
                    driver.app.input(
                        window,
                        driver.started.elapsed(),
                        temblor_core::Input::Pad(pad),
                    );
                }
                Ok(())
            }),
            #[cfg(feature = "desktop")]
            Message::ScreenReader(event) => self.step(event_loop, |driver| {
                let now = driver.started.elapsed();
                if let Some(index) = driver.find(event.window_id) {
                    driver.windows[index].screen_reader.serve(
                        &mut driver.app,
                        now,
                        event.window_event,
                    );
                }
                Ok(())
            }),
            #[cfg(target_os = "linux")]
            Message::DisplayLost => self.step(event_loop, |_| Err(Error::DisplayLost)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.step(event_loop, |driver| driver.catch_up(event_loop));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // When the user logs out of a Mac, the process ends straight after this.
        self.shut_down();
        let windows = self.windows.drain(..);
        // After a failure there may be no display left to talk to.
        if self.failure.is_none() {
            windows.for_each(NativeWindow::close);
        }
    }
}
