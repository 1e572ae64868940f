// Compiles the built-in schemas ahead of time: compiling one at start-up costs several times Node's own start-up.
import fs from 'node:fs';
import Ajv from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { compile as toTypes } from 'json-schema-to-typescript';

const schemaText = (name) => fs.readFileSync(`schemas/${name}.schema.json`, 'utf8');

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
    ajv.addSchema(JSON.parse(schemaText(name)), name);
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

/** The schema shuns anyOf, whose errors are hard to explain. A type needs its choices spelt out. */
function spellOutChoices(_key, schema) {
  if (schema?.if) return { anyOf: [schema.then ?? schema.if, schema.else] };
  // A $ref with a description beside it would be copied, not named.
  return schema?.$ref ? { $ref: schema.$ref } : schema;
}

const policy = { ...JSON.parse(schemaText('policy'), spellOutChoices), title: 'WrittenPolicy' };
for (const [name, definition] of Object.entries(policy.definitions)) definition.title = `Written ${name}`;
fs.writeFileSync(
  'src/schemas/written-policy.generated.d.ts',
  await toTypes(policy, 'WrittenPolicy', { format: false, bannerComment: '', ignoreMinAndMaxItems: true }),
);
