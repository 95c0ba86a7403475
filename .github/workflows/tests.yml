name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Lint and test, with the site
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        env:
          PYTHONUTF8: "1" # for the tests' own files; the wheel below must do without it
        run: |
          python -m pip install --constraint constraints.txt --editable '.[cluster,dev]'
          python -m tests.web.chromium
          python -m pytest --numprocesses auto --dist loadfile
      - name: Build this system's wheel, and use it
        run: |
          python -m pip wheel --no-deps --wheel-dir dist .
          python -m venv "$RUNNER_TEMP/fresh"
          PATH="$(cd "$RUNNER_TEMP"/fresh/[bS]* && pwd):$PATH"
          python -m pip install dist/*.whl
          quintile hint crane=bygbg
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.system }}
          path: dist/*.whl
