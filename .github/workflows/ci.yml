name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - uses: actions/upload-artifact@v5
        with:
          name: vscode-extension
          path: editors/vscode/preflint.vsix
          if-no-files-found: error

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: The mended example passes
        uses: ./
        with:
          paths: examples/mended
          fail-on: warning
      - name: Check the broken example
        id: broken
        uses: ./
        with:
          paths: examples/broken
          fail-on: never
      - name: It has its three errors
        run: test "$ERRORS" = 3
        env:
          ERRORS: ${{ steps.broken.outputs.errors }}
