use crate::laws::{Case, laws};

pub(crate) const CASES: &[Case] = &[];

laws!(CASES);
