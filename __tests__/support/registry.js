import { daemon, eventually, freePort } from './servers.js';

export const LOGIN = { username: 'pusher', password: 'registry-password' };
const BCRYPT_OF_PASSWORD = '$2b$04$8Nt4aTS9rjd6EDdA/nTdhOy3K/mBDZau3A6iiyRyM3MnRx0ono6v.';

/** A real registry on loopback. `auth` is its configuration's section of that name; the default asks for `LOGIN`. */
export async function startRegistry(space, auth) {
  const host = `127.0.0.1:${await freePort()}`;
  const folder = `../registry-${host.split(':')[1]}`;
  space.write({
    [`${folder}/users`]: `${LOGIN.username}:${BCRYPT_OF_PASSWORD}\n`,
    [`${folder}/config.yml`]: {
      version: '0.1',
      storage: { filesystem: { rootdirectory: space.path(`${folder}/data`) } },
      http: { addr: host },
      auth: auth ?? { htpasswd: { realm: 'test', path: space.path(`${folder}/users`) } },
    },
  });
  const { stop } = daemon(
    'docker-registry',
    ['serve', space.path(`${folder}/config.yml`)],
    space.path(`${folder}/log`),
  );
  await eventually(() => fetch(`http://${host}/v2/`));
  const dockerConfig = { auths: { [host]: { auth: btoa(`${LOGIN.username}:${LOGIN.password}`) } } };
  return { host, stop, dockerConfig, data: `${folder}/data` };
}
