//! UIShaker and the other motion decorators of the Temblor UI toolkit.
