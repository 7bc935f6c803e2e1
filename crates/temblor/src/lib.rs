//! A retained-mode UI toolkit that renders on the CPU, and shakes.
//!
//! Build a tree of widgets in a [`Ui`], join it to your state in an [`App`], and run it. Most
//! programs need only the [`prelude`], and their tests the `testing::Harness`.
//!
//! | Feature | Default | What it adds |
//! | --- | --- | --- |
//! | `window` | on | `run`, which shows an app in windows. Without it, your own loop drives the [`App`] |
//! | `desktop` | on | The system's screen reader, clipboard and preferences for those windows |
//! | `collation` | on | Each language's own order of letters, for sorting tables |
//! | `dictionaries` | on | Word lists, to wrap Thai, Lao, Khmer and Burmese between words |
//! | `italics` | on | Inter's italic faces. Without them, italic text is the upright face, slanted |
//! | `lucide` | on | `lucide`, a set of icons, of which a program carries only those that it names |
//! | `monospace` | on | JetBrains Mono. Without it, the family `monospace` is the system's |
//! | `noto-sans` | on | Noto Sans, for text that names it and for the rarer letters that Inter lacks |
//! | `testing` | on | `testing`, which runs an app with no window, on a virtual clock |
//! | `recording` | on | `recording`, which writes frames to an animated GIF |
//! | `charts` | off | `Chart` and `Sparkline` |
//! | `dates` | off | `Date`, `DatePicker` and `TimePicker` |
//! | `file-dialogs` | off | `FileDialog`, the system's dialog for choosing files |
//! | `gamepads` | off | Gamepads and their rumble, for windows |
//! | `highlighting` | off | Colours for source code |
//! | `kms` | off | `run` on a bare Linux kernel, with no display server |
//! | `lottie` | off | `sprites`, and Lottie animations |
//! | `markdown` | off | `Markdown`, a view of documents |
//! | `persistence` | off | `SettingsFile`, which keeps settings between runs |
//! | `sprites` | off | Sprites, animated pictures, particles and floating text |
//! | `svg` | off | `Svg`, vector pictures for an [`Image`] |

#[cfg(doctest)]
mod manual;
pub mod prelude;
#[cfg(feature = "recording")]
pub mod recording;
#[cfg(any(feature = "window", all(feature = "kms", target_os = "linux")))]
mod run;
#[cfg(feature = "testing")]
pub mod testing;

#[cfg(any(feature = "window", all(feature = "kms", target_os = "linux")))]
pub use run::run;
#[cfg(feature = "charts")]
pub use temblor_charts::*;
pub use temblor_core::*;
#[cfg(any(feature = "window", feature = "kms"))]
pub use temblor_driver::Error;
pub use temblor_shake::*;
#[cfg(feature = "sprites")]
pub use temblor_sprites::*;
pub use temblor_widgets::*;
#[cfg(feature = "file-dialogs")]
pub use temblor_window::{FileAnswer, FileChoice, FileDialog, FileDialogOptions};
pub use temblor_words::*;
