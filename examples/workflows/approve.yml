# Shows a plan, waits for the production environment's approval, and then deploys that plan or nothing.
name: Plan, approve, deploy

on:
  push:
    branches: [main]

permissions: {}

# A plan that was made while another waits for its approval would be void by the time it is approved.
concurrency: plan-production

jobs:
  plan:
    runs-on: ubuntu-latest
    # It holds the same cluster's credentials as `production`, and has no required reviewers.
    environment: production-plan
    permissions:
      contents: read
    outputs:
      bundle: ${{ steps.render.outputs.bundle }}
      plan: ${{ steps.diff.outputs.plan }}
      changed: ${{ steps.diff.outputs.changed }}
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
      # Reviewers read the plan in this job's summary.
      - id: diff
        uses: org/waybill@v1
        with:
          mode: diff
          bundle: ${{ steps.render.outputs.bundle }}
          profile: production
          kubeconfig: ${{ secrets.KUBECONFIG }}

  deploy:
    needs: plan
    if: needs.plan.outputs.changed == 'true'
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: org/waybill@v1
        with:
          mode: deploy
          bundle: ${{ needs.plan.outputs.bundle }}
          profile: production
          kubeconfig: ${{ secrets.KUBECONFIG }}
          plan: ${{ needs.plan.outputs.plan }}
          rollback-on-failure: true
