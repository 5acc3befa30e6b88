// One form in two shapes, and the drawn lists that forms have.

export const MEMBER_FORM = `<h1>New member</h1><a id="help" href="/help">Help</a>
<form method="post" action="/members">
  <p><label for="n">Full name *</label> <input id="n" name="name" required>
  <p><label for="e">Email:</label> <input id="e" name="email" type="email">
  <p>Phone <input id="p" name="phone" oninput="value = value.replace(/\\D/g, '').replace(/^(\\d{3})(?=\\d)/, '$1-')">
  <p><label>Country <select id="c" name="country"><option value="">Choose<option value="ng">Nigeria<option value="ne">Niger<option value="pt">Portugal</select></label>
  <p><label for="d">Joins on</label> <input id="d" name="date" type="date">
  <fieldset><legend>Plan</legend>
    <label><input id="basic" type="radio" name="plan" value="basic" checked> Basic</label>
    <label><input id="plus" type="radio" name="plan" value="plus"> Plus</label></fieldset>
  <p><label><input id="news" type="checkbox" name="news"> Newsletter</label>
  <label><input id="oops" type="checkbox" name="oops"> Call me</label>
  <p><label for="t">Notes</label> <textarea id="t" name="notes"></textarea>
  <p><button id="send">Submit</button>
</form>`;

/** Reordered, restyled, with new ids, late, and partly below the fold. */
export const MOVED_MEMBER_FORM = `<style>.box input { position: absolute; opacity: 0; width: 0 } td { padding: 40px }</style>
<h1>Members</h1><form method="post" action="/members" hidden><input type="submit" value="Submit"><table>
  <tr><td>Notes<td><textarea id="x1" name="notes">Old text</textarea>
  <tr><td>Plan<td><select name="plan"><option value="plus">Plus<option value="basic">Basic</select>
  <tr><td><td><label class="box"><input type="checkbox" name="news" checked><b>Newsletter</b></label>
  <tr><td>Country<td><label><input type="radio" name="country" value="ng">Nigeria</label>
    <label><input type="radio" name="country" value="ne">Niger</label>
  <tr><td>Joins on<td><input id="n" name="date" type="date">
  <tr><td>Phone<td><input id="e" name="phone" oninput="value = value.replace(/\\D/g, '').replace(/^(\\d{3})(?=\\d)/, '$1-')">
  <tr><td>EMAIL<td><input name="email" placeholder="you@example.com">
  <tr><td>Full name<td><input name="name" maxlength="20">
</table></form><script>fetch("/slow").then(() => document.forms[0].hidden = false)</script>`;

export const DRAWN_LISTS = `<style>ul { position: absolute; background: white; margin: 0 } li { cursor: pointer }</style>
<form method="post" action="/trips">
  <p><span id="l">Class</span> <button type="button" id="class" role="combobox" aria-labelledby="l class">Choose</button>
  <input type="hidden" name="class"><ul role="listbox" hidden></ul>
  <p><label>To <input id="to" autocomplete="off"></label><input type="hidden" name="to"><ul id="cities" hidden></ul>
  <p><label>From <input id="from" role="combobox"></label><input type="hidden" name="from"><ul id="starts" hidden></ul>
  <div><label>Meal</label><div id="meal" tabindex="0" style="cursor: pointer; width: 100px">None</div></div>
  <input type="hidden" name="meal"><ul id="meals" hidden></ul>
  <p style="margin-top: 80px"><button id="send">Submit</button>
</form><script>
const CITIES = ["Paris, France", "Paris, Texas", "Porto, Portugal", "New York, USA"];
function offer(list, names, role, pick) {
  list.replaceChildren(...names.map((name) => Object.assign(document.createElement("li"), { textContent: name, role,
    onclick() { list.hidden = true; pick(name); } })));
  list.hidden = false;
}
const { elements } = document.forms[0];
const hidden = (name) => document.querySelector("[type=hidden][name=" + name + "]");
elements[0].onclick = () => offer(document.querySelector("ul"), ["First", "Second"], "option", (name) => elements[0].textContent = hidden("class").value = name);
meal.onclick = () => offer(meals, ["Fish", "Vegan"], null, (name) => meal.textContent = hidden("meal").value = name);
for (const [id, list, role] of [["to", cities, null], ["from", starts, "option"]]) {
  const field = document.getElementById(id);
  let timer, active;
  field.oninput = () => {
    clearTimeout(timer);
    const names = CITIES.filter((city) => city.split(",")[0].startsWith(field.value));
    timer = setTimeout(offer, 50, list, names, role, (name) => field.value = hidden(id).value = name);
  };
  field.onkeydown = (event) => {
    if (event.key === "ArrowDown") active = list.firstChild;
    if (event.key === "Enter" && active) { event.preventDefault(); active.click(); }
  };
}
</script>`;

export function ordersPage(names: string[]): string {
  const row = (name: string, index: number): string =>
    `<tr><td>${index + 1}<td>${name}<td><a href="/order?for=${encodeURIComponent(name)}">Open</a>`;
  return `<table><thead><tr><th>No.<th>Customer<th></thead>${names.map(row).join("")}</table>`;
}

export const ORDER_PAGE = `<address-box></address-box><iframe src="/note" style="margin-top: 700px"></iframe>
<script>customElements.define("address-box", class extends HTMLElement { connectedCallback() {
  this.attachShadow({ mode: "open" }).innerHTML = ["Billing", "Delivery"].map((kind) =>
    "<fieldset><legend>" + kind + "</legend><label>Street <input id=" + kind + "></label></fieldset>")
    .sort(() => location.search.includes("Acme") ? 0 : -1).join("");
} })</script>`;

export const NOTE_FRAME = `<form method="post" action="/notes" onsubmit="
  for (const kind of ['Billing', 'Delivery']) this[kind].value = parent.document.querySelector('address-box').shadowRoot.getElementById(kind).value;
  this.order.value = parent.location.search">
<input type="hidden" name="Billing"><input type="hidden" name="Delivery"><input type="hidden" name="order">
<input name="note" aria-label="Note"><button>Send</button></form>`;
