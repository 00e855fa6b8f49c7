// "UPGRADES=all npm test -- upgrades" runs the whole table.
import { clusterSuite, Stage } from '../support/stage.js';
import { UPGRADES } from '../support/upgrades.js';

const chosen = UPGRADES.filter(({ isQuick }) => isQuick || process.env.UPGRADES === 'all');

async function upgrade({ before, after }, ...args) {
  const stage = new Stage();
  await stage.deploy(before);
  stage.stableFor = undefined;
  return stage.run(['deploy', await stage.bundle({ web: { objects: after, validate: false } }), '--json', ...args]);
}

clusterSuite('an upgrade', [], () => {
  test.concurrent.each(chosen.filter(({ isGood }) => isGood))('succeeds: $name', async (each) => {
    const { code, stderr } = await upgrade(each);
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.not.stringMatching(/probe failed|warning:/) });
  });

  test.concurrent.each(chosen.filter(({ isGood }) => !isGood))('fails and names its cause: $name', async (each) => {
    const { code, json } = await upgrade(each, '--grace', '3s', '--timeout', each.needsTime ?? '25s');
    expect([code, json.problems[0]?.message.split('\n')[0]]).toEqual([1, expect.stringMatching(each.cause)]);
  });
});
