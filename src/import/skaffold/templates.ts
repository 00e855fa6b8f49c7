import { parseEnv } from 'node:util';
import { untaggedImages, type Overrides } from '../../config/model.js';
import { mapValues, own } from '../../system/collections.js';
import type { Context, Environment } from '../../system/context.js';
import { credentialsIn } from '../../system/credentials.js';
import { badInput, type Place } from '../../system/errors.js';
import { findFile, readInput } from '../../system/files.js';
import { parseImage } from '../../system/image-name.js';
import { inheritedEnvironment } from '../../system/programs.js';
import { decodeText } from '../../system/text.js';

/** What every part of a config is read with. */
export interface TemplateReading {
  templates: SkaffoldTemplates;
  overrides: Overrides;
  context: Context;
}

/** Fills in Skaffold's templates from the built images and the environment. */
export class SkaffoldTemplates {
  /** The values that came from variables which are named like credentials. */
  readonly secrets: string[] = [];
  private readonly variables = new Map<string, string | { untagged: string }>();

  /** `built` are the names of the images that the configs build, in order. */
  constructor(
    built: string[],
    private readonly images: Record<string, string>,
    private readonly env: Environment,
  ) {
    for (const [index, name] of built.entries()) {
      const ref = own(images, name);
      for (const [key, value] of Object.entries(imageVariables(name, ref ?? name))) {
        for (const suffix of [index > 0 ? String(index + 1) : '', `_${name.replace(/[-./:]/g, '_')}`]) {
          this.variables.set(key + suffix, ref === undefined ? { untagged: name } : value);
        }
      }
    }
  }

  /** Of Go's templates it knows `{{.NAME}}` and `default`. */
  expand(text: string, place: Place): string {
    return text.replace(/\{\{([^{}]*)\}\}/g, (whole, inner: string) => {
      const action = inner.trim();
      const found =
        /^\.(?<name>\w+)(?:\s*\|\s*default\s+"(?<usual>[^"\\]*)")?$/.exec(action) ??
        /^default\s+"(?<usual>[^"\\]*)"\s+\.(?<name>\w+)$/.exec(action);
      const { name, usual } = found?.groups ?? {};
      if (!name)
        throw badInput(`The template ${whole} is not supported. Use {{.NAME}}, with "default" or without.`, place);
      const value = this.variables.get(name) ?? this.fromEnvironment(name);
      if (typeof value === 'object') throw untaggedImages([value.untagged], place);
      const result = value || (usual ?? value);
      if (result === undefined)
        throw badInput(`The template needs the variable ${name}, which is not set. Set it.`, place);
      return result;
    });
  }

  /** The parts of a built image, under the names that Skaffold's templates have for them. */
  partsOf(name: string, place: Place) {
    const ref = own(this.images, name);
    if (ref === undefined) throw untaggedImages([name], place);
    return imageVariables(name, ref);
  }

  private fromEnvironment(name: string): string | undefined {
    const value = own(inheritedEnvironment(this.env), name);
    this.secrets.push(...credentialsIn(name, value ?? ''));
    return value;
  }
}

function imageVariables(name: string, ref: string) {
  const { name: repository = ref, tag = '', digest = '', registry } = parseImage(ref) ?? {};
  const domain = registry && repository.toLowerCase().startsWith(`${registry}/`) ? registry : '';
  return {
    IMAGE_NAME: name,
    IMAGE_REPO: repository,
    IMAGE_TAG: tag,
    IMAGE_DIGEST: digest,
    IMAGE_DOMAIN: domain,
    IMAGE_REPO_NO_DOMAIN: repository.slice(domain ? domain.length + 1 : 0),
    IMAGE_FULLY_QUALIFIED: ref,
    DIGEST: ref,
  };
}

/** A context with the variables of the `skaffold.env` in a folder. Those that are set already win, as in Skaffold. */
export function withEnvFile(folder: string, context: Context): Context {
  const file = findFile(folder, ['skaffold.env']);
  if (!file) return context;
  const text = decodeText(readInput(context, file));
  const written = parseEnv(text) as Record<string, string>;
  const isLiteral = (name: string) =>
    text.split('\n').some((line) => line.replace(/^\s*export\s|\s/g, '').startsWith(`${name}='`));
  const expand = (value: string) =>
    value.replace(
      /\$(?:\{(\w+)\}|(\w+))/g,
      (_, braced?: string, bare?: string) =>
        own(written, braced ?? bare ?? '') ?? own(context.env, braced ?? bare ?? '') ?? '',
    );
  return {
    ...context,
    env: { ...mapValues(written, (value, name) => (isLiteral(name) ? value : expand(value))), ...context.env },
  };
}
