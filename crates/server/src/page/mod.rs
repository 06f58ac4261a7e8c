//! Serves the web build, or a page that says what to do without one.

mod files;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tokio::sync::OnceCell;

use self::files::PAGE;

const WITHOUT_A_BUILD: &str = include_str!("no_build.html");
/// The page has this attribute, which tells it whether its own server has rooms.
const ON_A_STATIC_HOST: &str = r#"data-rooms="no""#;
const ON_THIS_SERVER: &str = r#"data-rooms="yes""#;

struct Site {
    files: HashMap<String, File>,
    /// It names its build in the address of each file that it asks for.
    page: String,
}

struct File {
    plain: Bytes,
    /// Unless the build has one, it is made for the first who asks, so that starting takes no time.
    gzipped: OnceCell<Bytes>,
    /// Weak, since it stands for both forms.
    etag: String,
}

pub(crate) fn routes(chosen: Option<&Path>) -> Result<Router> {
    let mut contents: HashMap<String, Vec<u8>> = files::read(chosen)?.into_iter().collect();
    let page =
        contents.get(PAGE).map_or(WITHOUT_A_BUILD.into(), |page| String::from_utf8_lossy(page));
    let page = page.replace(ON_A_STATIC_HOST, ON_THIS_SERVER);
    contents.insert(PAGE.to_owned(), page.clone().into_bytes());
    let mut files = HashMap::new();
    for (name, bytes) in contents.iter().filter(|(name, _)| !name.ends_with(".gz")) {
        let gzipped = contents.get(&format!("{name}.gz")).filter(|it| unzips_to(it, bytes));
        files.insert(name.clone(), File::new(bytes.clone(), gzipped.cloned()));
    }
    Ok(Router::new().fallback(get(answer)).with_state(Arc::new(Site { files, page })))
}

/// A gzipped copy that is left from another build must not be sent.
fn unzips_to(gzipped: &[u8], plain: &[u8]) -> bool {
    let mut unzipped = Vec::new();
    let mut decoder = GzDecoder::new(gzipped).take(plain.len() as u64 + 1);
    decoder.read_to_end(&mut unzipped).is_ok() && unzipped == plain
}

impl File {
    fn new(bytes: Vec<u8>, gzipped: Option<Vec<u8>>) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self {
            plain: bytes.into(),
            gzipped: OnceCell::new_with(gzipped.map(Bytes::from)),
            etag: format!("W/\"{:016x}\"", hasher.finish()),
        }
    }

    /// On another thread, since it takes long enough to hold up the rooms.
    async fn gzipped(&self) -> Bytes {
        let plain = self.plain.clone();
        let compress = move || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
            encoder
                .write_all(&plain)
                .and_then(|()| encoder.finish())
                .expect("a vector takes any bytes")
        };
        let on_a_thread =
            async || tokio::task::spawn_blocking(compress).await.expect("it does not panic").into();
        self.gzipped.get_or_init(on_a_thread).await.clone()
    }
}

async fn answer(
    State(site): State<Arc<Site>>,
    Query(query): Query<HashMap<String, String>>,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let name =
        Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or(PAGE);
    // A page of another build must not be given this one's files.
    let is_of_this_build =
        query.get("build").is_none_or(|build| site.page.contains(&format!("?build={build}\"")));
    let Some(file) = site.files.get(name).filter(|_| is_of_this_build) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let mentions = |header: HeaderName, word: &str| {
        request
            .get(header)
            .and_then(|value| value.to_str().ok())
            .is_some_and(|it| it.contains(word))
    };
    // A browser must ask each time, or it could keep a page that speaks an older protocol.
    let headers = [
        (CACHE_CONTROL, "no-cache"),
        (ETAG, &file.etag),
        (VARY, "accept-encoding"),
        (CONTENT_TYPE, content_type(name)),
    ];
    if mentions(IF_NONE_MATCH, file.etag.trim_start_matches("W/")) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if mentions(ACCEPT_ENCODING, "gzip") {
        (headers, [(CONTENT_ENCODING, "gzip")], file.gzipped().await).into_response()
    } else {
        (headers, file.plain.clone()).into_response()
    }
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("json") => "application/json",
        Some("png") => "image/png",
        _ => "text/plain; charset=utf-8",
    }
}
