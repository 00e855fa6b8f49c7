import type { Place } from '../../system/errors.js';
import { SourceFolders, type SourceFolder } from '../gitops/source-folders.js';
import type { Application } from './schema.js';

/** What the steps for one source are made from. */
export interface SourceContext {
  application: Application;
  folders: SourceFolders;
  place: Place;
  /** Replaces `$ARGOCD_APP_NAME` and its kin. */
  expand: (text: string) => string;
  /** The files of the source that has this `ref`. */
  referenced: (ref: string) => Promise<SourceFolder> | undefined;
  /** Notes what was fetched, for the provenance. */
  using: (folder: Promise<SourceFolder>) => Promise<SourceFolder>;
}

/** A folder, and the repository or chart that it is in. */
export interface SourceLocation {
  files: SourceFolder;
  folder: string;
}
