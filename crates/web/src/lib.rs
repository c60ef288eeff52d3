// SPDX-License-Identifier: MIT

#![cfg(target_arch = "wasm32")]
