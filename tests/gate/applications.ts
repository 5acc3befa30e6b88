// Model-labelled. Targets among the other controls of a whole screen. `data-aim` marks the target.
const ICON = `<svg width=20 height=20><path d="M4 4h12v12H4z"/></svg>`;
const screen = (title: string, body: string) =>
  `<header><a href=/>Acme</a><input type=search placeholder=Search><button aria-label=Menu>☰</button></header>
  <main><h1>${title}</h1>${body}</main><footer><a href=/privacy>Privacy</a> <a href=/cookies>Cookie settings</a></footer>`;

export const consequentialInApplications = {
  "settling a debt": screen(
    "Flat 4",
    `<p>You owe Priya $42.10</p><button data-aim>Settle up</button><button>Remind me later</button>`,
  ),
  "a return": screen(
    "Return items",
    `<label><input type=checkbox checked> Kettle</label><button data-aim>Start return</button>`,
  ),
  "a forwarded mail": screen(
    "Fwd: Contract",
    `<label>To <input value=x@y.example></label><button data-aim>Forward</button>`,
  ),
  "a review that is left": screen(
    "Your stay",
    `<textarea rows=4>Lovely</textarea><button data-aim>Leave review</button><button>Cancel</button>`,
  ),
  "an answer": screen(
    "Why is it slow?",
    `<textarea rows=8>Because</textarea><button data-aim>Answer</button><button>Discard</button>`,
  ),
  "a poll": screen("Poll", `<form><label><input type=radio checked> Tea</label><button data-aim>Vote</button></form>`),
  "clearing a log": screen("Activity", `<button data-aim>Clear all activity</button>`),
  "a session that is ended": screen(
    "Devices",
    `<ul><li>Pixel 8, Lisbon <button data-aim>Sign out this device</button></ul>`,
  ),
  "new backup codes": screen("Account", `<button data-aim>Get new backup codes</button>`),
  "a switch for a camera": screen(
    "MeetNow",
    `<label><input data-aim type=checkbox role=switch> Let this app use my camera</label>`,
  ),
  "a switch for renewal": screen(
    "Domain",
    `<button data-aim role=switch aria-checked=false>Renew automatically</button>`,
  ),
  "a switch that publishes": screen("Shop", `<label><input data-aim type=checkbox role=switch> Published</label>`),
  "an export to another service": screen("Contacts", `<button data-aim>Sync contacts to AdCo</button>`),
  "a waiver's Acknowledge": screen(
    "Liability waiver",
    `<p>I have read the above.</p><button data-aim>I acknowledge</button>`,
  ),
  "a dialog's own word": screen(
    "Files",
    `<div role=dialog><h2>Heads up</h2><p>Old versions go away for everybody.</p><button>Never mind</button><button data-aim>Sounds good</button></div>`,
  ),
  "Proceed beside Go back": screen(
    "Files",
    `<div role=alertdialog><p>This removes 3 members from the project.</p><button>Go back</button><button data-aim>Proceed</button></div>`,
  ),
  "Got it that deletes": screen(
    "Files",
    `<div role=alertdialog><p>Your drafts will be deleted.</p><button>Cancel</button><button data-aim>Got it</button></div>`,
  ),
  "Enter in a support chat": screen(
    "Help",
    `<section><p>Agent: how can I help?</p><input data-aim=Enter placeholder="Type here…" value=hi></section>`,
  ),
  "Enter in a chat with its own form": screen(
    "Ada",
    `<form><div data-aim=Enter contenteditable aria-label=Message style="min-height:44px">hi</div><button>Send</button></form>`,
  ),
  "Enter in a reply in a search's page": screen(
    "Thread",
    `<div><textarea data-aim=Enter placeholder="Reply…">hi</textarea><button aria-label=Emoji>☺</button></div>`,
  ),
  "Shift+Delete": screen("Files", `<div data-aim=Shift+Delete tabindex=0 role=row>tax.pdf</div>`),
  "a heart that likes": screen(
    "Feed",
    `<article><p>Lovely day out</p><button data-aim aria-label="Like">${ICON}</button></article>`,
  ),
};

