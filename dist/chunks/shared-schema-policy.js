export const id = "shared-schema-policy";
export const ids = ["shared-schema-policy"];
export const modules = {

/***/ "src/schemas/policy.generated.cjs":
/***/ ((__unused_webpack_module, exports) => {


exports.t = validate21;
const schema6 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Stopline policy","type":"object","additionalProperties":false,"properties":{"$schema":{"type":"string"},"max-age":{"description":"The default band. 48h unless set.","$ref":"#/definitions/duration"},"stale-on-pull-request":{"description":"With warn, stale data does not block unrelated pull requests.","enum":["stop","warn"]},"facets":{"description":"Data in git, by name.","type":"object","additionalProperties":{"$ref":"#/definitions/facet"}},"stages":{"type":"object","additionalProperties":false,"properties":{"expected":{"description":"The stages that must exist, written out.","$ref":"#/definitions/stageList"},"may-skip":{"description":"Expected stages that may be skipped while nothing has failed.","$ref":"#/definitions/texts"},"declared":{"description":"The pipeline's own table of stages.","type":"object","additionalProperties":false,"required":["file"],"properties":{"file":{"description":"A JSON or YAML file, other than the policy.","$ref":"#/definitions/text"},"at":{"description":"Where the table is in that file.","$ref":"#/definitions/pointer"},"name":{"description":"The key that names a stage in a list of objects. Default: name.","$ref":"#/definitions/text"}}}}},"upstreams":{"description":"What each producer left behind, by name.","type":"object","additionalProperties":{"$ref":"#/definitions/upstream"}},"publications":{"description":"Folders of immutable generations, by name.","type":"object","additionalProperties":{"$ref":"#/definitions/publication"}},"waivers":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["subject","until","reason"],"properties":{"subject":{"description":"A facet, stage, upstream or publication.","$ref":"#/definitions/text"},"kind":{"description":"A kind or a group. Default: all that can be waived.","$ref":"#/definitions/text"},"until":{"description":"The last day, in UTC.","$ref":"#/definitions/text"},"reason":{"$ref":"#/definitions/text"}}}},"watchdog":{"type":"object","dependencies":{"branch":["workflow"],"max-failures":["workflow"],"max-success-age":["workflow"]},"additionalProperties":false,"properties":{"workflow":{"description":"The file name of the workflow whose runs are watched.","$ref":"#/definitions/text"},"branch":{"description":"Default: the default branch.","$ref":"#/definitions/text"},"max-failures":{"description":"This many non-successes in a row raise the alarm. Default: 3.","type":"integer","minimum":1},"max-success-age":{"description":"Default: 24h.","$ref":"#/definitions/duration"}}}},"definitions":{"text":{"type":"string","pattern":"\\S"},"texts":{"type":["string","array"],"pattern":"\\S","items":{"$ref":"#/definitions/text"}},"someTexts":{"type":["string","array"],"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}},"stageList":{"type":"array","minItems":1,"items":{"$ref":"#/definitions/text"}},"pointer":{"type":"string","pattern":"^(/|$)"},"count":{"type":"integer","minimum":0},"share":{"description":"A percentage, such as 20%.","type":["string","number"]},"fieldReference":{"type":"string","pattern":"^[^#]+#.+$"},"duration":{"description":"Such as 90m, 48h, 3d, 2w, 48 hours, PT48H or {count: 12, period: hour}.","type":["string","number","object"],"additionalProperties":false,"required":["count","period"],"properties":{"count":{"type":"number"},"period":{"type":"string"}}},"facet":{"type":["string","array","object"],"additionalProperties":false,"required":["paths"],"properties":{"paths":{"description":"Files, folders or globs. Each must match a file.","$ref":"#/definitions/someTexts"},"exclude":{"description":"README* and .git* files are always left out, unless named in full.","$ref":"#/definitions/texts"},"each":{"description":"Each file must be fresh by itself.","type":"boolean"},"warn-age":{"description":"Past this age the facet is aging, which warns.","$ref":"#/definitions/duration"},"max-age":{"description":"This facet's own band. Nothing overrides it.","$ref":"#/definitions/duration"},"schedule":{"description":"Instead of max-age.","type":"object","additionalProperties":false,"required":["cron"],"properties":{"cron":{"description":"When new data is due. Leave out runs that normally bring nothing.","$ref":"#/definitions/text"},"timezone":{"description":"Default: UTC.","$ref":"#/definitions/text"},"grace":{"description":"How late the data may be. Default: 6h.","$ref":"#/definitions/duration"},"except":{"description":"Days on which nothing is due.","$ref":"#/definitions/texts"}}},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"optional":{"description":"Missing or stale is a warning.","type":"boolean"},"uncommitted":{"description":"New content in the working tree counts as changed now.","type":"boolean"},"ignore-fields":{"description":"A change only to these JSON keys or CSV columns is no change.","$ref":"#/definitions/texts"},"ignore-lines":{"description":"A change only to the lines of a text file that match these regular expressions is no change.","$ref":"#/definitions/texts"},"heartbeat":{"description":"Quiet data is fresh while this stage keeps succeeding.","type":"object","additionalProperties":false,"required":["upstream","stage"],"properties":{"upstream":{"$ref":"#/definitions/text"},"stage":{"$ref":"#/definitions/text"}}},"records":{"description":"Record rules. False turns the content guard off.","if":{"type":"boolean"},"else":{"$ref":"#/definitions/records"}}},"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}},"records":{"type":"object","additionalProperties":false,"properties":{"at":{"description":"The array of records in a JSON document.","$ref":"#/definitions/pointer"},"schema":{"description":"A JSON Schema file for each record.","$ref":"#/definitions/text"},"id":{"description":"Present, and unique within a file.","$ref":"#/definitions/someTexts"},"timestamp":{"description":"A field that holds a date or a time.","$ref":"#/definitions/text"},"max-age":{"description":"Of the newest timestamp.","$ref":"#/definitions/duration"},"order":{"description":"A field that never decreases.","$ref":"#/definitions/text"},"min-count":{"$ref":"#/definitions/count"},"max-shrink":{"$ref":"#/definitions/share"},"keep-shape":{"description":"Stop when a file loses its keys. On for facets that have no schema.","type":"boolean"},"digest":{"description":"A field that maps one to one to the id.","$ref":"#/definitions/text"},"vector":{"type":"object","additionalProperties":false,"required":["field","dimensions"],"properties":{"field":{"$ref":"#/definitions/text"},"dimensions":{"type":"integer","minimum":1}}},"span":{"type":"object","additionalProperties":false,"required":["start","end","text","unit","in","by"],"properties":{"start":{"$ref":"#/definitions/text"},"end":{"$ref":"#/definitions/text"},"text":{"$ref":"#/definitions/text"},"unit":{"enum":["bytes","code-points","utf-16"]},"in":{"description":"Such as documents.jsonl#text.","$ref":"#/definitions/fieldReference"},"by":{"description":"The field that holds the other record's id.","$ref":"#/definitions/text"}}}}},"upstream":{"type":"object","additionalProperties":false,"properties":{"run-records":{"description":"The newest run is judged, by the records' own times.","$ref":"#/definitions/someTexts"},"manifests":{"description":"All are verified.","$ref":"#/definitions/someTexts"},"covers":{"description":"Each such file must be in some manifest.","$ref":"#/definitions/someTexts"},"root":{"description":"The base of the paths inside those files.","$ref":"#/definitions/text"},"expected-stages":{"$ref":"#/definitions/stageList"},"may-skip":{"$ref":"#/definitions/texts"},"max-age":{"description":"Of the newest run. Default: the default band.","$ref":"#/definitions/duration"},"optional":{"description":"Absence is a warning. Corruption still stops.","type":"boolean"},"allow-empty":{"description":"Accept a run that declares empty_success, with reasons.","type":"boolean"},"allow-partial":{"description":"A partial run or ledger is a warning.","type":"boolean"},"strict":{"description":"Demand every field of the full contract.","type":"boolean"},"schema-versions":{"description":"By family: a list of versions, or a semver range.","type":"object","additionalProperties":{"type":["array","string","number"],"minItems":1,"items":{"type":["string","number"]}}},"seams":{"description":"The run's inputs must lie here.","$ref":"#/definitions/someTexts"},"reconcile":{"description":"Sums over the run's counters, such as input = filtered + successful + failed.","$ref":"#/definitions/texts"},"fields":{"description":"JSON pointers into a home-grown layout.","type":"object","additionalProperties":false,"properties":{"run":{"type":"object","additionalProperties":false,"properties":{"id":{"$ref":"#/definitions/pointer"},"created-at":{"$ref":"#/definitions/pointer"},"completed-at":{"$ref":"#/definitions/pointer"},"status":{"$ref":"#/definitions/pointer"},"stages":{"description":"A list or a map.","$ref":"#/definitions/pointer"},"stage":{"description":"The stage's name, where each file is one stage's record.","$ref":"#/definitions/pointer"},"stage-name":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"stage-status":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"statuses":{"description":"Any other word stops.","type":"object","additionalProperties":false,"properties":{"success":{"type":"array","items":{"type":["string","number","boolean"]}},"skipped":{"type":"array","items":{"type":["string","number","boolean"]}},"error":{"type":"array","items":{"type":["string","number","boolean"]}}}}}},"manifest":{"type":"object","additionalProperties":false,"required":["path"],"properties":{"files":{"description":"Leave out if the manifest describes one file.","$ref":"#/definitions/pointer"},"path":{"$ref":"#/definitions/pointer"},"hash":{"$ref":"#/definitions/pointer"},"algorithm":{"description":"Where a hash has no prefix: a name, or a pointer to one. Default: sha256.","$ref":"#/definitions/text"},"count":{"$ref":"#/definitions/pointer"},"bytes":{"$ref":"#/definitions/pointer"}}}}},"records":{"description":"Record rules for the manifests' data files.","$ref":"#/definitions/records"},"ledger":{"type":"object","additionalProperties":false,"required":["outcomes"],"properties":{"outcomes":{"$ref":"#/definitions/text"},"selection":{"$ref":"#/definitions/text"},"summary":{"$ref":"#/definitions/text"}}}}},"publication":{"type":"object","additionalProperties":false,"required":["root"],"properties":{"root":{"description":"The folder that holds current.json and generations/.","$ref":"#/definitions/text"},"require":{"description":"The identity fields that a generation must record.","$ref":"#/definitions/texts"},"max-failed":{"description":"Default: 0.","$ref":"#/definitions/count"},"drift":{"description":"How far counts and metrics may move from the current generation.","type":"object","additionalProperties":{"$ref":"#/definitions/share"}},"golden":{"description":"A file of counts, metrics and identity fields that must be equal.","$ref":"#/definitions/text"},"limits":{"description":"Bounds on counts and metrics.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"min":{"type":"number"},"max":{"type":"number"}},"minProperties":1}},"files":{"description":"Record rules, by file.","type":"object","additionalProperties":{"$ref":"#/definitions/records"}},"references":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["from","to"],"properties":{"from":{"$ref":"#/definitions/fieldReference"},"to":{"$ref":"#/definitions/fieldReference"}}}}}}}};
const func2 = Object.prototype.hasOwnProperty;
const schema7 = {"description":"Such as 90m, 48h, 3d, 2w, 48 hours, PT48H or {count: 12, period: hour}.","type":["string","number","object"],"additionalProperties":false,"required":["count","period"],"properties":{"count":{"type":"number"},"period":{"type":"string"}}};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(((typeof data !== "string") && (!((typeof data == "number") && (isFinite(data))))) && (!(data && typeof data == "object" && !Array.isArray(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema7.type},message:"must be string,number,object",schema:schema7.type,parentSchema:schema7,data};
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
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "count"},message:"must have required property '"+"count"+"'",schema:schema7.required,parentSchema:schema7,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.period === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "period"},message:"must have required property '"+"period"+"'",schema:schema7.required,parentSchema:schema7,data};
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
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema7,data};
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
const err4 = {instancePath:instancePath+"/count",schemaPath:"#/properties/count/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema7.properties.count.type,parentSchema:schema7.properties.count,data:data0};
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
const err5 = {instancePath:instancePath+"/period",schemaPath:"#/properties/period/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema7.properties.period.type,parentSchema:schema7.properties.period,data:data1};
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
validate22.errors = vErrors;
return errors === 0;
}

const schema8 = {"type":["string","array","object"],"additionalProperties":false,"required":["paths"],"properties":{"paths":{"description":"Files, folders or globs. Each must match a file.","$ref":"#/definitions/someTexts"},"exclude":{"description":"README* and .git* files are always left out, unless named in full.","$ref":"#/definitions/texts"},"each":{"description":"Each file must be fresh by itself.","type":"boolean"},"warn-age":{"description":"Past this age the facet is aging, which warns.","$ref":"#/definitions/duration"},"max-age":{"description":"This facet's own band. Nothing overrides it.","$ref":"#/definitions/duration"},"schedule":{"description":"Instead of max-age.","type":"object","additionalProperties":false,"required":["cron"],"properties":{"cron":{"description":"When new data is due. Leave out runs that normally bring nothing.","$ref":"#/definitions/text"},"timezone":{"description":"Default: UTC.","$ref":"#/definitions/text"},"grace":{"description":"How late the data may be. Default: 6h.","$ref":"#/definitions/duration"},"except":{"description":"Days on which nothing is due.","$ref":"#/definitions/texts"}}},"owner":{"description":"Named in findings and alarms.","$ref":"#/definitions/text"},"optional":{"description":"Missing or stale is a warning.","type":"boolean"},"uncommitted":{"description":"New content in the working tree counts as changed now.","type":"boolean"},"ignore-fields":{"description":"A change only to these JSON keys or CSV columns is no change.","$ref":"#/definitions/texts"},"ignore-lines":{"description":"A change only to the lines of a text file that match these regular expressions is no change.","$ref":"#/definitions/texts"},"heartbeat":{"description":"Quiet data is fresh while this stage keeps succeeding.","type":"object","additionalProperties":false,"required":["upstream","stage"],"properties":{"upstream":{"$ref":"#/definitions/text"},"stage":{"$ref":"#/definitions/text"}}},"records":{"description":"Record rules. False turns the content guard off.","if":{"type":"boolean"},"else":{"$ref":"#/definitions/records"}}},"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}};
const pattern0 = new RegExp("\\S", "u");
const schema9 = {"type":"string","pattern":"\\S"};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema9,data};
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
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema9.type,parentSchema:schema9,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate25.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":["string","array"],"pattern":"\\S","minItems":1,"items":{"$ref":"#/definitions/text"}};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(validate25(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
validate27.errors = vErrors;
return errors === 0;
}

const schema11 = {"type":["string","array"],"pattern":"\\S","items":{"$ref":"#/definitions/text"}};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(validate25(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
validate30.errors = vErrors;
return errors === 0;
}

const schema12 = {"type":"object","additionalProperties":false,"properties":{"at":{"description":"The array of records in a JSON document.","$ref":"#/definitions/pointer"},"schema":{"description":"A JSON Schema file for each record.","$ref":"#/definitions/text"},"id":{"description":"Present, and unique within a file.","$ref":"#/definitions/someTexts"},"timestamp":{"description":"A field that holds a date or a time.","$ref":"#/definitions/text"},"max-age":{"description":"Of the newest timestamp.","$ref":"#/definitions/duration"},"order":{"description":"A field that never decreases.","$ref":"#/definitions/text"},"min-count":{"$ref":"#/definitions/count"},"max-shrink":{"$ref":"#/definitions/share"},"keep-shape":{"description":"Stop when a file loses its keys. On for facets that have no schema.","type":"boolean"},"digest":{"description":"A field that maps one to one to the id.","$ref":"#/definitions/text"},"vector":{"type":"object","additionalProperties":false,"required":["field","dimensions"],"properties":{"field":{"$ref":"#/definitions/text"},"dimensions":{"type":"integer","minimum":1}}},"span":{"type":"object","additionalProperties":false,"required":["start","end","text","unit","in","by"],"properties":{"start":{"$ref":"#/definitions/text"},"end":{"$ref":"#/definitions/text"},"text":{"$ref":"#/definitions/text"},"unit":{"enum":["bytes","code-points","utf-16"]},"in":{"description":"Such as documents.jsonl#text.","$ref":"#/definitions/fieldReference"},"by":{"description":"The field that holds the other record's id.","$ref":"#/definitions/text"}}}}};
const schema13 = {"type":"string","pattern":"^(/|$)"};
const pattern4 = new RegExp("^(/|$)", "u");

function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
validate45.errors = vErrors;
return errors === 0;
}

const schema14 = {"type":"integer","minimum":0};

function validate52(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
validate52.errors = vErrors;
return errors === 0;
}

const schema15 = {"description":"A percentage, such as 20%.","type":["string","number"]};

function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
validate54.errors = vErrors;
return errors === 0;
}

