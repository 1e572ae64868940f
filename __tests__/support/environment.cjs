const v8 = require('node:v8');
const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');
const { compiled } = require('./transform.cjs');

// Most tests end before optimising their code pays. Later V8s have no such flag.
if (process.versions.v8.startsWith('11.3.')) v8.setFlagsFromString('--interrupt-budget=2000000');

const BUILT_INS = [
  ...['Array', 'BigInt', 'Boolean', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Promise', 'Set', 'String', 'Symbol'],
  ...['ArrayBuffer', 'Buffer', 'DataView', 'Float64Array', 'Int32Array', 'Uint8Array', 'Uint16Array', 'Uint32Array'],
];

/** Outlives each test file. */
const kept = new Map();

/** In jest's sandbox, each use of a global such as `Math` is a slow call into Node. A constant of that name is not. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.outside = { import: (specifier) => import(specifier), compiled, process, Date, kept };
    vm.runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, this.getVmContext());
  }
};
