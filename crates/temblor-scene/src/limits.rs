//! How large a scene can be. Past a limit, reading stops with an error that names it.

/// The size of a scene file, in bytes.
pub const MAX_FILE_BYTES: u64 = 32 << 20;

/// How many nodes a scene can have.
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

/// How many problems one error reports.
pub const MAX_PROBLEMS: usize = 20;
