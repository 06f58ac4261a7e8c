//! Two servers behind nginx, with the configuration that the docs give.

use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::json;
use tetris_testkit::{Process, Server, eventually};

use crate::support::{Connect, Socket, connect, get, play_a_match};

const DOCS: &str = include_str!("../../../../docs/hosting.md");
const NAME: &str = "tetris.example.org";

struct Nginx {
    _process: Process,
    address: SocketAddr,
    trust: Arc<ClientConfig>,
}

impl Nginx {
    fn start(folder: &Path, servers: &[Server; 2]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut site =
            DOCS.split("```nginx").nth(1).unwrap().split("```").next().unwrap().to_owned();
        for (documented, here) in [
            ("127.0.0.1:7001", &*servers[0].address.to_string()),
            ("127.0.0.1:7002", &servers[1].address.to_string()),
            ("listen 443", &format!("listen {address}")),
            ("/etc/ssl/tetris", folder.to_str().unwrap()),
        ] {
            assert!(site.contains(documented));
            site = site.replace(documented, here);
        }
        let kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let temporary = kinds.map(|kind| format!("{kind}_temp_path {kind};")).join("\n");
        let whole = format!(
            "daemon off; pid pid; events {{}} http {{ access_log off; {temporary} {site} }}"
        );
        fs::write(folder.join("nginx.conf"), whole).unwrap();

        let trust = make_certificate(folder);
        let mut command = Command::new("/usr/sbin/nginx");
        command.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
        let process = Process::start(&mut command);
        eventually(|| TcpStream::connect(address).map_err(|error| error.to_string()));
        Self { _process: process, address, trust }
    }

    fn secure(&self, stream: TcpStream) -> StreamOwned<ClientConnection, TcpStream> {
        let connection = ClientConnection::new(self.trust.clone(), NAME.try_into().unwrap());
        StreamOwned::new(connection.unwrap(), stream)
    }
}

/// Gives a client's settings that trust it alone.
#[allow(deprecated, reason = "ring lacks post-quantum key exchange, which loopback can do without")]
fn make_certificate(folder: &Path) -> Arc<ClientConfig> {
    let mut openssl = Command::new("openssl");
    openssl.args("req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes".split(' '));
    openssl.args(["-keyout", "privkey.pem", "-out", "fullchain.pem", "-subj", "/CN=test"]);
    openssl.args(["-addext", &format!("subjectAltName=DNS:{NAME}")]);
    openssl.args(["-addext", "basicConstraints=CA:FALSE"]);
    assert!(openssl.current_dir(folder).output().expect("openssl is installed").status.success());
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(folder.join("fullchain.pem")).unwrap()).unwrap();
    let builder =
        ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let builder = builder.with_safe_default_protocol_versions().unwrap();
    Arc::new(builder.with_root_certificates(roots).with_no_client_auth())
}

#[test]
#[ignore = "needs nginx and openssl"]
fn both_players_of_a_room_meet_and_stopping_one_server_ends_only_its_rooms() {
    let folder = tempfile::tempdir().unwrap();
    let mut servers = [(); 2].map(|()| Server::start(&["--behind-proxy"]));
    let nginx = Nginx::start(folder.path(), &servers);
    assert!(get(nginx.secure(connect(nginx.address)), "/health").ends_with("ok\n"));
    play_a_match(nginx.address, |stream| Socket::open(nginx.secure(stream), "CATS", None));

    let codes: Vec<String> = (0..24).map(|number| format!("ROOM{number}")).collect();
    let mut rooms = Vec::new();
    for code in &codes {
        let pair = [1, 2].map(|secret| {
            let mut socket = Socket::open(nginx.secure(connect(nginx.address)), code, None);
            socket.hello(secret);
            assert_eq!(socket.wait_for("lobby")["me"], secret - 1);
            socket
        });
        // Somebody who goes straight to the first server finds the pair there, or is alone.
        let mut scout = servers[0].open(code);
        scout.hello(3);
        rooms.push((scout.wait_for("lobby")["me"] == json!(2), pair));
    }
    assert!((1..24).contains(&rooms.iter().filter(|(is_on_first, _)| *is_on_first).count()));

    servers[0].process.signal("TERM");
    servers[0].process.0.wait().unwrap();
    for (is_on_first, pair) in &mut rooms {
        for socket in pair {
            if *is_on_first {
                assert_eq!(socket.reason(), "server_stopping");
            } else {
                socket.assert_is_served();
            }
        }
    }
}
