# Every image has a digest, or a tag other than latest.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: no-latest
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
        !c.image.contains('@') && (c.image.endsWith(':latest') || !c.image.matches(':[^/]+$')))
  validations:
    - expression: size(variables.offenders) == 0
      messageExpression: >-
        'Give these images a fixed tag or a digest: ' + variables.offenders.map(c, c.image).join(', ')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: no-latest
spec:
  policyName: no-latest
  validationActions: [Deny]
  matchResources:
    namespaceSelector:
      matchExpressions:
        - key: kubernetes.io/metadata.name
          operator: NotIn
          values: [kube-system]
