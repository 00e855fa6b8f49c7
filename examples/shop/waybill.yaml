# yaml-language-server: $schema=../../schema/waybill.schema.json
apiVersion: waybill/v1
kind: Config
name: shop
namespace: shop
apps:
  cache:
    render:
      - manifests: { paths: [cache] }
  web:
    needs: [cache]
    render:
      - manifests: { paths: [web] }
profiles:
  staging:
    namespace: shop-staging
  production: {}
