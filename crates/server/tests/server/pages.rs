//! The web build: what is served, and how.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;

use tetris_testkit::Server;

use crate::support::{Connect, PROGRAM, connect};

fn write_build(folder: &Path) {
    fs::create_dir(folder).unwrap();
    for name in ["index.html", "tetris.wasm", "worker.js", "manifest.json"] {
        fs::write(folder.join(name), format!("this is {name}")).unwrap();
    }
}

#[test]
fn a_web_build_is_served_with_its_types_and_nothing_beside_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    write_build(&web);
    fs::write(folder.path().join("private"), "").unwrap();
    fs::write(web.join(".env"), "").unwrap();
    let server = Server::start(&["--web", web.to_str().unwrap()]);
    for (path, kind) in [
        ("/", "text/html"),
        ("/tetris.wasm", "application/wasm"),
        ("/worker.js", "text/javascript"),
        ("/manifest.json", "application/json"),
    ] {
        let answer = server.get(path);
        assert!(answer.contains(&format!("content-type: {kind}")), "{answer}");
        assert!(answer.contains("cache-control: no-cache") && answer.contains("this is"));
    }
    for path in ["/../private", "/%2e%2e/private", "/missing", "/.env"] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"));
    }
    assert!(server.get("/health").ends_with("\r\n\r\nok\n"));
}

#[test]
fn a_build_beside_the_program_is_found_and_without_one_a_page_says_how_to_join() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join(Path::new(PROGRAM).file_name().unwrap());
    fs::hard_link(PROGRAM, &program).unwrap();
    let front_page = || Server::start_as(&mut Command::new(&program)).get("/");
    let page = front_page();
    assert!(page.contains("--join") && page.contains("cargo xtask host"));
    write_build(&folder.path().join("web"));
    assert!(front_page().ends_with("this is index.html"));
}

#[cfg(unix)]
#[test]
fn a_link_or_a_pipe_is_not_served_even_under_one_of_the_games_names() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    write_build(&web);
    fs::write(folder.path().join("private"), "").unwrap();
    std::os::unix::fs::symlink("../private", web.join("gl.js")).unwrap();
    tetris_testkit::run(Command::new("mkfifo").arg(web.join("keys.js")));
    let server = Server::start(&["--web", web.to_str().unwrap()]);
    for path in ["/gl.js", "/keys.js"] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"));
    }
}

#[test]
fn every_script_of_the_page_is_served() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    write_build(&web);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../gui/web");
    let names = fs::read_dir(source).unwrap().map(|it| it.unwrap().file_name().into_string());
    let scripts: Vec<String> = names.flatten().filter(|name| name.ends_with(".js")).collect();
    scripts.iter().for_each(|name| fs::write(web.join(name), "").unwrap());
    let server = Server::start(&["--web", web.to_str().unwrap()]);
    assert!(scripts.len() > 5);
    for name in scripts {
        assert!(server.get(&format!("/{name}")).starts_with("HTTP/1.1 200"), "{name}");
    }
}

/// The head and the body of the answer to a request with one more header.
fn get_with(server: &Server, path: &str, header: &str) -> (String, Vec<u8>) {
    let mut stream = connect(server.address);
    write!(stream, "GET {path} HTTP/1.1\r\nconnection: close\r\n{header}\r\n\r\n").unwrap();
    let mut answer = Vec::new();
    stream.read_to_end(&mut answer).unwrap();
    let body = answer.split_off(answer.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8(answer).unwrap(), body)
}

#[test]
fn a_first_visit_is_compressed_a_second_downloads_nothing_and_builds_never_mix() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    write_build(&web);
    let serve = |build: &str| {
        fs::write(web.join("index.html"), format!("\"tetris.wasm?build={build}\"")).unwrap();
        fs::write(web.join("tetris.wasm"), build.repeat(1000)).unwrap();
        Server::start(&["--web", web.to_str().unwrap()])
    };
    let (old, new) = (serve("old"), serve("new"));

    let (head, body) = get_with(&old, "/tetris.wasm?build=old", "accept-encoding: br, gzip");
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&body[..]).read_to_string(&mut unpacked).unwrap();
    assert!(head.contains("content-encoding: gzip") && body.len() < 100);
    assert_eq!(unpacked, "old".repeat(1000));

    let etag = head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let again = |server| get_with(server, "/tetris.wasm", &format!("if-none-match: {etag}"));
    assert!(again(&old).0.starts_with("HTTP/1.1 304") && again(&old).1.is_empty());
    assert_eq!(again(&new).1, "new".repeat(1000).as_bytes());
    assert!(new.get("/tetris.wasm?build=old").starts_with("HTTP/1.1 404"));
}

#[test]
fn a_builds_own_gzipped_program_is_sent_unless_it_is_of_another_build() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    write_build(&web);
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    std::io::Write::write_all(&mut encoder, "old".repeat(100).as_bytes()).unwrap();
    let gzipped = encoder.finish().unwrap();
    fs::write(web.join("tetris.wasm.gz"), &gzipped).unwrap();
    for (program, is_sent) in [("old", true), ("new", false)] {
        fs::write(web.join("tetris.wasm"), program.repeat(100)).unwrap();
        let server = Server::start(&["--web", web.to_str().unwrap()]);
        let (_, body) = get_with(&server, "/tetris.wasm", "accept-encoding: gzip");
        assert_eq!(body == gzipped, is_sent);
    }
}
