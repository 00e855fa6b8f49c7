import path from 'node:path';
import type { StepOptions } from '../../config/steps.js';
import { writeYamlStream } from '../../kube/yaml/write.js';
import { writeTree } from '../../system/files.js';
import { inheritedEnvironment } from '../../system/programs.js';
import { isKptsOwn } from '../for-deployer.js';
import { Handover } from '../handover.js';
import { useTool, withInputCopy } from '../input-copy.js';
import { readOutput } from '../resource.js';
import type { StepRunner } from '../step.js';
import { readTree } from '../tree.js';

/** What kpt needs to reach a container engine. */
const ENGINE_SETTINGS = /^(KPT_|DOCKER_|CONTAINERS_|XDG_RUNTIME_DIR$|HOME$)/;

/** Runs the package's pipeline on a copy, with the objects so far as one more of its files. */
export const kptStep: StepRunner<StepOptions<'kpt'>> = async (options, resources, context) => {
  const tool = await useTool('kpt', context);
  return withInputCopy([options.path], options, context, async (copy) => {
    const folder = path.join(copy.cwd, copy.pathOf(options.path));
    const kptfiles = [...readTree(folder)].filter(([name]) => path.posix.basename(name) === 'Kptfile');
    if (kptfiles.some(([, content]) => /\bexec"?:|\bimage"?:(?!.*@sha256:)/.test(content.toString()))) {
      context.reads.cannotKnow('a function of its Kptfile is a program, or an image without a digest');
    }
    const handover = new Handover();
    if (resources.length > 0 && !options.alone)
      writeTree(folder, [['waybill-objects.yaml', writeYamlStream(handover.give(resources))]]);
    const env = Object.fromEntries(
      Object.entries(inheritedEnvironment(context.env)).filter(([name]) => ENGINE_SETTINGS.test(name)),
    );
    const output = await copy.run(
      tool.path,
      ['fn', 'render', '.', '--output=unwrap', ...(options.allowExec ? ['--allow-exec'] : [])],
      { env, cwd: folder },
    );
    const rendered = handover.takeBack(readOutput(output, 'kpt', context.place, context));
    // The kpt deployer reads its inventory from these, and then drops them.
    const kept = rendered.filter((resource) => context.app.deployer.name === 'kpt' || !isKptsOwn(resource));
    return { resources: options.alone ? [...resources, ...kept] : kept, tools: { kpt: tool.version } };
  });
};
