const AUTOMATION = /(?<![a-z])bot\b|\b(actions?|automated|automation|ci|cron|scraper|flat-data)\b/i;

/** Whether a name or an address is plainly a job's. DataBot is one, and Ann Talbot is none. */
export function isAutomation(author: string): boolean {
  return AUTOMATION.test(author.replace(/Bot\b/, ' bot'));
}
