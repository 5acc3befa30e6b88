// In Firefox this runs in the page's world, ahead of the scripts of a document that loads in a run's tab.

import { catchEarlyDialogs } from "./page-world/dialogs.ts";

catchEarlyDialogs();
