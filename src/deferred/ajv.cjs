exports.Ajv = require('ajv');
exports.Ajv2019 = require('ajv/dist/2019.js');
exports.Ajv2020 = require('ajv/dist/2020.js');
exports.addFormats = require('ajv-formats');
