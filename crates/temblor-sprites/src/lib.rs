//! Sprites, particles and animated pictures.
