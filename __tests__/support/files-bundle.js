import { randomBytes } from 'node:crypto';
import { config } from './objects.js';

/** Renders apps by name, each with its `files` and any other settings. */
export async function filesBundle(space, apps, fields) {
  const to = `${randomBytes(3).toString('hex')}.tgz`;
  const appOf = ({ files, ...more }) => ({
    render: [{ script: { path: 'files.js', values: { files } } }],
    deploy: { files: {} },
    ...more,
  });
  space.write({
    'files.js': 'export default ({ values }) => ({ files: values.files });',
    'waybill.yaml': config({
      apps: Object.fromEntries(Object.entries(apps).map(([name, app]) => [name, appOf(app)])),
      ...fields,
    }),
  });
  await space.ok(['render', '--to', to]);
  return to;
}
