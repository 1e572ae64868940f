// Compiles the built-in schemas ahead of time: compiling one at start-up costs several times Node's own start-up.
import fs from 'node:fs';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

const TARGETS = {
  'src/policy/validators.generated.cjs': { validatePolicy: 'policy' },
  'src/evidence/validators.generated.cjs': {
    validateRunRecord: 'run-record',
    validateStrictRunRecord: 'run-record#/definitions/strict',
    validateManifest: 'manifest',
    validateStrictManifest: 'manifest#/definitions/strict',
  },
  'src/ledgers/validators.generated.cjs': { validateSummary: 'ledger-summary' },
  'src/generations/validators.generated.cjs': { validateGeneration: 'generation' },
  'src/producer/validators.generated.cjs': { validateStageReport: 'stage-report' },
};

for (const [target, validators] of Object.entries(TARGETS)) {
  const ajv = new Ajv({
    allErrors: true,
    // The policy's errors suggest the nearest known key, which takes the schema itself.
    verbose: 'validatePolicy' in validators,
    allowUnionTypes: true,
    strictTypes: false,
    inlineRefs: false,
    code: { source: true, lines: true },
  });
  for (const name of Object.values(validators).filter((reference) => !reference.includes('#'))) {
    ajv.addSchema(JSON.parse(fs.readFileSync(`schemas/${name}.schema.json`, 'utf8')), name);
  }
  fs.writeFileSync(target, standalone(ajv, validators));
}
