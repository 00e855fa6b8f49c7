# Comments each pull request's diff, and gives it a namespace of its own until it closes.
name: Preview

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]

permissions: {}

concurrency: preview-${{ github.event.number }}

jobs:
  diff:
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write # the comment
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the merge, and the base as its first parent
          persist-credentials: false
      - uses: org/waybill@v1
        with:
          mode: diff
          source: deploy
          base: HEAD^

  # Forks and Dependabot get no secrets, and so no preview.
  preview:
    if: >-
      github.event.action != 'closed' && github.event.pull_request.user.login != 'dependabot[bot]' &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    environment: preview
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: org/waybill@v1
        with:
          mode: run
          source: deploy
          profile: staging
          preview: pr-${{ github.event.number }}
          expires: 3d
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}

  remove:
    if: >-
      github.event.action == 'closed' && github.event.pull_request.user.login != 'dependabot[bot]' &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    environment: preview
    steps:
      - uses: org/waybill@v1
        with:
          mode: delete
          preview: pr-${{ github.event.number }}
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
