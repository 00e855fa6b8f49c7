/** Selects the objects of one release. */
export const RELEASE_LABEL = 'waybill/release';
/** Names that release for people: `namespace/name/profile`. */
export const OWNER_ANNOTATION = 'waybill/owner';

/** What a deploy adds to an object's own metadata. */
export const MARKS = [RELEASE_LABEL, OWNER_ANNOTATION];

/** Set by users, as a label or an annotation. */
export const KEEP = 'waybill/keep';
export const RECREATE = 'waybill/recreate';

/** On an object that has a tool's own annotation against deletion only because we put it there. */
export const SPARED = 'waybill/spared';
