module.exports = require('jsonc-parser').visit;
