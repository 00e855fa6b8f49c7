# Deploys what an earlier run rendered, if that run signed it and staging has had it.
name: Promote

on:
  workflow_dispatch:
    inputs:
      run:
        description: The id of the run that rendered the bundle
        required: true

permissions: {}

concurrency: promote-production

jobs:
  production:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      actions: read # the other run's artifact
      deployments: write # staging's record, and this one
    steps:
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: artifact://shop?run=${{ inputs.run }}
          profile: production
          verify-key: ${{ vars.WAYBILL_PUBLIC_KEY }}
          require-deployed: staging
          record-deployment: true
          kubeconfig: ${{ secrets.KUBECONFIG }}
