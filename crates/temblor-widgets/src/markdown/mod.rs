//! A view of Markdown.
