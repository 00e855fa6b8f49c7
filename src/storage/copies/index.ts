import { pack, unpack } from '../../bundle/archive.js';
import { checkBundle, DESCRIBING_FILES, type Bundle, type Files } from '../../bundle/bundle.js';
import { filesOf, parseWaybill, PROVENANCE_FILE, SIGNATURE_FILE, WAYBILL_FILE } from '../../bundle/waybill.js';
import { unlessDamaged } from '../../plan/target.js';
import { cached, own, unlessEmpty } from '../../system/collections.js';
import { asWaybillError, refusal } from '../../system/errors.js';
import { sha256, shortDigest } from '../../system/hash.js';
import type { Blob, Ledger, Pack, StoredBundle } from '../ledger/format.js';
import {
  choosePacks,
  contentsOfBundle,
  contentsOfPack,
  keyOfContent,
  keyOfHash,
  partsOfWaybill,
  totalBytes,
  type Contents,
} from './contents.js';

/** Where a target keeps packs. */
export interface PackStore {
  /** The pack with its present fingerprint, if it is whole wherever it should be. */
  verify(pack: Pack): Promise<Pack | undefined>;
  /** The files in it, as `open` gives them. Undefined if it is missing or damaged. */
  read(blob: Blob, open: (bytes: Buffer) => Promise<Files | undefined>): Promise<Files | undefined>;
  write(bytes: Buffer): Promise<Omit<Pack, 'holds'>>;
}

interface Copy {
  stored: StoredBundle;
  /** All that it is read from. */
  packs: Pack[];
  /** The ids of those that others have written. */
  borrowed: string[];
}

/** The keys of the parts of a copy's waybill. A copy of an earlier format may have the waybill itself. */
const PARTS_FILE = 'waybill.pieces';
/** Sharing less than this many bytes is not worth the reads, nor that one damaged pack spoils several copies. */
const WORTH_SHARING = 32 * 1024;

/** A ledger's copies of bundles. A copy stores only the files that no other one has. */
export class Copies {
  private readonly opened = new Map<string, Promise<{ files: Files; contents: Contents } | undefined>>();
  /** What has been stored for a change that may have to be made again. */
  private readonly unrecorded = new Map<string, Copy>();

  constructor(
    private readonly store: PackStore,
    private readonly profile: string,
  ) {}

  async add(ledger: Ledger, bundle: Bundle): Promise<Ledger> {
    const known = new Map(ledger.packs?.map((each) => [each.id, each]));
    const earlier = this.unrecorded.get(bundle.digest);
    const { stored, packs } =
      (await this.existing(own(ledger.bundles, bundle.digest), bundle, known)) ??
      (earlier?.borrowed.every((id) => known.has(id)) ? earlier : await this.write(ledger, bundle));
    for (const each of packs) known.set(each.id, each);
    return { ...ledger, bundles: { ...ledger.bundles, [bundle.digest]: stored }, packs: [...known.values()] };
  }

  /** What was stored for the last change is in the ledger now, or may be swept. */
  endChange(): void {
    this.unrecorded.clear();
  }

  async load(ledger: Ledger, digest: string, profiles?: 'all'): Promise<Bundle> {
    const damaged = (cause?: unknown) => {
      const message = `The ledger's copy of bundle ${shortDigest(digest)} is missing or altered. Deploy that bundle from its store.`;
      return refusal('ledger-copy-damaged', message, cause);
    };
    const stored = own(ledger.bundles, digest);
    if (!stored) throw damaged();
    const used = (stored.isShared ?? profiles) ? ledger.packs?.filter(({ id }) => stored.uses?.includes(id)) : [];
    const packs = await Promise.all([stored, ...(used ?? [])].map((each) => this.open(each)));
    if (!packs[0]) throw damaged();
    const find = (key: string) => packs.find((each) => each?.contents.has(key))?.contents.get(key);
    try {
      return this.assemble(packs[0].files, find, digest, profiles);
    } catch (error) {
      throw asWaybillError(error).code === 'bundle-too-new' ? error : damaged(error);
    }
  }

