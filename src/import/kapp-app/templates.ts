import path from 'node:path';
import { splitApi, type Facts } from '../../kube/facts/format.js';
import { writeYaml } from '../../kube/yaml/write.js';
import { info, type Context } from '../../system/context.js';
import { badInput, describePlace, type Place } from '../../system/errors.js';
import { at, type Json } from '../../system/json.js';
import type { RenderStep } from '../../config/model.js';
import type { StepChoice } from '../../config/steps.js';
import { SOURCE_FOLDER } from './fetch.js';
import type { AppReferences } from './references.js';
import type { AppResource, AppTemplate, DownwardItem, ValuesFrom } from './schema.js';

const STDIN = '-';

const inSource = (given = '') => path.posix.join(SOURCE_FOLDER, given);

/** Turns an App's templates into render steps, and collects the files that those get inline. */
export class Pipeline {
  readonly steps: RenderStep[] = [];
  readonly files: Record<string, string> = {};
  /** An earlier template has made objects, which the next one gets in place of the fetched folder. */
  private hasStream = false;

  constructor(
    private readonly metadata: AppResource['metadata'] & { namespace: string },
    private readonly references: AppReferences,
    private readonly facts: Facts | undefined,
    private readonly context: Context,
  ) {}

  add(template: AppTemplate, place: Place): void {
    this.steps.push({ ...this.stepOf(template, place), place });
    this.hasStream ||= !template.sops;
  }

  private stepOf({ ytt, helmTemplate, kbld, sops, cue }: AppTemplate, place: Place): StepChoice {
    if (ytt) {
      const { inline, valuesFrom, paths, ...options } = ytt;
      const own = inline ? [this.put(Object.entries(this.references.inline(inline, place))).folder] : [];
      const valuesFiles = this.values(valuesFrom, place);
      return { name: 'ytt', options: { ...options, paths: [...this.paths(paths, place), ...own], valuesFiles } };
    }
    if (kbld) return { name: 'kbld', options: { paths: this.paths(kbld.paths, place) } };
    if (this.hasStream)
      throw badInput('After another template, only ytt and kbld are supported. Put this one first.', place);
    if (sops) return this.sops(sops, place);
    if (cue) {
      const valuesAt = (cue.inputExpression ?? '')
        .split(':')
        .map((part) => part.trim())
        .filter(Boolean)
        .join('.');
      const valuesFiles = this.values(cue.valuesFrom, place);
      return {
        name: 'cue',
        options: { path: SOURCE_FOLDER, files: cue.paths, expression: cue.outputExpression, valuesAt, valuesFiles },
      };
    }
    const options = {
      chart: inSource(helmTemplate?.path),
      releaseName: helmTemplate?.name ?? this.metadata.name,
      namespace: helmTemplate?.namespace ?? this.metadata.namespace,
      kubeVersion: helmTemplate?.kubernetesVersion && this.version(helmTemplate.kubernetesVersion, place),
      apiVersions: helmTemplate?.kubernetesAPIs && this.apis(helmTemplate.kubernetesAPIs, place),
      valuesFiles: this.values(helmTemplate?.valuesFrom, place),
    };
    return { name: 'helm', options };
  }

  private sops({ age, pgp, paths = [] }: NonNullable<AppTemplate['sops']>, place: Place): StepChoice {
    const name = age?.privateKeysSecretRef?.name;
    const keys = name && this.references.privateKeys(name);
    if (!keys && (name ?? pgp))
      info(this.context, `${describePlace(place)}: sops decrypts with this machine's own keys.`);
    const ageKeyFile = keys ? this.put([['keys.txt', keys]]).paths[0] : undefined;
    return { name: 'sops', options: { inPlace: paths.length > 0 ? paths.map(inSource) : [SOURCE_FOLDER], ageKeyFile } };
  }

  private paths(given: string[] = [], place: Place): string[] {
    if (given.length === 0) return this.hasStream ? [] : [SOURCE_FOLDER];
    if (this.hasStream && !given.includes(STDIN)) {
      throw badInput(
        `These paths drop what the earlier templates made. Add "${STDIN}" to them, or remove those templates.`,
        place,
      );
    }
    return given.filter((each) => each !== STDIN).map(inSource);
  }

  private values(sources: ValuesFrom = [], place: Place): string[] {
    return sources.flatMap((source) => {
      if (source.path) return inSource(source.path);
      if (!source.downwardAPI) return this.put(this.references.files(source, place)).paths;
      const files = source.downwardAPI.items.map((item, index): [string, string] => {
        const nested = item.name
          .split(/(?<!\\)\./)
          .reduceRight<Json>(
            (inner, key) => ({ [key.replaceAll('\\.', '.')]: inner }),
            this.downwardValue(item, place),
          );
        return [`${index}.yaml`, writeYaml(nested)];
      });
      return this.put(files).paths;
    });
  }

  private downwardValue(
    { fieldPath, kubernetesVersion, kubernetesAPIs, kappControllerVersion }: DownwardItem,
    place: Place,
  ): Json {
    if (fieldPath) return this.field(fieldPath, place);
    if (kubernetesVersion) return this.version(kubernetesVersion, place);
    return kubernetesAPIs ? this.apis(kubernetesAPIs, place) : (kappControllerVersion?.version ?? '');
  }

  /** The controller gives three numbers, with neither a "v" nor a vendor's suffix. */
  private version({ version }: { version?: string }, place: Place): string {
    return version || this.factsFor('kubernetesVersion', 'version', place).version.replace(/^v|[-+].*/g, '');
  }

  private apis({ groupVersions }: { groupVersions?: string[] }, place: Place): string[] {
    return (
      groupVersions ?? this.factsFor('kubernetesAPIs', 'groupVersions', place).apis.filter((api) => !splitApi(api).kind)
    );
  }

  private factsFor(field: string, own: string, place: Place): Facts {
    if (this.facts) return this.facts;
    throw badInput(
      `An empty ${field} asks the cluster, which a render never reads. Save its facts with "waybill facts --to FILE" and render with --cluster FILE, or give "${own}".`,
      place,
    );
  }

  private field(fieldPath: string, place: Place): Json {
    const [, field = '', key] = /^metadata\.(name|namespace|labels|annotations)(?:\['(.*)'\])?$/.exec(fieldPath) ?? [];
    const value = at(this.metadata, field, ...(key === undefined ? [] : [key.replaceAll('\\.', '.')]));
    if (value === undefined)
      throw badInput(`The App has no ${fieldPath} at render. Use its name, namespace, labels or annotations.`, place);
    return value;
  }

  private put(files: [string, string][]) {
    const folder = `inline/${Object.keys(this.files).length}`;
    for (const [name, text] of files) this.files[path.posix.join(folder, name)] = text;
    return { folder, paths: files.map(([name]) => path.posix.join(folder, name)) };
  }
}
