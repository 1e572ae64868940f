/** A test keeps it in step with package.json. */
export const VERSION = '1.0.0';

/** Where the Action is published. OWNER stands for the account that hosts it. */
export const REPOSITORY = 'OWNER/stopline';

export const SCHEMA_URL = `https://raw.githubusercontent.com/${REPOSITORY}/v1/schemas/policy.schema.json`;
