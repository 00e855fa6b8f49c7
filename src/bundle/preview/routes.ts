// An ingress controller or a shared Gateway merges the rules for one host from all namespaces. So a preview keeps only
// the rules that have its name in their host or in what they match.

import { type KubeObject, groupKind, groupOf } from '../../kube/object.js';
import { objectAt, type JsonObject, objectsAt, type Json, toJson, stringAt } from '../../system/json.js';
import { some } from '../../system/words.js';

const EVERY_HOST = 'every host';

export class PreviewRoutes {
  private readonly dropped = new Set<string>();

  constructor(private readonly namespace: string) {}

  /** Takes the rules out of an object that could get another environment's requests. False if none is left. */
  confine(object: KubeObject): boolean {
    const spec = objectAt(object, 'spec');
    if (spec && groupKind(object) === 'Ingress.networking.k8s.io') return this.confineIngress(spec);
    const isRoute = groupOf(object.apiVersion) === 'gateway.networking.k8s.io' && object.kind.endsWith('Route');
    return spec && isRoute ? this.confineRoute(spec) : true;
  }

  warnings(): string[] {
    if (this.dropped.size === 0) return [];
    return [
      `The source claims ${some([...this.dropped])}, and may get another environment's requests there, so the preview goes without those rules. Put "${this.namespace}" into its host names.`,
    ];
  }

  private confineIngress(spec: JsonObject): boolean {
    const pathsOf = (rule: JsonObject) => objectsAt(rule, 'http', 'paths').map(({ path }) => path);
    const rules = objectsAt(spec, 'rules').filter((rule) => this.allMention(pathsOf(rule)) || this.isOwn(rule.host));
    if (rules.length === 0 && spec.defaultBackend) this.dropped.add(EVERY_HOST);
    spec.rules = rules;
    return rules.length > 0;
  }

  private confineRoute(spec: JsonObject): boolean {
    // A parent with no namespace is in the preview's own.
    const shared = objectsAt(spec, 'parentRefs').filter((each) => each.namespace && !this.allMention([each]));
    const matches = objectsAt(spec, 'rules').flatMap((rule) => rule.matches ?? null);
    if (shared.length === 0 || this.allMention(matches)) return true;
    const hosts = Array.isArray(spec.hostnames) && spec.hostnames.length > 0 ? spec.hostnames : [null];
    spec.hostnames = hosts.filter((host) => this.isOwn(host));
    return spec.hostnames.length > 0;
  }

  private allMention(values: (Json | undefined)[]): boolean {
    return values.length > 0 && values.every((value) => toJson(value ?? null).includes(this.namespace));
  }

  private isOwn(host: Json | undefined): boolean {
    const isOwn = this.allMention([host]);
    if (!isOwn) this.dropped.add(stringAt(host) ?? EVERY_HOST);
    return isOwn;
  }
}
