# SPDX-License-Identifier: MIT
# Builds the archives and the Android package for a tag, and attaches them to a draft release (docs/releasing.md).
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  archive:
    strategy:
      matrix:
        include:
          # Built on Debian 12, the program also runs where the C library is older than the runner's.
          - os: ubuntu-latest
            container: rust:bookworm
          - os: macos-latest
          # So that a player needs no Visual C++ runtime.
          - os: windows-latest
            rustflags: -C target-feature=+crt-static
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
        if: ${{ !matrix.container }}
      - run: cargo xtask dist
        env:
          RUSTFLAGS: ${{ matrix.rustflags }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/seabattle-*
          if-no-files-found: error

  apk:
    runs-on: ubuntu-latest
    # The only Android tools that have been tried are Debian 12's.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v7
      - shell: bash
        run: |
          base64 --decode <<< "${KEYSTORE_BASE64:?add this secret to the repository}" > "$SEABATTLE_KEYSTORE"
          cargo xtask apk
        env:
          KEYSTORE_BASE64: ${{ secrets.KEYSTORE_BASE64 }}
          SEABATTLE_KEYSTORE: /tmp/seabattle.keystore
          SEABATTLE_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: target/dist/seabattle.apk
          if-no-files-found: error

  draft:
    needs: [archive, apk]
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - run: gh run download "$GITHUB_RUN_ID" --dir files
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes files/*/*
