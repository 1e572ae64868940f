export const id = "shared-schema-policy";
export const ids = ["shared-schema-policy"];
export const modules = {

/***/ "src/schemas/policy.generated.cjs":
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.t = validate21;
const schema6 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Stopline policy","type":"object","additionalProperties":false,"properties":{"$schema":{"type":"string"},"title":{"description":"The name of the data, on the HTML report, the status page and its badge.","$ref":"#/definitions/text"},"reason-labels":{"description":"Plain words for the reason codes of ledgers, by code.","type":"object","additionalProperties":{"$ref":"#/definitions/text"}},"max-age":{"description":"The default age limit: a duration, or auto to learn it from history. 48h unless set.","$ref":"#/definitions/duration"},"stale-on-pull-request":{"description":"With warn, stale data does not block unrelated pull requests.","enum":["stop","warn"]},"facets":{"description":"Data in git, by name.","type":"object","additionalProperties":{"$ref":"#/definitions/facet"}},"stages":{"description":"The stages that must exist, or a list with one such entry for each workflow.","if":{"type":"array"},"then":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/stages"}},"else":{"$ref":"#/definitions/stages"}},"upstreams":{"description":"What each producer left behind, by name.","type":"object","additionalProperties":{"$ref":"#/definitions/upstream"}},"publications":{"description":"Folders of immutable generations, by name.","type":"object","additionalProperties":{"$ref":"#/definitions/publication"}},"waivers":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["subject","until","reason"],"properties":{"subject":{"description":"A facet, stage, upstream or publication.","$ref":"#/definitions/text"},"kind":{"description":"A kind or a group. Default: all that can be waived.","$ref":"#/definitions/text"},"until":{"description":"The last day, in UTC.","$ref":"#/definitions/text"},"reason":{"$ref":"#/definitions/text"}}}},"watchdog":{"type":"object","dependencies":{"branch":["workflow"],"max-failures":["workflow"],"max-success-age":["workflow"]},"additionalProperties":false,"properties":{"workflow":{"description":"The file name of the workflow whose runs are watched.","$ref":"#/definitions/text"},"branch":{"description":"Default: the default branch.","$ref":"#/definitions/text"},"max-failures":{"description":"This many non-successes in a row raise the alarm. Default: 3.","type":"integer","minimum":1},"max-success-age":{"description":"Default: 24h.","$ref":"#/definitions/duration"}}}},"definitions":{"limits":{"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"min":{"type":"number"},"max":{"type":"number"}},"minProperties":1}},"text":{"type":"string","pattern":"\\S"},"texts":{"type":["string","array"],"pattern":"\\S","items":{"$ref":"#/definitions/text"}},"someTexts":{"type":["string","array"],"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}},"stages":{"type":"object","additionalProperties":false,"properties":{"expected":{"description":"The stages that must exist, written out.","$ref":"#/definitions/stageList"},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"may-skip":{"description":"Expected stages that may be skipped while nothing has failed.","$ref":"#/definitions/texts"},"declared":{"description":"The pipeline's own table of stages.","type":"object","additionalProperties":false,"required":["file"],"properties":{"file":{"description":"A JSON or YAML file, other than the policy.","$ref":"#/definitions/text"},"at":{"description":"Where the table is in that file.","$ref":"#/definitions/pointer"},"name":{"description":"The key that names a stage in a list of objects. Default: name, and for a job's steps their id too.","$ref":"#/definitions/text"}}}}},"stageList":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/text"}},"pointer":{"type":"string","pattern":"^(/|$)"},"count":{"type":"integer","minimum":0},"share":{"description":"A percentage, such as 20%.","type":["string","number"]},"fieldReference":{"type":"string","pattern":"^[^#]+#.+$"},"duration":{"description":"Such as 90m, 48h, 3d, 2w, 48 hours, PT48H or {count: 12, period: hour}.","type":["string","number","object"],"additionalProperties":false,"required":["count","period"],"properties":{"count":{"type":"number"},"period":{"type":"string"}}},"facet":{"type":["string","array","object"],"additionalProperties":false,"required":["paths"],"properties":{"paths":{"description":"Files, folders or globs. Each must match a file.","$ref":"#/definitions/someTexts"},"exclude":{"description":"README* and .git* files are always left out, unless named in full.","$ref":"#/definitions/texts"},"each":{"description":"Each file must be fresh by itself.","type":"boolean"},"together":{"description":"Quarantine holds all the facet's files when it holds one.","type":"boolean"},"warn-age":{"description":"Past this age the facet is aging, which warns.","$ref":"#/definitions/duration"},"max-age":{"description":"This facet's own age limit, or auto. Nothing overrides it.","$ref":"#/definitions/duration"},"schedule":{"description":"Instead of max-age.","type":"object","additionalProperties":false,"required":["cron"],"properties":{"cron":{"description":"When new data is due. Leave out runs that normally bring nothing.","$ref":"#/definitions/text"},"timezone":{"description":"Default: UTC.","$ref":"#/definitions/text"},"grace":{"description":"How late the data may be. Default: 6h.","$ref":"#/definitions/duration"},"except":{"description":"Days on which nothing is due.","$ref":"#/definitions/texts"}}},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"optional":{"description":"Missing or stale is a warning.","type":"boolean"},"uncommitted":{"description":"New content in the working tree counts as changed now.","type":"boolean"},"ignore-fields":{"description":"A change only to these JSON keys or CSV columns is no change.","$ref":"#/definitions/texts"},"ignore-lines":{"description":"A change only to the lines of a text file that match these regular expressions is no change.","$ref":"#/definitions/texts"},"heartbeat":{"description":"Quiet data is fresh while this stage keeps succeeding.","type":"object","additionalProperties":false,"required":["upstream","stage"],"properties":{"upstream":{"$ref":"#/definitions/text"},"stage":{"$ref":"#/definitions/text"}}},"records":{"description":"Record rules. False turns the content guard off.","if":{"type":"boolean"},"else":{"$ref":"#/definitions/records"}}},"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}},"records":{"type":"object","additionalProperties":false,"properties":{"at":{"description":"The array of records in a JSON document.","$ref":"#/definitions/pointer"},"encoding":{"description":"Such as latin1 or cp932. The default is UTF-8.","$ref":"#/definitions/text"},"delimiter":{"description":"What separates a table's cells.","type":"string","minLength":1},"header-row":{"description":"The number of a table's header row, from 1. A table with no header has 0.","type":"integer","minimum":0},"date-order":{"description":"How 03/04/2026 is read.","enum":["day-first","month-first"]},"schema":{"description":"A JSON Schema or Table Schema file for each record.","$ref":"#/definitions/text"},"not-null":{"description":"Fields that every record must fill.","$ref":"#/definitions/someTexts"},"range":{"description":"For each field, its lowest and highest number or date.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"min":{"type":["number","string"]},"max":{"type":["number","string"]}}}},"id":{"description":"Present, and unique within a file.","$ref":"#/definitions/someTexts"},"timestamp":{"description":"A field that holds a date or a time.","$ref":"#/definitions/text"},"max-age":{"description":"Of the newest timestamp.","$ref":"#/definitions/duration"},"order":{"description":"A field that never decreases.","$ref":"#/definitions/text"},"min-count":{"$ref":"#/definitions/count"},"max-shrink":{"$ref":"#/definitions/share"},"keep-shape":{"description":"Stop when a file loses its keys. On for facets.","type":"boolean"},"baseline":{"description":"For a facet, false turns off the comparison with its own past, and a list of kinds turns off those.","type":["boolean","string","array"],"items":{"type":"string"}},"digest":{"description":"A field that maps one to one to the id.","$ref":"#/definitions/text"},"vector":{"type":"object","additionalProperties":false,"required":["field","dimensions"],"properties":{"field":{"$ref":"#/definitions/text"},"dimensions":{"type":"integer","minimum":1}}},"span":{"type":"object","additionalProperties":false,"required":["start","end","text","unit","in","by"],"properties":{"start":{"$ref":"#/definitions/text"},"end":{"$ref":"#/definitions/text"},"text":{"$ref":"#/definitions/text"},"unit":{"enum":["bytes","code-points","utf-16"]},"in":{"description":"Such as documents.jsonl#text.","$ref":"#/definitions/fieldReference"},"by":{"description":"The field that holds the other record's id.","$ref":"#/definitions/text"}}}}},"upstream":{"type":"object","additionalProperties":false,"properties":{"run-records":{"description":"The newest run is judged, by the records' own times.","$ref":"#/definitions/someTexts"},"manifests":{"description":"All are verified.","$ref":"#/definitions/someTexts"},"covers":{"description":"Each such file must be in some manifest.","$ref":"#/definitions/someTexts"},"root":{"description":"The base of the paths inside those files.","$ref":"#/definitions/text"},"expected-stages":{"$ref":"#/definitions/stageList"},"may-skip":{"$ref":"#/definitions/texts"},"max-age":{"description":"Of the newest run. Default: the default age limit.","$ref":"#/definitions/duration"},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"optional":{"description":"Absence is a warning. Corruption still stops.","type":"boolean"},"allow-empty":{"description":"Accept a run that declares empty_success, with reasons.","type":"boolean"},"allow-partial":{"description":"A partial run or ledger is a warning.","type":"boolean"},"strict":{"description":"Demand every field of the full contract.","type":"boolean"},"schema-versions":{"description":"By family: a list of versions, or a semver range.","type":"object","additionalProperties":{"type":["array","string","number"],"minItems":1,"items":{"type":["string","number"]}}},"seams":{"description":"The run's inputs must lie here.","$ref":"#/definitions/someTexts"},"max-failed":{"description":"For each of the run's counters of failed items.","$ref":"#/definitions/count"},"limits":{"description":"Bounds on the run's counters.","$ref":"#/definitions/limits"},"prompt-hash":{"description":"The prompt_hash that a model stage must give.","$ref":"#/definitions/someTexts"},"reconcile":{"description":"Sums over the run's counters, such as input = filtered + successful + failed.","$ref":"#/definitions/texts"},"fields":{"description":"JSON pointers into a home-grown layout.","type":"object","additionalProperties":false,"properties":{"run":{"type":"object","additionalProperties":false,"properties":{"id":{"$ref":"#/definitions/pointer"},"created-at":{"$ref":"#/definitions/pointer"},"completed-at":{"$ref":"#/definitions/pointer"},"status":{"$ref":"#/definitions/pointer"},"stages":{"description":"A list or a map.","$ref":"#/definitions/pointer"},"stage":{"description":"The stage's name, where each file is one stage's record.","$ref":"#/definitions/pointer"},"stage-name":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"stage-status":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"statuses":{"description":"Any other word stops.","type":"object","additionalProperties":false,"properties":{"success":{"type":"array","items":{"type":["string","number","boolean"]}},"skipped":{"type":"array","items":{"type":["string","number","boolean"]}},"error":{"type":"array","items":{"type":["string","number","boolean"]}}}}}},"manifest":{"type":"object","additionalProperties":false,"required":["path"],"properties":{"files":{"description":"Leave out if the manifest describes one file.","$ref":"#/definitions/pointer"},"path":{"$ref":"#/definitions/pointer"},"hash":{"$ref":"#/definitions/pointer"},"algorithm":{"description":"Where a hash has no prefix: a name, or a pointer to one. Default: sha256.","$ref":"#/definitions/text"},"count":{"$ref":"#/definitions/pointer"},"bytes":{"$ref":"#/definitions/pointer"}}}}},"records":{"description":"Record rules for the manifests' data files.","$ref":"#/definitions/records"},"ledger":{"type":"object","additionalProperties":false,"required":["outcomes"],"properties":{"outcomes":{"$ref":"#/definitions/text"},"selection":{"$ref":"#/definitions/text"},"summary":{"$ref":"#/definitions/text"}}}}},"publication":{"type":"object","additionalProperties":false,"required":["root"],"properties":{"root":{"description":"The folder that holds current.json and generations/.","$ref":"#/definitions/text"},"needs":{"description":"What publish checks first: facets, upstreams, other publications, or stages. Default: every facet and upstream, and the stages.","$ref":"#/definitions/texts"},"max-age":{"description":"How old the current generation may be.","$ref":"#/definitions/duration"},"keep":{"description":"How many generations are left after a promotion, the current one included. Default: all.","type":"integer","minimum":1},"require":{"description":"The identity fields that a generation must record.","$ref":"#/definitions/texts"},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"max-failed":{"description":"Default: 0.","$ref":"#/definitions/count"},"drift":{"description":"How far counts and metrics may move from the current generation.","type":"object","additionalProperties":{"$ref":"#/definitions/share"}},"golden":{"description":"A file of counts, metrics and identity fields that must be equal.","$ref":"#/definitions/text"},"limits":{"description":"Bounds on counts and metrics.","$ref":"#/definitions/limits"},"files":{"description":"Record rules, by file.","type":"object","additionalProperties":{"$ref":"#/definitions/records"}},"references":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["from","to"],"properties":{"from":{"$ref":"#/definitions/fieldReference"},"to":{"$ref":"#/definitions/fieldReference"}}}}}}}};
const func2 = Object.prototype.hasOwnProperty;
const schema7 = {"type":"string","pattern":"\\S"};
const pattern0 = new RegExp("\\S", "u");

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema7.type,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}

