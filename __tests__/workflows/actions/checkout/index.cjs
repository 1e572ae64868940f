const { execFileSync } = require('node:child_process');

const { env } = process;
const git = (...args) => execFileSync('git', args, { cwd: env.GITHUB_WORKSPACE });
const folder = env.INPUT_PATH || '.';

git(
  'clone',
  ...(env['INPUT_FETCH-DEPTH'] === '0' ? [] : ['--depth', env['INPUT_FETCH-DEPTH']]),
  ...(env.INPUT_REF ? ['--branch', env.INPUT_REF] : []),
  `file://${env.STAND_IN_SERVER}/${env.INPUT_REPOSITORY || env.GITHUB_REPOSITORY}`,
  folder,
);
if (env['INPUT_SPARSE-CHECKOUT']) git('-C', folder, 'sparse-checkout', 'set', '--cone', env['INPUT_SPARSE-CHECKOUT']);
