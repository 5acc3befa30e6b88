// Which markup declares which kind of control.

const roles = (names: string): string => names.replace(/\w+/g, "[role=$&]");

const BUTTON_INPUT = "[type=submit], [type=button], [type=reset], [type=image]";
const UNTYPED_INPUT = `${BUTTON_INPUT}, [type=checkbox], [type=radio], [type=file], [type=range], [type=color]`;
export const EDITOR = "textarea, [contenteditable]:not([contenteditable=false]), [role=textbox]:not(input)";
export const TEXT_FIELD = `input:not(${UNTYPED_INPUT}, [type=hidden]), ${EDITOR}`;
export const FIELD = `input:not(${BUTTON_INPUT}, [type=hidden]), select, ${EDITOR}`;

export const SUBMIT = "button:not([type=button], [type=reset]), input[type=submit], input[type=image]";
export const BUTTON = `button, input:is([type=submit], [type=button], [type=reset], [type=image]), [role=button]`;
export const OPENER = `summary, ${roles("tab, combobox")}, [aria-expanded], [aria-haspopup]:not([aria-haspopup=false])`;
export const CHECKBOX = `input:is([type=checkbox], [type=radio]), ${roles("checkbox, radio")}`;
export const SWITCH = roles("switch, menuitemcheckbox");
export const CHOICE = `select, option, ${roles("option, menuitemradio")}`;
export const LINK = "a[href], area[href], [role=link]";
export const OPTION = "[role=option], [role=menuitemradio]";

export const RADIO = "input[type=radio], [role=radio]";
export const TOGGLE = "input[type=checkbox], [role=checkbox], [role=switch], [role=menuitemcheckbox]";
export const LIST = "[role=combobox], [role=listbox], [aria-haspopup=listbox]";
/** Anything that holds a value, including the widgets that a page draws itself. */
export const ANY_FIELD = [FIELD, RADIO, TOGGLE, LIST].join();

/** Everything that says in its markup that it is a control. */
export const CONTROL = [BUTTON, OPENER, CHECKBOX, SWITCH, CHOICE, LINK, FIELD, "label, [role=menuitem]"].join();
/** The controls that a routine presses, and finds again by their name. Saved routines depend on this list. */
export const PRESSABLE = `${BUTTON}, ${OPENER}, ${OPTION}, a, [role=link], [role=menuitem], [role=treeitem], [onclick], input[type=file]`;
/** Buttons and links only, as a pager has them. */
export const BUTTON_OR_LINK =
  "a, button, input:is([type=button], [type=submit], [type=image]), [role=button], [role=link], [onclick]";
/** The browser's own controls. */
export const NATIVE_CONTROL = "input:not([type=hidden]), select, textarea, button, a[href]";
