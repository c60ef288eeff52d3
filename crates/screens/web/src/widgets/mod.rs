// SPDX-License-Identifier: MIT
//! The small parts that pages are built from.
//!
//! They take and give a few plain types, [`Words`] and `AnyView` above all, because every distinct view type
//! is compiled again and would weigh on the download.

mod button;
mod changing;
mod choice;
mod dialog;
mod parts;
mod sharing;

pub(crate) use button::Button;
pub(crate) use changing::{Words, live, memo, nothing, redraw, switch, when};
pub(crate) use choice::{
    Choice, choices, drop_down, field, form, pictured_toggle, radio, radio_group, stepper, toggle,
};
pub(crate) use dialog::{aside, confirm, dialog};
pub(crate) use parts::{
    art, decoration, face, group, hand, heading, icon, paragraph, section, sheet, span, stars, status, waves,
};
pub(crate) use sharing::{link_field, parcel, qr_code};
