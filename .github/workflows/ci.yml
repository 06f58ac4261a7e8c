name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask lint
      - run: cargo xtask test

  # On Debian, because Ubuntu's Chromium is a snap.
  full:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add wasm32-unknown-unknown
      - run: apt-get update && xargs --arg-file .ci/packages apt-get install --yes --no-install-recommends
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test --full
      - run: cargo test --workspace --all-features --locked --bin tetris-gui

  dependencies:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-deny
      - run: cargo xtask deny
