apiVersion: waybill/v1
kind: Config
name: pages
apps:
  pages:
    render:
      - container:
          image: docker.io/library/busybox:1.37
          args: [sh, render.sh]
          inputs: [render.sh, pages]
