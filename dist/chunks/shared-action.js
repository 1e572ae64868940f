export const id = "shared-action";
export const ids = ["shared-action"];
export const modules = {

/***/ "src/action/api.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ Api; },
/* harmony export */   t: function() { return /* binding */ apiFailure; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:timers/promises");
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("@actions/github/lib/github.js");
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("p-retry/index.js");



const RETRIES = 2;
const TIMEOUT = 30_000;
/** A rate limit that asks for a longer wait than this is not waited out. */ const LONGEST_WAIT = 20_000;
/** A call to GitHub failed for good. The message is safe to show. */ class ApiFailure extends Error {
    isTransient;
    /** @param isTransient An outage or a rate limit, as against something that the user must set right. */ constructor(message, isTransient){
        super(message), this.isTransient = isTransient;
    }
}
/** GitHub's API for this repository, with a time limit on each request and a bound on retries. */ class Api {
    octokit;
    constructor(token){
        this.octokit = token === undefined ? undefined : (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(token);
        this.octokit?.hook.before('request', (options)=>{
            options.request = {
                ...options.request,
                signal: AbortSignal.timeout(TIMEOUT)
            };
        });
        // A proxy's sign-in page comes with a 200 too, and would pass for a list with nothing in it.
        this.octokit?.hook.after('request', ({ data })=>{
            if (typeof data !== 'object') throw new Error('The answer is not JSON.');
        });
    }
    /**
   * Rejects with ApiFailure.
   * @param retries None, for a call that would do its work twice if the first answer was lost.
   */ async call(work, retries = RETRIES) {
        const { octokit } = this;
        if (!octokit) throw new ApiFailure('there is no token', false);
        try {
            return await (0,p_retry__WEBPACK_IMPORTED_MODULE_2__["default"])(()=>work(octokit, _actions_github__WEBPACK_IMPORTED_MODULE_1__/* .context */ ._.repo), {
                retries,
                minTimeout: 500,
                shouldRetry: ({ error })=>waitIfWorthIt(error)
            });
        } catch (error) {
            throw failureOf(error);
        }
    }
}
async function waitIfWorthIt({ status, response }) {
    if (!status || status >= 500) return true;
    const wait = Number(response?.headers['retry-after'] ?? Infinity) * 1000;
    if (wait <= LONGEST_WAIT) await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait);
    return wait <= LONGEST_WAIT;
}
function failureOf({ status, response, message }) {
    if (!status || !response) return new ApiFailure('GitHub could not be reached', true);
    // A rate limit is mostly a 403, like a missing permission. A secondary one may show only in its message.
    const { headers } = response;
    const isRateLimit = status === 429 || 'retry-after' in headers || headers['x-ratelimit-remaining'] === '0' || /rate limit|abuse detection/i.test(message);
    const reason = message.replace(/( - https|\n)[^]*/, '').slice(0, 200);
    return new ApiFailure(`GitHub answered ${status}, ${reason}`, isRateLimit || status >= 500);
}
/** For a catch block: gives back an API failure, and throws anything else again. */ function apiFailure(error) {
    if (error instanceof ApiFailure) return error;
    throw error;
}


/***/ })

};
