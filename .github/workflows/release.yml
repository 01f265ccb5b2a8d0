# Builds every download for a tag such as v1.2.3, and drafts a release that holds them.
# It passes actionlint, and has never been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      matrix:
        include:
          - { name: linux, system: linux, runner: ubuntu-24.04 }
          - { name: raspberry-pi, system: linux, runner: ubuntu-24.04-arm }
          - { name: windows, system: windows, runner: ubuntu-24.04 }
          - { name: mac, system: macos, machine: arm64, runner: macos-15 }
          - { name: intel-mac, system: macos, machine: x86_64, runner: macos-15 }
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
          enable-cache: false
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(uv version --short)"
      - name: Build and try the Linux downloads
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update -qq
          .ci/check-downloads dist
      - name: Build the Windows installer
        if: matrix.system == 'windows'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq nsis
          uv run python scripts/package.py windows dist
      - name: Build the disk image
        if: matrix.system == 'macos'
        env:
          MACHINE: ${{ matrix.machine }}
        run: uv run python scripts/package.py macos dist --machine "$MACHINE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/jungle-motion*
          if-no-files-found: error

  draft:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum jungle-motion* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Jungle Motion ${GITHUB_REF_NAME#v}" --notes "" ./*
