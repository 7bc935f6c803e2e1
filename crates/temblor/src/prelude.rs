//! What most programs need, for `use temblor::prelude::*`.

#[cfg(feature = "svg")]
pub use temblor_core::paint::Svg;
pub use temblor_core::paint::text::{FontWeight, Span, TextAlign, TextStyle};
pub use temblor_core::paint::{
    Affine, Axis, BezPath, Bitmap, Canvas, Circle, Color, Gradient, Insets, Line, Point, Rect,
    RoundedRect, Sampling, Shadow, Size, Vec2,
};
pub use temblor_core::{
    Align, Anchor, AnyNode, App, Appearance, Behavior, Changed, Changes, Children, Clicked,
    CloseRequested, ColorRole, Context, Density, Derived, Description, Direction, Easing, Emits,
    Event, FileDropped, Fill, FinishReason, Finished, Flow, Gesture, Handle, IntoNode, Invalidates,
    Justify, Key, LayoutDirection, Length, Locale, Look, Modality, Modifiers, Motion, NewNode,
    NodeId, NumberError, Overlay, Part, PartState, Phrase, Pins, PixelGrid, Quitting, Readable,
    Repeat, Scroller, Shortcut, Side, Signal, Skin, SlicedImage, Spring, Submitted, TaskContext,
    Theme, Tick, TimeSource, Timer, TimerBuilder, Track, Transform, Tween, TweenBuilder, TwoWay,
    Ui, View, Widget, Window, WindowOptions, WrapperId, builders, properties, read_number,
};
#[cfg(feature = "dates")]
pub use temblor_core::{Date, DateError, DateLength};
pub use temblor_shake::{
    AmplitudeModifier, Envelope, Flash, FlashBuilder, Impulse, PlayerBuilder, Pose, Preset, Pulse,
    PulseBuilder, Retrigger, ShakeControl, UIShaker, UIShakerBuilder, UIShakerTiming, Waveform,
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
    VirtualListBuilder, part, phrase,
};
#[cfg(feature = "file-dialogs")]
pub use temblor_window::{FileAnswer, FileDialog};
