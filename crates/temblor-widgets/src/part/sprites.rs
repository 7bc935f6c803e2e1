use temblor_core::Part;

pub(super) const FAMILY: &[Part] = &[];