  private assemble(first: Files, find: (key: string) => Buffer | undefined, digest: string, profiles?: 'all'): Bundle {
    const parts = first.get(PARTS_FILE)?.toString().split('\n') ?? [];
    const table = first.get(WAYBILL_FILE) ?? Buffer.concat(parts.flatMap((key) => find(key) ?? []));
    const waybill = parseWaybill(table, first.get(PROVENANCE_FILE));
    const files = new Map([...first].filter(([path]) => DESCRIBING_FILES.includes(path))).set(WAYBILL_FILE, table);
    const lacks: string[] = [];
    for (const [name, entry] of Object.entries(waybill.profiles)) {
      const found = filesOf(entry).map(({ path, sha256: hash }) => [path, find(keyOfHash(hash))] as const);
      if (name !== this.profile && !(profiles && found.every(([, content]) => content))) lacks.push(name);
      else for (const [path, content] of found) if (content) files.set(path, content);
    }
    return checkBundle(files, { pin: digest, lacks: unlessEmpty(lacks), parsed: waybill });
  }

  private open(blob: Blob) {
    return cached(this.opened, blob.id, async () => {
      const files = await this.store.read(blob, (bytes) => unpack(bytes).catch(() => undefined));
      return files && { files, contents: contentsOfPack(files) };
    });
  }

  /** The stored copy, if it will do. A signed bundle replaces any other copy, and an unsigned one none. */
  private async existing(stored: StoredBundle | undefined, bundle: Bundle, known: Map<string, Pack>) {
    if (!stored || (signatureOf(bundle) ?? stored.signature) !== stored.signature) return undefined;
    const listed = [stored.id, ...(stored.uses ?? [])].map((id) => known.get(id));
    const packs = await Promise.all(listed.map(async (each) => each && this.store.verify(each)));
    return packs.every((each) => each !== undefined) ? { stored, packs } : undefined;
  }

  private async write(ledger: Ledger, given: Bundle): Promise<Copy> {
    const bundle = await this.withStoredSignature(ledger, given);
    const wanted = contentsOfBundle(bundle, this.profile);
    const offer = await choosePacks(wanted, ledger.packs ?? [], (each) => this.store.verify(each));
    const saved = totalBytes(wanted.values()) - totalBytes(offer.missing.values());
    const { chosen, missing } = saved >= WORTH_SHARING ? offer : { chosen: [], missing: wanted };
    const written = await this.store.write(await pack(new Map([...describing(bundle), ...missing])));
    this.opened.delete(written.id);
    const borrowed = chosen.map(({ id }) => id);
    const { id, chunks } = written;
    const stored = { id, chunks, signature: signatureOf(bundle), uses: unlessEmpty(borrowed), isShared: true as const };
    const copy = { stored, packs: [...chosen, { ...written, holds: [...missing.keys()].join('') }], borrowed };
    this.unrecorded.set(bundle.digest, copy);
    return copy;
  }

  /** A copy that has to be stored again does not lose its signature to a bundle that has none. */
  private async withStoredSignature(ledger: Ledger, bundle: Bundle): Promise<Bundle> {
    if (signatureOf(bundle) ?? !own(ledger.bundles, bundle.digest)?.signature) return bundle;
    const signed = await this.load(ledger, bundle.digest).catch(unlessDamaged);
    return { ...bundle, files: new Map([...bundle.files, ...(signed?.files ?? [])]) };
  }
}

/** The provenance and the signature, with the list of parts in place of the waybill. */
function describing({ files }: Bundle): Files {
  const parts = Buffer.from(partsOfWaybill(files.get(WAYBILL_FILE)).map(keyOfContent).join('\n'));
  const described = [...files].filter(([path]) => DESCRIBING_FILES.includes(path) && path !== WAYBILL_FILE);
  return new Map([...described, [PARTS_FILE, parts]]);
}

/** Tells apart copies of one digest that are signed differently. */
function signatureOf(bundle: Bundle): string | undefined {
  const signed = bundle.files.get(SIGNATURE_FILE);
  return signed && sha256(signed).slice(0, 16);
}
