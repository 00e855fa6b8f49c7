apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  type: ExternalName
  externalName: {{ required "Give the cache's host." .Values.host }}
