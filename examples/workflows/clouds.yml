# Deploys to EKS, GKE and AKS with no stored credentials. Keep the job for your cloud.
name: Deploy by OIDC

on:
  push:
    branches: [main]

permissions: {}

concurrency: deploy-production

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

  eks:
    needs: render
    runs-on: ubuntu-latest
    environment: production
    permissions:
      id-token: write # the login
    steps:
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: eu-west-1
      - run: aws eks update-kubeconfig --name production
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          profile: production

  gke:
    needs: render
    runs-on: ubuntu-latest
    environment: production
    permissions:
      id-token: write # the login
    steps:
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.GCP_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GCP_SERVICE_ACCOUNT }}
      - uses: google-github-actions/get-gke-credentials@v3
        with:
          cluster_name: production
          location: europe-west1
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          profile: production

  aks:
    needs: render
    runs-on: ubuntu-latest
    environment: production
    permissions:
      id-token: write # the login
    steps:
      - uses: azure/login@v3
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - uses: azure/use-kubelogin@v1
        env:
          GITHUB_TOKEN: ${{ github.token }} # to look up the latest version
        with:
          kubelogin-version: latest
      - uses: azure/aks-set-context@v5
        with:
          resource-group: shop
          cluster-name: production
          admin: 'false'
          use-kubelogin: 'true'
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.render.outputs.bundle }}
          profile: production
