import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Routes for workflow runs by id. Each has 120 other artifacts and, if it has a `file`, a bundle named `shop`. */
export function artifactRoutes(runs) {
  const others = Array.from({ length: 120 }, (_, index) => ({
    id: 1000 + index,
    name: `logs-${index}`,
    expired: false,
  }));
  return {
    'GET /repos/org/\\w+/actions/runs/(\\d+)': ({ ids: [id] }) => {
      return runs[id] && { id: Number(id), repository: { id: 1 }, head_repository: { id: runs[id].fork ? 2 : 1 } };
    },
    'GET /repos/org/\\w+/actions/runs/(\\d+)/artifacts': ({ ids: [id], page }) => {
      const { file, digest, expired = false } = runs[id];
      const own = file
        ? [
            {
              id: Number(id),
              name: `shop.${digest.slice(7, 19)}.1-abcdef.waybill`,
              expired,
              expires_at: '2030-01-02T00:00:00Z',
            },
          ]
        : [];
      return { total_count: others.length + own.length, artifacts: page([...others, ...own]) };
    },
    'GET /repos/org/\\w+/actions/artifacts/(\\d+)/zip': ({ ids: [id], url }) => {
      return { status: 302, headers: { location: `${url.origin}/blob/${id}.zip` } };
    },
    'GET /blob/(\\d+).zip': ({ ids: [id] }) => {
      const cwd = path.dirname(runs[id].file);
      copyFileSync(runs[id].file, path.join(cwd, 'bundle.waybill.tgz'));
      execFileSync('zip', ['-q', 'artifact.zip', 'bundle.waybill.tgz'], { cwd });
      return {
        status: 200,
        headers: { 'content-type': 'application/zip' },
        raw: readFileSync(path.join(cwd, 'artifact.zip')),
      };
    },
  };
}
