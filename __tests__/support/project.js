import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/programs.js';

export const readProjectFile = (name) => readFileSync(path.join(ROOT, name), 'utf8');
