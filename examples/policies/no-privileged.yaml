# No container is privileged.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: no-privileged
spec:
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
    - name: offenders
      expression: >-
        variables.containers.filter(c, c.?securityContext.?privileged.orValue(false))
  validations:
    - expression: size(variables.offenders) == 0
      messageExpression: >-
        'Remove securityContext.privileged from these containers: ' + variables.offenders.map(c, c.name).join(', ')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: no-privileged
spec:
  policyName: no-privileged
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: [kube-system]
