# Removes the previews that nobody has deployed to for as long as their `expires` says.
name: Expire previews

on:
  schedule:
    - cron: '17 3 * * *'

permissions: {}

concurrency: expire-previews

jobs:
  expire:
    runs-on: ubuntu-latest
    environment: preview
    steps:
      - uses: org/waybill@v1
        with:
          mode: delete
          expired: true
          kubeconfig: ${{ secrets.PREVIEW_KUBECONFIG }}
