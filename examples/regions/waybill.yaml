# yaml-language-server: $schema=../../schema/waybill.schema.json
apiVersion: waybill/v1
kind: Config
name: portal
namespace: portal-${profile}
vars:
  domain: staging.example.com
secrets:
  supplied: [DB_PASSWORD]
apps:
  web:
    render:
      - helm: { chart: chart }
    values:
      host: www.${var:domain}
      database: { password: '${secret:DB_PASSWORD}' }
    restartOnChange: true
profiles:
  staging: {}
  production:
    after: [staging]
    vars: { domain: example.com }
    apps: { web: { values: { replicas: 2 } } }
  production-eu:
    extends: production
    after: [production]
    vars: { domain: eu.example.com }
