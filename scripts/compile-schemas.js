// Compiles the built-in schemas ahead of time: compiling one at start-up costs several times Node's own start-up.
import fs from 'node:fs';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';

function compile(target, validators, options = {}) {
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    strictTypes: false,
    inlineRefs: false,
    code: { source: true, lines: true },
    ...options,
  });
  for (const name of Object.values(validators).filter((reference) => !reference.includes('#'))) {
    ajv.addSchema(JSON.parse(fs.readFileSync(`schemas/${name}.schema.json`, 'utf8')), name);
  }
  fs.writeFileSync(`src/schemas/${target}.generated.cjs`, standalone(ajv, validators));
}

// The policy's errors suggest the nearest known key, which takes the schema itself.
compile('policy', { validatePolicy: 'policy' }, { verbose: true });
compile('contracts', {
  runRecord: 'run-record',
  strictRunRecord: 'run-record#/definitions/strict',
  manifest: 'manifest',
  strictManifest: 'manifest#/definitions/strict',
  ledgerSummary: 'ledger-summary',
  generation: 'generation',
  stageReport: 'stage-report',
});
