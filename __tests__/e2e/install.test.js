import { cpSync } from 'node:fs';
import path from 'node:path';
import { ENTRY, ROOT } from '../../scripts/programs.js';
import { configMap } from '../support/objects.js';
import { clusterSuite, Stage } from '../support/stage.js';

const OFFLINE = ['--offline', '--no-audit', '--no-fund', '--no-update-notifier'];

/** The project as it would be committed with a fresh dist/. */
function copyProject(stage) {
  const copy = stage.path('../repository');
  const files = ['package.json', 'package-lock.json', '.gitattributes', '.gitignore', 'action.yml'];
  for (const name of [...files, 'schema', 'src', 'types'])
    cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  cpSync(path.dirname(ENTRY), path.join(copy, 'dist'), { recursive: true });
  return copy;
}

const SOURCES = {
  async 'npm pack'(stage) {
    return stage.path((await stage.exec('npm', ['pack', copyProject(stage), '--silent', ...OFFLINE])).trim());
  },
  async 'a git URL'(stage) {
    copyProject(stage);
    await stage.exec('sh', ['-c', 'git init -q && git add . && git commit -qm copy'], { cwd: '../repository' });
    return `git+file://${stage.path('../repository')}`;
  },
};

clusterSuite('an installed waybill', ['npm', 'git'], () => {
  test.concurrent.each(Object.keys(SOURCES))('from %s renders a script and deploys it', async (source) => {
    const stage = new Stage({
      'render.ts': `export default (): object[] => [${JSON.stringify(configMap('a'))}];`,
      'waybill.yaml': 'apiVersion: waybill/v1\nkind: Config\napps: {web: {render: [{script: {path: render.ts}}]}}',
    });
    await stage.exec('npm', [
      'install',
      '--global',
      '--prefix',
      stage.path('../global'),
      ...OFFLINE,
      await SOURCES[source](stage),
    ]);
    const waybill = stage.path('../global/bin/waybill');
    await stage.exec(waybill, ['render', '--namespace', stage.namespace]);
    await stage.exec(waybill, ['deploy', 'shop.waybill.tgz']);
    expect(await stage.names('configmaps')).toEqual(['a']);
    const installed = '../global/lib/node_modules/waybill';
    expect(stage.list(installed)).toEqual(expect.arrayContaining(['schema/waybill.schema.json', 'types/script.d.ts']));
    expect(stage.read(`${installed}/dist/licenses.txt`)).toMatch(/^yaml\nISC/m);
  });
});
