# Builds and tests on each system, and makes the downloads. A tag such as v1.2.0 gets them as a release,
# and publishes the page to GitHub Pages.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  # A tag's packages make links to the page that it publishes. Other builds have no address.
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      page: ${{ steps.pages.outputs.base_url && format('{0}/', steps.pages.outputs.base_url) || '' }}
    steps:
      - if: github.ref_type == 'tag'
        id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true # a repository with Pages turned off still gets its release

  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test

  # The tests that drive the program from outside need an X server, so Windows and macOS run the unit tests.
  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - name: Keep the files' own line ends
        run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p gettext-tools:p SDL2:p SDL2_mixer:p SDL2_ttf:p tomlplusplus:p cli11:p fmt:p boost:p
            libutf8proc:p libsodium:p libdeflate:p giflib:p catch:p
      - uses: actions/checkout@v4
        with: { repository: nayuki/QR-Code-generator, ref: v1.8.0, path: build/qr-source }
      - name: Build QR Code generator
        run: |
          cmake -S packaging/qrcodegen -B build/qr -G Ninja -DSOURCE="$PWD/build/qr-source" -DCMAKE_INSTALL_PREFIX="$MINGW_PREFIX"
          cmake --build build/qr --target install
      - run: cmake -P cmake/fetch_fonts.cmake
      - run: cmake --preset release
      - run: cmake --build --preset release
      - run: build/release/tests/pong_tests.exe
      - run: build/release/pong.com replay tests/samples/replay-1-classic.toml --verify

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja gettext catch2 sdl2 sdl2_mixer sdl2_ttf tomlplusplus cli11 fmt boost utf8proc libsodium libdeflate giflib
      - uses: actions/checkout@v4
        with: { repository: nayuki/QR-Code-generator, ref: v1.8.0, path: build/qr-source }
      - name: Build QR Code generator
        run: |
          cmake -S packaging/qrcodegen -B build/qr -DSOURCE="$PWD/build/qr-source" -DCMAKE_INSTALL_PREFIX="$(brew --prefix)"
          cmake --build build/qr --target install
      - run: cmake -P cmake/fetch_fonts.cmake
      - run: cmake --preset release
      - run: cmake --build --preset release
      - run: build/release/tests/pong_tests

  # This Mac never gets Homebrew's SDL, so the app runs here only if the bundle is whole.
  macos-app:
    needs: address
    runs-on: macos-15
    env:
      PONG_PAGE: ${{ needs.address.outputs.page }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package macos
      - name: Run the app from its disk image
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          pong=$RUNNER_TEMP/image/Pong.app/Contents/MacOS/pong
          "$pong" replay tests/samples/replay-1-classic.toml --verify
          "$pong" play --p1 hard --p2 hard &
          sleep 10
          kill $!
          wait $!
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.dmg
          if-no-files-found: error

  package:
    needs: address
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      PONG_PAGE: ${{ needs.address.outputs.page }}
    strategy:
      fail-fast: false
      matrix:
        target: [linux, windows, web]
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates zip
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: scripts/package ${{ matrix.target }}
      - if: matrix.target == 'web'
        working-directory: dist
        run: |
          version=$(sed -n 's/^project(pong VERSION \([0-9.]*\).*/\1/p' ../CMakeLists.txt)
          zip -rm "pong-$version-web.zip" web
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/pong*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos, macos-app, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    if: needs.address.outputs.page != ''
    needs: [address, release]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: page
    environment:
      name: github-pages
      url: ${{ needs.address.outputs.page }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: web
      - run: unzip -q pong-*-web.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web
      - uses: actions/deploy-pages@v4
