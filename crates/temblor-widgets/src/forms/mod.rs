//! Controls for forms.
