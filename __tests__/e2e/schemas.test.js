// Holds the offline checks against an API server of its own, which starts bare.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parseAllDocuments } from 'yaml';
import { apiClient } from '../support/cluster/api.js';
import { CLUSTER_PROGRAMS, startControlPlane } from '../support/cluster/index.js';
import { findingsOf } from '../support/findings.js';
import { mutantOf } from '../support/mutants.js';
import { eventually } from '../support/servers.js';
import { CORPUS, seeded, suite } from '../support/suites.js';
import { Workspace } from '../support/workspace.js';

const REJECTED = Number(process.env.MUTANTS ?? 2000);

/** The plain objects in the corpus. */
function corpusObjects() {
  const files = readdirSync(CORPUS, { recursive: true }).filter(
    (name) => /\.ya?ml$/.test(name) && !/templates|skaffold[^/]*$/.test(name),
  );
  return files
    .sort()
    .flatMap((name) => [...parseAllDocuments(readFileSync(path.join(CORPUS, name), 'utf8'), { logLevel: 'silent' })])
    .flatMap((document) => (document.errors.length === 0 ? [document.toJS()] : []))
    .filter((each) => each?.apiVersion && each.metadata?.name);
}

suite('against a bare API server', CLUSTER_PROGRAMS, () => {
  let cluster, api;
  beforeAll(async () => {
    cluster = await startControlPlane();
    api = apiClient(cluster);
  });
  afterAll(async () => {
    api?.close();
    await cluster?.stop();
  });

  async function savedFacts() {
    const space = new Workspace({}, { KUBECONFIG: cluster.kubeconfig });
    await space.ok('facts --to facts.json');
    return space.read('facts.json');
  }

  test('its facts are the built-in ones, byte for byte, and say nothing of its address or credentials', async () => {
    const facts = await savedFacts();
    if (process.env.RECORD) writeFileSync('src/kube/facts/built-in.json', facts);
    const withoutPatch = (each) => each.replace(/("version": "v?1\.\d+)[^"]*/, '$1');
    expect(withoutPatch(facts) === withoutPatch(readFileSync('src/kube/facts/built-in.json', 'utf8'))).toBe(true);
    expect(
      [cluster.token, '127.0.0.1', `:${new URL(cluster.server).port}/`].filter((each) => facts.includes(each)),
    ).toEqual([]);
  });

  suite('mutants of real objects', ['corpus'], () => {
    /** The request of a deploy's preflight. The result is the reason for a rejection. */
    async function dryRun(object, { kinds }) {
      const { resource, namespaced } = kinds[`${object.apiVersion}/${object.kind}`];
      const base = `/${object.apiVersion === 'v1' ? 'api' : 'apis'}/${object.apiVersion}${namespaced ? '/namespaces/default' : ''}`;
      const url = `${base}/${resource}/${encodeURIComponent(object.metadata.name)}?dryRun=All&fieldManager=test&fieldValidation=Strict`;
      const response = await api.open('PATCH', url, object, 'application/apply-patch+yaml');
      const answer = await text(response);
      return response.statusCode < 300 ? undefined : JSON.parse(answer).message;
    }

    /** Installs the CRDs, and gives the other objects that the server accepts, by kind. */
    async function prepare() {
      const all = corpusObjects();
      const crds = new Map(
        all.filter(({ kind }) => kind === 'CustomResourceDefinition').map((each) => [each.metadata.name, each]),
      );
      const used = [...crds.values()].filter(({ spec }) =>
        all.some(({ kind, apiVersion }) => kind === spec.names.kind && apiVersion.startsWith(spec.group)),
      );
      for (const each of used) await api.post('/apis/apiextensions.k8s.io/v1/customresourcedefinitions', each);
      await api.post('/api/v1/namespaces/default/serviceaccounts', { metadata: { name: 'default' } });
      const facts = await eventually(async () => {
        const saved = JSON.parse(await savedFacts());
        const has = ({ spec }) => saved.kinds[`${spec.group}/${spec.versions[0].name}/${spec.names.kind}`]?.schema;
        return used.every(has) && saved;
      });
      const byKind = {};
      for (const each of all.filter(
        ({ kind, apiVersion }) => kind !== 'CustomResourceDefinition' && facts.kinds[`${apiVersion}/${kind}`],
      )) {
        const object = { ...each, metadata: { ...each.metadata } };
        delete object.metadata.namespace;
        delete object.status;
        if (JSON.stringify(object).length < 20_000 && !(await dryRun(object, facts)))
          (byKind[each.kind] ??= []).push(object);
      }
      return { facts, byKind };
    }

    test('95% of those that the server rejects are errors, and none of those that it accepts', async () => {
      const { facts, byKind } = await prepare();
      // Kinds with many objects come up more often, but do not crowd out the rest.
      const urn = Object.values(byKind).flatMap((all) => Array(Math.ceil(Math.sqrt(all.length))).fill(all));
      const random = seeded();
      const pick = (items) => items[Math.floor(random() * items.length)];
      const [seen, results] = [new Set(), []];
      const rejected = () => results.filter(({ reason }) => reason);
      while (rejected().length < REJECTED) {
        const batch = Array.from({ length: 50 }, () => mutantOf(pick(pick(urn)), random)).filter((each) => {
          const key = each && JSON.stringify(each.object);
          return key && !seen.has(key) && seen.add(key);
        });
        const judged = batch.map(async ({ object, slip, where }) => ({
          what: `${slip} at ${where} of ${object.kind} ${object.metadata.name}`,
          isCustom: !facts.kinds[`${object.apiVersion}/${object.kind}`].schema.$ref,
          reason: await dryRun(object, facts),
          withFacts: await findingsOf([object], { facts, kubeVersion: facts.version }),
          without: await findingsOf([object]),
        }));
        results.push(...(await Promise.all(judged)));
      }

      const share = (all, isCaught) => Number(((100 * all.filter(isCaught).length) / all.length).toFixed(1));
      const builtIn = rejected().filter(({ isCustom }) => !isCustom);
      const figures = {
        objects: Object.values(byKind).flat().length,
        kinds: Object.keys(byKind).length,
        accepted: results.length - rejected().length,
        rejected: rejected().length,
        rejectedBuiltIn: builtIn.length,
        errorWithFacts: share(rejected(), ({ withFacts }) => withFacts.errors[0]),
        errorWithout: share(builtIn, ({ without }) => without.errors[0]),
        errorOrWarningWithout: share(builtIn, ({ without }) => without.errors[0] ?? without.warnings[0]),
      };
      const missed = rejected().filter(({ withFacts }) => withFacts.errors.length === 0);
      writeFileSync('.build/mutants.json', JSON.stringify({ ...figures, missed }, null, 2));

      expect(
        results.filter(({ reason, withFacts, without }) => !reason && (withFacts.errors[0] ?? without.errors[0])),
      ).toEqual([]);
      expect(figures.accepted).toBeGreaterThan(REJECTED / 4);
      expect(figures.errorWithFacts).toBeGreaterThanOrEqual(95);
      expect(figures.errorOrWarningWithout).toBeGreaterThanOrEqual(95);
    }, 900_000);
  });
});
