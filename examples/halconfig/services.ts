type Section = Record<string, unknown>;

/** The parts of a halconfig that go to the services. */
export interface Halconfig {
  version: string;
  timezone?: string;
  providers?: Record<string, Section>;
  artifacts?: Section;
  persistentStorage?: Section;
  notifications?: Section;
  pubsub?: Section;
  ci?: Section;
  repository?: Section;
  features?: Section;
  canary?: Section;
  managedDelivery?: Section;
  stats?: Section;
  webhook?: Section;
  security?: { authn?: Section; authz?: Section; apiSecurity?: Section; uiSecurity?: Section };
}

const pick = (section: Section = {}, ...keys: string[]) => Object.fromEntries(keys.map((key) => [key, section[key]]));

/** Each service's settings. What is undefined or empty is left out of its file. */
export function serviceConfigs(hal: Halconfig): Record<string, Section> {
  const { providers, artifacts, ci, features, timezone, security = {} } = hal;
  const keel = { enabled: hal.managedDelivery?.enabled };
  const kayenta = { enabled: hal.canary?.enabled };
  return {
    clouddriver: { ...providers, artifacts },
    echo: {
      ...pick(hal.notifications, 'githubStatus', 'slack', 'twilio'),
      artifacts,
      gcb: ci?.gcb,
      pubsub: hal.pubsub,
      scheduler: { cron: { timezone } },
      services: { keel },
      // Echo reports by which method it was deployed, and knows this format of config as kleat's.
      stats: { ...hal.stats, deploymentMethod: { type: 'kleat', version: 'unknown' }, spinnakerVersion: hal.version },
    },
    fiat: { auth: security.authz },
    front50: { spinnaker: { ...pick(hal.persistentStorage, 'azs', 'gcs', 'oracle', 's3'), delivery: keel } },
    gate: {
      ...pick(security.authn, 'ldap', 'saml', 'x509'),
      google: pick(security.authn, 'iap'),
      integrations: { gremlin: { enabled: features?.gremlin } },
      security: pick(security.authn, 'basic', 'oauth2'),
      server: pick(security.apiSecurity, 'ssl'),
      services: { deck: { baseUrl: security.uiSecurity?.overrideBaseUrl }, kayenta },
    },
    igor: {
      ...pick(ci, 'codebuild', 'concourse', 'gcb', 'jenkins', 'travis', 'wercker'),
      artifactory: hal.repository?.artifactory,
      artifacts: pick(artifacts, 'templates'),
      dockerRegistry: pick(providers?.dockerRegistry, 'enabled'),
    },
    orca: {
      default: { bake: { account: providers?.aws?.primaryAccount } },
      pipelineTemplates: { enabled: features?.pipelineTemplates },
      services: { kayenta, keel },
      tasks: { executionWindow: { timezone } },
      webhook: hal.webhook,
    },
  };
}

/** Drops empty lists, and the maps that only stood around something undefined. */
export function tidy(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(tidy) : undefined;
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return value;
  const entries = Object.entries(value).map(([key, each]) => [key, tidy(each)]);
  const kept = entries.filter(([, each]) => each !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
