# Renders once, then deploys that one bundle to staging and, behind its environment's approval, to production.
name: Deploy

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
          images: nginx=ghcr.io/org/web:${{ github.sha }}

  staging:
    needs: render
    runs-on: ubuntu-latest
    environment: staging
    concurrency: deploy-staging
    steps:
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          profile: staging
          kubeconfig: ${{ secrets.KUBECONFIG }}
          skip-older: true

  production:
    needs: [render, staging]
    runs-on: ubuntu-latest
    environment: production
    concurrency: deploy-production
    steps:
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          profile: production
          kubeconfig: ${{ secrets.KUBECONFIG }}
          skip-older: true
          rollback-on-failure: true
