//! A retained-mode UI toolkit that renders on the CPU, and shakes.
