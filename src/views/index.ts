import type { Result } from '../commands/results.js';
import { baseView } from './base.js';
import type { Block } from './blocks.js';
import { bundleView } from './bundle.js';
import { historyView } from './history.js';
import { overviewView } from './overview.js';
import { deleteView, deployView, diffView, previewsView } from './release.js';
import { factsView, keysView, setupView } from './setup.js';
import { freezeView, listView, statusView } from './status.js';

/** What people are told about a result, in the terminal and in the job summary alike. */
export function viewOf({ type, data }: Result): Block[] {
  switch (type) {
    case 'rendered':
      return bundleView('Rendered', data, data.refs);
    case 'promoted':
      return bundleView('Copied', data, data.refs);
    case 'described':
    case 'objects':
      return bundleView('Bundle', data, [data.ref]);
    case 'deployed':
      return deployView(data);
    case 'compared':
      return diffView(data);
    case 'based':
      return baseView(data);
    case 'keys':
      return keysView(data);
    case 'facts':
      return factsView(data);
    case 'initialised':
      return setupView(data);
    case 'list':
      return listView(data);
    case 'status':
      return statusView(data);
    case 'overview':
      return overviewView(data);
    case 'history':
      return historyView(data);
    case 'frozen':
    case 'unfrozen':
      return freezeView(type, data);
    case 'previews':
      return previewsView(data);
    case 'deleted':
      return deleteView(data);
  }
}
