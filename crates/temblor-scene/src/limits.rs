//! How large a scene can be. Past a limit, reading stops with an error that names it.

/// The size of a scene file, in bytes.
pub const MAX_FILE_BYTES: u64 = 32 << 20;

/// How many nodes a scene can have, also once its lists are repeated and its components placed.
pub const MAX_NODES: usize = 100_000;

/// How many levels of nodes a scene can have, the root included. The rest of
/// [`temblor::MAX_DEPTH`] is left for whatever holds the scene, and for widgets' own parts.
pub const MAX_NESTING: usize = 60;

/// How many actions and steps a scene can have.
pub const MAX_ACTIONS: usize = 100_000;

/// How many levels of steps a sequence can have.
pub const MAX_STEP_NESTING: usize = 16;

/// How deeply lists and records can be nested in one value.
pub const MAX_VALUE_NESTING: usize = 24;

/// How many decorators one node can have. Paint wrappers nest, so each takes a little of the stack.
pub const MAX_DECORATORS: usize = 1000;

/// How many nodes that float over the window, such as dialogs, a scene can have.
pub const MAX_OVERLAYS: usize = 1000;

/// The size of a picture or font file, in bytes.
pub const MAX_ASSET_BYTES: u64 = 128 << 20;

/// The memory that all of a scene's pictures and fonts can take once they are decoded, in bytes.
pub const MAX_ASSET_MEMORY: u64 = 1 << 30;

/// How often one event's actions can run in a millisecond with no input. Past that they are
/// taken to be in a circle, which is cut.
pub const MAX_ROUNDS: u32 = 16;

/// How many expressions a template can have.
pub const MAX_EXPRESSIONS: usize = 1000;

/// How many words and signs an expression can have.
pub const MAX_EXPRESSION_TOKENS: usize = 256;

/// The work of one expression, in steps. A step is one operation, or 64 bytes that are made.
pub const MAX_EXPRESSION_WORK: u64 = 1 << 18;

/// The work of all of a scene's bindings together, and of all the actions that one input sets off.
pub const MAX_WORK: u64 = 5_000_000;

/// The size of a template's value, in bytes. Each item and field counts as 32 beside its text.
pub const MAX_VALUE_BYTES: u64 = 16 << 20;

/// What lists, components, bindings and actions can add to the text of a scene, counted in the same way.
pub const MAX_EXPANDED_BYTES: u64 = 64 << 20;

/// How many problems one error reports.
pub const MAX_PROBLEMS: usize = 20;
