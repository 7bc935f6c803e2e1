//! Effects on words, and the typewriter.
