//! libxkbcommon, loaded at run time: the layouts that desktops have, with their dead keys.

#![expect(unsafe_code, reason = "calling a C library")]

use std::ptr::{self, NonNull};

use temblor_core::Modifiers;
use xkbcommon_dl::xkb_compose_status::*;
use xkbcommon_dl::xkb_key_direction::{XKB_KEY_DOWN, XKB_KEY_UP};
use xkbcommon_dl::*;
use xkeysym::{Keysym, key};

use crate::Error;
use crate::settings::LAYOUT;

/// XKB's codes are the kernel's plus this.
const CODE_OFFSET: u32 = 8;

/// One reference to an object of the library, and the function that gives it up.
struct Owned<T>(NonNull<T>, unsafe extern "C" fn(*mut T));

impl<T> Owned<T> {
    /// # Safety
    ///
    /// `object` is null, or a reference that `release` gives up and that nothing else does.
    unsafe fn new(object: *mut T, release: unsafe extern "C" fn(*mut T)) -> Option<Self> {
        Some(Self(NonNull::new(object)?, release))
    }

    fn get(&self) -> *mut T {
        self.0.as_ptr()
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: that is what `new` was promised.
        unsafe { self.1(self.get()) }
    }
}

pub(super) struct Xkb {
    library: &'static XkbCommon,
    context: Owned<xkb_context>,
    keymap: Owned<xkb_keymap>,
    state: Owned<xkb_state>,
    /// Its table is large, so it is loaded with the first dead key.
    composer: Option<Owned<xkb_compose_state>>,
}

impl Xkb {
    /// Loads the layout that the environment names. `layout` is only for the error.
    pub(super) fn load(layout: &str) -> Result<Self, Error> {
        let missing =
            Error::MissingLibrary { library: "libxkbcommon.so.0", package: "libxkbcommon0" };
        let library = xkbcommon_option().ok_or(missing)?;
        // SAFETY: each call gets a live object or, for the names, a null that stands for the defaults.
        // Each gives a new reference.
        let load = || unsafe {
            let context = (library.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_FLAGS);
            let context = Owned::new(context, *library.xkb_context_unref)?;
            let flags = xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
            let keymap = (library.xkb_keymap_new_from_names)(context.get(), ptr::null(), flags);
            let keymap = Owned::new(keymap, *library.xkb_keymap_unref)?;
            let state =
                Owned::new((library.xkb_state_new)(keymap.get()), *library.xkb_state_unref)?;
            Some(Self { library, context, keymap, state, composer: None })
        };
        load().ok_or_else(|| Error::Setting {
            variable: LAYOUT,
            value: layout.into(),
            expected: "a layout in /usr/share/X11/xkb/symbols, which the package xkb-data installs"
                .into(),
        })
    }

    pub(super) fn set_key(&mut self, code: u16, is_down: bool) {
        let direction = if is_down { XKB_KEY_DOWN } else { XKB_KEY_UP };
        // SAFETY: the state is live, and the library checks the code.
        unsafe {
            (self.library.xkb_state_update_key)(
                self.state.get(),
                u32::from(code) + CODE_OFFSET,
                direction,
            )
        };
    }

    pub(super) fn symbol(&self, code: u16) -> Keysym {
        // SAFETY: the state is live, and the library checks the code.
        Keysym::new(unsafe {
            (self.library.xkb_state_key_get_one_sym)(
                self.state.get(),
                u32::from(code) + CODE_OFFSET,
            )
        })
    }

    pub(super) fn repeats(&self, code: u16) -> bool {
        // SAFETY: the keymap is live, and the library checks the code.
        unsafe {
            (self.library.xkb_keymap_key_repeats)(self.keymap.get(), u32::from(code) + CODE_OFFSET)
                == 1
        }
    }

    pub(super) fn modifiers(&self) -> Modifiers {
        let names = [
            (c"Shift", Modifiers::SHIFT),
            (c"Control", Modifiers::CTRL),
            (c"Mod1", Modifiers::ALT),
            (c"Mod4", Modifiers::SUPER),
        ];
        const EFFECTIVE: xkb_state_component = xkb_state_component::XKB_STATE_MODS_EFFECTIVE;
        // SAFETY: the state is live, and each name ends in a zero.
        let held = names.into_iter().filter(|(name, _)| unsafe {
            (self.library.xkb_state_mod_name_is_active)(self.state.get(), name.as_ptr(), EFFECTIVE)
                == 1
        });
        held.map(|(_, modifier)| modifier).collect()
    }

    /// What a pressed key gives after any dead keys before it. It is nothing until the sequence is whole.
    pub(super) fn compose(&mut self, symbol: Keysym) -> Option<Keysym> {
        let starts_sequence =
            matches!(symbol.raw(), key::Multi_key | key::dead_grave..=key::dead_greek);
        let Some(library) =
            (starts_sequence || self.composer.is_some()).then(xkbcommon_compose_option).flatten()
        else {
            return Some(symbol);
        };
        if self.composer.is_none() {
            self.composer = self.load_composer(library);
        }
        let Some(composer) = &self.composer else { return Some(symbol) };
        // SAFETY: the composer is live.
        unsafe {
            let outcome = (library.xkb_compose_state_feed)(composer.get(), symbol.raw());
            match (library.xkb_compose_state_get_status)(composer.get()) {
                _ if outcome == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED => Some(symbol),
                XKB_COMPOSE_COMPOSING => None,
                XKB_COMPOSE_COMPOSED => {
                    Some(Keysym::new((library.xkb_compose_state_get_one_sym)(composer.get())))
                }
                XKB_COMPOSE_NOTHING | XKB_COMPOSE_CANCELLED => Some(symbol),
            }
        }
    }

    fn load_composer(&self, library: &XkbCommonCompose) -> Option<Owned<xkb_compose_state>> {
        // This locale's table has the sequences of all layouts, and a service often has no locale.
        // SAFETY: each call gets a live object, and gives a new reference. The state keeps its table.
        unsafe {
            let flags = xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
            let table = (library.xkb_compose_table_new_from_locale)(
                self.context.get(),
                c"en_US.UTF-8".as_ptr(),
                flags,
            );
            let table = Owned::new(table, *library.xkb_compose_table_unref)?;
            let state = (library.xkb_compose_state_new)(
                table.get(),
                xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS,
            );
            Owned::new(state, *library.xkb_compose_state_unref)
        }
    }
}