const schema8 = {"description":"Such as 90m, 48h, 3d, 2w, 48 hours, PT48H or {count: 12, period: hour}.","type":["string","number","object"],"additionalProperties":false,"required":["count","period"],"properties":{"count":{"type":"number"},"period":{"type":"string"}}};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(((typeof data !== "string") && (!((typeof data == "number") && (isFinite(data))))) && (!(data && typeof data == "object" && !Array.isArray(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema8.type},message:"must be string,number,object",schema:schema8.type,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.count === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "count"},message:"must have required property '"+"count"+"'",schema:schema8.required,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.period === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "period"},message:"must have required property '"+"period"+"'",schema:schema8.required,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "count") || (key0 === "period"))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.count !== undefined){
let data0 = data.count;
if(!((typeof data0 == "number") && (isFinite(data0)))){
const err4 = {instancePath:instancePath+"/count",schemaPath:"#/properties/count/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema8.properties.count.type,parentSchema:schema8.properties.count,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.period !== undefined){
let data1 = data.period;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/period",schemaPath:"#/properties/period/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema8.properties.period.type,parentSchema:schema8.properties.period,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
validate25.errors = vErrors;
return errors === 0;
}

const schema9 = {"type":["string","array","object"],"additionalProperties":false,"required":["paths"],"properties":{"paths":{"description":"Files, folders or globs. Each must match a file.","$ref":"#/definitions/someTexts"},"exclude":{"description":"README* and .git* files are always left out, unless named in full.","$ref":"#/definitions/texts"},"each":{"description":"Each file must be fresh by itself.","type":"boolean"},"together":{"description":"Quarantine holds all the facet's files when it holds one.","type":"boolean"},"warn-age":{"description":"Past this age the facet is aging, which warns.","$ref":"#/definitions/duration"},"max-age":{"description":"This facet's own age limit, or auto. Nothing overrides it.","$ref":"#/definitions/duration"},"schedule":{"description":"Instead of max-age.","type":"object","additionalProperties":false,"required":["cron"],"properties":{"cron":{"description":"When new data is due. Leave out runs that normally bring nothing.","$ref":"#/definitions/text"},"timezone":{"description":"Default: UTC.","$ref":"#/definitions/text"},"grace":{"description":"How late the data may be. Default: 6h.","$ref":"#/definitions/duration"},"except":{"description":"Days on which nothing is due.","$ref":"#/definitions/texts"}}},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"optional":{"description":"Missing or stale is a warning.","type":"boolean"},"uncommitted":{"description":"New content in the working tree counts as changed now.","type":"boolean"},"ignore-fields":{"description":"A change only to these JSON keys or CSV columns is no change.","$ref":"#/definitions/texts"},"ignore-lines":{"description":"A change only to the lines of a text file that match these regular expressions is no change.","$ref":"#/definitions/texts"},"heartbeat":{"description":"Quiet data is fresh while this stage keeps succeeding.","type":"object","additionalProperties":false,"required":["upstream","stage"],"properties":{"upstream":{"$ref":"#/definitions/text"},"stage":{"$ref":"#/definitions/text"}}},"records":{"description":"Record rules. False turns the content guard off.","if":{"type":"boolean"},"else":{"$ref":"#/definitions/records"}}},"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}};
const schema10 = {"type":["string","array"],"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((typeof data !== "string") && (!(Array.isArray(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema10.type},message:"must be string,array",schema:schema10.type,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(typeof data === "string"){
if(!pattern0.test(data)){
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(Array.isArray(data)){
if(data.length < 1){
const err2 = {instancePath,schemaPath:"#/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema10,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!(validate22(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
validate29.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":["string","array"],"pattern":"\\S","items":{"$ref":"#/definitions/text"}};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((typeof data !== "string") && (!(Array.isArray(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema11.type},message:"must be string,array",schema:schema11.type,parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(typeof data === "string"){
if(!pattern0.test(data)){
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema11,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!(validate22(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
validate32.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","additionalProperties":false,"properties":{"at":{"description":"The array of records in a JSON document.","$ref":"#/definitions/pointer"},"encoding":{"description":"Such as latin1 or cp932. The default is UTF-8.","$ref":"#/definitions/text"},"delimiter":{"description":"What separates a table's cells.","type":"string","minLength":1},"header-row":{"description":"The number of a table's header row, from 1. A table with no header has 0.","type":"integer","minimum":0},"date-order":{"description":"How 03/04/2026 is read.","enum":["day-first","month-first"]},"schema":{"description":"A JSON Schema or Table Schema file for each record.","$ref":"#/definitions/text"},"not-null":{"description":"Fields that every record must fill.","$ref":"#/definitions/someTexts"},"range":{"description":"For each field, its lowest and highest number or date.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"min":{"type":["number","string"]},"max":{"type":["number","string"]}}}},"id":{"description":"Present, and unique within a file.","$ref":"#/definitions/someTexts"},"timestamp":{"description":"A field that holds a date or a time.","$ref":"#/definitions/text"},"max-age":{"description":"Of the newest timestamp.","$ref":"#/definitions/duration"},"order":{"description":"A field that never decreases.","$ref":"#/definitions/text"},"min-count":{"$ref":"#/definitions/count"},"max-shrink":{"$ref":"#/definitions/share"},"keep-shape":{"description":"Stop when a file loses its keys. On for facets.","type":"boolean"},"baseline":{"description":"For a facet, false turns off the comparison with its own past, and a list of kinds turns off those.","type":["boolean","string","array"],"items":{"type":"string"}},"digest":{"description":"A field that maps one to one to the id.","$ref":"#/definitions/text"},"vector":{"type":"object","additionalProperties":false,"required":["field","dimensions"],"properties":{"field":{"$ref":"#/definitions/text"},"dimensions":{"type":"integer","minimum":1}}},"span":{"type":"object","additionalProperties":false,"required":["start","end","text","unit","in","by"],"properties":{"start":{"$ref":"#/definitions/text"},"end":{"$ref":"#/definitions/text"},"text":{"$ref":"#/definitions/text"},"unit":{"enum":["bytes","code-points","utf-16"]},"in":{"description":"Such as documents.jsonl#text.","$ref":"#/definitions/fieldReference"},"by":{"description":"The field that holds the other record's id.","$ref":"#/definitions/text"}}}}};
const func5 = (__webpack_require__("ajv/dist/runtime/ucs2length.js")["default"]);
const schema13 = {"type":"string","pattern":"^(/|$)"};
const pattern4 = new RegExp("^(/|$)", "u");

function validate47(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern4.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^(/|$)"},message:"must match pattern \""+"^(/|$)"+"\"",schema:"^(/|$)",parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema13.type,parentSchema:schema13,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate47.errors = vErrors;
return errors === 0;
}

const schema14 = {"type":"integer","minimum":0};

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema14.type,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data == "number") && (isFinite(data))){
if(data < 0 || isNaN(data)){
const err1 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema14,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate56.errors = vErrors;
return errors === 0;
}

const schema15 = {"description":"A percentage, such as 20%.","type":["string","number"]};

function validate58(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((typeof data !== "string") && (!((typeof data == "number") && (isFinite(data))))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema15.type},message:"must be string,number",schema:schema15.type,parentSchema:schema15,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate58.errors = vErrors;
return errors === 0;
}

const schema16 = {"type":"string","pattern":"^[^#]+#.+$"};
const pattern5 = new RegExp("^[^#]+#.+$", "u");

function validate65(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern5.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^[^#]+#.+$"},message:"must match pattern \""+"^[^#]+#.+$"+"\"",schema:"^[^#]+#.+$",parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema16.type,parentSchema:schema16,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate65.errors = vErrors;
return errors === 0;
}


function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema12.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.at !== undefined){
if(!(validate47(data.at, {instancePath:instancePath+"/at",parentData:data,parentDataProperty:"at",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data.encoding !== undefined){
if(!(validate22(data.encoding, {instancePath:instancePath+"/encoding",parentData:data,parentDataProperty:"encoding",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.delimiter !== undefined){
let data2 = data.delimiter;
if(typeof data2 === "string"){
if(func5(data2) < 1){
const err1 = {instancePath:instancePath+"/delimiter",schemaPath:"#/properties/delimiter/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema12.properties.delimiter,data:data2};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/delimiter",schemaPath:"#/properties/delimiter/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.delimiter.type,parentSchema:schema12.properties.delimiter,data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data["header-row"] !== undefined){
let data3 = data["header-row"];
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err3 = {instancePath:instancePath+"/header-row",schemaPath:"#/properties/header-row/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties["header-row"].type,parentSchema:schema12.properties["header-row"],data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 < 0 || isNaN(data3)){
const err4 = {instancePath:instancePath+"/header-row",schemaPath:"#/properties/header-row/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema12.properties["header-row"],data:data3};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(data["date-order"] !== undefined){
let data4 = data["date-order"];
if(!((data4 === "day-first") || (data4 === "month-first"))){
const err5 = {instancePath:instancePath+"/date-order",schemaPath:"#/properties/date-order/enum",keyword:"enum",params:{allowedValues: schema12.properties["date-order"].enum},message:"must be equal to one of the allowed values",schema:schema12.properties["date-order"].enum,parentSchema:schema12.properties["date-order"],data:data4};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.schema !== undefined){
if(!(validate22(data.schema, {instancePath:instancePath+"/schema",parentData:data,parentDataProperty:"schema",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["not-null"] !== undefined){
if(!(validate29(data["not-null"], {instancePath:instancePath+"/not-null",parentData:data,parentDataProperty:"not-null",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.range !== undefined){
let data7 = data.range;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key1 in data7){
let data8 = data7[key1];
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
if(!((key2 === "min") || (key2 === "max"))){
const err6 = {instancePath:instancePath+"/range/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/range/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.range.additionalProperties,data:data8};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data8.min !== undefined){
let data9 = data8.min;
if((!((typeof data9 == "number") && (isFinite(data9)))) && (typeof data9 !== "string")){
const err7 = {instancePath:instancePath+"/range/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/min",schemaPath:"#/properties/range/additionalProperties/properties/min/type",keyword:"type",params:{type: schema12.properties.range.additionalProperties.properties.min.type},message:"must be number,string",schema:schema12.properties.range.additionalProperties.properties.min.type,parentSchema:schema12.properties.range.additionalProperties.properties.min,data:data9};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data8.max !== undefined){
let data10 = data8.max;
if((!((typeof data10 == "number") && (isFinite(data10)))) && (typeof data10 !== "string")){
const err8 = {instancePath:instancePath+"/range/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/max",schemaPath:"#/properties/range/additionalProperties/properties/max/type",keyword:"type",params:{type: schema12.properties.range.additionalProperties.properties.max.type},message:"must be number,string",schema:schema12.properties.range.additionalProperties.properties.max.type,parentSchema:schema12.properties.range.additionalProperties.properties.max,data:data10};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {instancePath:instancePath+"/range/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/range/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.range.additionalProperties.type,parentSchema:schema12.properties.range.additionalProperties,data:data8};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/range",schemaPath:"#/properties/range/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.range.type,parentSchema:schema12.properties.range,data:data7};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.id !== undefined){
if(!(validate29(data.id, {instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.timestamp !== undefined){
if(!(validate22(data.timestamp, {instancePath:instancePath+"/timestamp",parentData:data,parentDataProperty:"timestamp",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["max-age"] !== undefined){
if(!(validate25(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.order !== undefined){
if(!(validate22(data.order, {instancePath:instancePath+"/order",parentData:data,parentDataProperty:"order",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["min-count"] !== undefined){
if(!(validate56(data["min-count"], {instancePath:instancePath+"/min-count",parentData:data,parentDataProperty:"min-count",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data["max-shrink"] !== undefined){
if(!(validate58(data["max-shrink"], {instancePath:instancePath+"/max-shrink",parentData:data,parentDataProperty:"max-shrink",rootData}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
}
if(data["keep-shape"] !== undefined){
let data17 = data["keep-shape"];
if(typeof data17 !== "boolean"){
const err11 = {instancePath:instancePath+"/keep-shape",schemaPath:"#/properties/keep-shape/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties["keep-shape"].type,parentSchema:schema12.properties["keep-shape"],data:data17};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.baseline !== undefined){
let data18 = data.baseline;
if(((typeof data18 !== "boolean") && (typeof data18 !== "string")) && (!(Array.isArray(data18)))){
const err12 = {instancePath:instancePath+"/baseline",schemaPath:"#/properties/baseline/type",keyword:"type",params:{type: schema12.properties.baseline.type},message:"must be boolean,string,array",schema:schema12.properties.baseline.type,parentSchema:schema12.properties.baseline,data:data18};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(Array.isArray(data18)){
const len0 = data18.length;
for(let i0=0; i0<len0; i0++){
let data19 = data18[i0];
if(typeof data19 !== "string"){
const err13 = {instancePath:instancePath+"/baseline/" + i0,schemaPath:"#/properties/baseline/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema12.properties.baseline.items.type,parentSchema:schema12.properties.baseline.items,data:data19};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
}
if(data.digest !== undefined){
if(!(validate22(data.digest, {instancePath:instancePath+"/digest",parentData:data,parentDataProperty:"digest",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.vector !== undefined){
let data21 = data.vector;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.field === undefined){
const err14 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/required",keyword:"required",params:{missingProperty: "field"},message:"must have required property '"+"field"+"'",schema:schema12.properties.vector.required,parentSchema:schema12.properties.vector,data:data21};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data21.dimensions === undefined){
const err15 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/required",keyword:"required",params:{missingProperty: "dimensions"},message:"must have required property '"+"dimensions"+"'",schema:schema12.properties.vector.required,parentSchema:schema12.properties.vector,data:data21};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
for(const key3 in data21){
if(!((key3 === "field") || (key3 === "dimensions"))){
const err16 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.vector,data:data21};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data21.field !== undefined){
if(!(validate22(data21.field, {instancePath:instancePath+"/vector/field",parentData:data21,parentDataProperty:"field",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data21.dimensions !== undefined){
let data23 = data21.dimensions;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
const err17 = {instancePath:instancePath+"/vector/dimensions",schemaPath:"#/properties/vector/properties/dimensions/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.vector.properties.dimensions.type,parentSchema:schema12.properties.vector.properties.dimensions,data:data23};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 < 1 || isNaN(data23)){
const err18 = {instancePath:instancePath+"/vector/dimensions",schemaPath:"#/properties/vector/properties/dimensions/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.vector.properties.dimensions,data:data23};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
}
else {
const err19 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.vector.type,parentSchema:schema12.properties.vector,data:data21};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.span !== undefined){
let data24 = data.span;
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
if(data24.start === undefined){
const err20 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "start"},message:"must have required property '"+"start"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data24.end === undefined){
const err21 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "end"},message:"must have required property '"+"end"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data24.text === undefined){
const err22 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data24.unit === undefined){
const err23 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "unit"},message:"must have required property '"+"unit"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data24.in === undefined){
const err24 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "in"},message:"must have required property '"+"in"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data24.by === undefined){
const err25 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "by"},message:"must have required property '"+"by"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
for(const key4 in data24){
if(!((((((key4 === "start") || (key4 === "end")) || (key4 === "text")) || (key4 === "unit")) || (key4 === "in")) || (key4 === "by"))){
const err26 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data24.start !== undefined){
if(!(validate22(data24.start, {instancePath:instancePath+"/span/start",parentData:data24,parentDataProperty:"start",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data24.end !== undefined){
if(!(validate22(data24.end, {instancePath:instancePath+"/span/end",parentData:data24,parentDataProperty:"end",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data24.text !== undefined){
if(!(validate22(data24.text, {instancePath:instancePath+"/span/text",parentData:data24,parentDataProperty:"text",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data24.unit !== undefined){
let data28 = data24.unit;
if(!(((data28 === "bytes") || (data28 === "code-points")) || (data28 === "utf-16"))){
const err27 = {instancePath:instancePath+"/span/unit",schemaPath:"#/properties/span/properties/unit/enum",keyword:"enum",params:{allowedValues: schema12.properties.span.properties.unit.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.span.properties.unit.enum,parentSchema:schema12.properties.span.properties.unit,data:data28};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data24.in !== undefined){
if(!(validate65(data24.in, {instancePath:instancePath+"/span/in",parentData:data24,parentDataProperty:"in",rootData}))){
vErrors = vErrors === null ? validate65.errors : vErrors.concat(validate65.errors);
errors = vErrors.length;
}
}
if(data24.by !== undefined){
if(!(validate22(data24.by, {instancePath:instancePath+"/span/by",parentData:data24,parentDataProperty:"by",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err28 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.span.type,parentSchema:schema12.properties.span,data:data24};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
validate46.errors = vErrors;
return errors === 0;
}


function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((!data || typeof data != "object") && (typeof data !== "string")){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema9.type},message:"must be string,array,object",schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(typeof data === "string"){
if(!pattern0.test(data)){
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(Array.isArray(data)){
if(data.length < 1){
const err2 = {instancePath,schemaPath:"#/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!(validate22(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.paths === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "paths"},message:"must have required property '"+"paths"+"'",schema:schema9.required,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!(func2.call(schema9.properties, key0))){
const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.paths !== undefined){
if(!(validate29(data.paths, {instancePath:instancePath+"/paths",parentData:data,parentDataProperty:"paths",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.exclude !== undefined){
if(!(validate32(data.exclude, {instancePath:instancePath+"/exclude",parentData:data,parentDataProperty:"exclude",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data.each !== undefined){
let data3 = data.each;
if(typeof data3 !== "boolean"){
const err5 = {instancePath:instancePath+"/each",schemaPath:"#/properties/each/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema9.properties.each.type,parentSchema:schema9.properties.each,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.together !== undefined){
let data4 = data.together;
if(typeof data4 !== "boolean"){
const err6 = {instancePath:instancePath+"/together",schemaPath:"#/properties/together/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema9.properties.together.type,parentSchema:schema9.properties.together,data:data4};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data["warn-age"] !== undefined){
if(!(validate25(data["warn-age"], {instancePath:instancePath+"/warn-age",parentData:data,parentDataProperty:"warn-age",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data["max-age"] !== undefined){
if(!(validate25(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.schedule !== undefined){
let data7 = data.schedule;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.cron === undefined){
const err7 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/required",keyword:"required",params:{missingProperty: "cron"},message:"must have required property '"+"cron"+"'",schema:schema9.properties.schedule.required,parentSchema:schema9.properties.schedule,data:data7};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key1 in data7){
if(!((((key1 === "cron") || (key1 === "timezone")) || (key1 === "grace")) || (key1 === "except"))){
const err8 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema9.properties.schedule,data:data7};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data7.cron !== undefined){
if(!(validate22(data7.cron, {instancePath:instancePath+"/schedule/cron",parentData:data7,parentDataProperty:"cron",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data7.timezone !== undefined){
if(!(validate22(data7.timezone, {instancePath:instancePath+"/schedule/timezone",parentData:data7,parentDataProperty:"timezone",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data7.grace !== undefined){
if(!(validate25(data7.grace, {instancePath:instancePath+"/schedule/grace",parentData:data7,parentDataProperty:"grace",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data7.except !== undefined){
if(!(validate32(data7.except, {instancePath:instancePath+"/schedule/except",parentData:data7,parentDataProperty:"except",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
}
else {
const err9 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema9.properties.schedule.type,parentSchema:schema9.properties.schedule,data:data7};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.owner !== undefined){
if(!(validate22(data.owner, {instancePath:instancePath+"/owner",parentData:data,parentDataProperty:"owner",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.optional !== undefined){
let data13 = data.optional;
if(typeof data13 !== "boolean"){
const err10 = {instancePath:instancePath+"/optional",schemaPath:"#/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema9.properties.optional.type,parentSchema:schema9.properties.optional,data:data13};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.uncommitted !== undefined){
let data14 = data.uncommitted;
if(typeof data14 !== "boolean"){
const err11 = {instancePath:instancePath+"/uncommitted",schemaPath:"#/properties/uncommitted/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema9.properties.uncommitted.type,parentSchema:schema9.properties.uncommitted,data:data14};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data["ignore-fields"] !== undefined){
if(!(validate32(data["ignore-fields"], {instancePath:instancePath+"/ignore-fields",parentData:data,parentDataProperty:"ignore-fields",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data["ignore-lines"] !== undefined){
if(!(validate32(data["ignore-lines"], {instancePath:instancePath+"/ignore-lines",parentData:data,parentDataProperty:"ignore-lines",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data.heartbeat !== undefined){
let data17 = data.heartbeat;
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.upstream === undefined){
const err12 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/required",keyword:"required",params:{missingProperty: "upstream"},message:"must have required property '"+"upstream"+"'",schema:schema9.properties.heartbeat.required,parentSchema:schema9.properties.heartbeat,data:data17};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data17.stage === undefined){
const err13 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/required",keyword:"required",params:{missingProperty: "stage"},message:"must have required property '"+"stage"+"'",schema:schema9.properties.heartbeat.required,parentSchema:schema9.properties.heartbeat,data:data17};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
for(const key2 in data17){
if(!((key2 === "upstream") || (key2 === "stage"))){
const err14 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema9.properties.heartbeat,data:data17};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data17.upstream !== undefined){
if(!(validate22(data17.upstream, {instancePath:instancePath+"/heartbeat/upstream",parentData:data17,parentDataProperty:"upstream",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data17.stage !== undefined){
if(!(validate22(data17.stage, {instancePath:instancePath+"/heartbeat/stage",parentData:data17,parentDataProperty:"stage",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err15 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema9.properties.heartbeat.type,parentSchema:schema9.properties.heartbeat,data:data17};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.records !== undefined){
let data20 = data.records;
const _errs31 = errors;
let valid5 = true;
const _errs32 = errors;
if(typeof data20 !== "boolean"){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
var _valid0 = _errs32 === errors;
errors = _errs31;
if(vErrors !== null){
if(_errs31){
vErrors.length = _errs31;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs34 = errors;
if(!(validate46(data20, {instancePath:instancePath+"/records",parentData:data,parentDataProperty:"records",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
var _valid0 = _errs34 === errors;
valid5 = _valid0;
}
if(!valid5){
const err17 = {instancePath:instancePath+"/records",schemaPath:"#/properties/records/if",keyword:"if",params:{failingKeyword: "else"},message:"must match \"else\" schema",schema:schema9.properties.records.if,parentSchema:schema9.properties.records,data:data20};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
validate27.errors = vErrors;
return errors === 0;
}

const schema17 = {"type":"object","additionalProperties":false,"properties":{"expected":{"description":"The stages that must exist, written out.","$ref":"#/definitions/stageList"},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"may-skip":{"description":"Expected stages that may be skipped while nothing has failed.","$ref":"#/definitions/texts"},"declared":{"description":"The pipeline's own table of stages.","type":"object","additionalProperties":false,"required":["file"],"properties":{"file":{"description":"A JSON or YAML file, other than the policy.","$ref":"#/definitions/text"},"at":{"description":"Where the table is in that file.","$ref":"#/definitions/pointer"},"name":{"description":"The key that names a stage in a list of objects. Default: name, and for a job's steps their id too.","$ref":"#/definitions/text"}}}}};
const schema18 = {"type":"array","minItems":1,"items":{"$ref":"#/definitions/text"}};

function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
if(data.length < 1){
const err0 = {instancePath,schemaPath:"#/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!(validate22(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate71.errors = vErrors;
return errors === 0;
}


function validate70(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "expected") || (key0 === "owner")) || (key0 === "may-skip")) || (key0 === "declared"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.expected !== undefined){
if(!(validate71(data.expected, {instancePath:instancePath+"/expected",parentData:data,parentDataProperty:"expected",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data.owner !== undefined){
if(!(validate22(data.owner, {instancePath:instancePath+"/owner",parentData:data,parentDataProperty:"owner",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["may-skip"] !== undefined){
if(!(validate32(data["may-skip"], {instancePath:instancePath+"/may-skip",parentData:data,parentDataProperty:"may-skip",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data.declared !== undefined){
let data3 = data.declared;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.file === undefined){
const err1 = {instancePath:instancePath+"/declared",schemaPath:"#/properties/declared/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema17.properties.declared.required,parentSchema:schema17.properties.declared,data:data3};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key1 in data3){
if(!(((key1 === "file") || (key1 === "at")) || (key1 === "name"))){
const err2 = {instancePath:instancePath+"/declared",schemaPath:"#/properties/declared/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema17.properties.declared,data:data3};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data3.file !== undefined){
if(!(validate22(data3.file, {instancePath:instancePath+"/declared/file",parentData:data3,parentDataProperty:"file",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data3.at !== undefined){
if(!(validate47(data3.at, {instancePath:instancePath+"/declared/at",parentData:data3,parentDataProperty:"at",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data3.name !== undefined){
if(!(validate22(data3.name, {instancePath:instancePath+"/declared/name",parentData:data3,parentDataProperty:"name",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath:instancePath+"/declared",schemaPath:"#/properties/declared/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema17.properties.declared.type,parentSchema:schema17.properties.declared,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
validate70.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"object","additionalProperties":false,"properties":{"run-records":{"description":"The newest run is judged, by the records' own times.","$ref":"#/definitions/someTexts"},"manifests":{"description":"All are verified.","$ref":"#/definitions/someTexts"},"covers":{"description":"Each such file must be in some manifest.","$ref":"#/definitions/someTexts"},"root":{"description":"The base of the paths inside those files.","$ref":"#/definitions/text"},"expected-stages":{"$ref":"#/definitions/stageList"},"may-skip":{"$ref":"#/definitions/texts"},"max-age":{"description":"Of the newest run. Default: the default age limit.","$ref":"#/definitions/duration"},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"optional":{"description":"Absence is a warning. Corruption still stops.","type":"boolean"},"allow-empty":{"description":"Accept a run that declares empty_success, with reasons.","type":"boolean"},"allow-partial":{"description":"A partial run or ledger is a warning.","type":"boolean"},"strict":{"description":"Demand every field of the full contract.","type":"boolean"},"schema-versions":{"description":"By family: a list of versions, or a semver range.","type":"object","additionalProperties":{"type":["array","string","number"],"minItems":1,"items":{"type":["string","number"]}}},"seams":{"description":"The run's inputs must lie here.","$ref":"#/definitions/someTexts"},"max-failed":{"description":"For each of the run's counters of failed items.","$ref":"#/definitions/count"},"limits":{"description":"Bounds on the run's counters.","$ref":"#/definitions/limits"},"prompt-hash":{"description":"The prompt_hash that a model stage must give.","$ref":"#/definitions/someTexts"},"reconcile":{"description":"Sums over the run's counters, such as input = filtered + successful + failed.","$ref":"#/definitions/texts"},"fields":{"description":"JSON pointers into a home-grown layout.","type":"object","additionalProperties":false,"properties":{"run":{"type":"object","additionalProperties":false,"properties":{"id":{"$ref":"#/definitions/pointer"},"created-at":{"$ref":"#/definitions/pointer"},"completed-at":{"$ref":"#/definitions/pointer"},"status":{"$ref":"#/definitions/pointer"},"stages":{"description":"A list or a map.","$ref":"#/definitions/pointer"},"stage":{"description":"The stage's name, where each file is one stage's record.","$ref":"#/definitions/pointer"},"stage-name":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"stage-status":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"statuses":{"description":"Any other word stops.","type":"object","additionalProperties":false,"properties":{"success":{"type":"array","items":{"type":["string","number","boolean"]}},"skipped":{"type":"array","items":{"type":["string","number","boolean"]}},"error":{"type":"array","items":{"type":["string","number","boolean"]}}}}}},"manifest":{"type":"object","additionalProperties":false,"required":["path"],"properties":{"files":{"description":"Leave out if the manifest describes one file.","$ref":"#/definitions/pointer"},"path":{"$ref":"#/definitions/pointer"},"hash":{"$ref":"#/definitions/pointer"},"algorithm":{"description":"Where a hash has no prefix: a name, or a pointer to one. Default: sha256.","$ref":"#/definitions/text"},"count":{"$ref":"#/definitions/pointer"},"bytes":{"$ref":"#/definitions/pointer"}}}}},"records":{"description":"Record rules for the manifests' data files.","$ref":"#/definitions/records"},"ledger":{"type":"object","additionalProperties":false,"required":["outcomes"],"properties":{"outcomes":{"$ref":"#/definitions/text"},"selection":{"$ref":"#/definitions/text"},"summary":{"$ref":"#/definitions/text"}}}}};
const schema20 = {"type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"min":{"type":"number"},"max":{"type":"number"}},"minProperties":1}};

function validate92(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(Object.keys(data0).length < 1){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema20.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key1 in data0){
if(!((key1 === "min") || (key1 === "max"))){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema20.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data0.min !== undefined){
let data1 = data0.min;
if(!((typeof data1 == "number") && (isFinite(data1)))){
const err2 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/min",schemaPath:"#/additionalProperties/properties/min/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema20.additionalProperties.properties.min.type,parentSchema:schema20.additionalProperties.properties.min,data:data1};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data0.max !== undefined){
let data2 = data0.max;
if(!((typeof data2 == "number") && (isFinite(data2)))){
const err3 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/max",schemaPath:"#/additionalProperties/properties/max/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema20.additionalProperties.properties.max.type,parentSchema:schema20.additionalProperties.properties.max,data:data2};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema20.additionalProperties.type,parentSchema:schema20.additionalProperties,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema20.type,parentSchema:schema20,data};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate92.errors = vErrors;
return errors === 0;
}


function validate81(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema19.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data["run-records"] !== undefined){
if(!(validate29(data["run-records"], {instancePath:instancePath+"/run-records",parentData:data,parentDataProperty:"run-records",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.manifests !== undefined){
if(!(validate29(data.manifests, {instancePath:instancePath+"/manifests",parentData:data,parentDataProperty:"manifests",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.covers !== undefined){
if(!(validate29(data.covers, {instancePath:instancePath+"/covers",parentData:data,parentDataProperty:"covers",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.root !== undefined){
if(!(validate22(data.root, {instancePath:instancePath+"/root",parentData:data,parentDataProperty:"root",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["expected-stages"] !== undefined){
if(!(validate71(data["expected-stages"], {instancePath:instancePath+"/expected-stages",parentData:data,parentDataProperty:"expected-stages",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data["may-skip"] !== undefined){
if(!(validate32(data["may-skip"], {instancePath:instancePath+"/may-skip",parentData:data,parentDataProperty:"may-skip",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data["max-age"] !== undefined){
if(!(validate25(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.owner !== undefined){
if(!(validate22(data.owner, {instancePath:instancePath+"/owner",parentData:data,parentDataProperty:"owner",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.optional !== undefined){
let data8 = data.optional;
if(typeof data8 !== "boolean"){
const err1 = {instancePath:instancePath+"/optional",schemaPath:"#/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema19.properties.optional.type,parentSchema:schema19.properties.optional,data:data8};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data["allow-empty"] !== undefined){
let data9 = data["allow-empty"];
if(typeof data9 !== "boolean"){
const err2 = {instancePath:instancePath+"/allow-empty",schemaPath:"#/properties/allow-empty/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema19.properties["allow-empty"].type,parentSchema:schema19.properties["allow-empty"],data:data9};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data["allow-partial"] !== undefined){
let data10 = data["allow-partial"];
if(typeof data10 !== "boolean"){
const err3 = {instancePath:instancePath+"/allow-partial",schemaPath:"#/properties/allow-partial/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema19.properties["allow-partial"].type,parentSchema:schema19.properties["allow-partial"],data:data10};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.strict !== undefined){
let data11 = data.strict;
if(typeof data11 !== "boolean"){
const err4 = {instancePath:instancePath+"/strict",schemaPath:"#/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema19.properties.strict.type,parentSchema:schema19.properties.strict,data:data11};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data["schema-versions"] !== undefined){
let data12 = data["schema-versions"];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key1 in data12){
let data13 = data12[key1];
if(((!(Array.isArray(data13))) && (typeof data13 !== "string")) && (!((typeof data13 == "number") && (isFinite(data13))))){
const err5 = {instancePath:instancePath+"/schema-versions/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schema-versions/additionalProperties/type",keyword:"type",params:{type: schema19.properties["schema-versions"].additionalProperties.type},message:"must be array,string,number",schema:schema19.properties["schema-versions"].additionalProperties.type,parentSchema:schema19.properties["schema-versions"].additionalProperties,data:data13};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(Array.isArray(data13)){
if(data13.length < 1){
const err6 = {instancePath:instancePath+"/schema-versions/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schema-versions/additionalProperties/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema19.properties["schema-versions"].additionalProperties,data:data13};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const len0 = data13.length;
for(let i0=0; i0<len0; i0++){
let data14 = data13[i0];
if((typeof data14 !== "string") && (!((typeof data14 == "number") && (isFinite(data14))))){
const err7 = {instancePath:instancePath+"/schema-versions/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i0,schemaPath:"#/properties/schema-versions/additionalProperties/items/type",keyword:"type",params:{type: schema19.properties["schema-versions"].additionalProperties.items.type},message:"must be string,number",schema:schema19.properties["schema-versions"].additionalProperties.items.type,parentSchema:schema19.properties["schema-versions"].additionalProperties.items,data:data14};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
}
}
else {
const err8 = {instancePath:instancePath+"/schema-versions",schemaPath:"#/properties/schema-versions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties["schema-versions"].type,parentSchema:schema19.properties["schema-versions"],data:data12};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.seams !== undefined){
if(!(validate29(data.seams, {instancePath:instancePath+"/seams",parentData:data,parentDataProperty:"seams",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data["max-failed"] !== undefined){
if(!(validate56(data["max-failed"], {instancePath:instancePath+"/max-failed",parentData:data,parentDataProperty:"max-failed",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data.limits !== undefined){
if(!(validate92(data.limits, {instancePath:instancePath+"/limits",parentData:data,parentDataProperty:"limits",rootData}))){
vErrors = vErrors === null ? validate92.errors : vErrors.concat(validate92.errors);
errors = vErrors.length;
}
}
if(data["prompt-hash"] !== undefined){
if(!(validate29(data["prompt-hash"], {instancePath:instancePath+"/prompt-hash",parentData:data,parentDataProperty:"prompt-hash",rootData}))){
vErrors = vErrors === null ? validate29.errors : vErrors.concat(validate29.errors);
errors = vErrors.length;
}
}
if(data.reconcile !== undefined){
if(!(validate32(data.reconcile, {instancePath:instancePath+"/reconcile",parentData:data,parentDataProperty:"reconcile",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data.fields !== undefined){
let data20 = data.fields;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key2 in data20){
if(!((key2 === "run") || (key2 === "manifest"))){
const err9 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema19.properties.fields,data:data20};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data20.run !== undefined){
let data21 = data20.run;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
for(const key3 in data21){
if(!(func2.call(schema19.properties.fields.properties.run.properties, key3))){
const err10 = {instancePath:instancePath+"/fields/run",schemaPath:"#/properties/fields/properties/run/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema19.properties.fields.properties.run,data:data21};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data21.id !== undefined){
if(!(validate47(data21.id, {instancePath:instancePath+"/fields/run/id",parentData:data21,parentDataProperty:"id",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21["created-at"] !== undefined){
if(!(validate47(data21["created-at"], {instancePath:instancePath+"/fields/run/created-at",parentData:data21,parentDataProperty:"created-at",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21["completed-at"] !== undefined){
if(!(validate47(data21["completed-at"], {instancePath:instancePath+"/fields/run/completed-at",parentData:data21,parentDataProperty:"completed-at",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21.status !== undefined){
if(!(validate47(data21.status, {instancePath:instancePath+"/fields/run/status",parentData:data21,parentDataProperty:"status",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21.stages !== undefined){
if(!(validate47(data21.stages, {instancePath:instancePath+"/fields/run/stages",parentData:data21,parentDataProperty:"stages",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21.stage !== undefined){
if(!(validate47(data21.stage, {instancePath:instancePath+"/fields/run/stage",parentData:data21,parentDataProperty:"stage",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21["stage-name"] !== undefined){
if(!(validate47(data21["stage-name"], {instancePath:instancePath+"/fields/run/stage-name",parentData:data21,parentDataProperty:"stage-name",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21["stage-status"] !== undefined){
if(!(validate47(data21["stage-status"], {instancePath:instancePath+"/fields/run/stage-status",parentData:data21,parentDataProperty:"stage-status",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data21.statuses !== undefined){
let data30 = data21.statuses;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key4 in data30){
if(!(((key4 === "success") || (key4 === "skipped")) || (key4 === "error"))){
const err11 = {instancePath:instancePath+"/fields/run/statuses",schemaPath:"#/properties/fields/properties/run/properties/statuses/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema19.properties.fields.properties.run.properties.statuses,data:data30};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data30.success !== undefined){
let data31 = data30.success;
if(Array.isArray(data31)){
const len1 = data31.length;
for(let i1=0; i1<len1; i1++){
let data32 = data31[i1];
if(((typeof data32 !== "string") && (!((typeof data32 == "number") && (isFinite(data32))))) && (typeof data32 !== "boolean")){
const err12 = {instancePath:instancePath+"/fields/run/statuses/success/" + i1,schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/success/items/type",keyword:"type",params:{type: schema19.properties.fields.properties.run.properties.statuses.properties.success.items.type},message:"must be string,number,boolean",schema:schema19.properties.fields.properties.run.properties.statuses.properties.success.items.type,parentSchema:schema19.properties.fields.properties.run.properties.statuses.properties.success.items,data:data32};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {instancePath:instancePath+"/fields/run/statuses/success",schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/success/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema19.properties.fields.properties.run.properties.statuses.properties.success.type,parentSchema:schema19.properties.fields.properties.run.properties.statuses.properties.success,data:data31};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data30.skipped !== undefined){
let data33 = data30.skipped;
if(Array.isArray(data33)){
const len2 = data33.length;
for(let i2=0; i2<len2; i2++){
let data34 = data33[i2];
if(((typeof data34 !== "string") && (!((typeof data34 == "number") && (isFinite(data34))))) && (typeof data34 !== "boolean")){
const err14 = {instancePath:instancePath+"/fields/run/statuses/skipped/" + i2,schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/skipped/items/type",keyword:"type",params:{type: schema19.properties.fields.properties.run.properties.statuses.properties.skipped.items.type},message:"must be string,number,boolean",schema:schema19.properties.fields.properties.run.properties.statuses.properties.skipped.items.type,parentSchema:schema19.properties.fields.properties.run.properties.statuses.properties.skipped.items,data:data34};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/fields/run/statuses/skipped",schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/skipped/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema19.properties.fields.properties.run.properties.statuses.properties.skipped.type,parentSchema:schema19.properties.fields.properties.run.properties.statuses.properties.skipped,data:data33};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data30.error !== undefined){
let data35 = data30.error;
if(Array.isArray(data35)){
const len3 = data35.length;
for(let i3=0; i3<len3; i3++){
let data36 = data35[i3];
if(((typeof data36 !== "string") && (!((typeof data36 == "number") && (isFinite(data36))))) && (typeof data36 !== "boolean")){
const err16 = {instancePath:instancePath+"/fields/run/statuses/error/" + i3,schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/error/items/type",keyword:"type",params:{type: schema19.properties.fields.properties.run.properties.statuses.properties.error.items.type},message:"must be string,number,boolean",schema:schema19.properties.fields.properties.run.properties.statuses.properties.error.items.type,parentSchema:schema19.properties.fields.properties.run.properties.statuses.properties.error.items,data:data36};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/fields/run/statuses/error",schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/error/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema19.properties.fields.properties.run.properties.statuses.properties.error.type,parentSchema:schema19.properties.fields.properties.run.properties.statuses.properties.error,data:data35};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
}
else {
const err18 = {instancePath:instancePath+"/fields/run/statuses",schemaPath:"#/properties/fields/properties/run/properties/statuses/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.fields.properties.run.properties.statuses.type,parentSchema:schema19.properties.fields.properties.run.properties.statuses,data:data30};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
}
else {
const err19 = {instancePath:instancePath+"/fields/run",schemaPath:"#/properties/fields/properties/run/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.fields.properties.run.type,parentSchema:schema19.properties.fields.properties.run,data:data21};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data20.manifest !== undefined){
let data37 = data20.manifest;
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.path === undefined){
const err20 = {instancePath:instancePath+"/fields/manifest",schemaPath:"#/properties/fields/properties/manifest/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'",schema:schema19.properties.fields.properties.manifest.required,parentSchema:schema19.properties.fields.properties.manifest,data:data37};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
for(const key5 in data37){
if(!((((((key5 === "files") || (key5 === "path")) || (key5 === "hash")) || (key5 === "algorithm")) || (key5 === "count")) || (key5 === "bytes"))){
const err21 = {instancePath:instancePath+"/fields/manifest",schemaPath:"#/properties/fields/properties/manifest/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema19.properties.fields.properties.manifest,data:data37};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data37.files !== undefined){
if(!(validate47(data37.files, {instancePath:instancePath+"/fields/manifest/files",parentData:data37,parentDataProperty:"files",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data37.path !== undefined){
if(!(validate47(data37.path, {instancePath:instancePath+"/fields/manifest/path",parentData:data37,parentDataProperty:"path",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data37.hash !== undefined){
if(!(validate47(data37.hash, {instancePath:instancePath+"/fields/manifest/hash",parentData:data37,parentDataProperty:"hash",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data37.algorithm !== undefined){
if(!(validate22(data37.algorithm, {instancePath:instancePath+"/fields/manifest/algorithm",parentData:data37,parentDataProperty:"algorithm",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data37.count !== undefined){
if(!(validate47(data37.count, {instancePath:instancePath+"/fields/manifest/count",parentData:data37,parentDataProperty:"count",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
if(data37.bytes !== undefined){
if(!(validate47(data37.bytes, {instancePath:instancePath+"/fields/manifest/bytes",parentData:data37,parentDataProperty:"bytes",rootData}))){
vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
errors = vErrors.length;
}
}
}
else {
const err22 = {instancePath:instancePath+"/fields/manifest",schemaPath:"#/properties/fields/properties/manifest/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.fields.properties.manifest.type,parentSchema:schema19.properties.fields.properties.manifest,data:data37};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
else {
const err23 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.fields.type,parentSchema:schema19.properties.fields,data:data20};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.records !== undefined){
if(!(validate46(data.records, {instancePath:instancePath+"/records",parentData:data,parentDataProperty:"records",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
if(data.ledger !== undefined){
let data45 = data.ledger;
if(data45 && typeof data45 == "object" && !Array.isArray(data45)){
if(data45.outcomes === undefined){
const err24 = {instancePath:instancePath+"/ledger",schemaPath:"#/properties/ledger/required",keyword:"required",params:{missingProperty: "outcomes"},message:"must have required property '"+"outcomes"+"'",schema:schema19.properties.ledger.required,parentSchema:schema19.properties.ledger,data:data45};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
for(const key6 in data45){
if(!(((key6 === "outcomes") || (key6 === "selection")) || (key6 === "summary"))){
const err25 = {instancePath:instancePath+"/ledger",schemaPath:"#/properties/ledger/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema19.properties.ledger,data:data45};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data45.outcomes !== undefined){
if(!(validate22(data45.outcomes, {instancePath:instancePath+"/ledger/outcomes",parentData:data45,parentDataProperty:"outcomes",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data45.selection !== undefined){
if(!(validate22(data45.selection, {instancePath:instancePath+"/ledger/selection",parentData:data45,parentDataProperty:"selection",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data45.summary !== undefined){
if(!(validate22(data45.summary, {instancePath:instancePath+"/ledger/summary",parentData:data45,parentDataProperty:"summary",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err26 = {instancePath:instancePath+"/ledger",schemaPath:"#/properties/ledger/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.ledger.type,parentSchema:schema19.properties.ledger,data:data45};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
else {
const err27 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
validate81.errors = vErrors;
return errors === 0;
}

const schema21 = {"type":"object","additionalProperties":false,"required":["root"],"properties":{"root":{"description":"The folder that holds current.json and generations/.","$ref":"#/definitions/text"},"needs":{"description":"What publish checks first: facets, upstreams, other publications, or stages. Default: every facet and upstream, and the stages.","$ref":"#/definitions/texts"},"max-age":{"description":"How old the current generation may be.","$ref":"#/definitions/duration"},"keep":{"description":"How many generations are left after a promotion, the current one included. Default: all.","type":"integer","minimum":1},"require":{"description":"The identity fields that a generation must record.","$ref":"#/definitions/texts"},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"max-failed":{"description":"Default: 0.","$ref":"#/definitions/count"},"drift":{"description":"How far counts and metrics may move from the current generation.","type":"object","additionalProperties":{"$ref":"#/definitions/share"}},"golden":{"description":"A file of counts, metrics and identity fields that must be equal.","$ref":"#/definitions/text"},"limits":{"description":"Bounds on counts and metrics.","$ref":"#/definitions/limits"},"files":{"description":"Record rules, by file.","type":"object","additionalProperties":{"$ref":"#/definitions/records"}},"references":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["from","to"],"properties":{"from":{"$ref":"#/definitions/fieldReference"},"to":{"$ref":"#/definitions/fieldReference"}}}}}};

function validate115(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.root === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "root"},message:"must have required property '"+"root"+"'",schema:schema21.required,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(func2.call(schema21.properties, key0))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.root !== undefined){
if(!(validate22(data.root, {instancePath:instancePath+"/root",parentData:data,parentDataProperty:"root",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.needs !== undefined){
if(!(validate32(data.needs, {instancePath:instancePath+"/needs",parentData:data,parentDataProperty:"needs",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data["max-age"] !== undefined){
if(!(validate25(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.keep !== undefined){
let data3 = data.keep;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err2 = {instancePath:instancePath+"/keep",schemaPath:"#/properties/keep/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema21.properties.keep.type,parentSchema:schema21.properties.keep,data:data3};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 < 1 || isNaN(data3)){
const err3 = {instancePath:instancePath+"/keep",schemaPath:"#/properties/keep/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema21.properties.keep,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.require !== undefined){
if(!(validate32(data.require, {instancePath:instancePath+"/require",parentData:data,parentDataProperty:"require",rootData}))){
vErrors = vErrors === null ? validate32.errors : vErrors.concat(validate32.errors);
errors = vErrors.length;
}
}
if(data.owner !== undefined){
if(!(validate22(data.owner, {instancePath:instancePath+"/owner",parentData:data,parentDataProperty:"owner",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["max-failed"] !== undefined){
if(!(validate56(data["max-failed"], {instancePath:instancePath+"/max-failed",parentData:data,parentDataProperty:"max-failed",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data.drift !== undefined){
let data7 = data.drift;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
for(const key1 in data7){
if(!(validate58(data7[key1], {instancePath:instancePath+"/drift/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data7,parentDataProperty:key1,rootData}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/drift",schemaPath:"#/properties/drift/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.properties.drift.type,parentSchema:schema21.properties.drift,data:data7};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.golden !== undefined){
if(!(validate22(data.golden, {instancePath:instancePath+"/golden",parentData:data,parentDataProperty:"golden",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.limits !== undefined){
if(!(validate92(data.limits, {instancePath:instancePath+"/limits",parentData:data,parentDataProperty:"limits",rootData}))){
vErrors = vErrors === null ? validate92.errors : vErrors.concat(validate92.errors);
errors = vErrors.length;
}
}
if(data.files !== undefined){
let data11 = data.files;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
for(const key2 in data11){
if(!(validate46(data11[key2], {instancePath:instancePath+"/files/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data11,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
}
else {
const err5 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.properties.files.type,parentSchema:schema21.properties.files,data:data11};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.references !== undefined){
let data13 = data.references;
if(Array.isArray(data13)){
const len0 = data13.length;
for(let i0=0; i0<len0; i0++){
let data14 = data13[i0];
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.from === undefined){
const err6 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/required",keyword:"required",params:{missingProperty: "from"},message:"must have required property '"+"from"+"'",schema:schema21.properties.references.items.required,parentSchema:schema21.properties.references.items,data:data14};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data14.to === undefined){
const err7 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/required",keyword:"required",params:{missingProperty: "to"},message:"must have required property '"+"to"+"'",schema:schema21.properties.references.items.required,parentSchema:schema21.properties.references.items,data:data14};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key3 in data14){
if(!((key3 === "from") || (key3 === "to"))){
const err8 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema21.properties.references.items,data:data14};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data14.from !== undefined){
if(!(validate65(data14.from, {instancePath:instancePath+"/references/" + i0+"/from",parentData:data14,parentDataProperty:"from",rootData}))){
vErrors = vErrors === null ? validate65.errors : vErrors.concat(validate65.errors);
errors = vErrors.length;
}
}
if(data14.to !== undefined){
if(!(validate65(data14.to, {instancePath:instancePath+"/references/" + i0+"/to",parentData:data14,parentDataProperty:"to",rootData}))){
vErrors = vErrors === null ? validate65.errors : vErrors.concat(validate65.errors);
errors = vErrors.length;
}
}
}
else {
const err9 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.properties.references.items.type,parentSchema:schema21.properties.references.items,data:data14};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/references",schemaPath:"#/properties/references/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema21.properties.references.type,parentSchema:schema21.properties.references,data:data13};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema21.type,parentSchema:schema21,data};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
validate115.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema6.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.$schema !== undefined){
let data0 = data.$schema;
if(typeof data0 !== "string"){
const err1 = {instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema6.properties.$schema.type,parentSchema:schema6.properties.$schema,data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.title !== undefined){
if(!(validate22(data.title, {instancePath:instancePath+"/title",parentData:data,parentDataProperty:"title",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["reason-labels"] !== undefined){
let data2 = data["reason-labels"];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
if(!(validate22(data2[key1], {instancePath:instancePath+"/reason-labels/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data2,parentDataProperty:key1,rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err2 = {instancePath:instancePath+"/reason-labels",schemaPath:"#/properties/reason-labels/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties["reason-labels"].type,parentSchema:schema6.properties["reason-labels"],data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data["max-age"] !== undefined){
if(!(validate25(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data["stale-on-pull-request"] !== undefined){
let data5 = data["stale-on-pull-request"];
if(!((data5 === "stop") || (data5 === "warn"))){
const err3 = {instancePath:instancePath+"/stale-on-pull-request",schemaPath:"#/properties/stale-on-pull-request/enum",keyword:"enum",params:{allowedValues: schema6.properties["stale-on-pull-request"].enum},message:"must be equal to one of the allowed values",schema:schema6.properties["stale-on-pull-request"].enum,parentSchema:schema6.properties["stale-on-pull-request"],data:data5};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.facets !== undefined){
let data6 = data.facets;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key2 in data6){
if(!(validate27(data6[key2], {instancePath:instancePath+"/facets/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data6,parentDataProperty:key2,rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
}
else {
const err4 = {instancePath:instancePath+"/facets",schemaPath:"#/properties/facets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.facets.type,parentSchema:schema6.properties.facets,data:data6};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.stages !== undefined){
let data8 = data.stages;
const _errs16 = errors;
let valid3 = true;
const _errs17 = errors;
if(!(Array.isArray(data8))){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
var _valid0 = _errs17 === errors;
errors = _errs16;
if(vErrors !== null){
if(_errs16){
vErrors.length = _errs16;
}
else {
vErrors = null;
}
}
let ifClause0;
if(_valid0){
const _errs19 = errors;
if(Array.isArray(data8)){
if(data8.length < 1){
const err6 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/then/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema6.properties.stages.then,data:data8};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const len0 = data8.length;
for(let i0=0; i0<len0; i0++){
if(!(validate70(data8[i0], {instancePath:instancePath+"/stages/" + i0,parentData:data8,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
errors = vErrors.length;
}
}
}
else {
const err7 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/then/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema6.properties.stages.then.type,parentSchema:schema6.properties.stages.then,data:data8};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
var _valid0 = _errs19 === errors;
valid3 = _valid0;
ifClause0 = "then";
}
else {
const _errs22 = errors;
if(!(validate70(data8, {instancePath:instancePath+"/stages",parentData:data,parentDataProperty:"stages",rootData}))){
vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
errors = vErrors.length;
}
var _valid0 = _errs22 === errors;
valid3 = _valid0;
ifClause0 = "else";
}
if(!valid3){
const err8 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/if",keyword:"if",params:{failingKeyword: ifClause0},message:"must match \""+ifClause0+"\" schema",schema:schema6.properties.stages.if,parentSchema:schema6.properties.stages,data:data8};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.upstreams !== undefined){
let data10 = data.upstreams;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
for(const key3 in data10){
if(!(validate81(data10[key3], {instancePath:instancePath+"/upstreams/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data10,parentDataProperty:key3,rootData}))){
vErrors = vErrors === null ? validate81.errors : vErrors.concat(validate81.errors);
errors = vErrors.length;
}
}
}
else {
const err9 = {instancePath:instancePath+"/upstreams",schemaPath:"#/properties/upstreams/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.upstreams.type,parentSchema:schema6.properties.upstreams,data:data10};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.publications !== undefined){
let data12 = data.publications;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key4 in data12){
if(!(validate115(data12[key4], {instancePath:instancePath+"/publications/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data12,parentDataProperty:key4,rootData}))){
vErrors = vErrors === null ? validate115.errors : vErrors.concat(validate115.errors);
errors = vErrors.length;
}
}
}
else {
const err10 = {instancePath:instancePath+"/publications",schemaPath:"#/properties/publications/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.publications.type,parentSchema:schema6.properties.publications,data:data12};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.waivers !== undefined){
let data14 = data.waivers;
if(Array.isArray(data14)){
const len1 = data14.length;
for(let i1=0; i1<len1; i1++){
let data15 = data14[i1];
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.subject === undefined){
const err11 = {instancePath:instancePath+"/waivers/" + i1,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: "subject"},message:"must have required property '"+"subject"+"'",schema:schema6.properties.waivers.items.required,parentSchema:schema6.properties.waivers.items,data:data15};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data15.until === undefined){
const err12 = {instancePath:instancePath+"/waivers/" + i1,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: "until"},message:"must have required property '"+"until"+"'",schema:schema6.properties.waivers.items.required,parentSchema:schema6.properties.waivers.items,data:data15};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data15.reason === undefined){
const err13 = {instancePath:instancePath+"/waivers/" + i1,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema6.properties.waivers.items.required,parentSchema:schema6.properties.waivers.items,data:data15};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
for(const key5 in data15){
if(!((((key5 === "subject") || (key5 === "kind")) || (key5 === "until")) || (key5 === "reason"))){
const err14 = {instancePath:instancePath+"/waivers/" + i1,schemaPath:"#/properties/waivers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.waivers.items,data:data15};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data15.subject !== undefined){
if(!(validate22(data15.subject, {instancePath:instancePath+"/waivers/" + i1+"/subject",parentData:data15,parentDataProperty:"subject",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data15.kind !== undefined){
if(!(validate22(data15.kind, {instancePath:instancePath+"/waivers/" + i1+"/kind",parentData:data15,parentDataProperty:"kind",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data15.until !== undefined){
if(!(validate22(data15.until, {instancePath:instancePath+"/waivers/" + i1+"/until",parentData:data15,parentDataProperty:"until",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data15.reason !== undefined){
if(!(validate22(data15.reason, {instancePath:instancePath+"/waivers/" + i1+"/reason",parentData:data15,parentDataProperty:"reason",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err15 = {instancePath:instancePath+"/waivers/" + i1,schemaPath:"#/properties/waivers/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.waivers.items.type,parentSchema:schema6.properties.waivers.items,data:data15};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/waivers",schemaPath:"#/properties/waivers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema6.properties.waivers.type,parentSchema:schema6.properties.waivers,data:data14};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.watchdog !== undefined){
let data20 = data.watchdog;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
for(const key6 in data20){
if(!((((key6 === "workflow") || (key6 === "branch")) || (key6 === "max-failures")) || (key6 === "max-success-age"))){
const err17 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.watchdog,data:data20};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data20.branch !== undefined){
if(data20.workflow === undefined){
const err18 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/dependencies",keyword:"dependencies",params:{property: "branch",
    missingProperty: "workflow",
    depsCount: 1,
    deps: "workflow"},message:"must have property workflow when property branch is present",schema:schema6.properties.watchdog.dependencies,parentSchema:schema6.properties.watchdog,data:data20};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data20["max-failures"] !== undefined){
if(data20.workflow === undefined){
const err19 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/dependencies",keyword:"dependencies",params:{property: "max-failures",
    missingProperty: "workflow",
    depsCount: 1,
    deps: "workflow"},message:"must have property workflow when property max-failures is present",schema:schema6.properties.watchdog.dependencies,parentSchema:schema6.properties.watchdog,data:data20};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data20["max-success-age"] !== undefined){
if(data20.workflow === undefined){
const err20 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/dependencies",keyword:"dependencies",params:{property: "max-success-age",
    missingProperty: "workflow",
    depsCount: 1,
    deps: "workflow"},message:"must have property workflow when property max-success-age is present",schema:schema6.properties.watchdog.dependencies,parentSchema:schema6.properties.watchdog,data:data20};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data20.workflow !== undefined){
if(!(validate22(data20.workflow, {instancePath:instancePath+"/watchdog/workflow",parentData:data20,parentDataProperty:"workflow",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data20.branch !== undefined){
if(!(validate22(data20.branch, {instancePath:instancePath+"/watchdog/branch",parentData:data20,parentDataProperty:"branch",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data20["max-failures"] !== undefined){
let data23 = data20["max-failures"];
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
const err21 = {instancePath:instancePath+"/watchdog/max-failures",schemaPath:"#/properties/watchdog/properties/max-failures/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema6.properties.watchdog.properties["max-failures"].type,parentSchema:schema6.properties.watchdog.properties["max-failures"],data:data23};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 < 1 || isNaN(data23)){
const err22 = {instancePath:instancePath+"/watchdog/max-failures",schemaPath:"#/properties/watchdog/properties/max-failures/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema6.properties.watchdog.properties["max-failures"],data:data23};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
}
if(data20["max-success-age"] !== undefined){
if(!(validate25(data20["max-success-age"], {instancePath:instancePath+"/watchdog/max-success-age",parentData:data20,parentDataProperty:"max-success-age",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err23 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.watchdog.type,parentSchema:schema6.properties.watchdog,data:data20};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
else {
const err24 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.type,parentSchema:schema6,data};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}


/***/ })

};
