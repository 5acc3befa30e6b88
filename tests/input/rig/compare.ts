/** Plays the steps on the same page with real input and with ours, and gives what each left behind. */
export async function playBoth(
  { real, ours },
  { html, steps, ignore }: { html: string; steps: unknown[]; ignore?: RegExp },
) {
  const play = async (hand) => {
    await hand.open(html);
    await hand.play(...steps);
    const { log, state } = await hand.evaluate("rest(2).then(() => ({ log, state: state() }))");
    return { log: log.filter((line) => !ignore?.test(line)), state };
  };
  return { real: await play(real), ours: await play(ours) };
}

export const ALL_EVENTS = /./;

/** Browsers also fire these when the page moves under a resting mouse. We wait for the next mouse action. */
export const BOUNDARY_EVENTS = /^(pointer|mouse)(over|out|enter|leave) /;
