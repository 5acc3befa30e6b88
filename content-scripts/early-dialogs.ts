// In Firefox this runs in the page's world, ahead of the scripts of a document that loads in a run's tab.

import { installEarlyShims } from "./page-world/early.ts";

installEarlyShims();
