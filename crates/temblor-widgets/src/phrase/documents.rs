use temblor_core::Phrase;

pub(super) const FAMILY: &[Phrase] = &[];
