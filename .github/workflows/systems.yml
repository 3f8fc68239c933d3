name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install what the private display needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --no-install-recommends xvfb openbox x11-xkb-utils x11-utils xdotool xclip \
            libgl1 fonts-dejavu-core fonts-liberation
          # The image's Chromium has no AppArmor profile, so its sandbox cannot start. Its Chrome has one.
          sudo rm --force /usr/bin/chromium /usr/bin/chromium-browser
      - name: Build the wheel and install it
        run: |
          python -m pip wheel --no-deps --wheel-dir dist .
          python -m pip install --constraint requirements.lock "$(echo dist/*.whl)[dev]"
      - name: Run the offline commands, away from the checkout
        working-directory: ${{ runner.temp }}
        run: |
          wordlebot --version
          wordlebot suggest --json crane:YYBBY recur:BYGYG | grep ulcer
          wordlebot filter 'ul?er' | grep -i ulcer
          wordlebot review crane:YYBBY recur:BYGYG ulcer:GGGGG
          wordlebot read "$GITHUB_WORKSPACE/fixtures/won.png"
          printf '%s\n' batch catch hatch latch match patch watch clamp > words.txt
          wordlebot tree --words words.txt --out tree.json
          wordlebot explore tree.json
          wordlebot evaluate --words words.txt
      - name: Run the tests
        run: python -m pytest --numprocesses 2 --dist loadgroup
