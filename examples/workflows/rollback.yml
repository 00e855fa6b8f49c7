# Rolls production back from the ledger in the cluster. It needs no checkout, no artifact and no permission.
name: Roll back

on:
  workflow_dispatch:
    inputs:
      revision:
        description: The revision to restore. The default is the last good one that differs.

permissions: {}

jobs:
  rollback:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: org/waybill@v1
        with:
          mode: rollback
          name: shop
          namespace: shop
          to-revision: ${{ inputs.revision }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
