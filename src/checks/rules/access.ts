import { DNS_NAME } from './formats.js';
import { among, forbidden, isSet, required, shaped, when, type Rule, type Rules } from './rule.js';

const RBAC = 'rbac.authorization.k8s.io';

const inKind = (kind: string, ...rules: Rule[]) => when((_, { object }) => object.kind === kind, ...rules);

export const ACCESS_RULES: Rules = {
  'rbac.v1.PolicyRule': [
    when(({ nonResourceURLs }) => !isSet(nonResourceURLs), required('apiGroups', 'resources')),
    when(
      ({ nonResourceURLs }) => isSet(nonResourceURLs),
      forbidden('together with nonResourceURLs', 'apiGroups', 'resources'),
    ),
    inKind('Role', forbidden('in a Role, which has a namespace', 'nonResourceURLs')),
  ],
  'rbac.v1.RoleRef': [
    among('apiGroup', RBAC),
    inKind('RoleBinding', among('kind', 'Role', 'ClusterRole')),
    inKind('ClusterRoleBinding', among('kind', 'ClusterRole')),
  ],
  'rbac.v1.Subject': [
    among('kind', 'ServiceAccount', 'User', 'Group'),
    when(({ kind }) => kind === 'User' || kind === 'Group', among('apiGroup', RBAC)),
    when(
      ({ kind }) => kind === 'ServiceAccount',
      forbidden('for a ServiceAccount', 'apiGroup'),
      shaped(DNS_NAME, 'name'),
      inKind('ClusterRoleBinding', required('namespace')),
    ),
  ],
};
