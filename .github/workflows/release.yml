name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          # Debian 12, so that the binaries run with glibc 2.36 and later.
          - os: ubuntu-latest
            container: rust:1-bookworm
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      # The server is packed with its page.
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask test
      # For gamepads. The tests above have shown that a plain build does without it.
      - if: matrix.container
        run: apt-get update && apt-get install --yes --no-install-recommends libudev-dev
      - run: cargo xtask package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
