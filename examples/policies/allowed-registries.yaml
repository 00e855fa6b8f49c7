# Every image starts with one of the prefixes in the ConfigMap at the end.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: allowed-registries
spec:
  paramKind:
    apiVersion: v1
    kind: ConfigMap
  matchConstraints:
    resourceRules:
      - apiGroups: ['', apps, batch]
        apiVersions: [v1]
        operations: [CREATE, UPDATE]
        resources: [pods, deployments, statefulsets, daemonsets, jobs, cronjobs]
  variables:
    - name: pod
      expression: >-
        object.kind == 'Pod' ? object.spec :
        object.kind == 'CronJob' ? object.spec.jobTemplate.spec.template.spec :
        object.spec.template.spec
    - name: containers
      expression: variables.pod.containers + variables.pod.?initContainers.orValue([])
    - name: prefixes
      expression: params.data.prefixes.findAll('\\S+')
    - name: offenders
      expression: >-
        variables.containers.filter(c, !variables.prefixes.exists(prefix, c.image.startsWith(prefix)))
  validations:
    - expression: size(variables.offenders) == 0
      messageExpression: >-
        'These images are from no allowed registry: ' + variables.offenders.map(c, c.image).join(', ')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: allowed-registries
spec:
  policyName: allowed-registries
  validationActions: [Deny]
  paramRef:
    name: allowed-registries
    namespace: kube-system
    parameterNotFoundAction: Deny
  matchResources:
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: [kube-system]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: allowed-registries
  namespace: kube-system
data:
  # End each with a slash. Without one, registry.k8s.io would allow registry.k8s.io.example.com too.
  prefixes: |
    ghcr.io/org/
    registry.k8s.io/
