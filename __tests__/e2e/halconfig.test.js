import { cpSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/programs.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { CORPUS, suite } from '../support/suites.js';

const SERVICES = ['clouddriver', 'echo', 'fiat', 'front50', 'gate', 'igor', 'orca'];

function example() {
  const stage = new Stage();
  cpSync(path.join(ROOT, 'examples/halconfig'), stage.dir, { recursive: true });
  return stage;
}

clusterSuite('the halconfig example', ['git'], () => {
  test('goes to a cluster as Secrets, to a folder as files, and to git', async () => {
    const stage = example();
    await stage.exec('git', ['init', '--quiet', '--bare', '../rendered']);
    await stage.ok(
      `render --strict --namespace ${stage.namespace} --to out.tgz --to git+file://${stage.path('../rendered')}?ref=main`,
    );
    await stage.ok('deploy out.tgz --profile kubernetes');
    await stage.ok('deploy out.tgz --profile machines --target-dir ../srv');
    const front50 = { spinnaker: { s3: { enabled: true, bucket: 'shop-pipelines', region: 'eu-central-1' } } };
    const texts = [
      atob((await stage.get('secrets/front50-config')).data['front50.yml']),
      stage.read('../srv/config/current/front50.yml'),
      await stage.exec('git', ['--git-dir=../rendered', 'show', 'main:spinnaker/machines/config/front50.yml']),
    ];
    expect(texts.map((text) => parse(text))).toEqual([front50, front50, front50]);
    expect(Object.keys(parse(stage.read('../srv/config/current/versions.yml')))).toEqual(SERVICES);
  });

  test.each(['', 'persistentStorage: {s3: {enabled: false}, gcs: {bucket: a}}'])(
    'warns of no persistent store in "%s"',
    async (text) => {
      const { code, stderr } = await example()
        .write({ 'halconfig.yml': `version: 1.35.4\n${text}` })
        .run('render');
      expect([code, stderr]).toEqual([0, expect.stringMatching(/warning: .*No persistent store is enabled/)]);
    },
  );
});

suite("the corpus's halconfig", ['corpus'], () => {
  test('gives the seven expected files', async () => {
    const stage = example();
    const inCorpus = (name) => stage.read(path.join(CORPUS, 'halconfig', `${name}.yml`));
    await stage.write({ 'halconfig.yml': inCorpus('halconfig') }).ok('render --strict --profile machines --to out/');
    for (const name of SERVICES)
      expect(parse(stage.read(`out/machines/config/${name}.yml`))).toEqual(parse(inCorpus(name)));
  });
});
