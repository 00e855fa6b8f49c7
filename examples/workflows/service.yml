# Ships one app of a shared config when its folder changes. Each team has a copy of this, with its own app.
name: Deploy web

on:
  push:
    branches: [main]
    paths: [deploy/web/**, deploy/waybill.yaml]

permissions: {}

# One group per app. GitHub cancels a run that waits in a group when another arrives, whichever app that is for.
concurrency: deploy-production-web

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
          app: web
          images: nginx=ghcr.io/org/web:${{ github.sha }}

  production:
    needs: render
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          profile: production
          kubeconfig: ${{ secrets.KUBECONFIG }}
          skip-older: true
          rollback-on-failure: true
