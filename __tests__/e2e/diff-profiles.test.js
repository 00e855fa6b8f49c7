import { config, configMap, deployment, namespace, plainApp, service } from '../support/objects.js';
import { Workspace } from '../support/workspace.js';

const actionsOf = ({ changes }) => changes.map(({ action, object }) => `${action} ${object.namespace}/${object.name}`);

test('a diff of two profiles pairs their objects across namespaces', async () => {
  const appsWith = (file) => ({ web: { render: [{ manifests: { paths: ['web.yaml', file] } }] } });
  const space = new Workspace({
    'web.yaml': [deployment('web'), service('web')],
    'staging.yaml': [namespace('shop-staging'), configMap('debug')],
    'production.yaml': [namespace('shop')],
    'waybill.yaml': config({
      profiles: {
        staging: { namespace: 'shop-staging', images: { web: 'web:2' }, apps: appsWith('staging.yaml') },
        production: { namespace: 'shop', apps: appsWith('production.yaml') },
      },
    }),
  });
  await Promise.all(['render', 'render --profile staging --to staging.tgz'].map((command) => space.ok(command)));
  for (const against of ['staging', 'staging.tgz']) {
    const diff = await space.ok(`diff shop.waybill.tgz --profile production --against ${against}`);
    expect([actionsOf(diff), diff.counts.unchanged]).toEqual([['update shop/web', 'delete shop-staging/debug'], 2]);
    expect(diff.changes[0].diff.match(/^[-+].*/gm)).toHaveLength(2);
  }
});

test('within one release, an object that changes its namespace is deleted and created', async () => {
  const space = new Workspace({ 'waybill.yaml': config({ apps: { web: plainApp('a.yaml') } }) });
  for (const name of ['one', 'two'])
    await space.write({ 'a.yaml': configMap('a', undefined, { namespace: name }) }).ok(`render --to ${name}.tgz`);
  expect(actionsOf(await space.ok('diff two.tgz --against one.tgz'))).toEqual(['create two/a', 'delete one/a']);
});
