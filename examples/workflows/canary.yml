# Migrates, tries a canary and verifies the result. The steps and the queries are in waybill.yaml.
name: Canary

on:
  push:
    branches: [main]

permissions: {}

jobs:
  render:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      bundle: ${{ steps.render.outputs.bundle }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: render
        uses: org/waybill@v1
        with:
          mode: render
          source: deploy
          images: web=ghcr.io/org/web:${{ github.sha }}

  production:
    needs: render
    runs-on: ubuntu-latest
    environment: production
    concurrency: deploy-production
    steps:
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
          prometheus: ${{ vars.PROMETHEUS_URL }}
          prometheus-token: ${{ secrets.PROMETHEUS_TOKEN }}
          timeout: 15m # for the migration, and again for each later step
          skip-older: true
          rollback-on-failure: true
