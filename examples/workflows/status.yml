# Fails when an app is unhealthy. The built-in `view` role is enough for its kubeconfig.
name: Status

on:
  workflow_dispatch:
  schedule:
    - cron: '*/15 * * * *'

permissions: {}

concurrency: status-production

jobs:
  status:
    runs-on: ubuntu-latest
    environment: production-view
    steps:
      - uses: org/waybill@v1
        with:
          mode: status
          name: shop
          namespace: shop
          exit-code: true
          kubeconfig: ${{ secrets.KUBECONFIG }}
