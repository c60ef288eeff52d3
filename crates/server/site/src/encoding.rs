// SPDX-License-Identifier: MIT
//! Reads `Accept-Encoding` (RFC 9110, section 12.5.3).

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;

/// The offer whose coding the client weighs highest, and the first of equals. `None` means the plain file.
pub(crate) fn choose<'a, T>(
    request: &HeaderMap,
    offers: impl DoubleEndedIterator<Item = (&'a str, T)>,
) -> Option<(&'a str, T)> {
    let weight =
        |coding| stated_weight(request, coding).or_else(|| stated_weight(request, "*")).unwrap_or(0.0);
    let best = offers.rev().max_by(|a, b| weight(a.0).total_cmp(&weight(b.0)));
    best.filter(|&(coding, _)| weight(coding) > 0.0 && weight(coding) >= weight("identity"))
}

fn stated_weight(request: &HeaderMap, coding: &str) -> Option<f32> {
    let lines = request.get_all(ACCEPT_ENCODING).iter().filter_map(|line| line.to_str().ok());
    let (_, weight) = lines
        .flat_map(|line| line.split(','))
        .map(|item| item.split_once(';').unwrap_or((item, "q=1")))
        .find(|(name, _)| name.trim().eq_ignore_ascii_case(coding))?;
    let weight = weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?.parse().ok()?;
    (0.0..=1.0).contains(&weight).then_some(weight)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weightiest_coding_is_chosen_and_never_a_refused_one() {
        for (lines, expected) in [
            (&[][..], None),
            (&["gzip, deflate, br, zstd"], Some("br")),
            (&["gzip;q=0.8"], Some("gzip")),
            (&["gzip;q=0"], None),
            (&["br;q=0.5, GZIP ; Q=0.9"], Some("gzip")),
            (&["*"], Some("br")),
            (&["br;q=0.000", "*"], Some("gzip")),
            (&["gzip;q=0.5, identity"], None),
            (&["gzip;q=much, br;q=NaN, ;,"], None),
            (&["br;q=NaN, gzip"], Some("gzip")),
        ] {
            let request = lines.iter().map(|line| (ACCEPT_ENCODING, line.parse().unwrap())).collect();
            let chosen = choose(&request, [("br", ()), ("gzip", ())].into_iter());
            assert_eq!(chosen.map(|(coding, ())| coding), expected, "{lines:?}");
        }
    }
}
