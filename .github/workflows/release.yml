# Publishing a release such as v1.2.0 checks it, and then moves v1 to it.
name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm ci
      - name: dist/ is what src/ builds to
        run: node scripts/bundle.js --check
      - name: The tag is the program's version
        run: test "v$(node dist/index.js --version)" = "$GITHUB_REF_NAME"

  move:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - name: Move the major version's tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          refs="repos/$GITHUB_REPOSITORY/git/refs"
          major="${GITHUB_REF_NAME%%.*}"
          gh api --method PATCH "$refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true ||
            gh api --method POST "$refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
