//! Reads, parses and makes up logs.
//!
//! A [`Log`] keeps 24 bytes for each line, and reads the text from the file when it is needed. So a
//! log can be far larger than the memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Arc, Mutex, RwLock};
use std::time::Duration;

use jiff::civil::DateTime;
use jiff::tz::Offset;
use temblor::RowStore;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Debug,
    #[default]
    Info,
    Warning,
    Error,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Debug, Self::Info, Self::Warning, Self::Error];

    pub fn name(self) -> &'static str {
        ["Debug", "Info", "Warning", "Error"][self as usize]
    }

    fn parse(word: &[u8]) -> Option<Self> {
        let spellings: [&[&str]; 4] = [
            &["DEBUG", "TRACE"],
            &["INFO", "NOTICE"],
            &["WARN", "WARNING"],
            &["ERROR", "FATAL", "CRITICAL"],
        ];
        let is_word = |it: &&str| word.eq_ignore_ascii_case(it.as_bytes());
        Self::ALL.into_iter().find(|&level| spellings[level as usize].iter().any(is_word))
    }
}

/// One line. A line with no time of its own, as in a stack trace, has the time and level of the one before.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// Milliseconds since 1970, by the clock that the log was written in. It is 0 if there is none.
    pub time: i64,
    pub level: Level,
    start: u64,
    length: u32,
    /// The length of the time and the level, which come before the message.
    prefix: u8,
}

impl Entry {
    fn parse(line: &[u8], start: u64, previous: Self) -> Self {
        let bare = Self { start, length: line.len() as u32, prefix: 0, ..previous };
        let (time, at) = parse_time(line).unzip();
        // The level is among the first words, perhaps in brackets.
        let head = &line[at.unwrap_or(0)..line.len().min(80)];
        let mut words = head.split(|it| !it.is_ascii_alphabetic()).filter(|it| !it.is_empty());
        let first = words.next().and_then(|word| Some((Level::parse(word)?, word.len())));
        let level = first.map(|it| it.0).or_else(|| time.and(words.take(3).find_map(Level::parse)));
        let past_marks = |from: usize, marks: &[u8]| {
            from + line[from..].iter().take(8).take_while(|it| marks.contains(it)).count()
        };
        let mut prefix = at.map_or(0, |at| past_marks(at, b"] "));
        let word = past_marks(prefix, b"[");
        if let Some((_, length)) =
            first.filter(|it| line.get(word..word + it.1).and_then(Level::parse).is_some())
        {
            prefix = past_marks(word + length, b"]: ");
        }
        Self {
            time: time.unwrap_or(previous.time),
            level: level.or(time.map(|_| Level::Info)).unwrap_or(previous.level),
            prefix: prefix as u8,
            ..bare
        }
    }

    pub fn seconds(&self) -> f64 {
        self.time as f64 / 1000.0
    }

    pub fn time_text(&self) -> String {
        let time = jiff::Timestamp::from_millisecond(self.time).ok().filter(|_| self.time != 0);
        time.map(|it| it.strftime("%Y-%m-%d %H:%M:%S%.3f").to_string()).unwrap_or_default()
    }
}

/// Reads a time such as `2027-01-02 15:04:05.678` at the start of a line, and gives where it ends.
fn parse_time(line: &[u8]) -> Option<(i64, usize)> {
    let start = usize::from(line.starts_with(b"["));
    let run = |from: usize, marks: &[u8]| {
        let is_part = |it: &&u8| it.is_ascii_digit() || marks.contains(it);
        Some(from + line.get(from..)?.iter().take(10).take_while(is_part).count())
    };
    let end = run(start + 19, b".,")?;
    let time: DateTime = str::from_utf8(&line[start..end]).ok()?.parse().ok()?;
    Some((Offset::UTC.to_timestamp(time).ok()?.as_millisecond(), run(end, b"Z+-:")?))
}

#[derive(Default)]
pub struct Log {
    entries: RwLock<Vec<Entry>>,
    /// The text of a log that is made up.
    text: RwLock<Vec<u8>>,
    /// Open files, each with its position. A search on a worker thread has one to itself.
    readers: Vec<Mutex<(BufReader<File>, u64)>>,
}

impl RowStore for Log {
    fn row_count(&self) -> usize {
        self.entries.read().unwrap().len()
    }
}

impl Log {
    pub fn entry(&self, index: usize) -> Entry {
        self.entries.read().unwrap()[index]
    }

