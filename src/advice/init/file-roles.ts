import type { Activity } from './activity.js';

const CODE =
  /\.([cm]?[jt]sx?|py|ipynb|r|rmd|qmd|jl|rb|go|rs|java|kt|scala|c|h|cc|cpp|cs|php|pl|lua|sh|bash|ps1|bat|sql|s?css|vue|svelte|toml|ini|cfg|lock|mk|nix|tf)$|(^|\/)(makefile|dockerfile|justfile)$/i;
const PROJECT_FILES =
  /(^|\/)(\.|node_modules\/|vendor\/|tests?\/|__tests__\/|fixtures\/|(readme|licen[cs]e|changelog|contributing|citation|notice|codeowners)[^/]*$|(package(-lock)?|[jt]sconfig[^/]*|composer|renovate|[^/]*\.schema)\.json$|requirements[^/]*\.txt$|(stopline|action|mkdocs|dbt_project|environment|pnpm-lock|(docker-)?compose|_config)\.ya?ml$|go\.(mod|sum)$)/i;
/** People write these too, so they count as data only where automation is seen to write them. */
const AMBIGUOUS = /\.(md|mdx|rst|adoc|html?|svg|png|jpe?g|gif|log)$/i;

export function isCode(file: string): boolean {
  return CODE.test(file);
}

export function couldBeData(file: string): boolean {
  return !CODE.test(file) && !PROJECT_FILES.test(file);
}

/** Keeps the files that a pipeline writes. Where no author is plainly a machine, those that change apart from code. */
export function keepPipelineData(activities: Activity[]): Activity[] {
  const hasAutomation = activities.some(({ touches }) => touches.some(({ byAutomation }) => byAutomation));
  return activities.filter(({ file, touches, born }) => {
    // The commit that adds a file is often a person's, made along with the code.
    const changes = touches.length > 1 ? touches.filter(({ time }) => time !== born) : touches;
    const mostly = (test: (touch: Activity['touches'][number]) => boolean) =>
      changes.length > 0 && changes.filter(test).length * 2 >= changes.length;
    if (hasAutomation)
      return (
        mostly(({ byAutomation }) => byAutomation) ||
        (!AMBIGUOUS.test(file) && changes.length >= 20 && !mostly(({ withCode }) => withCode))
      );
    return !AMBIGUOUS.test(file) && changes.length > 0 && (changes.length === 1 || !mostly(({ withCode }) => withCode));
  });
}
