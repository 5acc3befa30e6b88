import "./styles/index.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { markPaints } from "./paint-marks.ts";
import { followDrafts } from "./ui/drafts.ts";

followDrafts();
render(<App />, document.body);
markPaints();
