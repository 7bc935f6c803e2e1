use crate::Catalog;

pub(super) fn register(_: &mut Catalog) {}
