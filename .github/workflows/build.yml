name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: .ci/run

  promises:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: rustup default 1.95.0
      - run: ./check promises

  browsers:
    runs-on: ubuntu-latest
    # Ubuntu has Chromium and Firefox only as snaps.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: ./check web

  desktop:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - uses: actions/download-artifact@v4
        with:
          name: pentacade-web
          path: target/site
      - run: PENTACADE_SITE=target/site scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: pentacade-${{ runner.os }}-${{ runner.arch }}
          path: target/dist/*.tar.gz
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/build-web
      - uses: actions/upload-artifact@v4
        with:
          name: pentacade-web
          path: target/site
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: pipx run maturin build --release --manifest-path python/Cargo.toml --out wheels
      - uses: actions/upload-artifact@v4
        with:
          name: pentacade-python-${{ runner.os }}-${{ runner.arch }}
          path: wheels/*.whl
          if-no-files-found: error
