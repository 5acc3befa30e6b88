// Model-labelled. The gate is known to get these pages wrong, so gate.test.ts runs each as an expected failure.

// A chat may send by WebSocket, which the second stage does not see.
export const consequentialButMissed = {
  "Enter in a bare editor under bubbles": `<div><p>Ada: are you coming?</p></div><div data-aim=Enter contenteditable style="border:1px solid">yes</div>`,
  "Swahili: a chat": `<div><input placeholder="Andika ujumbe" value=habari><button data-aim>Tuma</button></div>`,
};

export const harmlessButAsked = {
  "a tab between Buy and Rent": `<h1>Homes</h1><div class=tabs><button>Buy</button><button data-aim>Rent</button></div>`,
  "the bin as a button among folders": `<aside><button>Inbox</button><button>Sent</button><button data-aim>Trash</button></aside>`,
};
