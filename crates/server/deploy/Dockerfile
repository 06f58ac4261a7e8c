# From the top of the workspace:
#     docker build --file crates/server/deploy/Dockerfile --tag tetris .
#     docker run --read-only --stop-timeout 610 --publish 7777:7777 tetris

FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN rustup target add wasm32-unknown-unknown && cargo xtask web
RUN TETRIS_WEB_BUILD=/source/target/web cargo build --release --locked --package server

FROM debian:bookworm-slim
COPY --from=build /source/target/release/tetris-server /usr/local/bin/
USER 65534
EXPOSE 7777
ENTRYPOINT ["tetris-server", "--listen", "0.0.0.0:7777"]
