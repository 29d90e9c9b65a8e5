name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The same checks as .ci/run, each on a machine of its own.
  check:
    strategy:
      fail-fast: false
      matrix:
        job: [test, lint, bits, sanitize, threads, package, windows, web-test]
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The window tests start servers, and something must reap them.
      options: --init
    timeout-minutes: 45
    env:
      CCACHE_DIR: ${{ github.workspace }}/.cache/ccache
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: .cache/ccache
          key: ccache-${{ matrix.job }}-${{ github.sha }}
          restore-keys: ccache-${{ matrix.job }}-
      # The packages carry the browser game.
      - if: matrix.job == 'web-test' || matrix.job == 'package' || matrix.job == 'windows'
        uses: ./.github/actions/micromamba
      - run: ./run ${{ matrix.job }}
