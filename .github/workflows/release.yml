# Builds the program, the wheels and the npm package as artifacts, and publishes the site.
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
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo build --locked --release
      - name: Pack the program
        shell: bash
        # An artifact alone would lose the permission to run it.
        run: |
          mkdir inarow dist
          cp LICENSE-* inarow
          if [ "$RUNNER_OS" = Windows ]; then program=inarow.exe; else program=inarow; fi
          cp "target/release/$program" inarow
          "inarow/$program" bench
          tar -czf "dist/inarow-$RUNNER_OS-$RUNNER_ARCH.tar.gz" inarow
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.os }}
          path: dist

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: auto
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.os }}
          path: dist

  webassembly:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo xtask npm
      - run: npm pack ./target/npm
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: inarow-*.tgz
      - run: cargo xtask site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  site:
    if: github.ref == 'refs/heads/main'
    needs: webassembly
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
