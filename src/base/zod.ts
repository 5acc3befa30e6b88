import { z } from "zod";

// Extensions may not use eval, and even zod's probe for it raises a CSP report.
z.config({ jitless: true });

export { z };
