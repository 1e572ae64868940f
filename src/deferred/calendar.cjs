module.exports = { ...require('luxon'), ...require('cron-parser') };
