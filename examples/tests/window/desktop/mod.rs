//! A private desktop for one test: its own display server, message bus and home folder.

mod machine;
mod program;
mod screen;
mod sway;
mod x11;

use std::ffi::{OsStr, OsString};
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

pub(crate) use machine::Machine;
pub(crate) use program::{HUP, INT, Program, STOP, TERM};
pub(crate) use screen::{assert_shows, form_after};
pub(crate) use sway::Sway;
use tempfile::TempDir;
pub(crate) use x11::{SCREEN, X11, XWindow};

/// How long anything may take. It is met only by a failure, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until the answer is `Ok`.
#[track_caller]
pub(crate) fn eventually<T, E: Debug>(what: &str, mut ask: impl FnMut() -> Result<T, E>) -> T {
    let start = Instant::now();
    loop {
        match ask() {
            Ok(answer) => return answer,
            Err(last) if start.elapsed() > PATIENCE => {
                panic!("gave up waiting for {what}: {last:?}")
            }
            Err(_) => thread::sleep(Duration::from_millis(20)),
        }
    }
}

/// Asks until the answer is `expected`.
#[track_caller]
pub(crate) fn becomes<T: PartialEq<U> + Debug, U: Debug>(expected: U, mut ask: impl FnMut() -> T) {
    eventually(&format!("{expected:?}"), || {
        let actual = ask();
        if actual == expected { Ok(()) } else { Err(actual) }
    });
}

/// The environment that a test's programs share. Nothing in it leads to the user's own desktop.
pub(crate) struct Session {
    variables: Vec<(&'static str, OsString)>,
    home: TempDir,
}

impl Session {
    pub(crate) fn new() -> Self {
        let mut session = Self { variables: Vec::new(), home: TempDir::new().unwrap() };
        let home = session.home().to_owned();
        session.set("PATH", env::var_os("PATH").unwrap());
        session.set("LANG", "C.UTF-8");
        session.set("HOME", &home);
        session.set("XDG_RUNTIME_DIR", &home);
        session.set("DBUS_SESSION_BUS_ADDRESS", session.bus_address());
        session
    }

    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    pub(crate) fn set(&mut self, variable: &'static str, value: impl AsRef<OsStr>) {
        self.variables.push((variable, value.as_ref().to_owned()));
    }

    pub(crate) fn start(&self, program: impl AsRef<OsStr>, arguments: &[&str]) -> Program {
        // A signal that the test runner ignores, as in a background job, would be inherited so.
        let mut command = Command::new("/usr/bin/env");
        command.arg("--default-signal=HUP,INT,TERM").arg(program);
        command.args(arguments).current_dir(self.home()).env_clear().envs(self.variables.clone());
        Program::start(command)
    }

    /// Runs a tool that has to succeed, and gives what it printed.
    #[track_caller]
    pub(crate) fn run(&self, program: &str, arguments: &[&str]) -> String {
        let (succeeded, output) = self.start(program, arguments).finish();
        assert!(succeeded, "{program} {arguments:?} failed: {output}");
        output
    }

    #[track_caller]
    pub(crate) fn example(&self, name: &str, arguments: &[&str]) -> Program {
        self.start(self.example_path(name), arguments)
    }

    #[track_caller]
    pub(crate) fn example_path(&self, name: &str) -> PathBuf {
        let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/../target");
        let target = PathBuf::from(option_env!("CARGO_TARGET_DIR").unwrap_or(usual));
        let path = target.join("debug/examples").join(name);
        assert!(path.exists(), "there is no {path:?}: run `cargo build --workspace --examples`");
        path
    }

    pub(crate) fn probe(&self, commands: &[&str]) -> Program {
        self.example("window-probe", commands)
    }

    /// Starts a Python script with Debian's interpreter, which has the D-Bus and AT-SPI bindings.
    pub(crate) fn python(&self, script: &str) -> Program {
        self.start("/usr/bin/python3", &["-u", "-c", script])
    }

    /// Starts the session's message bus. It has no services but those that the test starts.
    pub(crate) fn start_bus(&self) -> Program {
        let config =
            concat!("--config-file=", env!("CARGO_MANIFEST_DIR"), "/tests/window/desktop/bus.conf");
        let address = format!("--address={}", self.bus_address());
        let mut bus = self.start("dbus-daemon", &[config, &address, "--print-address"]);
        bus.expect_start("unix:");
        bus
    }

    fn bus_address(&self) -> String {
        format!("unix:path={}/bus", self.home().display())
    }
}
