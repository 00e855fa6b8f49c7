import { emptyLedger } from '../../src/storage/ledger/format.js';
import { VERSION } from '../../src/system/version.js';
import { compacted, parseLedger } from '../../src/storage/ledger/encoding.js';
import { undoingOf } from '../../src/plan/rollback/of-deploy.js';
import { chooseRollback } from '../../src/plan/rollback/choice.js';
import { MemoryWorld } from '../support/model/memory-world.js';
import { configMap } from '../support/objects.js';

/**
 * Runs commands on the apps `api` and `web`, and returns the version of each. A letter deploys that version of both,
 * and `F:api` of one. `!` makes `api` fail, `!!` also rolls back, and `-web` pauses that app. `rollback` and
 * `delete` take an app too. In `B=A`, `web` has the second version, and `to2` rolls back to revision 2.
 */
async function versionsAfter(script, world = new MemoryWorld()) {
  for (const word of script.split(' ')) {
    const [, value, ofWeb = value, only, paused, marks] =
      /^([A-Z])(?:=([A-Z]))?(?::(\w+))?(?:-(\w+))?(!*)$/.exec(word) ?? [];
    const to = /^to(\d)$/.exec(word)?.[1];
    const app = (name) => [
      name,
      {
        objects: [configMap(name, { value: name === 'web' ? ofWeb : value })],
        after: marks && name === 'api' ? [{ run: ['false'] }] : undefined,
      },
    ];
    const apps = Object.fromEntries(['api', 'web'].filter((name) => name !== paused).map(app));
    const command = value
      ? { type: 'deploy', apps, only, paused: paused && [paused], rollbackOnFailure: marks === '!!' }
      : { type: to ? 'rollback' : word.split(':')[0], only: word.split(':')[1], revision: to && Number(to) };
    if (word === 'hotfix') world.edit('web', 'hotfix');
    else {
      await world.preview(command);
      const { error } = await world.run(command);
      if (error) return error.code;
    }
  }
  const { api, web } = world.snapshot();
  return `${api?.value} ${web?.value}`;
}

test.each([
  ['A B rollback', 'A A'],
  ['A F! rollback', 'A A'],
  ['A F!!', 'A A'],
  ['A rollback', 'revision-not-found'],
  ['F!!', 'F F'],
  ['A hotfix F:api!!', 'A hotfix'],
  ['A hotfix F:api! rollback', 'A hotfix'],
  ['A hotfix B:api rollback', 'A hotfix'],
  ['A hotfix F-web!!', 'A hotfix'],
  ['A B hotfix C-web rollback', 'B hotfix'],
  ['A B:web hotfix C-web rollback rollback', 'revision-not-found'],
  ['A:web F:api!!', 'undefined A'],
  ['A F:api! B:web rollback', 'F A'],
  ['A F:api! B:web rollback rollback', 'A A'],
  ['A F:api! B:web C:web rollback', 'F B'],
  ['A F:api! B:web C rollback', 'A B'],
  ['A F:api! B:web G!!', 'A B'],
  ['A F:api! B:web C:web D:web E:web H:web G:api!!', 'A H'],
  ['A B:api C:web rollback:api', 'A C'],
  ['A B=A B=C rollback:api', 'A C'],
  ['A B=A B=C rollback:web', 'B A'],
  ['A B C=B D=B E=B G=B H=B I=B rollback:web', 'I A'],
  ['A B C:api D:api E:api G:api H:api I:api rollback:web', 'I A'],
  ['A F! B:web rollback:web', 'F F'],
  ['A F! B:web rollback:api', 'A B'],
  ['A F! G!!', 'A F'],
  ['A B hotfix rollback:api', 'A hotfix'],
  ['A B=A rollback:web', 'revision-not-found'],
  ['A B rollback:nope', 'invalid-input'],
  ['A delete:web', 'A undefined'],
  ['A delete:web B:api rollback:web', 'B A'],
  ['A delete:web rollback', 'A A'],
  ['A B C rollback rollback', 'A A'],
  ['A B C rollback:api rollback:api', 'A C'],
  ['A B rollback rollback', 'revision-not-found'],
  ['A B A rollback rollback', 'revision-not-found'],
  ['A B C B rollback rollback', 'A A'],
  ['A B rollback C rollback', 'A A'],
  ['A B rollback B C rollback', 'B B'],
  ['A B rollback F!!', 'A A'],
  ['A B:api C:web rollback rollback', 'A A'],
  ['A B B rollback', 'A A'],
  ['A B hotfix B rollback', 'A A'],
  ['A B rollback to2', 'B B'],
  ['A B rollback to2 rollback', 'A A'],
  ['A B rollback to2 C rollback', 'B B'],
  ['A B C to1 rollback', 'revision-not-found'],
  ['A B C rollback rollback to3 rollback', 'A A'],
  ['A:web B:api rollback', 'undefined A'],
  ['A:web B:api rollback:api', 'revision-not-found'],
  ['A B delete:web rollback:web rollback:web', 'B A'],
])('after %s, the apps run %s', async (script, expected) => expect(await versionsAfter(script)).toBe(expected));

