# Freezes production, or one app of it, and lifts that again.
name: Freeze

on:
  workflow_dispatch:
    inputs:
      app:
        description: The app. The default is the whole release.
      reason:
        description: Why it is frozen. With none, the freeze is lifted.
      for:
        description: How long, such as 2h. The default is until it is lifted.

permissions: {}

concurrency: freeze-production-${{ inputs.app }}

jobs:
  freeze:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - if: inputs.reason != ''
        uses: org/waybill@v1
        with:
          mode: freeze
          name: shop
          namespace: shop
          app: ${{ inputs.app }}
          reason: ${{ inputs.reason }}
          for: ${{ inputs.for }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
      - if: inputs.reason == ''
        uses: org/waybill@v1
        with:
          mode: unfreeze
          name: shop
          namespace: shop
          app: ${{ inputs.app }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