    /// The whole line, with U+FFFD for each byte that is not UTF-8.
    pub fn line(&self, index: usize) -> String {
        let entry = self.entry(index);
        self.read(entry.start, entry.length)
    }

    /// The start of what follows the time and the level, which is enough for a cell.
    pub fn message(&self, index: usize) -> String {
        let Entry { start, length, prefix, .. } = self.entry(index);
        self.read(start + u64::from(prefix), (length - u32::from(prefix)).min(4096))
    }

    fn read(&self, start: u64, length: u32) -> String {
        let mut bytes = vec![0; length as usize];
        let free = self.readers.iter().find_map(|reader| reader.try_lock().ok());
        if let Some(mut reader) = free.or_else(|| self.readers.last()?.lock().ok()) {
            let (file, position) = &mut *reader;
            let step = start.wrapping_sub(*position).cast_signed();
            *position = start + u64::from(length);
            if let Err(error) = file.seek_relative(step).and_then(|()| file.read_exact(&mut bytes))
            {
                *position = file.stream_position().unwrap_or(0);
                return format!("(This line cannot be read any more: {error})");
            }
        } else {
            bytes.copy_from_slice(&self.text.read().unwrap()[start as usize..][..length as usize]);
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// How many lines of each level there are in each stretch of time.
#[derive(Clone, Default, PartialEq)]
pub struct Histogram {
    /// How many times the bins have been widened.
    widenings: usize,
    /// By each bin's first second.
    pub bins: BTreeMap<i64, [u32; 4]>,
}

impl Histogram {
    /// Each is a multiple of the one before, so that bins can be joined.
    const WIDTHS: [i64; 12] = [1, 5, 10, 30, 60, 300, 600, 1800, 3600, 10_800, 21_600, 86_400];

    /// The width of a bin in seconds.
    pub fn width(&self) -> i64 {
        Self::WIDTHS.get(self.widenings).copied().unwrap_or_else(|| 86_400 << (self.widenings - 11))
    }

    fn add(&mut self, entry: &Entry) {
        let start = entry.time.div_euclid(1000 * self.width()) * self.width();
        self.bins.entry(start).or_default()[entry.level as usize] += 1;
    }

    fn widen_to_fit(&mut self) {
        while let Some((first, last)) = self.bins.keys().next().zip(self.bins.keys().next_back())
            && (last - first) / self.width() > 180
        {
            self.widenings += 1;
            for (start, counts) in std::mem::take(&mut self.bins) {
                let start = start - start.rem_euclid(self.width());
                let sums = self.bins.entry(start).or_default();
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            }
        }
    }
}

/// A log as far as it has been read.
#[derive(Clone, Default)]
pub struct Reading {
    pub log: Arc<Log>,
    pub histogram: Histogram,
    /// The share of the file that has been read, while there is more.
    pub progress: Option<f64>,
    /// How many bytes have been taken in.
    length: u64,
}

impl Reading {
    /// Takes in lines, each of which ends with its line break unless it is the last.
    fn take_in(&mut self, text: &[u8]) {
        let mut previous = self.log.entries.read().unwrap().last().copied().unwrap_or_default();
        let mut start =
            if self.length == 0 && text.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        let mut entries = Vec::new();
        while start < text.len() {
            let end = memchr::memchr(b'\n', &text[start..]).map_or(text.len(), |at| start + at);
            let line = text[start..end].strip_suffix(b"\r").unwrap_or(&text[start..end]);
            previous = Entry::parse(line, self.length + start as u64, previous);
            entries.push(previous);
            start = end + 1;
        }
        entries.iter().filter(|it| it.time != 0).for_each(|it| self.histogram.add(it));
        self.histogram.widen_to_fit();
        self.log.entries.write().unwrap().extend(entries);
        self.length += text.len() as u64;
    }
}

const POLL: Duration = Duration::from_millis(100);
/// A last line with no line break is shown once the file has not changed for this long.
const QUIET: Duration = Duration::from_secs(1);
const BATCH: u64 = 4 << 20;
/// A line that is longer than this is shown in pieces.
const LONGEST_LINE: u64 = 64 << 20;

/// Reads a file and follows it, until `is_over`. When the file is replaced or cut short, it starts again.
pub fn follow(path: &Path, is_over: impl Fn() -> bool, tell: impl Fn(&Reading)) -> io::Result<()> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    while !is_over() {
        let reader = || File::open(path).map(|file| Mutex::new((BufReader::new(file), 0)));
        let log = Arc::new(Log { readers: vec![reader()?, reader()?], ..Log::default() });
        let (mut reading, mut file) = (Reading { log, ..Reading::default() }, File::open(path)?);
        let mut head = Vec::new();
        tell(&reading);
        while !is_over() && is_same(path, &head, reading.length)? {
            let text = read_lines(&mut file, reading.length)?;
            if reading.length == 0 && matches!(text[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
                return Err(io::Error::other("it is UTF-16 text, and has to be saved as UTF-8"));
            }
            head.extend(text.iter().take(256 - head.len()));
            reading.take_in(&text);
            let (was_loading, size) = (reading.progress.is_some(), file.metadata()?.len());
            reading.progress =
                (size > reading.length + BATCH).then(|| reading.length as f64 / size as f64);
            match text.is_empty() && !was_loading {
                true => std::thread::sleep(POLL),
                false => tell(&reading),
            }
        }
    }
    Ok(())
}

/// Whether the path still leads to the file that began with `head`. For a moment in a rotation, it leads to none.
fn is_same(path: &Path, head: &[u8], length: u64) -> io::Result<bool> {
    let mut file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
        file => file?,
    };
    let mut start = vec![0; head.len()];
    Ok(file.metadata()?.len() >= length && file.read_exact(&mut start).is_ok() && start == head)
}

/// The next few megabytes of whole lines.
fn read_lines(file: &mut File, from: u64) -> io::Result<Vec<u8>> {
    let is_quiet = file.metadata()?.modified()?.elapsed().ok().is_none_or(|age| age > QUIET);
    file.seek(SeekFrom::Start(from))?;
    let mut text = Vec::with_capacity(BATCH as usize);
    file.take(BATCH).read_to_end(&mut text)?;
    BufReader::new(file.take(LONGEST_LINE)).read_until(b'\n', &mut text)?;
    if !is_quiet && (text.len() as u64) < LONGEST_LINE {
        text.truncate(memchr::memrchr(b'\n', &text).map_or(0, |at| at + 1));
    }
    Ok(text)
}

/// Makes up an hour of a web shop's log, and then goes on writing it, until `is_over`.
pub fn make_up(is_over: impl Fn() -> bool, tell: impl Fn(&Reading)) {
    let now = || jiff::Timestamp::now().as_millisecond();
    let (mut reading, mut time) = (Reading::default(), now() - 3_600_000);
    while !is_over() {
        let (mut text, end) = (String::new(), now());
        while time < end {
            text += &made_up_line(time);
            let bustle = 1.3 + (time as f64 / 240_000.0).sin();
            time += 1 + (scramble(time) % 400) as i64 * 10 / (10.0 * bustle) as i64;
        }
        reading.log.text.write().unwrap().extend(text.bytes());
        reading.take_in(text.as_bytes());
        tell(&reading);
        std::thread::sleep(POLL);
    }
}

pub fn made_up_line(time: i64) -> String {
    let dice = scramble(time);
    let (id, took) = ((dice >> 16) % 9000 + 1000, (dice >> 32) % 180 + 3);
    // Every twenty minutes, the payment service has a bad time.
    let is_outage = (time / 120_000) % 10 == 3;
    let (level, message) = match dice % 100 {
        0 => ("ERROR", format!("db: query for order {id} timed out after 5000 ms")),
        1..30 if is_outage => {
            ("ERROR", format!("payments: card for order {id} not charged: connection refused"))
        }
        30..45 if is_outage => ("WARN", format!("payments: retrying order {id} in {took} ms")),
        1..5 => ("WARN", format!("http: GET /search?q=teapot was slow, at {} ms", took + 900)),
        5..25 => ("DEBUG", format!("cache: hit for product:{id}, with {took} s to live")),
        25..40 => ("INFO", format!("orders: order {id} was placed, with {} items", took % 5 + 2)),
        40..50 => ("INFO", format!("auth: user {id} signed in")),
        _ => ("INFO", format!("http: GET /products/{id} gave 200 in {took} ms")),
    };
    format!("{} {level} {message}\n", Entry { time, ..Entry::default() }.time_text())
}

fn scramble(number: i64) -> u64 {
    let bits = number.cast_unsigned().wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 8
}