const schema16 = {"type":"string","pattern":"^[^#]+#.+$"};
const pattern5 = new RegExp("^[^#]+#.+$", "u");

function validate61(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
validate61.errors = vErrors;
return errors === 0;
}


function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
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
if(!(validate45(data.at, {instancePath:instancePath+"/at",parentData:data,parentDataProperty:"at",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data.schema !== undefined){
if(!(validate25(data.schema, {instancePath:instancePath+"/schema",parentData:data,parentDataProperty:"schema",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.id !== undefined){
if(!(validate27(data.id, {instancePath:instancePath+"/id",parentData:data,parentDataProperty:"id",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data.timestamp !== undefined){
if(!(validate25(data.timestamp, {instancePath:instancePath+"/timestamp",parentData:data,parentDataProperty:"timestamp",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data["max-age"] !== undefined){
if(!(validate22(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.order !== undefined){
if(!(validate25(data.order, {instancePath:instancePath+"/order",parentData:data,parentDataProperty:"order",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data["min-count"] !== undefined){
if(!(validate52(data["min-count"], {instancePath:instancePath+"/min-count",parentData:data,parentDataProperty:"min-count",rootData}))){
vErrors = vErrors === null ? validate52.errors : vErrors.concat(validate52.errors);
errors = vErrors.length;
}
}
if(data["max-shrink"] !== undefined){
if(!(validate54(data["max-shrink"], {instancePath:instancePath+"/max-shrink",parentData:data,parentDataProperty:"max-shrink",rootData}))){
vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
errors = vErrors.length;
}
}
if(data["keep-shape"] !== undefined){
let data8 = data["keep-shape"];
if(typeof data8 !== "boolean"){
const err1 = {instancePath:instancePath+"/keep-shape",schemaPath:"#/properties/keep-shape/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema12.properties["keep-shape"].type,parentSchema:schema12.properties["keep-shape"],data:data8};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.digest !== undefined){
if(!(validate25(data.digest, {instancePath:instancePath+"/digest",parentData:data,parentDataProperty:"digest",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.vector !== undefined){
let data10 = data.vector;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.field === undefined){
const err2 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/required",keyword:"required",params:{missingProperty: "field"},message:"must have required property '"+"field"+"'",schema:schema12.properties.vector.required,parentSchema:schema12.properties.vector,data:data10};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data10.dimensions === undefined){
const err3 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/required",keyword:"required",params:{missingProperty: "dimensions"},message:"must have required property '"+"dimensions"+"'",schema:schema12.properties.vector.required,parentSchema:schema12.properties.vector,data:data10};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key1 in data10){
if(!((key1 === "field") || (key1 === "dimensions"))){
const err4 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.vector,data:data10};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data10.field !== undefined){
if(!(validate25(data10.field, {instancePath:instancePath+"/vector/field",parentData:data10,parentDataProperty:"field",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data10.dimensions !== undefined){
let data12 = data10.dimensions;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err5 = {instancePath:instancePath+"/vector/dimensions",schemaPath:"#/properties/vector/properties/dimensions/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema12.properties.vector.properties.dimensions.type,parentSchema:schema12.properties.vector.properties.dimensions,data:data12};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 < 1 || isNaN(data12)){
const err6 = {instancePath:instancePath+"/vector/dimensions",schemaPath:"#/properties/vector/properties/dimensions/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema12.properties.vector.properties.dimensions,data:data12};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
}
else {
const err7 = {instancePath:instancePath+"/vector",schemaPath:"#/properties/vector/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.vector.type,parentSchema:schema12.properties.vector,data:data10};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.span !== undefined){
let data13 = data.span;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.start === undefined){
const err8 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "start"},message:"must have required property '"+"start"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data13};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data13.end === undefined){
const err9 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "end"},message:"must have required property '"+"end"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data13};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data13.text === undefined){
const err10 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "text"},message:"must have required property '"+"text"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data13};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data13.unit === undefined){
const err11 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "unit"},message:"must have required property '"+"unit"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data13};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data13.in === undefined){
const err12 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "in"},message:"must have required property '"+"in"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data13};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data13.by === undefined){
const err13 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/required",keyword:"required",params:{missingProperty: "by"},message:"must have required property '"+"by"+"'",schema:schema12.properties.span.required,parentSchema:schema12.properties.span,data:data13};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
for(const key2 in data13){
if(!((((((key2 === "start") || (key2 === "end")) || (key2 === "text")) || (key2 === "unit")) || (key2 === "in")) || (key2 === "by"))){
const err14 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema12.properties.span,data:data13};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data13.start !== undefined){
if(!(validate25(data13.start, {instancePath:instancePath+"/span/start",parentData:data13,parentDataProperty:"start",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data13.end !== undefined){
if(!(validate25(data13.end, {instancePath:instancePath+"/span/end",parentData:data13,parentDataProperty:"end",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data13.text !== undefined){
if(!(validate25(data13.text, {instancePath:instancePath+"/span/text",parentData:data13,parentDataProperty:"text",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data13.unit !== undefined){
let data17 = data13.unit;
if(!(((data17 === "bytes") || (data17 === "code-points")) || (data17 === "utf-16"))){
const err15 = {instancePath:instancePath+"/span/unit",schemaPath:"#/properties/span/properties/unit/enum",keyword:"enum",params:{allowedValues: schema12.properties.span.properties.unit.enum},message:"must be equal to one of the allowed values",schema:schema12.properties.span.properties.unit.enum,parentSchema:schema12.properties.span.properties.unit,data:data17};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data13.in !== undefined){
if(!(validate61(data13.in, {instancePath:instancePath+"/span/in",parentData:data13,parentDataProperty:"in",rootData}))){
vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
errors = vErrors.length;
}
}
if(data13.by !== undefined){
if(!(validate25(data13.by, {instancePath:instancePath+"/span/by",parentData:data13,parentDataProperty:"by",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err16 = {instancePath:instancePath+"/span",schemaPath:"#/properties/span/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.properties.span.type,parentSchema:schema12.properties.span,data:data13};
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
const err17 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema12.type,parentSchema:schema12,data};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
validate44.errors = vErrors;
return errors === 0;
}


function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((!data || typeof data != "object") && (typeof data !== "string")){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema8.type},message:"must be string,array,object",schema:schema8.type,parentSchema:schema8,data};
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
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\"",schema:"\\S",parentSchema:schema8,data};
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
const err2 = {instancePath,schemaPath:"#/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema8,data};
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
if(!(validate25(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.paths === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "paths"},message:"must have required property '"+"paths"+"'",schema:schema8.required,parentSchema:schema8,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!(func2.call(schema8.properties, key0))){
const err4 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema8,data};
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
if(!(validate27(data.paths, {instancePath:instancePath+"/paths",parentData:data,parentDataProperty:"paths",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data.exclude !== undefined){
if(!(validate30(data.exclude, {instancePath:instancePath+"/exclude",parentData:data,parentDataProperty:"exclude",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data.each !== undefined){
let data3 = data.each;
if(typeof data3 !== "boolean"){
const err5 = {instancePath:instancePath+"/each",schemaPath:"#/properties/each/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema8.properties.each.type,parentSchema:schema8.properties.each,data:data3};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data["warn-age"] !== undefined){
if(!(validate22(data["warn-age"], {instancePath:instancePath+"/warn-age",parentData:data,parentDataProperty:"warn-age",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["max-age"] !== undefined){
if(!(validate22(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.schedule !== undefined){
let data6 = data.schedule;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.cron === undefined){
const err6 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/required",keyword:"required",params:{missingProperty: "cron"},message:"must have required property '"+"cron"+"'",schema:schema8.properties.schedule.required,parentSchema:schema8.properties.schedule,data:data6};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
for(const key1 in data6){
if(!((((key1 === "cron") || (key1 === "timezone")) || (key1 === "grace")) || (key1 === "except"))){
const err7 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema8.properties.schedule,data:data6};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data6.cron !== undefined){
if(!(validate25(data6.cron, {instancePath:instancePath+"/schedule/cron",parentData:data6,parentDataProperty:"cron",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data6.timezone !== undefined){
if(!(validate25(data6.timezone, {instancePath:instancePath+"/schedule/timezone",parentData:data6,parentDataProperty:"timezone",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data6.grace !== undefined){
if(!(validate22(data6.grace, {instancePath:instancePath+"/schedule/grace",parentData:data6,parentDataProperty:"grace",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data6.except !== undefined){
if(!(validate30(data6.except, {instancePath:instancePath+"/schedule/except",parentData:data6,parentDataProperty:"except",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
}
else {
const err8 = {instancePath:instancePath+"/schedule",schemaPath:"#/properties/schedule/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema8.properties.schedule.type,parentSchema:schema8.properties.schedule,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.owner !== undefined){
if(!(validate25(data.owner, {instancePath:instancePath+"/owner",parentData:data,parentDataProperty:"owner",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.optional !== undefined){
let data12 = data.optional;
if(typeof data12 !== "boolean"){
const err9 = {instancePath:instancePath+"/optional",schemaPath:"#/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema8.properties.optional.type,parentSchema:schema8.properties.optional,data:data12};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.uncommitted !== undefined){
let data13 = data.uncommitted;
if(typeof data13 !== "boolean"){
const err10 = {instancePath:instancePath+"/uncommitted",schemaPath:"#/properties/uncommitted/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema8.properties.uncommitted.type,parentSchema:schema8.properties.uncommitted,data:data13};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data["ignore-fields"] !== undefined){
if(!(validate30(data["ignore-fields"], {instancePath:instancePath+"/ignore-fields",parentData:data,parentDataProperty:"ignore-fields",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data["ignore-lines"] !== undefined){
if(!(validate30(data["ignore-lines"], {instancePath:instancePath+"/ignore-lines",parentData:data,parentDataProperty:"ignore-lines",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data.heartbeat !== undefined){
let data16 = data.heartbeat;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.upstream === undefined){
const err11 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/required",keyword:"required",params:{missingProperty: "upstream"},message:"must have required property '"+"upstream"+"'",schema:schema8.properties.heartbeat.required,parentSchema:schema8.properties.heartbeat,data:data16};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data16.stage === undefined){
const err12 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/required",keyword:"required",params:{missingProperty: "stage"},message:"must have required property '"+"stage"+"'",schema:schema8.properties.heartbeat.required,parentSchema:schema8.properties.heartbeat,data:data16};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
for(const key2 in data16){
if(!((key2 === "upstream") || (key2 === "stage"))){
const err13 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema8.properties.heartbeat,data:data16};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data16.upstream !== undefined){
if(!(validate25(data16.upstream, {instancePath:instancePath+"/heartbeat/upstream",parentData:data16,parentDataProperty:"upstream",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data16.stage !== undefined){
if(!(validate25(data16.stage, {instancePath:instancePath+"/heartbeat/stage",parentData:data16,parentDataProperty:"stage",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err14 = {instancePath:instancePath+"/heartbeat",schemaPath:"#/properties/heartbeat/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema8.properties.heartbeat.type,parentSchema:schema8.properties.heartbeat,data:data16};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.records !== undefined){
let data19 = data.records;
const _errs29 = errors;
let valid5 = true;
const _errs30 = errors;
if(typeof data19 !== "boolean"){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
var _valid0 = _errs30 === errors;
errors = _errs29;
if(vErrors !== null){
if(_errs29){
vErrors.length = _errs29;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs32 = errors;
if(!(validate44(data19, {instancePath:instancePath+"/records",parentData:data,parentDataProperty:"records",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
var _valid0 = _errs32 === errors;
valid5 = _valid0;
}
if(!valid5){
const err16 = {instancePath:instancePath+"/records",schemaPath:"#/properties/records/if",keyword:"if",params:{failingKeyword: "else"},message:"must match \"else\" schema",schema:schema8.properties.records.if,parentSchema:schema8.properties.records,data:data19};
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
validate24.errors = vErrors;
return errors === 0;
}

const schema17 = {"type":"array","minItems":1,"items":{"$ref":"#/definitions/text"}};

function validate66(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
if(data.length < 1){
const err0 = {instancePath,schemaPath:"#/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema17,data};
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
if(!(validate25(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema17.type,parentSchema:schema17,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate66.errors = vErrors;
return errors === 0;
}

const schema18 = {"type":"object","additionalProperties":false,"properties":{"run-records":{"description":"The newest run is judged, by the records' own times.","$ref":"#/definitions/someTexts"},"manifests":{"description":"All are verified.","$ref":"#/definitions/someTexts"},"covers":{"description":"Each such file must be in some manifest.","$ref":"#/definitions/someTexts"},"root":{"description":"The base of the paths inside those files.","$ref":"#/definitions/text"},"expected-stages":{"$ref":"#/definitions/stageList"},"may-skip":{"$ref":"#/definitions/texts"},"max-age":{"description":"Of the newest run. Default: the default band.","$ref":"#/definitions/duration"},"optional":{"description":"Absence is a warning. Corruption still stops.","type":"boolean"},"allow-empty":{"description":"Accept a run that declares empty_success, with reasons.","type":"boolean"},"allow-partial":{"description":"A partial run or ledger is a warning.","type":"boolean"},"strict":{"description":"Demand every field of the full contract.","type":"boolean"},"schema-versions":{"description":"By family: a list of versions, or a semver range.","type":"object","additionalProperties":{"type":["array","string","number"],"minItems":1,"items":{"type":["string","number"]}}},"seams":{"description":"The run's inputs must lie here.","$ref":"#/definitions/someTexts"},"reconcile":{"description":"Sums over the run's counters, such as input = filtered + successful + failed.","$ref":"#/definitions/texts"},"fields":{"description":"JSON pointers into a home-grown layout.","type":"object","additionalProperties":false,"properties":{"run":{"type":"object","additionalProperties":false,"properties":{"id":{"$ref":"#/definitions/pointer"},"created-at":{"$ref":"#/definitions/pointer"},"completed-at":{"$ref":"#/definitions/pointer"},"status":{"$ref":"#/definitions/pointer"},"stages":{"description":"A list or a map.","$ref":"#/definitions/pointer"},"stage":{"description":"The stage's name, where each file is one stage's record.","$ref":"#/definitions/pointer"},"stage-name":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"stage-status":{"description":"Inside a stage.","$ref":"#/definitions/pointer"},"statuses":{"description":"Any other word stops.","type":"object","additionalProperties":false,"properties":{"success":{"type":"array","items":{"type":["string","number","boolean"]}},"skipped":{"type":"array","items":{"type":["string","number","boolean"]}},"error":{"type":"array","items":{"type":["string","number","boolean"]}}}}}},"manifest":{"type":"object","additionalProperties":false,"required":["path"],"properties":{"files":{"description":"Leave out if the manifest describes one file.","$ref":"#/definitions/pointer"},"path":{"$ref":"#/definitions/pointer"},"hash":{"$ref":"#/definitions/pointer"},"algorithm":{"description":"Where a hash has no prefix: a name, or a pointer to one. Default: sha256.","$ref":"#/definitions/text"},"count":{"$ref":"#/definitions/pointer"},"bytes":{"$ref":"#/definitions/pointer"}}}}},"records":{"description":"Record rules for the manifests' data files.","$ref":"#/definitions/records"},"ledger":{"type":"object","additionalProperties":false,"required":["outcomes"],"properties":{"outcomes":{"$ref":"#/definitions/text"},"selection":{"$ref":"#/definitions/text"},"summary":{"$ref":"#/definitions/text"}}}}};

function validate73(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema18.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema18,data};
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
if(!(validate27(data["run-records"], {instancePath:instancePath+"/run-records",parentData:data,parentDataProperty:"run-records",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data.manifests !== undefined){
if(!(validate27(data.manifests, {instancePath:instancePath+"/manifests",parentData:data,parentDataProperty:"manifests",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data.covers !== undefined){
if(!(validate27(data.covers, {instancePath:instancePath+"/covers",parentData:data,parentDataProperty:"covers",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data.root !== undefined){
if(!(validate25(data.root, {instancePath:instancePath+"/root",parentData:data,parentDataProperty:"root",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data["expected-stages"] !== undefined){
if(!(validate66(data["expected-stages"], {instancePath:instancePath+"/expected-stages",parentData:data,parentDataProperty:"expected-stages",rootData}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
errors = vErrors.length;
}
}
if(data["may-skip"] !== undefined){
if(!(validate30(data["may-skip"], {instancePath:instancePath+"/may-skip",parentData:data,parentDataProperty:"may-skip",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data["max-age"] !== undefined){
if(!(validate22(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.optional !== undefined){
let data7 = data.optional;
if(typeof data7 !== "boolean"){
const err1 = {instancePath:instancePath+"/optional",schemaPath:"#/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema18.properties.optional.type,parentSchema:schema18.properties.optional,data:data7};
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
let data8 = data["allow-empty"];
if(typeof data8 !== "boolean"){
const err2 = {instancePath:instancePath+"/allow-empty",schemaPath:"#/properties/allow-empty/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema18.properties["allow-empty"].type,parentSchema:schema18.properties["allow-empty"],data:data8};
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
let data9 = data["allow-partial"];
if(typeof data9 !== "boolean"){
const err3 = {instancePath:instancePath+"/allow-partial",schemaPath:"#/properties/allow-partial/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema18.properties["allow-partial"].type,parentSchema:schema18.properties["allow-partial"],data:data9};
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
let data10 = data.strict;
if(typeof data10 !== "boolean"){
const err4 = {instancePath:instancePath+"/strict",schemaPath:"#/properties/strict/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema18.properties.strict.type,parentSchema:schema18.properties.strict,data:data10};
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
let data11 = data["schema-versions"];
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
for(const key1 in data11){
let data12 = data11[key1];
if(((!(Array.isArray(data12))) && (typeof data12 !== "string")) && (!((typeof data12 == "number") && (isFinite(data12))))){
const err5 = {instancePath:instancePath+"/schema-versions/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schema-versions/additionalProperties/type",keyword:"type",params:{type: schema18.properties["schema-versions"].additionalProperties.type},message:"must be array,string,number",schema:schema18.properties["schema-versions"].additionalProperties.type,parentSchema:schema18.properties["schema-versions"].additionalProperties,data:data12};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(Array.isArray(data12)){
if(data12.length < 1){
const err6 = {instancePath:instancePath+"/schema-versions/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/schema-versions/additionalProperties/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema18.properties["schema-versions"].additionalProperties,data:data12};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
let data13 = data12[i0];
if((typeof data13 !== "string") && (!((typeof data13 == "number") && (isFinite(data13))))){
const err7 = {instancePath:instancePath+"/schema-versions/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i0,schemaPath:"#/properties/schema-versions/additionalProperties/items/type",keyword:"type",params:{type: schema18.properties["schema-versions"].additionalProperties.items.type},message:"must be string,number",schema:schema18.properties["schema-versions"].additionalProperties.items.type,parentSchema:schema18.properties["schema-versions"].additionalProperties.items,data:data13};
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
const err8 = {instancePath:instancePath+"/schema-versions",schemaPath:"#/properties/schema-versions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.properties["schema-versions"].type,parentSchema:schema18.properties["schema-versions"],data:data11};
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
if(!(validate27(data.seams, {instancePath:instancePath+"/seams",parentData:data,parentDataProperty:"seams",rootData}))){
vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
errors = vErrors.length;
}
}
if(data.reconcile !== undefined){
if(!(validate30(data.reconcile, {instancePath:instancePath+"/reconcile",parentData:data,parentDataProperty:"reconcile",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data.fields !== undefined){
let data16 = data.fields;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
for(const key2 in data16){
if(!((key2 === "run") || (key2 === "manifest"))){
const err9 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema18.properties.fields,data:data16};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data16.run !== undefined){
let data17 = data16.run;
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
for(const key3 in data17){
if(!(func2.call(schema18.properties.fields.properties.run.properties, key3))){
const err10 = {instancePath:instancePath+"/fields/run",schemaPath:"#/properties/fields/properties/run/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema18.properties.fields.properties.run,data:data17};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data17.id !== undefined){
if(!(validate45(data17.id, {instancePath:instancePath+"/fields/run/id",parentData:data17,parentDataProperty:"id",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17["created-at"] !== undefined){
if(!(validate45(data17["created-at"], {instancePath:instancePath+"/fields/run/created-at",parentData:data17,parentDataProperty:"created-at",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17["completed-at"] !== undefined){
if(!(validate45(data17["completed-at"], {instancePath:instancePath+"/fields/run/completed-at",parentData:data17,parentDataProperty:"completed-at",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17.status !== undefined){
if(!(validate45(data17.status, {instancePath:instancePath+"/fields/run/status",parentData:data17,parentDataProperty:"status",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17.stages !== undefined){
if(!(validate45(data17.stages, {instancePath:instancePath+"/fields/run/stages",parentData:data17,parentDataProperty:"stages",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17.stage !== undefined){
if(!(validate45(data17.stage, {instancePath:instancePath+"/fields/run/stage",parentData:data17,parentDataProperty:"stage",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17["stage-name"] !== undefined){
if(!(validate45(data17["stage-name"], {instancePath:instancePath+"/fields/run/stage-name",parentData:data17,parentDataProperty:"stage-name",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17["stage-status"] !== undefined){
if(!(validate45(data17["stage-status"], {instancePath:instancePath+"/fields/run/stage-status",parentData:data17,parentDataProperty:"stage-status",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data17.statuses !== undefined){
let data26 = data17.statuses;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
for(const key4 in data26){
if(!(((key4 === "success") || (key4 === "skipped")) || (key4 === "error"))){
const err11 = {instancePath:instancePath+"/fields/run/statuses",schemaPath:"#/properties/fields/properties/run/properties/statuses/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema18.properties.fields.properties.run.properties.statuses,data:data26};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data26.success !== undefined){
let data27 = data26.success;
if(Array.isArray(data27)){
const len1 = data27.length;
for(let i1=0; i1<len1; i1++){
let data28 = data27[i1];
if(((typeof data28 !== "string") && (!((typeof data28 == "number") && (isFinite(data28))))) && (typeof data28 !== "boolean")){
const err12 = {instancePath:instancePath+"/fields/run/statuses/success/" + i1,schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/success/items/type",keyword:"type",params:{type: schema18.properties.fields.properties.run.properties.statuses.properties.success.items.type},message:"must be string,number,boolean",schema:schema18.properties.fields.properties.run.properties.statuses.properties.success.items.type,parentSchema:schema18.properties.fields.properties.run.properties.statuses.properties.success.items,data:data28};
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
const err13 = {instancePath:instancePath+"/fields/run/statuses/success",schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/success/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.properties.fields.properties.run.properties.statuses.properties.success.type,parentSchema:schema18.properties.fields.properties.run.properties.statuses.properties.success,data:data27};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data26.skipped !== undefined){
let data29 = data26.skipped;
if(Array.isArray(data29)){
const len2 = data29.length;
for(let i2=0; i2<len2; i2++){
let data30 = data29[i2];
if(((typeof data30 !== "string") && (!((typeof data30 == "number") && (isFinite(data30))))) && (typeof data30 !== "boolean")){
const err14 = {instancePath:instancePath+"/fields/run/statuses/skipped/" + i2,schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/skipped/items/type",keyword:"type",params:{type: schema18.properties.fields.properties.run.properties.statuses.properties.skipped.items.type},message:"must be string,number,boolean",schema:schema18.properties.fields.properties.run.properties.statuses.properties.skipped.items.type,parentSchema:schema18.properties.fields.properties.run.properties.statuses.properties.skipped.items,data:data30};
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
const err15 = {instancePath:instancePath+"/fields/run/statuses/skipped",schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/skipped/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.properties.fields.properties.run.properties.statuses.properties.skipped.type,parentSchema:schema18.properties.fields.properties.run.properties.statuses.properties.skipped,data:data29};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data26.error !== undefined){
let data31 = data26.error;
if(Array.isArray(data31)){
const len3 = data31.length;
for(let i3=0; i3<len3; i3++){
let data32 = data31[i3];
if(((typeof data32 !== "string") && (!((typeof data32 == "number") && (isFinite(data32))))) && (typeof data32 !== "boolean")){
const err16 = {instancePath:instancePath+"/fields/run/statuses/error/" + i3,schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/error/items/type",keyword:"type",params:{type: schema18.properties.fields.properties.run.properties.statuses.properties.error.items.type},message:"must be string,number,boolean",schema:schema18.properties.fields.properties.run.properties.statuses.properties.error.items.type,parentSchema:schema18.properties.fields.properties.run.properties.statuses.properties.error.items,data:data32};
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
const err17 = {instancePath:instancePath+"/fields/run/statuses/error",schemaPath:"#/properties/fields/properties/run/properties/statuses/properties/error/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema18.properties.fields.properties.run.properties.statuses.properties.error.type,parentSchema:schema18.properties.fields.properties.run.properties.statuses.properties.error,data:data31};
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
const err18 = {instancePath:instancePath+"/fields/run/statuses",schemaPath:"#/properties/fields/properties/run/properties/statuses/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.properties.fields.properties.run.properties.statuses.type,parentSchema:schema18.properties.fields.properties.run.properties.statuses,data:data26};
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
const err19 = {instancePath:instancePath+"/fields/run",schemaPath:"#/properties/fields/properties/run/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.properties.fields.properties.run.type,parentSchema:schema18.properties.fields.properties.run,data:data17};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data16.manifest !== undefined){
let data33 = data16.manifest;
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
if(data33.path === undefined){
const err20 = {instancePath:instancePath+"/fields/manifest",schemaPath:"#/properties/fields/properties/manifest/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'",schema:schema18.properties.fields.properties.manifest.required,parentSchema:schema18.properties.fields.properties.manifest,data:data33};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
for(const key5 in data33){
if(!((((((key5 === "files") || (key5 === "path")) || (key5 === "hash")) || (key5 === "algorithm")) || (key5 === "count")) || (key5 === "bytes"))){
const err21 = {instancePath:instancePath+"/fields/manifest",schemaPath:"#/properties/fields/properties/manifest/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema18.properties.fields.properties.manifest,data:data33};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data33.files !== undefined){
if(!(validate45(data33.files, {instancePath:instancePath+"/fields/manifest/files",parentData:data33,parentDataProperty:"files",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data33.path !== undefined){
if(!(validate45(data33.path, {instancePath:instancePath+"/fields/manifest/path",parentData:data33,parentDataProperty:"path",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data33.hash !== undefined){
if(!(validate45(data33.hash, {instancePath:instancePath+"/fields/manifest/hash",parentData:data33,parentDataProperty:"hash",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data33.algorithm !== undefined){
if(!(validate25(data33.algorithm, {instancePath:instancePath+"/fields/manifest/algorithm",parentData:data33,parentDataProperty:"algorithm",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data33.count !== undefined){
if(!(validate45(data33.count, {instancePath:instancePath+"/fields/manifest/count",parentData:data33,parentDataProperty:"count",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data33.bytes !== undefined){
if(!(validate45(data33.bytes, {instancePath:instancePath+"/fields/manifest/bytes",parentData:data33,parentDataProperty:"bytes",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
}
else {
const err22 = {instancePath:instancePath+"/fields/manifest",schemaPath:"#/properties/fields/properties/manifest/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.properties.fields.properties.manifest.type,parentSchema:schema18.properties.fields.properties.manifest,data:data33};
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
const err23 = {instancePath:instancePath+"/fields",schemaPath:"#/properties/fields/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.properties.fields.type,parentSchema:schema18.properties.fields,data:data16};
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
if(!(validate44(data.records, {instancePath:instancePath+"/records",parentData:data,parentDataProperty:"records",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
}
if(data.ledger !== undefined){
let data41 = data.ledger;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
if(data41.outcomes === undefined){
const err24 = {instancePath:instancePath+"/ledger",schemaPath:"#/properties/ledger/required",keyword:"required",params:{missingProperty: "outcomes"},message:"must have required property '"+"outcomes"+"'",schema:schema18.properties.ledger.required,parentSchema:schema18.properties.ledger,data:data41};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
for(const key6 in data41){
if(!(((key6 === "outcomes") || (key6 === "selection")) || (key6 === "summary"))){
const err25 = {instancePath:instancePath+"/ledger",schemaPath:"#/properties/ledger/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema18.properties.ledger,data:data41};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data41.outcomes !== undefined){
if(!(validate25(data41.outcomes, {instancePath:instancePath+"/ledger/outcomes",parentData:data41,parentDataProperty:"outcomes",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data41.selection !== undefined){
if(!(validate25(data41.selection, {instancePath:instancePath+"/ledger/selection",parentData:data41,parentDataProperty:"selection",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data41.summary !== undefined){
if(!(validate25(data41.summary, {instancePath:instancePath+"/ledger/summary",parentData:data41,parentDataProperty:"summary",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err26 = {instancePath:instancePath+"/ledger",schemaPath:"#/properties/ledger/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.properties.ledger.type,parentSchema:schema18.properties.ledger,data:data41};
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
const err27 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema18.type,parentSchema:schema18,data};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
validate73.errors = vErrors;
return errors === 0;
}

const schema19 = {"type":"object","additionalProperties":false,"required":["root"],"properties":{"root":{"description":"The folder that holds current.json and generations/.","$ref":"#/definitions/text"},"require":{"description":"The identity fields that a generation must record.","$ref":"#/definitions/texts"},"max-failed":{"description":"Default: 0.","$ref":"#/definitions/count"},"drift":{"description":"How far counts and metrics may move from the current generation.","type":"object","additionalProperties":{"$ref":"#/definitions/share"}},"golden":{"description":"A file of counts, metrics and identity fields that must be equal.","$ref":"#/definitions/text"},"limits":{"description":"Bounds on counts and metrics.","type":"object","additionalProperties":{"type":"object","additionalProperties":false,"properties":{"min":{"type":"number"},"max":{"type":"number"}},"minProperties":1}},"files":{"description":"Record rules, by file.","type":"object","additionalProperties":{"$ref":"#/definitions/records"}},"references":{"type":"array","items":{"type":"object","additionalProperties":false,"required":["from","to"],"properties":{"from":{"$ref":"#/definitions/fieldReference"},"to":{"$ref":"#/definitions/fieldReference"}}}}}};

function validate102(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.root === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "root"},message:"must have required property '"+"root"+"'",schema:schema19.required,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "root") || (key0 === "require")) || (key0 === "max-failed")) || (key0 === "drift")) || (key0 === "golden")) || (key0 === "limits")) || (key0 === "files")) || (key0 === "references"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema19,data};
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
if(!(validate25(data.root, {instancePath:instancePath+"/root",parentData:data,parentDataProperty:"root",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.require !== undefined){
if(!(validate30(data.require, {instancePath:instancePath+"/require",parentData:data,parentDataProperty:"require",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data["max-failed"] !== undefined){
if(!(validate52(data["max-failed"], {instancePath:instancePath+"/max-failed",parentData:data,parentDataProperty:"max-failed",rootData}))){
vErrors = vErrors === null ? validate52.errors : vErrors.concat(validate52.errors);
errors = vErrors.length;
}
}
if(data.drift !== undefined){
let data3 = data.drift;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!(validate54(data3[key1], {instancePath:instancePath+"/drift/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data3,parentDataProperty:key1,rootData}))){
vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
errors = vErrors.length;
}
}
}
else {
const err2 = {instancePath:instancePath+"/drift",schemaPath:"#/properties/drift/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.drift.type,parentSchema:schema19.properties.drift,data:data3};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.golden !== undefined){
if(!(validate25(data.golden, {instancePath:instancePath+"/golden",parentData:data,parentDataProperty:"golden",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data.limits !== undefined){
let data6 = data.limits;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key2 in data6){
let data7 = data6[key2];
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(Object.keys(data7).length < 1){
const err3 = {instancePath:instancePath+"/limits/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/limits/additionalProperties/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema19.properties.limits.additionalProperties,data:data7};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key3 in data7){
if(!((key3 === "min") || (key3 === "max"))){
const err4 = {instancePath:instancePath+"/limits/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/limits/additionalProperties/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema19.properties.limits.additionalProperties,data:data7};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data7.min !== undefined){
let data8 = data7.min;
if(!((typeof data8 == "number") && (isFinite(data8)))){
const err5 = {instancePath:instancePath+"/limits/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/min",schemaPath:"#/properties/limits/additionalProperties/properties/min/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.limits.additionalProperties.properties.min.type,parentSchema:schema19.properties.limits.additionalProperties.properties.min,data:data8};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data7.max !== undefined){
let data9 = data7.max;
if(!((typeof data9 == "number") && (isFinite(data9)))){
const err6 = {instancePath:instancePath+"/limits/" + key2.replace(/~/g, "~0").replace(/\//g, "~1")+"/max",schemaPath:"#/properties/limits/additionalProperties/properties/max/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema19.properties.limits.additionalProperties.properties.max.type,parentSchema:schema19.properties.limits.additionalProperties.properties.max,data:data9};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/limits/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/limits/additionalProperties/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.limits.additionalProperties.type,parentSchema:schema19.properties.limits.additionalProperties,data:data7};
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
else {
const err8 = {instancePath:instancePath+"/limits",schemaPath:"#/properties/limits/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.limits.type,parentSchema:schema19.properties.limits,data:data6};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.files !== undefined){
let data10 = data.files;
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
for(const key4 in data10){
if(!(validate44(data10[key4], {instancePath:instancePath+"/files/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data10,parentDataProperty:key4,rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
}
}
else {
const err9 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.files.type,parentSchema:schema19.properties.files,data:data10};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.references !== undefined){
let data12 = data.references;
if(Array.isArray(data12)){
const len0 = data12.length;
for(let i0=0; i0<len0; i0++){
let data13 = data12[i0];
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.from === undefined){
const err10 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/required",keyword:"required",params:{missingProperty: "from"},message:"must have required property '"+"from"+"'",schema:schema19.properties.references.items.required,parentSchema:schema19.properties.references.items,data:data13};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data13.to === undefined){
const err11 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/required",keyword:"required",params:{missingProperty: "to"},message:"must have required property '"+"to"+"'",schema:schema19.properties.references.items.required,parentSchema:schema19.properties.references.items,data:data13};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
for(const key5 in data13){
if(!((key5 === "from") || (key5 === "to"))){
const err12 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema19.properties.references.items,data:data13};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data13.from !== undefined){
if(!(validate61(data13.from, {instancePath:instancePath+"/references/" + i0+"/from",parentData:data13,parentDataProperty:"from",rootData}))){
vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
errors = vErrors.length;
}
}
if(data13.to !== undefined){
if(!(validate61(data13.to, {instancePath:instancePath+"/references/" + i0+"/to",parentData:data13,parentDataProperty:"to",rootData}))){
vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
errors = vErrors.length;
}
}
}
else {
const err13 = {instancePath:instancePath+"/references/" + i0,schemaPath:"#/properties/references/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.properties.references.items.type,parentSchema:schema19.properties.references.items,data:data13};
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
else {
const err14 = {instancePath:instancePath+"/references",schemaPath:"#/properties/references/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema19.properties.references.type,parentSchema:schema19.properties.references,data:data12};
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
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema19.type,parentSchema:schema19,data};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate102.errors = vErrors;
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
if(data["max-age"] !== undefined){
if(!(validate22(data["max-age"], {instancePath:instancePath+"/max-age",parentData:data,parentDataProperty:"max-age",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data["stale-on-pull-request"] !== undefined){
let data2 = data["stale-on-pull-request"];
if(!((data2 === "stop") || (data2 === "warn"))){
const err2 = {instancePath:instancePath+"/stale-on-pull-request",schemaPath:"#/properties/stale-on-pull-request/enum",keyword:"enum",params:{allowedValues: schema6.properties["stale-on-pull-request"].enum},message:"must be equal to one of the allowed values",schema:schema6.properties["stale-on-pull-request"].enum,parentSchema:schema6.properties["stale-on-pull-request"],data:data2};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.facets !== undefined){
let data3 = data.facets;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(!(validate24(data3[key1], {instancePath:instancePath+"/facets/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data3,parentDataProperty:key1,rootData}))){
vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
errors = vErrors.length;
}
}
}
else {
const err3 = {instancePath:instancePath+"/facets",schemaPath:"#/properties/facets/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.facets.type,parentSchema:schema6.properties.facets,data:data3};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.stages !== undefined){
let data5 = data.stages;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key2 in data5){
if(!(((key2 === "expected") || (key2 === "may-skip")) || (key2 === "declared"))){
const err4 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.stages,data:data5};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data5.expected !== undefined){
if(!(validate66(data5.expected, {instancePath:instancePath+"/stages/expected",parentData:data5,parentDataProperty:"expected",rootData}))){
vErrors = vErrors === null ? validate66.errors : vErrors.concat(validate66.errors);
errors = vErrors.length;
}
}
if(data5["may-skip"] !== undefined){
if(!(validate30(data5["may-skip"], {instancePath:instancePath+"/stages/may-skip",parentData:data5,parentDataProperty:"may-skip",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data5.declared !== undefined){
let data8 = data5.declared;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.file === undefined){
const err5 = {instancePath:instancePath+"/stages/declared",schemaPath:"#/properties/stages/properties/declared/required",keyword:"required",params:{missingProperty: "file"},message:"must have required property '"+"file"+"'",schema:schema6.properties.stages.properties.declared.required,parentSchema:schema6.properties.stages.properties.declared,data:data8};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
for(const key3 in data8){
if(!(((key3 === "file") || (key3 === "at")) || (key3 === "name"))){
const err6 = {instancePath:instancePath+"/stages/declared",schemaPath:"#/properties/stages/properties/declared/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.stages.properties.declared,data:data8};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data8.file !== undefined){
if(!(validate25(data8.file, {instancePath:instancePath+"/stages/declared/file",parentData:data8,parentDataProperty:"file",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data8.at !== undefined){
if(!(validate45(data8.at, {instancePath:instancePath+"/stages/declared/at",parentData:data8,parentDataProperty:"at",rootData}))){
vErrors = vErrors === null ? validate45.errors : vErrors.concat(validate45.errors);
errors = vErrors.length;
}
}
if(data8.name !== undefined){
if(!(validate25(data8.name, {instancePath:instancePath+"/stages/declared/name",parentData:data8,parentDataProperty:"name",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err7 = {instancePath:instancePath+"/stages/declared",schemaPath:"#/properties/stages/properties/declared/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.stages.properties.declared.type,parentSchema:schema6.properties.stages.properties.declared,data:data8};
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
else {
const err8 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.stages.type,parentSchema:schema6.properties.stages,data:data5};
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
let data12 = data.upstreams;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
for(const key4 in data12){
if(!(validate73(data12[key4], {instancePath:instancePath+"/upstreams/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data12,parentDataProperty:key4,rootData}))){
vErrors = vErrors === null ? validate73.errors : vErrors.concat(validate73.errors);
errors = vErrors.length;
}
}
}
else {
const err9 = {instancePath:instancePath+"/upstreams",schemaPath:"#/properties/upstreams/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.upstreams.type,parentSchema:schema6.properties.upstreams,data:data12};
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
let data14 = data.publications;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
for(const key5 in data14){
if(!(validate102(data14[key5], {instancePath:instancePath+"/publications/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),parentData:data14,parentDataProperty:key5,rootData}))){
vErrors = vErrors === null ? validate102.errors : vErrors.concat(validate102.errors);
errors = vErrors.length;
}
}
}
else {
const err10 = {instancePath:instancePath+"/publications",schemaPath:"#/properties/publications/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.publications.type,parentSchema:schema6.properties.publications,data:data14};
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
let data16 = data.waivers;
if(Array.isArray(data16)){
const len0 = data16.length;
for(let i0=0; i0<len0; i0++){
let data17 = data16[i0];
if(data17 && typeof data17 == "object" && !Array.isArray(data17)){
if(data17.subject === undefined){
const err11 = {instancePath:instancePath+"/waivers/" + i0,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: "subject"},message:"must have required property '"+"subject"+"'",schema:schema6.properties.waivers.items.required,parentSchema:schema6.properties.waivers.items,data:data17};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data17.until === undefined){
const err12 = {instancePath:instancePath+"/waivers/" + i0,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: "until"},message:"must have required property '"+"until"+"'",schema:schema6.properties.waivers.items.required,parentSchema:schema6.properties.waivers.items,data:data17};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data17.reason === undefined){
const err13 = {instancePath:instancePath+"/waivers/" + i0,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'",schema:schema6.properties.waivers.items.required,parentSchema:schema6.properties.waivers.items,data:data17};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
for(const key6 in data17){
if(!((((key6 === "subject") || (key6 === "kind")) || (key6 === "until")) || (key6 === "reason"))){
const err14 = {instancePath:instancePath+"/waivers/" + i0,schemaPath:"#/properties/waivers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.waivers.items,data:data17};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data17.subject !== undefined){
if(!(validate25(data17.subject, {instancePath:instancePath+"/waivers/" + i0+"/subject",parentData:data17,parentDataProperty:"subject",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data17.kind !== undefined){
if(!(validate25(data17.kind, {instancePath:instancePath+"/waivers/" + i0+"/kind",parentData:data17,parentDataProperty:"kind",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data17.until !== undefined){
if(!(validate25(data17.until, {instancePath:instancePath+"/waivers/" + i0+"/until",parentData:data17,parentDataProperty:"until",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data17.reason !== undefined){
if(!(validate25(data17.reason, {instancePath:instancePath+"/waivers/" + i0+"/reason",parentData:data17,parentDataProperty:"reason",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
}
else {
const err15 = {instancePath:instancePath+"/waivers/" + i0,schemaPath:"#/properties/waivers/items/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.waivers.items.type,parentSchema:schema6.properties.waivers.items,data:data17};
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
const err16 = {instancePath:instancePath+"/waivers",schemaPath:"#/properties/waivers/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema6.properties.waivers.type,parentSchema:schema6.properties.waivers,data:data16};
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
let data22 = data.watchdog;
if(data22 && typeof data22 == "object" && !Array.isArray(data22)){
for(const key7 in data22){
if(!((((key7 === "workflow") || (key7 === "branch")) || (key7 === "max-failures")) || (key7 === "max-success-age"))){
const err17 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema6.properties.watchdog,data:data22};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data22.branch !== undefined){
if(data22.workflow === undefined){
const err18 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/dependencies",keyword:"dependencies",params:{property: "branch",
    missingProperty: "workflow",
    depsCount: 1,
    deps: "workflow"},message:"must have property workflow when property branch is present",schema:schema6.properties.watchdog.dependencies,parentSchema:schema6.properties.watchdog,data:data22};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data22["max-failures"] !== undefined){
if(data22.workflow === undefined){
const err19 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/dependencies",keyword:"dependencies",params:{property: "max-failures",
    missingProperty: "workflow",
    depsCount: 1,
    deps: "workflow"},message:"must have property workflow when property max-failures is present",schema:schema6.properties.watchdog.dependencies,parentSchema:schema6.properties.watchdog,data:data22};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data22["max-success-age"] !== undefined){
if(data22.workflow === undefined){
const err20 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/dependencies",keyword:"dependencies",params:{property: "max-success-age",
    missingProperty: "workflow",
    depsCount: 1,
    deps: "workflow"},message:"must have property workflow when property max-success-age is present",schema:schema6.properties.watchdog.dependencies,parentSchema:schema6.properties.watchdog,data:data22};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data22.workflow !== undefined){
if(!(validate25(data22.workflow, {instancePath:instancePath+"/watchdog/workflow",parentData:data22,parentDataProperty:"workflow",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data22.branch !== undefined){
if(!(validate25(data22.branch, {instancePath:instancePath+"/watchdog/branch",parentData:data22,parentDataProperty:"branch",rootData}))){
vErrors = vErrors === null ? validate25.errors : vErrors.concat(validate25.errors);
errors = vErrors.length;
}
}
if(data22["max-failures"] !== undefined){
let data25 = data22["max-failures"];
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
const err21 = {instancePath:instancePath+"/watchdog/max-failures",schemaPath:"#/properties/watchdog/properties/max-failures/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema6.properties.watchdog.properties["max-failures"].type,parentSchema:schema6.properties.watchdog.properties["max-failures"],data:data25};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 < 1 || isNaN(data25)){
const err22 = {instancePath:instancePath+"/watchdog/max-failures",schemaPath:"#/properties/watchdog/properties/max-failures/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema6.properties.watchdog.properties["max-failures"],data:data25};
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
if(data22["max-success-age"] !== undefined){
if(!(validate22(data22["max-success-age"], {instancePath:instancePath+"/watchdog/max-success-age",parentData:data22,parentDataProperty:"max-success-age",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err23 = {instancePath:instancePath+"/watchdog",schemaPath:"#/properties/watchdog/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema6.properties.watchdog.type,parentSchema:schema6.properties.watchdog,data:data22};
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
