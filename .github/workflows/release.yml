# Builds the command and the Python package for each platform. A version's tag also drafts a release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  sources:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid -p shlo | sed 's/.*@//')" = "$GITHUB_REF_NAME"
      - run: cargo package --workspace --locked
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: sources
          path: dist
          if-no-files-found: error

  binary:
    strategy:
      fail-fast: false
      matrix: &platforms
        # Linux builds link glibc, since a static binary could not load plugins.
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && cargo +stable build --release --locked -p shlo
      - run: target/release/shlo conform
      - name: Pack it with its completions
        env:
          NAME: shlo-${{ matrix.target }}
        run: |
          mkdir -p dist "$NAME/completions"
          cp -R target/release/shlo LICENSE README.md docs "$NAME"
          for shell in bash fish zsh; do
            target/release/shlo completions "$shell" > "$NAME/completions/shlo.$shell"
          done
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  wheel:
    strategy:
      fail-fast: false
      matrix: *platforms
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'macOS'
        run: rustup update stable && python python/build_backend.py
      - uses: PyO3/maturin-action@v1
        with:
          # The PJRT plugin must link the container's glibc too.
          before-script-linux: python3.11 python/build_backend.py
          target: ${{ matrix.target }}
          manylinux: "2_28"
          rust-toolchain: stable
          args: --release --out dist
      - run: pip install dist/*.whl pytest pytest-xdist
      - run: shlo conform && pytest
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [sources, binary, wheel]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
