//! What the clipboard's thread learns from the compositor: the seats, their focus and their selections.

use std::collections::HashMap;
use std::os::fd::OwnedFd;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use primary::zwp_primary_selection_device_manager_v1::ZwpPrimarySelectionDeviceManagerV1 as PrimaryManager;
use primary::zwp_primary_selection_device_v1::{
    self as primary_device, ZwpPrimarySelectionDeviceV1 as PrimaryDevice,
};
use primary::zwp_primary_selection_offer_v1::{
    self as primary_offer, ZwpPrimarySelectionOfferV1 as PrimaryOffer,
};
use primary::zwp_primary_selection_source_v1::{
    self as primary_source, ZwpPrimarySelectionSourceV1 as PrimarySource,
};
use smithay_client_toolkit::reexports::protocols::wp::primary_selection::zv1::client as primary;
use wayland_client::globals::{GlobalList, GlobalListContents};
use wayland_client::protocol::wl_callback::WlCallback;
use wayland_client::protocol::wl_data_device::{self, WlDataDevice};
use wayland_client::protocol::wl_data_device_manager::WlDataDeviceManager;
use wayland_client::protocol::wl_data_offer::{self, WlDataOffer};
use wayland_client::protocol::wl_data_source::{self, WlDataSource};
use wayland_client::protocol::wl_keyboard::{self, WlKeyboard};
use wayland_client::protocol::wl_pointer::{self, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::protocol::wl_touch::{self, WlTouch};
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, WEnum, delegate_noop, event_created_child,
};

use crate::desktop::clipboard::pipe;

/// How long another program has to read the text that it asked for.
const SEND_TIMEOUT: Duration = Duration::from_secs(30);
/// The first version of a seat whose devices can be released.
const SEAT_VERSION: u32 = 3;

pub(super) type Job = Box<dyn FnOnce(&mut State, &QueueHandle<State>) + Send>;
/// The number by which the registry knows a seat.
type SeatName = u32;
type OfferedTypes = Mutex<Vec<String>>;

pub(super) struct State {
    pub manager: WlDataDeviceManager,
    pub primary_manager: Option<PrimaryManager>,
    pub copies: u64,
    pub is_closed: bool,
    seats: HashMap<SeatName, Seat>,
    last_used: SeatName,
}

/// One user's input devices, and that user's clipboard.
pub(super) struct Seat {
    pub device: WlDataDevice,
    pub selection: Option<WlDataOffer>,
    pub primary_device: Option<PrimaryDevice>,
    pub primary: Option<PrimaryOffer>,
    /// The number of its last input event. A copy has to quote it, as proof that the user acted.
    pub serial: u32,
    is_focused: bool,
    dragged: Option<WlDataOffer>,
    keyboard: Option<WlKeyboard>,
    pointer: Option<WlPointer>,
    touch: Option<WlTouch>,
}

pub(super) fn offered_types(offer: &impl Proxy) -> Vec<String> {
    offer
        .data::<OfferedTypes>()
        .and_then(|types| Some(types.lock().ok()?.clone()))
        .unwrap_or_default()
}

impl State {
    pub(super) fn new(globals: &GlobalList, queue: &QueueHandle<Self>) -> Option<Self> {
        let manager = globals.bind(queue, 1..=3, ()).ok()?;
        let primary_manager = globals.bind(queue, 1..=1, ()).ok();
        let mut state = Self {
            manager,
            primary_manager,
            copies: 0,
            is_closed: false,
            seats: HashMap::new(),
            last_used: 0,
        };
        for global in globals.contents().clone_list() {
            state.add_global(
                globals.registry(),
                global.name,
                &global.interface,
                global.version,
                queue,
            );
        }
        Some(state)
    }

    pub(super) fn has_keyboard(&self) -> bool {
        self.seats.values().any(|seat| seat.keyboard.is_some())
    }

    /// Of the seats whose keyboard the app has, the one that was used last.
    pub(super) fn focused_seat(&self) -> Option<&Seat> {
        let seats = self.seats.get(&self.last_used).into_iter();
        seats.chain(self.seats.values()).find(|seat| seat.is_focused)
    }

    pub(super) fn selections(&self) -> impl Iterator<Item = &WlDataOffer> {
        self.seats.values().filter_map(|seat| seat.selection.as_ref())
    }

    fn add_global(
        &mut self,
        registry: &WlRegistry,
        name: u32,
        interface: &str,
        version: u32,
        queue: &QueueHandle<Self>,
    ) {
        if interface != WlSeat::interface().name || version < SEAT_VERSION {
            return;
        }
        let seat = registry.bind(name, SEAT_VERSION, queue, name);
        let seat = Seat {
            device: self.manager.get_data_device(&seat, queue, name),
            selection: None,
            primary_device: self
                .primary_manager
                .as_ref()
                .map(|it| it.get_device(&seat, queue, name)),
            primary: None,
            serial: 0,
            is_focused: false,
            dragged: None,
            keyboard: None,
            pointer: None,
            touch: None,
        };
        self.seats.insert(name, seat);
    }

    fn note_input(&mut self, name: SeatName, serial: u32) {
        if let Some(seat) = self.seats.get_mut(&name) {
            (seat.serial, self.last_used) = (serial, name);
        }
    }

    fn set_focused(&mut self, name: SeatName, is_focused: bool) {
        if let Some(seat) = self.seats.get_mut(&name) {
            seat.is_focused = is_focused;
        }
    }
}

/// Makes `device` exist for just as long as the seat has one.
fn keep_if<T>(has: bool, device: &mut Option<T>, get: impl FnOnce() -> T, release: fn(&T)) {
    if has {
        device.get_or_insert_with(get);
    } else if let Some(gone) = device.take() {
        release(&gone);
    }
}

