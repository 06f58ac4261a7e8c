//! Linux: the PulseAudio protocol, which PipeWire also speaks.
//!
//! The crate's own `Client` is not used: it clears a megabyte for every message, which music
//! brings a hundred times a second, and it does not tell when the server kills a stream.

use std::error::Error;
use std::io::{BufReader, Cursor, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{env, fs, thread};

use pulseaudio::cookie_path_from_env;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    MAX_VERSION, PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec,
    SetClientNameReply,
};

use super::Shared;
use crate::mixer::RATE;

const FRAME_BYTES: u32 = 8;
/// 30 ms, for the server and the device together. The default is two seconds.
const BUFFER_BYTES: u32 = RATE * 30 / 1000 * FRAME_BYTES;
/// For each answer while connecting.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Stream(Arc<Connection>);

/// What the stream shares with the thread that listens to the server.
struct Connection {
    socket: UnixStream,
    channel: u32,
    shared: Arc<Shared>,
    /// The bytes that the server has asked for and not had.
    requested: Mutex<u32>,
}

impl Stream {
    pub(super) fn open(shared: &Arc<Shared>) -> Option<Self> {
        let socket = socket_paths().into_iter().find_map(|path| UnixStream::connect(path).ok())?;
        let mut server = Server { reader: BufReader::new(socket), version: MAX_VERSION };
        let connection = Arc::new(server.create_stream(shared).ok()?);
        let stream = Self(Arc::clone(&connection));
        let listen = move || {
            _ = server.serve(&connection);
            connection.shared.report_lost_stream();
        };
        thread::Builder::new().name("sound server".into()).spawn(listen).ok()?;
        Some(stream)
    }

    pub(super) fn resume(&self) {
        // The listening thread finds out too, if the server has gone.
        _ = self.0.send(0);
    }

    /// A server that is sent nothing asks for nothing, so the stream pauses by itself.
    pub(super) fn pause(&self) {}
}

impl Connection {
    /// Adds `more` to the bytes requested, and sends as many of them as there is sound for.
    fn send(&self, more: u32) -> Result<(), ProtocolError> {
        let mut requested = self.requested.lock().unwrap_or_else(PoisonError::into_inner);
        *requested = requested.saturating_add(more);
        let mut bytes = Vec::new();
        for frame in self.shared.mixer().by_ref().take((*requested / FRAME_BYTES) as usize) {
            bytes.extend_from_slice(&frame.left.to_le_bytes());
            bytes.extend_from_slice(&frame.right.to_le_bytes());
        }
        if bytes.is_empty() {
            return Ok(());
        }
        *requested -= bytes.len() as u32;
        let mut message = Vec::new();
        protocol::write_memblock(&mut message, self.channel, &bytes, 0)?;
        Ok((&self.socket).write_all(&message)?)
    }
}

struct Server {
    reader: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn create_stream(&mut self, shared: &Arc<Shared>) -> Result<Connection, Box<dyn Error>> {
        let socket = self.reader.get_ref().try_clone()?;
        socket.set_read_timeout(Some(CONNECT_TIMEOUT))?;
        let welcome: AuthReply = self.ask(Command::Auth(credentials()))?;
        self.version = self.version.min(welcome.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Tetris");
        let _: SetClientNameReply = self.ask(Command::SetClientName(props))?;
        let stream: CreatePlaybackStreamReply =
            self.ask(Command::CreatePlaybackStream(stream_params()))?;
        socket.set_read_timeout(None)?;
        Ok(Connection {
            socket,
            channel: stream.channel,
            shared: Arc::clone(shared),
            requested: Mutex::new(stream.requested_bytes),
        })
    }

    fn ask<Reply: CommandReply>(&mut self, command: Command) -> Result<Reply, ProtocolError> {
        // In one piece: the server checks the sender's credentials on each piece that it reads.
        let mut message = Vec::new();
        protocol::write_command_message(&mut message, 0, &command, self.version)?;
        self.reader.get_mut().write_all(&message)?;
        let (_, reply) = protocol::read_reply_message(&mut self.reader, self.version)?;
        Ok(reply)
    }

    /// Answers requests for sound until the stream or the server ends.
    fn serve(&mut self, connection: &Connection) -> Result<(), ProtocolError> {
        loop {
            // Read whole, so that a message that the crate does not know can be passed over.
            let length = protocol::read_descriptor(&mut self.reader)?.length;
            let mut message = Vec::new();
            self.reader.by_ref().take(length.into()).read_to_end(&mut message)?;
            match Command::read_tag_prefixed(&mut Cursor::new(message), self.version) {
                Ok((_, Command::Request(request))) => connection.send(request.length)?,
                Ok((_, Command::PlaybackStreamKilled(_))) => return Ok(()),
                _ => {}
            }
        }
    }
}

/// Where a server may be, the likeliest first. The crate's own search takes `PULSE_RUNTIME_PATH`
/// for the folder above, and gives up at the first place that is empty.
fn socket_paths() -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for server in env::var("PULSE_SERVER").unwrap_or_default().split_whitespace() {
        let path = server.split_once("unix:").map_or(server, |(_machine, path)| path);
        if path.starts_with('/') {
            paths.push(path.into());
        }
    }
    for (name, socket) in [("PULSE_RUNTIME_PATH", "native"), ("XDG_RUNTIME_DIR", "pulse/native")] {
        if let Some(folder) = env::var_os(name) {
            paths.push(PathBuf::from(folder).join(socket));
        }
    }
    paths
}

fn credentials() -> AuthParams {
    let paths = [
        env::var_os("PULSE_COOKIE").map(PathBuf::from),
        // The crate does not look here.
        env::var_os("XDG_CONFIG_HOME").map(|folder| PathBuf::from(folder).join("pulse/cookie")),
        cookie_path_from_env(),
    ];
    // A server mostly knows its own user without a cookie, but wants one of the right length.
    let cookie = paths.iter().flatten().find_map(|path| fs::read(path).ok());
    let cookie = cookie.unwrap_or(vec![0; 256]);
    AuthParams { version: MAX_VERSION, supports_shm: false, supports_memfd: false, cookie }
}

fn stream_params() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Sound and music");
    PlaybackStreamParams {
        props,
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: RATE },
        channel_map: ChannelMap::stereo(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        buffer_attr: BufferAttr {
            target_length: BUFFER_BYTES,
            // By default the server waits for a full buffer. A slow output makes that longer than
            // a short sound, which then stays unheard.
            pre_buffering: FRAME_BYTES,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    }
}
