import { pruneOrder } from '../../src/plan/decide/prune-order.js';
import { orderOf } from '../../src/system/graph.js';

const CRD = { apiVersion: 'apiextensions.k8s.io/v1', kind: 'CustomResourceDefinition', name: 'widgets.example.com' };
const WIDGET = { app: 'web', ref: { apiVersion: 'example.com/v1', kind: 'Widget' }, resource: { plural: 'widgets' } };

test.each([
  [{ operator: [], web: [] }, ['web', 'operator']],
  [{ operator: ['web'], web: [] }, ['operator', 'web']],
  [{ operator: ['cache'], cache: ['web'], web: [] }, ['operator', 'cache', 'web']],
])('apps with the needs %j, of which web has a custom resource, are pruned as %j', (needs, order) => {
  const installations = Object.keys(needs).map((app) => ({ app, needs: needs[app] }));
  expect(orderOf(pruneOrder([WIDGET], { installations, inventory: [{ app: 'operator', ref: CRD }] }))).toEqual(order);
});
