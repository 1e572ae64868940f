/** A test keeps it in step with package.json. */
export const VERSION = '2.0.0';
