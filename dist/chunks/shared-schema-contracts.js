export const id = "shared-schema-contracts";
export const ids = ["shared-schema-contracts"];
export const modules = {

/***/ "src/schemas/contracts.generated.cjs":
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.runRecord = validate21;
const schema6 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Stopline run record","type":"object","required":["run_record_version","run_id","created_at","completed_at","status","stages"],"properties":{"run_record_version":{"$ref":"#/definitions/id"},"run_id":{"$ref":"#/definitions/id"},"created_at":{"description":"ISO 8601. Without a zone it is UTC.","type":"string"},"completed_at":{"description":"Null if the run died.","type":["string","null"]},"status":{"enum":["success","empty_success","partial_success","error"]},"project":{"type":"object","properties":{"project_id":{"$ref":"#/definitions/id"},"project_name":{"type":"string"}}},"entrypoint":{"type":["string","object"],"required":["entrypoint_name"],"properties":{"entrypoint_name":{"type":"string"}}},"stages":{"type":"array","items":{"type":"object","required":["stage","status"],"properties":{"stage":{"$ref":"#/definitions/name"},"status":{"enum":["success","skipped","error"]},"started_at":{"type":["string","null"]},"completed_at":{"type":["string","null"]},"counters":{"$ref":"#/definitions/counters"},"model_id":{"description":"Text. Makes it a model stage."},"prompt_hash":{"description":"Text. Makes it a model stage."},"warnings":{"type":"array"},"errors":{"description":"Ids, or whole errors.","type":"array","items":{"type":["string","number","object"]}},"evidence":{"type":"array"}}}},"inputs":{"type":"array","items":{"type":"object","properties":{"name":{"type":["string","null"]},"artifact_family":{"type":["string","null"]},"path":{"type":["string","null"]},"manifest_path":{"type":["string","null"]},"data_hash":{"type":["string","null"]},"schema_version":{"type":["string","number","null"]},"required":{"description":"Default: true.","type":"boolean"},"resolution":{"enum":["present","missing","substituted"]}}}},"outputs":{"type":"array","items":{"type":"object","properties":{"name":{"type":["string","null"]},"artifact_family":{"type":["string","null"]},"path":{"type":["string","null"]},"manifest_path":{"type":["string","null"]},"data_hash":{"type":["string","null"]},"schema_version":{"type":["string","number","null"]},"required":{"description":"Default: true.","type":"boolean"},"promotion_status":{"enum":["staged","promoted","not_written","quarantined"]}}}},"schema_versions":{"type":"object","properties":{"read":{"$ref":"#/definitions/versions"},"written":{"$ref":"#/definitions/versions"}}},"counters":{"$ref":"#/definitions/counters"},"reason_codes":{"description":"Why the run is empty or partial, or skipped records. A warning's type counts as one.","type":"array","items":{"$ref":"#/definitions/name"}},"errors":{"type":"array","items":{"type":"object","required":["type","stage"],"properties":{"error_id":{"$ref":"#/definitions/id"},"type":{"enum":["INPUT_MISSING","SCHEMA_MISMATCH","INTEGRITY_MISMATCH","STORAGE_UNAVAILABLE","MODEL_FAILURE","PUBLISH_FAILURE"]},"subtype":{"description":"A kind: group/specific.","type":["string","null"]},"stage":{"$ref":"#/definitions/name"},"message":{"description":"Shown in reports, so it holds no data.","type":"string"},"details":{"description":"Each class requires its own keys.","type":"object"},"evidence":{"type":"array","items":{"type":"object","properties":{"kind":{"type":"string"},"path":{"type":["string","null"]}}}},"remediation_hint":{"type":["string","null"]},"severity":{"enum":["error","fatal"]},"recorded_at":{"description":"ISO 8601. Without a zone it is UTC.","type":"string"}}}},"warnings":{"type":"array","items":{"type":"object","properties":{"warning_id":{"$ref":"#/definitions/id"},"type":{"$ref":"#/definitions/name"},"stage":{"type":["string","null"]},"message":{"type":"string"},"recorded_at":{"description":"ISO 8601. Without a zone it is UTC.","type":"string"}}}},"environment":{"description":"No secrets.","type":"object","properties":{"os":{"type":"string"},"arch":{"type":"string"},"toolchain":{},"git":{"type":"object","properties":{"commit":{"type":["string","null"]},"dirty":{"type":["boolean","null"]}}},"config_fingerprint":{"type":["string","null"]}}}},"definitions":{"name":{"type":"string","pattern":"\\S"},"id":{"type":["string","number"],"pattern":"\\S"},"counters":{"description":"Those that must add up are numbers. Any others are the producer's own.","type":"object","patternProperties":{"_(seen|processed|skipped|failed|filtered|deduplicated)$|^(artifacts_written|errors_count|warnings_count)$":{"type":["number","null"],"minimum":0}}},"versions":{"type":"object","additionalProperties":{"type":["string","number","array","null"],"items":{"type":["string","number","null"]}}},"strict":{"description":"What strict: true demands as well.","required":["project","entrypoint","inputs","outputs","schema_versions","counters","errors","warnings","environment"],"properties":{"project":{"required":["project_id","project_name"]},"stages":{"items":{"required":["started_at","completed_at","counters","warnings","errors","evidence"]}},"inputs":{"items":{"required":["name","artifact_family","path","manifest_path","data_hash","schema_version","required","resolution"]}},"outputs":{"items":{"required":["name","artifact_family","path","manifest_path","data_hash","schema_version","required","promotion_status"]}},"schema_versions":{"required":["read","written"]},"counters":{"required":["files_seen","files_processed","files_skipped","records_seen","records_processed","records_skipped","artifacts_written","errors_count","warnings_count"]},"errors":{"items":{"required":["error_id","message","details","evidence","remediation_hint","severity","recorded_at"]}},"warnings":{"items":{"required":["warning_id","type","stage","message","recorded_at"]}},"environment":{"required":["os","arch","toolchain","git","config_fingerprint"],"properties":{"git":{"required":["commit","dirty"]}}}}}}};
const schema7 = {"type":["string","number"],"pattern":"\\S"};
const pattern0 = new RegExp("\\S", "u");

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((typeof data !== "string") && (!((typeof data == "number") && (isFinite(data))))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema7.type},message:"must be string,number"};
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
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate22.errors = vErrors;
return errors === 0;
}

const schema8 = {"type":"string","pattern":"\\S"};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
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
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate26.errors = vErrors;
return errors === 0;
}

