//! Shapes plain text from a table, in a font that does nothing to such text but kern it and form ligatures.
//!
//! A character's advance then depends only on the character after it. The table learns each pair
//! from the real shaper, the first time that it meets the pair. A pair that is not simply two kerned
//! glyphs is *irregular*, as is one that begins a ligature, and text that has one is not shaped here.

use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use skrifa::raw::collections::IntSet;
use skrifa::raw::tables::gpos::{Gpos, PairPos, PositionSubtables};
use skrifa::raw::tables::gsub::{Gsub, LigatureSubst, SubstitutionSubtables};
use skrifa::raw::tables::layout::LookupFlag;
use skrifa::raw::{ReadError, TableProvider};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::super::FontData;
use super::alphabet::{SAMPLE, is_break};
use super::shaper::Step;

const ASCII: usize = 128;
/// Stands for the character after the last.
const END: u8 = 0;
const UNKNOWN: i16 = 0;
const IRREGULAR: i16 = -1;

/// The OpenType features that a shaper applies to Latin text unasked, and those that a style can ask for.
const FEATURES: [&[u8; 4]; 19] = [
    b"abvm", b"blwm", b"calt", b"ccmp", b"clig", b"curs", b"dist", b"kern", b"liga", b"locl",
    b"ltra", b"ltrm", b"mark", b"mkmk", b"rand", b"rclt", b"rlig", b"rvrn", b"tnum",
];

/// Runs the real shaper on one or two characters.
type Teacher<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<Step>>;

pub(super) struct Pairs {
    /// The glyph that the font's character map gives for each character.
    mapped: [u16; ASCII],
    /// The glyph that is shown, which differs where a feature replaces it, as with tabular figures.
    glyphs: [u16; ASCII],
    /// The advance of each character before each other one. Labels share the table, and may be sent
    /// to other threads.
    advances: Box<[AtomicI16]>,
}

impl Pairs {
    /// It gives `None` for a font with a rule for plain text that pairs cannot express.
    pub(super) fn new(font: &FontData, teacher: Teacher) -> Option<Self> {
        let font = FontRef::from_index(font.data.data(), font.index).ok()?;
        let (charmap, mut mapped, mut glyphs) = (font.charmap(), [0; ASCII], [0; ASCII]);
        for character in SAMPLE.chars() {
            mapped[character as usize] = charmap.map(character)?.to_u32().try_into().ok()?;
            glyphs[character as usize] = teacher(character.encode_utf8(&mut [0]))?.first()?.glyph;
        }
        let advances = (0..ASCII * ASCII).map(|_| UNKNOWN.into()).collect();
        let pairs = Self { mapped, glyphs, advances };
        let alphabet: IntSet<GlyphId> = SAMPLE.bytes().flat_map(|it| pairs.forms(it)).collect();
        let is_simple = !has_apple_rules(&font)
            && font.gpos().map_or(Ok(true), |it| positions_pairs_only(&it, &alphabet)).ok()?
            && font.gsub().map_or(Ok(true), |it| pairs.note_ligatures(&it, &alphabet)).ok()?;
        is_simple.then_some(pairs)
    }

    /// Replaces `steps` with those of the text, unless it has an irregular pair.
    pub(super) fn shape(&self, text: &str, steps: &mut Vec<Step>, teacher: Teacher) -> Option<()> {
        let text = text.as_bytes();
        steps.clear();
        for (index, &byte) in text.iter().enumerate() {
            let advance =
                self.advance(byte, text.get(index + 1).copied().unwrap_or(END), teacher)?;
            let is_break = is_break(text, index);
            steps.push(Step { glyph: self.glyph(byte), advance, offset: (0, 0), is_break });
        }
        Some(())
    }

    fn glyph(&self, byte: u8) -> u16 {
        self.glyphs[usize::from(byte)]
    }

    fn forms(&self, byte: u8) -> [GlyphId; 2] {
        [self.mapped[usize::from(byte)].into(), self.glyph(byte).into()]
    }

    fn entry(&self, first: u8, second: u8) -> &AtomicI16 {
        &self.advances[usize::from(first) * ASCII + usize::from(second)]
    }

    #[inline]
    fn advance(&self, first: u8, second: u8, teacher: Teacher) -> Option<i16> {
        let entry = self.entry(first, second);
        if entry.load(Relaxed) == UNKNOWN {
            entry.store(self.learn(first, second, teacher).unwrap_or(IRREGULAR), Relaxed);
        }
        Some(entry.load(Relaxed)).filter(|&advance| advance != IRREGULAR)
    }

