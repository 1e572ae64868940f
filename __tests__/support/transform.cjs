// Jest's transform for src/. Where that is compiled already, a module only hands on the exports of the one shared copy.
const path = require('node:path');

// Some tests put another in its place.
const { env } = process;
const SOURCE = path.join(__dirname, '../../src');

const compiled = (name) => require(path.join(env.COMPILED_SOURCE, name));

const handingOn = {
  process(_, file) {
    const name = path.relative(SOURCE, file).replace(/\.ts$/, '.js');
    return {
      code: `export const { ${Object.keys(compiled(name)).join()} } = globalThis.outside.compiled(${JSON.stringify(name)});`,
    };
  },
};

module.exports = {
  compiled,
  createTransformer: (options) => (env.COMPILED_SOURCE ? handingOn : require('@swc/jest').createTransformer(options)),
};
