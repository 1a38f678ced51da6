// The entry of the worker that can do every job. The page fetches it when a job first needs the checker.

import { generateInput } from "../../src/shared/generate.js";
import * as smallJobs from "./jobs.js";
import { judge, makeTests } from "./judging.js";
import { serve } from "./serve.js";
import { traceSearch } from "./trace.js";

export const jobs = { ...smallJobs, generateInput, traceSearch, judge, makeTests };

serve(jobs);
