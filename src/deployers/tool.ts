import path from 'node:path';
import type { Installation } from '../bundle/installation.js';
import type { Manifest } from '../bundle/manifest.js';
import { WEBHOOK_IS_DOWN } from '../kube/api-error.js';
import { CRD, definedKind } from '../kube/kinds.js';
import { groupKind, type KubeObject } from '../kube/object.js';
import { own } from '../system/collections.js';
import { info, type Context } from '../system/context.js';
import { writeTree } from '../system/files.js';
import { toJson } from '../system/json.js';
import { HELM_TUNING, inheritedEnvironment, programError, run } from '../system/programs.js';
import { withTempFolder } from '../system/temp.js';
import { findTool, type Tool, type ToolRequest } from '../system/tools.js';
import { applyObjects } from './apply.js';
import type { AppContext, ClusterContext } from './deployer.js';
import { awaitKinds, isServed } from './kinds.js';
import { retryUntil, timeLeft } from './retry.js';
import { inTurn } from './turns.js';

type ToolUser = Omit<Installation, 'namespace' | 'needs'>;

export function toolRequestOf({ app, deployer, tools }: ToolUser): ToolRequest {
  const version = ('version' in deployer.options ? deployer.options.version : undefined) ?? own(tools, deployer.name);
  return { version, neededBy: `App "${app}"` };
}

/** The program of an app's deployer, which has the deployer's name. */
export const toolOf = (installation: ToolUser, context: Context): Promise<Tool> =>
  findTool(installation.deployer.name, toolRequestOf(installation), context);

export interface Invocation {
  /** `folder` holds `files`. */
  args: (folder: string) => string[] | Promise<string[]>;
  files?: Iterable<readonly [string, string | Buffer]>;
  input?: string;
  /** The tool may come to wait for the cluster. */
  mayWait?: boolean;
  /** Whether a failure, by its exit code and output, is none. */
  excuses?: (code: number, output: string) => boolean;
}

/** Variables with which a tool would choose another cluster, namespace or store than the deploy's. */
const REDIRECTS = /^(HELM_(KUBE|NAMESPACE|DRIVER|DEBUG)|KAPP_|KUBECTL_|KUBERC$)/;
/** A tool gets this long past the app's deadline to report its own timeout. */
const OVERTIME = 5000;
/** How client-go, which all the tools use, reports a server or a credential plugin that did not answer in full. */
const NO_ANSWER =
  /cluster unreachable|unable to connect to the server|connection to the server .* was refused|getting credentials: exec|error when reading response body|(Get|Post|Put|Patch|Delete) \\*"https?:\S+": .*(dial tcp|connection (lost|reset)|GOAWAY|EOF|timeout|broken pipe|stream error)/i;
const MOST_RECONNECTS = 3;

export const secondsLeft = (app: AppContext) => `${Math.max(1, Math.ceil(timeLeft(app) / 1000))}s`;

/**
 * Runs a deployer's tool against the deploy's own cluster and credentials. It runs again while a webhook or kind is not
 * there yet, and after it has lost its connection.
 */
export async function runTool(installation: Installation, invocation: Invocation, app: AppContext): Promise<void> {
  const { name } = installation.deployer;
  const tool = await toolOf(installation, app.context);
  await withTempFolder(app.context.tmp, async (folder) => {
    writeTree(folder, [['kubeconfig', kubeconfigOf(app, installation.namespace)], ...(invocation.files ?? [])]);
    const inherited = Object.entries(inheritedEnvironment(app.context.env)).filter(
      ([variable]) => !REDIRECTS.test(variable),
    );
    const env = {
      ...(name === 'helm' && HELM_TUNING),
      ...Object.fromEntries(inherited),
      KUBECONFIG: path.join(folder, 'kubeconfig'),
      KUBERC: 'off',
      NO_COLOR: '1',
    };
    const runOnce = async () => {
      const args = await invocation.args(folder);
      await app.client.confirmWritable();
      const output = { showAs: `${app.app}: ${name}`, endsWithLock: true };
      return run(app.context, tool.path, args, {
        env,
        input: invocation.input,
        timeout: timeLeft(app) + OVERTIME,
        ...output,
      });
    };
    let reconnects = 0;
    await retryUntil(app, async () => {
      const result = await inTurn(app, invocation.mayWait ?? false, runOnce);
      const output = result.stdout.toString() + result.stderr;
      if (result.code === 0 || invocation.excuses?.(result.code, output)) return undefined;
      if (WEBHOOK_IS_DOWN.test(output)) return 'a webhook to start serving.';
      if (output.includes('no matches for kind')) return `${name} to find a kind that has just been installed.`;
      if (!NO_ANSWER.test(output) || ++reconnects > MOST_RECONNECTS) throw programError(name, result);
      await app.client.awaitServer();
      info(app.context, `${app.app}: ${name} lost its connection to the cluster. Running it again.`);
      return `${name} to reach the cluster.`;
    });
  });
}

export function kubeconfigOf({ client }: ClusterContext, namespace: string): string {
  const { cluster, user } = client.transport.connection;
  return toJson({
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': 'waybill',
    contexts: [{ name: 'waybill', context: { cluster: 'waybill', user: 'waybill', namespace } }],
    clusters: [{ name: 'waybill', cluster }],
    users: [{ name: 'waybill', user }],
  });
}

/** A tool fails on a kind that the cluster does not serve. The app's own CRDs are applied first, and others waited for. */
export async function supplyKinds(manifests: Manifest[], manager: string, app: AppContext): Promise<Manifest[]> {
  const kinds = new Set(manifests.filter((each) => !isServed(each)).map(({ ref }) => groupKind(ref)));
  const isNeeded = ({ ref, write, source }: Manifest) =>
    groupKind(ref) === CRD && write && kinds.has(definedKind(source()));
  const { error } = await applyObjects(manifests.filter(isNeeded), manager, app);
  if (error) throw error;
  return awaitKinds(manifests, app);
}

/** Copies to `desired` the labels and annotations of `live` that a tool keeps there for itself. */
export function withToolMetadata(desired: KubeObject, live: KubeObject | undefined, pattern: RegExp): KubeObject {
  const metadata = { ...desired.metadata };
  for (const field of ['labels', 'annotations'] as const) {
    const kept = Object.entries(live?.metadata[field] ?? {}).filter(([key]) => pattern.test(key));
    if (kept.length > 0) metadata[field] = { ...metadata[field], ...Object.fromEntries(kept) };
  }
  return { ...desired, metadata };
}
