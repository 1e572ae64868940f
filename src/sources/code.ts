// Tells by its name whether a file is part of a pipeline, as against its data.

const CODE = [
  /\.([cm]?[jt]sx?|py|ipynb|r|rmd|qmd|jl|rb|go|rs|java|kt|scala|c|h|cc|cpp|cs|php|pl|lua|swift|exs?)$/i,
  /\.(sh|bash|ps1|bat|sql|s?css|vue|svelte|astro|toml|ini|cfg|lock|mk|nix|tf|gradle)$/i,
  /(^|\/)(makefile|dockerfile|justfile|gemfile|pipfile)$/i,
];
/** What decides how code runs: workflows, the versions of libraries, and settings. */
const SETUP = [
  /^\.github\/(workflows|actions|scripts)\//,
  /(^|\/)(package(-lock)?\.json|composer\.json|requirements[^/]*\.txt|go\.(mod|sum)|pom\.xml)$/,
  /(^|\/)(action|dbt_project|dvc|environment|params|pipeline|pnpm-lock|(docker-)?compose)\.ya?ml$/,
  // At the root, YAML describes the pipeline, and a lower-case name with no ending is a script, such as ./scrape.
  /^(?!stopline\.)[^/]+\.ya?ml$|^([a-z][a-z\d_-]*|Snakefile)$/,
  /(^|\/)(\.nvmrc|\.(python|node|ruby)-version|\.tool-versions)$/,
  /(^|[/._-])(config|settings)([/._-]|$)/i,
  /(^|\/)(bin|scripts?)\/|\.(jq|awk|sed|xslt?)$/i,
];

export function isCode(file: string): boolean {
  return CODE.some((pattern) => pattern.test(file));
}

/** Whether a change to this file can change what a pipeline writes. The path starts at the repository's root. */
export function isCodeOrSetup(file: string): boolean {
  return isCode(file) || SETUP.some((pattern) => pattern.test(file));
}
