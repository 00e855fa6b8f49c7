# Renders examples/regions with no secret, and deploys each profile in turn with the password of its own environment.
name: Regions

on:
  push:
    branches: [main]
  workflow_dispatch: # to rotate a secret

permissions: {}

jobs:
  render:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      bundle: ${{ steps.render.outputs.bundle }}
      profiles: ${{ steps.render.outputs.profiles }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: render
        uses: org/waybill@v1
        with:
          mode: render
          source: deploy

  deploy:
    needs: render
    runs-on: ubuntu-latest
    strategy:
      max-parallel: 1
      matrix:
        profile: ${{ fromJSON(needs.render.outputs.profiles) }}
    environment: ${{ matrix.profile }}
    concurrency: deploy-${{ matrix.profile }}
    steps:
      - uses: org/waybill@v1
        env:
          WAYBILL_SECRET_DB_PASSWORD: ${{ secrets.DB_PASSWORD }}
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          profile: ${{ matrix.profile }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
          skip-older: true
