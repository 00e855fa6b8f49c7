import type { Script } from 'waybill';
import { serviceConfigs, tidy, type Halconfig } from './services.ts';

const REGISTRY = 'us-docker.pkg.dev/spinnaker-community/docker';

const render: Script<Halconfig> = ({ values, profile, images }) => {
  const services = Object.entries(serviceConfigs(values)).map(([name, config]) => ({
    name,
    config: tidy(config) ?? {},
  }));
  const versions = Object.fromEntries(
    services.map(({ name }) => [name, images[name] ?? `${REGISTRY}/${name}:spinnaker-${values.version}`]),
  );

  if (profile === 'machines') {
    const files = Object.fromEntries(services.map(({ name, config }) => [`${name}.yml`, config]));
    return { files: { ...files, 'versions.yml': versions } };
  }
  return [
    ...services.map(({ name, config }) => ({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: `${name}-config` },
      // JSON is YAML too.
      stringData: { [`${name}.yml`]: JSON.stringify(config, null, 2) },
    })),
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'versions' }, data: versions },
  ];
};

export default render;
