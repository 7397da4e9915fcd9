// @ts-check
// What she is told: notices beside the grid, and cues for the page.

const FADES_AFTER = 10_000;
const TIME_TO_READ = 3000;

/** @type {Change<[Cues]>} */
export function cue(state, cues) {
  state.cues = { ...state.cues, ...cues };
}

/** @type {Change<[effect: () => void]>} */
export const afterDrawing = (state, effect) =>
  cue(state, { effects: [...(state.cues.effects ?? []), effect] });

/** @type {Change<string[]>} */
export function dismiss(state, ...topics) {
  state.notices = state.notices.filter(({ topic }) => !topics.includes(topic));
}

/** @type {Change<[text: string, NoticeOptions?]>} */
export function notify(state, text, options = {}) {
  const { topic = text, isUrgent, stays, actions } = options;
  const repeated = state.notices.find((other) => other.topic === topic && other.text === text);
  if (repeated && stays) return;
  dismiss(state, topic);
  const fadesAt = isUrgent || stays || actions?.length ? undefined : state.now + FADES_AFTER;
  const times = (repeated?.times ?? 0) + 1;
  state.notices = [
    ...state.notices,
    { ...options, text, topic, times, fadesAt, shownAt: state.now },
  ];
}

/**
 * What she has had no time to read stays, unless she undoes it or it offers an outdated edit.
 * @type {Change<[Edit]>}
 */
export function dismissOvertaken(state, { label, kind }) {
  for (const { topic, isUrgent, stays, actions, shownAt } of state.notices) {
    const isOvertaken = label && (actions?.length || kind === "undo");
    if (!isUrgent && !stays && (isOvertaken || state.now - shownAt > TIME_TO_READ))
      dismiss(state, topic);
  }
}
