# One config in, every service's config out: the job that Spinnaker's Halyard did.
#
#   waybill render examples/halconfig
#   waybill deploy spinnaker.waybill.tgz --profile kubernetes
#   waybill deploy spinnaker.waybill.tgz --profile machines --host ops@spinnaker.example.com --target-dir /opt/spinnaker
#   waybill promote spinnaker.waybill.tgz --to 'git+https://github.com/org/rendered.git?ref=main'
apiVersion: waybill/v1
kind: Config
name: spinnaker
namespace: spinnaker
# This halconfig names credentials only by their paths. If yours holds any, write {sealTo: [age1…], include: ['*.yml']}.
secrets: plaintext
apps:
  config:
    render:
      - script:
          path: render.ts
          inputs: [services.ts]
          valuesFiles: [halconfig.yml]
          schemas:
            - path: halconfig.schema.json
            - { path: advice.schema.json, level: warning }
profiles:
  kubernetes: {}
  machines:
    apps:
      config:
        deploy:
          files: {}
