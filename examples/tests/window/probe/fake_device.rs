//! An input device for the emulated machine, made with the kernel's uinput.
//!
//! Each argument is `direct`, `key:CODE` or `abs:CODE:MOST`. Each line of its input is then a packet
//! of events, as a type, a code and a value for each, until the line `unplug`.

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    use std::fs::File;
    use std::io::{self, Write};
    use std::os::fd::AsRawFd;

    // The numbers of uinput's requests.
    const CREATE: u64 = 0x5501;
    const SET_TYPE: u64 = 0x4004_5564;
    const SET_KEY: u64 = 0x4004_5565;
    const SET_AXIS: u64 = 0x4004_5567;
    const SET_PROPERTY: u64 = 0x4004_556e;

    let uinput = File::options().write(true).open("/dev/uinput")?;
    let request = |request: u64, value: i32| {
        // SAFETY: these requests take a number, and touch none of the process's memory.
        assert_eq!(unsafe { libc::ioctl(uinput.as_raw_fd(), request as _, i64::from(value)) }, 0);
    };
    let number = |text: &str| text.parse::<i32>().unwrap();

    // A `uinput_user_dev`: a name and an id in 92 bytes, and then four lists of 64 numbers, of which
    // the first has the axes' maxima.
    let mut description = [0; 92 + 4 * 64 * 4];
    description[..4].copy_from_slice(b"fake");
    request(SET_TYPE, 1);
    for argument in std::env::args().skip(1) {
        match argument.split(':').collect::<Vec<_>>()[..] {
            ["direct"] => request(SET_PROPERTY, 1),
            ["key", code] => request(SET_KEY, number(code)),
            ["abs", code, most] => {
                request(SET_TYPE, 3);
                request(SET_AXIS, number(code));
                let at = 92 + 4 * number(code) as usize;
                description[at..at + 4].copy_from_slice(&number(most).to_ne_bytes());
            }
            _ => panic!("no such ability: {argument}"),
        }
    }
    (&uinput).write_all(&description)?;
    request(CREATE, 0);

    for line in io::stdin().lines().map_while(Result::ok).take_while(|line| line != "unplug") {
        let numbers: Vec<_> = line.split_whitespace().map(number).chain([0; 3]).collect();
        for &[kind, code, value] in numbers.as_chunks().0 {
            let [kind, code] = [kind, code].map(|it| (it as u16).to_ne_bytes());
            (&uinput).write_all(&[&[0; 16][..], &kind, &code, &value.to_ne_bytes()].concat())?;
        }
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {}
