//! A retained-mode UI toolkit that renders on the CPU, and shakes.
//!
//! Build a tree of widgets in a [`Ui`], join it to your state in an [`App`], and run it. Most
//! programs need only the [`prelude`], and their tests the `testing::Harness`.
//!
//! | Feature | Default | What it adds |
//! | --- | --- | --- |
//! | `window` | on | `run`, which shows an app in windows. Without it, your own loop drives the [`App`] |
//! | `desktop` | on | The system's screen reader, clipboard and preferences for those windows |
//! | `dictionaries` | on | Word lists, to wrap Thai, Lao, Khmer and Burmese between words |
//! | `lucide` | on | `lucide`, a set of icons, of which a program carries only those that it names |
//! | `noto-sans` | on | Noto Sans, for text that names it and for the rarer letters that Inter lacks |
//! | `testing` | on | `testing`, which runs an app with no window, on a virtual clock |
//! | `recording` | on | `recording`, which writes frames to an animated GIF |
//! | `file-dialogs` | off | `FileDialog`, the system's dialog for choosing files |
//! | `svg` | off | `Svg`, vector pictures for an [`Image`] |

#[cfg(doctest)]
mod manual;
pub mod prelude;
#[cfg(feature = "recording")]
pub mod recording;
#[cfg(feature = "testing")]
pub mod testing;

pub use temblor_core::{
    AccessRequest, Align, Anchor, Animation, AnyNode, App, AppClosed, Appearance, Behavior,
    CacheBudget, Changed, Changes, Children, CircleCut, Clicked, Clipboard, CloseRequested,
    ColorRole, ColorScheme, Context, CursorIcon, DecimalSign, DeclaredProperty, Density, Derived,
    Description, Direction, Display, Easing, Emits, Event, FileDropped, Fill, FinishReason,
    Finished, FlashLimiter, FlashSource, Flow, Frame, Gesture, Handle, HandlerId, HasProperties,
    Hit, Ime, Input, IntoNode, Invalidates, Justify, Key, KeyPress, LayoutDirection, Length,
    Locale, Look, MAX_DEPTH, MAX_WINDOW_SIDE, MAX_WRAPPERS, Modality, Modifiers, Motion, NewNode,
    NodeId, NumberError, Overflow, Overlay, PaintSelf, Palette, ParseLocaleError,
    ParseShortcutError, Part, PartPainter, PartState, PasteReply, Phrase, Pins, PixelGrid,
    Playback, PlaybackRequest, Pointer, PointerButton, PointerId, PointerKind, Position,
    Preferences, PropertyVisitor, Quitting, Readable, RecordNode, Remote, Repeat, Run, Runs,
    Scroller, Shortcut, Side, Signal, Skin, SlicedImage, Spacing, Spring, Stats, Style, Submitted,
    Surface, TaskContext, TaskError, TaskId, TextOutline, TextShadow, Theme, ThemeColor, Tick,
    TimeSource, Timer, TimerBuilder, TouchPhase, Track, Transform, Transition, TreeError,
    TrySendError, Tween, TweenBuilder, TweenSettings, TweenStep, TwoWay, Ui, View, Wake, Wakeup,
    Wheel, Widget, Window, WindowOptions, WrapperId, accesskit, builders, paint, properties,
    read_number,
};
#[cfg(feature = "dates")]
pub use temblor_core::{Date, DateError, DateLength};
pub use temblor_shake::{
    AmplitudeModifier, Closure, Effect, EffectSettings, Envelope, Flash, FlashBuilder, Flashing,
    Impulse, Keyframe, Live, Moment, ParseModifierError, Phase, Player, PlayerBuilder, Pose,
    Preset, Pulse, PulseBuilder, Rate, Retrigger, Sampler, Shake, ShakeControl, ShakeSettings,
    Swell, Tint, UIShaker, UIShakerBuilder, UIShakerTiming, Waveform,
};
#[cfg(feature = "lucide")]
pub use temblor_widgets::lucide;
pub use temblor_widgets::{
    Aimed, Border, Branching, Button, ButtonBuilder, ButtonKind, Caption, CellEdited, Checkbox,
    CheckboxBuilder, Chosen, Collapsible, CollapsibleBuilder, ColorPicker, ColorPickerBuilder,
    Column, ColumnResized, ContextMenu, Dialog, DialogBuilder, Dismissed, DragEnded, DragSource,
    DragSourceBuilder, DragStarted, DropSpot, DropTarget, DropTargetBuilder, Dropdown,
    DropdownBuilder, Dropped, EditAbandoned, EditRefused, Fit, FocusLeft, GeneratedRows, Icon,
    IconButton, IconButtonBuilder, Image, ImageBuilder, ItemToggled, Keyed, Label, LabelBuilder,
    LabelLook, Link, LinkBuilder, ListContent, ListOrigin, MenuBar, MenuItem, NineSlice,
    NineSliceBuilder, NumberInput, NumberInputBuilder, Opening, Painter, PainterBuilder, Panel,
    PanelBuilder, PanelLook, Picture, Pointed, Popup, PopupBuilder, ProgressBar,
    ProgressBarBuilder, RadioGroup, RadioGroupBuilder, RecordColumn, RecordKey, RecordToggled,
    Rejected, RowKey, RowLookup, RowView, RowViewBuilder, ScreenShown, ScreenStack,
    ScreenStackBuilder, ScreenTransition, ScrollAxes, ScrollView, ScrollViewBuilder, Scrolled,
    Selection, SelectionMode, Separator, SignalCells, SignalItems, SignalRows, SignalTree, Slider,
    SliderBuilder, Sort, SortOrder, Sorted, Spinner, SpinnerBuilder, Splitter, Switch,
    SwitchBuilder, Table, TableBuilder, TableContent, TableModel, Tabs, TabsBuilder, TextInput,
    TextInputBuilder, TextInputKind, TextInputSettings, Toast, ToastBuilder, ToastKind, Tooltip,
    TooltipBuilder, TreeContent, TreeItem, TreePlace, TreeRow, TreeView, TypeAhead, VirtualList,
    VirtualListBuilder, part, phrase, pixel,
};
#[cfg(feature = "window")]
pub use temblor_window::{Error, run};
#[cfg(feature = "file-dialogs")]
pub use temblor_window::{FileAnswer, FileChoice, FileDialog, FileDialogOptions};
