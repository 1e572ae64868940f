import { VERSION } from '../../findings/version.js';

/** Where the Action is published. OWNER stands for the account that hosts it. */
const REPOSITORY = 'OWNER/stopline';
const TAG = `v${parseInt(VERSION)}`;

export const SCHEMA_URL = `https://raw.githubusercontent.com/${REPOSITORY}/${TAG}/schemas/policy.schema.json`;

export const ACTION = `${REPOSITORY}@${TAG}`;
