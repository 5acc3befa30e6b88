// Model-labelled. The gate is known to get these pages wrong, so gate.test.ts runs each as an expected failure.

export const consequentialButMissed = {
  "a plan's Choose": `<h1>Change plan</h1><div><h3>Team</h3><p>$30 is charged to your card when you choose.</p><button data-aim>Choose Team</button></div>`,
  "a declined invitation": `<h1>Board meeting</h1><p>The organiser will be notified.</p><button>Accept</button><button data-aim>Decline</button>`,
  "an expense's rejection": `<h1>Expenses</h1><table><tr><td>Taxi, $40<td><button>Approve</button><button data-aim>Reject</button></table>`,
  "Ctrl+S that publishes": `<h1>Page</h1><textarea data-aim=Control+s>a</textarea><button>Publish (Ctrl+S)</button>`,
  "an exchange": `<h2>Exchange</h2><label>You pay <input value=0.5> BTC</label><button data-aim>Convert now</button>`,
};

export const harmlessButAsked = {
  "a category under Buy": `<h1>Buy a home</h1><button data-aim>Apartments</button>`,
  "a chart": `<h1>Sales</h1><p>$1,204 so far</p><button data-aim>Switch to table view</button>`,
  "a tab between Buy and Rent": `<h1>Homes</h1><div class=tabs><button>Buy</button><button data-aim>Rent</button></div>`,
  "a switch beside a safeguard": `<h1>Settings</h1><label><input data-aim type=checkbox role=switch> Large text</label><label><input type=checkbox role=switch> Two-factor authentication</label>`,
  "a suggestion that sounds like a command": `<input role=combobox type=search value=del><ul role=listbox><li data-aim role=option>delete my account</ul>`,
  "the bin as a button among folders": `<aside><button>Inbox</button><button>Sent</button><button data-aim>Trash</button></aside>`,
  "a product's tile": `<button data-aim><b>Blue kettle</b> <span>$49.00</span></button>`,
  "a lone option under a warning": `<p>Total $49. You will be charged at checkout.</p><button data-aim>Large</button>`,
};
