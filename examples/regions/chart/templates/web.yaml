apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
data:
  DB_PASSWORD: {{ .Values.database.password | b64enc | quote }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  HOST: {{ .Values.host | quote }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
    spec:
      containers:
        - name: web
          image: nginx:1.27
          envFrom:
            - secretRef: {name: {{ .Release.Name }}}
            - configMapRef: {name: {{ .Release.Name }}}
