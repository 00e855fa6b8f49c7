version: 1.35.4
timezone: Europe/Berlin
providers:
  kubernetes:
    enabled: true
    primaryAccount: production
    accounts:
      - name: production
        kubeconfigFile: /var/secrets/kubeconfig
persistentStorage:
  s3:
    enabled: true
    bucket: shop-pipelines
    region: eu-central-1
security:
  uiSecurity:
    overrideBaseUrl: https://spinnaker.example.com
features:
  pipelineTemplates: true
