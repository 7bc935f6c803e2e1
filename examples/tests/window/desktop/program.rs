use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use super::{PATIENCE, eventually};

pub(crate) const HUP: i32 = 1;
pub(crate) const INT: i32 = 2;
pub(crate) const TERM: i32 = 15;
const CONT: i32 = 18;
pub(crate) const STOP: i32 = 19;

/// A running program, with both its outputs read as one. It is stopped when this is dropped.
pub(crate) struct Program {
    child: Child,
    lines: Receiver<String>,
    transcript: Vec<String>,
    timeout: Duration,
}

impl Program {
    pub(super) fn start(mut command: Command) -> Self {
        let (output, writer) = io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        let (sender, lines) = channel();
        let mut output = BufReader::new(output).lines().map_while(Result::ok);
        thread::spawn(move || output.try_for_each(|line| sender.send(line)));
        Self { child, lines, transcript: Vec::new(), timeout: PATIENCE }
    }

    /// Gives it longer for each line, as an emulator needs.
    pub(super) fn be_patient(&mut self) {
        self.timeout = 3 * PATIENCE;
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn tell(&mut self, line: &str) {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    /// Gives a command to which the answer is a line that starts with the command.
    #[track_caller]
    pub(crate) fn ask(&mut self, question: &str) -> String {
        self.tell(question);
        self.expect_start(&format!("{question} "))
    }

    /// Waits for it to print this line.
    #[track_caller]
    pub(crate) fn expect(&mut self, expected: &str) {
        let found = self.find(|line| line == expected);
        assert!(found.is_some(), "no line {expected:?} in {:#?}", self.transcript);
    }

    /// Waits for it to print a line that starts so, and gives the rest of the line.
    #[track_caller]
    pub(crate) fn expect_start(&mut self, start: &str) -> String {
        let Some(line) = self.find(|line| line.starts_with(start)) else {
            panic!("no line starts with {start:?} in {:#?}", self.transcript);
        };
        line[start.len()..].to_owned()
    }

    /// The next line that is wanted, unless its output ends first.
    #[track_caller]
    pub(crate) fn find(&mut self, wanted: impl Fn(&str) -> bool) -> Option<String> {
        let deadline = Instant::now() + self.timeout;
        loop {
            match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) => self.transcript.push(line),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {
                    panic!("gave up waiting after {:#?}", self.transcript)
                }
            }
            if let Some(line) = self.transcript.last().filter(|line| wanted(line)) {
                return Some(line.clone());
            }
        }
    }

    /// Waits for it to end, and gives whether it succeeded and all that it printed.
    #[track_caller]
    pub(crate) fn finish(mut self) -> (bool, String) {
        self.find(|_| false);
        (self.wait().success(), self.transcript.join("\n"))
    }

    /// Waits for it to end, and gives the signal that ended it.
    #[track_caller]
    pub(crate) fn ending_signal(&mut self) -> Option<i32> {
        self.wait().signal()
    }

    pub(crate) fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub(crate) fn signal(&self, signal: i32) {
        Command::new("kill").args([format!("-{signal}"), self.id().to_string()]).status().unwrap();
    }

    #[track_caller]
    fn wait(&mut self) -> ExitStatus {
        eventually("a program to end", || self.child.try_wait().unwrap().ok_or(()))
    }

    /// Asks it to end, so that a server can remove its socket and stop its own children.
    pub(crate) fn stop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(TERM);
            // A program that a test has stalled would not act on that.
            self.signal(CONT);
            self.child.wait().unwrap();
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.stop();
        if thread::panicking() {
            self.transcript.extend(self.lines.try_iter());
            eprintln!("-- process {} printed:\n{}", self.id(), self.transcript.join("\n"));
        }
    }
}
