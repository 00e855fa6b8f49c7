# Every container has a limit for CPU and for memory.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: limits-required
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
        variables.containers.filter(c,
        !['cpu', 'memory'].all(name, name in c.?resources.?limits.orValue({})))
  validations:
    - expression: size(variables.offenders) == 0
      messageExpression: >-
        'Set resources.limits.cpu and resources.limits.memory in these containers: ' + variables.offenders.map(c, c.name).join(', ')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: limits-required
spec:
  policyName: limits-required
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: [kube-system]
