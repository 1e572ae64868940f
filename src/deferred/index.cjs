// Large libraries that most runs never need, each loaded when it is first asked for. Loading them all takes longer than
// a plain check does. This is CommonJS because only `require` can load late without making every caller asynchronous.
exports.loadAjv = () => require('./ajv.cjs');
exports.loadCalendar = () => require('./calendar.cjs');
exports.loadContracts = () => require('./contracts.generated.cjs');
exports.loadJsonVisitor = () => require('./json-visitor.cjs');
exports.loadPolicyValidator = () => require('./policy.generated.cjs').validatePolicy;
exports.loadSemver = () => require('./semver.cjs');
exports.loadTable = () => require('./table.cjs');
exports.loadYaml = () => require('./yaml.cjs');
