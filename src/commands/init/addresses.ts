/** Where the Action is published. OWNER stands for the account that hosts it. */
const REPOSITORY = 'OWNER/stopline';

export const SCHEMA_URL = `https://raw.githubusercontent.com/${REPOSITORY}/v2/schemas/policy.schema.json`;

export const ACTION = `${REPOSITORY}@v2`;