test.each([
  ['A', undefined],
  ['A B', 'rollback api web 1'],
  ['A B:web C:api', 'rollback api 1'],
  ['A B:web C', 'rollback api web 2'],
  ['A B B', undefined],
  ['A B hotfix B', undefined],
  ['A F:api! G:api', 'rollback api 1'],
  ['A F:api! B:web C', 'rollback api web'],
  ['A:web B', 'rollback web api 1'],
  ['A:web B:api', 'delete api'],
])('the last deploy of %s is undone by: %s', async (script, expected) => {
  const world = new MemoryWorld();
  await versionsAfter(script, world);
  const { ledger } = world.cluster;
  const undoing = undoingOf(ledger.revisions.at(-1).revision, ledger);
  const words = undoing && [undoing.command, ...undoing.ways.map(({ app }) => app), undoing.toRevision];
  expect(words?.join(' ').trim()).toBe(expected);
});

test('a rollback that has waited for another of its app does not go back a second time', async () => {
  const world = new MemoryWorld();
  await versionsAfter('A B C rollback:api', world);
  const choose = (app) => chooseRollback(world.cluster.ledger, { apps: [app], awaited: [4] }, []);
  expect(() => choose('api')).toThrow(/tester has rolled api back in revision 4/);
  expect(choose('web').restores).toBe(2);
});

describe('reading a ledger', () => {
  const revision = (number, outcome, digest, apps) => ({ revision: number, outcome, digest, ref: '', apps, time: '' });
  const installation = (app) => ({
    app,
    namespace: 'n',
    needs: [],
    deployer: { name: 'apply', options: {} },
    tools: {},
  });

  test('finds which app of format 1 was left failed', () => {
    const ledger = {
      ...emptyLedger(),
      format: 1,
      pendingOrFailed: undefined,
      revisions: [
        revision(1, 'succeeded', 'A', { api: 'A', web: 'A' }),
        revision(2, 'failed', 'F', { api: 'F', web: 'A' }),
        revision(3, 'succeeded', 'B', { api: 'A', web: 'B' }),
      ],
      apps: { api: { digest: 'A' }, web: { digest: 'B', hash: 'h' } },
      installations: ['api', 'web'].map(installation),
      bundles: { F: { id: 'f', chunks: 1 } },
    };
    expect(parseLedger(ledger, 'It').pendingOrFailed).toEqual({ api: 'F' });
  });

  test('of format 2 is read with the keys of format 3', () => {
    const ref = { apiVersion: 'v1', kind: 'ConfigMap', name: 'a' };
    const { pendingOrFailed, revisions, inventory, packs } = parseLedger(
      {
        ...{ format: 2, apps: {}, installations: [], bundles: {}, unsettled: { api: 'F' } },
        revisions: [{ ...revision(1, 'pending', 'A', {}), unsettled: ['api'], claim: 'me' }],
        inventory: [{ app: 'api', ref, stamp: 'one', open: ['/data'] }],
        packs: [{ id: 'p', chunks: 1, stamp: 'two', holds: '' }],
      },
      'It',
    );
    expect({ pendingOrFailed, revisions, inventory, packs }).toMatchObject({
      pendingOrFailed: { api: 'F' },
      revisions: [{ pendingOrFailed: ['api'], holderId: 'me' }],
      inventory: [{ metadataFingerprint: 'one', ignoredPointers: ['/data'] }],
      packs: [{ fingerprint: 'two' }],
    });
  });

  test('of format 2 learns which versions its rollbacks have abandoned', () => {
    const step = (number, version, restores) => ({
      ...revision(number, 'succeeded', version, { api: version }),
      changes: [{ app: 'api', version, succeeded: true, restores }],
    });
    const revisions = [step(1, 'A'), step(2, 'B'), step(3, 'C'), step(4, 'B', 2)];
    const ledger = parseLedger({ ...emptyLedger(), format: 2, revisions }, 'It');
    expect(chooseRollback(ledger, {}, []).apps).toEqual({ api: 'A' });
  });

  test('says which version wrote it, and one of a newer format names the version to upgrade to', () => {
    const stored = compacted(emptyLedger());
    expect(stored).toMatchObject({ format: 3, writtenBy: VERSION });
    expect(() => parseLedger({ ...stored, format: 4, writtenBy: '9.1.0' }, 'It')).toThrow(
      `upgrade Waybill from ${VERSION} to 9.1.0 or later`,
    );
  });

  test.each([
    [{ format: 4 }, 'ledger-too-new'],
    [{ revisions: [revision(1, 'frozen', 'A', {})] }, 'ledger-too-new'],
    [{ revisions: 'none' }, 'ledger-damaged'],
    [{ format: undefined }, 'ledger-damaged'],
  ])('with %j fails as %s', (change, code) => {
    expect(() => parseLedger({ ...emptyLedger(), format: 3, ...change }, 'It')).toThrow(
      expect.objectContaining({ code }),
    );
  });
});
