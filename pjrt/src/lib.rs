//! shlo as a PJRT plugin. All work is done before the call that asks for it returns.

#![allow(unsafe_code)]

mod buffer;
mod callbacks;
mod client;
mod compiled;
mod executable;
mod objects;
mod table;

use std::sync::LazyLock;

use shlo_backends::pjrt::abi::Api;

use self::table::{SLOTS, Table};

#[unsafe(no_mangle)]
pub extern "C" fn GetPjrtApi() -> &'static Api<SLOTS> {
    static API: LazyLock<Api<SLOTS>> = LazyLock::new(|| {
        let mut table = Table::new();
        client::answer(&mut table);
        buffer::answer(&mut table);
        executable::answer(&mut table);
        table.api
    });
    &API
}
