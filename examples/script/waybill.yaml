apiVersion: waybill/v1
kind: Config
name: tenants
apps:
  tenants:
    render:
      - script:
          path: render.ts
          schemas: [{ path: values.schema.yaml }]
          values:
            cacheHost: cache.example.com
            tenants: { north: 1, south: 2 }
