//! Moves text through a pipe whose other end belongs to a program that may stall.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{ioctl_fionbio, retry_on_intr};

/// All that comes through the pipe. It is an error if that is not over in time, or exceeds `limit`.
pub(super) fn read(pipe: PipeReader, timeout: Duration, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut rest = (&pipe).take(limit + 1);
    until_done(&pipe, PollFlags::IN, timeout, || rest.read_to_end(&mut bytes).map(drop))?;
    if rest.limit() == 0 { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

pub(super) fn write(pipe: OwnedFd, mut bytes: &[u8], timeout: Duration) -> io::Result<()> {
    let pipe = File::from(pipe);
    until_done(&pipe, PollFlags::OUT, timeout, || {
        while !bytes.is_empty() {
            bytes = &bytes[(&pipe).write(bytes)?..];
        }
        Ok(())
    })
}

/// Resumes `transfer` each time that the pipe is ready for more.
fn until_done(
    pipe: &impl AsFd,
    ready: PollFlags,
    timeout: Duration,
    mut transfer: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    let started = Instant::now();
    ioctl_fionbio(pipe, true)?;
    loop {
        match transfer() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            outcome => return outcome,
        }
        let left = timeout.checked_sub(started.elapsed()).ok_or(ErrorKind::TimedOut)?;
        let left = Timespec::try_from(left).map_err(io::Error::other)?;
        retry_on_intr(|| poll(&mut [PollFd::new(pipe, ready)], Some(&left)))?;
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    const LONG: Duration = Duration::from_secs(60);
    const SHORT: Duration = Duration::from_millis(10);

    fn send_through_a_pipe(bytes: &[u8], limit: u64) -> io::Result<Vec<u8>> {
        let (reader, writer) = io::pipe().unwrap();
        thread::scope(|scope| {
            scope.spawn(|| write(writer.into(), bytes, LONG));
            read(reader, LONG, limit)
        })
    }

    #[test]
    fn text_larger_than_the_pipe_arrives_whole_or_not_at_all() {
        let text = "Grüße, 世界".repeat(100_000).into_bytes();
        let size = text.len() as u64;
        assert!(send_through_a_pipe(&text, size).unwrap() == text);
        assert_eq!(
            send_through_a_pipe(&text, size - 1).unwrap_err().kind(),
            ErrorKind::FileTooLarge
        );
    }

    #[test]
    fn a_writer_that_stalls_halfway_gives_no_text() {
        let (reader, mut writer) = io::pipe().unwrap();
        writer.write_all(b"half").unwrap();
        assert_eq!(read(reader, SHORT, 100).unwrap_err().kind(), ErrorKind::TimedOut);
    }

    #[test]
    fn a_reader_that_stalls_is_given_up_on() {
        let (_reader, writer) = io::pipe().unwrap();
        let outcome = write(writer.into(), &vec![0; 4 << 20], SHORT);
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::TimedOut);
    }
}