    #[cold]
    fn learn(&self, first: u8, second: u8, teacher: Teacher) -> Option<i16> {
        let is_usual = |step: &Step, byte| step.glyph == self.glyph(byte) && step.offset == (0, 0);
        let pair = [first, second];
        let steps = teacher(str::from_utf8(&pair[..if second == END { 1 } else { 2 }]).ok()?)?;
        let (step, rest) = steps.split_first()?;
        let leaves_second_alone = match rest {
            [] => second == END,
            [next] if second != END => {
                is_usual(next, second) && Some(next.advance) == self.advance(second, END, teacher)
            }
            _ => false,
        };
        (is_usual(step, first) && step.advance > 0 && leaves_second_alone).then_some(step.advance)
    }

    /// Marks the pairs that begin a ligature, and says whether no other substitution looks at neighbours.
    fn note_ligatures(&self, gsub: &Gsub, alphabet: &IntSet<GlyphId>) -> Result<bool, ReadError> {
        let (scripts, languages, features) = default_features();
        let mut lookups =
            gsub.collect_lookups(&gsub.collect_features(&scripts, &languages, &features)?)?;
        gsub.closure_lookups(alphabet, &mut lookups)?;
        for index in lookups.iter() {
            let lookup = gsub.lookup_list()?.lookups().get(index.into())?;
            match lookup.subtables()? {
                SubstitutionSubtables::Ligature(tables) if sees_letters(lookup.lookup_flag()) => {
                    for table in tables.iter() {
                        let LigatureSubst::Format1(table) = table? else { return Ok(false) };
                        let sets = table.coverage()?.iter().zip(table.ligature_sets().iter());
                        for (first, set) in sets.filter(|(first, _)| alphabet.contains(*first)) {
                            for ligature in set?.ligatures().iter() {
                                if let Some(second) = ligature?.component_glyph_ids().first() {
                                    self.mark_irregular(first, second.get().into());
                                }
                            }
                        }
                    }
                }
                // This looks at no neighbour, so `glyphs` has its result.
                SubstitutionSubtables::Single(_) => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn mark_irregular(&self, first: GlyphId, second: GlyphId) {
        let bytes_of = |glyph| SAMPLE.bytes().filter(move |&it| self.forms(it).contains(&glyph));
        for first in bytes_of(first) {
            bytes_of(second).for_each(|second| self.entry(first, second).store(IRREGULAR, Relaxed));
        }
    }
}

/// Whether the font places the alphabet's glyphs only one by one, and by kerning.
fn positions_pairs_only(gpos: &Gpos, alphabet: &IntSet<GlyphId>) -> Result<bool, ReadError> {
    let (scripts, languages, features) = default_features();
    let mut lookups =
        gpos.collect_lookups(&gpos.collect_features(&scripts, &languages, &features)?)?;
    gpos.closure_lookups(alphabet, &mut lookups)?;
    // A pair that has a value for its second glyph uses that glyph up, so it cannot begin the next pair.
    let moves_only_first = |table| match table {
        Ok(PairPos::Format1(table)) => table.value_format2().is_empty(),
        Ok(PairPos::Format2(table)) => table.value_format2().is_empty(),
        _ => false,
    };
    for index in lookups.iter() {
        let lookup = gpos.lookup_list()?.lookups().get(index.into())?;
        let is_simple = match lookup.subtables()? {
            PositionSubtables::Single(_) => true,
            PositionSubtables::Pair(tables) => {
                sees_letters(lookup.lookup_flag()) && tables.iter().all(moves_only_first)
            }
            _ => false,
        };
        if !is_simple {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The scripts, the languages and the features whose rules may apply to plain text.
fn default_features() -> (IntSet<Tag>, IntSet<Tag>, IntSet<Tag>) {
    let tags = |tags: &[&[u8; 4]]| tags.iter().map(|tag| Tag::new(tag)).collect();
    (tags(&[b"latn", b"DFLT", b"dflt"]), IntSet::empty(), tags(&FEATURES))
}

/// A rule that skips letters could join two glyphs that are not neighbours.
fn sees_letters(flags: LookupFlag) -> bool {
    !flags.contains(LookupFlag::IGNORE_BASE_GLYPHS)
}

/// Apple's tables hold state machines, which can look at any number of glyphs.
fn has_apple_rules(font: &FontRef) -> bool {
    let table = |tag| font.table_data(Tag::new(tag));
    [b"morx", b"mort", b"kerx", b"trak"].into_iter().any(|tag| table(tag).is_some())
        || table(b"kern").is_some_and(|kern| !kern.as_bytes().starts_with(&[0, 0]))
}
