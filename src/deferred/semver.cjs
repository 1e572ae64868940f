exports.satisfies = require('semver/functions/satisfies.js');
exports.validRange = require('semver/ranges/valid.js');
