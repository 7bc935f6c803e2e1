//! The numbers of the kernel's input events, under the names that its documentation uses.

pub(super) const EV_SYN: u16 = 0;
pub(super) const EV_KEY: u16 = 1;
pub(super) const EV_REL: u16 = 2;
pub(super) const EV_ABS: u16 = 3;

pub(super) const SYN_REPORT: u16 = 0;
pub(super) const SYN_DROPPED: u16 = 3;

pub(super) const INPUT_PROP_DIRECT: u16 = 1;

pub(super) const KEY_ESC: u16 = 1;
pub(super) const KEY_NUMLOCK: u16 = 69;
pub(super) const KEY_DELETE: u16 = 111;
pub(super) const BTN_MISC: u16 = 0x100;
pub(super) const BTN_LEFT: u16 = 0x110;
pub(super) const BTN_RIGHT: u16 = 0x111;
pub(super) const BTN_MIDDLE: u16 = 0x112;
pub(super) const BTN_SOUTH: u16 = 0x130;
pub(super) const BTN_EAST: u16 = 0x131;
pub(super) const BTN_NORTH: u16 = 0x133;
pub(super) const BTN_WEST: u16 = 0x134;
pub(super) const BTN_TL: u16 = 0x136;
pub(super) const BTN_TR: u16 = 0x137;
pub(super) const BTN_TL2: u16 = 0x138;
pub(super) const BTN_TR2: u16 = 0x139;
pub(super) const BTN_SELECT: u16 = 0x13a;
pub(super) const BTN_START: u16 = 0x13b;
pub(super) const BTN_TOOL_FINGER: u16 = 0x145;
pub(super) const BTN_TOUCH: u16 = 0x14a;
pub(super) const BTN_DPAD_UP: u16 = 0x220;
pub(super) const BTN_DPAD_DOWN: u16 = 0x221;
pub(super) const BTN_DPAD_LEFT: u16 = 0x222;
pub(super) const BTN_DPAD_RIGHT: u16 = 0x223;

pub(super) const REL_X: u16 = 0;
pub(super) const REL_Y: u16 = 1;
pub(super) const REL_HWHEEL: u16 = 6;
pub(super) const REL_WHEEL: u16 = 8;

pub(super) const ABS_X: u16 = 0;
pub(super) const ABS_Y: u16 = 1;
pub(super) const ABS_Z: u16 = 2;
pub(super) const ABS_RX: u16 = 3;
pub(super) const ABS_RY: u16 = 4;
pub(super) const ABS_RZ: u16 = 5;
pub(super) const ABS_HAT0X: u16 = 0x10;
pub(super) const ABS_HAT0Y: u16 = 0x11;
pub(super) const ABS_MT_SLOT: u16 = 0x2f;
pub(super) const ABS_MT_POSITION_X: u16 = 0x35;
pub(super) const ABS_MT_POSITION_Y: u16 = 0x36;
pub(super) const ABS_MT_TOOL_TYPE: u16 = 0x37;
pub(super) const ABS_MT_TRACKING_ID: u16 = 0x39;
pub(super) const ABS_COUNT: usize = 0x40;

pub(super) const MT_TOOL_PALM: i32 = 2;
