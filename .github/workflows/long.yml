name: Long tests

on:
  schedule:
    - cron: '17 2 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 240
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # Some tests run the released build, from its commit.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      # kpt is in neither conda-forge nor Debian.
      - run: go install github.com/GoogleContainerTools/kpt@v1.0.0-beta.56 && echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      # The tests give each SSH host a file system of its own.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # The tests' node needs root.
      - run: sudo --preserve-env env "PATH=$PATH" npm run test:long
