// In Firefox this runs in the page's world, ahead of the scripts of a document that loads in a run's tab.

import { dialogs } from "./page-world/dialogs.ts";
import { untilDetached } from "./page-world/lifetime.ts";

dialogs(untilDetached());
