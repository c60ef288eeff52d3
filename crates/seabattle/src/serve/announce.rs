// SPDX-License-Identifier: MIT
//! Tells the operator where the server can be reached.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anstyle::{Ansi256Color, Color, Style};
use seabattle_session::QrCode;

/// Black on white whatever the terminal's own colours, which is what a camera expects.
const PAPER: Style = Ansi256Color(16).on_default().bg_color(Some(Color::Ansi256(Ansi256Color(231))));

/// The addresses at which other devices can reach the listener, the likeliest first.
pub(super) fn lan_urls(listening: SocketAddr) -> Vec<String> {
    let mut ips = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        ips = interfaces
            .iter()
            .filter(|it| it.is_oper_up())
            .map(|it| it.ip())
            .filter(IpAddr::is_ipv4)
            .collect();
        ips.sort_by_key(|&ip| unlikelihood(ip));
    }
    ips.retain(|ip| !ip.is_loopback());
    ips.into_iter().map(|ip| format!("http://{}", SocketAddr::new(ip, listening.port()))).collect()
}

/// Home routers hand out 192.168 addresses, or else 10; 172 is usually a container's bridge.
fn unlikelihood(ip: IpAddr) -> u8 {
    let IpAddr::V4(ip) = ip else { return u8::MAX };
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_link_local() => 3,
        _ => 2,
    }
}

/// The first line is the address for this machine, and nothing else, so that a program can read it.
pub(super) fn print(listening: SocketAddr, public_url: Option<&str>, has_apk: bool) -> io::Result<()> {
    let mut output = anstream::stdout().lock();
    let is_everywhere = listening.ip().is_unspecified();
    let local = if is_everywhere { (Ipv4Addr::LOCALHOST, listening.port()).into() } else { listening };
    writeln!(output, "http://{local}")?;
    let urls = public_url.map_or_else(|| lan_urls(listening), |url| vec![url.to_owned()]);
    let Some((best, others)) = urls.split_first() else {
        return if is_everywhere {
            writeln!(output, "This machine is on no network just now.")
        } else {
            Ok(())
        };
    };
    writeln!(output, "\nOn other devices, open {best}")?;
    others.iter().try_for_each(|url| writeln!(output, "                    or {url}"))?;
    if has_apk {
        writeln!(
            output,
            "The Android app is at {}/{}",
            best.trim_end_matches('/'),
            seabattle_site::APK_NAME
        )?;
    }
    let lines = QrCode::of(best).map(|code| code.half_blocks()).unwrap_or_default();
    lines.iter().try_for_each(|line| writeln!(output, "{PAPER}{line}{PAPER:#}"))
}