fn replace_offer(kept: &mut Option<WlDataOffer>, offer: Option<WlDataOffer>) {
    if let Some(former) = std::mem::replace(kept, offer) {
        former.destroy();
    }
}

fn send(pipe: OwnedFd, text: Arc<str>) {
    thread::spawn(move || pipe::write(pipe, text.as_bytes(), SEND_TIMEOUT));
}

/// Handles one interface's events. The closure takes the state, the object, the event, the object's
/// data and the queue.
macro_rules! on_event {
    ($interface:ty, $data:ty, |$($argument:pat_param),+| $body:expr $(, $item:item)?) => {
        impl Dispatch<$interface, $data> for State {
            fn event(
                state: &mut Self,
                object: &$interface,
                event: <$interface as Proxy>::Event,
                data: &$data,
                _: &Connection,
                queue: &QueueHandle<Self>,
            ) {
                let ($($argument),+) = (state, object, event, data, queue);
                $body
            }

            $($item)?
        }
    };
}

delegate_noop!(State: WlDataDeviceManager);
delegate_noop!(State: PrimaryManager);

on_event!(WlCallback, Mutex<Option<Job>>, |state, _, _, job, queue| {
    if let Some(job) = job.lock().ok().and_then(|mut job| job.take()) {
        job(state, queue);
    }
});

on_event!(WlRegistry, GlobalListContents, |state, registry, event, _, queue| match event {
    wl_registry::Event::Global { name, interface, version } => {
        state.add_global(registry, name, &interface, version, queue);
    }
    wl_registry::Event::GlobalRemove { name } => _ = state.seats.remove(&name),
    _ => {}
});

on_event!(WlSeat, SeatName, |state, object, event, &name, queue| {
    if let wl_seat::Event::Capabilities { capabilities: WEnum::Value(all) } = event
        && let Some(Seat { keyboard, pointer, touch, is_focused, .. }) = state.seats.get_mut(&name)
    {
        let [keys, points, touches] =
            [Capability::Keyboard, Capability::Pointer, Capability::Touch]
                .map(|capability| all.contains(capability));
        keep_if(keys, keyboard, || object.get_keyboard(queue, name), WlKeyboard::release);
        keep_if(points, pointer, || object.get_pointer(queue, name), WlPointer::release);
        keep_if(touches, touch, || object.get_touch(queue, name), WlTouch::release);
        *is_focused &= keys;
    }
});

on_event!(WlKeyboard, SeatName, |state, _, event, &name, _| match event {
    wl_keyboard::Event::Enter { serial, .. } => {
        state.set_focused(name, true);
        state.note_input(name, serial);
    }
    wl_keyboard::Event::Leave { .. } => state.set_focused(name, false),
    wl_keyboard::Event::Key { serial, .. } => state.note_input(name, serial),
    _ => {}
});

on_event!(WlPointer, SeatName, |state, _, event, &name, _| {
    if let wl_pointer::Event::Button { serial, .. } = event {
        state.note_input(name, serial);
    }
});

on_event!(WlTouch, SeatName, |state, _, event, &name, _| {
    if let wl_touch::Event::Down { serial, .. } | wl_touch::Event::Up { serial, .. } = event {
        state.note_input(name, serial);
    }
});

on_event!(
    WlDataDevice,
    SeatName,
    |state, _, event, name, _| {
        let Some(seat) = state.seats.get_mut(name) else { return };
        match event {
            wl_data_device::Event::Selection { id } => replace_offer(&mut seat.selection, id),
            // Destroying a dragged offer any sooner would cancel a drag that is only passing by.
            wl_data_device::Event::Enter { id, .. } => replace_offer(&mut seat.dragged, id),
            wl_data_device::Event::Leave => replace_offer(&mut seat.dragged, None),
            _ => {}
        }
    },
    event_created_child!(State, WlDataDevice, [
        wl_data_device::EVT_DATA_OFFER_OPCODE => (WlDataOffer, OfferedTypes::default()),
    ]);
);

on_event!(WlDataOffer, OfferedTypes, |_, _, event, types, _| {
    if let (wl_data_offer::Event::Offer { mime_type }, Ok(mut types)) = (event, types.lock()) {
        types.push(mime_type);
    }
});

on_event!(WlDataSource, Arc<str>, |_, source, event, text, _| match event {
    wl_data_source::Event::Send { fd, .. } => send(fd, Arc::clone(text)),
    wl_data_source::Event::Cancelled => source.destroy(),
    _ => {}
});

on_event!(
    PrimaryDevice,
    SeatName,
    |state, _, event, name, _| {
        if let (primary_device::Event::Selection { id }, Some(seat)) = (event, state.seats.get_mut(name))
            && let Some(former) = std::mem::replace(&mut seat.primary, id)
        {
            former.destroy();
        }
    },
    event_created_child!(State, PrimaryDevice, [
        primary_device::EVT_DATA_OFFER_OPCODE => (PrimaryOffer, OfferedTypes::default()),
    ]);
);

on_event!(PrimaryOffer, OfferedTypes, |_, _, event, types, _| {
    if let (primary_offer::Event::Offer { mime_type }, Ok(mut types)) = (event, types.lock()) {
        types.push(mime_type);
    }
});

on_event!(PrimarySource, Arc<str>, |_, source, event, text, _| match event {
    primary_source::Event::Send { fd, .. } => send(fd, Arc::clone(text)),
    primary_source::Event::Cancelled => source.destroy(),
    _ => {}
});
