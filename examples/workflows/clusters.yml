# Signs a release as this workflow, keeps it in GHCR, and deploys it to one cluster after the other.
name: Release

on:
  push:
    tags: ['v*']

permissions: {}

jobs:
  render:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write # the bundle
      id-token: write # keyless signing
      attestations: write # its record on GitHub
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
          to: oci://ghcr.io/org/shop:${{ github.ref_name }}
          keyless: true
          seal-to: production=${{ vars.PRODUCTION_AGE_KEY }}
          profile: production

  deploy:
    needs: render
    runs-on: ubuntu-latest
    strategy:
      max-parallel: 1
      matrix:
        cluster: [europe, america, asia]
    environment: ${{ matrix.cluster }}
    concurrency: release-${{ matrix.cluster }}
    permissions:
      packages: read # the bundle
    steps:
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          signer-repo: ${{ github.repository }}
          signer-ref: refs/tags/v*
          unseal-key: ${{ secrets.AGE_KEY }}
          kubeconfig: ${{ secrets.KUBECONFIG }}
