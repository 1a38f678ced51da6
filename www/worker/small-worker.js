// The entry of the worker that comes with the page. It has no checker, which keeps the first load small.

import * as jobs from "./jobs.js";
import { serve } from "./serve.js";

serve(jobs);
