import net from 'node:net';
import { listen } from './servers.js';

/**
 * Passes TCP connections on to a loopback port. `silence` makes the open ones, or those that `choose` picks by their
 * port on the far side, drop all bytes and never close. Between `cut` and `mend` that holds for new ones too.
 */
export async function startRelay(port) {
  const links = new Set();
  let isCut = false;
  const server = net.createServer({ noDelay: true }, (near) => {
    const far = net.connect({ port, host: '127.0.0.1', noDelay: true });
    const link = { near, far, isSilent: isCut };
    links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (bytes) => link.isSilent || to.write(bytes)).on('error', () => {});
      from.on('close', () => link.isSilent || to.end());
    }
  });
  const { close, ...address } = await listen(server, 'https');
  const silence = (choose = () => true) => links.forEach((link) => (link.isSilent ||= choose(link.far.localPort)));
  return {
    ...address,
    silence,
    cut: () => ((isCut = true), silence()),
    mend: () => (isCut = false),
    dropSilent: () => links.forEach(({ near, isSilent }) => isSilent && near.destroy()),
    close: () => (links.forEach(({ far }) => far.destroy()), close()),
  };
}
