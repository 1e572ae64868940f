// Writes dist/library/index.d.ts. Given the source, the bundler would check all that the library can load.
import fs from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';
import ts from 'typescript';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd());
const declarationsOnly = { declaration: true, emitDeclarationOnly: true, noCheck: true, outDir: 'build/types' };

fs.rmSync('build/types', { recursive: true, force: true });
ts.createProgram(['src/library/index.ts'], { ...options, ...declarationsOnly }).emit();

const entry = { filePath: 'build/types/library/index.d.ts', output: { noBanner: true, exportReferencedTypes: false } };
fs.mkdirSync('dist/library', { recursive: true });
fs.writeFileSync('dist/library/index.d.ts', generateDtsBundle([entry], { preferredConfigPath: 'tsconfig.json' })[0]);
