# Tests on the three systems. For a tag such as v0.2.0 it also publishes a release.
name: Test and release

on:
  push:
    branches: [main]
    tags: [v*]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      # Tests draw pictures, and a Windows runner has no OpenGL 3.3 of its own.
      - if: runner.os == 'Windows'
        uses: ssciwr/setup-mesa-dist-win@v3
      - run: scripts/test

  site:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: scripts/web
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/web

  archive:
    needs: site
    strategy:
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # A Linux program needs a glibc as new as its builder's, so it is built in an old system.
          - system: ubuntu-latest
            container: buildpack-deps:22.04
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup update stable
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: dist/web
      - run: scripts/package --keep-site
      - run: scripts/package-solver
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: dist/gullet-*

  publish:
    needs: [test, archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: archive-*
          merge-multiple: true
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: site
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          (cd site && zip -qr "../gullet-${GITHUB_REF_NAME#v}-site.zip" .)
          sha256sum gullet-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes gullet-* SHA256SUMS
