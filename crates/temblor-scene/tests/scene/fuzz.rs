//! Feeds the reader mutations of valid files, and plays whatever it accepts.
//!
//! With `FUZZ_SECONDS` set it goes on for that long, from `FUZZ_SEED`, and on Linux it also
//! watches the processor time of each input and the memory of the process.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};
use std::{env, fs};

use temblor::testing::Harness;
use temblor::{App, Ui};
use temblor_scene::{Builder, Catalog, Document, Mode};

use crate::every_key::EVERY_KEY;
use crate::random::Dice;
use crate::{SIGN_IN, ms};

const QUICK_INPUTS: u64 = 400;
const SLOWEST: Duration = Duration::from_secs(10);

const SPLINTERS: [&str; 28] = [
    "{{",
    "}}",
    "|",
    "{%",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    "\"",
    "\\",
    "\\u",
    "\\ud800",
    "//",
    "/*",
    "*/",
    "\r",
    "\0",
    "é",
    "\u{feff}",
    "null",
    "true",
    "-",
    "e",
    ".",
    "[[[[[[[[",
    "{\"type\":\"panel\",\"children\":[",
];
const NUMBERS: [&str; 12] = [
    "0",
    "-0",
    "-1",
    "1",
    "0.5",
    "1e-320",
    "1e999",
    "100",
    "100000",
    "-100000",
    "86400000",
    "18446744073709551616",
];

#[test]
fn no_mutation_of_a_valid_file_panics_or_hangs() {
    let setting =
        |name| env::var(name).ok().map(|value| value.parse::<u64>().expect("a whole number"));
    let (length, first) =
        (setting("FUZZ_SECONDS").map(Duration::from_secs), setting("FUZZ_SEED").unwrap_or(0));
    let (catalog, start) = (Catalog::standard(), Instant::now());
    let (mut tried, mut accepted, mut slowest, mut warm) = (0, 0, (Duration::ZERO, 0), None);
    while length.map_or(tried < QUICK_INPUTS, |length| tried == 0 || start.elapsed() < length) {
        let (seed, before) = (first + tried, processor_time());
        let mut dice = Dice::new(seed);
        let bytes = input(&mut dice, &catalog);
        match catch_unwind(AssertUnwindSafe(|| try_out(&bytes, &catalog, &mut dice))) {
            Ok(was_read) => accepted += u64::from(was_read),
            Err(_) => panic!("seed {seed} failed on:\n{}", String::from_utf8_lossy(&bytes)),
        }
        tried += 1;
        slowest = slowest.max((processor_time() - before, seed));
        if let Some(length) = length {
            assert!(
                slowest.0 < SLOWEST,
                "seed {seed} took {:?}:\n{}",
                slowest.0,
                String::from_utf8_lossy(&bytes)
            );
            warm = warm.or((start.elapsed() > length / 4).then(resident_mib));
        }
    }
    let (warm, last) = (warm.unwrap_or_else(resident_mib), resident_mib());
    println!(
        "{tried} inputs, {accepted} accepted; seed {} was slowest, at {:?}; {warm} MiB when warm, {last} MiB at the end",
        slowest.1, slowest.0
    );
    assert!(length.is_none() || last <= warm + 64, "memory grew");
    assert!(
        tried < QUICK_INPUTS || (tried / 10..tried).contains(&accepted),
        "the inputs should be both good and bad"
    );
}

fn input(dice: &mut Dice, catalog: &Catalog) -> Vec<u8> {
    let mut bytes: Vec<u8> = match dice.below(40) {
        0 => EVERY_KEY.into(),
        1..4 => SIGN_IN.into(),
        4..6 => dice.pick(&crate::every_key::examples()).clone().into(),
        6..14 => {
            let mut document = dice.document(catalog);
            crate::data::random::add_data(dice, &mut document, catalog);
            document.to_json(catalog).into()
        }
        _ => dice.document(catalog).to_json(catalog).into(),
    };
    for _ in 0..dice.below(4) {
        mutate(&mut bytes, dice);
    }
    bytes
}

fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let at = dice.below(bytes.len() + 1);
    let run = |from: usize, wanted: fn(&u8) -> bool| {
        from..from + bytes[from..].iter().take_while(|byte| wanted(byte)).count()
    };
    let line = |from: usize| {
        run((run(from, |&byte| byte != b'\n').end + 1).min(bytes.len()), |&byte| byte != b'\n')
    };
    let (range, new): (_, Vec<u8>) = match dice.below(10) {
        0 => (at..bytes.len().min(at + 1), vec![dice.below(256) as u8]),
        1 => (at..bytes.len().min(at + dice.below(40)), Vec::new()),
        2 => (at..bytes.len(), Vec::new()),
        3 => (at..at, dice.pick(&SPLINTERS).repeat(*dice.pick(&[1, 1, 2, 1000])).into()),
        4 | 5 => (line(at), Vec::new()),
        6 => (line(at), bytes[line(dice.below(bytes.len() + 1))].to_vec()),
        _ => (
            run(run(at, |byte| !byte.is_ascii_digit()).end, u8::is_ascii_digit),
            (*dice.pick(&NUMBERS)).into(),
        ),
    };
    bytes.splice(range, new);
}

/// Whether the bytes were read.
fn try_out(bytes: &[u8], catalog: &Catalog, dice: &mut Dice) -> bool {
    let document = match Document::parse(bytes, catalog) {
        Ok(document) => document,
        Err(error) => {
            for problem in error.problems() {
                assert!(error.text().get(problem.location.clone().unwrap().bytes).is_some());
            }
            return false;
        }
    };
    assert_eq!(Document::parse(document.to_json(catalog), catalog).as_ref(), Ok(&document));

    let mut ui = Ui::new();
    ui.fonts_mut().set_system_fallback(false);
    let mode = *dice.pick(&[Mode::Live, Mode::Live, Mode::Live, Mode::Inert]);
    Builder::new(catalog).mode(mode).build(&mut ui, &document).unwrap();
    let mut screen = Harness::new(App::new(ui, ()), (120, 90));
    for _ in 0..2 {
        screen.click((dice.below(120) as f64, dice.below(90) as f64));
        screen.advance(ms(dice.below(60) as u64));
    }
    Document::capture(screen.ui(), catalog).unwrap();
    true
}

/// The first or second number of a file under `/proc`, or zero where there is none.
fn statistic(file: &str, index: usize) -> u64 {
    fs::read_to_string(file)
        .ok()
        .and_then(|text| text.split(' ').nth(index)?.parse().ok())
        .unwrap_or(0)
}

fn processor_time() -> Duration {
    Duration::from_nanos(statistic("/proc/thread-self/schedstat", 0))
}

fn resident_mib() -> u64 {
    statistic("/proc/self/statm", 1) * 4096 / (1 << 20)
}
