// `RUNS=2000 SEED=7 npm test -- every-byte` makes a long search.
import fc from 'fast-check';
import { config } from '../support/objects.js';
import { SEARCH } from '../support/properties.js';
import { dataOf, decoded, supplying } from '../support/secrets.js';
import { clusterSuite, Stage } from '../support/stage.js';
import { anyPassword, secretTemplate } from '../support/templates.js';

const VALUES_EACH = 10;
const charts = fc.sample(
  fc.tuple(secretTemplate, fc.array(anyPassword, { minLength: VALUES_EACH, maxLength: VALUES_EACH })),
  {
    seed: SEARCH.seed,
    numRuns: Math.ceil(SEARCH.numRuns / VALUES_EACH),
  },
);

/** toYaml folds a long line, whether the value is its whole string or a part. */
const folded = ['', '| printf "Bearer %s"'].map((edit) => [
  {
    text: `apiVersion: v1\nkind: Secret\nmetadata: {name: s}\ndata:\n  a.yaml: {{ dict "a" (.Values.password ${edit}) | toYaml | b64enc }}\n`,
    isSound: !edit,
  },
  ['word '.repeat(40).trim(), `@${'word '.repeat(40)}`, `\t${'word  '.repeat(40)}`],
]);

/** The Secret's keys as Helm renders them and kubectl reads them. Undefined if either fails. */
async function byHelm(stage, value) {
  stage.write({ password: value });
  const rendered = await stage.spawn('helm', ['template', 'web', 'c', '--set-file=password=password']).done;
  const read = await stage.spawn('kubectl', 'create --dry-run=client --validate=false -o json -f -'.split(' '), {
    input: rendered.stdout,
  }).done;
  if (rendered.code !== 0 || read.code !== 0) return undefined;
  const { data = {}, stringData } = JSON.parse(read.stdout);
  return {
    ...Object.fromEntries(Object.entries(data).map(([key, text]) => [key, decoded(text ?? '')])),
    ...stringData,
  };
}

clusterSuite('a supplied secret in a chart', ['helm'], () => {
  test.concurrent.each([...folded, ...charts].map((chart, index) => [index, ...chart]))(
    'is deployed as Helm would have rendered it, or is refused: chart %i',
    async (_, { text, isSound }, values) => {
      const stage = new Stage({
        'c/Chart.yaml': 'apiVersion: v2\nname: c\nversion: 1.0.0\n',
        'c/templates/s.yaml': text,
      });
      const web = { render: [{ helm: { chart: 'c' } }], values: { password: '${secret:P}' }, deploy: { apply: {} } };
      stage.write({
        'waybill.yaml': config({ namespace: stage.namespace, secrets: { supplied: ['P'] }, apps: { web } }),
      });
      const render = await stage.run('render --to bundle.tgz');
      if (render.code !== 0) {
        // The template takes no password at all, or does something to it that no deploy could repeat.
        const isNamed = /c\/templates\/s\.yaml/.test(render.stderr);
        expect({ text, isSound, isNamed, stderr: render.stderr }).toMatchObject({ isSound: undefined, isNamed: true });
        return;
      }
      let live;
      for (const value of ['harmless-Passw0rd', ...values]) {
        const [expected, deploy] = await Promise.all([
          byHelm(stage, value),
          stage.run('deploy bundle.tgz --no-wait', supplying({ P: value })),
        ]);
        const isRefused = deploy.code === 2 && /Secret \S+ cannot take a secret in stringData\./.test(deploy.stderr);
        const found = live || !isRefused ? await dataOf(stage, 's') : undefined;
        const mayBeRefused = isSound
          ? /[\u{e0000}-\u{e007f}]/u.test(value) && text.includes('js')
          : value !== 'harmless-Passw0rd';
        expect({ text, value, code: deploy.code, found, stderr: deploy.stderr }).toEqual(
          isRefused && (mayBeRefused || !expected)
            ? { text, value, code: 2, found: live, stderr: deploy.stderr }
            : { text, value, code: 0, found: expected ?? found, stderr: deploy.stderr },
        );
        live = found;
      }
    },
  );
});
