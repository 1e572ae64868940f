/** A stage finds the id of its run here, and `stopline manifest` writes it into the manifest. */
export const RUN_ID_VARIABLE = 'STOPLINE_RUN_ID';

/** Names the file in which a stage may report on itself. */
export const REPORT_VARIABLE = 'STOPLINE_STAGE_REPORT';
