# Shows each pull request's diff against production in a comment, and gives it a namespace of its own until it closes.
name: Preview

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]

permissions: {}

concurrency: preview-${{ github.event.number }}

jobs:
  preview:
    if: github.event.action != 'closed' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    environment: preview
    permissions:
      contents: read
      packages: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: render
        uses: org/waybill@v1
        with:
          mode: render
          source: deploy
      - uses: org/waybill@v1
        with:
          mode: diff
          bundle: ${{ steps.render.outputs.bundle }}
          profile: production
          against: oci://ghcr.io/org/shop:live
      - uses: org/waybill@v1
        with:
          mode: run
          source: deploy
          profile: staging
          preview: pr-${{ github.event.number }}
          expires: 3d
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}

  remove:
    if: github.event.action == 'closed' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    environment: preview
    steps:
      - uses: org/waybill@v1
        with:
          mode: delete
          preview: pr-${{ github.event.number }}
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
