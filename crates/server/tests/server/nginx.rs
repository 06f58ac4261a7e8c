//! Two servers behind nginx, with the configuration that is shipped.

use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::json;
use tetris_testkit::online::SECOND;
use tetris_testkit::{Process, Server, eventually};

use crate::support::{Connect, PROGRAM, Socket, connect, get, play_a_match};

const SITE: &str = include_str!("../../deploy/nginx.conf");
const NAME: &str = "tetris.example.org";

struct Nginx {
    _process: Process,
    address: SocketAddr,
    trust: Arc<ClientConfig>,
}

impl Nginx {
    fn start(folder: &Path, servers: &[Server; 2]) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut site = SITE.to_owned();
        for (shipped, here) in [
            ("127.0.0.1:7001", &*servers[0].address.to_string()),
            ("127.0.0.1:7002", &servers[1].address.to_string()),
            ("listen 443", &format!("listen {address}")),
            ("/etc/ssl/tetris", folder.to_str().unwrap()),
        ] {
            assert!(site.contains(shipped));
            site = site.replace(shipped, here);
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
fn one_of_two_servers_restarts_during_play_and_no_match_or_room_suffers() {
    let folder = tempfile::tempdir().unwrap();
    let mut servers = [(); 2].map(|()| Server::start(&["--behind-proxy"]));
    let nginx = Nginx::start(folder.path(), &servers);
    assert!(get(nginx.secure(connect(nginx.address)), "/health").ends_with("ok\n"));
    let join = |code: &str, secret| {
        let mut socket = Socket::open(nginx.secure(connect(nginx.address)), code, None);
        socket.hello(secret);
        (socket.wait_for("welcome"), socket)
    };

    let (mut on_first, mut on_second) = (Vec::new(), Vec::new());
    for code in (0..24).map(|number| format!("ROOM{number}")) {
        let (_, mut socket) = join(&code, 1);
        // Somebody who goes straight to the first server is its room's second person, or alone.
        let mut scout = servers[0].open(&code);
        scout.hello(2);
        let is_on_first = scout.wait_for("welcome") == json!(2);
        scout.say("\"leave\"");
        if is_on_first {
            socket.say("\"leave\"");
            on_first.push(code);
        } else {
            on_second.push((code, socket));
        }
    }

    thread::scope(|scope| {
        let open = |stream| Socket::open(nginx.secure(stream), &on_first[0], None);
        let address = nginx.address;
        scope.spawn(move || play_a_match(address, 4 * SECOND, open));
        thread::sleep(Duration::from_secs(3));
        servers[0].process.signal("TERM");
    });
    assert!(servers[0].log_line().contains("won by"));
    assert!(servers[0].process.0.wait().unwrap().success());

    // While it is down, its rooms are not started on the other.
    for code in &on_first {
        let url = format!("ws://{NAME}/ws?room={code}");
        assert!(tungstenite::client(url, nginx.secure(connect(nginx.address))).is_err());
    }
    assert!(get(nginx.secure(connect(nginx.address)), "/health").ends_with("ok\n"));
    let address = servers[0].address.to_string();
    let _again =
        Process::start(Command::new(PROGRAM).args(["--behind-proxy", "--listen", &address]));
    eventually(|| TcpStream::connect(&address).map_err(|error| error.to_string()));
    for code in &on_first {
        let _there = servers[0].join(code, 1);
        assert_eq!(join(code, 2).0, 2, "{code} is split");
    }
    for (code, socket) in &mut on_second {
        socket.assert_is_served();
        assert_eq!(join(code, 2).0, 2, "{code} is split");
    }
}
