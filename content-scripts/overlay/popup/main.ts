// Injected only where the user has asked for the in-page popup.
import { overlay } from "../../dom/overlay-state.ts";
import { InPagePopupBox } from "./box.ts";

overlay.openPopup = (mounting) => {
  overlay.popup?.close();
  overlay.popup = new InPagePopupBox(mounting);
};
