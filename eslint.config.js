import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A folder of src/ may import from the layers after its own, and from no other. */
const LAYERS = [
  ['action', 'cli', 'library', 'worker'],
  ['commands'],
  ['reporters'],
  ['guards'],
  ['upstreams', 'series'],
  ['profile'],
  ['formats', 'git'],
  ['sources'],
  ['policy'],
  ['findings', 'schemas'],
  ['util'],
];

function forbiddenImports(folder, depth) {
  const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message });
  const others = (layers) => layers.flat().filter((name) => name !== folder);
  return [
    folders(others(LAYERS.slice(0, depth + 1)), 'Imports point down the layers in eslint.config.js.'),
    folder !== 'action' && { group: ['@actions/core', '@actions/github'], message: 'Only the Action knows GitHub.' },
    folder === 'reporters' && folders(others(LAYERS.slice(0, -2)), 'Reporters see only the report.'),
  ].filter(Boolean);
}

export default defineConfig(
  { ignores: ['dist', 'build', 'reports', '.stryker-tmp', '**/*.generated.{cjs,d.ts}'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      'no-console': 'error',
    },
  },
  LAYERS.flatMap((layer, depth) =>
    layer.map((folder) => ({
      files: [`src/${folder}/**/*.ts`],
      rules: { 'no-restricted-imports': ['error', { patterns: forbiddenImports(folder, depth) }] },
    })),
  ),
  {
    files: ['src/guards/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'process', message: 'Guards neither print nor read the environment.' },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Use the clock in the context.' },
      ],
    },
  },
);
