# Rolls production back from the ledger in the cluster. It needs no checkout, no artifact and no permission.
name: Roll back

on:
  workflow_dispatch:
    inputs:
      app:
        description: The app to roll back. The default is whatever the latest deploy changed.
      revision:
        description: The revision to restore. The default is the last good version.

permissions: {}

# Not the deploys' group, in which the next push would cancel a rollback that is still waiting.
concurrency: rollback-production-${{ inputs.app }}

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
          app: ${{ inputs.app }}
          to-revision: ${{ inputs.revision }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
