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
      - uses: actions/checkout@v4
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid -p shlo | sed 's/.*@//')" = "$GITHUB_REF_NAME"
      - run: cargo package --workspace --locked
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v4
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
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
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
      - uses: actions/upload-artifact@v4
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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: "2_28"
          rust-toolchain: stable
          args: --release --out dist
      - run: pip install dist/*.whl pytest pytest-xdist
      - run: shlo conform && pytest
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- * > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
