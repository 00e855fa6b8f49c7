import { checkObjects } from '../../src/checks/index.js';
import { toResources } from '../../src/render/resource.js';

/** What a render says about the objects of one app, as lists of messages. */
export async function findingsOf(objects, profile = {}, traits = {}) {
  const warnings = [];
  const context = { emit: ({ message }) => warnings.push(message) };
  try {
    const documents = JSON.parse(JSON.stringify(objects)).map((value) => ({
      value,
      placeOf: () => ({ file: 'a.yaml' }),
    }));
    const resources = toResources(documents).map((resource) => ({ ...resource, ...traits }));
    const app = { namespace: 'default', deployer: { name: 'apply', options: {} } };
    const { errors } = await checkObjects(
      [{ app, resources, deployed: resources }],
      profile,
      { withSchemas: true },
      context,
    );
    return { errors: errors.map(({ message }) => message), warnings };
  } catch (error) {
    if (error.code !== 'invalid-source') throw error;
    return { errors: [error.message], warnings };
  }
}
