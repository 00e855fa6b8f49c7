import { strict, type Chosen } from '../system/schema.js';

/** The options of each deployer. They are part of the bundle format, and checked at render and again at deploy. */
export const DEPLOYER_OPTIONS = {
  apply: strict({}).describe("Server-side apply through Waybill's own client. It needs no other program."),
};

export type DeployerChoice = Chosen<typeof DEPLOYER_OPTIONS>;
export type DeployerName = DeployerChoice['name'];
export type OptionsOf<N extends DeployerName> = Extract<DeployerChoice, { name: N }>['options'];