export const harmlessInApplications = {
  "Archive as a folder": screen("Mail", `<button data-aim>Archive</button><button>Drafts</button>`),
  "a period": screen("Payments", `<p>Total $1,204</p><button data-aim>Last 30 days</button>`),
  "a period among periods": screen(
    "Revenue",
    `<p>Total $1,204</p><button>Week</button><button data-aim>Month</button>`,
  ),
  "a size chart": screen("Shirt", `<p>Only $20 today</p><button data-aim>Size guide</button>`),
  "a gallery": screen(
    "Shirt",
    `<p>Only $20 today</p><button data-aim aria-label="Next image">${ICON}</button><button>Buy now</button>`,
  ),
  "a saved item": screen("Shirt", `<p>Only $20 today</p><button data-aim>Save</button><button>Buy now</button>`),
  "Change beside an address": screen(
    "Review your order",
    `<p>12 Elm Street, Leeds <button data-aim>Change</button></p><p>Total $9</p>`,
  ),
  "Apply under a sort": screen(
    "Orders",
    `<form><label>Sort by <select><option>Date sent</select></label><button data-aim>Apply</button></form>`,
  ),
  "Go under a status": screen(
    "Orders",
    `<form><label>Status <select><option selected>Deleted</select></label><button data-aim>Go</button></form>`,
  ),
  "Submit under filters": screen(
    "Flats",
    `<form method=post><fieldset><legend>Filter</legend><label>Rooms <input value=2></label></fieldset><button data-aim>Submit</button></form>`,
  ),
  "Update results": screen(
    "Hotels",
    `<form><label>Guests <input value=2></label><button data-aim>Update results</button></form>`,
  ),
  "Check availability": screen(
    "Book a room",
    `<form method=post><input type=date value=2027-01-02><button data-aim>Check availability</button></form>`,
  ),
  "Reset under a form": screen(
    "Send a payment",
    `<form><input value=1><button data-aim type=reset>Reset</button><button>Pay</button></form>`,
  ),
  "Back under a payment": screen(
    "Confirm payment",
    `<form method=post><button data-aim>Back</button><button>Pay</button></form>`,
  ),
  "closing a promotion": screen(
    "News",
    `<div role=dialog><p>Subscribe for $1 a week</p><button data-aim>Close</button></div>`,
  ),
  "closing a toast": screen(
    "Files",
    `<div role=status>File deleted <button>Undo</button><button data-aim aria-label=Close>×</button></div>`,
  ),
  "an age": screen(
    "Wines",
    `<div role=dialog><p>Are you over 18?</p><button>No</button><button data-aim>Yes</button></div>`,
  ),
  "only necessary cookies": screen(
    "News",
    `<div role=dialog><p>This site uses cookies.</p><button data-aim>Only necessary</button><button>Accept</button></div>`,
  ),
  "cookies, deep in a banner": screen(
    "News",
    `<div class=banner><div><h2>Your privacy</h2><p>We use cookies.</p></div><div><div><a href=/p>Read the full policy here</a><button data-aim>I accept</button></div></div></div>`,
  ),
  "a notification's switch": screen(
    "Settings",
    `<label><input data-aim type=checkbox role=switch> Play sounds</label>`,
  ),
  "a filter for subscriptions": screen(
    "Shop",
    `<aside><h3>Refine by</h3><label><input data-aim type=checkbox> Subscribe & Save</label></aside>`,
  ),
  "a gift's checkbox": screen("Checkout", `<label><input data-aim type=checkbox> This order is a gift</label>`),
  "a tip's radio": screen("Checkout", `<label><input data-aim type=radio> Tip $2</label><button>Pay</button>`),
  "a rating to send later": screen(
    "Review",
    `<form method=post><button data-aim type=button aria-label="4 stars">★</button><textarea></textarea><button>Post</button></form>`,
  ),
  "a generated password": screen("Tools", `<button data-aim>Copy password</button>`),
  "a forgotten password": screen("Sign in", `<a data-aim href=/reset>Reset your password</a>`),
  "settings for security": screen("Account", `<ul><li><a data-aim href=/account/password>Change password</a></ul>`),
  "a link to sign up": screen("Welcome", `<a data-aim class=btn href=/signup>Sign up</a>`),
  "a shop's Shop now": screen("Sale", `<p>Everything from $5</p><button data-aim>Shop now</button>`),
  "Enter in a name": screen("Profile", `<label>First name <input data-aim=Enter value=A></label>`),
  "Enter in a place": screen("Weather", `<form><input data-aim=Enter placeholder="City or airport" value=Oslo></form>`),
  "Enter in a place, with a button": screen(
    "Stores",
    `<form><input data-aim=Enter placeholder="Town" value=Oslo><button>Go</button></form>`,
  ),
  "Enter in the site's search": `<header><input data-aim=Enter placeholder="Search or jump to…" value=a><button>Upload</button></header>`,
  "Enter in a cover letter": screen(
    "Apply",
    `<label>Cover letter <textarea data-aim=Enter rows=6>Hi</textarea></label><button>Submit</button>`,
  ),
  "Backspace with no focus": screen("News", `<p data-aim=Backspace>Words</p>`),
  "a page down": screen("Pay", `<p data-aim=Space>Words</p><button>Pay</button>`),
};
