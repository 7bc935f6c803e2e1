//! A real kernel under QEMU, with a shell on its serial port. `.ci/emulated/init` is its other half.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::ops::{Deref, DerefMut};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use temblor::prelude::{Bitmap, Color};

use super::{Program, Session, eventually};

pub(crate) struct Machine {
    serial: Program,
    monitor: BufReader<UnixStream>,
    session: Session,
}

impl Machine {
    /// The folder that `.ci/platforms kms` has made the machine's files in.
    pub(crate) fn folder() -> PathBuf {
        std::env::var_os("MACHINE").expect("`bash .ci/platforms kms` runs this").into()
    }

    /// Boots with these options for QEMU and for the kernel.
    pub(crate) fn boot(hardware: &str, command_line: &str) -> Self {
        let session = Session::new();
        let [kernel, initrd] =
            ["kernel", "initrd"].map(|it| Self::folder().join(it).display().to_string());
        let command_line = format!(
            "console=ttyS0 loglevel=1 mitigations=off vt.global_cursor_default=0 {command_line}"
        );
        let common = "-nodefaults -machine pc,vmport=off -m 512 -display none -no-reboot -serial stdio -qmp unix:monitor,server,nowait";
        let files = ["-kernel", &kernel, "-initrd", &initrd, "-append", &command_line];
        let arguments: Vec<_> = common.split(' ').chain(hardware.split(' ')).chain(files).collect();
        let mut serial = session.start("qemu-system-x86_64", &arguments);
        serial.be_patient();
        serial.find(|line| line.ends_with("booted")).expect("the machine boots");

        let monitor = BufReader::new(UnixStream::connect(session.home().join("monitor")).unwrap());
        let mut machine = Self { serial, monitor, session };
        machine.request(r#"{"execute": "qmp_capabilities"}"#);
        machine
    }

    /// Runs a line in the shell, and waits for it to finish.
    #[track_caller]
    pub(crate) fn shell(&mut self, line: &str) {
        self.tell(&format!("{line}; echo done"));
        self.expect("done");
    }

    /// Starts the probe with these variables, and waits until it runs.
    #[track_caller]
    pub(crate) fn start_probe(&mut self, variables: &str) {
        self.tell(&format!("start {variables} probe report-end"));
        self.ask_app("display");
    }

    pub(crate) fn tell_app(&mut self, command: &str) {
        self.tell(&format!("echo {command} >&3"));
    }

    #[track_caller]
    pub(crate) fn ask_app(&mut self, question: &str) -> String {
        self.tell_app(question);
        self.expect_start(&format!("{question} "))
    }

    /// Waits for the app to end, and gives its status as the shell has it.
    #[track_caller]
    pub(crate) fn finish_app(&mut self) -> i32 {
        self.tell("finish");
        self.expect_start("ended with ").parse().unwrap()
    }

    /// Has the fake device send one packet of events.
    pub(crate) fn send(&mut self, events: &[[i32; 3]]) {
        let numbers: Vec<_> = events.as_flattened().iter().map(i32::to_string).collect();
        self.tell(&format!("echo {} >&4", numbers.join(" ")));
    }

    /// Gives a command to QEMU's monitor.
    #[track_caller]
    pub(crate) fn qemu(&mut self, command: &str) {
        let answer = self.request(&format!(r#"{{"execute": "human-monitor-command", "arguments": {{"command-line": "{command}"}}}}"#));
        assert_eq!(answer.trim(), r#"{"return": ""}"#, "{command}");
    }

    pub(crate) fn press_keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.qemu(&format!("sendkey {key} 1")));
    }

    pub(crate) fn screenshot(&mut self) -> Bitmap {
        self.qemu("screendump screen.ppm");
        let file = fs::read(self.session.home().join("screen.ppm")).unwrap();
        let [_, size, _, bytes] = file.splitn(4, |&byte| byte == b'\n').collect::<Vec<_>>()[..]
        else {
            panic!("QEMU's picture has no header");
        };
        let (width, height) = str::from_utf8(size).unwrap().split_once(' ').unwrap();
        let pixels =
            bytes.as_chunks().0.iter().map(|&[r, g, b]| Color::rgba(r, g, b, 255).to_pixel());
        Bitmap::from_pixels(
            width.parse().unwrap(),
            height.parse().unwrap(),
            pixels.collect::<Vec<_>>(),
        )
        .unwrap()
    }

    /// Waits until the screen has the console's text, which is grey on black, and gives that picture.
    #[track_caller]
    pub(crate) fn console(&mut self) -> Bitmap {
        eventually("the console's text", || {
            let picture = self.screenshot();
            let lit =
                picture.pixels().iter().filter(|&&pixel| pixel != Color::BLACK.to_pixel()).count();
            if (100..5000).contains(&lit) { Ok(picture) } else { Err(lit) }
        })
    }

    fn request(&mut self, json: &str) -> String {
        writeln!(self.monitor.get_ref(), "{json}").unwrap();
        let mut lines = (&mut self.monitor).lines().map(Result::unwrap);
        lines
            .find(|line| line.starts_with(r#"{"return""#) || line.starts_with(r#"{"error""#))
            .unwrap()
    }
}

impl Deref for Machine {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.serial
    }
}

impl DerefMut for Machine {
    fn deref_mut(&mut self) -> &mut Program {
        &mut self.serial
    }
}