const schema9 = {"description":"Those that must add up are numbers. Any others are the producer's own.","type":"object","patternProperties":{"_(seen|processed|skipped|failed|filtered|deduplicated)$|^(artifacts_written|errors_count|warnings_count)$":{"type":["number","null"],"minimum":0}}};
const pattern2 = new RegExp("_(seen|processed|skipped|failed|filtered|deduplicated)$|^(artifacts_written|errors_count|warnings_count)$", "u");

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(pattern2.test(key0)){
let data0 = data[key0];
if((!((typeof data0 == "number") && (isFinite(data0)))) && (data0 !== null)){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/patternProperties/_(seen%7Cprocessed%7Cskipped%7Cfailed%7Cfiltered%7Cdeduplicated)%24%7C%5E(artifacts_written%7Cerrors_count%7Cwarnings_count)%24/type",keyword:"type",params:{type: schema9.patternProperties["_(seen|processed|skipped|failed|filtered|deduplicated)$|^(artifacts_written|errors_count|warnings_count)$"].type},message:"must be number,null"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data0 == "number") && (isFinite(data0))){
if(data0 < 0 || isNaN(data0)){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/patternProperties/_(seen%7Cprocessed%7Cskipped%7Cfailed%7Cfiltered%7Cdeduplicated)%24%7C%5E(artifacts_written%7Cerrors_count%7Cwarnings_count)%24/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate28.errors = vErrors;
return errors === 0;
}

const schema10 = {"type":"object","additionalProperties":{"type":["string","number","array","null"],"items":{"type":["string","number","null"]}}};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
let data0 = data[key0];
if((((typeof data0 !== "string") && (!((typeof data0 == "number") && (isFinite(data0))))) && (!(Array.isArray(data0)))) && (data0 !== null)){
const err0 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/additionalProperties/type",keyword:"type",params:{type: schema10.additionalProperties.type},message:"must be string,number,array,null"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
if(((typeof data1 !== "string") && (!((typeof data1 == "number") && (isFinite(data1))))) && (data1 !== null)){
const err1 = {instancePath:instancePath+"/" + key0.replace(/~/g, "~0").replace(/\//g, "~1")+"/" + i0,schemaPath:"#/additionalProperties/items/type",keyword:"type",params:{type: schema10.additionalProperties.items.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate30.errors = vErrors;
return errors === 0;
}


function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.run_record_version === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_record_version"},message:"must have required property '"+"run_record_version"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.run_id === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},message:"must have required property '"+"run_id"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.created_at === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.completed_at === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "completed_at"},message:"must have required property '"+"completed_at"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.status === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.stages === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "stages"},message:"must have required property '"+"stages"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.run_record_version !== undefined){
if(!(validate22(data.run_record_version, {instancePath:instancePath+"/run_record_version",parentData:data,parentDataProperty:"run_record_version",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.run_id !== undefined){
if(!(validate22(data.run_id, {instancePath:instancePath+"/run_id",parentData:data,parentDataProperty:"run_id",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data.created_at !== undefined){
if(typeof data.created_at !== "string"){
const err6 = {instancePath:instancePath+"/created_at",schemaPath:"#/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.completed_at !== undefined){
let data3 = data.completed_at;
if((typeof data3 !== "string") && (data3 !== null)){
const err7 = {instancePath:instancePath+"/completed_at",schemaPath:"#/properties/completed_at/type",keyword:"type",params:{type: schema6.properties.completed_at.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.status !== undefined){
let data4 = data.status;
if(!((((data4 === "success") || (data4 === "empty_success")) || (data4 === "partial_success")) || (data4 === "error"))){
const err8 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema6.properties.status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.project !== undefined){
let data5 = data.project;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.project_id !== undefined){
if(!(validate22(data5.project_id, {instancePath:instancePath+"/project/project_id",parentData:data5,parentDataProperty:"project_id",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data5.project_name !== undefined){
if(typeof data5.project_name !== "string"){
const err9 = {instancePath:instancePath+"/project/project_name",schemaPath:"#/properties/project/properties/project_name/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
const err10 = {instancePath:instancePath+"/project",schemaPath:"#/properties/project/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.entrypoint !== undefined){
let data8 = data.entrypoint;
if((typeof data8 !== "string") && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))){
const err11 = {instancePath:instancePath+"/entrypoint",schemaPath:"#/properties/entrypoint/type",keyword:"type",params:{type: schema6.properties.entrypoint.type},message:"must be string,object"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.entrypoint_name === undefined){
const err12 = {instancePath:instancePath+"/entrypoint",schemaPath:"#/properties/entrypoint/required",keyword:"required",params:{missingProperty: "entrypoint_name"},message:"must have required property '"+"entrypoint_name"+"'"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data8.entrypoint_name !== undefined){
if(typeof data8.entrypoint_name !== "string"){
const err13 = {instancePath:instancePath+"/entrypoint/entrypoint_name",schemaPath:"#/properties/entrypoint/properties/entrypoint_name/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
if(data.stages !== undefined){
let data10 = data.stages;
if(Array.isArray(data10)){
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
let data11 = data10[i0];
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.stage === undefined){
const err14 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "stage"},message:"must have required property '"+"stage"+"'"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data11.status === undefined){
const err15 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "status"},message:"must have required property '"+"status"+"'"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data11.stage !== undefined){
if(!(validate26(data11.stage, {instancePath:instancePath+"/stages/" + i0+"/stage",parentData:data11,parentDataProperty:"stage",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data11.status !== undefined){
let data13 = data11.status;
if(!(((data13 === "success") || (data13 === "skipped")) || (data13 === "error"))){
const err16 = {instancePath:instancePath+"/stages/" + i0+"/status",schemaPath:"#/properties/stages/items/properties/status/enum",keyword:"enum",params:{allowedValues: schema6.properties.stages.items.properties.status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data11.started_at !== undefined){
let data14 = data11.started_at;
if((typeof data14 !== "string") && (data14 !== null)){
const err17 = {instancePath:instancePath+"/stages/" + i0+"/started_at",schemaPath:"#/properties/stages/items/properties/started_at/type",keyword:"type",params:{type: schema6.properties.stages.items.properties.started_at.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data11.completed_at !== undefined){
let data15 = data11.completed_at;
if((typeof data15 !== "string") && (data15 !== null)){
const err18 = {instancePath:instancePath+"/stages/" + i0+"/completed_at",schemaPath:"#/properties/stages/items/properties/completed_at/type",keyword:"type",params:{type: schema6.properties.stages.items.properties.completed_at.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data11.counters !== undefined){
if(!(validate28(data11.counters, {instancePath:instancePath+"/stages/" + i0+"/counters",parentData:data11,parentDataProperty:"counters",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data11.warnings !== undefined){
if(!(Array.isArray(data11.warnings))){
const err19 = {instancePath:instancePath+"/stages/" + i0+"/warnings",schemaPath:"#/properties/stages/items/properties/warnings/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data11.errors !== undefined){
let data18 = data11.errors;
if(Array.isArray(data18)){
const len1 = data18.length;
for(let i1=0; i1<len1; i1++){
let data19 = data18[i1];
if(((typeof data19 !== "string") && (!((typeof data19 == "number") && (isFinite(data19))))) && (!(data19 && typeof data19 == "object" && !Array.isArray(data19)))){
const err20 = {instancePath:instancePath+"/stages/" + i0+"/errors/" + i1,schemaPath:"#/properties/stages/items/properties/errors/items/type",keyword:"type",params:{type: schema6.properties.stages.items.properties.errors.items.type},message:"must be string,number,object"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
else {
const err21 = {instancePath:instancePath+"/stages/" + i0+"/errors",schemaPath:"#/properties/stages/items/properties/errors/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data11.evidence !== undefined){
if(!(Array.isArray(data11.evidence))){
const err22 = {instancePath:instancePath+"/stages/" + i0+"/evidence",schemaPath:"#/properties/stages/items/properties/evidence/type",keyword:"type",params:{type: "array"},message:"must be array"};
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
const err23 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err24 = {instancePath:instancePath+"/stages",schemaPath:"#/properties/stages/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.inputs !== undefined){
let data21 = data.inputs;
if(Array.isArray(data21)){
const len2 = data21.length;
for(let i2=0; i2<len2; i2++){
let data22 = data21[i2];
if(data22 && typeof data22 == "object" && !Array.isArray(data22)){
if(data22.name !== undefined){
let data23 = data22.name;
if((typeof data23 !== "string") && (data23 !== null)){
const err25 = {instancePath:instancePath+"/inputs/" + i2+"/name",schemaPath:"#/properties/inputs/items/properties/name/type",keyword:"type",params:{type: schema6.properties.inputs.items.properties.name.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data22.artifact_family !== undefined){
let data24 = data22.artifact_family;
if((typeof data24 !== "string") && (data24 !== null)){
const err26 = {instancePath:instancePath+"/inputs/" + i2+"/artifact_family",schemaPath:"#/properties/inputs/items/properties/artifact_family/type",keyword:"type",params:{type: schema6.properties.inputs.items.properties.artifact_family.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data22.path !== undefined){
let data25 = data22.path;
if((typeof data25 !== "string") && (data25 !== null)){
const err27 = {instancePath:instancePath+"/inputs/" + i2+"/path",schemaPath:"#/properties/inputs/items/properties/path/type",keyword:"type",params:{type: schema6.properties.inputs.items.properties.path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data22.manifest_path !== undefined){
let data26 = data22.manifest_path;
if((typeof data26 !== "string") && (data26 !== null)){
const err28 = {instancePath:instancePath+"/inputs/" + i2+"/manifest_path",schemaPath:"#/properties/inputs/items/properties/manifest_path/type",keyword:"type",params:{type: schema6.properties.inputs.items.properties.manifest_path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data22.data_hash !== undefined){
let data27 = data22.data_hash;
if((typeof data27 !== "string") && (data27 !== null)){
const err29 = {instancePath:instancePath+"/inputs/" + i2+"/data_hash",schemaPath:"#/properties/inputs/items/properties/data_hash/type",keyword:"type",params:{type: schema6.properties.inputs.items.properties.data_hash.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data22.schema_version !== undefined){
let data28 = data22.schema_version;
if(((typeof data28 !== "string") && (!((typeof data28 == "number") && (isFinite(data28))))) && (data28 !== null)){
const err30 = {instancePath:instancePath+"/inputs/" + i2+"/schema_version",schemaPath:"#/properties/inputs/items/properties/schema_version/type",keyword:"type",params:{type: schema6.properties.inputs.items.properties.schema_version.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data22.required !== undefined){
if(typeof data22.required !== "boolean"){
const err31 = {instancePath:instancePath+"/inputs/" + i2+"/required",schemaPath:"#/properties/inputs/items/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data22.resolution !== undefined){
let data30 = data22.resolution;
if(!(((data30 === "present") || (data30 === "missing")) || (data30 === "substituted"))){
const err32 = {instancePath:instancePath+"/inputs/" + i2+"/resolution",schemaPath:"#/properties/inputs/items/properties/resolution/enum",keyword:"enum",params:{allowedValues: schema6.properties.inputs.items.properties.resolution.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/inputs/" + i2,schemaPath:"#/properties/inputs/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data.outputs !== undefined){
let data31 = data.outputs;
if(Array.isArray(data31)){
const len3 = data31.length;
for(let i3=0; i3<len3; i3++){
let data32 = data31[i3];
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(data32.name !== undefined){
let data33 = data32.name;
if((typeof data33 !== "string") && (data33 !== null)){
const err35 = {instancePath:instancePath+"/outputs/" + i3+"/name",schemaPath:"#/properties/outputs/items/properties/name/type",keyword:"type",params:{type: schema6.properties.outputs.items.properties.name.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data32.artifact_family !== undefined){
let data34 = data32.artifact_family;
if((typeof data34 !== "string") && (data34 !== null)){
const err36 = {instancePath:instancePath+"/outputs/" + i3+"/artifact_family",schemaPath:"#/properties/outputs/items/properties/artifact_family/type",keyword:"type",params:{type: schema6.properties.outputs.items.properties.artifact_family.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data32.path !== undefined){
let data35 = data32.path;
if((typeof data35 !== "string") && (data35 !== null)){
const err37 = {instancePath:instancePath+"/outputs/" + i3+"/path",schemaPath:"#/properties/outputs/items/properties/path/type",keyword:"type",params:{type: schema6.properties.outputs.items.properties.path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data32.manifest_path !== undefined){
let data36 = data32.manifest_path;
if((typeof data36 !== "string") && (data36 !== null)){
const err38 = {instancePath:instancePath+"/outputs/" + i3+"/manifest_path",schemaPath:"#/properties/outputs/items/properties/manifest_path/type",keyword:"type",params:{type: schema6.properties.outputs.items.properties.manifest_path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data32.data_hash !== undefined){
let data37 = data32.data_hash;
if((typeof data37 !== "string") && (data37 !== null)){
const err39 = {instancePath:instancePath+"/outputs/" + i3+"/data_hash",schemaPath:"#/properties/outputs/items/properties/data_hash/type",keyword:"type",params:{type: schema6.properties.outputs.items.properties.data_hash.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data32.schema_version !== undefined){
let data38 = data32.schema_version;
if(((typeof data38 !== "string") && (!((typeof data38 == "number") && (isFinite(data38))))) && (data38 !== null)){
const err40 = {instancePath:instancePath+"/outputs/" + i3+"/schema_version",schemaPath:"#/properties/outputs/items/properties/schema_version/type",keyword:"type",params:{type: schema6.properties.outputs.items.properties.schema_version.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data32.required !== undefined){
if(typeof data32.required !== "boolean"){
const err41 = {instancePath:instancePath+"/outputs/" + i3+"/required",schemaPath:"#/properties/outputs/items/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data32.promotion_status !== undefined){
let data40 = data32.promotion_status;
if(!((((data40 === "staged") || (data40 === "promoted")) || (data40 === "not_written")) || (data40 === "quarantined"))){
const err42 = {instancePath:instancePath+"/outputs/" + i3+"/promotion_status",schemaPath:"#/properties/outputs/items/properties/promotion_status/enum",keyword:"enum",params:{allowedValues: schema6.properties.outputs.items.properties.promotion_status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/outputs/" + i3,schemaPath:"#/properties/outputs/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
else {
const err44 = {instancePath:instancePath+"/outputs",schemaPath:"#/properties/outputs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data.schema_versions !== undefined){
let data41 = data.schema_versions;
if(data41 && typeof data41 == "object" && !Array.isArray(data41)){
if(data41.read !== undefined){
if(!(validate30(data41.read, {instancePath:instancePath+"/schema_versions/read",parentData:data41,parentDataProperty:"read",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
if(data41.written !== undefined){
if(!(validate30(data41.written, {instancePath:instancePath+"/schema_versions/written",parentData:data41,parentDataProperty:"written",rootData}))){
vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
errors = vErrors.length;
}
}
}
else {
const err45 = {instancePath:instancePath+"/schema_versions",schemaPath:"#/properties/schema_versions/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data.counters !== undefined){
if(!(validate28(data.counters, {instancePath:instancePath+"/counters",parentData:data,parentDataProperty:"counters",rootData}))){
vErrors = vErrors === null ? validate28.errors : vErrors.concat(validate28.errors);
errors = vErrors.length;
}
}
if(data.reason_codes !== undefined){
let data45 = data.reason_codes;
if(Array.isArray(data45)){
const len4 = data45.length;
for(let i4=0; i4<len4; i4++){
if(!(validate26(data45[i4], {instancePath:instancePath+"/reason_codes/" + i4,parentData:data45,parentDataProperty:i4,rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
}
else {
const err46 = {instancePath:instancePath+"/reason_codes",schemaPath:"#/properties/reason_codes/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data.errors !== undefined){
let data47 = data.errors;
if(Array.isArray(data47)){
const len5 = data47.length;
for(let i5=0; i5<len5; i5++){
let data48 = data47[i5];
if(data48 && typeof data48 == "object" && !Array.isArray(data48)){
if(data48.type === undefined){
const err47 = {instancePath:instancePath+"/errors/" + i5,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(data48.stage === undefined){
const err48 = {instancePath:instancePath+"/errors/" + i5,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "stage"},message:"must have required property '"+"stage"+"'"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data48.error_id !== undefined){
if(!(validate22(data48.error_id, {instancePath:instancePath+"/errors/" + i5+"/error_id",parentData:data48,parentDataProperty:"error_id",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data48.type !== undefined){
let data50 = data48.type;
if(!((((((data50 === "INPUT_MISSING") || (data50 === "SCHEMA_MISMATCH")) || (data50 === "INTEGRITY_MISMATCH")) || (data50 === "STORAGE_UNAVAILABLE")) || (data50 === "MODEL_FAILURE")) || (data50 === "PUBLISH_FAILURE"))){
const err49 = {instancePath:instancePath+"/errors/" + i5+"/type",schemaPath:"#/properties/errors/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema6.properties.errors.items.properties.type.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
if(data48.subtype !== undefined){
let data51 = data48.subtype;
if((typeof data51 !== "string") && (data51 !== null)){
const err50 = {instancePath:instancePath+"/errors/" + i5+"/subtype",schemaPath:"#/properties/errors/items/properties/subtype/type",keyword:"type",params:{type: schema6.properties.errors.items.properties.subtype.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data48.stage !== undefined){
if(!(validate26(data48.stage, {instancePath:instancePath+"/errors/" + i5+"/stage",parentData:data48,parentDataProperty:"stage",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data48.message !== undefined){
if(typeof data48.message !== "string"){
const err51 = {instancePath:instancePath+"/errors/" + i5+"/message",schemaPath:"#/properties/errors/items/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data48.details !== undefined){
let data54 = data48.details;
if(!(data54 && typeof data54 == "object" && !Array.isArray(data54))){
const err52 = {instancePath:instancePath+"/errors/" + i5+"/details",schemaPath:"#/properties/errors/items/properties/details/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data48.evidence !== undefined){
let data55 = data48.evidence;
if(Array.isArray(data55)){
const len6 = data55.length;
for(let i6=0; i6<len6; i6++){
let data56 = data55[i6];
if(data56 && typeof data56 == "object" && !Array.isArray(data56)){
if(data56.kind !== undefined){
if(typeof data56.kind !== "string"){
const err53 = {instancePath:instancePath+"/errors/" + i5+"/evidence/" + i6+"/kind",schemaPath:"#/properties/errors/items/properties/evidence/items/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
if(data56.path !== undefined){
let data58 = data56.path;
if((typeof data58 !== "string") && (data58 !== null)){
const err54 = {instancePath:instancePath+"/errors/" + i5+"/evidence/" + i6+"/path",schemaPath:"#/properties/errors/items/properties/evidence/items/properties/path/type",keyword:"type",params:{type: schema6.properties.errors.items.properties.evidence.items.properties.path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
}
else {
const err55 = {instancePath:instancePath+"/errors/" + i5+"/evidence/" + i6,schemaPath:"#/properties/errors/items/properties/evidence/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
}
else {
const err56 = {instancePath:instancePath+"/errors/" + i5+"/evidence",schemaPath:"#/properties/errors/items/properties/evidence/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data48.remediation_hint !== undefined){
let data59 = data48.remediation_hint;
if((typeof data59 !== "string") && (data59 !== null)){
const err57 = {instancePath:instancePath+"/errors/" + i5+"/remediation_hint",schemaPath:"#/properties/errors/items/properties/remediation_hint/type",keyword:"type",params:{type: schema6.properties.errors.items.properties.remediation_hint.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
if(data48.severity !== undefined){
let data60 = data48.severity;
if(!((data60 === "error") || (data60 === "fatal"))){
const err58 = {instancePath:instancePath+"/errors/" + i5+"/severity",schemaPath:"#/properties/errors/items/properties/severity/enum",keyword:"enum",params:{allowedValues: schema6.properties.errors.items.properties.severity.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data48.recorded_at !== undefined){
if(typeof data48.recorded_at !== "string"){
const err59 = {instancePath:instancePath+"/errors/" + i5+"/recorded_at",schemaPath:"#/properties/errors/items/properties/recorded_at/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
}
else {
const err60 = {instancePath:instancePath+"/errors/" + i5,schemaPath:"#/properties/errors/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
}
else {
const err61 = {instancePath:instancePath+"/errors",schemaPath:"#/properties/errors/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data.warnings !== undefined){
let data62 = data.warnings;
if(Array.isArray(data62)){
const len7 = data62.length;
for(let i7=0; i7<len7; i7++){
let data63 = data62[i7];
if(data63 && typeof data63 == "object" && !Array.isArray(data63)){
if(data63.warning_id !== undefined){
if(!(validate22(data63.warning_id, {instancePath:instancePath+"/warnings/" + i7+"/warning_id",parentData:data63,parentDataProperty:"warning_id",rootData}))){
vErrors = vErrors === null ? validate22.errors : vErrors.concat(validate22.errors);
errors = vErrors.length;
}
}
if(data63.type !== undefined){
if(!(validate26(data63.type, {instancePath:instancePath+"/warnings/" + i7+"/type",parentData:data63,parentDataProperty:"type",rootData}))){
vErrors = vErrors === null ? validate26.errors : vErrors.concat(validate26.errors);
errors = vErrors.length;
}
}
if(data63.stage !== undefined){
let data66 = data63.stage;
if((typeof data66 !== "string") && (data66 !== null)){
const err62 = {instancePath:instancePath+"/warnings/" + i7+"/stage",schemaPath:"#/properties/warnings/items/properties/stage/type",keyword:"type",params:{type: schema6.properties.warnings.items.properties.stage.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data63.message !== undefined){
if(typeof data63.message !== "string"){
const err63 = {instancePath:instancePath+"/warnings/" + i7+"/message",schemaPath:"#/properties/warnings/items/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data63.recorded_at !== undefined){
if(typeof data63.recorded_at !== "string"){
const err64 = {instancePath:instancePath+"/warnings/" + i7+"/recorded_at",schemaPath:"#/properties/warnings/items/properties/recorded_at/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
}
else {
const err65 = {instancePath:instancePath+"/warnings/" + i7,schemaPath:"#/properties/warnings/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
}
else {
const err66 = {instancePath:instancePath+"/warnings",schemaPath:"#/properties/warnings/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
if(data.environment !== undefined){
let data69 = data.environment;
if(data69 && typeof data69 == "object" && !Array.isArray(data69)){
if(data69.os !== undefined){
if(typeof data69.os !== "string"){
const err67 = {instancePath:instancePath+"/environment/os",schemaPath:"#/properties/environment/properties/os/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data69.arch !== undefined){
if(typeof data69.arch !== "string"){
const err68 = {instancePath:instancePath+"/environment/arch",schemaPath:"#/properties/environment/properties/arch/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data69.git !== undefined){
let data72 = data69.git;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.commit !== undefined){
let data73 = data72.commit;
if((typeof data73 !== "string") && (data73 !== null)){
const err69 = {instancePath:instancePath+"/environment/git/commit",schemaPath:"#/properties/environment/properties/git/properties/commit/type",keyword:"type",params:{type: schema6.properties.environment.properties.git.properties.commit.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data72.dirty !== undefined){
let data74 = data72.dirty;
if((typeof data74 !== "boolean") && (data74 !== null)){
const err70 = {instancePath:instancePath+"/environment/git/dirty",schemaPath:"#/properties/environment/properties/git/properties/dirty/type",keyword:"type",params:{type: schema6.properties.environment.properties.git.properties.dirty.type},message:"must be boolean,null"};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
}
else {
const err71 = {instancePath:instancePath+"/environment/git",schemaPath:"#/properties/environment/properties/git/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data69.config_fingerprint !== undefined){
let data75 = data69.config_fingerprint;
if((typeof data75 !== "string") && (data75 !== null)){
const err72 = {instancePath:instancePath+"/environment/config_fingerprint",schemaPath:"#/properties/environment/properties/config_fingerprint/type",keyword:"type",params:{type: schema6.properties.environment.properties.config_fingerprint.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
}
else {
const err73 = {instancePath:instancePath+"/environment",schemaPath:"#/properties/environment/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
}
else {
const err74 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}

exports.strictRunRecord = validate39;
const schema11 = {"description":"What strict: true demands as well.","required":["project","entrypoint","inputs","outputs","schema_versions","counters","errors","warnings","environment"],"properties":{"project":{"required":["project_id","project_name"]},"stages":{"items":{"required":["started_at","completed_at","counters","warnings","errors","evidence"]}},"inputs":{"items":{"required":["name","artifact_family","path","manifest_path","data_hash","schema_version","required","resolution"]}},"outputs":{"items":{"required":["name","artifact_family","path","manifest_path","data_hash","schema_version","required","promotion_status"]}},"schema_versions":{"required":["read","written"]},"counters":{"required":["files_seen","files_processed","files_skipped","records_seen","records_processed","records_skipped","artifacts_written","errors_count","warnings_count"]},"errors":{"items":{"required":["error_id","message","details","evidence","remediation_hint","severity","recorded_at"]}},"warnings":{"items":{"required":["warning_id","type","stage","message","recorded_at"]}},"environment":{"required":["os","arch","toolchain","git","config_fingerprint"],"properties":{"git":{"required":["commit","dirty"]}}}}};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.project === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "project"},message:"must have required property '"+"project"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.entrypoint === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "entrypoint"},message:"must have required property '"+"entrypoint"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.inputs === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "inputs"},message:"must have required property '"+"inputs"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.outputs === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "outputs"},message:"must have required property '"+"outputs"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.schema_versions === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "schema_versions"},message:"must have required property '"+"schema_versions"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.counters === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "counters"},message:"must have required property '"+"counters"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.errors === undefined){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "errors"},message:"must have required property '"+"errors"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.warnings === undefined){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "warnings"},message:"must have required property '"+"warnings"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data.environment === undefined){
const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "environment"},message:"must have required property '"+"environment"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data.project !== undefined){
let data0 = data.project;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.project_id === undefined){
const err9 = {instancePath:instancePath+"/project",schemaPath:"#/properties/project/required",keyword:"required",params:{missingProperty: "project_id"},message:"must have required property '"+"project_id"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data0.project_name === undefined){
const err10 = {instancePath:instancePath+"/project",schemaPath:"#/properties/project/required",keyword:"required",params:{missingProperty: "project_name"},message:"must have required property '"+"project_name"+"'"};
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
if(data.stages !== undefined){
let data1 = data.stages;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.started_at === undefined){
const err11 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "started_at"},message:"must have required property '"+"started_at"+"'"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data2.completed_at === undefined){
const err12 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "completed_at"},message:"must have required property '"+"completed_at"+"'"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data2.counters === undefined){
const err13 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "counters"},message:"must have required property '"+"counters"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data2.warnings === undefined){
const err14 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "warnings"},message:"must have required property '"+"warnings"+"'"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data2.errors === undefined){
const err15 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "errors"},message:"must have required property '"+"errors"+"'"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data2.evidence === undefined){
const err16 = {instancePath:instancePath+"/stages/" + i0,schemaPath:"#/properties/stages/items/required",keyword:"required",params:{missingProperty: "evidence"},message:"must have required property '"+"evidence"+"'"};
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
}
}
if(data.inputs !== undefined){
let data3 = data.inputs;
if(Array.isArray(data3)){
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.name === undefined){
const err17 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data4.artifact_family === undefined){
const err18 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "artifact_family"},message:"must have required property '"+"artifact_family"+"'"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data4.path === undefined){
const err19 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data4.manifest_path === undefined){
const err20 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "manifest_path"},message:"must have required property '"+"manifest_path"+"'"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data4.data_hash === undefined){
const err21 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "data_hash"},message:"must have required property '"+"data_hash"+"'"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data4.schema_version === undefined){
const err22 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "schema_version"},message:"must have required property '"+"schema_version"+"'"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data4.required === undefined){
const err23 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "required"},message:"must have required property '"+"required"+"'"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data4.resolution === undefined){
const err24 = {instancePath:instancePath+"/inputs/" + i1,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "resolution"},message:"must have required property '"+"resolution"+"'"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
}
}
if(data.outputs !== undefined){
let data5 = data.outputs;
if(Array.isArray(data5)){
const len2 = data5.length;
for(let i2=0; i2<len2; i2++){
let data6 = data5[i2];
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.name === undefined){
const err25 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data6.artifact_family === undefined){
const err26 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "artifact_family"},message:"must have required property '"+"artifact_family"+"'"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data6.path === undefined){
const err27 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data6.manifest_path === undefined){
const err28 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "manifest_path"},message:"must have required property '"+"manifest_path"+"'"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data6.data_hash === undefined){
const err29 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "data_hash"},message:"must have required property '"+"data_hash"+"'"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data6.schema_version === undefined){
const err30 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "schema_version"},message:"must have required property '"+"schema_version"+"'"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data6.required === undefined){
const err31 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "required"},message:"must have required property '"+"required"+"'"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data6.promotion_status === undefined){
const err32 = {instancePath:instancePath+"/outputs/" + i2,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "promotion_status"},message:"must have required property '"+"promotion_status"+"'"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
}
}
if(data.schema_versions !== undefined){
let data7 = data.schema_versions;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.read === undefined){
const err33 = {instancePath:instancePath+"/schema_versions",schemaPath:"#/properties/schema_versions/required",keyword:"required",params:{missingProperty: "read"},message:"must have required property '"+"read"+"'"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
if(data7.written === undefined){
const err34 = {instancePath:instancePath+"/schema_versions",schemaPath:"#/properties/schema_versions/required",keyword:"required",params:{missingProperty: "written"},message:"must have required property '"+"written"+"'"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
if(data.counters !== undefined){
let data8 = data.counters;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.files_seen === undefined){
const err35 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "files_seen"},message:"must have required property '"+"files_seen"+"'"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data8.files_processed === undefined){
const err36 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "files_processed"},message:"must have required property '"+"files_processed"+"'"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data8.files_skipped === undefined){
const err37 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "files_skipped"},message:"must have required property '"+"files_skipped"+"'"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data8.records_seen === undefined){
const err38 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "records_seen"},message:"must have required property '"+"records_seen"+"'"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if(data8.records_processed === undefined){
const err39 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "records_processed"},message:"must have required property '"+"records_processed"+"'"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(data8.records_skipped === undefined){
const err40 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "records_skipped"},message:"must have required property '"+"records_skipped"+"'"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if(data8.artifacts_written === undefined){
const err41 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "artifacts_written"},message:"must have required property '"+"artifacts_written"+"'"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data8.errors_count === undefined){
const err42 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "errors_count"},message:"must have required property '"+"errors_count"+"'"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data8.warnings_count === undefined){
const err43 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/required",keyword:"required",params:{missingProperty: "warnings_count"},message:"must have required property '"+"warnings_count"+"'"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
if(data.errors !== undefined){
let data9 = data.errors;
if(Array.isArray(data9)){
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
let data10 = data9[i3];
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.error_id === undefined){
const err44 = {instancePath:instancePath+"/errors/" + i3,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "error_id"},message:"must have required property '"+"error_id"+"'"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if(data10.message === undefined){
const err45 = {instancePath:instancePath+"/errors/" + i3,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "message"},message:"must have required property '"+"message"+"'"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data10.details === undefined){
const err46 = {instancePath:instancePath+"/errors/" + i3,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "details"},message:"must have required property '"+"details"+"'"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
if(data10.evidence === undefined){
const err47 = {instancePath:instancePath+"/errors/" + i3,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "evidence"},message:"must have required property '"+"evidence"+"'"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if(data10.remediation_hint === undefined){
const err48 = {instancePath:instancePath+"/errors/" + i3,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "remediation_hint"},message:"must have required property '"+"remediation_hint"+"'"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data10.severity === undefined){
const err49 = {instancePath:instancePath+"/errors/" + i3,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "severity"},message:"must have required property '"+"severity"+"'"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
if(data10.recorded_at === undefined){
const err50 = {instancePath:instancePath+"/errors/" + i3,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "recorded_at"},message:"must have required property '"+"recorded_at"+"'"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
}
}
}
if(data.warnings !== undefined){
let data11 = data.warnings;
if(Array.isArray(data11)){
const len4 = data11.length;
for(let i4=0; i4<len4; i4++){
let data12 = data11[i4];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.warning_id === undefined){
const err51 = {instancePath:instancePath+"/warnings/" + i4,schemaPath:"#/properties/warnings/items/required",keyword:"required",params:{missingProperty: "warning_id"},message:"must have required property '"+"warning_id"+"'"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
if(data12.type === undefined){
const err52 = {instancePath:instancePath+"/warnings/" + i4,schemaPath:"#/properties/warnings/items/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
if(data12.stage === undefined){
const err53 = {instancePath:instancePath+"/warnings/" + i4,schemaPath:"#/properties/warnings/items/required",keyword:"required",params:{missingProperty: "stage"},message:"must have required property '"+"stage"+"'"};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
if(data12.message === undefined){
const err54 = {instancePath:instancePath+"/warnings/" + i4,schemaPath:"#/properties/warnings/items/required",keyword:"required",params:{missingProperty: "message"},message:"must have required property '"+"message"+"'"};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
if(data12.recorded_at === undefined){
const err55 = {instancePath:instancePath+"/warnings/" + i4,schemaPath:"#/properties/warnings/items/required",keyword:"required",params:{missingProperty: "recorded_at"},message:"must have required property '"+"recorded_at"+"'"};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
}
}
}
}
if(data.environment !== undefined){
let data13 = data.environment;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.os === undefined){
const err56 = {instancePath:instancePath+"/environment",schemaPath:"#/properties/environment/required",keyword:"required",params:{missingProperty: "os"},message:"must have required property '"+"os"+"'"};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
if(data13.arch === undefined){
const err57 = {instancePath:instancePath+"/environment",schemaPath:"#/properties/environment/required",keyword:"required",params:{missingProperty: "arch"},message:"must have required property '"+"arch"+"'"};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if(data13.toolchain === undefined){
const err58 = {instancePath:instancePath+"/environment",schemaPath:"#/properties/environment/required",keyword:"required",params:{missingProperty: "toolchain"},message:"must have required property '"+"toolchain"+"'"};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
if(data13.git === undefined){
const err59 = {instancePath:instancePath+"/environment",schemaPath:"#/properties/environment/required",keyword:"required",params:{missingProperty: "git"},message:"must have required property '"+"git"+"'"};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
if(data13.config_fingerprint === undefined){
const err60 = {instancePath:instancePath+"/environment",schemaPath:"#/properties/environment/required",keyword:"required",params:{missingProperty: "config_fingerprint"},message:"must have required property '"+"config_fingerprint"+"'"};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
if(data13.git !== undefined){
let data14 = data13.git;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.commit === undefined){
const err61 = {instancePath:instancePath+"/environment/git",schemaPath:"#/properties/environment/properties/git/required",keyword:"required",params:{missingProperty: "commit"},message:"must have required property '"+"commit"+"'"};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
if(data14.dirty === undefined){
const err62 = {instancePath:instancePath+"/environment/git",schemaPath:"#/properties/environment/properties/git/required",keyword:"required",params:{missingProperty: "dirty"},message:"must have required property '"+"dirty"+"'"};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
}
}
}
}
validate39.errors = vErrors;
return errors === 0;
}

exports.manifest = validate40;
const schema12 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Stopline manifest","type":"object","required":["manifest_version","schema_version_emitted","data_path","counts","hashes"],"properties":{"manifest_version":{"$ref":"#/definitions/id"},"schema_version_emitted":{"$ref":"#/definitions/id"},"artifact_family":{"type":"string"},"artifact_kind":{"type":"string"},"producer":{"type":"string"},"producer_version":{"type":["string","number","null"]},"run_id":{"type":["string","number","null"]},"created_at":{"description":"ISO 8601. Without a zone it is UTC.","type":"string"},"data_path":{"description":"From the upstream's root.","$ref":"#/definitions/name"},"manifest_path":{"type":"string"},"byte_size":{"$ref":"#/definitions/count"},"counts":{"type":"object","required":["records_total"],"properties":{"records_total":{"description":"The records in the file. Null only for a format that has none to count.","type":["integer","null"],"minimum":0},"records_valid":{"type":["integer","null"],"minimum":0},"records_invalid":{"type":["integer","null"],"minimum":0},"records_dropped":{"type":["integer","null"],"minimum":0}}},"time_range":{"type":["object","null"],"properties":{"field":{"type":["string","null"]},"min_ts":{"type":["string","number","null"]},"max_ts":{"type":["string","number","null"]}}},"hashes":{"type":"object","required":["data_hash","hash_alg"],"properties":{"data_hash":{"$ref":"#/definitions/name"},"hash_alg":{"$ref":"#/definitions/name"},"canonicalization":{"description":"With lf, CRLF becomes LF first. Under any other word the raw bytes must match.","type":["string","null"]}}},"inputs":{"type":"array","items":{"type":"object","required":["path"],"properties":{"path":{"description":"Of an input manifest.","$ref":"#/definitions/name"},"data_hash":{"type":["string","null"]},"schema_version_emitted":{"type":["string","number","null"]},"optional":{"type":"boolean"}}}},"integrity":{"type":"object","properties":{"complete":{"type":"boolean"},"validation_status":{"type":["string","null"]}}}},"definitions":{"name":{"type":"string","pattern":"\\S"},"id":{"type":["string","number"],"pattern":"\\S"},"count":{"type":"integer","minimum":0},"strict":{"description":"What strict: true demands as well.","required":["artifact_family","artifact_kind","producer","producer_version","run_id","created_at","manifest_path","time_range","inputs","integrity"],"properties":{"counts":{"required":["records_valid","records_invalid","records_dropped"]},"time_range":{"required":["min_ts","max_ts"]},"hashes":{"required":["canonicalization"]},"inputs":{"items":{"required":["data_hash","schema_version_emitted"]}},"integrity":{"required":["complete","validation_status"]}}}}};
const schema13 = {"type":["string","number"],"pattern":"\\S"};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((typeof data !== "string") && (!((typeof data == "number") && (isFinite(data))))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema13.type},message:"must be string,number"};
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
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate41.errors = vErrors;
return errors === 0;
}

const schema14 = {"type":"string","pattern":"\\S"};

function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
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
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate44.errors = vErrors;
return errors === 0;
}

const schema15 = {"type":"integer","minimum":0};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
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
const err1 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate46.errors = vErrors;
return errors === 0;
}


function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.manifest_version === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "manifest_version"},message:"must have required property '"+"manifest_version"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.schema_version_emitted === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "schema_version_emitted"},message:"must have required property '"+"schema_version_emitted"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.data_path === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "data_path"},message:"must have required property '"+"data_path"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.counts === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "counts"},message:"must have required property '"+"counts"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.hashes === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "hashes"},message:"must have required property '"+"hashes"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.manifest_version !== undefined){
if(!(validate41(data.manifest_version, {instancePath:instancePath+"/manifest_version",parentData:data,parentDataProperty:"manifest_version",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data.schema_version_emitted !== undefined){
if(!(validate41(data.schema_version_emitted, {instancePath:instancePath+"/schema_version_emitted",parentData:data,parentDataProperty:"schema_version_emitted",rootData}))){
vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
errors = vErrors.length;
}
}
if(data.artifact_family !== undefined){
if(typeof data.artifact_family !== "string"){
const err5 = {instancePath:instancePath+"/artifact_family",schemaPath:"#/properties/artifact_family/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.artifact_kind !== undefined){
if(typeof data.artifact_kind !== "string"){
const err6 = {instancePath:instancePath+"/artifact_kind",schemaPath:"#/properties/artifact_kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.producer !== undefined){
if(typeof data.producer !== "string"){
const err7 = {instancePath:instancePath+"/producer",schemaPath:"#/properties/producer/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.producer_version !== undefined){
let data5 = data.producer_version;
if(((typeof data5 !== "string") && (!((typeof data5 == "number") && (isFinite(data5))))) && (data5 !== null)){
const err8 = {instancePath:instancePath+"/producer_version",schemaPath:"#/properties/producer_version/type",keyword:"type",params:{type: schema12.properties.producer_version.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.run_id !== undefined){
let data6 = data.run_id;
if(((typeof data6 !== "string") && (!((typeof data6 == "number") && (isFinite(data6))))) && (data6 !== null)){
const err9 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: schema12.properties.run_id.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.created_at !== undefined){
if(typeof data.created_at !== "string"){
const err10 = {instancePath:instancePath+"/created_at",schemaPath:"#/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.data_path !== undefined){
if(!(validate44(data.data_path, {instancePath:instancePath+"/data_path",parentData:data,parentDataProperty:"data_path",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
}
if(data.manifest_path !== undefined){
if(typeof data.manifest_path !== "string"){
const err11 = {instancePath:instancePath+"/manifest_path",schemaPath:"#/properties/manifest_path/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.byte_size !== undefined){
if(!(validate46(data.byte_size, {instancePath:instancePath+"/byte_size",parentData:data,parentDataProperty:"byte_size",rootData}))){
vErrors = vErrors === null ? validate46.errors : vErrors.concat(validate46.errors);
errors = vErrors.length;
}
}
if(data.counts !== undefined){
let data11 = data.counts;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.records_total === undefined){
const err12 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "records_total"},message:"must have required property '"+"records_total"+"'"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data11.records_total !== undefined){
let data12 = data11.records_total;
if((!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))) && (data12 !== null)){
const err13 = {instancePath:instancePath+"/counts/records_total",schemaPath:"#/properties/counts/properties/records_total/type",keyword:"type",params:{type: schema12.properties.counts.properties.records_total.type},message:"must be integer,null"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 < 0 || isNaN(data12)){
const err14 = {instancePath:instancePath+"/counts/records_total",schemaPath:"#/properties/counts/properties/records_total/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
if(data11.records_valid !== undefined){
let data13 = data11.records_valid;
if((!(((typeof data13 == "number") && (!(data13 % 1) && !isNaN(data13))) && (isFinite(data13)))) && (data13 !== null)){
const err15 = {instancePath:instancePath+"/counts/records_valid",schemaPath:"#/properties/counts/properties/records_valid/type",keyword:"type",params:{type: schema12.properties.counts.properties.records_valid.type},message:"must be integer,null"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 < 0 || isNaN(data13)){
const err16 = {instancePath:instancePath+"/counts/records_valid",schemaPath:"#/properties/counts/properties/records_valid/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
if(data11.records_invalid !== undefined){
let data14 = data11.records_invalid;
if((!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))) && (data14 !== null)){
const err17 = {instancePath:instancePath+"/counts/records_invalid",schemaPath:"#/properties/counts/properties/records_invalid/type",keyword:"type",params:{type: schema12.properties.counts.properties.records_invalid.type},message:"must be integer,null"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 < 0 || isNaN(data14)){
const err18 = {instancePath:instancePath+"/counts/records_invalid",schemaPath:"#/properties/counts/properties/records_invalid/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
if(data11.records_dropped !== undefined){
let data15 = data11.records_dropped;
if((!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))) && (data15 !== null)){
const err19 = {instancePath:instancePath+"/counts/records_dropped",schemaPath:"#/properties/counts/properties/records_dropped/type",keyword:"type",params:{type: schema12.properties.counts.properties.records_dropped.type},message:"must be integer,null"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 < 0 || isNaN(data15)){
const err20 = {instancePath:instancePath+"/counts/records_dropped",schemaPath:"#/properties/counts/properties/records_dropped/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
}
else {
const err21 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.time_range !== undefined){
let data16 = data.time_range;
if((!(data16 && typeof data16 == "object" && !Array.isArray(data16))) && (data16 !== null)){
const err22 = {instancePath:instancePath+"/time_range",schemaPath:"#/properties/time_range/type",keyword:"type",params:{type: schema12.properties.time_range.type},message:"must be object,null"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
if(data16.field !== undefined){
let data17 = data16.field;
if((typeof data17 !== "string") && (data17 !== null)){
const err23 = {instancePath:instancePath+"/time_range/field",schemaPath:"#/properties/time_range/properties/field/type",keyword:"type",params:{type: schema12.properties.time_range.properties.field.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data16.min_ts !== undefined){
let data18 = data16.min_ts;
if(((typeof data18 !== "string") && (!((typeof data18 == "number") && (isFinite(data18))))) && (data18 !== null)){
const err24 = {instancePath:instancePath+"/time_range/min_ts",schemaPath:"#/properties/time_range/properties/min_ts/type",keyword:"type",params:{type: schema12.properties.time_range.properties.min_ts.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data16.max_ts !== undefined){
let data19 = data16.max_ts;
if(((typeof data19 !== "string") && (!((typeof data19 == "number") && (isFinite(data19))))) && (data19 !== null)){
const err25 = {instancePath:instancePath+"/time_range/max_ts",schemaPath:"#/properties/time_range/properties/max_ts/type",keyword:"type",params:{type: schema12.properties.time_range.properties.max_ts.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
}
if(data.hashes !== undefined){
let data20 = data.hashes;
if(data20 && typeof data20 == "object" && !Array.isArray(data20)){
if(data20.data_hash === undefined){
const err26 = {instancePath:instancePath+"/hashes",schemaPath:"#/properties/hashes/required",keyword:"required",params:{missingProperty: "data_hash"},message:"must have required property '"+"data_hash"+"'"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data20.hash_alg === undefined){
const err27 = {instancePath:instancePath+"/hashes",schemaPath:"#/properties/hashes/required",keyword:"required",params:{missingProperty: "hash_alg"},message:"must have required property '"+"hash_alg"+"'"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data20.data_hash !== undefined){
if(!(validate44(data20.data_hash, {instancePath:instancePath+"/hashes/data_hash",parentData:data20,parentDataProperty:"data_hash",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
}
if(data20.hash_alg !== undefined){
if(!(validate44(data20.hash_alg, {instancePath:instancePath+"/hashes/hash_alg",parentData:data20,parentDataProperty:"hash_alg",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
}
if(data20.canonicalization !== undefined){
let data23 = data20.canonicalization;
if((typeof data23 !== "string") && (data23 !== null)){
const err28 = {instancePath:instancePath+"/hashes/canonicalization",schemaPath:"#/properties/hashes/properties/canonicalization/type",keyword:"type",params:{type: schema12.properties.hashes.properties.canonicalization.type},message:"must be string,null"};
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
const err29 = {instancePath:instancePath+"/hashes",schemaPath:"#/properties/hashes/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data.inputs !== undefined){
let data24 = data.inputs;
if(Array.isArray(data24)){
const len0 = data24.length;
for(let i0=0; i0<len0; i0++){
let data25 = data24[i0];
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
if(data25.path === undefined){
const err30 = {instancePath:instancePath+"/inputs/" + i0,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if(data25.path !== undefined){
if(!(validate44(data25.path, {instancePath:instancePath+"/inputs/" + i0+"/path",parentData:data25,parentDataProperty:"path",rootData}))){
vErrors = vErrors === null ? validate44.errors : vErrors.concat(validate44.errors);
errors = vErrors.length;
}
}
if(data25.data_hash !== undefined){
let data27 = data25.data_hash;
if((typeof data27 !== "string") && (data27 !== null)){
const err31 = {instancePath:instancePath+"/inputs/" + i0+"/data_hash",schemaPath:"#/properties/inputs/items/properties/data_hash/type",keyword:"type",params:{type: schema12.properties.inputs.items.properties.data_hash.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data25.schema_version_emitted !== undefined){
let data28 = data25.schema_version_emitted;
if(((typeof data28 !== "string") && (!((typeof data28 == "number") && (isFinite(data28))))) && (data28 !== null)){
const err32 = {instancePath:instancePath+"/inputs/" + i0+"/schema_version_emitted",schemaPath:"#/properties/inputs/items/properties/schema_version_emitted/type",keyword:"type",params:{type: schema12.properties.inputs.items.properties.schema_version_emitted.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data25.optional !== undefined){
if(typeof data25.optional !== "boolean"){
const err33 = {instancePath:instancePath+"/inputs/" + i0+"/optional",schemaPath:"#/properties/inputs/items/properties/optional/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
}
else {
const err34 = {instancePath:instancePath+"/inputs/" + i0,schemaPath:"#/properties/inputs/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
else {
const err35 = {instancePath:instancePath+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data.integrity !== undefined){
let data30 = data.integrity;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
if(data30.complete !== undefined){
if(typeof data30.complete !== "boolean"){
const err36 = {instancePath:instancePath+"/integrity/complete",schemaPath:"#/properties/integrity/properties/complete/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data30.validation_status !== undefined){
let data32 = data30.validation_status;
if((typeof data32 !== "string") && (data32 !== null)){
const err37 = {instancePath:instancePath+"/integrity/validation_status",schemaPath:"#/properties/integrity/properties/validation_status/type",keyword:"type",params:{type: schema12.properties.integrity.properties.validation_status.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/integrity",schemaPath:"#/properties/integrity/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
else {
const err39 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
validate40.errors = vErrors;
return errors === 0;
}

exports.strictManifest = validate51;
const schema16 = {"description":"What strict: true demands as well.","required":["artifact_family","artifact_kind","producer","producer_version","run_id","created_at","manifest_path","time_range","inputs","integrity"],"properties":{"counts":{"required":["records_valid","records_invalid","records_dropped"]},"time_range":{"required":["min_ts","max_ts"]},"hashes":{"required":["canonicalization"]},"inputs":{"items":{"required":["data_hash","schema_version_emitted"]}},"integrity":{"required":["complete","validation_status"]}}};

function validate51(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifact_family === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_family"},message:"must have required property '"+"artifact_family"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.artifact_kind === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "artifact_kind"},message:"must have required property '"+"artifact_kind"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.producer === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "producer"},message:"must have required property '"+"producer"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.producer_version === undefined){
const err3 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "producer_version"},message:"must have required property '"+"producer_version"+"'"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.run_id === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},message:"must have required property '"+"run_id"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.created_at === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.manifest_path === undefined){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "manifest_path"},message:"must have required property '"+"manifest_path"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.time_range === undefined){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "time_range"},message:"must have required property '"+"time_range"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data.inputs === undefined){
const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "inputs"},message:"must have required property '"+"inputs"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data.integrity === undefined){
const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "integrity"},message:"must have required property '"+"integrity"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data.counts !== undefined){
let data0 = data.counts;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
if(data0.records_valid === undefined){
const err10 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "records_valid"},message:"must have required property '"+"records_valid"+"'"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data0.records_invalid === undefined){
const err11 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "records_invalid"},message:"must have required property '"+"records_invalid"+"'"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(data0.records_dropped === undefined){
const err12 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "records_dropped"},message:"must have required property '"+"records_dropped"+"'"};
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
if(data.time_range !== undefined){
let data1 = data.time_range;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(data1.min_ts === undefined){
const err13 = {instancePath:instancePath+"/time_range",schemaPath:"#/properties/time_range/required",keyword:"required",params:{missingProperty: "min_ts"},message:"must have required property '"+"min_ts"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data1.max_ts === undefined){
const err14 = {instancePath:instancePath+"/time_range",schemaPath:"#/properties/time_range/required",keyword:"required",params:{missingProperty: "max_ts"},message:"must have required property '"+"max_ts"+"'"};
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
if(data.hashes !== undefined){
let data2 = data.hashes;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
if(data2.canonicalization === undefined){
const err15 = {instancePath:instancePath+"/hashes",schemaPath:"#/properties/hashes/required",keyword:"required",params:{missingProperty: "canonicalization"},message:"must have required property '"+"canonicalization"+"'"};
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
if(data.inputs !== undefined){
let data3 = data.inputs;
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.data_hash === undefined){
const err16 = {instancePath:instancePath+"/inputs/" + i0,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "data_hash"},message:"must have required property '"+"data_hash"+"'"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data4.schema_version_emitted === undefined){
const err17 = {instancePath:instancePath+"/inputs/" + i0,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "schema_version_emitted"},message:"must have required property '"+"schema_version_emitted"+"'"};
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
}
}
if(data.integrity !== undefined){
let data5 = data.integrity;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.complete === undefined){
const err18 = {instancePath:instancePath+"/integrity",schemaPath:"#/properties/integrity/required",keyword:"required",params:{missingProperty: "complete"},message:"must have required property '"+"complete"+"'"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data5.validation_status === undefined){
const err19 = {instancePath:instancePath+"/integrity",schemaPath:"#/properties/integrity/required",keyword:"required",params:{missingProperty: "validation_status"},message:"must have required property '"+"validation_status"+"'"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
}
}
validate51.errors = vErrors;
return errors === 0;
}

exports.ledgerSummary = validate52;
const schema17 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Stopline ledger summary","type":"object","required":["closure","counts"],"properties":{"closure":{"enum":["COMPLETE","PARTIAL"]},"counts":{"description":"By outcome, and optionally a total. Null is unknown.","type":"object","additionalProperties":{"type":["integer","null"],"minimum":0}},"run_id":{"type":["string","number","null"]},"selection_digest":{"description":"The SHA-256 of the selection file.","type":["string","null"]},"range":{"description":"The positions in scope, inclusive.","type":["object","null"],"required":["from","to"],"properties":{"from":{"type":"integer"},"to":{"type":"integer"}}},"profile":{"description":"Pins the rules that the run followed.","type":["string","number","object","null"]},"producer":{"description":"Pins the program and its version.","type":["string","number","object","null"]}}};

function validate52(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.closure === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "closure"},message:"must have required property '"+"closure"+"'"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.counts === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "counts"},message:"must have required property '"+"counts"+"'"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.closure !== undefined){
let data0 = data.closure;
if(!((data0 === "COMPLETE") || (data0 === "PARTIAL"))){
const err2 = {instancePath:instancePath+"/closure",schemaPath:"#/properties/closure/enum",keyword:"enum",params:{allowedValues: schema17.properties.closure.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.counts !== undefined){
let data1 = data.counts;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key0 in data1){
let data2 = data1[key0];
if((!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))) && (data2 !== null)){
const err3 = {instancePath:instancePath+"/counts/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/counts/additionalProperties/type",keyword:"type",params:{type: schema17.properties.counts.additionalProperties.type},message:"must be integer,null"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 < 0 || isNaN(data2)){
const err4 = {instancePath:instancePath+"/counts/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/counts/additionalProperties/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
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
}
else {
const err5 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.run_id !== undefined){
let data3 = data.run_id;
if(((typeof data3 !== "string") && (!((typeof data3 == "number") && (isFinite(data3))))) && (data3 !== null)){
const err6 = {instancePath:instancePath+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type: schema17.properties.run_id.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.selection_digest !== undefined){
let data4 = data.selection_digest;
if((typeof data4 !== "string") && (data4 !== null)){
const err7 = {instancePath:instancePath+"/selection_digest",schemaPath:"#/properties/selection_digest/type",keyword:"type",params:{type: schema17.properties.selection_digest.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.range !== undefined){
let data5 = data.range;
if((!(data5 && typeof data5 == "object" && !Array.isArray(data5))) && (data5 !== null)){
const err8 = {instancePath:instancePath+"/range",schemaPath:"#/properties/range/type",keyword:"type",params:{type: schema17.properties.range.type},message:"must be object,null"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.from === undefined){
const err9 = {instancePath:instancePath+"/range",schemaPath:"#/properties/range/required",keyword:"required",params:{missingProperty: "from"},message:"must have required property '"+"from"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data5.to === undefined){
const err10 = {instancePath:instancePath+"/range",schemaPath:"#/properties/range/required",keyword:"required",params:{missingProperty: "to"},message:"must have required property '"+"to"+"'"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5.from !== undefined){
let data6 = data5.from;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err11 = {instancePath:instancePath+"/range/from",schemaPath:"#/properties/range/properties/from/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data5.to !== undefined){
let data7 = data5.to;
if(!(((typeof data7 == "number") && (!(data7 % 1) && !isNaN(data7))) && (isFinite(data7)))){
const err12 = {instancePath:instancePath+"/range/to",schemaPath:"#/properties/range/properties/to/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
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
}
if(data.profile !== undefined){
let data8 = data.profile;
if((((typeof data8 !== "string") && (!((typeof data8 == "number") && (isFinite(data8))))) && (!(data8 && typeof data8 == "object" && !Array.isArray(data8)))) && (data8 !== null)){
const err13 = {instancePath:instancePath+"/profile",schemaPath:"#/properties/profile/type",keyword:"type",params:{type: schema17.properties.profile.type},message:"must be string,number,object,null"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.producer !== undefined){
let data9 = data.producer;
if((((typeof data9 !== "string") && (!((typeof data9 == "number") && (isFinite(data9))))) && (!(data9 && typeof data9 == "object" && !Array.isArray(data9)))) && (data9 !== null)){
const err14 = {instancePath:instancePath+"/producer",schemaPath:"#/properties/producer/type",keyword:"type",params:{type: schema17.properties.producer.type},message:"must be string,number,object,null"};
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
const err15 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
validate52.errors = vErrors;
return errors === 0;
}

exports.generation = validate53;
const schema18 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Stopline generation","type":"object","required":["generation_version","generation_id","run_id","created_at","counts","identity","files"],"properties":{"generation_version":{"enum":[1,"1"]},"generation_id":{"$ref":"#/definitions/folderName"},"run_id":{"$ref":"#/definitions/id"},"created_at":{"description":"ISO 8601. Without a zone it is UTC.","type":"string"},"counts":{"type":"object","required":["input","filtered","successful","failed","deduplicated","emitted"],"properties":{"input":{"$ref":"#/definitions/count"},"filtered":{"$ref":"#/definitions/count"},"successful":{"$ref":"#/definitions/count"},"failed":{"$ref":"#/definitions/count"},"deduplicated":{"$ref":"#/definitions/count"},"emitted":{"$ref":"#/definitions/count"}}},"identity":{"type":"object","properties":{"source_digest":{"type":["string","null"]},"normalized_digest":{"type":["string","null"]},"config_fingerprint":{"type":["string","null"]},"schema_version":{"type":["string","number","null"]},"embedding":{"type":["object","null"],"properties":{"model":{"type":["string","null"]},"revision":{"type":["string","number","null"]},"dimensions":{"type":"integer","minimum":1}}},"index_fingerprint":{"type":["string","null"]},"cache_namespace":{"type":["string","null"]}}},"metrics":{"type":"object","additionalProperties":{"type":["number","null"]}},"files":{"type":"array","items":{"type":"object","required":["path","sha256"],"properties":{"path":{"$ref":"#/definitions/name"},"sha256":{"type":"string","pattern":"^(sha256:)?[0-9a-fA-F]{64}$"},"records":{"type":["integer","null"],"minimum":0},"generation_id":{"type":["string","null"]},"role":{"enum":["output","support","ledger","selection"]}}},"minItems":1},"supersedes":{"description":"For a correction: the generation that it replaces.","if":{"type":"null"},"else":{"$ref":"#/definitions/folderName"}},"reason":{"type":["string","null"]},"restores":{"description":"For a rollback: the generation whose files these are, and when they were built.","type":["object","null"],"required":["generation_id","created_at"],"properties":{"generation_id":{"$ref":"#/definitions/folderName"},"created_at":{"type":"string"}}}},"if":{"required":["supersedes"],"properties":{"supersedes":{"type":"string"}}},"then":{"required":["reason"],"properties":{"reason":{"$ref":"#/definitions/name"}}},"definitions":{"name":{"type":"string","pattern":"\\S"},"id":{"type":["string","number"],"pattern":"\\S"},"count":{"type":"integer","minimum":0},"folderName":{"type":"string","maxLength":200,"pattern":"^\\w([\\w.+=@-]*\\w)?$"}}};
const schema19 = {"type":"string","pattern":"\\S"};

function validate54(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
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
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
validate54.errors = vErrors;
return errors === 0;
}

const schema20 = {"type":"string","maxLength":200,"pattern":"^\\w([\\w.+=@-]*\\w)?$"};
const func2 = (__webpack_require__("ajv/dist/runtime/ucs2length.js")["default"]);
const pattern6 = new RegExp("^\\w([\\w.+=@-]*\\w)?$", "u");

function validate56(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(func2(data) > 200){
const err0 = {instancePath,schemaPath:"#/maxLength",keyword:"maxLength",params:{limit: 200},message:"must NOT have more than 200 characters"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!pattern6.test(data)){
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "^\\w([\\w.+=@-]*\\w)?$"},message:"must match pattern \""+"^\\w([\\w.+=@-]*\\w)?$"+"\""};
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
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate56.errors = vErrors;
return errors === 0;
}

const schema21 = {"type":["string","number"],"pattern":"\\S"};

function validate58(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if((typeof data !== "string") && (!((typeof data == "number") && (isFinite(data))))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: schema21.type},message:"must be string,number"};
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
const err1 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate58.errors = vErrors;
return errors === 0;
}

const schema22 = {"type":"integer","minimum":0};

function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((typeof data == "number") && (!(data % 1) && !isNaN(data))) && (isFinite(data)))){
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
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
const err1 = {instancePath,schemaPath:"#/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
validate60.errors = vErrors;
return errors === 0;
}

const pattern8 = new RegExp("^(sha256:)?[0-9a-fA-F]{64}$", "u");

function validate53(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid0 = true;
const _errs2 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.supersedes === undefined) && (missing0 = "supersedes")){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
else {
if(data.supersedes !== undefined){
if(typeof data.supersedes !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
}
var _valid0 = _errs2 === errors;
errors = _errs1;
if(vErrors !== null){
if(_errs1){
vErrors.length = _errs1;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs5 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.reason === undefined){
const err2 = {instancePath,schemaPath:"#/then/required",keyword:"required",params:{missingProperty: "reason"},message:"must have required property '"+"reason"+"'"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.reason !== undefined){
if(!(validate54(data.reason, {instancePath:instancePath+"/reason",parentData:data,parentDataProperty:"reason",rootData}))){
vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
errors = vErrors.length;
}
}
}
var _valid0 = _errs5 === errors;
valid0 = _valid0;
}
if(!valid0){
const err3 = {instancePath,schemaPath:"#/if",keyword:"if",params:{failingKeyword: "then"},message:"must match \"then\" schema"};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.generation_version === undefined){
const err4 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "generation_version"},message:"must have required property '"+"generation_version"+"'"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.generation_id === undefined){
const err5 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "generation_id"},message:"must have required property '"+"generation_id"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.run_id === undefined){
const err6 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "run_id"},message:"must have required property '"+"run_id"+"'"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.created_at === undefined){
const err7 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data.counts === undefined){
const err8 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "counts"},message:"must have required property '"+"counts"+"'"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(data.identity === undefined){
const err9 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "identity"},message:"must have required property '"+"identity"+"'"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data.files === undefined){
const err10 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "files"},message:"must have required property '"+"files"+"'"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data.generation_version !== undefined){
let data2 = data.generation_version;
if(!((data2 === 1) || (data2 === "1"))){
const err11 = {instancePath:instancePath+"/generation_version",schemaPath:"#/properties/generation_version/enum",keyword:"enum",params:{allowedValues: schema18.properties.generation_version.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.generation_id !== undefined){
if(!(validate56(data.generation_id, {instancePath:instancePath+"/generation_id",parentData:data,parentDataProperty:"generation_id",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data.run_id !== undefined){
if(!(validate58(data.run_id, {instancePath:instancePath+"/run_id",parentData:data,parentDataProperty:"run_id",rootData}))){
vErrors = vErrors === null ? validate58.errors : vErrors.concat(validate58.errors);
errors = vErrors.length;
}
}
if(data.created_at !== undefined){
if(typeof data.created_at !== "string"){
const err12 = {instancePath:instancePath+"/created_at",schemaPath:"#/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.counts !== undefined){
let data6 = data.counts;
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
if(data6.input === undefined){
const err13 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'"};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(data6.filtered === undefined){
const err14 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "filtered"},message:"must have required property '"+"filtered"+"'"};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data6.successful === undefined){
const err15 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "successful"},message:"must have required property '"+"successful"+"'"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
if(data6.failed === undefined){
const err16 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "failed"},message:"must have required property '"+"failed"+"'"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data6.deduplicated === undefined){
const err17 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "deduplicated"},message:"must have required property '"+"deduplicated"+"'"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data6.emitted === undefined){
const err18 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/required",keyword:"required",params:{missingProperty: "emitted"},message:"must have required property '"+"emitted"+"'"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data6.input !== undefined){
if(!(validate60(data6.input, {instancePath:instancePath+"/counts/input",parentData:data6,parentDataProperty:"input",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data6.filtered !== undefined){
if(!(validate60(data6.filtered, {instancePath:instancePath+"/counts/filtered",parentData:data6,parentDataProperty:"filtered",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data6.successful !== undefined){
if(!(validate60(data6.successful, {instancePath:instancePath+"/counts/successful",parentData:data6,parentDataProperty:"successful",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data6.failed !== undefined){
if(!(validate60(data6.failed, {instancePath:instancePath+"/counts/failed",parentData:data6,parentDataProperty:"failed",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data6.deduplicated !== undefined){
if(!(validate60(data6.deduplicated, {instancePath:instancePath+"/counts/deduplicated",parentData:data6,parentDataProperty:"deduplicated",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
if(data6.emitted !== undefined){
if(!(validate60(data6.emitted, {instancePath:instancePath+"/counts/emitted",parentData:data6,parentDataProperty:"emitted",rootData}))){
vErrors = vErrors === null ? validate60.errors : vErrors.concat(validate60.errors);
errors = vErrors.length;
}
}
}
else {
const err19 = {instancePath:instancePath+"/counts",schemaPath:"#/properties/counts/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.identity !== undefined){
let data13 = data.identity;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.source_digest !== undefined){
let data14 = data13.source_digest;
if((typeof data14 !== "string") && (data14 !== null)){
const err20 = {instancePath:instancePath+"/identity/source_digest",schemaPath:"#/properties/identity/properties/source_digest/type",keyword:"type",params:{type: schema18.properties.identity.properties.source_digest.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data13.normalized_digest !== undefined){
let data15 = data13.normalized_digest;
if((typeof data15 !== "string") && (data15 !== null)){
const err21 = {instancePath:instancePath+"/identity/normalized_digest",schemaPath:"#/properties/identity/properties/normalized_digest/type",keyword:"type",params:{type: schema18.properties.identity.properties.normalized_digest.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data13.config_fingerprint !== undefined){
let data16 = data13.config_fingerprint;
if((typeof data16 !== "string") && (data16 !== null)){
const err22 = {instancePath:instancePath+"/identity/config_fingerprint",schemaPath:"#/properties/identity/properties/config_fingerprint/type",keyword:"type",params:{type: schema18.properties.identity.properties.config_fingerprint.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data13.schema_version !== undefined){
let data17 = data13.schema_version;
if(((typeof data17 !== "string") && (!((typeof data17 == "number") && (isFinite(data17))))) && (data17 !== null)){
const err23 = {instancePath:instancePath+"/identity/schema_version",schemaPath:"#/properties/identity/properties/schema_version/type",keyword:"type",params:{type: schema18.properties.identity.properties.schema_version.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data13.embedding !== undefined){
let data18 = data13.embedding;
if((!(data18 && typeof data18 == "object" && !Array.isArray(data18))) && (data18 !== null)){
const err24 = {instancePath:instancePath+"/identity/embedding",schemaPath:"#/properties/identity/properties/embedding/type",keyword:"type",params:{type: schema18.properties.identity.properties.embedding.type},message:"must be object,null"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.model !== undefined){
let data19 = data18.model;
if((typeof data19 !== "string") && (data19 !== null)){
const err25 = {instancePath:instancePath+"/identity/embedding/model",schemaPath:"#/properties/identity/properties/embedding/properties/model/type",keyword:"type",params:{type: schema18.properties.identity.properties.embedding.properties.model.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data18.revision !== undefined){
let data20 = data18.revision;
if(((typeof data20 !== "string") && (!((typeof data20 == "number") && (isFinite(data20))))) && (data20 !== null)){
const err26 = {instancePath:instancePath+"/identity/embedding/revision",schemaPath:"#/properties/identity/properties/embedding/properties/revision/type",keyword:"type",params:{type: schema18.properties.identity.properties.embedding.properties.revision.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data18.dimensions !== undefined){
let data21 = data18.dimensions;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err27 = {instancePath:instancePath+"/identity/embedding/dimensions",schemaPath:"#/properties/identity/properties/embedding/properties/dimensions/type",keyword:"type",params:{type: "integer"},message:"must be integer"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 < 1 || isNaN(data21)){
const err28 = {instancePath:instancePath+"/identity/embedding/dimensions",schemaPath:"#/properties/identity/properties/embedding/properties/dimensions/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1"};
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
}
}
if(data13.index_fingerprint !== undefined){
let data22 = data13.index_fingerprint;
if((typeof data22 !== "string") && (data22 !== null)){
const err29 = {instancePath:instancePath+"/identity/index_fingerprint",schemaPath:"#/properties/identity/properties/index_fingerprint/type",keyword:"type",params:{type: schema18.properties.identity.properties.index_fingerprint.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data13.cache_namespace !== undefined){
let data23 = data13.cache_namespace;
if((typeof data23 !== "string") && (data23 !== null)){
const err30 = {instancePath:instancePath+"/identity/cache_namespace",schemaPath:"#/properties/identity/properties/cache_namespace/type",keyword:"type",params:{type: schema18.properties.identity.properties.cache_namespace.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
else {
const err31 = {instancePath:instancePath+"/identity",schemaPath:"#/properties/identity/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data.metrics !== undefined){
let data24 = data.metrics;
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
for(const key0 in data24){
let data25 = data24[key0];
if((!((typeof data25 == "number") && (isFinite(data25)))) && (data25 !== null)){
const err32 = {instancePath:instancePath+"/metrics/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/metrics/additionalProperties/type",keyword:"type",params:{type: schema18.properties.metrics.additionalProperties.type},message:"must be number,null"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/metrics",schemaPath:"#/properties/metrics/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data.files !== undefined){
let data26 = data.files;
if(Array.isArray(data26)){
if(data26.length < 1){
const err34 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const len0 = data26.length;
for(let i0=0; i0<len0; i0++){
let data27 = data26[i0];
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(data27.path === undefined){
const err35 = {instancePath:instancePath+"/files/" + i0,schemaPath:"#/properties/files/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data27.sha256 === undefined){
const err36 = {instancePath:instancePath+"/files/" + i0,schemaPath:"#/properties/files/items/required",keyword:"required",params:{missingProperty: "sha256"},message:"must have required property '"+"sha256"+"'"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if(data27.path !== undefined){
if(!(validate54(data27.path, {instancePath:instancePath+"/files/" + i0+"/path",parentData:data27,parentDataProperty:"path",rootData}))){
vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
errors = vErrors.length;
}
}
if(data27.sha256 !== undefined){
let data29 = data27.sha256;
if(typeof data29 === "string"){
if(!pattern8.test(data29)){
const err37 = {instancePath:instancePath+"/files/" + i0+"/sha256",schemaPath:"#/properties/files/items/properties/sha256/pattern",keyword:"pattern",params:{pattern: "^(sha256:)?[0-9a-fA-F]{64}$"},message:"must match pattern \""+"^(sha256:)?[0-9a-fA-F]{64}$"+"\""};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/files/" + i0+"/sha256",schemaPath:"#/properties/files/items/properties/sha256/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data27.records !== undefined){
let data30 = data27.records;
if((!(((typeof data30 == "number") && (!(data30 % 1) && !isNaN(data30))) && (isFinite(data30)))) && (data30 !== null)){
const err39 = {instancePath:instancePath+"/files/" + i0+"/records",schemaPath:"#/properties/files/items/properties/records/type",keyword:"type",params:{type: schema18.properties.files.items.properties.records.type},message:"must be integer,null"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if((typeof data30 == "number") && (isFinite(data30))){
if(data30 < 0 || isNaN(data30)){
const err40 = {instancePath:instancePath+"/files/" + i0+"/records",schemaPath:"#/properties/files/items/properties/records/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
if(data27.generation_id !== undefined){
let data31 = data27.generation_id;
if((typeof data31 !== "string") && (data31 !== null)){
const err41 = {instancePath:instancePath+"/files/" + i0+"/generation_id",schemaPath:"#/properties/files/items/properties/generation_id/type",keyword:"type",params:{type: schema18.properties.files.items.properties.generation_id.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data27.role !== undefined){
let data32 = data27.role;
if(!((((data32 === "output") || (data32 === "support")) || (data32 === "ledger")) || (data32 === "selection"))){
const err42 = {instancePath:instancePath+"/files/" + i0+"/role",schemaPath:"#/properties/files/items/properties/role/enum",keyword:"enum",params:{allowedValues: schema18.properties.files.items.properties.role.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/files/" + i0,schemaPath:"#/properties/files/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
else {
const err44 = {instancePath:instancePath+"/files",schemaPath:"#/properties/files/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data.supersedes !== undefined){
let data33 = data.supersedes;
const _errs60 = errors;
let valid11 = true;
const _errs61 = errors;
if(data33 !== null){
const err45 = {};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
var _valid1 = _errs61 === errors;
errors = _errs60;
if(vErrors !== null){
if(_errs60){
vErrors.length = _errs60;
}
else {
vErrors = null;
}
}
if(!_valid1){
const _errs63 = errors;
if(!(validate56(data33, {instancePath:instancePath+"/supersedes",parentData:data,parentDataProperty:"supersedes",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
var _valid1 = _errs63 === errors;
valid11 = _valid1;
}
if(!valid11){
const err46 = {instancePath:instancePath+"/supersedes",schemaPath:"#/properties/supersedes/if",keyword:"if",params:{failingKeyword: "else"},message:"must match \"else\" schema"};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data.reason !== undefined){
let data34 = data.reason;
if((typeof data34 !== "string") && (data34 !== null)){
const err47 = {instancePath:instancePath+"/reason",schemaPath:"#/properties/reason/type",keyword:"type",params:{type: schema18.properties.reason.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
}
if(data.restores !== undefined){
let data35 = data.restores;
if((!(data35 && typeof data35 == "object" && !Array.isArray(data35))) && (data35 !== null)){
const err48 = {instancePath:instancePath+"/restores",schemaPath:"#/properties/restores/type",keyword:"type",params:{type: schema18.properties.restores.type},message:"must be object,null"};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
if(data35.generation_id === undefined){
const err49 = {instancePath:instancePath+"/restores",schemaPath:"#/properties/restores/required",keyword:"required",params:{missingProperty: "generation_id"},message:"must have required property '"+"generation_id"+"'"};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
if(data35.created_at === undefined){
const err50 = {instancePath:instancePath+"/restores",schemaPath:"#/properties/restores/required",keyword:"required",params:{missingProperty: "created_at"},message:"must have required property '"+"created_at"+"'"};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
if(data35.generation_id !== undefined){
if(!(validate56(data35.generation_id, {instancePath:instancePath+"/restores/generation_id",parentData:data35,parentDataProperty:"generation_id",rootData}))){
vErrors = vErrors === null ? validate56.errors : vErrors.concat(validate56.errors);
errors = vErrors.length;
}
}
if(data35.created_at !== undefined){
if(typeof data35.created_at !== "string"){
const err51 = {instancePath:instancePath+"/restores/created_at",schemaPath:"#/properties/restores/properties/created_at/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
}
}
}
else {
const err52 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
validate53.errors = vErrors;
return errors === 0;
}

exports.stageReport = validate70;
const schema23 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"Stopline stage report","type":"object","properties":{"status":{"description":"Default: what the exit code says.","enum":["success","skipped","empty_success","partial_success","error"]},"counters":{"type":"object","additionalProperties":{"type":"number","minimum":0}},"inputs":{"type":"array","items":{"type":"object","properties":{"name":{"type":["string","null"]},"artifact_family":{"type":["string","null"]},"path":{"type":["string","null"]},"manifest_path":{"type":["string","null"]},"data_hash":{"type":["string","null"]},"schema_version":{"type":["string","number","null"]},"required":{"description":"Default: true.","type":"boolean"},"resolution":{"enum":["present","missing","substituted"]}},"required":["path"]}},"outputs":{"type":"array","items":{"type":"object","properties":{"name":{"type":["string","null"]},"artifact_family":{"type":["string","null"]},"path":{"type":["string","null"]},"manifest_path":{"type":["string","null"]},"data_hash":{"type":["string","null"]},"schema_version":{"type":["string","number","null"]},"required":{"description":"Default: true.","type":"boolean"},"promotion_status":{"enum":["staged","promoted","not_written","quarantined"]}},"required":["path"]}},"reason_codes":{"type":"array","items":{"$ref":"#/definitions/name"}},"model_id":{"description":"Makes it a model stage.","$ref":"#/definitions/name"},"prompt_hash":{"description":"Makes it a model stage.","$ref":"#/definitions/name"},"warnings":{"type":"array","items":{"type":"object","required":["type"],"properties":{"type":{"$ref":"#/definitions/name"},"message":{"type":"string"}}}},"errors":{"type":"array","items":{"type":"object","required":["message"],"properties":{"type":{"enum":["INPUT_MISSING","SCHEMA_MISMATCH","INTEGRITY_MISMATCH","STORAGE_UNAVAILABLE","MODEL_FAILURE","PUBLISH_FAILURE"]},"subtype":{"type":"string"},"message":{"description":"Shown in reports, so it holds no data.","type":"string"},"details":{"type":"object"},"evidence":{"type":"array","items":{"type":"object","properties":{"kind":{"type":"string"},"path":{"type":["string","null"]}}}},"remediation_hint":{"type":"string"},"severity":{"enum":["error","fatal"]}}}}},"additionalProperties":false,"definitions":{"name":{"type":"string","pattern":"\\S"}}};
const func3 = Object.prototype.hasOwnProperty;
const schema24 = {"type":"string","pattern":"\\S"};

function validate71(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!pattern0.test(data)){
const err0 = {instancePath,schemaPath:"#/pattern",keyword:"pattern",params:{pattern: "\\S"},message:"must match pattern \""+"\\S"+"\""};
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
const err1 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "string"},message:"must be string"};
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
if(!(func3.call(schema23.properties, key0))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties"};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.status !== undefined){
let data0 = data.status;
if(!(((((data0 === "success") || (data0 === "skipped")) || (data0 === "empty_success")) || (data0 === "partial_success")) || (data0 === "error"))){
const err1 = {instancePath:instancePath+"/status",schemaPath:"#/properties/status/enum",keyword:"enum",params:{allowedValues: schema23.properties.status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.counters !== undefined){
let data1 = data.counters;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key1 in data1){
let data2 = data1[key1];
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 < 0 || isNaN(data2)){
const err2 = {instancePath:instancePath+"/counters/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/counters/additionalProperties/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0"};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/counters/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/properties/counters/additionalProperties/type",keyword:"type",params:{type: "number"},message:"must be number"};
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
const err4 = {instancePath:instancePath+"/counters",schemaPath:"#/properties/counters/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.inputs !== undefined){
let data3 = data.inputs;
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.path === undefined){
const err5 = {instancePath:instancePath+"/inputs/" + i0,schemaPath:"#/properties/inputs/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data4.name !== undefined){
let data5 = data4.name;
if((typeof data5 !== "string") && (data5 !== null)){
const err6 = {instancePath:instancePath+"/inputs/" + i0+"/name",schemaPath:"#/properties/inputs/items/properties/name/type",keyword:"type",params:{type: schema23.properties.inputs.items.properties.name.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data4.artifact_family !== undefined){
let data6 = data4.artifact_family;
if((typeof data6 !== "string") && (data6 !== null)){
const err7 = {instancePath:instancePath+"/inputs/" + i0+"/artifact_family",schemaPath:"#/properties/inputs/items/properties/artifact_family/type",keyword:"type",params:{type: schema23.properties.inputs.items.properties.artifact_family.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data4.path !== undefined){
let data7 = data4.path;
if((typeof data7 !== "string") && (data7 !== null)){
const err8 = {instancePath:instancePath+"/inputs/" + i0+"/path",schemaPath:"#/properties/inputs/items/properties/path/type",keyword:"type",params:{type: schema23.properties.inputs.items.properties.path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data4.manifest_path !== undefined){
let data8 = data4.manifest_path;
if((typeof data8 !== "string") && (data8 !== null)){
const err9 = {instancePath:instancePath+"/inputs/" + i0+"/manifest_path",schemaPath:"#/properties/inputs/items/properties/manifest_path/type",keyword:"type",params:{type: schema23.properties.inputs.items.properties.manifest_path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data4.data_hash !== undefined){
let data9 = data4.data_hash;
if((typeof data9 !== "string") && (data9 !== null)){
const err10 = {instancePath:instancePath+"/inputs/" + i0+"/data_hash",schemaPath:"#/properties/inputs/items/properties/data_hash/type",keyword:"type",params:{type: schema23.properties.inputs.items.properties.data_hash.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data4.schema_version !== undefined){
let data10 = data4.schema_version;
if(((typeof data10 !== "string") && (!((typeof data10 == "number") && (isFinite(data10))))) && (data10 !== null)){
const err11 = {instancePath:instancePath+"/inputs/" + i0+"/schema_version",schemaPath:"#/properties/inputs/items/properties/schema_version/type",keyword:"type",params:{type: schema23.properties.inputs.items.properties.schema_version.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data4.required !== undefined){
if(typeof data4.required !== "boolean"){
const err12 = {instancePath:instancePath+"/inputs/" + i0+"/required",schemaPath:"#/properties/inputs/items/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data4.resolution !== undefined){
let data12 = data4.resolution;
if(!(((data12 === "present") || (data12 === "missing")) || (data12 === "substituted"))){
const err13 = {instancePath:instancePath+"/inputs/" + i0+"/resolution",schemaPath:"#/properties/inputs/items/properties/resolution/enum",keyword:"enum",params:{allowedValues: schema23.properties.inputs.items.properties.resolution.enum},message:"must be equal to one of the allowed values"};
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
const err14 = {instancePath:instancePath+"/inputs/" + i0,schemaPath:"#/properties/inputs/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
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
const err15 = {instancePath:instancePath+"/inputs",schemaPath:"#/properties/inputs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.outputs !== undefined){
let data13 = data.outputs;
if(Array.isArray(data13)){
const len1 = data13.length;
for(let i1=0; i1<len1; i1++){
let data14 = data13[i1];
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.path === undefined){
const err16 = {instancePath:instancePath+"/outputs/" + i1,schemaPath:"#/properties/outputs/items/required",keyword:"required",params:{missingProperty: "path"},message:"must have required property '"+"path"+"'"};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data14.name !== undefined){
let data15 = data14.name;
if((typeof data15 !== "string") && (data15 !== null)){
const err17 = {instancePath:instancePath+"/outputs/" + i1+"/name",schemaPath:"#/properties/outputs/items/properties/name/type",keyword:"type",params:{type: schema23.properties.outputs.items.properties.name.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data14.artifact_family !== undefined){
let data16 = data14.artifact_family;
if((typeof data16 !== "string") && (data16 !== null)){
const err18 = {instancePath:instancePath+"/outputs/" + i1+"/artifact_family",schemaPath:"#/properties/outputs/items/properties/artifact_family/type",keyword:"type",params:{type: schema23.properties.outputs.items.properties.artifact_family.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data14.path !== undefined){
let data17 = data14.path;
if((typeof data17 !== "string") && (data17 !== null)){
const err19 = {instancePath:instancePath+"/outputs/" + i1+"/path",schemaPath:"#/properties/outputs/items/properties/path/type",keyword:"type",params:{type: schema23.properties.outputs.items.properties.path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data14.manifest_path !== undefined){
let data18 = data14.manifest_path;
if((typeof data18 !== "string") && (data18 !== null)){
const err20 = {instancePath:instancePath+"/outputs/" + i1+"/manifest_path",schemaPath:"#/properties/outputs/items/properties/manifest_path/type",keyword:"type",params:{type: schema23.properties.outputs.items.properties.manifest_path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data14.data_hash !== undefined){
let data19 = data14.data_hash;
if((typeof data19 !== "string") && (data19 !== null)){
const err21 = {instancePath:instancePath+"/outputs/" + i1+"/data_hash",schemaPath:"#/properties/outputs/items/properties/data_hash/type",keyword:"type",params:{type: schema23.properties.outputs.items.properties.data_hash.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data14.schema_version !== undefined){
let data20 = data14.schema_version;
if(((typeof data20 !== "string") && (!((typeof data20 == "number") && (isFinite(data20))))) && (data20 !== null)){
const err22 = {instancePath:instancePath+"/outputs/" + i1+"/schema_version",schemaPath:"#/properties/outputs/items/properties/schema_version/type",keyword:"type",params:{type: schema23.properties.outputs.items.properties.schema_version.type},message:"must be string,number,null"};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data14.required !== undefined){
if(typeof data14.required !== "boolean"){
const err23 = {instancePath:instancePath+"/outputs/" + i1+"/required",schemaPath:"#/properties/outputs/items/properties/required/type",keyword:"type",params:{type: "boolean"},message:"must be boolean"};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data14.promotion_status !== undefined){
let data22 = data14.promotion_status;
if(!((((data22 === "staged") || (data22 === "promoted")) || (data22 === "not_written")) || (data22 === "quarantined"))){
const err24 = {instancePath:instancePath+"/outputs/" + i1+"/promotion_status",schemaPath:"#/properties/outputs/items/properties/promotion_status/enum",keyword:"enum",params:{allowedValues: schema23.properties.outputs.items.properties.promotion_status.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath:instancePath+"/outputs/" + i1,schemaPath:"#/properties/outputs/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/outputs",schemaPath:"#/properties/outputs/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.reason_codes !== undefined){
let data23 = data.reason_codes;
if(Array.isArray(data23)){
const len2 = data23.length;
for(let i2=0; i2<len2; i2++){
if(!(validate71(data23[i2], {instancePath:instancePath+"/reason_codes/" + i2,parentData:data23,parentDataProperty:i2,rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
}
else {
const err27 = {instancePath:instancePath+"/reason_codes",schemaPath:"#/properties/reason_codes/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.model_id !== undefined){
if(!(validate71(data.model_id, {instancePath:instancePath+"/model_id",parentData:data,parentDataProperty:"model_id",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data.prompt_hash !== undefined){
if(!(validate71(data.prompt_hash, {instancePath:instancePath+"/prompt_hash",parentData:data,parentDataProperty:"prompt_hash",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data.warnings !== undefined){
let data27 = data.warnings;
if(Array.isArray(data27)){
const len3 = data27.length;
for(let i3=0; i3<len3; i3++){
let data28 = data27[i3];
if(data28 && typeof data28 == "object" && !Array.isArray(data28)){
if(data28.type === undefined){
const err28 = {instancePath:instancePath+"/warnings/" + i3,schemaPath:"#/properties/warnings/items/required",keyword:"required",params:{missingProperty: "type"},message:"must have required property '"+"type"+"'"};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data28.type !== undefined){
if(!(validate71(data28.type, {instancePath:instancePath+"/warnings/" + i3+"/type",parentData:data28,parentDataProperty:"type",rootData}))){
vErrors = vErrors === null ? validate71.errors : vErrors.concat(validate71.errors);
errors = vErrors.length;
}
}
if(data28.message !== undefined){
if(typeof data28.message !== "string"){
const err29 = {instancePath:instancePath+"/warnings/" + i3+"/message",schemaPath:"#/properties/warnings/items/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
}
else {
const err30 = {instancePath:instancePath+"/warnings/" + i3,schemaPath:"#/properties/warnings/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
else {
const err31 = {instancePath:instancePath+"/warnings",schemaPath:"#/properties/warnings/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data.errors !== undefined){
let data31 = data.errors;
if(Array.isArray(data31)){
const len4 = data31.length;
for(let i4=0; i4<len4; i4++){
let data32 = data31[i4];
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(data32.message === undefined){
const err32 = {instancePath:instancePath+"/errors/" + i4,schemaPath:"#/properties/errors/items/required",keyword:"required",params:{missingProperty: "message"},message:"must have required property '"+"message"+"'"};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data32.type !== undefined){
let data33 = data32.type;
if(!((((((data33 === "INPUT_MISSING") || (data33 === "SCHEMA_MISMATCH")) || (data33 === "INTEGRITY_MISMATCH")) || (data33 === "STORAGE_UNAVAILABLE")) || (data33 === "MODEL_FAILURE")) || (data33 === "PUBLISH_FAILURE"))){
const err33 = {instancePath:instancePath+"/errors/" + i4+"/type",schemaPath:"#/properties/errors/items/properties/type/enum",keyword:"enum",params:{allowedValues: schema23.properties.errors.items.properties.type.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data32.subtype !== undefined){
if(typeof data32.subtype !== "string"){
const err34 = {instancePath:instancePath+"/errors/" + i4+"/subtype",schemaPath:"#/properties/errors/items/properties/subtype/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
if(data32.message !== undefined){
if(typeof data32.message !== "string"){
const err35 = {instancePath:instancePath+"/errors/" + i4+"/message",schemaPath:"#/properties/errors/items/properties/message/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data32.details !== undefined){
let data36 = data32.details;
if(!(data36 && typeof data36 == "object" && !Array.isArray(data36))){
const err36 = {instancePath:instancePath+"/errors/" + i4+"/details",schemaPath:"#/properties/errors/items/properties/details/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data32.evidence !== undefined){
let data37 = data32.evidence;
if(Array.isArray(data37)){
const len5 = data37.length;
for(let i5=0; i5<len5; i5++){
let data38 = data37[i5];
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
if(data38.kind !== undefined){
if(typeof data38.kind !== "string"){
const err37 = {instancePath:instancePath+"/errors/" + i4+"/evidence/" + i5+"/kind",schemaPath:"#/properties/errors/items/properties/evidence/items/properties/kind/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data38.path !== undefined){
let data40 = data38.path;
if((typeof data40 !== "string") && (data40 !== null)){
const err38 = {instancePath:instancePath+"/errors/" + i4+"/evidence/" + i5+"/path",schemaPath:"#/properties/errors/items/properties/evidence/items/properties/path/type",keyword:"type",params:{type: schema23.properties.errors.items.properties.evidence.items.properties.path.type},message:"must be string,null"};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
else {
const err39 = {instancePath:instancePath+"/errors/" + i4+"/evidence/" + i5,schemaPath:"#/properties/errors/items/properties/evidence/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/errors/" + i4+"/evidence",schemaPath:"#/properties/errors/items/properties/evidence/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data32.remediation_hint !== undefined){
if(typeof data32.remediation_hint !== "string"){
const err41 = {instancePath:instancePath+"/errors/" + i4+"/remediation_hint",schemaPath:"#/properties/errors/items/properties/remediation_hint/type",keyword:"type",params:{type: "string"},message:"must be string"};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data32.severity !== undefined){
let data42 = data32.severity;
if(!((data42 === "error") || (data42 === "fatal"))){
const err42 = {instancePath:instancePath+"/errors/" + i4+"/severity",schemaPath:"#/properties/errors/items/properties/severity/enum",keyword:"enum",params:{allowedValues: schema23.properties.errors.items.properties.severity.enum},message:"must be equal to one of the allowed values"};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/errors/" + i4,schemaPath:"#/properties/errors/items/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
else {
const err44 = {instancePath:instancePath+"/errors",schemaPath:"#/properties/errors/type",keyword:"type",params:{type: "array"},message:"must be array"};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
}
else {
const err45 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object"};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
validate70.errors = vErrors;
return errors === 0;
}


/***/ })

};
