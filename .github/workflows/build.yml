# Builds, tests and packages Gato on three systems. A tag such as v2.0.0 publishes the installers.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  GATO_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The oldest system that the packages are for.
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install git, and trust the checkout
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Test, package and lint
        run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows-and-macos:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: windows
            runner: windows-2022
            qt-arch: win64_mingw
            qt-tools: tools_mingw1310
            conan-settings: -s compiler=gcc -s compiler.version=13 -s compiler.libcxx=libstdc++11
          - name: macos
            runner: macos-15
            qt-arch: clang_64
            qt-tools: ""
            conan-settings: -s os.version=13.3
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: jurplel/install-qt-action@v4
        with:
          version: "6.10.*"
          arch: ${{ matrix.qt-arch }}
          tools: ${{ matrix.qt-tools }}
          cache: true
      - name: Use the compiler that Qt was built with
        if: runner.os == 'Windows'
        run: |
          echo "$IQTA_TOOLS/mingw1310_64/bin" >>"$GITHUB_PATH"
          printf '%s\n' CC=gcc CXX=g++ >>"$GITHUB_ENV"
      - name: Get the other libraries
        run: |
          pip install conan ninja "cmake<4"
          conan profile detect
          conan install packaging --output-folder build/conan --build missing -s compiler.cppstd=23 \
            -s "rapidcheck/*:compiler.cppstd=17" \
            -c tools.cmake.cmaketoolchain:generator=Ninja ${{ matrix.conan-settings }}
      - name: Build
        run: |
          cmake --preset release --toolchain "$PWD/build/conan/conan_toolchain.cmake" \
            -DCMAKE_PREFIX_PATH="$QT_ROOT_DIR"
          cmake --build --preset release
      - name: Test
        # The tests that Node drives need Linux's Chromium and nginx, and run there.
        run: ctest --preset release --label-exclude node
      - name: Package
        run: cpack --config build/CPackConfig.cmake
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  publish:
    # A system whose job failed has no installer, and holds up no other.
    if: github.ref_type == 'tag' && !cancelled()
    needs: [linux, windows-and-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag names the packages' version
        run: ls gato[_-]"${GITHUB_REF_NAME#v}"[_-]*
      - name: Publish the installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum gato* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --title "Gato ${GITHUB_REF_NAME#v}" --generate-notes gato* SHA256SUMS
