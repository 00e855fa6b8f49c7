/** The folder of the manual's pages, as of this major version. */
export const MANUAL = 'https://github.com/org/waybill/blob/v1/docs';
