# Keeps a table of every app in every profile in its latest run's summary, and fails when an app is unhealthy.
# The kubeconfig has a context for each cluster, named as in the profiles. The built-in `view` role is enough.
name: Status

on:
  workflow_dispatch:
  schedule:
    - cron: '*/15 * * * *'

permissions: {}

concurrency: status

jobs:
  status:
    runs-on: ubuntu-latest
    environment: view
    steps:
      - uses: org/waybill@v1
        with:
          mode: status
          name: shop
          exit-code: true
          kubeconfig: ${{ secrets.KUBECONFIG }}
