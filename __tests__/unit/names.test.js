import { readdirSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/programs.js';
import { readProjectFile } from '../support/project.js';

test('no name is exported by two files', () => {
  const files = readdirSync(path.join(ROOT, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const filesByName = new Map();
  for (const file of files) {
    const declarations = /^export (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gm;
    for (const [, name] of readProjectFile(`src/${file}`).matchAll(declarations))
      filesByName.set(name, new Set(filesByName.get(name)).add(file));
  }
  expect(filesByName.size).toBeGreaterThan(files.length);
  expect([...filesByName].filter(([, homes]) => homes.size > 1)).toEqual([]);
});
