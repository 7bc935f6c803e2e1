//! Converts between offsets and lines, with a count of line breaks for every few thousand bytes.

const STRETCH_BYTES: usize = 4096;

/// Lines count from 0 here. Each method takes the text that has been indexed.
#[derive(Default)]
pub(super) struct LineIndex {
    /// How many line breaks there are up to the end of each whole stretch of the text.
    breaks: Vec<usize>,
}

impl LineIndex {
    /// Takes in what has been added to the end of the text.
    pub(super) fn extend(&mut self, text: &str) {
        let mut total = self.breaks.last().copied().unwrap_or(0);
        for stretch in
            text.as_bytes()[self.breaks.len() * STRETCH_BYTES..].chunks_exact(STRETCH_BYTES)
        {
            total += breaks_in(stretch);
            self.breaks.push(total);
        }
    }

    pub(super) fn line_of(&self, text: &str, offset: usize) -> usize {
        let stretch = offset / STRETCH_BYTES;
        self.breaks_before(stretch) + breaks_in(&text.as_bytes()[stretch * STRETCH_BYTES..offset])
    }

    /// The first byte of a line, if the text has that line.
    pub(super) fn start_of(&self, text: &str, line: usize) -> Option<usize> {
        let Some(line_before) = line.checked_sub(1) else { return Some(0) };
        let stretch = self.breaks.partition_point(|&total| total <= line_before);
        let bytes = text.bytes().enumerate().skip(stretch * STRETCH_BYTES);
        let mut ends = bytes.filter(|&(_, byte)| byte == b'\n');
        ends.nth(line_before - self.breaks_before(stretch)).map(|(at, _)| at + 1)
    }

    fn breaks_before(&self, stretch: usize) -> usize {
        stretch.checked_sub(1).map_or(0, |last| self.breaks[last])
    }
}

fn breaks_in(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}
