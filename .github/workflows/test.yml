name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      DICESPORTS_NEED_BROWSER: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install the kit and its test tools
        run: python start.py test --version
      - name: Install a browser
        shell: bash
        run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python -m playwright install --with-deps chromium
      - run: python start.py test
