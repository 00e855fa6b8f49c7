type: object
required: [cacheHost, tenants]
properties:
  cacheHost: { type: string }
  tenants:
    type: object
    minProperties: 1
    additionalProperties: { type: integer, minimum: 1 }
    errorMessage: List at least one tenant, each with its number of replicas.
