// SPDX-License-Identifier: MIT
//! The browser game, built and embedded as the files of a web site.

mod encoding;

use std::io::Read;

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::read::GzDecoder;

const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
/// The page repeats this in a tag, for hosts that send no headers of ours. Sockets may go to any server,
/// because the player chooses that.
const POLICY: &str = include_str!("policy.txt");

/// Where a server offers the Android package, relative to the page.
pub const APK_NAME: &str = "seabattle.apk";

pub struct File {
    /// Relative to the page, with forward slashes.
    pub path: &'static str,
    gzip: &'static [u8],
    /// A fifth smaller, but browsers ask for it only over HTTPS or from this computer. Empty in a debug build.
    brotli: &'static [u8],
}

impl File {
    pub fn contents(&self) -> Vec<u8> {
        let mut contents = Vec::new();
        GzDecoder::new(self.gzip).read_to_end(&mut contents).expect("the build compressed this file");
        contents
    }

    fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("txt") => "text/plain; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("webmanifest") => "application/manifest+json",
            Some("woff2") => "font/woff2",
            _ => "application/octet-stream",
        }
    }
}

/// Every file of the site, or else what to do about a build that has none.
pub fn files() -> Result<&'static [File], &'static str> {
    if FILES.is_empty() { Err(include_str!("missing.txt").trim_ascii_end()) } else { Ok(FILES) }
}

/// Serves the site, and the Android package if there is one.
pub fn router(apk: Option<Vec<u8>>) -> Router {
    let has_apk = apk.is_some();
    let site = Router::new().fallback(get(move |uri, request| serve(uri, request, has_apk)));
    let Some(apk) = apk else { return site };
    let headers = [
        (header::CONTENT_TYPE, "application/vnd.android.package-archive"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    site.route(&format!("/{APK_NAME}"), get((headers, Bytes::from(apk))))
}

async fn serve(uri: Uri, request: HeaderMap, has_apk: bool) -> Response {
    let path =
        Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let file = match files().map(|files| files.iter().find(|file| file.path == path)) {
        Ok(Some(file)) => file,
        Ok(None) => return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response(),
        Err(advice) => return (StatusCode::SERVICE_UNAVAILABLE, advice).into_response(),
    };
    // A policy binds only what can be a page or a worker, and on the rest it would be a kilobyte or two wasted.
    let can_run = [".html", ".svg", ".js"].iter().any(|kind| path.ends_with(kind));
    let policy = format!("{}; frame-ancestors 'none'", POLICY.trim());
    let policies = [(header::CONTENT_SECURITY_POLICY, &*policy), (header::REFERRER_POLICY, "no-referrer")];
    let general = [
        (header::CONTENT_TYPE, file.media_type()),
        (
            header::CACHE_CONTROL,
            if path.starts_with("app/") { "max-age=31536000, immutable" } else { "no-cache" },
        ),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let headers = (general, can_run.then_some(policies));
    if path == "index.html" {
        // The same page on a static host has no such tag, and asks the player for a server instead.
        let tag = |name| format!("<meta name=\"{name}\" content=\"here\">");
        let tags = tag("game-server") + &if has_apk { tag("android-package") } else { String::new() };
        let page = String::from_utf8_lossy(&file.contents()).replace("</head>", &format!("{tags}</head>"));
        return (headers, page).into_response();
    }
    let offers = [("br", file.brotli), ("gzip", file.gzip)].into_iter().filter(|(_, body)| !body.is_empty());
    match encoding::choose(&request, offers) {
        Some((coding, body)) => (headers, [(header::CONTENT_ENCODING, coding)], body).into_response(),
        None => (headers, file.contents()).into_response(),
    }
}
