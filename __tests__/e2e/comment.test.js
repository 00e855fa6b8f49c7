import { startGitHub } from '../support/github-api.js';
import { configMap, deployment, secret } from '../support/objects.js';
import { Workspace } from '../support/workspace.js';

const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const servers = [];
afterAll(() => Promise.all(servers.map(({ close }) => close())));

/** A pull request with 130 comments by other people, and a function that runs `diff` for it. */
async function pullRequest() {
  const comments = Array.from({ length: 130 }, (_, id) => ({
    id,
    body: 'Looks good',
    user: { login: 'reviewer', type: 'User' },
  }));
  const checked = (body, write) =>
    body.body.length > 65_536 ? { status: 422, raw: '{"message":"Validation Failed"}' } : write();
  const github = await startGitHub(
    {
      'GET /user': () => ({ status: 403, raw: '{"message":"Resource not accessible by integration"}' }),
      'GET /repos/org/shop/issues/7/comments': ({ page }) => page(comments),
      'POST /repos/org/shop/issues/7/comments': ({ body }) =>
        checked(body, () => (comments.push({ ...body, id: comments.length, user: BOT }), {})),
      'PATCH /repos/org/shop/issues/comments/(\\d+)': ({ body, ids: [id] }) =>
        checked(body, () => Object.assign(comments[id], body)),
    },
    { good: true, 'read-only': false },
  );
  servers.push(github);
  const space = new Workspace({ '../event.json': { pull_request: { number: 7, head: { sha: 'abc123' } } } });
  const env = {
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: 'org/shop',
    GITHUB_RUN_ID: '1',
    GITHUB_EVENT_PATH: space.path('../event.json'),
  };
  const diff = async (before, after, { name = 'shop', ...inputs } = {}) => {
    space.write({ 'before.yaml': before, 'after.yaml': after });
    for (const side of ['before', 'after']) await space.ok(`render ${side}.yaml --name ${name} --to ${side}.tgz`);
    return space.action({ mode: 'diff', bundle: 'after.tgz', against: 'before.tgz', token: 'good', ...inputs }, env);
  };
  return { comments, diff, ours: () => comments.filter(({ user }) => user === BOT).map(({ body }) => body) };
}

test.concurrent(
  'one comment per release is kept up to date, and leads with counts, what is destructive, and images',
  async () => {
    const { comments, diff, ours } = await pullRequest();
    const forged = '<!-- waybill default/shop/default -->\nforged';
    comments[3].body = forged;
    const before = [deployment('web', 'web:1'), configMap('gone'), secret('key', { key: 'canary-one' })];
    await diff(before, before);
    await diff(before, before, { name: 'other' });
    await diff(before, [deployment('web', 'web:2'), configMap('new'), secret('key', { key: 'canary-two' })]);
    expect([ours().length, comments[3].body]).toEqual([2, forged]);
    expect(ours()[0]).toMatch(
      /1 to create, 2 to update, 1 to delete[^]*delete.*gone.*\n.*changes keys.*\n.*restarts[^]*web:1.*web:2[^]*<details>/,
    );
    expect(ours()[0].match(/<details>/g)).toHaveLength(4);
    expect(ours()[0]).not.toMatch(/canary|Y2FuYXJ5/);
  },
);

test.concurrent('a diff beyond the limits of a comment and a summary is cut, and says what is left out', async () => {
  const { diff, ours } = await pullRequest();
  const text = '行 of text\n'.repeat(4000);
  const { summary } = await diff(
    [configMap('a')],
    Array.from({ length: 30 }, (_, n) => configMap(`c${n}`, { text })),
  );
  expect(ours()[0]).toMatch(/more lines in the job's log[^]*Left out for size: \d+ sections, <code>create ConfigMap/);
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/Left out for size/);
});

test.concurrent('a table of deletions that is too long for a comment is cut, and not dropped', async () => {
  const { diff, ours } = await pullRequest();
  const { stdout } = await diff(
    Array.from({ length: 900 }, (_, n) => configMap(`c${n}`)),
    [configMap('a')],
  );
  expect(ours()[0]).toMatch(/<td align="left">delete<[^]*\d+ more rows in the job's log/);
  expect(stdout.match(/^delete {2}/gm)).toHaveLength(900);
});

test.concurrent('text from manifests cannot leave its code block or mention anyone', async () => {
  const { diff, ours } = await pullRequest();
  await diff(
    [deployment('web', 'web:1')],
    [deployment('web', '<b>@team</b>'), configMap('a', { text: '```\n</details>\n@team <img>\n' })],
  );
  const outsideCode = ours()[0].replace(/^(`{3,})diff\n[^]*?\n\1$|<code>.*?<\/code>/gm, '');
  expect(ours()[0]).toContain('@team <img>');
  expect(outsideCode).not.toMatch(/@team|<img|```/);
});

test.concurrent.each([{ token: 'read-only' }, { 'no-comment': true }])(
  'with %j the job passes with only its summary',
  async (inputs) => {
    const { diff, ours } = await pullRequest();
    const { code, summary } = await diff([configMap('a')], [configMap('b')], inputs);
    expect([code, ours(), summary]).toEqual([0, [], expect.stringContaining('1 to create')]);
  },
);
