# Builds the program, the Python package and the npm package as artifacts, and publishes the site.
# For the site, set the repository's Pages source to "GitHub Actions".
name: release

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as that of its build, and the runner's is too new.
          - { os: ubuntu-24.04, container: "rust:1-bookworm" }
          - { os: ubuntu-24.04-arm, container: "rust:1-bookworm" }
          - { os: macos-15 }
          - { os: macos-15-intel }
          - { os: windows-2025 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: cargo build --locked --release
      - name: Check that the program needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: test "$(grep --count --text --ignore-case vcruntime140 target/release/inarow.exe)" = 0
      - name: Pack the program
        # An artifact alone would lose the permission to run it.
        run: |
          mkdir inarow dist
          cp LICENSE-* inarow
          if [ "$RUNNER_OS" = Windows ]; then program=inarow.exe; else program=inarow; fi
          cp "target/release/$program" inarow
          "inarow/$program" bench
          tar -czf "dist/inarow-$RUNNER_OS-$RUNNER_ARCH.tar.gz" inarow
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.os }}
          path: dist

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Check that it builds and solves
        run: |
          pip install dist/*.tar.gz
          python -c 'import inarow; assert inarow.solve("connect4", "4455").outcome == "win"'
          inarow solve connect4 4455
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist

  webassembly:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: cargo xtask npm
      - run: npm pack ./target/npm
      - uses: actions/upload-artifact@v7
        with:
          name: npm
          path: inarow-*.tgz
      - run: cargo xtask site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  site:
    if: github.ref == 'refs/heads/main'
    needs: webassembly
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
